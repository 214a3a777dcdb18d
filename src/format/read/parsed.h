/* One puzzle as a format reads it, before it becomes a record. This is all that a format sees of
 * the reader. Functions that fill it in return false once it has a problem. */
#ifndef SDK_FORMAT_READ_PARSED_H
#define SDK_FORMAT_READ_PARSED_H

#include "format/span.h"
#include "grid/geometry.h"

enum {
    SDK_PROBLEM_SIZE = 512,
    SDK_MAX_NOTE = 1000,       /* bytes kept of a title or a comment */
    SDK_MAX_UNPACKED = 4 << 20 /* bytes that a link or an archive's member may unpack to */
};

/* What the input says of a puzzle beside its cells. */
typedef struct sdk_stated {
    int box_rows, box_columns;
    unsigned rules;   /* SUDOKU_RULE_* */
    bool any_regions; /* as sudoku_geometry_create_any allows, if the caller takes constraints */
    size_t region_count;
    uint8_t regions[SUDOKU_MAX_CELLS]; /* a label per cell */
    char alphabet[SUDOKU_MAX_SIDE + 1];
} sdk_stated;

typedef struct sdk_parsed {
    const sudoku_reader_options *options; /* its `alphabet` is expanded, and "" for none */
    int expected_side; /* for messages: that of the options or of the last puzzle, or 9 */
    bool failed;       /* memory ran out */

    sudoku_format format;
    uint64_t line;
    sdk_stated stated;
    sudoku_text clues; /* the `key=value` words that state more than houses, a space before each */
    sudoku_geometry *geometry; /* set through the functions below, which keep the reference */
    char alphabet[SUDOKU_MAX_SIDE + 1]; /* empty for the usual symbols */

    /* A format writes every cell of `givens`, and of each other array whose flag it sets. */
    bool has_entries, has_marks, has_solution;
    uint8_t givens[SUDOKU_MAX_CELLS], entries[SUDOKU_MAX_CELLS], solution[SUDOKU_MAX_CELLS];
    uint32_t marks[SUDOKU_MAX_CELLS];

    sudoku_text title, comment; /* empty at first */
    sudoku_text ruleset;        /* likewise */
    const char *caveat;         /* a constant, for the record's member of that name */
    char problem[SDK_PROBLEM_SIZE], solution_problem[SDK_PROBLEM_SIZE];

    sudoku_text cleaned, decoded; /* room for a cleaned value, and for a decoded link */
} sdk_parsed;

/* Starts the next puzzle. */
void sdk_parsed_clear(sdk_parsed *parsed);
void sdk_parsed_free(sdk_parsed *parsed);

/* Whether memory ran out, here or in one of its texts. */
static inline bool sdk_parsed_failed(const sdk_parsed *parsed) {
    return parsed->failed || parsed->clues.failed || parsed->title.failed ||
           parsed->comment.failed || parsed->cleaned.failed || parsed->decoded.failed;
}

/* Notes a problem, unless there is one already, and returns false. */
bool sdk_refuse(sdk_parsed *parsed, const char *format, ...) SUDOKU_PRINTF(2, 3);

/* True for SUDOKU_OK. Otherwise the error becomes the problem, or fails the reader if memory ran
 * out. */
bool sdk_succeeded(sdk_parsed *parsed, sudoku_status status, const sudoku_error *error);

/* Sets `geometry` from the side, the reader's options, `stated` and `clues`. */
bool sdk_choose_geometry(sdk_parsed *parsed, int side);

/* Replaces the chosen geometry by one that adds to it, and takes over the caller's reference. It
 * refuses constraints unless the options allow them. */
bool sdk_set_geometry(sdk_parsed *parsed, sudoku_geometry *geometry);

/* Chooses the geometry and empties every cell, for a format that then names cells one by one. */
bool sdk_start_empty(sdk_parsed *parsed, int side);

/* These two follow sdk_start_empty. No marks at all leave the cell unmarked. */
void sdk_set_entry(sdk_parsed *parsed, int cell, int digit);
void sdk_set_marks(sdk_parsed *parsed, int cell, uint32_t marks);

/* Whether the options or the input have said anything of the puzzle's shape or rules. */
bool sdk_is_stated(const sdk_parsed *parsed);

/* The alphabet that the input or the options state, or "". */
static inline const char *sdk_stated_alphabet(const sdk_parsed *parsed) {
    return *parsed->stated.alphabet ? parsed->stated.alphabet : parsed->options->alphabet;
}

/* The side that follows from what they state, or 0. */
int sdk_stated_side(const sdk_parsed *parsed);

/* Whether the puzzle was read, and has a given in every cell. */
bool sdk_is_full(const sdk_parsed *parsed);

/* Whether a short search finds that the givens and `marks` allow just one. Both may be NULL. */
bool sdk_has_one_solution(sdk_parsed *parsed, const uint32_t *marks, uint8_t *solution);

/* Replaces a title or a comment. `text` may be an attribute that is missing. */
void sdk_set_note(sudoku_text *note, sdk_span text);

/* 0 unless `cells` is a square. */
int sdk_square_side(size_t cells);

#endif
