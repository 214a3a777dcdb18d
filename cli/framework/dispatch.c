/* Hands a chunk's puzzles to the job, one by one or in batches. */
#include "framework/message.h"
#include "framework/platform.h"
#include "framework/run.h"

#include <stdlib.h>
#include <string.h>

static const double FLUSH_SECONDS = 0.05;

const sudoku_record *cli_batch_record(const cli_batch *batch, size_t index, sudoku_record *view) {
    if (batch->records)
        return batch->records[index];
    size_t at = index * CLI_CLASSIC_CELLS;
    const sudoku_position *all = &batch->positions;
    *view = (sudoku_record){
        .position = {all->geometry, all->givens + at, NULL, all->marks ? all->marks + at : NULL},
        .line = batch->lines[index],
        .format = SUDOKU_FORMAT_LINE,
        .title = "",
        .comment = "",
        .solution = batch->solutions ? batch->solutions + at : NULL};
    return view;
}

void cli_flat_free(cli_flat *flat) {
    free(flat->givens);
    free(flat->entries);
    free(flat->marks);
}

static sudoku_position lay_flat(cli_flat *flat, sudoku_record *const *records, size_t count) {
    const sudoku_position *first = &records[0]->position;
    if (count == 1)
        return *first;
    size_t cells = (size_t)sudoku_geometry_cells(first->geometry);
    if (flat->capacity < count * cells) {
        flat->capacity = count * cells;
        flat->givens = cli_resize(flat->givens, flat->capacity, 1);
        flat->entries = cli_resize(flat->entries, flat->capacity, 1);
        flat->marks = cli_resize(flat->marks, flat->capacity, sizeof *flat->marks);
    }
    for (size_t i = 0; i < count; i++) {
        const sudoku_position *position = &records[i]->position;
        memcpy(flat->givens + i * cells, position->givens, cells);
        if (first->entries)
            memcpy(flat->entries + i * cells, position->entries, cells);
        if (first->marks)
            memcpy(flat->marks + i * cells, position->marks, cells * sizeof *flat->marks);
    }
    return (sudoku_position){first->geometry, flat->givens, first->entries ? flat->entries : NULL,
                             first->marks ? flat->marks : NULL};
}

static bool batch_together(const sudoku_record *first, const sudoku_record *other) {
    const sudoku_position *a = &first->position, *b = &other->position;
    return !other->problem && !a->entries == !b->entries && !a->marks == !b->marks &&
           sudoku_geometry_equal(a->geometry, b->geometry);
}

static void work_on_batch(cli_thread *thread, const cli_batch *batch) {
    const cli_job *job = thread->run->job;
    if (job->batch) {
        job->batch(&thread->worker, batch);
        return;
    }
    double flushed = cli_now();
    for (size_t i = 0; i < batch->count; i++) {
        sudoku_record view;
        job->record(&thread->worker, cli_batch_record(batch, i, &view));
        cli_flush(&thread->worker);
        if (i + 1 < batch->count && cli_now() - flushed > FLUSH_SECONDS) {
            cli_order_flush(&thread->run->order, thread->ticket, &thread->worker.out,
                            &thread->notes, false);
            flushed = cli_now();
        }
    }
}

/* Returns how many records it took. */
static size_t work_on_records(cli_thread *thread, sudoku_record *const *records, size_t count) {
    if (records[0]->problem) {
        cli_reject(&thread->worker, records[0], records[0]->problem);
        return 1;
    }
    cli_batch batch = {.count = 1, .records = records};
    while (batch.count < count && batch_together(records[0], records[batch.count]))
        batch.count++;
    if (thread->run->job->batch)
        batch.positions = lay_flat(&thread->flat, records, batch.count);
    work_on_batch(thread, &batch);
    return batch.count;
}

void cli_work_on_chunk(cli_thread *thread) {
    const cli_chunk *chunk = &thread->chunk;
    const sudoku_bulk *bulk = &chunk->bulk;
    if (bulk->count) {
        cli_batch batch = {.count = bulk->count,
                           .positions = {thread->run->classic, bulk->givens, NULL,
                                         bulk->marked ? bulk->marks : NULL},
                           .lines = bulk->lines,
                           .solutions = bulk->solutions};
        work_on_batch(thread, &batch);
    }
    for (size_t i = 0; i < chunk->record_count;)
        i += work_on_records(thread, chunk->records + i, chunk->record_count - i);
}
