/* The chain finders against a search that simply tries every chain of a few links. It keeps cells
 * in one word, so it runs on the geometries of up to 64 cells. */
#include "support/midgame.h"

#include "base/bits.h"
#include "grid/geometry.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_LINKS = 1 << 15,
    LONGEST = 6,
    NONE = 99
};

typedef struct family {
    const char *name;
    int least, most; /* strong links */
    int set_size;    /* the largest almost locked set */
    bool houses, groups, in_cells;
} family;

typedef struct node {
    uint64_t cells, seen;
    int digit;
} node;

typedef struct strong {
    node from, to;
    uint64_t set; /* its cells, or 0 for a link in a house */
} strong;

typedef struct oracle {
    const midgame *game;
    family rules;
    int link_count;
    strong links[MOST_LINKS];
    const strong *chain[LONGEST];
    int shortest[64][9]; /* by cell and digit */
} oracle;

static uint64_t places(const midgame *game, uint64_t cells, int digit) {
    uint64_t found = 0;
    for (int cell = 0; cell < game->geometry->cell_count; cell++)
        if (!game->givens[cell] && !game->entries[cell] && game->marks[cell] & sdk_digit_bit(digit))
            found |= UINT64_C(1) << cell;
    return found & cells;
}

static uint64_t house_cells(const sudoku_geometry *geometry, int house) {
    uint64_t cells = 0;
    for (int slot = 0; slot < geometry->side; slot++)
        cells |= UINT64_C(1) << geometry->houses[house].cells[slot];
    return cells;
}

static node make_node(const midgame *game, uint64_t cells, int digit) {
    node made = {places(game, cells, digit), places(game, UINT64_MAX, digit), digit};
    for (uint64_t rest = made.cells; rest; rest &= rest - 1)
        made.seen &= game->geometry->cells[sdk_lowest(rest)].peer_set[0];
    return made;
}

static void add_link(oracle *o, node from, node to, uint64_t set) {
    assert_true(o->link_count < MOST_LINKS);
    o->links[o->link_count++] = (strong){from, to, set};
}

static void link_set(oracle *o, uint64_t cells) {
    uint32_t digits = 0;
    for (uint64_t rest = cells; rest; rest &= rest - 1)
        digits |= o->game->marks[sdk_lowest(rest)];
    if (sdk_count(cells) > o->rules.set_size || sdk_count(digits) != sdk_count(cells) + 1)
        return;
    for (uint32_t a = digits; a; a &= a - 1)
        for (uint32_t b = digits ^ (a & -a); b; b &= b - 1)
            add_link(o, make_node(o->game, cells, sdk_lowest_digit(a)),
                     make_node(o->game, cells, sdk_lowest_digit(b)), cells);
}

/* A group is all of the house's places that lie in some other house. */
static bool is_part(const oracle *o, int house, uint64_t all, uint64_t part) {
    for (int other = 0; o->rules.groups && other < o->game->geometry->house_count; other++)
        if (other != house && (all & house_cells(o->game->geometry, other)) == part)
            return true;
    return sdk_single(part);
}

static void link_house(oracle *o, int house) {
    uint64_t cells = house_cells(o->game->geometry, house), empty = 0;
    for (int digit = 1; digit <= o->game->geometry->side; digit++) {
        uint64_t all = places(o->game, cells, digit);
        empty |= all;
        for (uint64_t part = (all - 1) & all; o->rules.houses && part; part = (part - 1) & all)
            if (is_part(o, house, all, part) && is_part(o, house, all, all ^ part))
                add_link(o, make_node(o->game, part, digit), make_node(o->game, all ^ part, digit),
                         0);
    }
    for (uint64_t set = empty; set; set = (set - 1) & empty)
        if (sdk_several(set) || house < o->game->geometry->side)
            link_set(o, set);
}

static bool same(node a, node b) {
    return a.cells == b.cells && a.digit == b.digit;
}

static bool weak(const oracle *o, node a, node b) {
    if (a.digit == b.digit)
        return !(b.cells & ~a.seen);
    return o->rules.in_cells && a.cells == b.cells && sdk_single(a.cells);
}

static bool repeats(const oracle *o, int length, const strong *link) {
    for (int i = 0; i < length; i++) {
        const strong *old = o->chain[i];
        if (o->rules.houses ? same(old->from, link->from) || same(old->to, link->from) ||
                                  same(old->from, link->to) || same(old->to, link->to)
                            : old->set == link->set)
            return true;
    }
    return false;
}

static void conclude(oracle *o, int length) {
    node first = o->chain[0]->from, last = o->chain[length - 1]->to;
    bool grouped = false;
    for (int i = 0; i < length; i++)
        grouped |= sdk_several(o->chain[i]->from.cells) || sdk_several(o->chain[i]->to.cells);
    if (length < o->rules.least || (o->rules.groups && !grouped))
        return;
    for (uint64_t cells = first.seen | first.cells; cells; cells &= cells - 1) {
        int cell = sdk_lowest(cells);
        for (uint32_t digits = o->game->marks[cell]; digits; digits &= digits - 1) {
            node target = {.cells = cells & -cells, .digit = sdk_lowest_digit(digits)};
            if (weak(o, first, target) && weak(o, last, target) &&
                !(o->rules.houses && repeats(o, length, &(strong){target, target, 0})) &&
                length < o->shortest[cell][target.digit])
                o->shortest[cell][target.digit] = length;
        }
    }
}

static void try_chains(oracle *o, int length) {
    for (const strong *link = o->links; link < o->links + o->link_count; link++) {
        if (length && (!weak(o, o->chain[length - 1]->to, link->from) || repeats(o, length, link)))
            continue;
        o->chain[length] = link;
        conclude(o, length + 1);
        if (length + 1 < o->rules.most)
            try_chains(o, length + 1);
    }
}

static void consult(oracle *o, const midgame *game) {
    o->game = game;
    o->link_count = 0;
    for (int cell = 0; cell < 64; cell++)
        for (int digit = 0; digit < 9; digit++)
            o->shortest[cell][digit] = NONE;
    for (int house = 0; house < game->geometry->house_count; house++)
        link_house(o, house);
    try_chains(o, 0);
}

static int shortest_reported(const sudoku_explanation *found, int cell, int digit) {
    int shortest = NONE;
    for (size_t s = 0; s < found->step_count; s++) {
        const sudoku_step *step = &found->steps[s];
        for (uint32_t i = 0; i < step->elimination_count; i++)
            if (step->eliminations[i].cell == cell && step->eliminations[i].digit == digit &&
                (int)step->proof.node_count / 2 < shortest)
                shortest = (int)step->proof.node_count / 2;
    }
    return shortest;
}

/* Returns how many eliminations the oracle knew of. */
static int compare(const oracle *o, sudoku_logic *logic) {
    const sudoku_explanation *found = midgame_all_steps(o->game, logic);
    int known = 0, least = NONE;
    for (int cell = 0; cell < 64; cell++) {
        for (int digit = 1; digit < 9; digit++) {
            int expected = o->shortest[cell][digit];
            if (shortest_reported(found, cell, digit) > expected)
                fail_msg("%s misses a chain of %d links", o->rules.name, expected);
            known += expected != NONE;
            least = expected < least ? expected : least;
        }
    }
    if (known) {
        sudoku_position position = midgame_position(o->game);
        assert_ok(sudoku_hint(logic, &position, NULL, &found, NULL));
        assert_int_equal(found->step_count, 1);
        assert_in_range(found->steps[0].proof.node_count / 2, o->rules.least, least);
    }
    return known;
}

static void finds_every_short_chain(void **state) {
    oracle *o = malloc(sizeof *o);
    assert_non_null(o);
    o->rules = *(const family *)*state;
    sudoku_logic *logic = midgame_ladder(o->rules.name), *basics = midgame_ladder("classic");
    sudoku_geometry *geometry;
    int known = 0, largest = o->rules.set_size > 1 && o->rules.most > 2 ? 6 : 8;
    for (int kind = 0; (geometry = midgame_geometry(kind)) != NULL; kind++) {
        for (int i = 0; i < 4 && geometry->side <= largest; i++) {
            sdk_random random = sdk_random_start((uint64_t)kind, (uint64_t)i);
            midgame game;
            midgame_deal(&game, geometry, &random);
            midgame_play(&game, basics, &random);
            midgame_strike(&game, &random, (uint32_t)i % 3 * 15);
            consult(o, &game);
            known += compare(o, logic);
        }
        sudoku_geometry_free(geometry);
    }
    assert_true(known > 20);
    sudoku_logic_free(logic);
    sudoku_logic_free(basics);
    free(o);
}

int main(void) {
    static family families[] = {
        {"x-chain", 2, LONGEST, .houses = true},
        {"xy-chain", 3, LONGEST, .set_size = 1},
        {"aic", 2, 4, .set_size = 1, .houses = true, .in_cells = true},
        {"grouped-aic", 2, 3, .set_size = 1, .houses = true, .groups = true, .in_cells = true},
        {"als-xz", 2, 2, .set_size = 8},
        {"als-xy-wing", 3, 3, .set_size = 3},
        {"als-chain", 3, 4, .set_size = 2},
    };
    struct CMUnitTest tests[SDK_COUNT_OF(families)];
    for (size_t i = 0; i < SDK_COUNT_OF(families); i++)
        tests[i] = (struct CMUnitTest){.name = families[i].name,
                                       .test_func = finds_every_short_chain,
                                       .initial_state = &families[i]};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
