/* Where to guess: in a constraint with few candidates that had a part in recent contradictions. */
#ifndef SDK_SOLVE_GENERAL_BRANCH_H
#define SDK_SOLVE_GENERAL_BRANCH_H

#include "solve/general/state.h"

typedef struct sdk_brancher {
    uint32_t root[SDK_MAX_CONSTRAINTS]; /* the sets before the first guess */
    uint16_t open[SDK_MAX_CONSTRAINTS]; /* the constraints still open come first */
    int open_count;                     /* restore it to take back guesses */
    uint32_t weights[SDK_MAX_CONSTRAINTS];
    uint32_t increment;
    bool blamed[SDK_MAX_CANDIDATES + 1];
    uint16_t pending[2 * SDK_MAX_CANDIDATES + 1];
} sdk_brancher;

void sdk_brancher_start(sdk_brancher *brancher, const sdk_state *state);

/* Returns SDK_NO_CONSTRAINT if the grid is solved. */
int sdk_brancher_choose(sdk_brancher *brancher, const sdk_state *state);

/* Adds weight to the constraint that was branched on, to the one that failed, and to the reasons
 * of those deductions since `first_deduction` that led to the failure. */
void sdk_brancher_blame(sdk_brancher *brancher, const sdk_state *state, int branched,
                        int first_deduction);

#endif
