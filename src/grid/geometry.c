#include "grid/geometry.h"

#include "base/error.h"
#include "grid/shape.h"

#include <stdlib.h>
#include <string.h>

static bool house_holds(const sudoku_geometry *geometry, const sdk_house *house, int cell) {
    int row = cell / geometry->side, column = cell % geometry->side, index = house->number - 1;
    switch (house->kind) {
    case SUDOKU_HOUSE_ROW:
        return row == index;
    case SUDOKU_HOUSE_COLUMN:
        return column == index;
    case SUDOKU_HOUSE_DIAGONAL:
        return row == (index ? geometry->side - 1 - column : column);
    case SUDOKU_HOUSE_WINDOW:
        return row % 4 && column % 4 && row / 4 * 2 + column / 4 == index;
    default:
        return geometry->regions[cell] == index;
    }
}

static void add_houses(sudoku_geometry *geometry, sudoku_house_kind kind, int first, int count) {
    for (int index = first; index < first + count; index++) {
        sdk_house *house = &geometry->houses[index];
        house->kind = kind;
        house->number = index - first + 1;
        for (int cell = 0, slot = 0; slot < geometry->side; cell++) {
            if (!house_holds(geometry, house, cell))
                continue;
            sdk_cell *member = &geometry->cells[cell];
            member->houses[member->house_count] = (uint8_t)index;
            member->slots[member->house_count++] = (uint8_t)slot;
            house->cells[slot++] = (uint16_t)cell;
        }
    }
    geometry->house_count += count;
}

static void list_houses(sudoku_geometry *geometry) {
    int side = geometry->side;
    bool jigsaw = geometry->rules & SUDOKU_RULE_JIGSAW;
    /* Boxes go first, so that a cell's peers run in the order that ratings depend on. */
    add_houses(geometry, jigsaw ? SUDOKU_HOUSE_REGION : SUDOKU_HOUSE_BOX, 2 * side, side);
    add_houses(geometry, SUDOKU_HOUSE_ROW, 0, side);
    add_houses(geometry, SUDOKU_HOUSE_COLUMN, side, side);
    if (geometry->rules & SUDOKU_RULE_DIAGONAL)
        add_houses(geometry, SUDOKU_HOUSE_DIAGONAL, geometry->house_count, 2);
    if (geometry->rules & SUDOKU_RULE_WINDOKU)
        add_houses(geometry, SUDOKU_HOUSE_WINDOW, geometry->house_count, 4);
}

static bool list_peers(sudoku_geometry *geometry) {
    size_t side = (size_t)geometry->side, words = (size_t)geometry->cell_words;
    uint16_t *list = malloc((size_t)geometry->house_count * side * side * sizeof *list);
    uint64_t *set = calloc(side * side * words, sizeof *set);
    geometry->peer_lists = list;
    geometry->peer_sets = set;
    if (!list || !set)
        return false;
    for (int index = 0; index < geometry->cell_count; index++, set += words) {
        sdk_cell *cell = &geometry->cells[index];
        cell->peers = list;
        cell->peer_set = set;
        for (int h = 0; h < cell->house_count; h++)
            for (size_t slot = 0; slot < side; slot++) {
                uint16_t peer = geometry->houses[cell->houses[h]].cells[slot];
                if (peer == index || sdk_sees(geometry, index, peer))
                    continue;
                set[peer >> 6] |= UINT64_C(1) << (peer & 63);
                *list++ = peer;
                cell->peer_count++;
            }
    }
    return true;
}

sudoku_status sudoku_geometry_create(const sudoku_geometry_options *options,
                                     sudoku_geometry **geometry, sudoku_error *error) {
    if (!geometry)
        return sdk_fail(error, SUDOKU_ERROR_ARGUMENT, "there is nowhere to put the geometry");
    *geometry = NULL;
    sudoku_geometry_options shape;
    uint8_t regions[SUDOKU_MAX_CELLS];
    sudoku_status status = sdk_take_options(&shape, sizeof shape, options, error);
    if (status == SUDOKU_OK)
        status = sdk_shape_resolve(&shape, regions, error);
    if (status != SUDOKU_OK)
        return status;

    int cells = shape.side * shape.side;
    sudoku_geometry *made = calloc(1, sizeof *made + (size_t)cells * sizeof(sdk_cell));
    if (!made)
        return sdk_fail_memory(error);
    atomic_init(&made->references, 1);
    made->side = shape.side;
    made->cell_count = cells;
    made->cell_words = (cells + 63) / 64;
    made->box_rows = shape.box_rows;
    made->box_columns = shape.box_columns;
    made->rules = shape.rules;
    made->classic = shape.side == 9 && !shape.rules;
    made->all_digits = (UINT32_C(1) << shape.side) - 1;
    memcpy(made->regions, regions, (size_t)cells);
    list_houses(made);
    if (!list_peers(made)) {
        sudoku_geometry_free(made);
        return sdk_fail_memory(error);
    }
    *geometry = made;
    return SUDOKU_OK;
}

sudoku_geometry *sudoku_geometry_retain(const sudoku_geometry *geometry) {
    sudoku_geometry *shared = (sudoku_geometry *)geometry;
    if (shared)
        atomic_fetch_add(&shared->references, 1);
    return shared;
}

void sudoku_geometry_free(sudoku_geometry *geometry) {
    if (!geometry || atomic_fetch_sub(&geometry->references, 1) > 1)
        return;
    free(geometry->peer_lists);
    free(geometry->peer_sets);
    free(geometry);
}

int sudoku_geometry_side(const sudoku_geometry *geometry) {
    return geometry->side;
}

int sudoku_geometry_cells(const sudoku_geometry *geometry) {
    return geometry->cell_count;
}

unsigned sudoku_geometry_rules(const sudoku_geometry *geometry) {
    return geometry->rules;
}

int sudoku_geometry_box_rows(const sudoku_geometry *geometry) {
    return geometry->box_rows;
}

int sudoku_geometry_box_columns(const sudoku_geometry *geometry) {
    return geometry->box_columns;
}

const uint8_t *sudoku_geometry_regions(const sudoku_geometry *geometry) {
    return geometry->regions;
}

bool sudoku_geometry_is_classic(const sudoku_geometry *geometry) {
    return geometry->classic;
}

bool sudoku_geometry_equal(const sudoku_geometry *a, const sudoku_geometry *b) {
    return a == b || (a->side == b->side && a->rules == b->rules &&
                      memcmp(a->regions, b->regions, (size_t)a->cell_count) == 0);
}

int sudoku_geometry_houses(const sudoku_geometry *geometry) {
    return geometry->house_count;
}

const uint16_t *sudoku_house_cells(const sudoku_geometry *geometry, int house) {
    return house >= 0 && house < geometry->house_count ? geometry->houses[house].cells : NULL;
}

sudoku_house_kind sudoku_house_kind_of(const sudoku_geometry *geometry, int house) {
    return geometry->houses[house].kind;
}

void sudoku_house_name(const sudoku_geometry *geometry, int house, sudoku_text *text) {
    static const char *const kinds[] = {"row", "column", "box", "region", "diagonal", "window"};
    const sdk_house *named = &geometry->houses[house];
    if (named->kind == SUDOKU_HOUSE_DIAGONAL)
        sudoku_text_add(text, named->number == 1 ? "the main diagonal" : "the anti-diagonal");
    else
        sudoku_text_format(text, "%s %d", kinds[named->kind], named->number);
}

void sudoku_cell_name(const sudoku_geometry *geometry, int cell, sudoku_text *text) {
    sudoku_text_format(text, "r%dc%d", cell / geometry->side + 1, cell % geometry->side + 1);
}
