# The 9x9 kernels, compiled once per instruction set. src/solve/backend.c picks one at run time.
include(CheckSymbolExists)
option(SUDOKU_GENERIC512 "Add a slow back end that runs the 512-bit code on any CPU, for tests" OFF)

file(GLOB kernel_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/solve/vector/*.c)

function(sudoku_add_backend name bytes)
  sudoku_add_objects(sudoku_core_${name} ${kernel_sources})
  target_compile_definitions(sudoku_core_${name} PRIVATE
    SDK_BACKEND=${name} SDK_VECTOR_BYTES=${bytes})
  target_compile_options(sudoku_core_${name} PRIVATE ${ARGN})
endfunction()

sudoku_add_backend(base 16)

# gcc for Windows does not align the stack for wide vectors.
check_symbol_exists(__x86_64__ "" SUDOKU_TARGET_X86_64)
if(SUDOKU_TARGET_X86_64 AND NOT (WIN32 AND CMAKE_C_COMPILER_ID STREQUAL "GNU"))
  set(avx2_flags -mavx2 -mbmi -mbmi2 -mpopcnt)
  sudoku_add_backend(avx2 32 ${avx2_flags})
  sudoku_add_backend(avx512 64 ${avx2_flags} -mavx512f -mavx512bw -mavx512vl)
  target_compile_definitions(sudoku_core PRIVATE SDK_X86_BACKENDS)
endif()

if(SUDOKU_GENERIC512)
  sudoku_add_backend(generic512 64 -Wno-psabi -O1)
  target_compile_definitions(sudoku_core PRIVATE SDK_GENERIC512_BACKEND)
endif()
