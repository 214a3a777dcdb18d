/* Keeping repeats out, for `generate` and `canon`. Workers find the fingerprints, and send each
 * with its text as a parcel to the job's last stage, which sees them in order. */
#ifndef CLI_REPEATS_H
#define CLI_REPEATS_H

#include "framework/command.h"

#include <sudoku/canon.h>

/* The puzzles of every --exclude file, or NULL if there is none. The caller frees the set. A record
 * that cannot be read is fatal, since it might be the very one to keep out. */
sudoku_puzzle_set *cli_read_exclusions(cli_call *call);

typedef struct cli_parcel {
    bool has_puzzle;
    sudoku_fingerprint fingerprint;
    uint64_t number;
    size_t length; /* of the text that follows */
} cli_parcel;

/* What is appended between these two is the parcel's text. `start` is what the first returned. */
size_t cli_open_parcel(sudoku_text *out);
void cli_close_parcel(sudoku_text *out, size_t start, cli_parcel parcel);

/* Reads the parcel at `*bytes`, moves past it and returns its text. */
const char *cli_take_parcel(const char **bytes, cli_parcel *parcel);

/* Adds the fingerprint to the set, and says whether it was there before. */
bool cli_is_repeat(sudoku_puzzle_set *seen, sudoku_fingerprint fingerprint);

#endif
