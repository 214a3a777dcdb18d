/* The search for one puzzle. It draws a few drafts afresh, then tries variations of the best so
 * far, and starts over when those stop getting better. All its choices come from its own random
 * stream and from facts about the drafts, so quests may be interleaved in any way. */
#ifndef SDK_GENERATE_QUEST_H
#define SDK_GENERATE_QUEST_H

#include "generate/appraise.h"
#include "generate/dig.h"

typedef struct sdk_quest {
    sdk_random random;
    sdk_draft trial, best;
    sudoku_geometry *invented[2]; /* owned; the geometries of `trial` and `best`, or NULL */
    sdk_appraisal appraisal;      /* of `best` */
    uint16_t *order;              /* an element per orbit */
    int drafts;                   /* since it last started over */
    int stalled;                  /* drafts since the best got better */
    int setbacks;                 /* fills that have failed in a row */
} sdk_quest;

/* Forgets the drafts, but goes on with the same random stream. */
void sdk_quest_start_over(sdk_quest *quest);

/* Makes a new trial, perhaps leaving its digging to `diggers`, which must have room. False if no
 * grid could be filled this time. */
bool sdk_quest_propose(sdk_quest *quest, sdk_studio *studio, sdk_diggers *diggers,
                       uint32_t *fill_scratch);

/* Once the diggers have run: true if the trial is the puzzle. */
bool sdk_quest_weigh(sdk_quest *quest, sdk_studio *studio);

#endif
