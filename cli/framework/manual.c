/* Manual pages, in the man(7) macros. */
#include "framework/call.h"
#include "framework/describe.h"
#include "framework/message.h"

#include <ctype.h>

static void add_escaped(const char *words, sudoku_text *text) {
    sudoku_text_add(text, "\\&"); /* keeps a leading dot from being a request */
    for (const char *at = words; *at; at++) {
        if (*at == '\n')
            sudoku_text_add(text, at[1] && at[1] != '\n' ? "\n.PP\n\\&" : "");
        else if (*at == '-')
            sudoku_text_add(text, "\\-");
        else if (*at == '\\')
            sudoku_text_add(text, "\\e");
        else if (*at == '\'')
            sudoku_text_add(text, "\\(aq");
        else if (*at == '`')
            sudoku_text_add(text, "\\(ga");
        else
            sudoku_text_append(text, at, 1);
    }
}

/* Appends markup, then escaped words, then more markup. */
static void add(const char *before, const char *words, const char *after, sudoku_text *text) {
    sudoku_text_add(text, before);
    add_escaped(words, text);
    sudoku_text_add(text, after);
}

static void add_option(const cli_option *option, sudoku_text *text) {
    sudoku_text_add(text, ".TP\n");
    if (option->letter)
        sudoku_text_format(text, "\\fB\\-%c\\fR, ", option->letter);
    add("\\fB\\-\\-", option->name, "\\fR", text);
    if (option->value)
        add(" \\fI", option->value, "\\fR", text);
    sudoku_text help = {0};
    cli_option_help(option, &help);
    add("\n", cli_string(&help), ".\n", text);
    sudoku_text_free(&help);
}

static void add_heading(const cli_command *command, sudoku_text *text) {
    const char *name = command->name;
    sudoku_text_add(text, *name ? ".TH SUDOKU-" : ".TH SUDOKU");
    for (const char *at = name; *at; at++)
        sudoku_text_format(text, "%c", toupper((unsigned char)*at));
    sudoku_text_format(text, " 1 \"\" \"sudoku %s\" \"User Commands\"\n.nh\n.ad l\n.SH NAME\n",
                       sudoku_version());
    sudoku_text_format(text, "sudoku%s%s \\- ", *name ? "\\-" : "", name);
    add("", *name ? command->summary : CLI_PURPOSE, "\n.SH SYNOPSIS\n", text);
    if (!*name)
        sudoku_text_add(text, ".B sudoku\nCOMMAND [OPTIONS] [INPUT...]\n.br\n");
    sudoku_text_format(text, ".B sudoku%s%s\n", *name ? " " : "", name);
    add("", cli_usage_of(command), "\n", text);
}

static void add_commands(const cli_command *const *commands, sudoku_text *text) {
    sudoku_text_add(text, ".SH COMMANDS\n");
    for (size_t i = 1; commands[i]; i++) {
        sudoku_text_format(text, ".TP\n.BR sudoku\\-%s (1)\n", commands[i]->name);
        add("", commands[i]->summary, ".\n", text);
    }
}

static void add_ending(const cli_command *command, sudoku_text *text) {
    if (command->examples)
        sudoku_text_add(text, ".SH EXAMPLES\n");
    for (const cli_example *example = command->examples; example && example->command; example++) {
        add(".PP\n", example->purpose, ":\n", text);
        add(".RS\n.EX\n", example->command, "\n.EE\n.RE\n", text);
    }
    sudoku_text_add(text, ".SH EXIT STATUS\n.TP\n0\nSuccess.\n"
                          ".TP\n1\nA puzzle that had to be unique is invalid, unsolvable or "
                          "ambiguous, or the work was not finished within its budget.\n"
                          ".TP\n2\nWrong usage, unreadable input, input with no puzzle in it, or a "
                          "failed write.\n");
    if (*command->name)
        sudoku_text_add(text, ".SH SEE ALSO\n.BR sudoku (1)\n");
    else
        sudoku_text_add(text, ".SH ENVIRONMENT\n.TP\n.B NO_COLOR\nIf set, a terminal gets no "
                              "colour.\n");
}

void cli_write_manual(const cli_command *const *commands, const cli_command *command,
                      sudoku_text *text) {
    bool whole_program = !*command->name;
    add_heading(command, text);
    add(whole_program ? ".SH DESCRIPTION\nWith no command: " : ".SH DESCRIPTION\n",
        command->summary, ".\n", text);
    if (command->description)
        add(".PP\n", command->description, "\n", text);
    if (command->groups & CLI_INPUT)
        add(".PP\n", cli_inputs_help, "\n", text);
    if (whole_program)
        add_commands(commands, text);
    sudoku_text_add(text, ".SH OPTIONS\n");
    const cli_option *option;
    for (size_t i = 0; (option = cli_option_at(command, i)); i++)
        add_option(option, text);
    for (option = cli_program_options; whole_program && option->name; option++)
        add_option(option, text);
    add_ending(command, text);
}
