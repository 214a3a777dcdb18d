#include "rate/chains/harvest.h"

bool sdk_harvest_create(sdk_harvest *harvest, const sdk_mesh *mesh, bool every, sdk_arena *arena) {
    sdk_ranked_chain *removing =
        sdk_arena_take(arena, (size_t)mesh->vertex_count, sizeof *removing);
    *harvest = (sdk_harvest){mesh, every, SDK_NO_RANK, removing};
    for (int vertex = 0; removing && vertex < mesh->vertex_count; vertex++)
        removing[vertex].rank = SDK_NO_RANK;
    return removing != NULL;
}

/* A placement counts as the removal of the cell's other candidates. */
sdk_rank sdk_harvest_placement_bar(const sdk_harvest *harvest, int vertex) {
    int cell = harvest->mesh->vertices[vertex].groups[0];
    const uint16_t *members = sdk_group_members(harvest->mesh, cell);
    sdk_rank bar = 0;
    for (int i = 0; i < sdk_group_size(harvest->mesh, cell); i++)
        if (members[i] != vertex && bar < harvest->removing[members[i]].rank)
            bar = harvest->removing[members[i]].rank;
    return bar;
}

static void offer_removal(sdk_harvest *harvest, int vertex, const sdk_ranked_chain *chain) {
    if (chain->rank < harvest->removing[vertex].rank)
        harvest->removing[vertex] = *chain;
}

void sdk_harvest_offer(sdk_harvest *harvest, sdk_ranked_chain chain) {
    int vertex = sdk_literal_vertex(chain.conclusion);
    if (chain.rank < harvest->best)
        harvest->best = chain.rank;
    if (!sdk_literal_on(chain.conclusion)) {
        offer_removal(harvest, vertex, &chain);
        return;
    }
    int cell = harvest->mesh->vertices[vertex].groups[0];
    const uint16_t *members = sdk_group_members(harvest->mesh, cell);
    for (int i = 0; i < sdk_group_size(harvest->mesh, cell); i++)
        if (members[i] != vertex)
            offer_removal(harvest, members[i], &chain);
}
