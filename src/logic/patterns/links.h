/* The commonest strong links of a chain, each of which adds a node that is off and one that is on.
 */
#ifndef SDK_LOGIC_PATTERNS_LINKS_H
#define SDK_LOGIC_PATTERNS_LINKS_H

#include "logic/sink.h"

/* Within a cell that has only these two digits. */
static inline void sdk_link_in_cell(sdk_sink *sink, int cell, int off_digit, int on_digit) {
    sdk_chain_node(sink);
    sdk_node_candidate(sink, cell, off_digit);
    sdk_chain_node(sink);
    sdk_node_candidate(sink, cell, on_digit);
    sdk_step_base(sink, cell, 0);
}

/* From the digit's places in `off_slots` to its other places in the house. */
static inline void sdk_link_in_house(sdk_sink *sink, const sdk_board *board, int house, int digit,
                                     uint32_t off_slots) {
    uint32_t ends[2] = {off_slots, sdk_places(board, house, digit) & ~off_slots};
    for (int end = 0; end < 2; end++) {
        sdk_chain_node(sink);
        for (uint32_t slots = ends[end]; slots; slots &= slots - 1)
            sdk_node_candidate(sink, sdk_first_cell(board, house, slots), digit);
    }
    sdk_step_base(sink, house, digit);
}

#endif
