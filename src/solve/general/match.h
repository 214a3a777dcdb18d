/* Counting arguments, which take a search exponentially long to rediscover by guessing. */
#ifndef SDK_SOLVE_GENERAL_MATCH_H
#define SDK_SOLVE_GENERAL_MATCH_H

#include "solve/general/state.h"

/* Whether, around one constraint, some n digits of a house have fewer than n cells between them,
 * or some n rows have fewer than n columns for a digit. */
bool sdk_state_crowded(const sdk_state *state, int constraint);

/* The same for every house and digit. */
bool sdk_state_crowded_anywhere(const sdk_state *state);

#endif
