/* A rating and its steps as text. */
#ifndef CLI_RATE_REPORT_H
#define CLI_RATE_REPORT_H

#include "framework/job.h"

#include <sudoku/rate.h>

#define CLI_RATE_COLUMNS "er,ep,ed,level,technique"

/* Appends a step to the `path` so far, as a line or as an element of a JSON array. */
void cli_rate_add_step(const sudoku_record *record, const sudoku_rated_step *step, bool json,
                       sudoku_text *path);

/* Writes the puzzle's result in the worker's form. `path` is NULL without --steps. */
void cli_rate_report(cli_worker *worker, const sudoku_record *record, const sudoku_rating *rating,
                     int max_rating, const sudoku_text *path);

/* Reads back the verdict, `exceeded` and ER of a result that was written in the call's form. */
sudoku_rating cli_rate_read_back(const cli_call *call, const char *line);

#endif
