/* Grids as a person sees them on a terminal. */
#ifndef CLI_DRAW_H
#define CLI_DRAW_H

#include "framework/command.h"

#include <sudoku/grid.h>

/* Appends the grid with the borders of its boxes or regions. The position's own digits stand out
 * from those of `solution`, and the cells set in `flagged` stand out most. Both may be NULL. */
void cli_draw_grid(const cli_call *call, const sudoku_position *position, const uint8_t *solution,
                   const bool *flagged, sudoku_text *text);

/* The same in the symbols of a record, rather than those of --alphabet. */
void cli_draw_in_alphabet(const cli_call *call, const sudoku_position *position,
                          const char *alphabet, const uint8_t *solution, const bool *flagged,
                          sudoku_text *text);

#endif
