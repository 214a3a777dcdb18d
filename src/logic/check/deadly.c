/* The uniqueness argument. If a solution kept to the pattern, giving each of its cells the other
 * digit would leave every house with the digits it had, and so make a second solution. */
#include "logic/check/check.h"

static bool balanced(const sudoku_geometry *geometry, int house, const uint32_t *pairs) {
    uint32_t once = 0, twice = 0;
    for (int slot = 0; slot < geometry->side; slot++) {
        uint32_t pair = pairs[geometry->houses[house].cells[slot]];
        if (pair & twice)
            return false;
        twice |= pair & once;
        once |= pair;
    }
    return once == twice;
}

/* The second solution must be one of the puzzle, and so must every solution of the position. */
static sudoku_status check_against_puzzle(const sdk_possible *possible,
                                          const sudoku_position *puzzle, const uint32_t *pairs,
                                          sudoku_error *error) {
    sdk_possible allowed;
    sdk_possible_start(&allowed, puzzle);
    for (int cell = 0; cell < possible->geometry->cell_count; cell++) {
        if (possible->digits[cell] & ~allowed.digits[cell])
            return sdk_reject(error, "the position does not come from the puzzle");
        if (pairs[cell] & ~allowed.digits[cell])
            return sdk_reject(error, "the puzzle's clues do not let the deadly pattern swap");
    }
    return SUDOKU_OK;
}

sudoku_status sdk_check_deadly(const sdk_possible *possible, const sudoku_position *puzzle,
                               const sudoku_step *step, uint32_t *escapes, sudoku_error *error) {
    const sudoku_geometry *geometry = possible->geometry;
    if (!puzzle)
        return sdk_reject(error, "the puzzle is not known to have one solution");
    uint32_t pairs[SUDOKU_MAX_CELLS] = {0}, any = 0;
    for (uint32_t i = 0; i < step->mark_count; i++) {
        sudoku_candidate marked = step->marks[i].candidate;
        if (step->marks[i].role == SUDOKU_ROLE_DEADLY)
            any |= pairs[marked.cell] |= sdk_digit_bit(marked.digit);
    }
    if (!any)
        return sdk_reject(error, "there is no deadly pattern");
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        if (pairs[cell] && sdk_count(pairs[cell]) != 2)
            return sdk_reject(error, "a cell of the deadly pattern does not have two digits");
        escapes[cell] = pairs[cell] ? geometry->all_digits & ~pairs[cell] : 0;
    }
    for (int house = 0; house < geometry->house_count; house++)
        if (!balanced(geometry, house, pairs))
            return sdk_reject(error, "swapping the deadly pattern would break a house");
    return check_against_puzzle(possible, puzzle, pairs, error);
}
