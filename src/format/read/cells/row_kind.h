/* A line cut into cells, and whether it is a row of a grid. */
#ifndef SDK_FORMAT_READ_CELLS_ROW_KIND_H
#define SDK_FORMAT_READ_CELLS_ROW_KIND_H

#include "format/span.h"

/* What forum posts put on a group of candidates to point at it. */
#define SDK_DECORATIONS "*#-+^@%&"

typedef enum sdk_row_kind {
    SDK_ROW_TEXT,
    SDK_ROW_BORDER,
    SDK_ROW_CELLS
} sdk_row_kind;

/* The signs for an empty cell, a bit each in this order. Those below SDK_SIGN_ZERO draw borders
 * too. */
#define SDK_SIGNS " .-_*0X?"
enum {
    SDK_SIGN_FIELD = 1 << 0, /* nothing is written */
    SDK_SIGN_DOT = 1 << 1,
    SDK_SIGN_DASH = 1 << 2,
    SDK_SIGN_ZERO = 1 << 5
};

typedef struct sdk_row_shape {
    int width;
    int start, end;    /* the cells before and from these are empty fields; `end` is 0 if all are */
    int16_t label;     /* what the cell at `start` would be as a label */
    uint8_t signs;     /* those of its empty cells */
    bool packed : 1;   /* the cells are not set apart */
    bool ink : 1;      /* only empty cells, so it may be a border instead */
    bool labelled : 1; /* a row's name stood before it */
    bool ruler : 1;    /* 1 2 3 ... or A B C ..., so it may name the columns instead */
    bool lettered : 1; /* some cell is neither a digit nor empty */
    bool wide : 1;     /* some cell has two symbols or more */
    bool fields : 1;   /* it is a spreadsheet's row */
    bool columns : 1;  /* it was cut by its columns, with a space for an empty cell */
    bool doubtful : 1; /* it may be a title or a count instead */
} sdk_row_shape;

typedef struct sdk_row {
    sdk_row_kind kind;
    sdk_row_shape shape;
    sdk_span cells[SUDOKU_MAX_CELLS]; /* as many of them as there is room for */
} sdk_row;

/* Tells a row that was cut up from a border and from prose, and fills in its shape. */
void sdk_row_judge(sdk_span text, const char *alphabet, sdk_row *row);

/* The number that `3`, `C`, `c3` or `Row 3` gives a row or a column; or -1. */
int sdk_label_number(sdk_span label);

/* Whether the text is short and has a date in it. */
bool sdk_is_dated(sdk_span text);

/* Whether a row that may be a title or a header is no row, beside rows of this width. */
static inline bool sdk_is_title(const sdk_row_shape *shape, int width) {
    if (shape->width != width)
        return shape->doubtful || shape->ruler || shape->width < SUDOKU_MIN_SIDE;
    return shape->doubtful && shape->lettered && width <= 9;
}

static inline int sdk_row_stored(const sdk_row *row) {
    return row->shape.width < SUDOKU_MAX_CELLS ? row->shape.width : SUDOKU_MAX_CELLS;
}

#endif
