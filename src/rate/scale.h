/* The scale's techniques, in the order tried. */
#ifndef SDK_RATE_SCALE_H
#define SDK_RATE_SCALE_H

#include <sudoku/rate.h>

#include "logic/sink.h"

typedef enum sdk_scale_technique {
    SDK_SCALE_LAST_CELL,
    SDK_SCALE_HIDDEN_SINGLE,
    SDK_SCALE_DIRECT_POINTING,
    SDK_SCALE_DIRECT_CLAIMING,
    SDK_SCALE_DIRECT_HIDDEN_PAIR,
    SDK_SCALE_NAKED_SINGLE,
    SDK_SCALE_DIRECT_HIDDEN_TRIPLE,
    SDK_SCALE_POINTING,
    SDK_SCALE_CLAIMING,
    SDK_SCALE_NAKED_PAIR,
    SDK_SCALE_X_WING,
    SDK_SCALE_HIDDEN_PAIR,
    SDK_SCALE_NAKED_TRIPLE,
    SDK_SCALE_SWORDFISH,
    SDK_SCALE_HIDDEN_TRIPLE,
    SDK_SCALE_XY_WING,
    SDK_SCALE_XYZ_WING,
    SDK_SCALE_UNIQUE_LOOP,
    SDK_SCALE_NAKED_QUAD,
    SDK_SCALE_JELLYFISH,
    SDK_SCALE_HIDDEN_QUAD,
    SDK_SCALE_BUG,
    SDK_SCALE_ALIGNED_PAIR,
    SDK_SCALE_CYCLE, /* one search finds this and the next */
    SDK_SCALE_SIMPLE_CHAIN,
    SDK_SCALE_ALIGNED_TRIPLET,
    SDK_SCALE_NISHIO,
    SDK_SCALE_MULTIPLE_CHAIN,
    SDK_SCALE_DYNAMIC_CHAIN,
    SDK_SCALE_DYNAMIC_PLUS,
    SDK_SCALE_NESTED_CHAIN,
    SDK_SCALE_END
} sdk_scale_technique;

typedef struct sdk_scale_row {
    const char *name;
    int rating;       /* the lowest that a step can have; it never falls from row to row */
    sdk_finder *find; /* NULL if explanations have no such finder */
} sdk_scale_row;

extern const sdk_scale_row sdk_scale[SDK_SCALE_END];

/* What a chain's length adds to its rating. */
int sdk_length_rating(int complexity);

/* A step's share of the effort. */
uint64_t sdk_effort(int rating);

#endif
