/* The forcing chain of explanations. midgame_explain checks each proof and each conclusion. */
#include "support/midgame.h"
#include "support/testing.h"

/* Easter Monster needs one level of inner assumptions, and Loki two. */
static const char easter_monster[] =
    "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";
static const char loki[] =
    "57....9..........8.1.........168..4......28.9..2.9416.....2.....6.9.82.4...41.6..";

static void start(midgame *game, const sudoku_geometry *classic, const char *puzzle) {
    uint8_t givens[81], solution[81];
    test_digits(puzzle, givens);
    reference_solve(&(sudoku_position){.geometry = classic, .givens = givens}, 1, solution);
    midgame_start(game, classic, givens, solution);
}

/* The most assumptions that are open at once. */
static int depth_of(const sudoku_step *step) {
    int open = 0, most = 0;
    for (uint32_t i = 0; i < step->proof.node_count; i++) {
        open += step->proof.nodes[i].reason == SUDOKU_REASON_ASSUMED;
        open -= step->proof.nodes[i].reason == SUDOKU_REASON_CONTRADICTION;
        most = open > most ? open : most;
    }
    return most;
}

static int deepest_step(const char *puzzle) {
    sudoku_geometry *classic = test_geometry(9, 0, NULL);
    sudoku_logic *logic = midgame_ladder("naked-single,hidden-single,forcing-chain");
    midgame game;
    start(&game, classic, puzzle);
    const sudoku_explanation *explanation = midgame_explain(&game, logic);
    assert_int_equal(explanation->outcome, SUDOKU_OUTCOME_SOLVED);
    int deepest = 0;
    for (size_t i = 0; i < explanation->step_count; i++) {
        int depth = depth_of(&explanation->steps[i]);
        assert_int_equal(depth > 1, explanation->steps[i].variant != NULL);
        deepest = depth > deepest ? depth : deepest;
    }
    sudoku_logic_free(logic);
    sudoku_geometry_free(classic);
    return deepest;
}

static void chains_nest_as_deep_as_needed_and_no_deeper(void **state) {
    (void)state;
    assert_int_equal(deepest_step(easter_monster), 2);
    assert_int_equal(deepest_step(loki), 3);
}

static void forcing_chains_alone_finish_every_geometry(void **state) {
    (void)state;
    sudoku_logic *logic = midgame_ladder("forcing-chain");
    sdk_random random = sdk_random_start(7, 0);
    sudoku_geometry *geometry;
    for (int index = 0; (geometry = midgame_geometry(index)) != NULL; index++) {
        midgame game;
        midgame_deal(&game, geometry, &random);
        sudoku_outcome outcome = midgame_explain(&game, logic)->outcome;
        /* The larger games may have several solutions. */
        if (sudoku_geometry_side(geometry) <= 9 || outcome != SUDOKU_OUTCOME_MULTIPLE)
            assert_int_equal(outcome, SUDOKU_OUTCOME_SOLVED);
        sudoku_geometry_free(geometry);
    }
    sudoku_logic_free(logic);
}

static void all_steps_give_each_conclusion_once(void **state) {
    (void)state;
    sudoku_geometry *classic = test_geometry(9, 0, NULL);
    sudoku_logic *logic = midgame_ladder("forcing-chain");
    midgame game;
    start(&game, classic, easter_monster);
    const sudoku_explanation *all = midgame_all_steps(&game, logic);
    bool concluded[81][10] = {{false}};
    assert_true(all->step_count > 10);
    for (size_t i = 0; i < all->step_count; i++) {
        const sudoku_step *step = &all->steps[i];
        assert_int_equal(step->placement_count + step->elimination_count, 1);
        sudoku_candidate subject = *(step->placement_count ? step->placements : step->eliminations);
        assert_false(concluded[subject.cell][subject.digit]);
        concluded[subject.cell][subject.digit] = true;
    }
    sudoku_logic_free(logic);
    sudoku_geometry_free(classic);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chains_nest_as_deep_as_needed_and_no_deeper),
        cmocka_unit_test(forcing_chains_alone_finish_every_geometry),
        cmocka_unit_test(all_steps_give_each_conclusion_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
