/* Times one job of the library in memory, and prints the seconds.
 *
 *     bench_library batch|lone|rate|canon FILE       FILE has a classic puzzle on each line
 *     bench_library generate COUNT */
#include <sudoku/sudoku.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef struct job {
    sudoku_position puzzles;
    size_t count;
    uint8_t *grids;
} job;

static sudoku_error error;

static void check(bool good, const char *problem) {
    if (!good) {
        fprintf(stderr, "bench_library: %s\n", problem);
        exit(2);
    }
}

static void must(sudoku_status status) {
    check(status == SUDOKU_OK, error.message);
}

static void *allocate(size_t count, size_t size) {
    void *memory = calloc(count + 1, size);
    check(memory, "out of memory");
    return memory;
}

static void solve(const job *work, size_t per_call) {
    sudoku_solver *solver;
    sudoku_solve_result *results = allocate(per_call, sizeof *results);
    must(sudoku_solver_create(NULL, &solver, &error));
    for (size_t i = 0; i < work->count; i += per_call) {
        sudoku_position some = work->puzzles;
        uint8_t *solutions = work->grids + 81 * i;
        some.givens += 81 * i;
        must(per_call == 1
                 ? sudoku_solve(solver, &some, NULL, results, solutions, &error)
                 : sudoku_solve_batch(solver, &some, per_call, NULL, results, solutions, &error));
    }
    sudoku_solver_free(solver);
    free(results);
}

static void rate(const job *work) {
    sudoku_rater *rater;
    sudoku_rating *ratings = allocate(work->count, sizeof *ratings);
    ratings->size = sizeof *ratings;
    must(sudoku_rater_create(NULL, &rater, &error));
    must(sudoku_rate_batch(rater, &work->puzzles, work->count, NULL, ratings, &error));
    sudoku_rater_free(rater);
    free(ratings);
}

static void generate(const job *work) {
    sudoku_generate_batch batch = {
        .size = sizeof batch, .seed = 1, .count = work->count, .givens = work->grids};
    sudoku_generator *generator;
    size_t made;
    must(sudoku_puzzle_set_create(&batch.seen, &error));
    must(sudoku_generator_create(NULL, NULL, &generator, &error));
    must(sudoku_generate(generator, &batch, &made, &error));
    sudoku_generator_free(generator);
    sudoku_puzzle_set_free(batch.seen);
}

static size_t read_lines(const char *path, sudoku_text *digits) {
    FILE *file = fopen(path, "r");
    check(file, "cannot open the file");
    char line[128];
    while (fgets(line, sizeof line, file)) {
        check(strspn(line, ".0123456789") == 81, "a line is not 81 cells");
        for (int cell = 0; cell < 81; cell++)
            line[cell] = (char)(line[cell] == '.' ? 0 : line[cell] - '0');
        sudoku_text_append(digits, line, 81);
    }
    fclose(file);
    check(digits->length && !digits->failed, "no puzzles");
    return digits->length / 81;
}

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

int main(int count, char **words) {
    check(count == 3, "expected a job and a file or count");
    const char *name = words[1];
    sudoku_geometry *classic;
    must(sudoku_geometry_create(NULL, &classic, &error));
    sudoku_text digits = {0};
    bool generating = strcmp(name, "generate") == 0;
    job work = {.count = generating ? strtoul(words[2], NULL, 10) : read_lines(words[2], &digits)};
    work.puzzles = (sudoku_position){.geometry = classic, .givens = (const uint8_t *)digits.data};
    work.grids = allocate(work.count, 81);

    double start = now();
    if (generating)
        generate(&work);
    else if (strcmp(name, "batch") == 0 || strcmp(name, "lone") == 0)
        solve(&work, name[0] == 'b' ? work.count : 1);
    else if (strcmp(name, "rate") == 0)
        rate(&work);
    else if (strcmp(name, "canon") == 0)
        must(sudoku_canon_batch(&work.puzzles, work.count, work.grids, &error));
    else
        check(false, "unknown job");
    printf("%.9f\n", now() - start);

    free(work.grids);
    sudoku_text_free(&digits);
    sudoku_geometry_free(classic);
    return 0;
}
