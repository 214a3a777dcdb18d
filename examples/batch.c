/* Solves 9x9 puzzles from flat arrays, thousands to a call, which is the fastest way.
 *
 *     cc batch.c $(pkg-config --cflags --libs sudoku) -o batch && ./batch < lines.txt */
#include <sudoku/solve.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    CELLS = 81,
    BATCH = 4096
};

static uint8_t givens[BATCH * CELLS], solutions[BATCH * CELLS];
static sudoku_solve_result results[BATCH];

static size_t read_batch(void) {
    char line[256];
    size_t count = 0;
    for (; count < BATCH && fgets(line, sizeof line, stdin); count++) {
        if (strspn(line, ".0123456789") != CELLS) {
            fprintf(stderr, "not a line of 81 cells: %s", line);
            exit(2);
        }
        for (int cell = 0; cell < CELLS; cell++)
            givens[count * CELLS + cell] = line[cell] == '.' ? 0 : (uint8_t)(line[cell] - '0');
    }
    return count;
}

static void print_result(size_t index) {
    char digits[CELLS + 1] = "";
    for (int cell = 0; cell < CELLS; cell++)
        digits[cell] = (char)('0' + solutions[index * CELLS + cell]);
    sudoku_verdict verdict = results[index].verdict;
    puts(verdict == SUDOKU_UNIQUE ? digits : sudoku_verdict_name(verdict));
}

int main(void) {
    sudoku_geometry *classic = NULL;
    sudoku_solver *solver = NULL;
    sudoku_error error;
    sudoku_status status = sudoku_geometry_create(NULL, &classic, &error);
    if (status == SUDOKU_OK)
        status = sudoku_solver_create(NULL, &solver, &error);

    sudoku_position positions = {.geometry = classic, .givens = givens};
    size_t count;
    while (status == SUDOKU_OK && (count = read_batch()) > 0) {
        status = sudoku_solve_batch(solver, &positions, count, NULL, results, solutions, &error);
        for (size_t i = 0; status == SUDOKU_OK && i < count; i++)
            print_result(i);
    }
    if (status != SUDOKU_OK)
        fprintf(stderr, "%s\n", error.message);
    sudoku_solver_free(solver);
    sudoku_geometry_free(classic);
    return status == SUDOKU_OK && fflush(stdout) == 0 && !ferror(stdout) ? 0 : 2;
}
