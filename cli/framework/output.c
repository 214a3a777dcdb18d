#include "framework/output.h"

#include "framework/call.h"
#include "framework/message.h"
#include "framework/platform.h"
#include "framework/progress.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    LARGEST_WRITE = 1 << 30
};

struct cli_file {
    int descriptor;
    bool terminal;
    bool disposable; /* nothing could resume it, so a failure removes the partial file */
    uint64_t length;
    char *path;    /* with links followed, so that renaming leaves a link in place */
    char *partial; /* NULL for a stream, which is written directly */
};

static _Noreturn void fail(const cli_file *file) {
    int cause = errno;
    if (cause == EPIPE) /* the reader has seen enough */
        _Exit(CLI_EXIT_ERROR);
    if (file->disposable)
        remove(file->partial);
    cli_fatal("cannot write %s: %s", file->path ? file->path : "standard output", strerror(cause));
}

static bool is_standard_output(const char *path) {
    return !path || strcmp(path, "-") == 0 || cli_is_standard_output(path);
}

static char *real_path(const char *path) {
    char *real = cli_real_path(path);
    if (!real)
        cli_fatal("out of memory");
    return real;
}

static char *partial_path(const char *path) {
    if (is_standard_output(path) || cli_is_stream(path))
        return NULL;
    char *real = real_path(path);
    sudoku_text name = {0};
    sudoku_text_format(&name, "%s.partial", real);
    free(real);
    cli_string(&name);
    return name.data;
}

static cli_file *open_file(const char *path, uint64_t keep) {
    cli_file *file = cli_allocate(1, sizeof *file);
    if (is_standard_output(path)) {
        *file = (cli_file){.descriptor = STDOUT_FILENO, .terminal = isatty(STDOUT_FILENO)};
        return file;
    }
    if (!*path)
        cli_fatal("the output file's name is empty");
    *file = (cli_file){.length = keep, .path = real_path(path), .partial = partial_path(path)};
    file->descriptor = file->partial ? cli_open(file->partial, O_WRONLY | O_CREAT | O_APPEND)
                                     : cli_open(path, O_WRONLY);
    if (file->descriptor < 0)
        fail(file);
    if (file->partial && !cli_claim(file->descriptor))
        cli_fatal("another run is writing %s", file->partial);
    if (file->partial && ftruncate(file->descriptor, (off_t)keep) != 0)
        fail(file);
    return file;
}

static void close_file(cli_file *file) {
    if (file->path && close(file->descriptor) != 0)
        fail(file);
}

static void free_file(cli_file *file) {
    free(file->path);
    free(file->partial);
    free(file);
}

cli_file *cli_file_open(const char *path) {
    cli_file *file = open_file(path, 0);
    file->disposable = file->partial != NULL;
    return file;
}

void cli_file_write(cli_file *file, const char *bytes, size_t length) {
    file->length += length;
    while (length) {
        if (file->terminal)
            cli_progress_hide();
        ssize_t written =
            write(file->descriptor, bytes, length < LARGEST_WRITE ? length : LARGEST_WRITE);
        if (file->terminal)
            cli_progress_show();
        if (written < 0 && errno != EINTR)
            fail(file);
        if (written > 0) {
            bytes += written;
            length -= (size_t)written;
        }
    }
}

void cli_file_commit(cli_file *file) {
    close_file(file);
    if (file->partial && !cli_replace(file->partial, file->path))
        fail(file);
    free_file(file);
}

void cli_file_discard(cli_file *file) {
    if (file->path)
        close(file->descriptor);
    if (file->partial)
        remove(file->partial);
    free_file(file);
}

static const char *output_path(const cli_call *call) {
    return call->command->groups & CLI_OUTPUT ? cli_value(call, "output") : NULL;
}

char *cli_partial_path(const cli_call *call) {
    return partial_path(output_path(call));
}

void cli_open_output(cli_call *call, uint64_t keep) {
    if (!call->output)
        call->output = open_file(output_path(call), keep);
}

void cli_close_output(cli_call *call, int status) {
    if (!call->output && (call->abandoned || status == CLI_EXIT_ERROR))
        return;
    cli_open_output(call, 0);
    cli_file *file = call->output;
    if (!call->abandoned) {
        cli_file_commit(file);
    } else if (file->length == 0) {
        cli_file_discard(file);
    } else {
        if (file->partial)
            cli_message("the run is incomplete, so its output stays in %s", file->partial);
        close_file(file);
        free_file(file);
    }
}

void cli_write(cli_call *call, const char *bytes, size_t length) {
    cli_open_output(call, 0);
    cli_file_write(call->output, bytes, length);
}

void cli_write_text(cli_call *call, const sudoku_text *text) {
    cli_write(call, cli_string(text), text->length);
}

void cli_print(sudoku_text *text) {
    cli_file *file = cli_file_open(NULL);
    cli_file_write(file, cli_string(text), text->length);
    cli_file_commit(file);
    sudoku_text_free(text);
}

void cli_abandon_output(cli_call *call) {
    call->abandoned = true;
}

bool cli_on_terminal(const cli_call *call) {
    return call->terminal;
}

bool cli_in_colour(const cli_call *call) {
    return call->terminal && !getenv("NO_COLOR");
}
