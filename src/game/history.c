/* Turns, undo and redo. */
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "game/sheet.h"

bool sdk_history_reserve(sdk_history *history, size_t count) {
    if (count <= history->capacity)
        return true;
    sdk_change *changes = realloc(history->changes, 2 * count * sizeof *changes);
    if (!changes)
        return false;
    history->changes = changes;
    history->capacity = 2 * count;
    return true;
}

static void forget_oldest_turns(sdk_history *history) {
    size_t first = SDK_MAX_CHANGES / 4;
    while (!history->changes[first].starts_turn)
        first++;
    history->done = history->count -= first;
    memmove(history->changes, history->changes + first, history->count * sizeof(sdk_change));
}

void sdk_turn_begin(sdk_sheet *sheet) {
    memcpy(sheet->before, sheet->cells, sizeof sheet->cells);
}

sudoku_status sdk_turn_end(sdk_sheet *sheet, sudoku_error *error) {
    sdk_history *history = &sheet->history;
    int cells = sheet->geometry->cell_count;
    if (!sdk_history_reserve(history, history->done + (size_t)cells)) {
        memcpy(sheet->cells, sheet->before, sizeof sheet->cells);
        return sdk_fail_memory(error);
    }
    size_t end = history->done;
    for (int cell = 0; cell < cells; cell++) {
        if (sdk_writing_equal(sheet->cells[cell], sheet->before[cell]))
            continue;
        bool first = end == history->done;
        history->changes[end++] = (sdk_change){(uint16_t)cell, first, sheet->before[cell]};
    }
    if (end > history->done)
        history->done = history->count = end;
    if (history->count > SDK_MAX_CHANGES)
        forget_oldest_turns(history);
    sdk_sheet_refresh(sheet);
    return SUDOKU_OK;
}

static void swap(sdk_sheet *sheet, sdk_change *change) {
    sdk_writing held = sheet->cells[change->cell];
    sheet->cells[change->cell] = change->other;
    change->other = held;
}

bool sudoku_game_undo(sudoku_game *game) {
    if (!game || !game->sheet || !game->sheet->history.done)
        return false;
    sdk_history *history = &game->sheet->history;
    do
        swap(game->sheet, &history->changes[--history->done]);
    while (!history->changes[history->done].starts_turn);
    sdk_sheet_refresh(game->sheet);
    return true;
}

bool sudoku_game_redo(sudoku_game *game) {
    if (!game || !game->sheet || game->sheet->history.done == game->sheet->history.count)
        return false;
    sdk_history *history = &game->sheet->history;
    do
        swap(game->sheet, &history->changes[history->done++]);
    while (history->done < history->count && !history->changes[history->done].starts_turn);
    sdk_sheet_refresh(game->sheet);
    return true;
}
