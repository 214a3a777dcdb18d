/* The handle: starting games and reading them. */
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "game/sheet.h"

sudoku_status sudoku_game_create(sudoku_game **game, sudoku_error *error) {
    if (!game)
        return sdk_fail(error, SUDOKU_ERROR_ARGUMENT, "there is nowhere to put the game");
    *game = calloc(1, sizeof **game);
    return *game ? SUDOKU_OK : sdk_fail_memory(error);
}

void sudoku_game_free(sudoku_game *game) {
    if (game)
        sdk_sheet_free(game->sheet);
    free(game);
}

void sdk_game_take(sudoku_game *game, sdk_sheet *sheet) {
    sdk_sheet_free(game->sheet);
    game->sheet = sheet;
    sdk_sheet_refresh(sheet);
}

sudoku_status sdk_game_require_sheet(const sudoku_game *game, sudoku_error *error) {
    if (!game)
        return sdk_fail(error, SUDOKU_ERROR_ARGUMENT, "the game is missing");
    if (!game->sheet)
        return sdk_fail(error, SUDOKU_ERROR_STATE,
                        "there is no puzzle yet: start a new game first");
    return SUDOKU_OK;
}

void sudoku_game_set_provider(sudoku_game *game, sudoku_provider *provider) {
    if (game)
        game->provider = provider;
}

sudoku_status sudoku_game_new(sudoku_game *game, int side, sudoku_error *error) {
    if (!game)
        return sdk_fail(error, SUDOKU_ERROR_ARGUMENT, "the game is missing");
    if (!game->provider)
        return sdk_fail(error, SUDOKU_ERROR_STATE, "a new game needs a provider: set one first");
    sudoku_position puzzle;
    const uint8_t *solution;
    sudoku_status status = sudoku_provider_new_game(game->provider, side, error);
    if (status == SUDOKU_OK)
        status = sudoku_provider_game(game->provider, &puzzle, &solution, error);
    if (status != SUDOKU_OK)
        return status;

    sdk_sheet *sheet = sdk_sheet_create(puzzle.geometry);
    if (!sheet)
        return sdk_fail_memory(error);
    size_t cells = (size_t)puzzle.geometry->cell_count;
    memcpy(sheet->givens, puzzle.givens, cells);
    if (solution)
        memcpy(sheet->solution, solution, cells);
    sdk_game_take(game, sheet);
    return SUDOKU_OK;
}

/* Copies the position's entries and marks, as the player's work or as part of the puzzle. */
static void copy_work(sdk_sheet *sheet, const sudoku_position *position, bool binding,
                      const uint32_t *pencil) {
    uint32_t all = sheet->geometry->all_digits;
    int cells = sheet->geometry->cell_count;
    for (int cell = 0; position->entries && cell < cells; cell++) {
        if (position->givens[cell])
            continue;
        if (binding)
            sheet->givens[cell] = position->entries[cell];
        else
            sheet->cells[cell].entry = position->entries[cell];
    }
    for (int cell = 0; cell < cells; cell++) {
        if (sdk_sheet_digit(sheet, cell))
            continue;
        sdk_writing *writing = &sheet->cells[cell];
        uint32_t marks = position->marks ? position->marks[cell] : SUDOKU_UNMARKED;
        /* A digit that is missing only because a neighbour holds it was never struck out. */
        uint32_t missing = sdk_sheet_candidates(sheet, cell) & ~marks;
        if (binding)
            sheet->barred[cell] = missing;
        else
            writing->struck = missing;
        if (pencil)
            writing->pencil = pencil[cell] & all & ~writing->struck;
        else if (marks != SUDOKU_UNMARKED)
            writing->pencil = sdk_sheet_candidates(sheet, cell);
    }
}

sudoku_status sudoku_game_start(sudoku_game *game, sudoku_solver *solver,
                                const sudoku_position *position, const sudoku_game_options *options,
                                sudoku_verdict *verdict, sudoku_error *error) {
    if (!game || !verdict)
        return sdk_fail(error, SUDOKU_ERROR_ARGUMENT, "the game or the verdict is missing");
    sudoku_game_options own;
    sudoku_status status = sdk_take_options(&own, sizeof own, options, error);
    if (status == SUDOKU_OK)
        status = sudoku_position_validate(position, error);
    if (status != SUDOKU_OK)
        return status;
    sdk_sheet *sheet = sdk_sheet_create(position->geometry);
    if (!sheet)
        return sdk_fail_memory(error);

    sudoku_position givens = {.geometry = position->geometry, .givens = position->givens};
    sudoku_solve_options solving = {.size = sizeof solving, .budget = own.budget};
    sudoku_solve_result result = {0};
    status = sudoku_solve(solver, &givens, &solving, &result, sheet->solution, error);
    bool binding = status == SUDOKU_OK && result.verdict == SUDOKU_MULTIPLE;
    if (binding)
        status = sudoku_solve(solver, position, &solving, &result, sheet->solution, error);
    *verdict = result.verdict;
    if (status != SUDOKU_OK || result.verdict != SUDOKU_UNIQUE) {
        sdk_sheet_free(sheet);
        return status;
    }
    memcpy(sheet->givens, position->givens, (size_t)position->geometry->cell_count);
    copy_work(sheet, position, binding, own.pencil);
    sdk_game_take(game, sheet);
    return SUDOKU_OK;
}

sudoku_status sudoku_game_value(const sudoku_game *game, int row, int column, int *value,
                                sudoku_error *error) {
    sudoku_status status = sdk_game_require_sheet(game, error);
    if (status != SUDOKU_OK)
        return status;
    int side = game->sheet->geometry->side;
    if (!value)
        return sdk_fail(error, SUDOKU_ERROR_ARGUMENT, "there is nowhere to put the value");
    if (row < 0 || row >= side || column < 0 || column >= side)
        return sdk_fail(error, SUDOKU_ERROR_ARGUMENT,
                        "there is no row %d, column %d; both run from 0 to %d", row, column,
                        side - 1);
    *value = sdk_sheet_digit(game->sheet, row * side + column);
    return SUDOKU_OK;
}

static bool is_solved(const sdk_sheet *sheet, const sudoku_position *position) {
    for (int cell = 0; cell < sheet->geometry->cell_count; cell++)
        if (!sdk_sheet_digit(sheet, cell))
            return false;
    return !sheet->mistakes && !sudoku_position_clashes(position, NULL, 0);
}

sudoku_status sudoku_game_look(const sudoku_game *game, sudoku_game_view *view,
                               sudoku_error *error) {
    sudoku_status status = sdk_game_require_sheet(game, error);
    if (status != SUDOKU_OK)
        return status;
    const sdk_sheet *sheet = game->sheet;
    sudoku_game_view own = {
        .position = {sheet->geometry, sheet->givens, sheet->entries, sheet->marks},
        .puzzle = {sheet->geometry, sheet->givens, NULL, sheet->allowed},
        .pencil = sheet->pencil,
        .solution = sheet->solution[0] ? sheet->solution : NULL,
        .wrong = sheet->wrong,
        .mistakes = sheet->mistakes,
        .can_undo = sheet->history.done > 0,
        .can_redo = sheet->history.done < sheet->history.count,
    };
    own.solved = is_solved(sheet, &own.position);
    return sdk_give_result(view, &own, sizeof own, error);
}
