#include "solve/general/match.h"

/* Gives each of some sets a member of its own, by augmenting paths. */
typedef struct matching {
    uint32_t holders[SUDOKU_MAX_SIDE]; /* for each member that is taken, the set that took it */
    uint32_t taken, visited;
} matching;

static bool match(matching *m, uint32_t set) {
    uint32_t spare = set & ~m->taken;
    if (spare) {
        m->taken |= spare & -spare;
        m->holders[sdk_lowest(spare)] = set;
        return true;
    }
    for (uint32_t untried; (untried = set & ~m->visited) != 0;) {
        int member = sdk_lowest(untried);
        m->visited |= untried & -untried;
        if (match(m, m->holders[member])) {
            m->holders[member] = set;
            return true;
        }
    }
    return false;
}

static bool crowded(const sdk_state *state, int first, int stride) {
    matching m = {0};
    for (int i = 0; i < state->net.side; i++) {
        uint32_t set = state->sets[first + i * stride];
        m.visited = 0;
        if (set && !match(&m, set))
            return true;
    }
    return false;
}

static bool house_crowded(const sdk_state *state, int house) {
    return crowded(state, sdk_net_places(&state->net, house, 0), 1);
}

static bool digit_crowded(const sdk_state *state, int digit) {
    return crowded(state, sdk_net_places(&state->net, 0, digit), state->net.side);
}

bool sdk_state_crowded(const sdk_state *state, int constraint) {
    const sdk_net *net = &state->net;
    if (constraint >= net->cell_count)
        return house_crowded(state, net->house_of[constraint]) ||
               digit_crowded(state, net->digit_of[constraint]);
    for (int i = 0; i < net->cells[constraint].link_count; i++)
        if (house_crowded(state, net->cells[constraint].links[i].house))
            return true;
    return false;
}

bool sdk_state_crowded_anywhere(const sdk_state *state) {
    for (int house = 0; house < state->net.house_count; house++)
        if (house_crowded(state, house))
            return true;
    for (int digit = 0; digit < state->net.side; digit++)
        if (digit_crowded(state, digit))
            return true;
    return false;
}
