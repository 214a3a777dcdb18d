sudoku_add_host(sat SOURCES absent.c)
