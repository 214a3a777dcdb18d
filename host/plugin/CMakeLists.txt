sudoku_add_host(plugin SOURCES plugin.c LIBRARIES ${CMAKE_DL_LIBS})
