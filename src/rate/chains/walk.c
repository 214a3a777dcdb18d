#include "rate/chains/walk.h"

typedef struct node {
    sdk_hop hop;
    uint16_t parent, depth;
} node;

typedef struct sdk_walk {
    node *nodes;
    int count;
    bool *reached; /* per literal */
    sdk_hop *path;
    uint8_t *seen; /* per vertex: SDK_ON and SDK_OFF for the nodes of a cycle that it sees */
} walk;

static walk *create_walk(sdk_chain_search *search) {
    size_t literals = 2 * (size_t)search->mesh.vertex_count + 1;
    sdk_arena *arena = &search->arena;
    walk made = {.nodes = sdk_arena_take(arena, literals, sizeof(node))};
    made.reached = sdk_arena_take_zeroed(arena, literals, sizeof(bool));
    made.path = sdk_arena_take(arena, literals, sizeof(sdk_hop));
    made.seen = sdk_arena_take(arena, (size_t)search->mesh.vertex_count, 1);
    return made.nodes && made.reached && made.path && made.seen
               ? sdk_arena_copy(arena, &made, 1, sizeof made)
               : NULL;
}

static walk *start_walk(sdk_chain_search *search, int literal) {
    if (!search->walk)
        search->walk = create_walk(search);
    walk *w = search->walk;
    if (!sdk_chains_got(search, w != NULL))
        return NULL;
    memset(w->reached, 0, 2 * (size_t)search->mesh.vertex_count);
    w->nodes[0] = (node){{(uint16_t)literal, 0}, 0, 1};
    w->reached[literal] = true;
    w->count = 1;
    return w;
}

/* Queues the nodes that follow from the one at `index`, unless they were reached before. */
static void expand(walk *w, const sdk_mesh *mesh, sdk_chain_kind links, int index) {
    int literal = w->nodes[index].hop.literal, from = sdk_literal_vertex(literal), count = w->count;
    const sdk_vertex *vertex = &mesh->vertices[from];
    bool on = sdk_literal_on(literal), *reached = w->reached;
    node *nodes = w->nodes, next = {{0, 0}, (uint16_t)index, (uint16_t)(nodes[index].depth + 1)};
    int end = on ? vertex->group_count : sdk_end_strong_group(vertex, links);
    /* A vertex is among the members of its own groups, and must not follow from itself. */
    bool opposite_reached = reached[literal ^ 1];
    reached[literal ^ 1] = true;
    for (int i = sdk_first_weak_group(links); i < end; i++) {
        const uint16_t *member = sdk_group_members(mesh, next.hop.group = vertex->groups[i]);
        int size = sdk_group_size(mesh, next.hop.group);
        if (!on && size != 2)
            continue;
        for (int left = size; left; left--) {
            next.hop.literal = (uint16_t)sdk_literal(*member++, !on);
            nodes[count] = next;
            count += !reached[next.hop.literal];
            reached[next.hop.literal] = true;
        }
    }
    reached[literal ^ 1] = opposite_reached;
    w->count = count;
}

/* Writes the way to a node into `path`, and returns whether it avoids `literal`. */
static bool trace(walk *w, int index, int literal) {
    for (int depth = w->nodes[index].depth; depth--; index = w->nodes[index].parent) {
        w->path[depth] = w->nodes[index].hop;
        if (w->path[depth].literal == literal)
            return false;
    }
    return true;
}

const sdk_hop *sdk_walk_chain(sdk_chain_search *search, const sdk_ranked_chain *chain) {
    if (chain->cycle)
        return chain->cycle;
    walk *w = start_walk(search, chain->source);
    if (!w)
        return NULL;
    for (int index = 0; !w->reached[chain->conclusion]; index++)
        expand(w, &search->mesh, sdk_rank_kind(chain->rank), index);
    int end = w->count - 1;
    while (w->nodes[end].hop.literal != chain->conclusion)
        end--;
    trace(w, end, -1);
    return w->path;
}

/* Marks the vertices outside the cycle's cells with the states of the nodes that they see. */
static void mark_seen(walk *w, const sdk_mesh *mesh, int length) {
    memset(w->seen, 0, (size_t)mesh->vertex_count);
    for (int hop = 0; hop < length; hop++) {
        const sdk_vertex *vertex = &mesh->vertices[sdk_literal_vertex(w->path[hop].literal)];
        uint8_t state = sdk_literal_on(w->path[hop].literal) ? SDK_ON : SDK_OFF;
        for (int i = 1; i < vertex->group_count; i++) {
            const uint16_t *member = sdk_group_members(mesh, vertex->groups[i]);
            for (int left = sdk_group_size(mesh, vertex->groups[i]); left; left--)
                w->seen[*member++] |= state;
        }
    }
    for (int hop = 0; hop < length; hop++) {
        int cell = mesh->vertices[sdk_literal_vertex(w->path[hop].literal)].groups[0];
        memset(w->seen + sdk_group_members(mesh, cell)[0], 0, (size_t)sdk_group_size(mesh, cell));
    }
}

static void offer_cycle(sdk_chain_search *search, walk *w, sdk_rank rank) {
    int length = sdk_rank_complexity(rank);
    size_t count = (size_t)search->mesh.vertex_count;
    sdk_ranked_chain chain = {.rank = rank, .source = w->path[0].literal};
    mark_seen(w, &search->mesh, length);
    for (const uint8_t *victim = w->seen;
         (victim = memchr(victim, SDK_ON | SDK_OFF, count - (size_t)(victim - w->seen))) != NULL;
         victim++) {
        chain.conclusion = (uint16_t)sdk_literal((int)(victim - w->seen), false);
        if (rank > sdk_harvest_bar(&search->harvest, chain.conclusion))
            continue;
        if (!chain.cycle)
            chain.cycle = sdk_arena_copy(&search->arena, w->path, (size_t)length, sizeof *w->path);
        if (sdk_chains_got(search, chain.cycle != NULL))
            sdk_harvest_offer(&search->harvest, chain);
    }
}

/* The vertices that, when off, turn the start on. */
typedef struct closers {
    int count;
    sdk_hop hops[1 + SDK_MAX_CELL_HOUSES];
} closers;

static closers closers_of(const sdk_mesh *mesh, sdk_chain_kind links, int start) {
    const sdk_vertex *vertex = &mesh->vertices[start];
    closers found = {0};
    for (int i = sdk_first_weak_group(links); i < sdk_end_strong_group(vertex, links); i++)
        if (sdk_group_size(mesh, vertex->groups[i]) == 2)
            found.hops[found.count++] = (sdk_hop){
                (uint16_t)sdk_literal(sdk_group_partner(mesh, vertex->groups[i], start), false),
                vertex->groups[i]};
    return found;
}

static bool has_closing_rival(const sdk_mesh *mesh, const closers *ends, int literal) {
    sudoku_candidate own = sdk_vertex_candidate(mesh, sdk_literal_vertex(literal));
    bool any = false;
    for (int i = 0; i < ends->count; i++) {
        sudoku_candidate end =
            sdk_vertex_candidate(mesh, sdk_literal_vertex(ends->hops[i].literal));
        any |= end.digit == own.digit ? sdk_sees(mesh->geometry, own.cell, end.cell)
                                      : end.cell == own.cell;
    }
    return any;
}

/* Offers each cycle that a rival of the node at `index` closes. Returns the next turn. */
static int close_cycles(sdk_chain_search *search, sdk_chain_kind links, const closers *ends,
                        int index, int turn) {
    const sdk_mesh *mesh = &search->mesh;
    walk *w = search->walk;
    int from = sdk_literal_vertex(w->nodes[index].hop.literal), length = w->nodes[index].depth + 1;
    int start = sdk_literal_vertex(w->nodes[0].hop.literal);
    const sdk_vertex *vertex = &mesh->vertices[from];
    for (int i = sdk_first_weak_group(links); i < vertex->group_count; i++) {
        const uint16_t *member = sdk_group_members(mesh, vertex->groups[i]);
        for (int left = sdk_group_size(mesh, vertex->groups[i]); left; left--, member++) {
            int literal = sdk_literal(*member, false), end = 0;
            while (end < ends->count && ends->hops[end].literal != literal)
                end++;
            if (end == ends->count || *member == from || !trace(w, index, literal))
                continue;
            w->path[0].group = ends->hops[end].group;
            w->path[length - 1] = (sdk_hop){(uint16_t)literal, vertex->groups[i]};
            offer_cycle(search, w, sdk_simple_rank(links, length, start, turn));
            turn += turn + 1 < SDK_TURN_FROM_ON;
        }
    }
    return turn;
}

static int longest_useful_cycle(const sdk_chain_search *search, sdk_chain_kind links, int start) {
    sdk_rank bar = sdk_harvest_loosest_bar(&search->harvest);
    int length = bar == SDK_NO_RANK ? 2 * search->mesh.vertex_count : 2;
    while (length < 2 * search->mesh.vertex_count &&
           sdk_simple_rank(links, length + 2, start, 0) < bar)
        length += 2;
    return length;
}

void sdk_walk_cycles(sdk_chain_search *search, sdk_chain_kind links, int start) {
    closers ends = closers_of(&search->mesh, links, start);
    int longest = longest_useful_cycle(search, links, start);
    walk *w = start_walk(search, sdk_literal(start, true));
    for (int index = 0, turn = 0; w && index < w->count; index++) {
        int literal = w->nodes[index].hop.literal;
        if (index && sdk_literal_on(literal) && has_closing_rival(&search->mesh, &ends, literal))
            turn = close_cycles(search, links, &ends, index, turn);
        if (w->nodes[index].depth + 1 < longest)
            expand(w, &search->mesh, links, index);
    }
}
