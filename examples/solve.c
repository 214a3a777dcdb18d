/* Solves one puzzle, in any format, size or rules that the library reads.
 *
 *     cc solve.c $(pkg-config --cflags --libs sudoku) -o solve && ./solve PUZZLE */
#include <sudoku/format.h>
#include <sudoku/solve.h>

#include <stdio.h>
#include <string.h>

static int solve(const sudoku_record *record) {
    sudoku_solver *solver = NULL;
    sudoku_solve_result result;
    uint8_t solution[SUDOKU_MAX_CELLS];
    sudoku_error error;
    int status = 2;
    if (sudoku_solver_create(NULL, &solver, &error) != SUDOKU_OK ||
        sudoku_solve(solver, &record->position, NULL, &result, solution, &error) != SUDOKU_OK) {
        fprintf(stderr, "%s\n", error.message);
    } else if (result.verdict != SUDOKU_UNIQUE) {
        puts(sudoku_verdict_name(result.verdict));
        status = 1;
    } else {
        sudoku_text line = {0};
        sudoku_write_line(record->position.geometry, solution, record->alphabet, &line);
        status = line.failed || puts(line.data) < 0 ? 2 : 0;
        sudoku_text_free(&line);
    }
    sudoku_solver_free(solver);
    return status;
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: solve PUZZLE\n", stderr);
        return 2;
    }
    sudoku_reader *reader = NULL;
    sudoku_record *record = NULL;
    sudoku_error error;
    if (sudoku_reader_create(NULL, &reader, &error) == SUDOKU_OK &&
        sudoku_reader_feed(reader, argv[1], strlen(argv[1]), &error) == SUDOKU_OK) {
        sudoku_reader_finish(reader);
        sudoku_reader_next(reader, &record, &error);
    }
    int status = 2;
    if (!record || record->problem)
        fprintf(stderr, "%s\n", record ? record->problem : error.message);
    else
        status = solve(record);
    sudoku_record_free(record);
    sudoku_reader_free(reader);
    return status;
}
