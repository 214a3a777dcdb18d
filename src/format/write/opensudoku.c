#include "format/write/write.h"

/* Version 3 is the newest that every edition of the app reads. No note means no marks. */
static void write_game_in_play(const sdk_view *view, sudoku_text *text) {
    sudoku_text_add(text, "version: 3&#10;");
    for (int cell = 0; cell < view->cell_count; cell++) {
        uint32_t note = view->digits[cell] ? 0 : sdk_view_marks(view, cell);
        sudoku_text_format(text, "%d|%u|%d|", view->digits[cell],
                           note == view->geometry->all_digits ? 0U : (unsigned)note,
                           !view->position->givens[cell]);
    }
}

void sdk_write_game(const sdk_view *view, sudoku_text *text) {
    sudoku_text_add(text, "    <game data=\"");
    if (sdk_view_has_entries(view) || sdk_view_has_marks(view))
        write_game_in_play(view, text);
    else
        for (int cell = 0; cell < view->cell_count; cell++)
            sdk_put(text, (char)('0' + view->digits[cell]));
    sudoku_text_add(text, "\" />\n");
}
