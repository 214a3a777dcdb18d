/* The text of --help. */
#include "framework/call.h"
#include "framework/describe.h"
#include "framework/message.h"

#include <sudoku/solve.h>

#include <string.h>

enum {
    WIDTH = 80,
    HELP_COLUMN = 26,
    MOST_CHOICES_LISTED = 20
};

/* Appends the words and a line end, starting at `column` and indenting further lines to it. */
static void wrap(const char *words, size_t column, sudoku_text *text) {
    size_t at = column;
    while (*words) {
        size_t length = strcspn(words, " \n");
        if (at > column && at + 1 + length > WIDTH) {
            sudoku_text_format(text, "\n%*s", (int)column, "");
            at = column;
        }
        sudoku_text_format(text, "%s%.*s", at > column ? " " : "", (int)length, words);
        at += length + (at > column);
        words += length;
        if (*words == '\n' && words[strspn(words, "\n")]) {
            sudoku_text_add(text, "\n\n");
            at = column;
        }
        words += strspn(words, " \n");
    }
    sudoku_text_add(text, "\n");
}

const char *cli_usage_of(const cli_command *command) {
    if (command->usage)
        return command->usage;
    return command->groups & CLI_INPUT ? "[OPTIONS] [INPUT...]" : "[OPTIONS]";
}

void cli_option_help(const cli_option *option, sudoku_text *text) {
    sudoku_text_add(text, option->help);
    size_t count = 0;
    while (option->choices && option->choices(count))
        count++;
    if (count && count <= MOST_CHOICES_LISTED) {
        sudoku_text_add(text, ": ");
        cli_list_choices(option->choices, text);
    }
}

static void describe_option(const cli_option *option, sudoku_text *text) {
    size_t start = text->length;
    if (option->letter)
        sudoku_text_format(text, "  -%c, --%s", option->letter, option->name);
    else
        sudoku_text_format(text, "      --%s", option->name);
    if (option->value)
        sudoku_text_format(text, " %s", option->value);
    size_t used = text->length - start;
    if (used + 2 > HELP_COLUMN) {
        sudoku_text_add(text, "\n");
        used = 0;
    }
    sudoku_text_format(text, "%*s", (int)(HELP_COLUMN - used), "");
    sudoku_text help = {0};
    cli_option_help(option, &help);
    wrap(cli_string(&help), HELP_COLUMN, text);
    sudoku_text_free(&help);
}

static void describe_example(const cli_example *example, sudoku_text *text) {
    sudoku_text_format(text, "  %s\n      ", example->command);
    wrap(example->purpose, 6, text);
}

static void describe_inputs(sudoku_text *text) {
    sudoku_text_add(text, "\n");
    wrap(cli_inputs_help, 0, text);
}

const char cli_inputs_help[] =
    "An INPUT is a file, - for standard input, a puzzle or link as one argument, or a puzzle typed "
    "as 81 arguments with - for an empty cell. With none, standard input is read.";

void cli_describe_command(const cli_command *command, sudoku_text *text) {
    sudoku_text_format(text, "Usage: sudoku %s%s%s\n\n%s.\n", command->name,
                       *command->name ? " " : "", cli_usage_of(command), command->summary);
    if (command->description) {
        sudoku_text_add(text, "\n");
        wrap(command->description, 0, text);
    }
    if (command->groups & CLI_INPUT)
        describe_inputs(text);
    sudoku_text_add(text, "\nOptions:\n");
    const cli_option *option;
    for (size_t i = 0; (option = cli_option_at(command, i)); i++)
        describe_option(option, text);
    if (command->examples)
        sudoku_text_add(text, "\nExamples:\n");
    for (const cli_example *example = command->examples; example && example->command; example++)
        describe_example(example, text);
}

const cli_option cli_program_options[] = {
    {.name = "completion", .value = "SHELL", .help = "Print completions for bash, zsh or fish"},
    {.name = "manual", .value = "[COMMAND]", .help = "Print a manual page, for man -l -"},
    {0}};

void cli_describe_program(const cli_command *const *commands, sudoku_text *text) {
    sudoku_text_add(text, "Usage: sudoku COMMAND [OPTIONS] [INPUT...]\n\n" CLI_PURPOSE ".\n\n"
                          "Commands:\n");
    for (size_t i = 1; commands[i]; i++) {
        sudoku_text_format(text, "  %-12s", commands[i]->name);
        wrap(commands[i]->summary, 14, text);
    }
    sudoku_text_format(text, "  %-12s", "(none)");
    wrap(commands[0]->summary, 14, text);
    describe_inputs(text);
    sudoku_text_add(text, "\nOptions:\n");
    const cli_option *option;
    for (size_t i = 0; (option = cli_option_at(&(cli_command){0}, i)); i++)
        describe_option(option, text);
    for (option = cli_program_options; option->name; option++)
        describe_option(option, text);
    sudoku_text_add(text, "\nExamples:\n");
    for (size_t i = 1; commands[i]; i++)
        if (commands[i]->examples)
            describe_example(commands[i]->examples, text);
    sudoku_text_add(text, "\n'sudoku COMMAND --help' gives a command's options.\n");
}

void cli_describe_version(const char *backend, sudoku_text *text) {
    sudoku_text_format(text, "sudoku %s\nback end: %s\navailable back ends: ", sudoku_version(),
                       backend ? backend : sudoku_backend_name(0));
    cli_list_choices(sudoku_backend_name, text);
    sudoku_text_add(text, "\n");
}
