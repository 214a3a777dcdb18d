#include "generate/workshop.h"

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

sudoku_status sdk_workshop_open(sdk_workshop *shop, const sudoku_wishes *wishes,
                                const sudoku_solver_options *solver, sudoku_error *error) {
    memset(shop, 0, sizeof *shop);
    const sdk_plan *plan = &shop->plan;
    sudoku_status status = sdk_plan_make(&shop->plan, wishes, error);
    if (status == SUDOKU_OK)
        status = sdk_plan_check_possible(plan, error);
    if (status == SUDOKU_OK)
        status = sudoku_solver_create(solver, &shop->solver, error);
    if (status == SUDOKU_OK && sdk_plan_is_rated(plan))
        status = sudoku_rater_create(solver, &shop->rater, error);
    if (status == SUDOKU_OK && plan->technique)
        status = open_ladder(plan, "all", solver, &shop->ladder, error);
    if (status == SUDOKU_OK && plan->technique)
        status = open_ladder(plan, "classic", solver, &shop->classic, error);
    return status;
}

void sdk_workshop_close(sdk_workshop *shop) {
    sudoku_geometry_free(shop->plan.geometry);
    sudoku_solver_free(shop->solver);
    sudoku_rater_free(shop->rater);
    sudoku_logic_free(shop->ladder);
    sudoku_logic_free(shop->classic);
}

void sdk_workshop_begin(sdk_workshop *shop, const sudoku_budget *budget, sudoku_error *error) {
    shop->budget = (sudoku_budget){.cancel = budget->cancel, .context = budget->context};
    shop->halted = false;
    shop->status = SUDOKU_OK;
    shop->error = error;
}

bool sdk_workshop_poll(sdk_workshop *shop) {
    if (!shop->halted && shop->budget.cancel)
        shop->halted = shop->budget.cancel(shop->budget.context);
    return !shop->halted;
}

static bool has_halted(void *shop) {
    return !sdk_workshop_poll(shop);
}

sudoku_budget sdk_workshop_budget(sdk_workshop *shop) {
    return (sudoku_budget){.cancel = has_halted, .context = shop};
}

bool sdk_workshop_check(sdk_workshop *shop, sudoku_status status) {
    if (status != SUDOKU_OK) {
        shop->status = status;
        shop->halted = true;
    }
    return !shop->halted;
}

uint64_t sdk_workshop_count(sdk_workshop *shop, const sudoku_position *position, uint64_t limit) {
    sudoku_solve_options options = {sizeof options, limit, sdk_workshop_budget(shop)};
    sudoku_solve_result result = {0};
    if (!shop->halted)
        sdk_workshop_check(
            shop, sudoku_solve(shop->solver, position, &options, &result, NULL, shop->error));
    return result.count;
}
