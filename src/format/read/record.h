/* Records, and the queue in which they wait for the caller. */
#ifndef SDK_FORMAT_READ_RECORD_H
#define SDK_FORMAT_READ_RECORD_H

#include "format/read/fields.h"
#include "format/read/parsed.h"

/* The row of a data set that a puzzle came from. */
typedef struct sdk_source_row {
    const sdk_fields *fields;
    sdk_header *header; /* or NULL */
    size_t puzzle_field;
} sdk_source_row;

typedef struct sdk_queued sdk_queued;

typedef struct sdk_queue {
    sdk_queued *first, *last;
} sdk_queue;

/* Adds a copy of the puzzle. `row` may be NULL. False if memory ran out. */
bool sdk_enqueue(sdk_queue *queue, const sdk_parsed *parsed, const sdk_source_row *row);

/* Both give NULL for an empty queue. */
const sudoku_record *sdk_peek(const sdk_queue *queue);
sudoku_record *sdk_dequeue(sdk_queue *queue);

#endif
