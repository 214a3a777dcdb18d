/* Finding and reading the config file. */
#include <sudoku/plugin.h>

#include "base/error.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LARGEST_FILE = 1 << 16
};

/* A relative folder would let the working folder choose what code is loaded. */
static bool add_folder(sudoku_text *path, const char *variable, const char *rest) {
    const char *folder = getenv(variable);
#ifdef _WIN32
    bool absolute = folder && folder[0] && (folder[1] == ':' || folder[1] == '\\');
#else
    bool absolute = folder && folder[0] == '/';
#endif
    if (absolute)
        sudoku_text_format(path, "%s%s/sudoku/config.ini", folder, rest);
    return absolute;
}

bool sudoku_config_default_path(sudoku_text *path) {
#ifdef _WIN32
    return add_folder(path, "APPDATA", "");
#else
    return add_folder(path, "XDG_CONFIG_HOME", "") || add_folder(path, "HOME", "/.config");
#endif
}

sudoku_status sudoku_config_read(const char *path, sudoku_config **config, sudoku_error *error) {
    if (!path || !config)
        return sdk_fail(error, SUDOKU_ERROR_ARGUMENT, "a config or its path is missing");
    *config = NULL;
    char *bytes = malloc(LARGEST_FILE + 1);
    if (!bytes)
        return sdk_fail_memory(error);
    FILE *file = fopen(path, "rb");
    size_t length = file ? fread(bytes, 1, LARGEST_FILE + 1, file) : 0;
    sudoku_status status;
    if (!file && errno == ENOMEM)
        status = sdk_fail_memory(error);
    else if (!file || ferror(file))
        status = sdk_fail(error, SUDOKU_ERROR_SYSTEM, "%s: %s", path, strerror(errno));
    else if (length > LARGEST_FILE)
        status = sdk_fail(error, SUDOKU_ERROR_LIMIT, "%s: a config file has at most %d bytes", path,
                          LARGEST_FILE);
    else
        status = sudoku_config_parse(bytes, length, path, config, error);
    if (file)
        fclose(file);
    free(bytes);
    return status;
}
