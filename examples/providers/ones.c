/* A dummy with a 1 in every cell. That is no puzzle, so it is refused without --unchecked.
 *
 *     cc -shared -fPIC $(pkg-config --cflags sudoku) ones.c -o ones.so
 *     sudoku generate --provider ./ones.so --unchecked */
#include <sudoku/provider.h>

static sudoku_status new_game(void *state, int side, sudoku_error *error) {
    (void)state, (void)side, (void)error;
    return SUDOKU_OK;
}

static int value(void *state, int row, int column) {
    (void)state, (void)row, (void)column;
    return 1;
}

/* This is the least that a provider can be. */
const sudoku_provider_interface *sudoku_provider_entry(void) {
    static const sudoku_provider_interface ones = {
        .version = SUDOKU_PROVIDER_VERSION, .name = "ones", .new_game = new_game, .value = value};
    return &ones;
}
