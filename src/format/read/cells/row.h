/* Cutting one line of a grid into cells. */
#ifndef SDK_FORMAT_READ_CELLS_ROW_H
#define SDK_FORMAT_READ_CELLS_ROW_H

#include "format/read/cells/row_kind.h"

/* `alphabet` is the one that the user named, or "". With `columns`, a space between bars may be an
 * empty cell. Returns the text without its label and remark, for sdk_row_judge. */
sdk_span sdk_row_cut(sdk_span text, const char *alphabet, bool columns, sdk_row *row);

static inline void sdk_row_split(sdk_span text, const char *alphabet, sdk_row *row) {
    sdk_row_judge(sdk_row_cut(text, alphabet, true, row), alphabet, row);
}

/* Adds a cell for each character. */
void sdk_row_add_characters(sdk_row *row, sdk_span word);

#endif
