/* Tells what the arguments that are not options stand for. */
#ifndef CLI_OPERANDS_H
#define CLI_OPERANDS_H

#include "framework/command.h"

#include <sudoku/format.h>

/* A file, standard input, or puzzles given on the command line itself. */
typedef struct cli_source {
    const char *name; /* for messages */
    const char *path; /* NULL for standard input and for text */
    sudoku_text text; /* `data` is NULL for a file */
} cli_source;

cli_source cli_file_source(const char *path);

/* The command's inputs, at least one. The caller frees the array and each text. */
cli_source *cli_sources(const cli_call *call, const sudoku_reader_options *options, size_t *count);

#endif
