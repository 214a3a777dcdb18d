/* sudoku-print, which `sudoku print` runs. The options are in cli/commands/print.c. */
#include "book.h"
#include "picture.h"

#include "commands/commands.h"
#include "framework/message.h"
#include "framework/settings.h"

static sudoku_logic *create_logic(const cli_call *call) {
    sudoku_solver_options solver = cli_solver_options(call);
    sudoku_logic_options options = {
        .size = sizeof options, .techniques = cli_value(call, "techniques"), .solver = &solver};
    sudoku_logic *logic;
    sudoku_error error;
    cli_require(sudoku_logic_create(&options, &logic, &error), &error);
    return logic;
}

static void require_glyphs(const print_settings *settings, pen *p, const char *text) {
    if (text && !settings->force && !pen_can_write(p, text))
        cli_fatal("no installed font has all the characters of '%s': install one, such as "
                  "fonts-noto-core or fonts-noto-cjk, or insist with --force",
                  text);
}

static int print_puzzles(cli_call *call, const print_settings *settings, pen *p,
                         sudoku_logic *logic) {
    collection all = collection_read(call);
    int status = all.status;
    if (!all.count) {
        cli_message("there is no puzzle to print");
        status = CLI_EXIT_ERROR;
    } else if (all.faults && !settings->force) {
        cli_message("%s was not written; --force prints it all the same", settings->path);
        status = MAX(status, CLI_EXIT_PUZZLE);
    } else if (all.count == 1 && settings->kind != FILE_PDF && !settings->wants_pages) {
        picture_print_puzzle(settings, p, all.puzzles->record);
    } else {
        book_print(settings, p, &all, logic);
    }
    collection_free(&all);
    return status;
}

static int run(cli_call *call) {
    print_settings settings = settings_read(call);
    pen *p = pen_create(settings.font);
    require_glyphs(&settings, p, settings.title);
    require_glyphs(&settings, p, settings.author);
    sudoku_logic *logic = create_logic(call);
    int status = CLI_EXIT_OK;
    if (settings.lesson)
        picture_print_lesson(&settings, p, logic);
    else
        status = print_puzzles(call, &settings, p, logic);
    sudoku_logic_free(logic);
    pen_free(p);
    return status;
}

int main(int argc, char **argv) {
    cli_command command = cli_print_command;
    command.run = run;
    return cli_run_command(&command, argc - 1, argv + 1);
}
