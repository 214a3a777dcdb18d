#include "generate/studio.h"

#include "base/error.h"
#include "logic/techniques.h"

#include <string.h>

/* The rungs of the ladder named `group`, as far as the plan's technique. NULL if it is not there.
 */
static sudoku_status open_ladder(const sdk_plan *plan, const char *group,
                                 const sudoku_solver_options *solver, sudoku_logic **logic,
                                 sudoku_error *error) {
    sdk_ladder ladder;
    sudoku_text names = {0};
    sudoku_status status = sdk_ladder_parse(&ladder, group, 0, error);
    for (int i = 0; status == SUDOKU_OK && !*logic && i < ladder.count; i++) {
        const sdk_technique *rung = ladder.rungs[i];
        /* The last resort finishes everything, so only the need for it is in question. */
        if (!(rung->flags & SDK_LAST_RESORT))
            sudoku_text_format(&names, "%s,", rung->about.name);
        if (&rung->about != plan->technique)
            continue;
        sudoku_logic_options options = {
            .size = sizeof options, .techniques = names.data, .solver = solver};
        status =
            names.failed ? sdk_fail_memory(error) : sudoku_logic_create(&options, logic, error);
    }
    sudoku_text_free(&names);
    return status;
}

sudoku_status sdk_studio_open(sdk_studio *studio, const sudoku_wishes *wishes,
                              const sudoku_solver_options *solver, sudoku_error *error) {
    memset(studio, 0, sizeof *studio);
    const sdk_plan *plan = &studio->plan;
    sudoku_status status = sdk_plan_make(&studio->plan, wishes, error);
    if (status == SUDOKU_OK)
        status = sdk_plan_check_possible(plan, error);
    if (status == SUDOKU_OK)
        status = sudoku_solver_create(solver, &studio->solver, error);
    if (status == SUDOKU_OK && sdk_plan_is_rated(plan))
        status = sudoku_rater_create(solver, &studio->rater, error);
    if (status == SUDOKU_OK && plan->technique)
        status = open_ladder(plan, "all", solver, &studio->ladder, error);
    if (status == SUDOKU_OK && plan->technique && !studio->ladder)
        status = sdk_fail(error, SUDOKU_ERROR_UNSUPPORTED, "the ladder has no rung for %s",
                          plan->technique->name);
    if (status == SUDOKU_OK && plan->technique)
        status = open_ladder(plan, "classic", solver, &studio->classic, error);
    return status;
}

void sdk_studio_close(sdk_studio *studio) {
    sudoku_geometry_free(studio->plan.geometry);
    sudoku_solver_free(studio->solver);
    sudoku_rater_free(studio->rater);
    sudoku_logic_free(studio->ladder);
    sudoku_logic_free(studio->classic);
}

void sdk_studio_begin(sdk_studio *studio, const sudoku_budget *budget, sudoku_error *error) {
    studio->budget = (sudoku_budget){.cancel = budget->cancel, .context = budget->context};
    studio->halted = false;
    studio->status = SUDOKU_OK;
    studio->error = error;
}

bool sdk_studio_poll(sdk_studio *studio) {
    if (!studio->halted && studio->budget.cancel)
        studio->halted = studio->budget.cancel(studio->budget.context);
    return !studio->halted;
}

static bool has_halted(void *studio) {
    return !sdk_studio_poll(studio);
}

sudoku_budget sdk_studio_budget(sdk_studio *studio) {
    return (sudoku_budget){.cancel = has_halted, .context = studio};
}

bool sdk_studio_check(sdk_studio *studio, sudoku_status status) {
    if (status != SUDOKU_OK) {
        studio->status = status;
        studio->halted = true;
    }
    return !studio->halted;
}

uint64_t sdk_studio_count(sdk_studio *studio, const sudoku_position *position, uint64_t limit) {
    sudoku_solve_options options = {sizeof options, limit, sdk_studio_budget(studio)};
    sudoku_solve_result result = {0};
    if (!studio->halted)
        sdk_studio_check(
            studio, sudoku_solve(studio->solver, position, &options, &result, NULL, studio->error));
    return result.count;
}
