#include "framework/message.h"

#include "framework/command.h"
#include "framework/progress.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

/* Leaves the progress bar hidden, which also keeps other threads' messages out. */
static SUDOKU_PRINTF(1, 0) void print(const char *format, va_list arguments) {
    char message[8192];
    vsnprintf(message, sizeof message, format, arguments);
    cli_progress_hide();
    fprintf(stderr, "sudoku: %s\n", message);
}

void cli_message(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print(format, arguments);
    va_end(arguments);
    cli_progress_show();
}

void cli_fatal(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print(format, arguments);
    va_end(arguments);
    /* Not exit(): other threads may be at work, and no output is buffered. */
    _Exit(CLI_EXIT_ERROR);
}

void cli_require(sudoku_status status, const sudoku_error *error) {
    if (status != SUDOKU_OK)
        cli_fatal("%s", error->message);
}

void *cli_resize(void *memory, size_t count, size_t size) {
    void *resized = count < SIZE_MAX / size ? realloc(memory, count ? count * size : 1) : NULL;
    if (!resized)
        cli_fatal("out of memory");
    return resized;
}

void *cli_allocate(size_t count, size_t size) {
    void *memory = calloc(count ? count : 1, size);
    if (!memory)
        cli_fatal("out of memory");
    return memory;
}

const char *cli_string(const sudoku_text *text) {
    if (text->failed)
        cli_fatal("out of memory");
    return text->data ? text->data : "";
}
