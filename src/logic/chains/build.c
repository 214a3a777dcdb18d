/* Turning chains into steps. */
#include "logic/chains/workshop.h"

void sdk_build_candidates(sdk_workshop *shop, int node) {
    const sdk_node *own = &shop->graph.nodes[node];
    for (uint32_t slots = own->slots; slots; slots &= slots - 1)
        sdk_node_candidate(shop->sink, sdk_first_cell(shop->board, own->house, slots), own->digit);
}

void sdk_build_set(sdk_workshop *shop, const sdk_als *set) {
    for (uint32_t slots = set->slots; slots; slots &= slots - 1)
        sdk_step_base(shop->sink, sdk_first_cell(shop->board, set->house, slots), 0);
    for (uint32_t digits = set->digits; digits && set->size > 1; digits &= digits - 1)
        sdk_step_cover(shop->sink, set->house, sdk_lowest_digit(digits));
}

/* Eliminates the other digits of a lone candidate's cell that `other` rules out too. */
static void eliminate_in_cell(sdk_workshop *shop, int node, int other) {
    const sdk_node *own = &shop->graph.nodes[node], *far = &shop->graph.nodes[other];
    if (own->size > 1)
        return;
    uint32_t digits = shop->board->candidates[own->cell] & ~sdk_digit_bit(own->digit);
    if (far->size == 1 && far->cell == own->cell)
        sdk_step_eliminate_digits(shop->sink, own->cell, digits & ~sdk_digit_bit(far->digit));
    else if (sdk_row_has(sdk_graph_seen(&shop->graph, other), own->cell))
        sdk_step_eliminate_digits(shop->sink, own->cell, digits & sdk_digit_bit(far->digit));
}

void sdk_build_eliminations(sdk_workshop *shop, int node, int other) {
    const sdk_graph *graph = &shop->graph;
    int digit = graph->nodes[node].digit;
    if (digit == graph->nodes[other].digit) {
        SDK_FOR_COMMON(cell, sdk_graph_seen(graph, node), sdk_graph_seen(graph, other),
                       graph->cell_words)
            sdk_step_eliminate(shop->sink, cell, digit);
    }
}

static void eliminate_between(sdk_workshop *shop, int node, int other, bool in_cells) {
    sdk_build_eliminations(shop, node, other);
    if (in_cells) {
        eliminate_in_cell(shop, node, other);
        eliminate_in_cell(shop, other, node);
    }
}

static void build_links(sdk_workshop *shop, const sdk_chain *chain, const char *variant) {
    sdk_step_begin(shop->sink, SUDOKU_PROOF_GRAPH, variant);
    for (int i = 0; i < chain->length; i++) {
        const sdk_link *link = &chain->links[i];
        sdk_chain_node(shop->sink);
        sdk_build_candidates(shop, link->from);
        sdk_chain_node(shop->sink);
        sdk_build_candidates(shop, link->to);
        if (link->set == SDK_NO_SET)
            sdk_step_base(shop->sink, link->house, shop->graph.nodes[link->to].digit);
        else
            sdk_build_set(shop, &shop->als.sets[link->set]);
    }
}

void sdk_build_chain(sdk_workshop *shop, const sdk_chain *chain) {
    const sdk_link *first = &chain->links[0], *last = &chain->links[chain->length - 1];
    build_links(shop, chain, NULL);
    eliminate_between(shop, first->from, last->to, shop->graph.weakness == SDK_WEAK_ANY);
    /* Twins alternate, so the same cells make a chain on their other digit. */
    if (shop->graph.weakness == SDK_WEAK_TWINS)
        sdk_build_eliminations(shop, first->to, last->from);
}

/* In a loop a set lacks one of the two digits that link it, and so holds all of its others. */
static void eliminate_locked(sdk_workshop *shop, const sdk_link *link) {
    const sdk_als *set = &shop->als.sets[link->set];
    for (uint32_t digits = set->digits; digits; digits &= digits - 1) {
        int node = set->nodes[sdk_lowest_digit(digits)];
        if (node != link->from && node != link->to)
            sdk_build_eliminations(shop, node, node);
    }
}

void sdk_build_loop(sdk_workshop *shop, const sdk_chain *chain, const char *variant) {
    build_links(shop, chain, variant);
    sdk_chain_node(shop->sink);
    sdk_build_candidates(shop, chain->links[0].from);
    for (int i = 0; i < chain->length; i++) {
        const sdk_link *link = &chain->links[i];
        eliminate_between(shop, link->to, chain->links[(i + 1) % chain->length].from, true);
        if (link->set != SDK_NO_SET)
            eliminate_locked(shop, link);
    }
}
