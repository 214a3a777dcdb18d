/* What the writers share. Each appends one position and ends in a line feed. */
#ifndef SDK_FORMAT_WRITE_WRITE_H
#define SDK_FORMAT_WRITE_WRITE_H

#include "base/bits.h"
#include "format/span.h"
#include "grid/geometry.h"

/* A position, with what most formats need worked out once. */
typedef struct sdk_view {
    const sudoku_record *record;
    const sudoku_position *position;
    const sudoku_geometry *geometry;
    int side, cell_count;
    const char *alphabet;                  /* never NULL */
    uint8_t digits[SUDOKU_MAX_CELLS];      /* givens and entries */
    uint32_t candidates[SUDOKU_MAX_CELLS]; /* only for the formats that show them */
} sdk_view;

static inline void sdk_put(sudoku_text *text, char c) {
    sudoku_text_append(text, &c, 1);
}

/* A cell's marks, with no bits past the side. */
static inline uint32_t sdk_view_marks(const sdk_view *view, int cell) {
    const uint32_t *marks = view->position->marks;
    return (marks ? marks[cell] : SUDOKU_UNMARKED) & view->geometry->all_digits;
}

bool sdk_view_has_entries(const sdk_view *view);
bool sdk_view_has_marks(const sdk_view *view);

/* Appends the symbols of a set of digits. */
void sdk_write_set(const sdk_view *view, uint32_t digits, sudoku_text *text);

/* Appends ` key=value` for whatever a reader cannot tell from `digits` alone. */
void sdk_write_traits(const sudoku_geometry *geometry, const uint8_t *digits, const char *alphabet,
                      sudoku_text *text);

/* The same as a line of its own, above a grid; nothing if there is nothing to say. */
void sdk_write_traits_line(const sdk_view *view, const uint8_t *digits, sudoku_text *text);

void sdk_write_givens(const sdk_view *view, sudoku_text *text);
void sdk_write_sukaku(const sdk_view *view, sudoku_text *text);
void sdk_write_hodoku(const sdk_view *view, sudoku_text *text);
void sdk_write_position(const sdk_view *view, sudoku_text *text);

void sdk_write_grid(const sdk_view *view, sudoku_text *text);
void sdk_write_small_map(const sdk_view *view, sudoku_text *text);
void sdk_write_large_map(const sdk_view *view, sudoku_text *text);
void sdk_write_marks(const sdk_view *view, sudoku_text *text);
void sdk_write_ss(const sdk_view *view, sudoku_text *text);
void sdk_write_sdx(const sdk_view *view, sudoku_text *text);
void sdk_write_sdk(const sdk_view *view, sudoku_text *text);
void sdk_write_array(const sdk_view *view, sudoku_text *text);

void sdk_write_csv_header(const sudoku_record *record, sudoku_text *text);
void sdk_write_csv_row(const sdk_view *view, sudoku_text *text);
void sdk_write_game(const sdk_view *view, sudoku_text *text);

#endif
