cmake_minimum_required(VERSION 3.18)

file(STRINGS include/sudoku/base.h version_lines REGEX "^#define SUDOKU_VERSION_")
string(REGEX MATCHALL "[0-9]+" version_parts "${version_lines}")
list(JOIN version_parts "." version)
project(sudoku VERSION ${version} LANGUAGES C
  DESCRIPTION "Validate, solve, explain, rate, generate and print Sudoku")

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" top_level)
option(SUDOKU_PROGRAMS "Build the command line" ${top_level})
option(SUDOKU_TESTS "Build the tests" OFF)
option(SUDOKU_BENCH "Build the benchmarks' drivers" OFF)
option(SUDOKU_FUZZ "Build the libFuzzer targets (clang)" OFF)
option(SUDOKU_WERROR "Treat warnings as errors" OFF)
set(SUDOKU_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined")

if(top_level AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

include(cmake/Compiler.cmake)
include(cmake/Library.cmake)

function(sudoku_add_part wanted folder)
  if(${wanted} AND EXISTS ${PROJECT_SOURCE_DIR}/${folder}/CMakeLists.txt)
    add_subdirectory(${folder})
  endif()
endfunction()

sudoku_add_part(SUDOKU_PROGRAMS cli)
sudoku_add_part(SUDOKU_PROGRAMS print)
if(SUDOKU_TESTS)
  enable_testing()
endif()
sudoku_add_part(SUDOKU_TESTS examples)
sudoku_add_part(SUDOKU_TESTS tests)
sudoku_add_part(SUDOKU_BENCH bench)
sudoku_add_part(SUDOKU_FUZZ fuzz)
include(cmake/Install.cmake OPTIONAL)
