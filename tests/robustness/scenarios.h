/* Whole jobs through the public API. Each frees all that it made, and writes what it learnt to
 * `out`, so that two runs can be compared. */
#ifndef TESTS_ROBUSTNESS_SCENARIOS_H
#define TESTS_ROBUSTNESS_SCENARIOS_H

#include <sudoku/sudoku.h>

typedef struct scenario {
    const char *name;
    sudoku_status (*run)(const char *input, sudoku_text *out);
    const char *input;
} scenario;

/* Ended by one without a name. */
extern const scenario scenarios[];

/* A failure of `out` itself counts as SUDOKU_ERROR_MEMORY. */
sudoku_status scenario_run(const scenario *job, sudoku_text *out);

#endif
