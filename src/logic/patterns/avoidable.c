/* Avoidable rectangles: a corner that is solved but not given could still take part in a swap. */
#include "logic/finders.h"
#include "logic/patterns/rectangle.h"
#include "logic/patterns/subsets.h"

/* The first two corners are solved, and the third is empty but may repeat the first one's digit. */
static bool try_rectangle(const sdk_board *board, sdk_sink *sink, sdk_rectangle r) {
    int first = board->digits[r.corners[0]], second = board->digits[r.corners[1]];
    uint32_t extra = board->candidates[r.corners[2]] ^ sdk_digit_bit(first);
    bool three_solved = board->digits[r.corners[3]] == second;
    bool same_extra = sdk_single(extra) && !(extra & r.digits) &&
                      board->candidates[r.corners[3]] == (extra | sdk_digit_bit(second));
    if (!(three_solved || same_extra) || !sdk_rectangle_is_deadly(board, sink, r))
        return true;
    sdk_rectangle_begin(board, sink, r, three_solved ? "type 1" : "type 2");
    if (three_solved) {
        sdk_step_eliminate(sink, r.corners[2], first);
        sdk_step_cover(sink, r.corners[2], 0);
    } else {
        sdk_step_eliminate_seen(sink, board, r.corners + 2, 2, sdk_lowest_digit(extra));
    }
    return sdk_step_emit(sink, board);
}

static bool try_line(const sdk_board *board, sdk_sink *sink, int line) {
    const sdk_house *houses = board->geometry->houses;
    const uint16_t *cells = houses[line].cells;
    int side = board->side, parallels = line < side ? 0 : side;
    uint32_t solved = 0;
    for (int slot = 0; slot < side; slot++)
        if (board->digits[cells[slot]] && sdk_several(sink->allowed[cells[slot]]))
            solved |= UINT32_C(1) << slot;
    for (uint32_t firsts = solved; firsts; firsts &= firsts - 1)
        for (uint32_t seconds = solved ^ (firsts & -firsts); seconds; seconds &= seconds - 1) {
            int a = sdk_lowest(firsts), b = sdk_lowest(seconds), digit = board->digits[cells[a]];
            for (uint32_t others = sdk_places(board, side - parallels + b, digit); others;
                 others &= others - 1) {
                const uint16_t *beyond = houses[parallels + sdk_lowest(others)].cells;
                sdk_rectangle r = {{cells[a], cells[b], beyond[b], beyond[a]},
                                   sdk_digit_bit(digit) | sdk_digit_bit(board->digits[cells[b]])};
                if (!try_rectangle(board, sink, r))
                    return false;
            }
        }
    return true;
}

/* Two opposite corners have the same two candidates, and the others are solved with one digit. */
static bool try_opposites(const sdk_board *board, sdk_sink *sink, int cell, int twin) {
    int side = board->side;
    uint16_t open[2] = {(uint16_t)cell, (uint16_t)twin};
    sdk_rectangle r = {{open[0], (uint16_t)(cell - cell % side + twin % side), open[1],
                        (uint16_t)(twin - twin % side + cell % side)},
                       0};
    int solved = board->digits[r.corners[1]];
    if (!solved || board->digits[r.corners[3]] != solved)
        return true;
    for (uint32_t digits = board->candidates[cell]; digits; digits &= digits - 1) {
        r.digits = sdk_digit_bit(solved) | (digits & -digits);
        if (!sdk_rectangle_is_deadly(board, sink, r))
            continue;
        sdk_rectangle_begin(board, sink, r, "type 2");
        sdk_step_eliminate_seen(sink, board, open, 2,
                                sdk_lowest_digit(board->candidates[cell] & ~r.digits));
        if (!sdk_step_emit(sink, board))
            return false;
    }
    return true;
}

void sdk_find_avoidable_rectangle(const sdk_board *board, sdk_sink *sink) {
    int cells = board->geometry->cell_count;
    if (!sink->allowed)
        return;
    for (int line = 0; line < 2 * board->side; line++)
        if (!try_line(board, sink, line))
            return;
    for (int cell = 0; cell < cells; cell++)
        for (int twin = cell + 1; sdk_fits(board->candidates[cell], 2) && twin < cells; twin++)
            if (board->candidates[twin] == board->candidates[cell] &&
                !try_opposites(board, sink, cell, twin))
                return;
}
