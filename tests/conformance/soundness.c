/* Reads classic puzzles, one a line, and checks every step against the checker and the solution.
 *
 *     conformance_soundness explain   each puzzle's whole explanation, which must solve it
 *     conformance_soundness midgame   all steps of a random position, with candidates struck out
 *
 * Prints "technique<TAB>steps checked" for each technique, or fails at the first fault. */
#include "support/midgame.h"

#include <stdio.h>
#include <string.h>

enum {
    MOST_TECHNIQUES = 64
};

static void start_game(midgame *game, const sudoku_geometry *geometry, sudoku_solver *solver,
                       const char *line) {
    uint8_t givens[SUDOKU_MAX_CELLS], solution[SUDOKU_MAX_CELLS];
    sudoku_position puzzle = {.geometry = geometry, .givens = givens};
    sudoku_solve_result result;
    assert_int_equal(strlen(line), 81);
    test_digits(line, givens);
    assert_ok(sudoku_solve(solver, &puzzle, NULL, &result, solution, NULL));
    assert_true(result.verdict == SUDOKU_UNIQUE && reference_is_solution(&puzzle, solution));
    midgame_start(game, geometry, givens, solution);
}

static void check_puzzles(void **state) {
    bool whole = strcmp(*state, "explain") == 0;
    sudoku_geometry *geometry = test_geometry(9, 0, NULL);
    sudoku_logic *logic = midgame_ladder(whole ? "all" : "patterns");
    sudoku_solver *solver;
    assert_ok(sudoku_solver_create(NULL, &solver, NULL));
    size_t uses[MOST_TECHNIQUES] = {0};
    char line[128];
    for (uint64_t index = 0; scanf("%127s", line) == 1; index++) {
        midgame game;
        start_game(&game, geometry, solver, line);
        if (whole) {
            if (midgame_explain(&game, logic)->outcome != SUDOKU_OUTCOME_SOLVED)
                fail_msg("%s is not explained to the end", line);
        } else {
            sdk_random random = sdk_random_start(1, index);
            midgame_play(&game, logic, &random);
            midgame_strike(&game, &random, sdk_random_below(&random, 30));
            midgame_all_steps(&game, logic);
        }
        for (size_t i = 0; sudoku_technique_at(i); i++)
            uses[i] += sudoku_logic_uses(logic, sudoku_technique_at(i));
    }
    for (size_t i = 0; sudoku_technique_at(i); i++)
        printf("%s\t%zu\n", sudoku_technique_at(i)->name, uses[i]);
    sudoku_solver_free(solver);
    sudoku_logic_free(logic);
    sudoku_geometry_free(geometry);
}

int main(int count, char **arguments) {
    if (count != 2 ||
        (strcmp(arguments[1], "explain") != 0 && strcmp(arguments[1], "midgame") != 0)) {
        fputs("usage: conformance_soundness explain|midgame < PUZZLES\n", stderr);
        return 2;
    }
    const struct CMUnitTest tests[] = {cmocka_unit_test_prestate(check_puzzles, arguments[1])};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
