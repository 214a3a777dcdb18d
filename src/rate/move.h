/* What a step of the scale does to the board. */
#ifndef SDK_RATE_MOVE_H
#define SDK_RATE_MOVE_H

#include "logic/board.h"

#include <string.h>

typedef struct sdk_move {
    int technique, rating, complexity;
    int cell, digit; /* a placement if `digit` is not 0; `eliminated` is then unused */
    uint32_t eliminated[SUDOKU_MAX_CELLS];
} sdk_move;

static inline void sdk_move_start(sdk_move *move, const sdk_board *board, int rating) {
    move->rating = rating;
    move->complexity = move->cell = move->digit = 0;
    memset(move->eliminated, 0, (size_t)board->geometry->cell_count * sizeof *move->eliminated);
}

static inline void sdk_move_place(sdk_move *move, int rating, sudoku_candidate placement) {
    move->rating = rating;
    move->complexity = 0;
    move->cell = placement.cell;
    move->digit = placement.digit;
}

/* Each adds those of the candidates that the board has, and returns whether there were any. */
static inline bool sdk_move_remove(sdk_move *move, const sdk_board *board, int cell,
                                   uint32_t digits) {
    move->eliminated[cell] |= board->candidates[cell] & digits;
    return board->candidates[cell] & digits;
}

bool sdk_move_remove_in_house(sdk_move *move, const sdk_board *board, int house, uint32_t slots,
                              uint32_t digits);

/* From every cell that sees all of `cells`. */
bool sdk_move_remove_seen(sdk_move *move, const sdk_board *board, const uint16_t *cells, int count,
                          uint32_t digits);

void sdk_move_apply(const sdk_move *move, sdk_board *board);

#endif
