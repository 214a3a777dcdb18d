#include "solve/general/net.h"

#include <string.h>

static void add_house(sdk_net *net, const uint16_t *cells) {
    int house = net->house_count++, places = sdk_net_places(net, house, 0);
    for (int i = 0; i < net->side; i++) {
        sdk_net_cell *cell = &net->cells[cells[i]];
        cell->links[cell->link_count++] =
            (sdk_net_link){UINT32_C(1) << i, (uint16_t)places, (uint16_t)house};
        net->houses[house][i] = cells[i];
        net->house_of[places + i] = (uint8_t)house;
        net->digit_of[places + i] = (uint8_t)i;
    }
}

/* Rows 2 to 4 hold each digit three times and their two windows hold it twice, so what is left of
 * them holds it once. Five such houses follow from the rules, and a search is slow to notice. */
static void add_hidden_windows(sdk_net *net) {
    static const uint8_t lines[3][3] = {{1, 2, 3}, {5, 6, 7}, {0, 4, 8}};
    for (int rows = 0; rows < 3; rows++)
        for (int columns = rows == 2 ? 0 : 2; columns < 3; columns++) {
            uint16_t cells[SUDOKU_MAX_SIDE] = {0};
            for (int slot = 0; slot < 9; slot++)
                cells[slot] = (uint16_t)(lines[rows][slot / 3] * 9 + lines[columns][slot % 3]);
            add_house(net, cells);
        }
}

static void find_overlaps(sdk_net *net) {
    for (int house = 0; house < net->house_count; house++) {
        uint32_t *shared = memset(net->shared[house], 0, sizeof *net->shared);
        for (int slot = 0; slot < net->side; slot++) {
            const sdk_net_cell *cell = &net->cells[net->houses[house][slot]];
            for (int i = 0; i < cell->link_count; i++)
                shared[cell->links[i].house] |= UINT32_C(1) << slot;
        }
        shared[house] = 0;
        for (int slot = 0; slot < net->side; slot++) {
            const sdk_net_cell *cell = &net->cells[net->houses[house][slot]];
            net->overlap[house][slot] = 0;
            for (int i = 0; i < cell->link_count; i++)
                net->overlap[house][slot] |= shared[cell->links[i].house];
        }
    }
}

void sdk_net_build(sdk_net *net, const sudoku_geometry *geometry) {
    net->side = geometry->side;
    net->cell_count = geometry->cell_count;
    net->all = geometry->all_digits;
    net->house_count = 0;
    memset(net->cells, 0, (size_t)net->cell_count * sizeof *net->cells);
    for (int house = 0; house < geometry->house_count; house++)
        add_house(net, geometry->houses[house].cells);
    if (geometry->rules & SUDOKU_RULE_WINDOKU)
        add_hidden_windows(net);
    net->constraint_count = sdk_net_places(net, net->house_count, 0);
    find_overlaps(net);
}
