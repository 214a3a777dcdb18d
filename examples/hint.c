/* Gives a player the next step by degrees, or names their mistake.
 *
 *     cc hint.c $(pkg-config --cflags --libs sudoku) -o hint && ./hint GIVENS [ENTRIES]
 *
 * Each argument is 81 cells, with a dot for an empty one. */
#include <sudoku/logic.h>

#include <stdio.h>
#include <string.h>

enum {
    CELLS = 81
};

static bool read_cells(const char *text, uint8_t *digits) {
    if (strlen(text) != CELLS || strspn(text, ".0123456789") != CELLS)
        return false;
    for (int cell = 0; cell < CELLS; cell++)
        digits[cell] = text[cell] == '.' ? 0 : (uint8_t)(text[cell] - '0');
    return true;
}

static bool print_hint(const sudoku_explanation *hint) {
    static const sudoku_reveal degrees[] = {SUDOKU_REVEAL_WHERE, SUDOKU_REVEAL_TECHNIQUE,
                                            SUDOKU_REVEAL_STEP};
    sudoku_text text = {0};
    for (size_t i = 0; hint->step_count && i < sizeof degrees / sizeof *degrees; i++) {
        sudoku_text_add(&text, i ? "\n" : "");
        sudoku_step_words(hint->start.geometry, NULL, &hint->steps[0], degrees[i], &text);
    }
    if (!hint->step_count)
        sudoku_explanation_outcome(hint, NULL, &text);
    sudoku_text_add(&text, "\n");
    bool printed = !text.failed && fputs(text.data, stdout) >= 0;
    sudoku_text_free(&text);
    return printed;
}

int main(int argc, char **argv) {
    uint8_t givens[CELLS], entries[CELLS] = {0};
    if (argc < 2 || argc > 3 || !read_cells(argv[1], givens) ||
        (argc == 3 && !read_cells(argv[2], entries))) {
        fputs("usage: hint GIVENS [ENTRIES], each of 81 cells\n", stderr);
        return 2;
    }
    sudoku_geometry *classic = NULL;
    sudoku_logic *logic = NULL;
    const sudoku_explanation *hint = NULL;
    sudoku_error error;
    sudoku_status status = sudoku_geometry_create(NULL, &classic, &error);
    if (status == SUDOKU_OK)
        status = sudoku_logic_create(NULL, &logic, &error);
    sudoku_position position = {.geometry = classic, .givens = givens, .entries = entries};
    if (status == SUDOKU_OK)
        status = sudoku_hint(logic, &position, NULL, &hint, &error);
    if (status != SUDOKU_OK)
        fprintf(stderr, "%s\n", error.message);
    bool done = status == SUDOKU_OK && print_hint(hint);
    sudoku_logic_free(logic);
    sudoku_geometry_free(classic);
    return done ? 0 : 2;
}
