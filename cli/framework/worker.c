/* What a job may ask of its worker. */
#include "framework/message.h"
#include "framework/platform.h"
#include "framework/run.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    FLUSH_BYTES = 1 << 20
};

static cli_thread *thread_of(cli_worker *worker) {
    return (cli_thread *)worker;
}

void cli_raise(cli_worker *worker, int status) {
    cli_thread *thread = thread_of(worker);
    if (status > thread->status)
        thread->status = status;
}

void cli_note(cli_worker *worker, const sudoku_record *record, const char *format, ...) {
    char message[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    cli_thread *thread = thread_of(worker);
    cli_notes_add(&thread->notes, thread->chunk.name, record->line, message);
}

static void write_error(cli_thread *thread, const sudoku_record *record, const char *cause) {
    sudoku_text *out = &thread->worker.out;
    if (thread->worker.json) {
        sudoku_text_add(out, "{\"error\":");
        sudoku_text_json_string(out, cause, strlen(cause));
        sudoku_text_add(out, ",\"file\":");
        sudoku_text_json_string(out, thread->chunk.name, strlen(thread->chunk.name));
        sudoku_text_format(out, ",\"line\":%" PRIu64 "}", record->line);
    } else if (thread->run->csv) {
        cli_csv_start(&thread->worker, record);
        sudoku_text_add(out, "error");
        for (const char *at = thread->run->job->columns; (at = strchr(at, ',')); at++)
            sudoku_text_add(out, ",");
    } else {
        sudoku_text_add(out, "error");
    }
    sudoku_text_add(out, "\n");
}

void cli_reject(cli_worker *worker, const sudoku_record *record, const char *cause) {
    cli_thread *thread = thread_of(worker);
    cli_notes_add(&thread->notes, thread->chunk.name, record->line, cause);
    cli_raise(worker, CLI_EXIT_ERROR);
    if (thread->run->job->unreadable)
        thread->run->job->unreadable(worker, record);
    else
        write_error(thread, record, cause);
}

void cli_csv_start(cli_worker *worker, const sudoku_record *record) {
    cli_thread *thread = thread_of(worker);
    if (!cli_table_row(&thread->run->table, record, &worker->out))
        cli_fatal("%s has other columns than the first input, and --csv writes one table",
                  thread->chunk.name);
}

void cli_flush(cli_worker *worker) {
    cli_thread *thread = thread_of(worker);
    if (worker->out.length >= FLUSH_BYTES || worker->out.failed)
        cli_order_flush(&thread->run->order, thread->ticket, &worker->out, &thread->notes, true);
}

sudoku_solver *cli_solver(cli_worker *worker) {
    cli_thread *thread = thread_of(worker);
    sudoku_error error;
    if (!thread->solver)
        cli_require(sudoku_solver_create(&thread->run->solver_options, &thread->solver, &error),
                    &error);
    return thread->solver;
}

bool cli_stopping(const cli_worker *worker) {
    return ((const cli_thread *)worker)->run->order.stopped;
}

static bool should_cancel(void *context) {
    cli_thread *thread = context;
    return cli_stopping(&thread->worker) ||
           (thread->run->timeout > 0 && cli_now() >= thread->deadline);
}

sudoku_budget cli_budget(cli_worker *worker) {
    cli_thread *thread = thread_of(worker);
    const cli_run *run = thread->run;
    if (run->timeout > 0)
        thread->deadline = cli_now() + run->timeout;
    else if (!run->job->collect)
        return (sudoku_budget){0};
    return (sudoku_budget){.cancel = should_cancel, .context = thread};
}
