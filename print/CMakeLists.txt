# A program of its own, so that no other command pays for loading cairo and Pango.
find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND AND NOT CMAKE_CROSSCOMPILING)
  pkg_check_modules(DRAWING QUIET IMPORTED_TARGET pangocairo>=1.44 cairo-pdf>=1.16 cairo-svg)
endif()
if(NOT DRAWING_FOUND)
  message(STATUS "`sudoku print` is left out: install libcairo2-dev, libpango1.0-dev and pkg-config")
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(sudoku-print ${sources} ${PROJECT_SOURCE_DIR}/cli/commands/print.c)
target_link_libraries(sudoku-print PRIVATE sudoku_cli PkgConfig::DRAWING m)
