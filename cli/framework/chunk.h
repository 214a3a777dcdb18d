/* Cuts one shard of the input into chunks for the workers. */
#ifndef CLI_CHUNK_H
#define CLI_CHUNK_H

#include "framework/input.h"
#include "framework/settings.h"

enum {
    CLI_CLASSIC_CELLS = 81
};

/* Puzzles of one source: first some read in bulk, then some records. A worker reuses its chunk. */
typedef struct cli_chunk {
    const char *name;
    bool typed;
    sudoku_bulk bulk; /* with no `givens` if the job needs whole records */
    sudoku_record **records;
    size_t record_count;
} cli_chunk;

typedef struct cli_cutter {
    cli_input input;
    cli_shard shard;
    uint64_t seen;       /* puzzles of all shards */
    uint64_t last_line;  /* of the last one seen */
    bool any_readable;   /* among them */
    sudoku_record *held; /* read ahead, and not yet seen */
} cli_cutter;

void cli_chunk_create(cli_chunk *chunk, size_t capacity, bool bulk, bool solutions);
void cli_chunk_clear(cli_chunk *chunk);
void cli_chunk_free(cli_chunk *chunk);
size_t cli_chunk_size(const cli_chunk *chunk);

/* Fills an empty chunk with up to `limit` puzzles. It waits for input only until it has one, so
 * the chunk stays empty only at the end. */
void cli_cut(cli_cutter *cutter, cli_chunk *chunk, size_t limit);

/* Reads ahead for at most so many milliseconds, and tells whether the input has ended. */
bool cli_cutter_ended(cli_cutter *cutter, int milliseconds);

#endif
