/* The plan and the tools that every stage of generation works with. */
#ifndef SDK_GENERATE_STUDIO_H
#define SDK_GENERATE_STUDIO_H

#include <sudoku/logic.h>

#include "generate/plan.h"

/* The stages return no status. The first failure or cancellation halts the studio; from then on
 * they return at once, and what they give means nothing. */
typedef struct sdk_studio {
    sdk_plan plan;
    sudoku_solver *solver;
    sudoku_rater *rater;   /* if a rating is wished for */
    sudoku_logic *ladder;  /* if a technique is: the whole ladder up to it */
    sudoku_logic *classic; /* and the classic ladder up to it, if it is on that */
    sudoku_budget budget;  /* only the caller's `cancel` */
    bool halted;
    sudoku_status status;
    sudoku_error *error;
} sdk_studio;

/* Close it whether or not it opened. */
sudoku_status sdk_studio_open(sdk_studio *studio, const sudoku_wishes *wishes,
                              const sudoku_solver_options *solver, sudoku_error *error);
void sdk_studio_close(sdk_studio *studio);

/* Starts a public call. */
void sdk_studio_begin(sdk_studio *studio, const sudoku_budget *budget, sudoku_error *error);

/* A budget for a tool, through which a cancellation also halts the studio. */
sudoku_budget sdk_studio_budget(sdk_studio *studio);

/* Both return whether work may go on. The first asks the caller; the second takes a tool's result.
 */
bool sdk_studio_poll(sdk_studio *studio);
bool sdk_studio_check(sdk_studio *studio, sudoku_status status);

/* The position's solutions, up to `limit`. */
uint64_t sdk_studio_count(sdk_studio *studio, const sudoku_position *position, uint64_t limit);

/* A puzzle in the making. The arrays have an element per cell, and belong to someone else. */
typedef struct sdk_draft {
    const sudoku_geometry *geometry;
    uint8_t *solution, *givens;
    int clues;
} sdk_draft;

static inline sudoku_position sdk_draft_position(const sdk_draft *draft) {
    return (sudoku_position){.geometry = draft->geometry, .givens = draft->givens};
}

/* Makes an orbit that is empty given, or the other way round. */
static inline void sdk_draft_toggle(sdk_draft *draft, const sdk_orbit *orbit) {
    draft->clues += draft->givens[orbit->cells[0]] ? -orbit->size : orbit->size;
    for (int i = 0; i < orbit->size; i++)
        draft->givens[orbit->cells[i]] ^= draft->solution[orbit->cells[i]];
}

#endif
