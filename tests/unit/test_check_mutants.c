/* Real steps, changed at random along with their positions: whatever the checker still accepts must
 * hold in every solution. */
#include "support/midgame.h"

#include "base/bits.h"
#include "grid/geometry.h"

#include <stdlib.h>
#include <string.h>

enum {
    ROOM = 4096,
    MUTANTS_PER_STEP = 6
};

typedef struct mutant {
    midgame game;
    sdk_random *random;
    sudoku_step step;
    /* The conclusions come first, and then the nodes' candidates. */
    sudoku_candidate candidates[ROOM];
    sudoku_set sets[ROOM];
    sudoku_node nodes[ROOM];
    sudoku_mark marks[ROOM];
    uint32_t premises[ROOM];
    uint32_t candidate_count, set_count, premise_count;
} mutant;

typedef struct score {
    int accepted, false_and_rejected;
} score;

static void *append(void *array, uint32_t *used, const void *items, uint32_t count, size_t size) {
    char *room = (char *)array + *used * size;
    assert_true((*used += count) <= ROOM);
    return count ? memcpy(room, items, count * size) : room;
}

#define APPEND(array, used, items, count) append(array, used, items, count, sizeof *(array))

static void copy_step(mutant *m, const sudoku_step *step) {
    uint32_t nodes = 0, marks = 0;
    m->candidate_count = m->set_count = m->premise_count = 0;
    m->step = *step;
    m->step.placements =
        APPEND(m->candidates, &m->candidate_count, step->placements, step->placement_count);
    m->step.eliminations =
        APPEND(m->candidates, &m->candidate_count, step->eliminations, step->elimination_count);
    m->step.marks = APPEND(m->marks, &marks, step->marks, step->mark_count);
    m->step.proof.sets = APPEND(m->sets, &m->set_count, step->proof.sets, step->proof.set_count);
    m->step.proof.nodes = APPEND(m->nodes, &nodes, step->proof.nodes, step->proof.node_count);
    for (sudoku_node *n = m->nodes; n < m->nodes + nodes; n++) {
        n->candidates =
            APPEND(m->candidates, &m->candidate_count, n->candidates, n->candidate_count);
        n->premises = APPEND(m->premises, &m->premise_count, n->premises, n->premise_count);
        n->sets = APPEND(m->sets, &m->set_count, n->sets, n->set_count);
    }
}

static uint32_t below(mutant *m, uint32_t bound) {
    return sdk_random_below(m->random, bound);
}

static void move(mutant *m, sudoku_candidate *candidate) {
    const sudoku_geometry *geometry = m->game.geometry;
    const sdk_cell *cell = &geometry->cells[candidate->cell];
    if (below(m, 2))
        candidate->cell = cell->peers[below(m, cell->peer_count)];
    else
        candidate->digit = (uint8_t)(below(m, (uint32_t)geometry->side) + 1);
}

/* Makes the step contradict the solution, which the changes that follow must not excuse. */
static void conclude_falsely(mutant *m) {
    sudoku_candidate *first = &m->candidates[0];
    bool places = m->step.placement_count > 0;
    if (below(m, 2) && m->step.mark_count)
        first->cell = m->marks[below(m, m->step.mark_count)].candidate.cell;
    if (places)
        move(m, first);
    else
        first->digit = m->game.solution[first->cell];
}

static void change_set(mutant *m, sudoku_set *set) {
    uint32_t change = below(m, 4);
    if (change == 0)
        set->cover = !set->cover;
    else if (change == 1)
        *set = m->sets[below(m, m->set_count)];
    else if (change == 2)
        set->digit = (uint8_t)below(m, (uint32_t)m->game.geometry->side + 2);
    else
        set->index = (uint16_t)below(m, (uint32_t)m->game.geometry->house_count + 1);
}

static void change_node(mutant *m, sudoku_node *node) {
    uint32_t change = below(m, 6);
    if (change == 0)
        node->on = !node->on;
    else if (change == 1)
        node->reason = (sudoku_reason)below(m, 5);
    else if (change == 2)
        *node = (sudoku_node){node->on, .candidates = node->candidates, .candidate_count = 1};
    else if (change == 3)
        node->candidate_count = below(m, node->candidate_count + 1);
    else if (change == 4)
        node->premise_count = below(m, node->premise_count + 1);
    else
        node->set_count = below(m, node->set_count + 1);
}

/* Takes a fact away, so that the position may have more solutions than the step allows for. */
static void loosen(mutant *m) {
    midgame *game = &m->game;
    for (int cell = 0; cell < game->geometry->cell_count; cell++) {
        if (below(m, 4))
            continue;
        game->givens[cell] = game->entries[cell] = 0;
        game->marks[cell] = game->geometry->all_digits;
    }
}

static void mutate(mutant *m) {
    sudoku_proof *proof = &m->step.proof;
    uint32_t change = below(m, 8);
    if (change == 0)
        move(m, &m->candidates[below(m, m->candidate_count)]);
    else if (change == 1 && m->set_count)
        change_set(m, &m->sets[below(m, m->set_count)]);
    else if (change == 2 && proof->node_count)
        change_node(m, &m->nodes[below(m, proof->node_count)]);
    else if (change == 3 && m->premise_count)
        m->premises[below(m, m->premise_count)] = below(m, proof->node_count + 1);
    else if (change == 4 && m->step.mark_count)
        move(m, &m->marks[below(m, m->step.mark_count)].candidate);
    else if (change == 5 && proof->node_count)
        proof->node_count = below(m, proof->node_count);
    else if (change == 5)
        proof->set_count = below(m, proof->set_count + 1);
    else if (change == 6)
        proof->kind = (sudoku_proof_kind)below(m, 3);
    else
        loosen(m);
}

static bool can_fail(const mutant *m, sudoku_solver *solver, sudoku_candidate claim, bool placed) {
    midgame opposite = m->game;
    sudoku_position position = midgame_position(&opposite);
    sudoku_solve_options one = {.size = sizeof one, .limit = 1};
    sudoku_solve_result result;
    int filled = opposite.givens[claim.cell] | opposite.entries[claim.cell];
    if (filled)
        return (filled == claim.digit) != placed;
    opposite.marks[claim.cell] &= placed ? ~sdk_digit_bit(claim.digit) : sdk_digit_bit(claim.digit);
    assert_ok(sudoku_solve(solver, &position, &one, &result, NULL, NULL));
    return result.count > 0;
}

static void judge(const mutant *m, const midgame *original, sudoku_solver *solver, score *total) {
    const sudoku_step *step = &m->step;
    sudoku_position position = midgame_position(&m->game);
    sudoku_position puzzle = {.geometry = original->geometry, .givens = original->givens};
    bool holds = true;
    for (uint32_t i = 0; holds && i < step->placement_count + step->elimination_count; i++)
        holds = !can_fail(m, solver, m->candidates[i], i < step->placement_count);
    sudoku_status status = sudoku_step_verify(&position, &puzzle, step, NULL);
    if (status == SUDOKU_OK && !holds)
        fail_msg("a false mutant of %s passes", step->technique->name);
    assert_true(status == SUDOKU_OK || status == SUDOKU_ERROR_INPUT);
    total->accepted += status == SUDOKU_OK;
    total->false_and_rejected += !holds;
}

static void breed(mutant *m, const midgame *game, const sudoku_explanation *found,
                  sudoku_solver *solver, score *totals) {
    for (size_t s = 0; s < found->step_count; s++) {
        const sudoku_step *step = &found->steps[s];
        /* Most steps are chains, and the rarer kinds of proof need their share of mutants. */
        int mutants = step->proof.kind == SUDOKU_PROOF_UNIQUENESS ? 600 : MUTANTS_PER_STEP;
        for (int i = 0; i < mutants; i++) {
            m->game = *game;
            copy_step(m, step);
            if (i % 3 == 0)
                conclude_falsely(m);
            for (uint32_t changes = 1 + below(m, 2); changes; changes--)
                mutate(m);
            judge(m, game, solver, &totals[step->proof.kind]);
        }
    }
}

static void an_accepted_mutant_is_true(void **state) {
    (void)state;
    mutant *m = malloc(sizeof *m);
    sudoku_logic *basics = midgame_ladder("classic");
    sudoku_logic *patterns = midgame_ladder("patterns"), *forcing = midgame_ladder("forcing-chain");
    sudoku_solver *solver;
    sudoku_geometry *geometry;
    score totals[3] = {{0}};
    assert_non_null(m);
    assert_ok(sudoku_solver_create(NULL, &solver, NULL));
    for (int kind = 0; (geometry = midgame_geometry(kind)) != NULL; kind++) {
        for (int i = 0; i < (kind ? 1 : 12) && geometry->side <= 9; i++) {
            sdk_random random = sdk_random_start(300 + (uint64_t)kind, (uint64_t)i);
            midgame game;
            m->random = &random;
            midgame_deal(&game, geometry, &random);
            midgame_play(&game, basics, &random);
            breed(m, &game, midgame_all_steps(&game, patterns), solver, totals);
            breed(m, &game, midgame_all_steps(&game, forcing), solver, totals);
        }
        sudoku_geometry_free(geometry);
    }
    for (size_t kind = 0; kind < SDK_COUNT_OF(totals); kind++) {
        assert_true(totals[kind].accepted > 50);
        assert_true(totals[kind].false_and_rejected > 200);
    }
    sudoku_solver_free(solver);
    sudoku_logic_free(basics);
    sudoku_logic_free(patterns);
    sudoku_logic_free(forcing);
    free(m);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(an_accepted_mutant_is_true)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
