#include "commands/repeats.h"

#include "framework/message.h"
#include "framework/records.h"

#include <string.h>
#include <sys/stat.h>

static void exclude(void *set, const char *input, sudoku_record *record) {
    (void)input;
    sudoku_fingerprint fingerprint;
    sudoku_error error;
    cli_require(sudoku_fingerprint_of(&record->position, &fingerprint, &error), &error);
    cli_is_repeat(set, fingerprint);
    sudoku_record_free(record);
}

/* A list of published puzzles starts out empty. */
static bool is_empty_file(const char *path) {
    struct stat file;
    return stat(path, &file) == 0 && S_ISREG(file.st_mode) && file.st_size == 0;
}

sudoku_puzzle_set *cli_read_exclusions(cli_call *call) {
    sudoku_puzzle_set *set = NULL;
    sudoku_error error;
    if (cli_has(call, "exclude"))
        cli_require(sudoku_puzzle_set_create(&set, &error), &error);
    const char *path;
    for (size_t i = 0; (path = cli_value_at(call, "exclude", i)); i++)
        if (!is_empty_file(path) && cli_read_file(call, path, exclude, set) != CLI_EXIT_OK)
            cli_fatal("cannot tell which puzzles %s excludes", path);
    return set;
}

size_t cli_open_parcel(sudoku_text *out) {
    size_t start = out->length;
    sudoku_text_extend(out, sizeof(cli_parcel));
    return start;
}

void cli_close_parcel(sudoku_text *out, size_t start, cli_parcel parcel) {
    parcel.length = out->length - start - sizeof parcel;
    if (!out->failed)
        memcpy(out->data + start, &parcel, sizeof parcel);
}

const char *cli_take_parcel(const char **bytes, cli_parcel *parcel) {
    const char *text = *bytes + sizeof *parcel;
    memcpy(parcel, *bytes, sizeof *parcel);
    *bytes = text + parcel->length;
    return text;
}

bool cli_is_repeat(sudoku_puzzle_set *seen, sudoku_fingerprint fingerprint) {
    size_t earlier = 0;
    sudoku_error error;
    cli_require(sudoku_puzzle_set_add(seen, fingerprint, &earlier, &error), &error);
    return earlier;
}
