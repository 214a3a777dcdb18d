/* Puts the workers' results back in input order. Chunks are numbered by tickets. A result that is
 * early is parked, so its worker can go on, until too much is parked. */
#ifndef CLI_ORDER_H
#define CLI_ORDER_H

#include "framework/job.h"
#include "framework/notes.h"

#include <pthread.h>
#include <stdatomic.h>

typedef struct cli_order {
    cli_call *call;
    const cli_job *job;
    pthread_mutex_t lock;
    pthread_cond_t moved;
    uint64_t turn;             /* the ticket to write next */
    struct cli_parked *parked; /* sorted by ticket */
    struct cli_parked *last;
    struct cli_parked *spare; /* written, and kept for their memory */
    size_t parked_bytes;
    cli_notes notes;
    atomic_bool stopped; /* by the job's `collect` */
} cli_order;

void cli_order_create(cli_order *order, cli_call *call, const cli_job *job);
void cli_order_free(cli_order *order);

/* Hands over the rest of a chunk's results and messages, and leaves both texts empty. */
void cli_order_finish(cli_order *order, uint64_t ticket, sudoku_text *out, sudoku_text *notes);

/* Writes what a chunk has so far if it is the chunk's turn, for which it may `wait`. */
void cli_order_flush(cli_order *order, uint64_t ticket, sudoku_text *out, sudoku_text *notes,
                     bool wait);

#endif
