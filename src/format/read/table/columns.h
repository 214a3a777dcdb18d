/* What each column of a data set holds, and reading a row by that. */
#ifndef SDK_FORMAT_READ_TABLE_COLUMNS_H
#define SDK_FORMAT_READ_TABLE_COLUMNS_H

#include "format/read/table/cell_columns.h"

#define SDK_NO_COLUMN SIZE_MAX

typedef struct sdk_columns {
    size_t puzzle, solution, title, comment;
    sdk_cell_columns grid;
    bool several; /* `puzzle` is only the first of those that could be it */
    bool stating; /* some column may state rules */
} sdk_columns;

/* Chooses by --column, by the names and by the first row. `names` may be empty. It returns whether
 * the row holds a puzzle or a name promises one. */
bool sdk_choose_columns(sdk_parsed *parsed, const sdk_fields *names, const sdk_fields *row,
                        sdk_columns *columns);

void sdk_read_columns(sdk_parsed *parsed, const sdk_fields *names, const sdk_fields *row,
                      const sdk_columns *columns);

#endif
