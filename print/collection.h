/* The puzzles to print: read, solved, graded and checked for repeats. */
#ifndef PRINT_COLLECTION_H
#define PRINT_COLLECTION_H

#include "settings.h"

#include <sudoku/canon.h>
#include <sudoku/format.h>
#include <sudoku/rate.h>

typedef struct puzzle {
    sudoku_record *record;
    const char *input; /* the name of its file */
    size_t index;      /* in the input */
    sudoku_verdict verdict;
    sudoku_level level; /* SUDOKU_LEVEL_NONE unless the givens have one solution */
    sudoku_fingerprint fingerprint;
    uint8_t *solution; /* all zero if there is none */
    int page, answer_page;
} puzzle;

typedef struct collection {
    puzzle *puzzles;
    size_t count, capacity;
    int status;    /* the exit status that the puzzles call for */
    size_t faults; /* unreadable input, and puzzles that are improper or repeated */
} collection;

/* Reports each fault on standard error. */
collection collection_read(cli_call *call);
void collection_free(collection *all);

/* Easiest first and ungraded last, and otherwise as given. */
void collection_sort(collection *all);

#endif
