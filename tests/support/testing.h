/* cmocka, and grids for tests. */
#ifndef TESTS_SUPPORT_TESTING_H
#define TESTS_SUPPORT_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <sudoku/grid.h>

#include "base/random.h"

#define assert_ok(call) assert_int_equal(call, SUDOKU_OK)

/* `regions` is a letter per cell, or NULL. The caller frees the geometry. */
sudoku_geometry *test_geometry(int side, unsigned rules, const char *regions);

/* Reads the symbols 1-9 and A-P; anything else is an empty cell. */
void test_digits(const char *line, uint8_t *digits);

/* A plain backtracking solver that shares no code with the library's. Returns the number of
 * solutions up to `limit`, and writes the first to `solution` unless that is NULL. */
uint64_t reference_solve(const sudoku_position *position, uint64_t limit, uint8_t *solution);

/* Whether `solution` fills every house and agrees with the position. */
bool reference_is_solution(const sudoku_position *position, const uint8_t *solution);

/* A random full grid, and a random puzzle with one solution, minimal unless it reaches
 * `least_givens` first. Quick up to a side of about 10. */
void reference_full_grid(const sudoku_geometry *geometry, sdk_random *random, uint8_t *grid);
void reference_puzzle(const sudoku_geometry *geometry, sdk_random *random, int least_givens,
                      uint8_t *givens, uint8_t *solution);

#endif
