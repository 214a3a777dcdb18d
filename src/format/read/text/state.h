/* The state of reading plain text, which the files of this folder share. */
#ifndef SDK_FORMAT_READ_TEXT_STATE_H
#define SDK_FORMAT_READ_TEXT_STATE_H

#include "base/array.h"
#include "format/read/cells/row.h"
#include "format/read/fields.h"
#include "format/read/output.h"

/* A row of a grid that waits for the rest. */
typedef struct sdk_held_row {
    uint64_t line;
    uint32_t offset, length; /* in the text of its sdk_rows */
    sdk_row_shape shape;
    uint8_t gap; /* how firmly it is set apart from the row above */
} sdk_held_row;

/* Rows with nothing but borders and blank lines between them. */
typedef struct sdk_rows {
    sudoku_text text;
    SDK_ARRAY(sdk_held_row) held;
    size_t since_blank;
    int gap;
    bool overflowed;
    bool starred;         /* a border had stars at its ends, as Simple Sudoku draws them */
    sudoku_format format; /* if the source is known to be more than a plain grid */
} sdk_rows;

/* Nested lists in source code. */
typedef struct sdk_lists {
    int depth;
    bool opened;     /* the last bracket opened a list */
    uint64_t line;   /* where `row` starts */
    sudoku_text row; /* what has come since that bracket */
} sdk_lists;

/* Why a puzzle is held back: what follows may add to it. */
typedef enum sdk_holding {
    SDK_HOLDING_NOTHING,
    SDK_HOLDING_SECTIONS,      /* [State] and [PencilMarks] */
    SDK_HOLDING_SIMPLE_SUDOKU, /* moves, or the grid in play and its candidates */
    SDK_HOLDING_LABELLED       /* a grid labelled as its solution */
} sdk_holding;

typedef enum sdk_section {
    SDK_SECTION_NONE,
    SDK_SECTION_PUZZLE,
    SDK_SECTION_STATE,
    SDK_SECTION_MARKS,
    SDK_SECTION_OTHER
} sdk_section;

/* Where the last line of statements stood. */
typedef struct sdk_scope {
    bool one_grid; /* directly above a grid */
    bool trailing; /* directly below one */
    bool first;    /* at the top of the input */
    bool lapsed;   /* rules at the top held for the first grid alone */
} sdk_scope;

typedef struct sdk_text_reader {
    sdk_output *output;
    const sudoku_reader_options *options;
    uint64_t line;
    sudoku_text clean;
    sdk_span rest; /* of a line of lists, which may hold many puzzles and is read a few at a time */
    sdk_row row;
    sdk_rows rows;
    sdk_lists lists;
    sdk_fields fields; /* of a data set's row that has no header */

    sdk_holding holding;
    sdk_parsed held;
    uint64_t second_line; /* of a grid that fills in the held one, and is kept in its `entries` */
    sdk_section section;
    int section_rows;

    sdk_scope scope;
    const char *list_label; /* "puzzle" or "solution", if the open list was named so */
    bool lone_column;       /* the file has one column, and --column named it */
    bool before_classic;    /* the rows being read stand directly above a 9x9 line */
    bool any_text;
    int stray_count; /* lines of text in a list, to be reported if the list goes on */
    uint64_t stray_line;
    sdk_quoted stray;
    size_t torn_rows;   /* of the last grid that had too few */
    uint64_t torn_line; /* where they end */
} sdk_text_reader;

#endif
