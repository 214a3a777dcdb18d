/* A unique loop: cells that all hold two digits, which could swap if the cells held nothing else.
 */
#ifndef SDK_RATE_LOOP_H
#define SDK_RATE_LOOP_H

#include "rate/move.h"

typedef struct sdk_loop {
    uint32_t pair;
    int length;
    uint16_t cells[2 * SUDOKU_MAX_SIDE];
} sdk_loop;

/* The easiest deduction so far. Its rank orders by rating and then type, and is 0 for none. */
typedef struct sdk_loop_choice {
    sdk_move *best, *draft;
    int rank;
} sdk_loop_choice;

/* Lets each deduction from the loop compete for the choice. */
void sdk_loop_deduce(const sdk_board *board, const sdk_loop *loop, sdk_loop_choice *choice);

#endif
