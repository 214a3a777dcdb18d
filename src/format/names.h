/* The names of the rules. */
#ifndef SDK_FORMAT_NAMES_H
#define SDK_FORMAT_NAMES_H

#include "format/span.h"

sudoku_status sdk_rules_read(sdk_span list, unsigned *rules, sudoku_error *error);
void sdk_rules_write(unsigned rules, sudoku_text *text);

#endif
