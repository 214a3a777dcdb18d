/* Finding the puzzle among the words of a line. */
#ifndef SDK_FORMAT_READ_CELLS_WORDS_H
#define SDK_FORMAT_READ_CELLS_WORDS_H

#include "format/read/parsed.h"

typedef enum sdk_word_kind {
    SDK_WORD_TEXT,
    SDK_WORD_DAMAGED, /* made of cells, but not of a grid's length */
    SDK_WORD_OPEN,    /* a grid with empty cells */
    SDK_WORD_FULL
} sdk_word_kind;

/* Only words of 30 characters or more stand out from text. */
sdk_word_kind sdk_word_kind_of(const sdk_parsed *parsed, sdk_span word);
bool sdk_holds_long_word(const sdk_parsed *parsed, sdk_span text);
bool sdk_is_four_by_four(const sdk_parsed *parsed, sdk_span word);

/* Reads the puzzle, and a solution beside it. What stands before and after them becomes the title
 * and the comment. */
bool sdk_read_words(sdk_parsed *parsed, sdk_span text);

#endif
