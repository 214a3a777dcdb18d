/* Moving a grid's cells: the symmetries of clue patterns, and disguises that keep a puzzle. */
#ifndef SDK_GRID_SYMMETRY_H
#define SDK_GRID_SYMMETRY_H

#include <sudoku/generate.h>

#include "base/random.h"

/* Cells that a symmetry maps to each other, so that they are given or empty together. */
typedef struct sdk_orbit {
    uint16_t size;
    uint16_t cells[4];
} sdk_orbit;

/* Splits the cells into orbits, in the order of their first cells, and returns how many. */
int sdk_list_orbits(sudoku_symmetry symmetry, int side, sdk_orbit *orbits);

/* Whether each orbit is all 0 in `digits`, or not 0 at all. */
bool sdk_has_symmetry(sudoku_symmetry symmetry, int side, const uint8_t *digits);

/* Writes the position's givens with new labels and, as far as the geometry allows, with the lines
 * reordered. `regions` gets each cell's box or region, which matters on a jigsaw. */
void sdk_disguise(const sudoku_position *position, sdk_random *random, uint8_t *givens,
                  uint8_t *regions);

#endif
