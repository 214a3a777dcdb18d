/* What each column of a data set holds, and reading a row by that. */
#ifndef SDK_FORMAT_READ_TABLE_COLUMNS_H
#define SDK_FORMAT_READ_TABLE_COLUMNS_H

#include "format/read/parsed.h"
#include "format/read/table/fields.h"

#define SDK_NO_COLUMN SIZE_MAX

/* A puzzle that takes a column for each cell. */
typedef struct sdk_cell_columns {
    size_t cells;                         /* 0 if there is none */
    bool solved;                          /* its solution takes as many */
    uint16_t order[2 * SUDOKU_MAX_CELLS]; /* the column of each cell, and then of the solution's */
} sdk_cell_columns;

typedef struct sdk_columns {
    size_t puzzle, solution, title, comment;

    sdk_cell_columns grid;
    bool stating; /* some column may state rules */
} sdk_columns;

/* Finds 36 or more columns side by side whose names differ only in their numbers, as c0 to c80 or
 * r1c1 to r9c9 do, in any order; or A1 to I9. */
void sdk_find_cell_columns(const sdk_fields *names, sdk_cell_columns *found);

/* Chooses by --column, by the names and by the first row. `names` may be empty. It returns whether
 * the row holds a puzzle or a name promises one; `puzzle` stays unset if several columns could. */
bool sdk_choose_columns(sdk_parsed *parsed, const sdk_fields *names, const sdk_fields *row,
                        sdk_columns *columns);

void sdk_read_columns(sdk_parsed *parsed, const sdk_fields *names, const sdk_fields *row,
                      const sdk_columns *columns);

#endif
