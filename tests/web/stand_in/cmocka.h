/* As much of cmocka as the oracle uses, since Debian has none for WebAssembly. A failure ends the
 * program. */
#ifndef TESTS_WEB_CMOCKA_H
#define TESTS_WEB_CMOCKA_H

#include <stdio.h>
#include <stdlib.h>

#define CMOCKA_PRINTF_ATTRIBUTE(text, first) __attribute__((format(printf, text, first)))
#define test_malloc malloc
#define test_calloc calloc
#define test_realloc realloc
#define test_free free
#define print_message printf
#define print_error(...) fprintf(stderr, __VA_ARGS__)
#define _fail(file, line) (print_error("%s:%d: failed\n", (file), (line)), exit(1))
#define fail_msg(...) (print_error(__VA_ARGS__), _fail(__FILE__, __LINE__))
#define assert_true(claim) ((claim) ? (void)0 : _fail(__FILE__, __LINE__))
#define assert_non_null assert_true
#define assert_null(pointer) assert_true(!(pointer))
#define assert_int_equal(a, b) assert_true((a) == (b))

struct CMUnitTest {
    void (*run)(void **state);
    int (*setup)(void **state), (*teardown)(void **state);
    void *state;
};

/* clang-format off */
#define cmocka_unit_test_prestate_setup_teardown(...) {__VA_ARGS__}
/* clang-format on */

static inline int run_each(const struct CMUnitTest *tests, size_t count)
{
    for (const struct CMUnitTest *test = tests; test < tests + count; test++) {
        void *state = test->state;
        assert_true(!test->setup || !test->setup(&state));
        test->run(&state);
        assert_true(!test->teardown || !test->teardown(&state));
    }
    return 0;
}
#define cmocka_run_group_tests(tests, setup, teardown)                                             \
    run_each((tests), sizeof(tests) / sizeof *(tests))

#endif
