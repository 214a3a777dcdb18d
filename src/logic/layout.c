#include "logic/layout.h"

#include "base/bits.h"

#include <stdlib.h>

/* A stretch of house numbers. */
typedef struct span {
    int first, end;
} span;

static void measure_overlaps(sdk_layout *layout) {
    const sudoku_geometry *geometry = layout->geometry;
    for (int index = 0; index < geometry->cell_count; index++) {
        const sdk_cell *cell = &geometry->cells[index];
        for (int a = 0; a < cell->house_count; a++)
            for (int b = 0; b < cell->house_count; b++)
                layout->overlap[cell->houses[a]][cell->houses[b]] |= UINT32_C(1) << cell->slots[a];
    }
}

static void add_crossings(sdk_layout *layout, span sources, span targets) {
    for (int source = sources.first; source < sources.end; source++)
        for (int target = targets.first; target < targets.end; target++)
            if (source != target && sdk_several(layout->overlap[source][target]))
                layout->crossings[layout->crossing_count++] = (sdk_crossing){
                    (uint8_t)source, (uint8_t)target, layout->overlap[source][target],
                    layout->overlap[target][source]};
}

static void order_houses(sdk_layout *layout) {
    const sudoku_geometry *geometry = layout->geometry;
    int side = geometry->side, count = geometry->house_count;
    span rows = {0, side}, columns = {side, 2 * side}, boxes = {2 * side, 3 * side};
    span diagonals = {3 * side, 3 * side + (geometry->rules & SUDOKU_RULE_DIAGONAL ? 2 : 0)};
    span windows = {diagonals.end, count};
    for (int index = 0; index < count; index++)
        layout->scan[index] =
            (uint8_t)(index < 3 * side ? (2 - index / side) * side + index % side : index);

    add_crossings(layout, boxes, columns);
    add_crossings(layout, boxes, rows);
    add_crossings(layout, boxes, (span){boxes.end, count});
    add_crossings(layout, windows, (span){0, count});
    layout->pointing_count = layout->crossing_count;
    add_crossings(layout, columns, boxes);
    add_crossings(layout, rows, boxes);
    add_crossings(layout, diagonals, boxes);
    add_crossings(layout, (span){0, columns.end}, windows);
    add_crossings(layout, diagonals, windows);
}

bool sdk_layout_fit(sdk_layout **layout, const sudoku_geometry *geometry) {
    if (*layout && sudoku_geometry_equal((*layout)->geometry, geometry))
        return true;
    /* A crossing takes two of a house's cells, and a cell has few other houses. */
    size_t most = (size_t)geometry->house_count * (size_t)geometry->side * SDK_MAX_CELL_HOUSES / 2;
    sdk_layout *made = calloc(1, sizeof *made + most * sizeof(sdk_crossing));
    if (!made)
        return false;
    made->geometry = sudoku_geometry_retain(geometry);
    measure_overlaps(made);
    order_houses(made);
    sdk_layout_free(*layout);
    *layout = made;
    return true;
}

void sdk_layout_free(sdk_layout *layout) {
    if (layout)
        sudoku_geometry_free(layout->geometry);
    free(layout);
}

int sdk_common_house(const sudoku_geometry *geometry, const uint16_t *cells, int count) {
    const sdk_cell *first = &geometry->cells[cells[0]];
    int best = -1;
    for (int h = 0; h < first->house_count; h++) {
        int house = first->houses[h], inside = 1;
        while (inside < count && sdk_slot_bit(geometry, house, cells[inside]))
            inside++;
        if (inside == count && (best < 0 || house < best))
            best = house;
    }
    return best;
}
