/* The framework's own view of a command line. Commands do not include this. */
#ifndef CLI_CALL_H
#define CLI_CALL_H

#include "framework/output.h"

typedef struct cli_setting {
    const cli_option *option;
    const char *value; /* "" for a flag */
} cli_setting;

struct cli_call {
    const cli_command *command;
    char **arguments;
    cli_setting *settings;
    size_t setting_count;
    const char **operands;
    size_t operand_count;
    cli_file *output; /* NULL until it is needed */
    bool abandoned;
    bool terminal;
};

/* The command's own rows, then the common ones that it takes, then NULL. */
const cli_option *cli_option_at(const cli_command *command, size_t index);

/* Of the candidates seen so far, the one that a word most likely is a slip for. */
typedef struct cli_guess {
    const char *best; /* NULL while none is near */
    size_t distance;
} cli_guess;

void cli_guess_consider(cli_guess *guess, const char *word, const char *candidate);

/* Appends the choices with commas between. */
void cli_list_choices(cli_choices *choices, sudoku_text *text);

/* Opens the output now and cuts FILE.partial down to its first `keep` bytes. */
void cli_open_output(cli_call *call, uint64_t keep);
void cli_close_output(cli_call *call, int status);

/* The name of the unfinished file of -o, which the caller frees; NULL for a stream. */
char *cli_partial_path(const cli_call *call);

#endif
