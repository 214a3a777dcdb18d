/* What the batch solver takes and gives. */
#ifndef SDK_SOLVE_LANES_H
#define SDK_SOLVE_LANES_H

#include "solve/lone.h"
#include "solve/node.h"
#include "solve/tally.h"

/* In `guesses`: the lanes left the puzzle unfinished, and its other results mean nothing. */
#define SDK_DEFERRED UINT16_MAX

typedef struct sdk_progress {
    uint16_t found;
    uint16_t guesses;
} sdk_progress;

typedef struct sdk_lane_job {
    sdk_grids grids;
    size_t count;
    uint64_t limit;
    sdk_meter *meter;
    sdk_lone *lone;         /* finishes the last few puzzles */
    sdk_progress *progress; /* one per grid */
    uint8_t *solutions;     /* any one solution per grid that has some, or NULL */
} sdk_lane_job;

#endif
