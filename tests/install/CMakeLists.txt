# A user's project, which finds the installed library or, given SUDOKU_URL, fetches its source.
cmake_minimum_required(VERSION 3.18)
project(user LANGUAGES C)

if(SUDOKU_URL)
  include(FetchContent)
  FetchContent_Declare(sudoku GIT_REPOSITORY ${SUDOKU_URL} GIT_TAG ${SUDOKU_COMMIT})
  FetchContent_MakeAvailable(sudoku)
else()
  find_package(sudoku 1.0 REQUIRED)
endif()

add_executable(batch_shared batch.c)
target_link_libraries(batch_shared PRIVATE sudoku::sudoku)
add_executable(batch_static batch.c)
target_link_libraries(batch_static PRIVATE sudoku::static)
