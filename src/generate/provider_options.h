/* A provider's options, with copies of what they point to. */
#ifndef SDK_GENERATE_PROVIDER_OPTIONS_H
#define SDK_GENERATE_PROVIDER_OPTIONS_H

#include <sudoku/provider.h>

/* It points into itself, so it must not be moved. */
typedef struct sdk_kept_options {
    sudoku_provider_options options;
    sudoku_wishes wishes;
    uint8_t pattern[SUDOKU_MAX_CELLS], regions[SUDOKU_MAX_CELLS];
    sudoku_setting *settings;
    sudoku_text strings, data;
} sdk_kept_options;

/* Checks that the options suit the provider. `kept` starts all zero, and is freed either way. */
sudoku_status sdk_keep_options(sdk_kept_options *kept, const sudoku_provider_interface *source,
                               const sudoku_provider_options *options, sudoku_error *error);
void sdk_kept_options_free(sdk_kept_options *kept);

#endif
