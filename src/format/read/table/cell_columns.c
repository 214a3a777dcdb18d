/* Finds the columns of a grid's cells by their names, and reads them. */
#include "format/read/table/cell_columns.h"

#include "format/read/cells/cells.h"
#include "format/read/cells/numbers.h"

#define DIGITS "0123456789"

/* Whether two names differ in nothing but their numbers. */
static bool are_alike(sdk_span a, sdk_span b) {
    while (a.length || b.length)
        if (!sdk_same(sdk_take_piece(&a, DIGITS), sdk_take_piece(&b, DIGITS)))
            return false;
    return true;
}

/* The numbers in a name, as one that grows in reading order: `c3r1` comes before `c1r2`. It is 0
 * for a name with none. */
static uint32_t place_of(sdk_span name) {
    uint32_t place = 0;
    for (size_t skip; (skip = sdk_run_until(name, DIGITS)) < name.length;) {
        sdk_span digits = sdk_before(sdk_after(name, skip), sdk_digit_run(sdk_after(name, skip)));
        uint32_t number = ((uint32_t)sdk_number(digits) + 1) & 0xFFFF;
        bool row = place && sdk_is_one_of(sdk_strip(sdk_before(name, skip), "_- ,"), "r row y");
        place = row ? number << 16 | (place & 0xFFFF) : place << 16 | number;
        name = sdk_after(name, skip + digits.length);
    }
    return place;
}

/* A1 to I9. The letter may be the row or the column, so only their order can tell. */
static bool are_squares(const sdk_fields *names, size_t start) {
    bool by_letter = sdk_equals(sdk_field(names, start + 1), "A2"), all = true;
    for (int i = 0; all && i < 81; i++)
        all = sdk_equals(sdk_field(names, start + (size_t)i),
                         (char[]){(char)('A' + (by_letter ? i / 9 : i % 9)),
                                  (char)('1' + (by_letter ? i % 9 : i / 9)), '\0'});
    return all;
}

/* Lists the columns from `start` on whose names are alike, by their numbers, and counts them. */
static size_t list_alike(const sdk_fields *names, size_t start, uint16_t *order, size_t room) {
    uint32_t places[2 * SUDOKU_MAX_CELLS];
    bool squares = are_squares(names, start);
    size_t count = 0;
    for (; count < (squares ? 81 : room); count++) {
        sdk_span name = sdk_field(names, start + count);
        uint32_t place = squares ? (uint32_t)count + 1 : place_of(name);
        size_t at = count;
        while (at && places[at - 1] > place)
            at--;
        if (!place || (at && places[at - 1] == place) ||
            !(squares || are_alike(sdk_field(names, start), name)))
            break;
        memmove(places + at + 1, places + at, (count - at) * sizeof *places);
        memmove(order + at + 1, order + at, (count - at) * sizeof *order);
        places[at] = place;
        order[at] = (uint16_t)(start + count);
    }
    return count;
}

void sdk_find_cell_columns(const sdk_fields *names, sdk_cell_columns *found) {
    size_t listed = found->cells = 0;
    for (size_t start = 0, count; start < names->starts.count && listed <= found->cells;
         start += count ? count : 1) {
        count = list_alike(names, start, found->order + listed, 2 * SUDOKU_MAX_CELLS - listed);
        /* The solution's columns may go on counting, or have names of their own. */
        size_t cells = sdk_square_side(count) || count % 2 ? count : count / 2;
        if (cells >= 36 && cells <= SUDOKU_MAX_CELLS && sdk_square_side(cells) &&
            (!listed || count == listed)) {
            found->cells = cells;
            listed += count;
        } else if (!listed && count >= 36 && sdk_square_side(count + 1)) {
            break; /* the puzzle has lost a column, and its solution must not stand in for it */
        }
    }
    found->solved = listed > found->cells;
}

static bool is_filled_in(const sdk_fields *row, const uint16_t *order, size_t count) {
    while (count && sdk_among(sdk_char(sdk_field(row, order[count - 1]), 0), SDK_USUAL_SYMBOLS))
        count--;
    return !count;
}

void sdk_put_puzzle_first(const sdk_fields *row, sdk_cell_columns *grid) {
    uint16_t first[SUDOKU_MAX_CELLS], *second = grid->order + grid->cells;
    size_t size = grid->cells * sizeof *first;
    if (!grid->solved || !is_filled_in(row, grid->order, grid->cells) ||
        is_filled_in(row, second, grid->cells))
        return;
    memcpy(first, grid->order, size);
    memcpy(grid->order, second, size);
    memcpy(second, first, size);
}

static void load_cells(const sdk_fields *row, const uint16_t *order, size_t count,
                       sdk_span *cells) {
    for (size_t i = 0; i < count; i++)
        cells[i] = sdk_field(row, order[i]);
    sdk_simplify_numbers(cells, (int)count);
}

void sdk_read_cell_columns(sdk_parsed *parsed, const sdk_fields *row,
                           const sdk_cell_columns *grid) {
    sdk_span cells[SUDOKU_MAX_CELLS];
    load_cells(row, grid->order, grid->cells, cells);
    if (!sdk_read_cells(parsed, cells, sdk_square_side(grid->cells), NULL) || !grid->solved)
        return;
    load_cells(row, grid->order + grid->cells, grid->cells, cells);
    sdk_read_solution_cells(parsed, cells, grid->cells);
}
