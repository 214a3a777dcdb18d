#include "logic/forcing/refute.h"

#include <stdlib.h>

enum {
    /* At a stall, this share of the inner refutations is used, shortest first, before looking
     * again. Taking few keeps proofs short, and taking many is quick. */
    SHARE_TAKEN = 4,
    ATTEMPTS_PER_UNIT_OF_WORK = 32
};

static bool got(sdk_prover *prover, bool allocated) {
    if (!allocated)
        sdk_sink_fail(prover->sink);
    return allocated;
}

bool sdk_prover_start(sdk_prover *prover, const sdk_board *board, sdk_sink *sink) {
    sdk_arena *arena = &prover->arena;
    sdk_mesh *mesh = &prover->mesh;
    sdk_arena_reset(arena);
    prover->sink = sink;
    prover->trail_count = 1;
    /* Each open assumption fills a cell. */
    prover->trails = sdk_arena_take(arena, (size_t)board->empty_count + 2, sizeof(sdk_trail));
    return got(prover, prover->trails && sdk_mesh_build(mesh, board, arena) &&
                           sdk_mesh_link(mesh, false, arena) &&
                           sdk_ancestry_create(&prover->ancestry, mesh, arena) &&
                           sdk_trail_create(prover->trails, mesh, true, arena));
}

static void list_clash(sdk_prover *prover, const sdk_trail *trail, int floor) {
    sdk_ancestry_clear(&prover->ancestry);
    sdk_ancestry_add(&prover->ancestry, trail, trail->count, floor);
    sdk_ancestry_add(&prover->ancestry, trail, sdk_trail_clash(trail), floor);
}

static int lines_of(const sdk_trail *trail, int index) {
    const sdk_fact *fact = &trail->facts[index];
    const sdk_refutation *inner = fact->rule == SDK_LEMMA ? trail->lemmas[fact->cause].proof : NULL;
    return 1 + (inner ? inner->length : 0);
}

/* With the outer facts that it needs, which a proof would have to show as well. */
static int clash_length(sdk_prover *prover, const sdk_trail *trail) {
    int length = 0;
    list_clash(prover, trail, 0);
    for (int i = 0; i < prover->ancestry.count; i++)
        length += lines_of(trail, prover->ancestry.facts[i]);
    return length;
}

static bool copy_line(sdk_prover *prover, const sdk_trail *trail, int index, sdk_line *line) {
    *line = (sdk_line){.index = index, .fact = trail->facts[index]};
    if (line->fact.rule == SDK_LEMMA) {
        line->because = trail->lemmas[line->fact.cause];
        return true;
    }
    uint16_t room[SDK_MAX_PREMISES];
    const uint16_t *premises;
    int count = line->because.premise_count = sdk_trail_premises(trail, index, room, &premises);
    line->because.premises = sdk_arena_copy(&prover->arena, premises, (size_t)count, sizeof *room);
    return got(prover, line->because.premises != NULL);
}

/* Records the clash on the trail after `trunk` as a lemma for the trunk. */
static bool record(sdk_prover *prover, const sdk_trail *trunk, sdk_lemma *lemma) {
    const sdk_trail *trail = trunk + 1;
    list_clash(prover, trail, trunk->count);
    size_t most = (size_t)prover->ancestry.count;
    sdk_refutation *made =
        sdk_arena_take(&prover->arena, 1, sizeof *made + most * sizeof *made->lines);
    uint16_t *premises = sdk_arena_take(&prover->arena, most, sizeof *premises);
    if (!got(prover, made && premises))
        return false;
    *made = (sdk_refutation){.opposite = sdk_trail_clash(trail)};
    *lemma = (sdk_lemma){made, premises, 0};
    for (int index = 0; index <= trail->count; index++) {
        if (!prover->ancestry.listed[index])
            continue;
        if (index < trunk->count) {
            premises[lemma->premise_count++] = (uint16_t)index;
            continue;
        }
        made->length += lines_of(trail, index);
        if (!copy_line(prover, trail, index, &made->lines[made->line_count++]))
            return false;
    }
    return true;
}

static bool attempt(sdk_prover *prover, sdk_trail *trunk, int literal, int depth);

static int measure(sdk_prover *prover, sdk_trail *trunk, int literal, int depth) {
    sdk_arena mark = prover->arena;
    int length = attempt(prover, trunk, literal, depth) ? clash_length(prover, trunk + 1) : 0;
    sdk_arena_rewind(&prover->arena, &mark);
    return length;
}

typedef struct option {
    int length, vertex;
} option;

static int compare_options(const void *first, const void *second) {
    const option *a = first, *b = second;
    return a->length != b->length ? a->length - b->length : a->vertex - b->vertex;
}

/* Removes some of the vertices that a refutation of this depth can. False if there are none. */
static bool remove_some(sdk_prover *prover, sdk_trail *trail, int depth, option *options) {
    int vertices = prover->mesh.vertex_count, count = 0;
    if (!sdk_sink_spend(prover->sink, (uint64_t)vertices / ATTEMPTS_PER_UNIT_OF_WORK + 1))
        return false;
    /* Deep refutations are too dear to compare. */
    for (int vertex = 0; vertex < vertices && !(depth && count); vertex++) {
        int length =
            trail->state[vertex] ? 0 : measure(prover, trail, sdk_literal(vertex, true), depth);
        if (length)
            options[count++] = (option){length, vertex};
    }
    qsort(options, (size_t)count, sizeof *options, compare_options);
    for (int i = 0; i * SHARE_TAKEN < count && !trail->clashed; i++) {
        int vertex = options[i].vertex;
        sdk_lemma lemma;
        if (trail->state[vertex])
            continue;
        if (!attempt(prover, trail, sdk_literal(vertex, true), depth) ||
            !record(prover, trail, &lemma))
            return false;
        sdk_trail_remove(trail, vertex, lemma);
        sdk_trail_follow(trail);
    }
    return count > 0;
}

/* Whether the assumption leads to a clash, which the trail after `trunk` then holds. */
static bool attempt(sdk_prover *prover, sdk_trail *trunk, int literal, int depth) {
    sdk_trail *trail = trunk + 1;
    sdk_trail_rewind(trail, trunk);
    sdk_trail_assume(trail, literal);
    sdk_trail_follow(trail);
    if (trail->clashed || !depth)
        return trail->clashed;
    option *options =
        sdk_arena_take(&prover->arena, (size_t)prover->mesh.vertex_count, sizeof *options);
    if (!got(prover, options != NULL))
        return false;
    for (int inner = 0; inner < depth && !trail->clashed && !prover->sink->stopped;)
        inner = remove_some(prover, trail, inner, options) ? 0 : inner + 1;
    return trail->clashed;
}

static bool make_trails(sdk_prover *prover, int depth) {
    for (; prover->trail_count < depth + 2; prover->trail_count++)
        if (!got(prover, sdk_trail_create_branch(&prover->trails[prover->trail_count],
                                                 prover->trails, &prover->arena)))
            return false;
    return true;
}

int sdk_refutation_length(sdk_prover *prover, int literal, int depth) {
    return make_trails(prover, depth) ? measure(prover, prover->trails, literal, depth) : 0;
}

const sdk_refutation *sdk_refute(sdk_prover *prover, int literal, int depth) {
    sdk_lemma lemma;
    return make_trails(prover, depth) && attempt(prover, prover->trails, literal, depth) &&
                   record(prover, prover->trails, &lemma)
               ? lemma.proof
               : NULL;
}
