/* The general search, called directly so that classic grids reach it too. */
#include "support/testing.h"

#include "base/bits.h"
#include "grid/geometry.h"
#include "solve/general/search.h"

#include <stdlib.h>

#include <sudoku/sat.h>

enum {
    MOST_KEPT = 200
};

static const struct {
    int side;
    unsigned rules;
    const char *regions;
} shapes[] = {
    {4, 0, NULL},
    {4, SUDOKU_RULE_DIAGONAL, NULL},
    {5, 0, "AAABBAABBBCCDDECCDEECDDEE"},
    {6, 0, NULL},
    {6, SUDOKU_RULE_DIAGONAL, NULL},
    {8, 0, NULL},
    {9, 0, NULL},
    {9, SUDOKU_RULE_DIAGONAL, NULL},
    {9, SUDOKU_RULE_WINDOKU, NULL},
    {9, SUDOKU_RULE_WINDOKU | SUDOKU_RULE_DIAGONAL, NULL},
};

/* The solutions in the order found. */
typedef struct listing {
    const sudoku_position *position;
    uint64_t hashes[MOST_KEPT];
    uint64_t count, guesses;
    bool cut_short;
} listing;

static bool keep(void *context, const uint8_t *solution) {
    listing *list = context;
    assert_true(reference_is_solution(list->position, solution));
    uint64_t hash = 0;
    for (int cell = 0; cell < list->position->geometry->cell_count; cell++)
        hash = sdk_mix(hash + solution[cell]);
    for (uint64_t i = 0; i < list->count; i++)
        assert_int_not_equal(list->hashes[i], hash);
    list->hashes[list->count++] = hash;
    return true;
}

typedef struct request {
    uint64_t limit;
    sudoku_budget budget;
    const sudoku_sat *sat; /* gets the search at its first contradiction */
    sudoku_status status;  /* expected */
} request;

static listing list_solutions(sdk_search **search, const sudoku_position *position, request asked) {
    uint32_t candidates[SUDOKU_MAX_CELLS];
    sudoku_position_candidates(position, candidates);
    listing list = {.position = position};
    sdk_meter meter = sdk_meter_start(&asked.budget, 1);
    sdk_tally tally = {.limit = asked.limit, .visit = keep, .context = &list, .meter = &meter};
    assert_int_equal(
        sdk_search_run_until(search, asked.sat, 1, position->geometry, candidates, &tally, NULL),
        asked.status);
    assert_int_equal(tally.count, list.count);
    list.guesses = meter.spent;
    list.cut_short = tally.cut_short;
    return list;
}

/* Makes a proper puzzle ambiguous or wrong, and strikes out a few marks. */
static void disturb(const sudoku_geometry *geometry, sdk_random *random, uint8_t *givens,
                    uint32_t *marks) {
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        int digit = 1 + (int)sdk_random_below(random, (uint32_t)geometry->side);
        marks[cell] = sdk_random_below(random, 24) ? SUDOKU_UNMARKED : ~sdk_digit_bit(digit);
        if (givens[cell] && !sdk_random_below(random, 10))
            givens[cell] = sdk_random_below(random, 6) ? 0 : (uint8_t)digit;
    }
}

static void compare_with_reference(const sudoku_sat *sat) {
    sdk_search *search = NULL;
    int outcomes[3] = {0};
    for (size_t round = 0; round < 2 * SDK_COUNT_OF(shapes); round++) {
        size_t shape = round % SDK_COUNT_OF(shapes);
        sudoku_geometry *geometry =
            test_geometry(shapes[shape].side, shapes[shape].rules, shapes[shape].regions);
        sdk_random random = sdk_random_start(1, round);
        uint8_t puzzle[81], solution[81], givens[81];
        uint32_t marks[81];
        reference_puzzle(geometry, &random, geometry->cell_count * 3 / 10, puzzle, solution);
        for (int variant = 0; variant < 16; variant++) {
            memcpy(givens, puzzle, (size_t)geometry->cell_count);
            if (variant)
                disturb(geometry, &random, givens, marks);
            sudoku_position position = {geometry, givens, NULL, variant ? marks : NULL};
            listing list =
                list_solutions(&search, &position, (request){.limit = MOST_KEPT, .sat = sat});
            assert_int_equal(list.count, reference_solve(&position, MOST_KEPT, NULL));
            outcomes[list.count < 2 ? list.count : 2]++;
        }
        sudoku_geometry_free(geometry);
    }
    assert_true(outcomes[0] >= 20 && outcomes[1] >= 20 && outcomes[2] >= 20);
    sdk_search_free(search);
}

static void lists_what_the_reference_counts(void **state) {
    (void)state;
    compare_with_reference(NULL);
}

static int answers_seen[SUDOKU_SAT_CANCELLED + 1];

static sudoku_sat_answer solve_and_note(void *formula, const int32_t *assumptions, size_t count,
                                        bool (*cancel)(void *context), void *context) {
    sudoku_sat_answer answer =
        sudoku_sat_cadical()->solve(formula, assumptions, count, cancel, context);
    answers_seen[answer]++;
    return answer;
}

static sudoku_sat watched_cadical(void) {
    sudoku_sat watched = *sudoku_sat_cadical();
    watched.solve = solve_and_note;
    memset(answers_seen, 0, sizeof answers_seen);
    return watched;
}

static void lists_the_same_across_hand_overs(void **state) {
    (void)state;
    if (!sudoku_sat_cadical())
        skip();
    sudoku_sat sat = watched_cadical();
    compare_with_reference(&sat);
    assert_true(answers_seen[SUDOKU_SAT_SATISFIABLE] && answers_seen[SUDOKU_SAT_UNSATISFIABLE]);
}

static void fills_every_empty_grid(void **state) {
    (void)state;
    static const uint8_t empty[SUDOKU_MAX_CELLS];
    static const int sides[] = {25, 4, 6, 8, 9, 10, 12, 14, 15, 16, 18, 20, 21, 22, 24};
    sdk_search *search = NULL;
    for (size_t i = 0; i < 2 * SDK_COUNT_OF(sides); i++) {
        sudoku_geometry *geometry =
            test_geometry(sides[i / 2], i % 2 ? SUDOKU_RULE_DIAGONAL : 0, NULL);
        sudoku_position position = {.geometry = geometry, .givens = empty};
        assert_int_equal(
            list_solutions(&search, &position, (request){.limit = 3, .budget = {.work = 20000}})
                .count,
            3);
        sudoku_geometry_free(geometry);
    }
    sdk_search_free(search);
}

/* From magictour's top44. */
static const char hard_16[] =
    ".63B.EC..A..8....847..A6..B....9.....81.D.G...7E.......7..98...CF.D.....AC..2.......D....."
    "E1..5.CE......6...GF.31A.9...B8G7.4..D2.E...45....69.F.7......E..A...5..94..6......D.....6"
    "3..F79.5...A....E6.D.1...2.8...3G.FA56.......D.C...9...B1.6..2..B.5C9.....34";

typedef struct hard_case {
    sdk_search *search;
    sudoku_geometry *geometry;
    uint8_t givens[256];
    sudoku_position position;
} hard_case;

static int open_hard_case(void **state) {
    hard_case *hard = *state = calloc(1, sizeof *hard);
    if (!hard)
        return -1;
    hard->geometry = test_geometry(16, 0, NULL);
    test_digits(hard_16, hard->givens);
    hard->position = (sudoku_position){.geometry = hard->geometry, .givens = hard->givens};
    return 0;
}

static int close_hard_case(void **state) {
    hard_case *hard = *state;
    sdk_search_free(hard->search);
    sudoku_geometry_free(hard->geometry);
    free(hard);
    return 0;
}

static listing list_hard(hard_case *hard, request asked) {
    return list_solutions(&hard->search, &hard->position, asked);
}

static void order_does_not_depend_on_earlier_calls(void **state) {
    hard_case *hard = *state;
    hard->givens[1] = 0;
    listing first = list_hard(hard, (request){.limit = 50});
    hard->givens[2] = 0;
    list_hard(hard, (request){.limit = 50});
    hard->givens[2] = 3;
    listing again = list_hard(hard, (request){.limit = 50});
    assert_true(first.count > 1);
    assert_memory_equal(first.hashes, again.hashes, sizeof first.hashes);
    assert_int_equal(first.guesses, again.guesses);
}

static void a_hard_count_survives_every_kind_of_answer(void **state) {
    if (!sudoku_sat_cadical())
        skip();
    hard_case *hard = *state;
    hard->givens[12] = 0;
    sudoku_sat sat = watched_cadical();
    listing alone = list_hard(hard, (request){.limit = MOST_KEPT});
    assert_in_range(alone.count, 2, MOST_KEPT - 1);
    assert_int_equal(list_hard(hard, (request){.limit = MOST_KEPT, .sat = &sat}).count,
                     alone.count);
    for (int answer = SUDOKU_SAT_SATISFIABLE; answer <= SUDOKU_SAT_CANCELLED; answer++)
        assert_true(answers_seen[answer]);
}

static bool count_down(void *polls_left) {
    return --*(int *)polls_left < 0;
}

static void a_search_that_is_cut_short_says_so(void **state) {
    hard_case *hard = *state;
    const sudoku_sat *engines[] = {NULL, sudoku_sat_cadical()};
    for (size_t i = 0; i < 2; i++) {
        listing whole = list_hard(hard, (request){.limit = 2, .sat = engines[i]});
        assert_true(whole.count == 1 && !whole.cut_short);
        for (uint64_t work = 1; work < whole.guesses; work += whole.guesses / 4)
            assert_true(
                list_hard(hard, (request){.limit = 2, .budget = {.work = work}, .sat = engines[i]})
                    .cut_short);
        int polls = 12;
        request cancelled = {
            .limit = 2, .budget = {.cancel = count_down, .context = &polls}, .sat = engines[i]};
        assert_true(list_hard(hard, cancelled).cut_short);
    }
}

static void *refuse_to_open(void *context) {
    (void)context;
    return NULL;
}

static bool refuse_to_add(void *formula, const int32_t *literals, size_t count) {
    (void)formula, (void)literals, (void)count;
    return false;
}

static sudoku_sat_answer refuse_to_solve(void *formula, const int32_t *assumptions, size_t count,
                                         bool (*cancel)(void *context), void *context) {
    (void)formula, (void)assumptions, (void)count, (void)cancel, (void)context;
    return SUDOKU_SAT_FAILED;
}

static void a_failing_sat_solver_is_an_error(void **state) {
    if (!sudoku_sat_cadical())
        skip();
    sudoku_sat broken[4];
    for (size_t i = 0; i < SDK_COUNT_OF(broken); i++)
        broken[i] = *sudoku_sat_cadical();
    broken[0].open = refuse_to_open;
    broken[1].add = refuse_to_add;
    broken[2].solve = refuse_to_solve;
    broken[3].value = NULL;
    for (size_t i = 0; i < SDK_COUNT_OF(broken); i++)
        list_hard(*state, (request){.limit = 2,
                                    .sat = &broken[i],
                                    .status = i < 3 ? SUDOKU_ERROR_MEMORY : SUDOKU_ERROR_ARGUMENT});
    assert_int_equal(list_hard(*state, (request){.limit = 2}).count, 1);
}

static void try_given(const sudoku_geometry *geometry, uint8_t *givens, int cell, int digit) {
    if (givens[cell])
        return;
    for (int i = 0; i < geometry->cells[cell].peer_count; i++)
        if (givens[geometry->cells[cell].peers[i]] == digit)
            return;
    givens[cell] = (uint8_t)digit;
}

/* Marks leave `pigeons` digits one cell too few in a house, in a grid that is otherwise nearly
 * empty. */
static void make_trap(const sudoku_geometry *geometry, sdk_random *random, int pigeons,
                      uint8_t *givens, uint32_t *marks) {
    uint32_t cells = (uint32_t)geometry->cell_count, side = (uint32_t)geometry->side;
    uint16_t house[SUDOKU_MAX_SIDE], digits[SUDOKU_MAX_SIDE];
    memcpy(house, geometry->houses[sdk_random_below(random, 3 * side)].cells, sizeof house);
    for (uint32_t i = 0; i < SUDOKU_MAX_SIDE; i++)
        digits[i] = (uint16_t)(i + 1);
    sdk_random_shuffle(random, house, (int)side);
    sdk_random_shuffle(random, digits, (int)side);
    memset(givens, 0, cells);
    memset(marks, 0xFF, cells * sizeof *marks);
    for (uint32_t slot = (uint32_t)pigeons - 1; slot < side; slot++)
        for (int i = 0; i < pigeons; i++)
            marks[house[slot]] &= ~sdk_digit_bit(digits[i]);
    for (uint32_t decoys = sdk_random_below(random, 2 * side); decoys; decoys--) {
        int cell = (int)sdk_random_below(random, cells);
        int digit = 1 + (int)sdk_random_below(random, side);
        if (marks[cell] & sdk_digit_bit(digit))
            try_given(geometry, givens, cell, digit);
    }
}

static void new_traps_are_refuted_quickly(void **state) {
    (void)state;
    static const int sides[] = {9, 9, 9, 9, 9, 9, 9, 12, 16, 25};
    sdk_search *search = NULL;
    for (size_t i = 0; i < SDK_COUNT_OF(sides); i++) {
        sudoku_geometry *geometry = test_geometry(sides[i], 0, NULL);
        sdk_random random = sdk_random_start(2, i);
        for (int trap = 0; trap < 60; trap++) {
            uint8_t givens[SUDOKU_MAX_CELLS];
            uint32_t marks[SUDOKU_MAX_CELLS];
            make_trap(geometry, &random, 3 + trap % (sides[i] - 3), givens, marks);
            sudoku_position position = {geometry, givens, NULL, marks};
            request asked = {.limit = 2, .budget = {.work = 2 * (uint64_t)geometry->cell_count}};
            listing list = list_solutions(&search, &position, asked);
            assert_true(!list.count && !list.cut_short);
        }
        sudoku_geometry_free(geometry);
    }
    sdk_search_free(search);
}

static void shuffle_lines(sdk_random *random, uint16_t lines[9]) {
    uint16_t bands[3] = {0, 3, 6};
    sdk_random_shuffle(random, bands, 3);
    for (int line = 0; line < 9; line++)
        lines[line] = (uint16_t)(bands[line / 3] + line % 3);
    for (int band = 0; band < 9; band += 3)
        sdk_random_shuffle(random, lines + band, 3);
}

static void disguise(sdk_random *random, const char *puzzle, uint8_t *givens) {
    uint16_t rows[9], columns[9], digits[10] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
    uint8_t plain[81];
    test_digits(puzzle, plain);
    shuffle_lines(random, rows);
    shuffle_lines(random, columns);
    sdk_random_shuffle(random, digits + 1, 9);
    bool transposed = sdk_random_below(random, 2);
    for (int cell = 0; cell < 81; cell++)
        givens[transposed ? cell % 9 * 9 + cell / 9 : cell] =
            (uint8_t)digits[plain[rows[cell / 9] * 9 + columns[cell % 9]]];
}

static void known_traps_are_quick_in_any_disguise(void **state) {
    (void)state;
    static const struct {
        const char *puzzle;
        uint64_t count;
    } traps[] = {
        /* Two from Peter Norvig's essay, then three found by hill climbing on this search. */
        {".....6....59.....82....8....45........3........6..3.54...325..6..................", 2},
        {".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........", 0},
        {"......1..6.....2...19......4.....3...57...4...........12.34.....................5", 0},
        {".....4....8..3....1...............1.......3.5...................4................", 2},
        {"7..5....9............9...6.....7.............589.....6.2.8........6.......4......", 0},
    };
    sudoku_geometry *geometry = test_geometry(9, 0, NULL);
    sdk_search *search = NULL;
    for (size_t i = 0; i < 200 * SDK_COUNT_OF(traps); i++) {
        sdk_random random = sdk_random_start(3, i);
        uint8_t givens[81];
        disguise(&random, traps[i % SDK_COUNT_OF(traps)].puzzle, givens);
        sudoku_position position = {.geometry = geometry, .givens = givens};
        listing list =
            list_solutions(&search, &position, (request){.limit = 2, .budget = {.work = 300}});
        assert_false(list.cut_short);
        assert_int_equal(list.count, traps[i % SDK_COUNT_OF(traps)].count);
    }
    sdk_search_free(search);
    sudoku_geometry_free(geometry);
}

#define hard_case_test(name) cmocka_unit_test_setup_teardown(name, open_hard_case, close_hard_case)

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lists_what_the_reference_counts),
        cmocka_unit_test(lists_the_same_across_hand_overs),
        cmocka_unit_test(fills_every_empty_grid),
        hard_case_test(order_does_not_depend_on_earlier_calls),
        hard_case_test(a_hard_count_survives_every_kind_of_answer),
        hard_case_test(a_search_that_is_cut_short_says_so),
        hard_case_test(a_failing_sat_solver_is_an_error),
        cmocka_unit_test(new_traps_are_refuted_quickly),
        cmocka_unit_test(known_traps_are_quick_in_any_disguise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
