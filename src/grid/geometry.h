/* The tables behind a geometry. */
#ifndef SDK_GRID_GEOMETRY_H
#define SDK_GRID_GEOMETRY_H

#include <sudoku/grid.h>

#include <stdatomic.h>

enum {
    SDK_MAX_HOUSES = 3 * SUDOKU_MAX_SIDE + 2,
    SDK_MAX_CELL_HOUSES = 6, /* row, column, box, both diagonals, window */
    SDK_MAX_CELL_WORDS = (SUDOKU_MAX_CELLS + 63) / 64
};

typedef struct sdk_cell {
    uint8_t house_count;
    uint8_t houses[SDK_MAX_CELL_HOUSES]; /* box or region, row, column, then the rest */
    uint8_t slots[SDK_MAX_CELL_HOUSES];  /* where the cell stands in each of them */
    uint8_t peer_count;
    const uint16_t *peers;    /* the cells that it sees, house by house, without repeats */
    const uint64_t *peer_set; /* the same as `cell_words` words of bits */
} sdk_cell;

typedef struct sdk_house {
    sudoku_house_kind kind;
    int number; /* among those of its kind, from 1 */
    uint16_t cells[SUDOKU_MAX_SIDE];
} sdk_house;

struct sudoku_geometry {
    atomic_size_t references;
    int side, cell_count, house_count, cell_words;
    int box_rows, box_columns;
    unsigned rules;
    bool classic;
    uint32_t all_digits;
    uint8_t regions[SUDOKU_MAX_CELLS];
    sdk_house houses[SDK_MAX_HOUSES];
    uint16_t *peer_lists;
    uint64_t *peer_sets;
    sdk_cell cells[];
};

static inline bool sdk_sees(const sudoku_geometry *geometry, int cell, int other) {
    return geometry->cells[cell].peer_set[other >> 6] >> (other & 63) & 1;
}

#endif
