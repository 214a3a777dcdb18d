/* Runs a command's work on all cores and writes the results in input order.
 *
 * The input is cut into chunks whose size follows how long the work takes. A worker hands a chunk's
 * puzzles to the job, which appends to the worker's text. The framework deals with unreadable
 * records, --threads, --shard, --resume, the CSV header and the progress bar. */
#ifndef CLI_JOB_H
#define CLI_JOB_H

#include "framework/command.h"

#include <sudoku/format.h>
#include <sudoku/solve.h>

/* One thread's share of a job. */
typedef struct cli_worker {
    cli_call *call;
    void *context;   /* the job's, shared by all threads */
    void *state;     /* this thread's own, for the job's `start` to set */
    sudoku_text out; /* results go here; running out of memory is checked for you */
    bool json;       /* --json */
    bool csv;        /* --csv */
    bool draw;       /* this puzzle came alone and a person reads the output, so draw it */
} cli_worker;

/* Readable puzzles that follow one another and share a geometry. */
typedef struct cli_batch {
    size_t count;
    sudoku_position positions;     /* end to end, as sudoku_solve_batch takes them */
    sudoku_record *const *records; /* NULL if they were read in bulk; see cli_batch_record */
    const uint64_t *lines;         /* set if `records` is not */
    const uint8_t *solutions;      /* set if `records` is not and the job asks for `solutions` */
} cli_batch;

/* The batch's record at `index`. If there is none, `view` is filled in and returned. */
const sudoku_record *cli_batch_record(const cli_batch *batch, size_t index, sudoku_record *view);

typedef struct cli_job {
    void *context;

    /* The work: set one. The first two are for cli_run_job and get only readable puzzles. */
    void (*record)(cli_worker *worker, const sudoku_record *record);
    void (*batch)(cli_worker *worker, const cli_batch *batch);
    void (*numbers)(cli_worker *worker, uint64_t first, size_t count);

    /* The rest is optional. These two run on each thread, before its first chunk and after its
     * last. No two calls of `finish` overlap, so it may add the thread's tallies to the context. */
    void (*start)(cli_worker *worker);
    void (*finish)(cli_worker *worker);

    /* Replaces the line `error` for an unreadable record. The message is printed all the same. */
    void (*unreadable)(cli_worker *worker, const sudoku_record *record);

    /* A last stage that sees the workers' bytes in input order, one call at a time and cut only
     * between results, and writes what it likes with cli_write. Returning false ends the job. */
    bool (*collect)(cli_call *call, void *context, const char *bytes, size_t length);

    /* Sees each line that --resume keeps, without its line end, beside its readable record. */
    void (*resumed)(void *context, const sudoku_record *record, const char *line);

    const char *columns;  /* the names of the fields that --csv appends, with commas between */
    size_t max_chunk;     /* a few, where one puzzle may take far longer than its neighbours */
    double chunk_seconds; /* how long a chunk should take, where the work gains from long ones */
    sudoku_format format; /* overrides --from */
    bool bulk;            /* titles, comments and columns are not needed, so read faster */
    bool solutions;       /* with `bulk`: a data set's solutions are needed */
    bool any_verdict; /* a kept line that says `multiple` or the like is no cause for status 1 */
} cli_job;

/* Runs the job on the command's inputs, and returns the worst exit status met. */
int cli_run_job(cli_call *call, const cli_job *job);

/* Runs the job on the numbers from 0 to below `count`, which may be UINT64_MAX if `collect` ends
 * it. --shard is left to the caller. */
int cli_run_numbers(cli_call *call, const cli_job *job, uint64_t count);

/* Raises the exit status of the job to at least `status`. */
void cli_raise(cli_worker *worker, int status);

/* Prints "FILE:LINE: message" in order with the results. Repeats are capped. */
void cli_note(cli_worker *worker, const sudoku_record *record, const char *format, ...)
    SUDOKU_PRINTF(3, 4);

/* Treats the record as unreadable after all: the message, the line `error` and the exit status. */
void cli_reject(cli_worker *worker, const sudoku_record *record, const char *cause);

/* Starts a row of --csv with the input's own columns and a comma. */
void cli_csv_start(cli_worker *worker, const sudoku_record *record);

/* For a result that may be huge: once much text is waiting, waits for its turn and writes it. */
void cli_flush(cli_worker *worker);

/* The thread's solver, with --backend and the SAT engine. Borrowed. */
sudoku_solver *cli_solver(cli_worker *worker);

/* Starts the thread's clock afresh, and gives a budget that ends after --timeout or with the job.
 * Call it once for each puzzle. */
sudoku_budget cli_budget(cli_worker *worker);

/* Whether `collect` has ended the job, so that further results would be thrown away. */
bool cli_stopping(const cli_worker *worker);

#endif
