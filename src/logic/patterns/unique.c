/* Unique and hidden rectangles. A corner with further candidates is a roof; one of those
 * candidates must be true. */
#include "logic/finders.h"
#include "logic/patterns/rectangle.h"
#include "logic/patterns/subsets.h"

enum {
    MOST_PARTNERS = 6 /* cells that join the roofs in a type 3 */
};

/* Gets a rectangle whose first corner has just the two digits. */
typedef bool rectangle_visitor(const sdk_board *board, sdk_sink *sink, sdk_rectangle r);

static uint32_t extras(const sdk_board *board, sdk_rectangle r, int corner) {
    return board->candidates[r.corners[corner]] & ~r.digits;
}

/* Whether the digit has a place in the house, and none outside the rectangle. */
static bool is_confined(const sdk_board *board, sdk_rectangle r, int house, int digit) {
    uint32_t places = sdk_places(board, house, digit), inside = 0;
    for (int i = 0; i < 4; i++)
        inside |= sdk_slot_bit(board->geometry, house, r.corners[i]);
    return places && !(places & ~inside);
}

/* The line from a corner to the next. */
static int edge(const sdk_board *board, sdk_rectangle r, int corner) {
    return sdk_common_house(board->geometry,
                            (uint16_t[]){r.corners[corner], r.corners[(corner + 1) % 4]}, 2);
}

static void eliminate_in_corner(const sdk_board *board, sdk_sink *sink, int cell, uint32_t digits) {
    sdk_step_eliminate_digits(sink, cell, board->candidates[cell] & digits);
    sdk_step_cover(sink, cell, 0);
}

/* Eliminates the digit wherever it sees each of the cells that has it. */
static void eliminate_seen(const sdk_board *board, sdk_sink *sink, const uint16_t *cells, int count,
                           int digit) {
    uint16_t holders[MOST_PARTNERS + 2];
    int held = 0;
    for (int i = 0; i < count; i++)
        if (sdk_has(board, cells[i], digit))
            holders[held++] = cells[i];
    sdk_step_eliminate_seen(sink, board, holders, held, digit);
}

/* From here to type 6, the first corner is a roof. In types 3 and 4 so is the second. */
static bool type_1(const sdk_board *board, sdk_sink *sink, sdk_rectangle r) {
    sdk_rectangle_begin(board, sink, r, "type 1");
    eliminate_in_corner(board, sink, r.corners[0], r.digits);
    return sdk_step_emit(sink, board);
}

static bool type_2_or_5(const sdk_board *board, sdk_sink *sink, sdk_rectangle r, uint32_t extra,
                        bool side_by_side) {
    sdk_rectangle_begin(board, sink, r, side_by_side ? "type 2" : "type 5");
    eliminate_seen(board, sink, r.corners, 4, sdk_lowest_digit(extra));
    return sdk_step_emit(sink, board);
}

static bool emit_type_3(const sdk_board *board, sdk_sink *sink, sdk_rectangle r, int house,
                        const sdk_subsets *partners) {
    uint16_t cells[MOST_PARTNERS + 2] = {r.corners[0], r.corners[1]};
    int count = 2;
    sdk_rectangle_begin(board, sink, r, "type 3");
    for (uint32_t slots = partners->chosen; slots; slots &= slots - 1) {
        cells[count] = (uint16_t)sdk_first_cell(board, house, slots);
        sdk_step_base(sink, cells[count++], 0);
    }
    for (uint32_t digits = partners->span; digits; digits &= digits - 1) {
        sdk_step_cover(sink, house, sdk_lowest_digit(digits));
        eliminate_seen(board, sink, cells, count, sdk_lowest_digit(digits));
    }
    return sdk_step_emit(sink, board);
}

static bool type_3(const sdk_board *board, sdk_sink *sink, sdk_rectangle r, int house) {
    uint32_t sets[SUDOKU_MAX_SIDE], members = 0, extra = extras(board, r, 0) | extras(board, r, 1);
    for (uint32_t slots = board->empty[house]; slots; slots &= slots - 1) {
        int cell = sdk_first_cell(board, house, slots);
        sets[sdk_lowest(slots)] = board->candidates[cell];
        if (!(board->candidates[cell] & r.digits) && sdk_several(board->candidates[cell]) &&
            cell != r.corners[0] && cell != r.corners[1])
            members |= slots & -slots;
    }
    for (int size = 1; size <= MOST_PARTNERS && size <= sdk_count(members); size++) {
        sdk_subsets walk;
        for (sdk_subsets_start(&walk, sets, members, size, extra, size + 1);
             sdk_subsets_next(&walk);)
            if (sdk_count(walk.span) == size + 1 && !emit_type_3(board, sink, r, house, &walk))
                return false;
    }
    return true;
}

static bool type_4(const sdk_board *board, sdk_sink *sink, sdk_rectangle r, int house) {
    for (uint32_t digits = r.digits; digits; digits &= digits - 1) {
        int digit = sdk_lowest_digit(digits);
        if (!is_confined(board, r, house, digit))
            continue;
        sdk_rectangle_begin(board, sink, r, "type 4");
        sdk_step_base(sink, house, digit);
        for (int i = 0; i < 2; i++)
            eliminate_in_corner(board, sink, r.corners[i], r.digits ^ sdk_digit_bit(digit));
        if (!sdk_step_emit(sink, board))
            return false;
    }
    return true;
}

static bool type_6(const sdk_board *board, sdk_sink *sink, sdk_rectangle r) {
    for (uint32_t digits = r.digits; digits; digits &= digits - 1)
        for (int first = 0; first < 2; first++) {
            int digit = sdk_lowest_digit(digits);
            int lines[2] = {edge(board, r, first), edge(board, r, first + 2)};
            if (!is_confined(board, r, lines[0], digit) || !is_confined(board, r, lines[1], digit))
                continue;
            sdk_rectangle_begin(board, sink, r, "type 6");
            for (int i = 0; i < 2; i++) {
                sdk_step_base(sink, lines[i], digit);
                eliminate_in_corner(board, sink, r.corners[2 * i], sdk_digit_bit(digit));
            }
            if (!sdk_step_emit(sink, board))
                return false;
        }
    return true;
}

static bool types_3_and_4(const sdk_board *board, sdk_sink *sink, sdk_rectangle r) {
    const sdk_cell *roof = &board->geometry->cells[r.corners[0]];
    bool several = sdk_several(extras(board, r, 0) | extras(board, r, 1));
    for (int h = 0; h < roof->house_count; h++) {
        int house = roof->houses[h];
        if (sdk_slot_bit(board->geometry, house, r.corners[1]) &&
            (!type_4(board, sink, r, house) || (several && !type_3(board, sink, r, house))))
            return false;
    }
    return true;
}

static bool visit_unique(const sdk_board *board, sdk_sink *sink, sdk_rectangle r) {
    uint32_t roofs = 0, extra = 0;
    for (int i = 1; i < 4; i++) {
        if (board->candidates[r.corners[i]] == r.digits && r.corners[i] < r.corners[0])
            return true; /* met before */
        roofs |= (uint32_t)(extras(board, r, i) != 0) << i;
        extra |= extras(board, r, i);
    }
    if (!roofs)
        return true;
    r = sdk_rectangle_turn(r, sdk_lowest(roofs));
    roofs >>= sdk_lowest(roofs);
    if (roofs == 1)
        return type_1(board, sink, r);
    if (sdk_single(extra) && !type_2_or_5(board, sink, r, extra, roofs == 3))
        return false;
    if (roofs == 3)
        return types_3_and_4(board, sink, r);
    return roofs != 5 || type_6(board, sink, r);
}

static bool visit_hidden(const sdk_board *board, sdk_sink *sink, sdk_rectangle r) {
    if (!extras(board, r, 1) && !extras(board, r, 3))
        return true; /* a type 1 */
    int lines[2] = {edge(board, r, 1), edge(board, r, 2)};
    for (uint32_t digits = r.digits; digits; digits &= digits - 1) {
        int digit = sdk_lowest_digit(digits);
        if (!is_confined(board, r, lines[0], digit) || !is_confined(board, r, lines[1], digit))
            continue;
        sdk_rectangle_begin(board, sink, r, NULL);
        eliminate_in_corner(board, sink, r.corners[2], r.digits ^ sdk_digit_bit(digit));
        for (int i = 0; i < 2; i++) {
            sdk_step_base(sink, lines[i], digit);
            sdk_step_cover(sink, r.corners[1 + 2 * i], 0);
        }
        if (!sdk_step_emit(sink, board))
            return false;
    }
    return true;
}

/* The slots of a line that have either digit: a corner may already have lost the other. */
static uint32_t corner_slots(const sdk_board *board, int line, uint32_t digits) {
    return sdk_places(board, line, sdk_lowest_digit(digits)) |
           sdk_places(board, line, sdk_lowest_digit(digits & (digits - 1)));
}

/* A corner that sees one of the digits placed could never take part in the swap. */
static bool is_open(const sdk_board *board, sdk_rectangle r) {
    for (int i = 1; i < 4; i++) {
        uint32_t lost = r.digits & ~board->candidates[r.corners[i]];
        if (lost && sdk_board_sees_digit(board, r.corners[i], sdk_lowest_digit(lost)))
            return false;
    }
    return true;
}

static bool try_corner(const sdk_board *board, sdk_sink *sink, int cell, rectangle_visitor *visit) {
    int side = board->side, row = cell / side, column = cell % side;
    uint32_t digits = board->candidates[cell];
    uint32_t columns = corner_slots(board, row, digits) & ~(UINT32_C(1) << column);
    uint32_t rows = corner_slots(board, side + column, digits) & ~(UINT32_C(1) << row);
    for (; rows; rows &= rows - 1) {
        int far_row = sdk_lowest(rows);
        for (uint32_t both = columns & corner_slots(board, far_row, digits); both;
             both &= both - 1) {
            int far_column = sdk_lowest(both);
            sdk_rectangle r = {{(uint16_t)cell, (uint16_t)(row * side + far_column),
                                (uint16_t)(far_row * side + far_column),
                                (uint16_t)(far_row * side + column)},
                               digits};
            if (sdk_rectangle_is_deadly(board, sink, r) && is_open(board, r) &&
                !visit(board, sink, r))
                return false;
        }
    }
    return true;
}

static void find_rectangles(const sdk_board *board, sdk_sink *sink, rectangle_visitor *visit) {
    for (int cell = 0; sink->allowed && cell < board->geometry->cell_count; cell++)
        if (sdk_fits(board->candidates[cell], 2) && !try_corner(board, sink, cell, visit))
            return;
}

void sdk_find_unique_rectangle(const sdk_board *board, sdk_sink *sink) {
    find_rectangles(board, sink, visit_unique);
}

void sdk_find_hidden_rectangle(const sdk_board *board, sdk_sink *sink) {
    find_rectangles(board, sink, visit_hidden);
}
