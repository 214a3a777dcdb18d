/* The generator's question, asked of many grids at once. */
#ifndef SDK_SOLVE_PROBE_H
#define SDK_SOLVE_PROBE_H

#include <sudoku/solve.h>

/* For each of `count` classic grids of 81 givens, end to end: is there a solution that avoids the
 * candidate `struck[i]`, which is 9 * cell + digit - 1? */
sudoku_status sdk_probe(sudoku_solver *solver, const sudoku_geometry *classic,
                        const uint8_t *givens, const uint16_t *struck, size_t count, bool *solvable,
                        sudoku_error *error);

#endif
