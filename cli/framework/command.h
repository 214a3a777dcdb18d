/* A command and its options. Parsing, --help, the manual pages and the shells' completions are all
 * made from these rows, so an option is described once. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include <sudoku/base.h>

enum {
    CLI_EXIT_OK = 0,
    CLI_EXIT_PUZZLE = 1, /* some puzzle is not unique, or a budget ran out */
    CLI_EXIT_ERROR = 2   /* wrong usage, unreadable input or a failed write */
};

/* The common options, which a command takes by group. */
enum {
    CLI_INPUT = 1 << 0,    /* INPUT arguments, --from, --column */
    CLI_GEOMETRY = 1 << 1, /* --size, --box, --alphabet, --rules */
    CLI_OUTPUT = 1 << 2,   /* -o */
    CLI_JSON = 1 << 3,     /* --json */
    CLI_CSV = 1 << 4,      /* --csv */
    CLI_WORK = 1 << 5,     /* --threads, --backend, --shard */
    CLI_TIMEOUT = 1 << 6,  /* --timeout */
    CLI_RESUME = 1 << 7,   /* --resume; only where each puzzle gives exactly one line */
    CLI_COMMON = CLI_INPUT | CLI_GEOMETRY | CLI_OUTPUT | CLI_JSON | CLI_WORK
};

/* Names the choice at `index`, or returns NULL past the last. */
typedef const char *cli_choices(size_t index);

typedef struct cli_option {
    const char *name;     /* without the dashes */
    const char *value;    /* such as "N"; NULL for a flag */
    const char *help;     /* a phrase with a capital and no full stop */
    cli_choices *choices; /* listed in help and completed; the parser refuses other values */
    bool open;            /* the choices are only suggestions, and the command checks the value */
    bool list;            /* the value is several choices with commas between */
    bool file;            /* the value is completed as a file's name */
    char letter;          /* the short form, if any */
} cli_option;

typedef struct cli_example {
    const char *command; /* whole, starting with "sudoku" */
    const char *purpose;
} cli_example;

/* A parsed command line. */
typedef struct cli_call cli_call;

typedef struct cli_command {
    const char *name;            /* "" for what runs when no command is given */
    const char *summary;         /* one line, with a capital and no full stop */
    const char *usage;           /* what follows the name; default "[OPTIONS] [INPUT...]" */
    const char *description;     /* unwrapped paragraphs, set apart by "\n" */
    const cli_example *examples; /* ends with {0} */
    const cli_option *options;   /* ends with {0}; a row overrides a common one of its name */
    unsigned groups;             /* CLI_INPUT and so on */
    cli_choices *operands;       /* completes the arguments of a command without CLI_INPUT */
    int (*run)(cli_call *call);  /* returns the exit status */
} cli_command;

/* Runs the command with the arguments that follow its name, and returns the exit status. */
int cli_run_command(const cli_command *command, int argc, char **argv);

/* Options are asked for by name. One that the command does not take reads as not given. */
bool cli_has(const cli_call *call, const char *name);

/* The last value given, or NULL. */
const char *cli_value(const cli_call *call, const char *name);

/* Each value of a repeated option, then NULL. */
const char *cli_value_at(const cli_call *call, const char *name, size_t index);

/* These three end the program with a usage error if the value is malformed or out of range. */
uint64_t cli_number(const cli_call *call, const char *name, uint64_t min, uint64_t max,
                    uint64_t fallback);
double cli_decimal(const cli_call *call, const char *name, double min, double max, double fallback);

/* The index of the value among the row's choices. */
int cli_choice(const cli_call *call, const char *name, int fallback);

/* The arguments that are not options, then NULL. */
const char *cli_operand(const cli_call *call, size_t index);

/* All the arguments after the command's name, as given and ending in NULL. */
char **cli_arguments(const cli_call *call);

/* A usage error if both options are given. */
void cli_exclusive(const cli_call *call, const char *first, const char *second);

/* Prints the message and where to find help, and exits with CLI_EXIT_ERROR. */
_Noreturn void cli_usage_error(const cli_call *call, const char *format, ...) SUDOKU_PRINTF(2, 3);

/* The usage error for a `word` that is not among the choices, with the nearest as a suggestion.
 * `what` is a noun such as "technique". */
_Noreturn void cli_unknown_choice(const cli_call *call, const char *what, const char *word,
                                  cli_choices *choices);

#endif
