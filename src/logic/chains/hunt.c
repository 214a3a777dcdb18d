/* Trying each candidate as the target of a chain. */
#include "logic/chains/workshop.h"

enum {
    WORK_PER_UNIT = 1 << 14, /* of the sink's meter */
    MOST_WORK = 1 << 26,     /* for one graph; a 9x9 position takes far less */
    EXCESS_BITS = 16         /* a chain costs its links, and then its excess */
};

sdk_workshop *sdk_workshop_open(const sdk_board *board, sdk_sink *sink) {
    sdk_workshop *shop = sdk_sink_scratch(sink, sizeof *shop);
    if (!shop)
        return NULL;
    shop->board = board;
    shop->sink = sink;
    sdk_shortlist_start(&shop->shortlist, board, sink);
    sdk_graph_start(&shop->graph, board);
    return shop;
}

/* Chains are quick to find again, so an offer keeps only its target. */
static void build(void *context, const sdk_offer *offer) {
    sdk_workshop *shop = context;
    const sdk_graph *graph = &shop->graph;
    const sdk_chain *chain = sdk_route(&shop->router, shop->rules, offer->target);
    int first = chain->links[0].from, last = chain->links[chain->length - 1].to;
    if (graph->weakness == SDK_WEAK_ANY && sdk_row_has(sdk_graph_weak(graph, last), first))
        sdk_build_loop(shop, chain, "loop");
    else
        sdk_build_chain(shop, chain);
}

static void try_target(sdk_workshop *shop, int cell, int digit) {
    sdk_chain_rules rules = shop->rules;
    uint32_t longest = (shop->shortlist.ceiling - 1) >> EXCESS_BITS;
    if (longest < (uint32_t)rules.most_links)
        rules.most_links = (int)longest;
    if (rules.most_links < rules.least_links)
        return;
    sudoku_candidate target = {(uint16_t)cell, (uint8_t)digit};
    const sdk_chain *chain = sdk_route(&shop->router, rules, target);
    if (chain) {
        sdk_offer offer = {.cost = (uint32_t)(chain->length << EXCESS_BITS | chain->excess)};
        sdk_shortlist_offer(&shop->shortlist, offer, cell, digit);
    }
}

void sdk_report_chains(sdk_workshop *shop, sdk_weakness weakness, sdk_chain_rules rules) {
    const sdk_board *board = shop->board;
    sdk_sink *sink = shop->sink;
    if (shop->graph.link_count < rules.least_links)
        return;
    sdk_graph_finish(&shop->graph, weakness);
    sdk_router_start(&shop->router, &shop->graph, sink->solution);
    shop->rules = rules;
    for (int cell = 0; cell < board->geometry->cell_count; cell++) {
        uint64_t before = shop->router.work;
        uint32_t digits = board->candidates[cell] & ~shop->shortlist.reported[cell];
        if (digits && sink->solution)
            digits &= ~sdk_digit_bit(sink->solution[cell]);
        for (; digits; digits &= digits - 1)
            try_target(shop, cell, sdk_lowest_digit(digits));
        uint64_t after = shop->router.work;
        if (!sdk_sink_spend(sink, after / WORK_PER_UNIT - before / WORK_PER_UNIT) ||
            after > MOST_WORK)
            break;
    }
    sdk_shortlist_report(&shop->shortlist, build, shop);
}
