/* Reporting failures, and taking option structs from callers built against any release. */
#ifndef SDK_BASE_ERROR_H
#define SDK_BASE_ERROR_H

#include <sudoku/base.h>

void sdk_describe(sudoku_error *error, sudoku_status status, const char *format, ...)
    SUDOKU_PRINTF(3, 4);

/* Describes a failure and yields its status. A macro, so that analysers see the value. */
#define sdk_fail(error, status, ...) (sdk_describe(error, status, __VA_ARGS__), (status))
#define sdk_fail_memory(error) sdk_fail(error, SUDOKU_ERROR_MEMORY, "out of memory")

/* Copies the caller's struct, which begins with its size and may be NULL, into `own` and zeroes
 * what the caller's release did not have. Refuses a field set that this release does not know. */
sudoku_status sdk_take_options(void *own, size_t own_size, const void *given, sudoku_error *error);

/* The other direction: fills as much of the caller's sized struct as it has room for. */
sudoku_status sdk_give_result(void *wanted, const void *own, size_t own_size, sudoku_error *error);

#endif
