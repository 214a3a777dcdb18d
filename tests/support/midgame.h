/* Seeded positions from the middle of a game, with their solutions, on every kind of geometry. */
#ifndef TESTS_SUPPORT_MIDGAME_H
#define TESTS_SUPPORT_MIDGAME_H

#include "support/testing.h"

#include <sudoku/logic.h>

typedef struct midgame {
    const sudoku_geometry *geometry;
    uint8_t givens[SUDOKU_MAX_CELLS], entries[SUDOKU_MAX_CELLS], solution[SUDOKU_MAX_CELLS];
    uint32_t marks[SUDOKU_MAX_CELLS]; /* always the exact candidates */
} midgame;

/* One geometry of each kind, the classic first, for the caller to free; NULL past the last. */
sudoku_geometry *midgame_geometry(int index);

/* Starts a game on givens that have this solution. */
void midgame_start(midgame *game, const sudoku_geometry *geometry, const uint8_t *givens,
                   const uint8_t *solution);

/* Starts a random game. Up to a side of 9 it is a minimal puzzle. Past that it is half a grid with
 * some candidates struck out, and may have more solutions. */
void midgame_deal(midgame *game, const sudoku_geometry *geometry, sdk_random *random);

/* Strikes out each false candidate with this chance in a hundred. */
void midgame_strike(midgame *game, sdk_random *random, uint32_t percent);

/* Plays the explanation of `logic` up to a random step that places nothing, if it has one. */
void midgame_play(midgame *game, sudoku_logic *logic, sdk_random *random);

sudoku_position midgame_position(const midgame *game);

/* Whether the solution bears the step out. */
bool midgame_agrees(const midgame *game, const sudoku_step *step);

/* A ladder for the caller to free. */
sudoku_logic *midgame_ladder(const char *techniques);

/* The whole explanation, or every step of the position. Both fail the test unless each step passes
 * the checker and agrees with the solution. */
const sudoku_explanation *midgame_explain(const midgame *game, sudoku_logic *logic);
const sudoku_explanation *midgame_all_steps(const midgame *game, sudoku_logic *logic);

#endif
