/* A dummy with a 8 in every cell. That is no puzzle, so it is refused without --unchecked.
 *
 *     cc -shared -fPIC $(pkg-config --cflags sudoku) eights.c -o eights.so
 *     sudoku generate --provider ./eights.so --unchecked */
#include <sudoku/provider.h>

#include <stdio.h>

/* A provider that cannot serve a side says why. */
static sudoku_status new_game(void *state, int side, sudoku_error *error) {
    (void)state;
    if (side >= 8)
        return SUDOKU_OK;
    snprintf(error->message, sizeof error->message, "a %dx%d grid has no digit 8", side, side);
    return SUDOKU_ERROR_UNSUPPORTED;
}

static int value(void *state, int row, int column) {
    (void)state, (void)row, (void)column;
    return 8;
}

const sudoku_provider_interface *sudoku_provider_entry(void) {
    static const sudoku_provider_interface eights = {
        .version = SUDOKU_PROVIDER_VERSION,
        .name = "eights",
        .summary = "Puts an 8 in every cell",
        .new_game = new_game,
        .value = value,
    };
    return &eights;
}
