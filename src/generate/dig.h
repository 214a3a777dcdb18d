/* Removing givens for as long as the puzzle stays unique, in many drafts at once. */
#ifndef SDK_GENERATE_DIG_H
#define SDK_GENERATE_DIG_H

#include "generate/studio.h"

typedef struct sdk_diggers sdk_diggers;

/* Room for `capacity` drafts of the plan, which must be 1 unless it is classic. NULL without
 * memory. */
sdk_diggers *sdk_diggers_create(const sdk_plan *plan, size_t capacity);
void sdk_diggers_free(sdk_diggers *diggers);

/* Enlists a unique draft, to lose each orbit of `order` in turn if it can. Nothing is copied. */
void sdk_diggers_add(sdk_diggers *diggers, sdk_draft *draft, const uint16_t *order, int count);

/* Digs all that were enlisted. Each comes out as it would have alone. */
void sdk_diggers_run(sdk_diggers *diggers, sdk_studio *studio);

#endif
