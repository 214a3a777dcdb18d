/* Messages of the form "FILE:LINE: cause", with a cap on repeats. */
#ifndef CLI_NOTES_H
#define CLI_NOTES_H

#include <sudoku/base.h>

enum {
    CLI_NOTES_OF_A_KIND = 20,
    CLI_NOTES_IN_ALL = 60
};

typedef struct cli_notes {
    uint32_t kinds[CLI_NOTES_IN_ALL]; /* of each one shown */
    size_t shown;
    uint64_t hidden;
} cli_notes;

/* Adds a message to a list of them. */
void cli_notes_add(sudoku_text *list, const char *input, uint64_t line, const char *cause);

/* Prints what the caps allow of the list, and empties it. */
void cli_notes_print(cli_notes *notes, sudoku_text *list);

/* Says how many were left out. */
void cli_notes_finish(const cli_notes *notes);

#endif
