/* Help, manual pages and completions, all made from the commands' rows. A list of commands ends in
 * NULL, and its first is the one without a name. */
#ifndef CLI_DESCRIBE_H
#define CLI_DESCRIBE_H

#include "framework/command.h"

#define CLI_PURPOSE "Validate, solve, explain, rate, generate and print Sudoku"

/* What an INPUT may be, and the options that stand in place of a command. */
extern const char cli_inputs_help[];
extern const cli_option cli_program_options[];

const char *cli_usage_of(const cli_command *command);

/* Appends the option's help, followed by its choices if they are few. */
void cli_option_help(const cli_option *option, sudoku_text *text);

void cli_describe_command(const cli_command *command, sudoku_text *text);
void cli_describe_program(const cli_command *const *commands, sudoku_text *text);

/* `backend` is NULL for the default one. */
void cli_describe_version(const char *backend, sudoku_text *text);

/* The page sudoku-NAME(1), or sudoku(1) for the command without a name. */
void cli_write_manual(const cli_command *const *commands, const cli_command *command,
                      sudoku_text *text);

/* False unless the shell is bash, zsh or fish. */
bool cli_write_completion(const cli_command *const *commands, const char *shell, sudoku_text *text);

#endif
