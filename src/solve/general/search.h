/* The search for any geometry. */
#ifndef SDK_SOLVE_GENERAL_SEARCH_H
#define SDK_SOLVE_GENERAL_SEARCH_H

#include "solve/tally.h"

typedef struct sdk_search sdk_search;

/* Tallies the solutions within `candidates`, a set of digits per cell, in an order that depends on
 * nothing else. `*search` is working memory, NULL at first and kept between calls. `sat` may be
 * NULL. */
sudoku_status sdk_search_run(sdk_search **search, const struct sudoku_sat *sat,
                             const sudoku_geometry *geometry, const uint32_t *candidates,
                             sdk_tally *tally, sudoku_error *error);

/* The same, turning to `sat` after `patience` contradictions, at least 1, in place of the usual. */
sudoku_status sdk_search_run_until(sdk_search **search, const struct sudoku_sat *sat,
                                   uint64_t patience, const sudoku_geometry *geometry,
                                   const uint32_t *candidates, sdk_tally *tally,
                                   sudoku_error *error);
void sdk_search_free(sdk_search *search);

#endif
