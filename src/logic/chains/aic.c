/* Chains whose strong links may lie in houses: X-chains, and alternating inference chains, plain
 * and grouped. One strong link alone is a locked candidate, and no chain. */
#include "logic/chains/workshop.h"
#include "logic/finders.h"

static const sdk_chain_rules plain = {.least_links = 2, .most_links = SDK_MAX_CHAIN_LINKS};
static const sdk_chain_rules grouped = {
    .least_links = 2, .most_links = SDK_MAX_CHAIN_LINKS, .compound = true};

void sdk_find_x_chain(const sdk_board *board, sdk_sink *sink) {
    sdk_workshop *shop = sdk_workshop_open(board, sink);
    if (!shop)
        return;
    sdk_graph_link_houses(&shop->graph, false);
    sdk_report_chains(shop, SDK_WEAK_DIGITS, plain);
}

static void report_mixed(sdk_workshop *shop, sdk_chain_rules rules, int set_size) {
    sdk_graph_link_houses(&shop->graph, rules.compound);
    sdk_als_collect(&shop->als, &shop->graph, set_size);
    sdk_als_link(&shop->als, &shop->graph);
    sdk_report_chains(shop, SDK_WEAK_ANY, rules);
}

void sdk_find_aic(const sdk_board *board, sdk_sink *sink) {
    sdk_workshop *shop = sdk_workshop_open(board, sink);
    if (shop)
        report_mixed(shop, plain, 1);
}

void sdk_find_grouped_aic(const sdk_board *board, sdk_sink *sink) {
    sdk_workshop *shop = sdk_workshop_open(board, sink);
    if (shop)
        report_mixed(shop, grouped, 1);
}
