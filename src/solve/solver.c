#include "base/error.h"
#include "grid/geometry.h"
#include "solve/search.h"

#include <stdlib.h>

struct sudoku_solver {
    const struct sudoku_sat *sat;
    sdk_search *search;
};

const char *sudoku_backend_name(size_t index) {
    return index ? NULL : "generic";
}

sudoku_status sudoku_solver_create(const sudoku_solver_options *options, sudoku_solver **solver,
                                   sudoku_error *error) {
    sudoku_solver_options own;
    sudoku_status status = sdk_take_options(&own, sizeof own, options, error);
    if (status != SUDOKU_OK)
        return status;
    *solver = calloc(1, sizeof **solver);
    if (!*solver)
        return sdk_fail_memory(error);
    (*solver)->sat = own.sat;
    return SUDOKU_OK;
}

void sudoku_solver_free(sudoku_solver *solver) {
    if (solver)
        sdk_search_free(solver->search);
    free(solver);
}

const char *sudoku_solver_backend(const sudoku_solver *solver) {
    (void)solver;
    return sudoku_backend_name(0);
}

static sudoku_status run(sudoku_solver *solver, const sudoku_position *position,
                         const sudoku_solve_options *options, sdk_tally tally,
                         sudoku_solve_result *result, sudoku_error *error) {
    sudoku_solve_options own;
    sudoku_status status = sdk_take_options(&own, sizeof own, options, error);
    if (status == SUDOKU_OK)
        status = sudoku_position_validate(position, error);
    if (status != SUDOKU_OK)
        return status;
    if (tally.first)
        memset(tally.first, 0, (size_t)position->geometry->cell_count);
    *result = (sudoku_solve_result){.verdict = SUDOKU_INVALID};
    if (sudoku_position_clashes(position, NULL, 0))
        return SUDOKU_OK;
    uint32_t candidates[SUDOKU_MAX_CELLS];
    sudoku_position_candidates(position, candidates);
    sdk_meter meter = sdk_meter_start(&own.budget, 1024);
    tally.meter = &meter;
    tally.limit = own.limit ? own.limit : 2;
    status =
        sdk_search_run(&solver->search, solver->sat, position->geometry, candidates, &tally, error);
    result->count = tally.count;
    result->cut_short = tally.cut_short;
    result->verdict = tally.count > 1    ? SUDOKU_MULTIPLE
                      : tally.cut_short  ? SUDOKU_UNKNOWN
                      : !tally.count     ? SUDOKU_UNSOLVABLE
                      : tally.limit == 1 ? SUDOKU_SOLVABLE
                                         : SUDOKU_UNIQUE;
    return status;
}

sudoku_status sudoku_solve(sudoku_solver *solver, const sudoku_position *position,
                           const sudoku_solve_options *options, sudoku_solve_result *result,
                           uint8_t *solution, sudoku_error *error) {
    return run(solver, position, options, (sdk_tally){.first = solution}, result, error);
}

sudoku_status sudoku_solve_each(sudoku_solver *solver, const sudoku_position *position,
                                const sudoku_solve_options *options, sudoku_solution_visitor *visit,
                                void *context, sudoku_solve_result *result, sudoku_error *error) {
    return run(solver, position, options, (sdk_tally){.visit = visit, .context = context}, result,
               error);
}

sudoku_status sudoku_solve_batch(sudoku_solver *solver, const sudoku_position *positions,
                                 size_t count, const sudoku_solve_options *options,
                                 sudoku_solve_result *results, uint8_t *solutions,
                                 sudoku_error *error) {
    sudoku_status status = SUDOKU_OK;
    for (size_t i = 0; i < count && status == SUDOKU_OK; i++) {
        size_t at = i * (size_t)positions->geometry->cell_count;
        sudoku_position one = {positions->geometry, positions->givens + at,
                               positions->entries ? positions->entries + at : NULL,
                               positions->marks ? positions->marks + at : NULL};
        status = sudoku_solve(solver, &one, options, &results[i], solutions ? solutions + at : NULL,
                              error);
    }
    return status;
}
