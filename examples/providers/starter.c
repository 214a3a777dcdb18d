/* A real provider: first puzzles for children, of any side that has boxes. It shuffles a full grid,
 * then empties only cells whose digit is the last that their row, column and box allow. Filling
 * them in the opposite order takes no guess, so the solution is unique. The setting `gaps` says how
 * many cells to empty at most.
 *
 *     cc -shared -fPIC $(pkg-config --cflags sudoku) starter.c -o starter.so
 *     sudoku generate --provider ./starter.so --size 6 */
#include <sudoku/provider.h>

#include <stdio.h>
#include <stdlib.h>

typedef struct starter {
    const sudoku_wishes *wishes;
    uint64_t random;
    long gaps;
    int side, box_rows, box_columns;
    int digits[SUDOKU_MAX_CELLS];
} starter;

static sudoku_status fail(sudoku_error *error, sudoku_status status, const char *message) {
    snprintf(error->message, sizeof error->message, "%s", message);
    return status;
}

static sudoku_status open_starter(const sudoku_provider_options *options, void **state,
                                  sudoku_error *error) {
    long gaps = SUDOKU_MAX_CELLS;
    /* The host has already refused any setting but `gaps`. */
    for (size_t i = 0; i < options->setting_count; i++) {
        char *end;
        gaps = strtol(options->settings[i].value, &end, 10);
        if (*end || gaps < 1)
            return fail(error, SUDOKU_ERROR_ARGUMENT, "gaps must be a whole number from 1");
    }
    if (options->wishes->rules || options->wishes->regions)
        return fail(error, SUDOKU_ERROR_UNSUPPORTED, "starter knows only rows, columns and boxes");
    starter *s = *state = malloc(sizeof *s);
    if (!s)
        return fail(error, SUDOKU_ERROR_MEMORY, "out of memory");
    *s = (starter){.wishes = options->wishes, .random = options->seed, .gaps = gaps};
    return SUDOKU_OK;
}

/* Writes the numbers from `first` on, in random order. */
static void shuffle(starter *s, int *numbers, int first, int count) {
    for (int i = 0; i < count; i++) {
        s->random = s->random * 6364136223846793005u + 1;
        int other = (int)(s->random >> 33) % (i + 1);
        numbers[i] = numbers[other];
        numbers[other] = first + i;
    }
}

static void fill(starter *s) {
    int rows[SUDOKU_MAX_SIDE] = {0}, columns[SUDOKU_MAX_SIDE] = {0}, labels[SUDOKU_MAX_SIDE] = {0};
    for (int first = 0; first < s->side; first += s->box_rows)
        shuffle(s, rows + first, first, s->box_rows);
    for (int first = 0; first < s->side; first += s->box_columns)
        shuffle(s, columns + first, first, s->box_columns);
    shuffle(s, labels, 1, s->side);
    for (int cell = 0; cell < s->side * s->side; cell++) {
        int row = rows[cell / s->side], column = columns[cell % s->side];
        int shift = row % s->box_rows * s->box_columns + row / s->box_rows;
        s->digits[cell] = labels[(column + shift) % s->side];
    }
}

static bool sees_every_digit(const starter *s, int row, int column) {
    int top = row - row % s->box_rows, left = column - column % s->box_columns;
    uint32_t seen = 1;
    for (int i = 0; i < s->side; i++) {
        seen |= 1u << s->digits[row * s->side + i] | 1u << s->digits[i * s->side + column];
        seen |= 1u << s->digits[(top + i / s->box_columns) * s->side + left + i % s->box_columns];
    }
    return seen == (2u << s->side) - 1;
}

static sudoku_status new_game(void *state, int side, sudoku_error *error) {
    starter *s = state;
    s->side = side;
    s->box_rows = s->wishes->box_rows;
    for (int rows = 2; !s->wishes->box_rows && rows * rows <= side; rows++)
        s->box_rows = side % rows == 0 ? rows : s->box_rows;
    if (!s->box_rows)
        return fail(error, SUDOKU_ERROR_UNSUPPORTED, "starter needs a side that has boxes");
    s->box_columns = side / s->box_rows;
    fill(s);
    int order[SUDOKU_MAX_CELLS] = {0};
    shuffle(s, order, 0, side * side);
    for (int i = 0, gaps = 0; i < side * side && gaps < s->gaps; i++)
        if (sees_every_digit(s, order[i] / side, order[i] % side)) {
            s->digits[order[i]] = 0;
            gaps++;
        }
    return SUDOKU_OK;
}

static int value(void *state, int row, int column) {
    const starter *s = state;
    return s->digits[row * s->side + column];
}

const sudoku_provider_interface *sudoku_provider_entry(void) {
    static const char *const settings[] = {"gaps", NULL};
    static const sudoku_provider_interface source = {
        .version = SUDOKU_PROVIDER_VERSION,
        .name = "starter",
        .summary = "Makes first puzzles for children",
        .settings = settings,
        .open = open_starter,
        .close = free,
        .new_game = new_game,
        .value = value,
    };
    return &source;
}
