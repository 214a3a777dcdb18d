/* Positions with entries and pencil marks, on any geometry, through the solver, the explainer and
 * the rater. They must agree with each other. Random bytes almost never make a solvable grid, so
 * the input picks a generated puzzle and then edits it. */
#include <sudoku/sudoku.h>

#include <stdlib.h>
#include <string.h>

#define require(condition) ((condition) ? (void)0 : abort())

typedef struct input {
    const uint8_t *bytes;
    size_t left;
} input;

typedef struct grid {
    sudoku_geometry *geometry;
    uint8_t givens[SUDOKU_MAX_CELLS], entries[SUDOKU_MAX_CELLS], solution[SUDOKU_MAX_CELLS];
    uint32_t marks[SUDOKU_MAX_CELLS];
} grid;

static const sudoku_budget brief = {.work = 700};

static int take(input *in, int bound) {
    int value = 0;
    for (int range = 1; range < bound && in->left; range *= 256, in->left--)
        value = value * 256 + *in->bytes++;
    return value % bound;
}

/* The empty grid stands in where no puzzle can be made quickly. False for an impossible shape. */
static bool start_grid(input *in, grid *made) {
    uint8_t regions[SUDOKU_MAX_CELLS];
    sudoku_geometry_options shape = {.size = sizeof shape};
    shape.side = take(in, 2) ? 9 : take(in, 27);
    shape.rules = take(in, 2) ? 0 : (unsigned)take(in, 8);
    shape.box_rows = take(in, 4) ? 0 : take(in, 7);
    shape.box_columns = shape.box_rows ? shape.side / shape.box_rows : 0;
    sudoku_wishes wishes = {.size = sizeof wishes,
                            .side = shape.side,
                            .box_rows = shape.box_rows,
                            .box_columns = shape.box_columns,
                            .rules = shape.rules};
    sudoku_generate_batch batch = {.size = sizeof batch,
                                   .seed = (uint64_t)take(in, 65536),
                                   .count = 1,
                                   .budget = {.work = 1},
                                   .givens = made->givens,
                                   .solutions = made->solution,
                                   .regions = regions};
    sudoku_generator *generator = NULL;
    size_t count = 0;
    bool quick = shape.side <= 9 && (shape.rules & SUDOKU_RULE_JIGSAW ? shape.side < 8 : true);
    if (quick && sudoku_generator_create(&wishes, NULL, &generator, NULL) == SUDOKU_OK)
        require(sudoku_generate(generator, &batch, &count, NULL) == SUDOKU_OK);
    sudoku_generator_free(generator);
    if (count && shape.rules & SUDOKU_RULE_JIGSAW) {
        shape.regions = regions;
        for (int edits = take(in, 2) * take(in, 4); edits > 0; edits--)
            regions[take(in, SUDOKU_MAX_CELLS)] = (uint8_t)take(in, 10);
    }
    memset(made->marks, 0xFF, sizeof made->marks);
    return sudoku_geometry_create(&shape, &made->geometry, NULL) == SUDOKU_OK;
}

static void edit_grid(input *in, grid *edited) {
    int side = sudoku_geometry_side(edited->geometry);
    while (in->left) {
        int kind = take(in, 8), cell = take(in, side * side), digit = take(in, side + 1);
        if (kind == 0)
            edited->givens[cell] = (uint8_t)digit;
        else if (kind == 1)
            edited->givens[cell] = 0;
        else if (kind == 2)
            edited->entries[cell] = (uint8_t)digit;
        else if (kind == 3)
            edited->entries[cell] = edited->solution[cell];
        else if (digit && (kind == 4 || digit != edited->solution[cell]))
            edited->marks[cell] &= ~(UINT32_C(1) << (digit - 1));
    }
}

static sudoku_solve_result solve(const sudoku_position *position, uint8_t *solution) {
    sudoku_solve_options options = {.size = sizeof options, .budget = brief};
    sudoku_solve_result result;
    sudoku_solver *solver;
    require(sudoku_solver_create(NULL, &solver, NULL) == SUDOKU_OK);
    require(sudoku_solve(solver, position, &options, &result, solution, NULL) == SUDOKU_OK);
    sudoku_solver_free(solver);
    if (!result.count)
        return result;
    uint32_t candidates[SUDOKU_MAX_CELLS];
    sudoku_position_candidates(position, candidates);
    for (int cell = 0; cell < sudoku_geometry_cells(position->geometry); cell++)
        require(solution[cell] && candidates[cell] >> (solution[cell] - 1) & 1);
    sudoku_position full = {.geometry = position->geometry, .givens = solution};
    require(!sudoku_position_clashes(&full, NULL, 0));
    return result;
}

static void check_steps(const sudoku_explanation *answer, const uint8_t *solution) {
    for (size_t i = 0; i < answer->step_count; i++) {
        const sudoku_step *step = &answer->steps[i];
        for (uint32_t k = 0; k < step->placement_count; k++)
            require(solution[step->placements[k].cell] == step->placements[k].digit);
        for (uint32_t k = 0; k < step->elimination_count; k++)
            require(solution[step->eliminations[k].cell] != step->eliminations[k].digit);
    }
}

/* With a technique, lists all of its steps. Without, explains to the end. */
static void explain(const sudoku_position *position, const sudoku_technique *technique,
                    const uint8_t *solution) {
    sudoku_logic_options ladder = {.size = sizeof ladder,
                                   .techniques = technique ? technique->name : NULL};
    sudoku_explain_options options = {
        .size = sizeof options, .all = technique != NULL, .verify = true, .budget = brief};
    const sudoku_explanation *answer;
    sudoku_logic *logic;
    require(sudoku_logic_create(&ladder, &logic, NULL) == SUDOKU_OK);
    require((technique ? sudoku_hint : sudoku_explain)(logic, position, &options, &answer, NULL) ==
            SUDOKU_OK);
    if (solution) {
        require(answer->outcome != SUDOKU_OUTCOME_MISTAKE &&
                answer->outcome != SUDOKU_OUTCOME_UNSOLVABLE &&
                answer->outcome != SUDOKU_OUTCOME_INVALID);
        check_steps(answer, solution);
    }
    sudoku_text text = {0};
    sudoku_explanation_json(answer, NULL, SUDOKU_REVEAL_STEP, &text);
    sudoku_text_free(&text);
    sudoku_logic_free(logic);
}

static void rate(const sudoku_position *position) {
    sudoku_rate_options options = {.size = sizeof options, .max_rating = 90, .budget = brief};
    sudoku_rating rating = {.size = sizeof rating};
    sudoku_rater *rater;
    require(sudoku_rater_create(NULL, &rater, NULL) == SUDOKU_OK);
    require(sudoku_rate(rater, position, &options, &rating, NULL) == SUDOKU_OK);
    require(rating.ed <= rating.er && rating.ep <= rating.er);
    sudoku_rater_free(rater);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    input in = {data, size};
    grid made = {0};
    const sudoku_technique *technique = sudoku_technique_at((size_t)take(&in, 64));
    if (!start_grid(&in, &made))
        return 0;
    edit_grid(&in, &made);
    sudoku_position position = {made.geometry, made.givens, made.entries, made.marks};
    uint8_t solution[SUDOKU_MAX_CELLS];
    sudoku_solve_result result = solve(&position, solution);
    /* Explaining a large grid to the end would take most of the run. */
    if (technique || sudoku_geometry_side(made.geometry) <= 9)
        explain(&position, technique, result.count ? solution : NULL);
    if (!technique)
        rate(&position);
    sudoku_geometry_free(made.geometry);
    return 0;
}
