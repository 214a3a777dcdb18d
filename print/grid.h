/* Drawing a grid of any geometry, layer by layer. */
#ifndef PRINT_GRID_H
#define PRINT_GRID_H

#include "pen.h"

#include <sudoku/grid.h>

typedef struct grid {
    const sudoku_geometry *geometry;
    const char *alphabet;
    int side;
    point corner; /* of the first cell */
    double cell, border;
    double digit_size, mark_size;
} grid;

/* Fits a grid, border included, into a square. Digits grow toward `least_digit` as far as their
 * cells allow. `alphabet` may be NULL. */
grid grid_fit(const sudoku_geometry *geometry, const char *alphabet, point corner, double size,
              double least_digit);

rect grid_cell(const grid *g, int cell);
point grid_mark_centre(const grid *g, int cell, int digit);

void grid_fill_house(pen *p, const grid *g, int house, uint32_t colour);

/* Shades the windows and diagonals. */
void grid_draw_rules(pen *p, const grid *g);
void grid_draw_lines(pen *p, const grid *g);

/* In reading order: givens bold, other digits lighter, and marks small. */
void grid_draw_digits(pen *p, const grid *g, const sudoku_position *position);

/* All three. */
void grid_draw(pen *p, const grid *g, const sudoku_position *position);

#endif
