/* The state of the depth-first solver for one classic puzzle. */
#ifndef SDK_SOLVE_LONE_H
#define SDK_SOLVE_LONE_H

#include <stdalign.h>
#include <stdint.h>

/* Per digit, a word for each band of three rows. A row takes ten bits: its nine cells and a spare
 * that catches carries. The fourth word and the tenth digit pad to whole vectors and stay zero. */
typedef struct sdk_bands {
    alignas(32) uint32_t words[10][4];
} sdk_bands;

static inline int sdk_band_of(int cell) {
    return cell / 27;
}

static inline int sdk_band_bit(int cell) {
    return cell % 27 + cell % 27 / 9;
}

typedef struct sdk_lone {
    sdk_bands open[82]; /* nodes still to search; every guess fills a cell, so this is enough */
    int count;
    int fruitless; /* when the search stalls: the open nodes from here up have yielded nothing */
} sdk_lone;

#endif
