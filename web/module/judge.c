/* Solving, checking and rating. */
#include <string.h>

#include "module.h"

typedef struct findings {
    int cells, count;
    uint8_t solutions[2][SUDOKU_MAX_CELLS];
    sudoku_solve_result result;
} findings;

static bool keep(void *context, const uint8_t *solution) {
    findings *found = context;
    memcpy(found->solutions[found->count++], solution, (size_t)found->cells);
    return true;
}

static sudoku_status search(findings *found) {
    const sudoku_position *position = &web_taken()->position;
    *found = (findings){.cells = sudoku_geometry_cells(position->geometry)};
    sudoku_solve_options options = {.size = sizeof options, .limit = 2, .budget = web_budget};
    sudoku_solver *solver;
    sudoku_status status = web_solver(&solver);
    if (status != SUDOKU_OK)
        return status;
    return sudoku_solve_each(solver, position, &options, keep, found, &found->result, &web_error);
}

const char *web_solve(void) {
    findings found;
    sudoku_status status = search(&found);
    web_open(NULL, '{');
    web_string("verdict", sudoku_verdict_name(found.result.verdict));
    if (found.count) {
        sudoku_write_digits(found.solutions[0], (size_t)found.cells, web_taken()->alphabet,
                            &web_scratch);
        web_put_scratch("solution");
    } else {
        web_string("solution", NULL);
    }
    web_close('}');
    return web_answer(status);
}

static void put_differences(const findings *found) {
    web_open("differences", '[');
    for (int cell = 0; found->count == 2 && cell < found->cells; cell++) {
        uint8_t digits[] = {found->solutions[0][cell], found->solutions[1][cell]};
        if (digits[0] == digits[1])
            continue;
        web_open(NULL, '{');
        web_number("cell", cell);
        web_digits("digits", digits, 2);
        web_close('}');
    }
    web_close(']');
}

/* A hint names what stands in the way of a solution. */
static sudoku_status put_obstacles(void) {
    sudoku_logic *logic = NULL;
    const sudoku_explanation *hint;
    sudoku_explain_options options = {.size = sizeof options, .budget = web_budget};
    sudoku_status status = sudoku_logic_create(NULL, &logic, &web_error);
    if (status == SUDOKU_OK)
        status = sudoku_hint(logic, &web_taken()->position, &options, &hint, &web_error);
    if (status == SUDOKU_OK) {
        sudoku_explanation_outcome(hint, NULL, &web_scratch);
        web_put_scratch("reason");
        web_candidates("suspects", hint->suspects, hint->suspect_count);
    }
    sudoku_logic_free(logic);
    return status;
}

const char *web_check(void) {
    findings found;
    sudoku_status status = search(&found);
    sudoku_verdict verdict = found.result.verdict;
    web_open(NULL, '{');
    web_string("verdict", sudoku_verdict_name(verdict));
    put_differences(&found);
    if (status == SUDOKU_OK && (verdict == SUDOKU_UNSOLVABLE || verdict == SUDOKU_INVALID)) {
        status = put_obstacles();
    } else {
        web_string("reason", "");
        web_candidates("suspects", NULL, 0);
    }
    web_close('}');
    return web_answer(status);
}

static void put_tenths(const char *key, int tenths) {
    web_number(key, tenths / 10);
    sudoku_text_format(&web_out, ".%d", tenths % 10);
}

const char *web_rate(void) {
    static sudoku_rater *rater;
    sudoku_rate_options options = {.size = sizeof options, .budget = web_budget};
    sudoku_rating rating = {.size = sizeof rating};
    sudoku_status status = rater ? SUDOKU_OK : sudoku_rater_create(NULL, &rater, &web_error);
    if (status == SUDOKU_OK)
        status = sudoku_rate(rater, &web_taken()->position, &options, &rating, &web_error);
    sudoku_verdict verdict = rating.cut_short ? SUDOKU_UNKNOWN : rating.verdict;
    web_open(NULL, '{');
    web_string("verdict", sudoku_verdict_name(verdict));
    if (verdict == SUDOKU_UNIQUE) {
        put_tenths("er", rating.er);
        put_tenths("ep", rating.ep);
        put_tenths("ed", rating.ed);
        web_string("level", sudoku_level_name(rating.level));
        web_string("technique", sudoku_scale_technique_name(rating.hardest));
    }
    web_close('}');
    return web_answer(status);
}
