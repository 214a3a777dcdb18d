/* Times single calls on the classic puzzles of standard input, one a line.
 *
 *     bench_explain whole   each puzzle's explanation
 *     bench_explain hints   a hint at each position of each explanation
 *
 * Prints the number of calls, and their mean and greatest CPU time in milliseconds. */
#include <sudoku/logic.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef struct timings {
    size_t calls;
    double total, worst;
} timings;

static sudoku_error error;

static void require(sudoku_status status) {
    if (status != SUDOKU_OK) {
        fprintf(stderr, "%s\n", error.message);
        exit(1);
    }
}

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static const sudoku_explanation *timed(sudoku_logic *logic, const sudoku_position *position,
                                       bool hint, timings *times) {
    const sudoku_explanation *result;
    double start = now();
    require((hint ? sudoku_hint : sudoku_explain)(logic, position, NULL, &result, &error));
    double took = now() - start;
    if (result->outcome != (hint ? SUDOKU_OUTCOME_STEP : SUDOKU_OUTCOME_SOLVED)) {
        fprintf(stderr, "a puzzle ended as %s\n", sudoku_outcome_name(result->outcome));
        exit(1);
    }
    times->calls++;
    times->total += took;
    times->worst = took > times->worst ? took : times->worst;
    return result;
}

static void time_hints(sudoku_logic *logic, const sudoku_explanation *path, timings *times) {
    uint8_t entries[81];
    uint32_t marks[81];
    sudoku_position position = {path->start.geometry, path->start.givens, entries, marks};
    sudoku_position_digits(&path->start, entries);
    sudoku_position_candidates(&path->start, marks);
    for (size_t i = 0; i < path->step_count; i++) {
        timed(logic, &position, true, times);
        sudoku_step_apply(position.geometry, &path->steps[i], entries, marks);
    }
}

int main(int count, char **arguments) {
    bool hints = count == 2 && strcmp(arguments[1], "hints") == 0;
    if (!hints && (count != 2 || strcmp(arguments[1], "whole") != 0)) {
        fputs("usage: bench_explain whole|hints < PUZZLES\n", stderr);
        return 2;
    }
    sudoku_geometry *geometry;
    sudoku_logic *explainer, *hinter;
    require(sudoku_geometry_create(NULL, &geometry, &error));
    require(sudoku_logic_create(NULL, &explainer, &error));
    require(sudoku_logic_create(NULL, &hinter, &error));
    timings times[2] = {{0}};
    for (char line[82] = {0}; scanf("%81s", line) == 1;) {
        uint8_t givens[81];
        for (int cell = 0; cell < 81; cell++)
            givens[cell] = line[cell] >= '1' && line[cell] <= '9' ? (uint8_t)(line[cell] - '0') : 0;
        sudoku_position puzzle = {.geometry = geometry, .givens = givens};
        const sudoku_explanation *path = timed(explainer, &puzzle, false, &times[0]);
        if (hints)
            time_hints(hinter, path, &times[1]);
    }
    timings wanted = times[hints];
    printf("%zu %f %f\n", wanted.calls, wanted.total / (double)wanted.calls, wanted.worst);
    sudoku_logic_free(explainer);
    sudoku_logic_free(hinter);
    sudoku_geometry_free(geometry);
    return 0;
}
