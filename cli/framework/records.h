/* Reading on one thread, for commands that need a whole collection. */
#ifndef CLI_RECORDS_H
#define CLI_RECORDS_H

#include "framework/command.h"

#include <sudoku/format.h>

/* Gets a readable record, which it now owns, and the name of its input, which stays valid. */
typedef void cli_record_visitor(void *context, const char *input, sudoku_record *record);

/* Visits the puzzles of the command's inputs in order. An unreadable record or file gets its
 * message and makes the result CLI_EXIT_ERROR. */
int cli_read_inputs(cli_call *call, cli_record_visitor *visit, void *context);

/* The same for one other file, to which --from and --column do not apply. */
int cli_read_file(cli_call *call, const char *path, cli_record_visitor *visit, void *context);

#endif
