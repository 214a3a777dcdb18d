/* Completion scripts for bash, zsh and fish. */
#include "framework/call.h"
#include "framework/describe.h"

#include <string.h>

static void add_words(cli_choices *choices, sudoku_text *text) {
    for (size_t i = 0; choices(i); i++)
        sudoku_text_format(text, "%s%s", i ? " " : "", choices(i));
}

/* For use within single quotes. The `special` characters also get a backslash. */
static void add_quoted(const char *words, const char *special, sudoku_text *text) {
    for (const char *at = words; *at; at++) {
        if (*at == '\'')
            sudoku_text_add(text, "'\\''");
        else
            sudoku_text_format(text, "%s%c", strchr(special, *at) ? "\\" : "", *at);
    }
}

static void bash_value(const cli_option *option, sudoku_text *text) {
    sudoku_text_format(text, "        --%s", option->name);
    if (option->letter)
        sudoku_text_format(text, " | -%c", option->letter);
    sudoku_text_format(text, ") %swords='", option->file ? "files=yes " : "files= ");
    if (option->choices)
        add_words(option->choices, text);
    sudoku_text_add(text, "' options= ;;\n");
}

static void bash_command(const cli_command *command, sudoku_text *text) {
    const cli_option *option;
    sudoku_text_format(text, "    %s)\n        options='", *command->name ? command->name : "*");
    for (size_t i = 0; (option = cli_option_at(command, i)); i++)
        sudoku_text_format(text, "%s--%s", i ? " " : "", option->name);
    for (option = cli_program_options; !*command->name && option->name; option++)
        sudoku_text_format(text, " --%s", option->name);
    sudoku_text_add(text, command->groups & CLI_INPUT ? "'" : "' files=");
    if (command->operands) {
        sudoku_text_add(text, " words='");
        add_words(command->operands, text);
        sudoku_text_add(text, "'");
    }
    sudoku_text_add(text, "\n        case $previous in\n");
    for (size_t i = 0; (option = cli_option_at(command, i)); i++)
        if (option->value)
            bash_value(option, text);
    sudoku_text_add(text, "        esac\n        ;;\n");
}

static void write_bash(const cli_command *const *commands, sudoku_text *text) {
    sudoku_text_add(text, "_sudoku() {\n"
                          "    local current=$2 previous=$3 options= words= files=yes name=\n"
                          "    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}\n"
                          "    ((COMP_CWORD > 1)) && name=${COMP_WORDS[1]} || words='");
    for (size_t i = 1; commands[i]; i++)
        sudoku_text_format(text, "%s%s", i > 1 ? " " : "", commands[i]->name);
    sudoku_text_add(text, "'\n    case $name in\n");
    for (size_t i = 1; commands[i]; i++)
        bash_command(commands[i], text);
    bash_command(commands[0], text);
    sudoku_text_add(text, "    esac\n"
                          "    [[ $current == -* ]] && words=$options files=\n"
                          "    local listed=${current%\"${current##*,}\"}\n"
                          "    mapfile -t COMPREPLY < <(compgen -P \"$listed\" -W \"$words\" -- "
                          "\"${current##*,}\")\n"
                          "    [[ $files ]] && compopt -o default\n"
                          "    return 0\n"
                          "}\n"
                          "complete -F _sudoku sudoku\n");
}

static void zsh_option(const cli_option *option, sudoku_text *text) {
    const char *attach = option->value ? "=" : "";
    if (option->letter)
        sudoku_text_format(text, " \\\n        {-%c%s,--%s%s}'[", option->letter,
                           option->value ? "+" : "", option->name, attach);
    else
        sudoku_text_format(text, " \\\n        '--%s%s[", option->name, attach);
    add_quoted(option->help, "\\[]:", text);
    sudoku_text_add(text, "]");
    if (option->value) {
        sudoku_text_add(text, ":");
        add_quoted(option->value, "\\:", text);
        sudoku_text_add(text, option->file ? ":_files" : option->choices ? ":" : ": ");
    }
    if (option->choices && !option->file) {
        sudoku_text_add(text, option->list ? "_values -s , list " : "(");
        add_words(option->choices, text);
        sudoku_text_add(text, option->list ? "" : ")");
    }
    sudoku_text_add(text, "'");
}

static void zsh_command(const cli_command *command, sudoku_text *text) {
    const cli_option *option;
    if (*command->name)
        sudoku_text_format(text, "%s)\n    shift words\n    ((CURRENT--))\n", command->name);
    else
        sudoku_text_add(text, "*)\n");
    sudoku_text_add(text, "    _arguments -S");
    for (size_t i = 0; (option = cli_option_at(command, i)); i++)
        zsh_option(option, text);
    for (option = cli_program_options; !*command->name && option->name; option++)
        zsh_option(option, text);
    if (command->groups & CLI_INPUT) {
        sudoku_text_add(text, " \\\n        '*:input:_files'");
    } else if (command->operands) {
        sudoku_text_add(text, " \\\n        '*:name:(");
        add_words(command->operands, text);
        sudoku_text_add(text, ")'");
    }
    sudoku_text_add(text, "\n    ;;\n");
}

static void write_zsh(const cli_command *const *commands, sudoku_text *text) {
    sudoku_text_add(text, "#compdef sudoku\n\nlocal -a names=(\n");
    for (size_t i = 1; commands[i]; i++) {
        sudoku_text_format(text, "    '%s:", commands[i]->name);
        add_quoted(commands[i]->summary, "", text);
        sudoku_text_add(text, "'\n");
    }
    sudoku_text_add(text, ")\nif ((CURRENT == 2)) && [[ $PREFIX != -* ]]; then\n"
                          "    _describe command names || _files\n    return\nfi\n\n"
                          "case $words[2] in\n");
    for (size_t i = 1; commands[i]; i++)
        zsh_command(commands[i], text);
    zsh_command(commands[0], text);
    sudoku_text_add(text, "esac\n");
}

static void fish_start(const cli_command *command, sudoku_text *text) {
    if (*command->name)
        sudoku_text_format(text, "complete -c sudoku -n '__fish_seen_subcommand_from %s'",
                           command->name);
    else
        sudoku_text_add(text, "complete -c sudoku -n __fish_use_subcommand");
}

static void fish_end(cli_choices *choices, const char *help, sudoku_text *text) {
    if (choices) {
        sudoku_text_add(text, " -a '");
        add_words(choices, text);
        sudoku_text_add(text, "'");
    }
    sudoku_text_add(text, " -d '");
    add_quoted(help, "\\", text);
    sudoku_text_add(text, "'\n");
}

static void fish_option(const cli_command *command, const cli_option *option, sudoku_text *text) {
    fish_start(command, text);
    sudoku_text_format(text, " -l %s", option->name);
    if (option->letter)
        sudoku_text_format(text, " -s %c", option->letter);
    if (option->value)
        sudoku_text_add(text, option->file ? " -r -F" : " -x");
    fish_end(option->choices, option->help, text);
}

static void write_fish(const cli_command *const *commands, sudoku_text *text) {
    const cli_option *option;
    for (option = cli_program_options; option->name; option++)
        fish_option(commands[0], option, text);
    for (size_t c = 0; commands[c]; c++) {
        const cli_command *command = commands[c];
        if (*command->name) {
            fish_start(commands[0], text);
            sudoku_text_format(text, " -a %s", command->name);
            fish_end(NULL, command->summary, text);
        }
        if (!(command->groups & CLI_INPUT)) {
            fish_start(command, text);
            sudoku_text_add(text, " -f");
            fish_end(command->operands, "", text);
        }
        for (size_t i = 0; (option = cli_option_at(command, i)); i++)
            fish_option(command, option, text);
    }
}

bool cli_write_completion(const cli_command *const *commands, const char *shell,
                          sudoku_text *text) {
    if (strcmp(shell, "bash") == 0)
        write_bash(commands, text);
    else if (strcmp(shell, "zsh") == 0)
        write_zsh(commands, text);
    else if (strcmp(shell, "fish") == 0)
        write_fish(commands, text);
    else
        return false;
    return true;
}
