/* Choosing among the many proofs that a search meets: each elimination keeps its cheapest. */
#ifndef SDK_LOGIC_CHAINS_SHORTLIST_H
#define SDK_LOGIC_CHAINS_SHORTLIST_H

#include "logic/sink.h"

typedef struct sdk_offer {
    uint32_t cost;
    sudoku_candidate target;
    uint32_t pattern[4]; /* whatever the finder needs to build the step */
} sdk_offer;

typedef struct sdk_shortlist {
    const sdk_board *board;
    sdk_sink *sink;
    int count;
    /* Offers that cost this much are of no use, as only one step is wanted and there is one. */
    uint32_t ceiling;
    uint32_t offered[SUDOKU_MAX_CELLS], reported[SUDOKU_MAX_CELLS]; /* digits */
    uint16_t index[SUDOKU_MAX_CELLS * SUDOKU_MAX_SIDE];
    sdk_offer offers[SUDOKU_MAX_CELLS * SUDOKU_MAX_SIDE];
} sdk_shortlist;

void sdk_shortlist_start(sdk_shortlist *list, const sdk_board *board, sdk_sink *sink);
void sdk_shortlist_offer(sdk_shortlist *list, sdk_offer offer, int cell, int digit);

/* Offers the digit in the cells that two rows have in common. */
void sdk_shortlist_offer_common(sdk_shortlist *list, sdk_offer offer, const uint64_t *a,
                                const uint64_t *b, int digit);

/* Builds the step of an offer in the sink, short of emitting it. */
typedef void sdk_step_builder(void *context, const sdk_offer *offer);

/* Emits the cheapest offer or, if all are wanted, each that eliminates something new, cheapest
 * first. The list is then empty, but remembers what it has reported. */
void sdk_shortlist_report(sdk_shortlist *list, sdk_step_builder *build, void *context);

#endif
