/* A step drawn on the candidates. Shapes carry its meaning, so it survives a black and white press.
 */
#ifndef PRINT_DIAGRAM_H
#define PRINT_DIAGRAM_H

#include "grid.h"

#include <sudoku/step.h>

/* Fits a grid into a square that also has room for the numbers of its rows and columns. */
grid diagram_fit(const sudoku_geometry *geometry, const char *alphabet, point corner, double size,
                 double least_digit);

/* `position` has the candidates as its marks. `step` may be NULL. */
void diagram_draw(pen *p, const grid *g, const sudoku_position *position, const sudoku_step *step);

/* The key to diagrams: what an entry means, or NULL past the last, and its sample. */
const char *diagram_key_text(size_t index);
void diagram_key_draw(pen *p, size_t index, rect area);

#endif
