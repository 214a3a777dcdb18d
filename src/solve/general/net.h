/* The general search's view of a geometry: a net of constraints, each a set of candidates of which
 * exactly one is true. Constraint c, below the number of cells, is the digits of cell c. The rest
 * are the places of one digit in one house, a bit per slot. Digits count from 0 here. */
#ifndef SDK_SOLVE_GENERAL_NET_H
#define SDK_SOLVE_GENERAL_NET_H

#include "base/bits.h"
#include "grid/geometry.h"

enum {
    SDK_MAX_CONSTRAINTS = SUDOKU_MAX_CELLS + SDK_MAX_HOUSES * SUDOKU_MAX_SIDE,
    SDK_MAX_CANDIDATES = SUDOKU_MAX_CELLS * SUDOKU_MAX_SIDE
};

typedef struct sdk_net_candidate {
    uint16_t cell, digit;
} sdk_net_candidate;

/* A cell's membership of a house. */
typedef struct sdk_net_link {
    uint32_t slot_bit;
    uint16_t places; /* the house's constraint for digit 0; the other digits follow it */
    uint16_t house;
} sdk_net_link;

typedef struct sdk_net_cell {
    sdk_net_link links[SDK_MAX_CELL_HOUSES]; /* row, column, box or region, then the rest */
    int link_count;
} sdk_net_cell;

typedef struct sdk_net {
    int side, cell_count, house_count, constraint_count;
    uint32_t all;
    sdk_net_cell cells[SUDOKU_MAX_CELLS];
    uint16_t houses[SDK_MAX_HOUSES][SUDOKU_MAX_SIDE]; /* the rows come first */
    uint32_t shared[SDK_MAX_HOUSES][SDK_MAX_HOUSES];  /* the first's slots that lie in the second */
    uint32_t overlap[SDK_MAX_HOUSES]
                    [SUDOKU_MAX_SIDE]; /* slots that share a second house with one */
    uint8_t house_of[SDK_MAX_CONSTRAINTS], digit_of[SDK_MAX_CONSTRAINTS]; /* for places only */
} sdk_net;

void sdk_net_build(sdk_net *net, const sudoku_geometry *geometry);

static inline int sdk_net_places(const sdk_net *net, int house, int digit) {
    return net->cell_count + house * net->side + digit;
}

/* The candidate that a bit of a constraint stands for. */
static inline sdk_net_candidate sdk_net_member(const sdk_net *net, int constraint, int bit) {
    if (constraint < net->cell_count)
        return (sdk_net_candidate){(uint16_t)constraint, (uint16_t)bit};
    return (sdk_net_candidate){net->houses[net->house_of[constraint]][bit],
                               net->digit_of[constraint]};
}

#endif
