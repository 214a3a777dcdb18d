/* --resume. FILE.partial is all the state there is: each whole line in it is one puzzle done. */
#include "framework/call.h"
#include "framework/message.h"
#include "framework/run.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct partial {
    char *path;
    FILE *file;
    bool csv;
    sudoku_text line; /* the last one read, without its end */
    uint64_t length;  /* of all whole lines read */
} partial;

/* False at the end, where a torn line is left out. In CSV a line end within quotes is text. */
static bool read_line(partial *old) {
    char piece[4096];
    bool quoted = false;
    sudoku_text_clear(&old->line);
    while (fgets(piece, sizeof piece, old->file)) {
        size_t length = strlen(piece);
        if (length == 0 || (piece[length - 1] != '\n' && length + 1 < sizeof piece))
            return false; /* torn, or holed by a crash */
        for (const char *at = piece; old->csv && (at = strchr(at, '"')); at++)
            quoted = !quoted;
        bool whole = piece[length - 1] == '\n' && !quoted;
        sudoku_text_append(&old->line, piece, length - whole);
        if (whole) {
            old->length += old->line.length + 1;
            return true;
        }
    }
    if (ferror(old->file))
        cli_fatal("cannot read %s: %s", old->path, strerror(errno));
    return false;
}

static const char *skip_fields(const char *row, size_t count) {
    for (bool quoted = false; count && *row; row++) {
        quoted ^= *row == '"';
        count -= *row == ',' && !quoted;
    }
    return row;
}

static int status_of(const char *results, const cli_job *job) {
    if (strncmp(results, "error", 5) == 0 || strncmp(results, "{\"error\"", 8) == 0)
        return CLI_EXIT_ERROR;
    if (strstr(results, "unknown"))
        return CLI_EXIT_PUZZLE;
    static const char *const faults[] = {"multiple", "unsolvable", "invalid", "wrong"};
    for (size_t i = 0; i < sizeof faults / sizeof *faults && !job->any_verdict; i++)
        if (strstr(results, faults[i]))
            return CLI_EXIT_PUZZLE;
    return CLI_EXIT_OK;
}

static bool holds_givens(const char *grid, const sudoku_text *givens) {
    for (size_t i = 0; i < givens->length; i++) {
        unsigned char given = (unsigned char)givens->data[i];
        if (given != '.' && toupper(given) != toupper((unsigned char)grid[i]))
            return false;
    }
    return true;
}

/* Guards against resuming with other input: if the line shows grids, one must be this puzzle's. */
static bool may_belong_to(const char *line, const sudoku_record *record, sudoku_text *givens) {
    size_t cells = (size_t)sudoku_geometry_cells(record->position.geometry);
    sudoku_text_clear(givens);
    sudoku_write_digits(record->position.givens, cells, record->alphabet, givens);
    cli_string(givens);
    bool shows_grid = false;
    while (*line) {
        size_t length = strcspn(line, "\t ,\"");
        if (length == cells && holds_givens(line, givens))
            return true;
        shows_grid |= length == cells;
        line += length + (line[length] != '\0');
    }
    return !shows_grid;
}

static _Noreturn void mismatch(const cli_run *run, const partial *old) {
    cli_fatal("cannot resume: result %" PRIu64 " in %s does not come from this input and these "
              "options; without --resume the run starts again",
              run->kept + 1, old->path);
}

static void skip_puzzle(cli_run *run, const partial *old, const sudoku_record *record,
                        sudoku_text *scratch) {
    const cli_job *job = run->job;
    const char *line = cli_string(&old->line);
    int status = status_of(skip_fields(line, run->table.width), job);
    if ((line[0] == '{') != cli_has(run->call, "json") && !run->csv)
        mismatch(run, old);
    if (record->problem ? status != CLI_EXIT_ERROR : !may_belong_to(line, record, scratch))
        mismatch(run, old);
    if (job->resumed && !record->problem)
        job->resumed(job->context, record, line);
    if (status > run->status)
        run->status = status;
    run->kept++;
}

static void skip_puzzles(cli_run *run, partial *old) {
    sudoku_text header = {0}, scratch = {0};
    if (run->csv && read_line(old))
        sudoku_text_format(&header, "%s\n", cli_string(&old->line));
    cli_chunk chunk;
    cli_chunk_create(&chunk, 1, false, false);
    while (!feof(old->file) && read_line(old)) {
        cli_cut(&run->cutter, &chunk, 1);
        if (!chunk.record_count)
            mismatch(run, old);
        if (run->csv && !run->table.width) {
            cli_table_start(&run->table, chunk.records[0], run->job->columns);
            if (strcmp(cli_string(&header), cli_string(&run->table.header)) != 0)
                mismatch(run, old);
        }
        skip_puzzle(run, old, chunk.records[0], &scratch);
        cli_chunk_clear(&chunk);
    }
    cli_chunk_free(&chunk);
    sudoku_text_free(&header);
    sudoku_text_free(&scratch);
}

uint64_t cli_resume(cli_run *run) {
    partial old = {.path = cli_partial_path(run->call), .csv = run->csv};
    if (!old.path)
        cli_usage_error(run->call, "--resume needs -o with a regular file");
    old.file = fopen(old.path, "rb");
    if (!old.file && errno != ENOENT)
        cli_fatal("cannot read %s: %s", old.path, strerror(errno));
    if (old.file) {
        skip_puzzles(run, &old);
        fclose(old.file);
    }
    free(old.path);
    sudoku_text_free(&old.line);
    return run->kept ? old.length : 0;
}
