# Each file in drivers/ is a program, bin/bench_NAME, that a suite runs to time the library itself.
file(GLOB driver_sources CONFIGURE_DEPENDS drivers/*.c)
foreach(source ${driver_sources})
  get_filename_component(name ${source} NAME_WE)
  add_executable(bench_${name} ${source})
  target_compile_definitions(bench_${name} PRIVATE _POSIX_C_SOURCE=200809L)
  target_link_libraries(bench_${name} PRIVATE sudoku_static)
endforeach()
