/* One value that holds a whole puzzle: a line, a CSV field, or a JSON string or array. */
#ifndef SDK_FORMAT_READ_VALUE_H
#define SDK_FORMAT_READ_VALUE_H

#include "format/read/cells/words.h"

/* The word near the start of the text that a format of the table claims; empty if there is none. */
sdk_span sdk_find_claimed_word(sdk_span text);

/* Whether that is the first word, and is not just quoted in backticks. */
bool sdk_starts_with_claimed_word(sdk_span text);

/* What the value holds, in any format that sdk_read_value reads. */
sdk_word_kind sdk_value_kind(sdk_parsed *parsed, sdk_span value);

/* Reads the puzzle, with the statements, title and comment around it. */
bool sdk_read_value(sdk_parsed *parsed, sdk_span value);

/* Reads the solution of the puzzle in `parsed`. */
void sdk_read_solution_value(sdk_parsed *parsed, sdk_span value);

#endif
