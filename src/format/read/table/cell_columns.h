/* A puzzle that takes a column for each cell. */
#ifndef SDK_FORMAT_READ_TABLE_CELL_COLUMNS_H
#define SDK_FORMAT_READ_TABLE_CELL_COLUMNS_H

#include "format/read/fields.h"
#include "format/read/parsed.h"

typedef struct sdk_cell_columns {
    size_t cells;                         /* 0 if there is none */
    bool solved;                          /* its solution takes as many */
    uint16_t order[2 * SUDOKU_MAX_CELLS]; /* the column of each cell, and then of the solution's */
} sdk_cell_columns;

/* Finds 36 or more columns side by side whose names differ only in their numbers, as c0 to c80 or
 * r1c1 to r9c9 do, in any order; or A1 to I9. */
void sdk_find_cell_columns(const sdk_fields *names, sdk_cell_columns *found);

/* Swaps the two grids if the first is the solution in this row. */
void sdk_put_puzzle_first(const sdk_fields *row, sdk_cell_columns *grid);

void sdk_read_cell_columns(sdk_parsed *parsed, const sdk_fields *row, const sdk_cell_columns *grid);

#endif
