/* Deriving a step's marks from its proof. */
#ifndef SDK_LOGIC_MARKS_H
#define SDK_LOGIC_MARKS_H

#include "logic/sink.h"

/* Adds to the finder's own marks those that the linked proof in `sink->step` implies. */
void sdk_complete_marks(sdk_sink *sink, const sdk_board *board);

#endif
