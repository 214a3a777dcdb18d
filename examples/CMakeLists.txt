# Each file here is a program, and each in providers/ is a plug-in that does not link the library.
file(GLOB programs CONFIGURE_DEPENDS *.c)
foreach(source ${programs})
  get_filename_component(name ${source} NAME_WE)
  add_executable(example_${name} ${source})
  target_link_libraries(example_${name} PRIVATE sudoku::static)
endforeach()

file(GLOB providers CONFIGURE_DEPENDS providers/*.c)
foreach(source ${providers})
  get_filename_component(name ${source} NAME_WE)
  add_library(provider_${name} MODULE ${source})
  target_include_directories(provider_${name} PRIVATE ${PROJECT_SOURCE_DIR}/include)
  set_target_properties(provider_${name} PROPERTIES PREFIX "" OUTPUT_NAME ${name}
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/providers)
endforeach()
