# Each NAME.c here is a libFuzzer target, fuzz_NAME, with its seeds in seeds/NAME if it has any.
# `fuzz_smoke` runs each for a short while from a fixed seed, and keeps what it finds in the build.
set(SUDOKU_FUZZ_SECONDS 10 CACHE STRING "How long fuzz_smoke runs each fuzzer")
add_custom_target(fuzz_smoke)

file(GLOB fuzz_sources CONFIGURE_DEPENDS *.c)
foreach(source ${fuzz_sources})
  get_filename_component(name ${source} NAME_WE)
  add_executable(fuzz_${name} ${source})
  target_include_directories(fuzz_${name} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_compile_definitions(fuzz_${name} PRIVATE _POSIX_C_SOURCE=200809L)
  target_link_libraries(fuzz_${name} PRIVATE sudoku_static)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)

  set(corpus ${CMAKE_CURRENT_BINARY_DIR}/corpus/${name})
  file(MAKE_DIRECTORY ${corpus})
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/seeds/${name})
    list(APPEND corpus ${CMAKE_CURRENT_SOURCE_DIR}/seeds/${name})
  endif()
  add_custom_target(fuzz_smoke_${name}
    COMMAND fuzz_${name} -seed=1 -max_total_time=${SUDOKU_FUZZ_SECONDS} -timeout=60 -verbosity=0
      -print_funcs=0 -print_final_stats=1 ${corpus}
    USES_TERMINAL)
  add_dependencies(fuzz_smoke fuzz_smoke_${name})
endforeach()
