/* What each move writes. */
#include "base/bits.h"
#include "base/error.h"
#include "game/sheet.h"

/* Only then does a missing mark mean that the player has ruled the digit out. */
static bool shows_all_candidates(const sdk_sheet *sheet, int cell) {
    uint32_t pencil = sheet->cells[cell].pencil;
    return pencil && !(sdk_sheet_candidates(sheet, cell) & ~pencil);
}

/* Neighbours whose marks were complete get the digit back, so that they stay complete. */
static void remove_entry(sdk_sheet *sheet, int cell) {
    const sdk_cell *place = &sheet->geometry->cells[cell];
    uint32_t bit = sdk_digit_bit((int)sheet->cells[cell].entry);
    bool complete[UINT8_MAX];
    for (int i = 0; i < place->peer_count; i++)
        complete[i] = shows_all_candidates(sheet, place->peers[i]);
    sheet->cells[cell].entry = 0;
    for (int i = 0; i < place->peer_count; i++)
        if (complete[i])
            sheet->cells[place->peers[i]].pencil |=
                sdk_sheet_candidates(sheet, place->peers[i]) & bit;
}

static void enter(sdk_sheet *sheet, int cell, int digit) {
    if (sheet->cells[cell].entry == (uint32_t)digit)
        return;
    if (sheet->cells[cell].entry)
        remove_entry(sheet, cell);
    sheet->cells[cell].entry = (uint32_t)digit;
    const sdk_cell *place = &sheet->geometry->cells[cell];
    for (int i = 0; i < place->peer_count; i++)
        sheet->cells[place->peers[i]].pencil &= ~sdk_digit_bit(digit);
}

static void clear_marks(sdk_sheet *sheet, int cell) {
    sheet->cells[cell].pencil = sheet->cells[cell].struck = 0;
}

static void change_mark(sdk_sheet *sheet, sudoku_move move) {
    sdk_writing *writing = &sheet->cells[move.cell];
    uint32_t bit = sdk_digit_bit(move.digit);
    if (move.kind == SUDOKU_MOVE_MARK) {
        writing->pencil |= bit;
        writing->struck &= ~bit;
    } else if (move.kind == SUDOKU_MOVE_STRIKE) {
        writing->struck |= bit;
        writing->pencil = sdk_sheet_candidates(sheet, move.cell);
    } else if (writing->pencil == bit) {
        /* A blank cell says nothing about its candidates. */
        clear_marks(sheet, move.cell);
    } else {
        if (shows_all_candidates(sheet, move.cell))
            writing->struck |= bit & sdk_sheet_candidates(sheet, move.cell);
        writing->pencil &= ~bit;
    }
}

static void play(sdk_sheet *sheet, sudoku_move move) {
    switch (move.kind) {
    case SUDOKU_MOVE_ENTER:
        enter(sheet, move.cell, move.digit);
        break;
    case SUDOKU_MOVE_ERASE:
        if (sheet->cells[move.cell].entry)
            remove_entry(sheet, move.cell);
        else
            clear_marks(sheet, move.cell);
        break;
    case SUDOKU_MOVE_MARK:
    case SUDOKU_MOVE_UNMARK:
    case SUDOKU_MOVE_STRIKE:
        if (!sheet->cells[move.cell].entry)
            change_mark(sheet, move);
        break;
    case SUDOKU_MOVE_FILL_MARKS:
        for (int cell = 0; cell < sheet->geometry->cell_count; cell++)
            if (!sdk_sheet_digit(sheet, cell))
                sheet->cells[cell].pencil = sdk_sheet_candidates(sheet, cell);
        break;
    case SUDOKU_MOVE_CLEAR_MARKS:
        for (int cell = 0; cell < sheet->geometry->cell_count; cell++)
            clear_marks(sheet, cell);
        break;
    }
}

static sudoku_status check_move(const sdk_sheet *sheet, sudoku_move move, sudoku_error *error) {
    int side = sheet->geometry->side;
    if ((unsigned)move.kind > SUDOKU_MOVE_CLEAR_MARKS)
        return sdk_fail(error, SUDOKU_ERROR_ARGUMENT, "there is no move of kind %d", move.kind);
    if (move.kind == SUDOKU_MOVE_FILL_MARKS || move.kind == SUDOKU_MOVE_CLEAR_MARKS)
        return SUDOKU_OK;
    if (move.cell < 0 || move.cell >= side * side)
        return sdk_fail(error, SUDOKU_ERROR_ARGUMENT, "there is no cell %d; expected 0 to %d",
                        move.cell, side * side - 1);
    if (sheet->givens[move.cell])
        return sdk_fail(error, SUDOKU_ERROR_ARGUMENT, "r%dc%d is a given, and cannot be changed",
                        move.cell / side + 1, move.cell % side + 1);
    if (move.kind != SUDOKU_MOVE_ERASE && (move.digit < 1 || move.digit > side))
        return sdk_fail(error, SUDOKU_ERROR_ARGUMENT, "there is no digit %d; expected 1 to %d",
                        move.digit, side);
    return SUDOKU_OK;
}

sudoku_status sudoku_game_play(sudoku_game *game, const sudoku_move *moves, size_t count,
                               sudoku_error *error) {
    sudoku_status status = sdk_game_require_sheet(game, error);
    if (status == SUDOKU_OK && count && !moves)
        return sdk_fail(error, SUDOKU_ERROR_ARGUMENT, "the moves are missing");
    for (size_t i = 0; status == SUDOKU_OK && i < count; i++)
        status = check_move(game->sheet, moves[i], error);
    if (status != SUDOKU_OK)
        return status;
    sdk_turn_begin(game->sheet);
    for (size_t i = 0; i < count; i++)
        play(game->sheet, moves[i]);
    return sdk_turn_end(game->sheet, error);
}

/* Whether some earlier position had no mistake. Leaves its working in `before`. */
static bool was_ever_right(sdk_sheet *sheet) {
    sdk_turn_begin(sheet);
    int mistakes = sheet->mistakes;
    for (size_t i = sheet->history.done; i-- > 0;) {
        const sdk_change *change = &sheet->history.changes[i];
        mistakes += sdk_sheet_is_wrong(sheet, change->cell, change->other) -
                    sdk_sheet_is_wrong(sheet, change->cell, sheet->before[change->cell]);
        sheet->before[change->cell] = change->other;
        if (change->starts_turn && !mistakes)
            return true;
    }
    return false;
}

static sudoku_status take_out_mistakes(sdk_sheet *sheet, sudoku_error *error) {
    sdk_turn_begin(sheet);
    for (int cell = 0; cell < sheet->geometry->cell_count; cell++) {
        if (sheet->wrong[cell] && sheet->cells[cell].entry)
            remove_entry(sheet, cell);
        if (sdk_sheet_is_wrong(sheet, cell, sheet->cells[cell]))
            change_mark(sheet, (sudoku_move){SUDOKU_MOVE_MARK, cell, sheet->solution[cell]});
    }
    return sdk_turn_end(sheet, error);
}

sudoku_status sudoku_game_rewind(sudoku_game *game, sudoku_error *error) {
    sudoku_status status = sdk_game_require_sheet(game, error);
    if (status != SUDOKU_OK || !game->sheet->mistakes)
        return status;
    if (!was_ever_right(game->sheet))
        return take_out_mistakes(game->sheet, error);
    while (game->sheet->mistakes && sudoku_game_undo(game))
        continue;
    return SUDOKU_OK;
}
