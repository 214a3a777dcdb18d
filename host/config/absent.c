/* For a build without inih. */
#include <sudoku/plugin.h>

#include "base/error.h"

sudoku_status sudoku_config_parse(const char *bytes, size_t length, const char *path,
                                  sudoku_config **config, sudoku_error *error) {
    (void)bytes;
    (void)length;
    if (config)
        *config = NULL;
    return sdk_fail(error, SUDOKU_ERROR_UNSUPPORTED,
                    "%s: this build cannot read config files; install libinih-dev and build again",
                    path ? path : "config");
}

void sudoku_config_free(sudoku_config *config) {
    (void)config;
}
