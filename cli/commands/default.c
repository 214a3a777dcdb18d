/* What runs when no command is given. */
#include "commands/commands.h"
#include "commands/steps.h"

#include "framework/message.h"

#include <string.h>

static void note_outcome(cli_worker *worker, const sudoku_record *record,
                         const sudoku_explanation *explanation) {
    sudoku_text words = {0};
    sudoku_explanation_outcome(explanation, record->alphabet, &words);
    worker->out.failed |= words.failed;
    for (const char *rest = words.data ? words.data : ""; *rest; rest += *rest == '\n') {
        size_t length = strcspn(rest, "\n");
        cli_note(worker, record, "%.*s", (int)length, rest);
        rest += length;
    }
    sudoku_text_free(&words);
}

static void show(cli_worker *worker, const cli_steps *steps, const sudoku_record *record,
                 const sudoku_explanation *explanation) {
    (void)steps;
    sudoku_outcome outcome = explanation->outcome;
    sudoku_error error;
    cli_require(sudoku_write(&record->position, SUDOKU_FORMAT_SMALL_MAP, record->alphabet,
                             &worker->out, &error),
                &error);
    bool stuck = outcome == SUDOKU_OUTCOME_STUCK || outcome == SUDOKU_OUTCOME_MULTIPLE ||
                 outcome == SUDOKU_OUTCOME_UNKNOWN;
    if (stuck || outcome == SUDOKU_OUTCOME_SOLVED)
        cli_add_map(&worker->out, &explanation->end, SUDOKU_FORMAT_SMALL_MAP, record->alphabet);
    if (stuck)
        cli_add_map(&worker->out, &explanation->end, SUDOKU_FORMAT_LARGE_MAP, record->alphabet);
    sudoku_text_add(&worker->out, worker->draw ? "" : "\n");
    if (outcome != SUDOKU_OUTCOME_SOLVED)
        note_outcome(worker, record, explanation);
}

static int run(cli_call *call) {
    return cli_run_steps(call, (cli_steps){.ladder = "patterns", .show = show});
}

static const cli_option options[] = {CLI_LADDER_OPTIONS, {0}};

static const cli_example examples[] = {
    {"sudoku puzzle.txt", "Fill in all that the pattern techniques can"},
    {"sudoku --techniques classic puzzle.txt", "Keep to the classic techniques"},
    {0},
};

const cli_command cli_default_command = {
    .name = "",
    .summary = "Print the small map, apply logic without guessing, and print it again",
    .description = "Uses every technique but forcing chains. When they go no further, the second "
                   "map has what is certain, and the large map of candidates follows.",
    .examples = examples,
    .options = options,
    .groups = CLI_COMMON | CLI_TIMEOUT,
    .run = run,
};
