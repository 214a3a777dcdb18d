/* Many handles at once give what one gives. Under ThreadSanitizer this also finds shared state. */
#include "support/testing.h"

#include "robustness/scenarios.h"

#include <pthread.h>

enum {
    THREADS = 4
};

static void *run_all(void *out) {
    for (const scenario *job = scenarios; job->name; job++)
        if (scenario_run(job, out) != SUDOKU_OK)
            return NULL;
    return out;
}

static void threads_do_not_disturb_each_other(void **state) {
    (void)state;
    sudoku_text expected = {0}, outs[THREADS] = {{0}};
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, run_all, &outs[i]), 0);
    assert_non_null(run_all(&expected));
    for (int i = 0; i < THREADS; i++) {
        void *finished;
        assert_int_equal(pthread_join(threads[i], &finished), 0);
        assert_non_null(finished);
        assert_string_equal(outs[i].data, expected.data);
        sudoku_text_free(&outs[i]);
    }
    sudoku_text_free(&expected);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(threads_do_not_disturb_each_other)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
