/* Saved games: whatever loads must play, and save to something that loads again. */
#include <inttypes.h>
#include <stdlib.h>

#include <sudoku/game.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* The input has no last line, since a fuzzer would never guess the check. */
static void add_check(sudoku_text *text) {
    uint32_t check = UINT32_C(2166136261);
    for (char *at = text->data; *at;) {
        if (*at >= '0' && *at <= '9')
            check = (check ^ (uint32_t)strtoul(at, &at, 10)) * UINT32_C(16777619);
        else
            at++;
    }
    sudoku_text_format(text, "\ncheck %" PRIu32 "\n", check);
}

static void play(sudoku_game *game, const uint8_t *data, size_t size) {
    for (size_t i = 0; i + 2 < size && i < 60; i += 3) {
        sudoku_move move = {(sudoku_move_kind)(data[i] % 7), data[i + 1] % 16, data[i + 2] % 5};
        (void)sudoku_game_play(game, &move, 1, NULL);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    sudoku_game *game;
    sudoku_text text = {0};
    sudoku_text_append(&text, (const char *)data, size);
    if (!text.data || sudoku_game_create(&game, NULL) != SUDOKU_OK) {
        sudoku_text_free(&text);
        return 0;
    }
    add_check(&text);
    if (sudoku_game_load(game, text.data, text.length, NULL) == SUDOKU_OK) {
        sudoku_game_view view = {.size = sizeof view};
        while (sudoku_game_redo(game))
            continue;
        play(game, data, size);
        sudoku_text_clear(&text);
        if (sudoku_game_rewind(game, NULL) || sudoku_game_save(game, &text, NULL) ||
            sudoku_game_load(game, text.data, text.length, NULL) ||
            sudoku_game_look(game, &view, NULL) || view.mistakes)
            abort();
        while (sudoku_game_undo(game))
            continue;
    }
    sudoku_game_free(game);
    sudoku_text_free(&text);
    return 0;
}
