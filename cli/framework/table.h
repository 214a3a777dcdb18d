/* The columns of --csv: the input's own, as its first record has them, then the command's. */
#ifndef CLI_TABLE_H
#define CLI_TABLE_H

#include <sudoku/format.h>

typedef struct cli_table {
    size_t width;       /* the input's columns; 0 until the table has started */
    bool data_set;      /* otherwise the one input column is the puzzle as a line */
    sudoku_text names;  /* the data set's header, each name ending in a NUL */
    sudoku_text header; /* the output's first row */
} cli_table;

void cli_table_start(cli_table *table, const sudoku_record *first, const char *columns);
void cli_table_free(cli_table *table);

/* Appends the record's own columns and a comma. False if they are not the table's. */
bool cli_table_row(const cli_table *table, const sudoku_record *record, sudoku_text *text);

#endif
