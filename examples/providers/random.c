/* A dummy with a random digit in every cell, which shows how to keep state and use the seed. Its
 * grids are no puzzles, so they are refused without --unchecked.
 *
 *     cc -shared -fPIC $(pkg-config --cflags sudoku) random.c -o random.so
 *     sudoku generate --provider ./random.so --unchecked --seed 1 */
#include <sudoku/provider.h>

#include <stdlib.h>

typedef struct game {
    uint64_t random;
    int digits[SUDOKU_MAX_SIDE][SUDOKU_MAX_SIDE];
} game;

static sudoku_status open_game(const sudoku_provider_options *options, void **state,
                               sudoku_error *error) {
    (void)error;
    game *g = *state = calloc(1, sizeof *g);
    if (!g)
        return SUDOKU_ERROR_MEMORY;
    g->random = options->seed;
    return SUDOKU_OK;
}

/* The whole grid is drawn here, so that a cell has the same value each time it is asked for. */
static sudoku_status new_game(void *state, int side, sudoku_error *error) {
    (void)error;
    game *g = state;
    for (int cell = 0; cell < side * side; cell++) {
        g->random = g->random * 6364136223846793005u + 1;
        g->digits[cell / side][cell % side] = 1 + (int)(g->random >> 33) % side;
    }
    return SUDOKU_OK;
}

static int value(void *state, int row, int column) {
    return ((const game *)state)->digits[row][column];
}

const sudoku_provider_interface *sudoku_provider_entry(void) {
    static const sudoku_provider_interface numbers = {
        .version = SUDOKU_PROVIDER_VERSION,
        .name = "random",
        .summary = "Puts a random digit in every cell",
        .open = open_game,
        .close = free,
        .new_game = new_game,
        .value = value,
    };
    return &numbers;
}
