/* ALS-XZ. A digit x whose places in two almost locked sets all see each other is missing from one
 * of them, so a second common digit z is in one of them. If z is as restricted as x, the sets are
 * doubly linked: they form a loop, and both are locked. */
#include "logic/chains/workshop.h"
#include "logic/finders.h"

/* The meaning of an offer's pattern. */
enum {
    FIRST,
    SECOND,
    X,
    Z
};

static sdk_link link_within(const sdk_workshop *shop, uint32_t index, uint32_t from, uint32_t to) {
    const sdk_als *set = &shop->als.sets[index];
    return (sdk_link){.from = set->nodes[from], .to = set->nodes[to], .set = (uint16_t)index};
}

static void build(void *context, const sdk_offer *offer) {
    sdk_workshop *shop = context;
    const uint32_t *pattern = offer->pattern;
    sdk_chain chain = {.length = 2,
                       .links = {link_within(shop, pattern[FIRST], pattern[Z], pattern[X]),
                                 link_within(shop, pattern[SECOND], pattern[X], pattern[Z])}};
    if (sdk_graph_sees(&shop->graph, chain.links[0].from, chain.links[1].to))
        sdk_build_loop(shop, &chain, "doubly linked");
    else
        sdk_build_chain(shop, &chain);
}

/* Offers each of the digits wherever it sees all its places in both sets. */
static void offer_digits(sdk_workshop *shop, sdk_offer offer, const sdk_als *a, const sdk_als *b,
                         uint32_t digits) {
    for (; digits; digits &= digits - 1) {
        int digit = sdk_lowest_digit(digits);
        sdk_shortlist_offer_common(&shop->shortlist, offer,
                                   sdk_graph_seen(&shop->graph, a->nodes[digit]),
                                   sdk_graph_seen(&shop->graph, b->nodes[digit]), digit);
    }
}

static void try_pair(sdk_workshop *shop, int first, int second) {
    const sdk_als *a = &shop->als.sets[first], *b = &shop->als.sets[second];
    uint32_t common = a->digits & b->digits, restricted = 0;
    for (uint32_t digits = common; digits; digits &= digits - 1) {
        int digit = sdk_lowest_digit(digits);
        if (sdk_graph_sees(&shop->graph, a->nodes[digit], b->nodes[digit]))
            restricted |= sdk_digit_bit(digit);
    }
    if (!restricted)
        return;
    int x = sdk_lowest_digit(restricted);
    sdk_offer offer = {.cost = (uint32_t)(a->size + b->size),
                       .pattern = {(uint32_t)first, (uint32_t)second, (uint32_t)x}};
    if (sdk_several(restricted)) {
        int z = sdk_lowest_digit(restricted & (restricted - 1));
        uint32_t links = sdk_digit_bit(x) | sdk_digit_bit(z);
        offer.pattern[Z] = (uint32_t)z;
        offer_digits(shop, offer, a, b, links);
        offer_digits(shop, offer, a, a, a->digits & ~links);
        offer_digits(shop, offer, b, b, b->digits & ~links);
        return;
    }
    for (uint32_t digits = common & ~restricted; digits; digits &= digits - 1) {
        offer.pattern[Z] = (uint32_t)sdk_lowest_digit(digits);
        offer_digits(shop, offer, a, b, digits & (0 - digits));
    }
}

/* The digits that some place outside the set sees wholly. Only they can link or be eliminated. */
static uint32_t exposed_digits(const sdk_graph *graph, const sdk_als *set) {
    uint32_t exposed = 0;
    for (uint32_t digits = set->digits; digits; digits &= digits - 1) {
        const uint64_t *seen = sdk_graph_seen(graph, set->nodes[sdk_lowest_digit(digits)]);
        if (sdk_rows_meet(seen, seen, graph->cell_words))
            exposed |= digits & (0 - digits);
    }
    return exposed;
}

void sdk_find_als_xz(const sdk_board *board, sdk_sink *sink) {
    sdk_workshop *shop = sdk_workshop_open(board, sink);
    if (!shop)
        return;
    sdk_als_collect(&shop->als, &shop->graph, SDK_MAX_SET_SIZE);
    const sdk_als *sets = shop->als.sets;
    for (int second = 1; second < shop->als.count && sdk_sink_spend(sink, second % 8 == 0);
         second++) {
        uint32_t exposed = exposed_digits(&shop->graph, &sets[second]);
        for (int first = 0; first < second; first++) {
            if ((uint32_t)(sets[first].size + sets[second].size) >= shop->shortlist.ceiling)
                break;
            if (sdk_several(sets[first].digits & exposed))
                try_pair(shop, first, second);
        }
    }
    sdk_shortlist_report(&shop->shortlist, build, shop);
}
