/* Fails each allocation in turn. The linker sends the library's calls to the wrappers here. */
#include "support/testing.h"

#include "robustness/scenarios.h"

#include <string.h>

static long allocations, doomed, live;

static bool refuses(void) {
    return ++allocations == doomed;
}

static void *counted(void *memory) {
    live += memory != NULL;
    return memory;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker fixes these names. */
void *__real_malloc(size_t size), *__wrap_malloc(size_t size);
void *__real_calloc(size_t count, size_t size), *__wrap_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size), *__wrap_realloc(void *memory, size_t size);
void __real_free(void *memory), __wrap_free(void *memory);

void *__wrap_malloc(size_t size) {
    return refuses() ? NULL : counted(__real_malloc(size));
}

void *__wrap_calloc(size_t count, size_t size) {
    return refuses() ? NULL : counted(__real_calloc(count, size));
}

void *__wrap_realloc(void *memory, size_t size) {
    if (!memory)
        return __wrap_malloc(size);
    return refuses() ? NULL : __real_realloc(memory, size);
}

void __wrap_free(void *memory) {
    live -= memory != NULL;
    __real_free(memory);
}
/* NOLINTEND(bugprone-reserved-identifier) */

/* Returns whether the failure was reported. A job may also do without, if its result is the same.
 */
static bool survives(const scenario *job, long failure, const sudoku_text *expected) {
    sudoku_text out = {0};
    allocations = live = 0;
    doomed = failure;
    sudoku_status status = scenario_run(job, &out);
    doomed = 0;
    if (status != SUDOKU_ERROR_MEMORY && (status || strcmp(out.data, expected->data) != 0))
        fail_msg("%s: a wrong result, status %d, at allocation %ld", job->name, status, failure);
    sudoku_text_free(&out);
    if (live)
        fail_msg("%s: %ld blocks leak at allocation %ld", job->name, live, failure);
    return status == SUDOKU_ERROR_MEMORY;
}

static void every_allocation_may_fail(void **state) {
    (void)state;
    for (const scenario *job = scenarios; job->name; job++) {
        sudoku_text expected = {0};
        allocations = 0;
        if (scenario_run(job, &expected) != SUDOKU_OK || !expected.length)
            fail_msg("%s: fails with all the memory that it wants", job->name);
        long count = allocations, reported = 0;
        for (long failure = 1; failure <= count; failure++)
            reported += survives(job, failure, &expected);
        assert_true(reported > 0);
        sudoku_text_free(&expected);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_allocation_may_fail)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
