/* What every test includes: cmocka, the public API, and a context that watches its user. */
#ifndef TESTS_TESTING_H
#define TESTS_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <playfield/playfield.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* A context whose log and allocations can be looked at. */
typedef struct watched {
    pf_context *context;
    int warnings, errors; /* how many were logged */
    char log[8192];       /* the lines logged, until it is full */
    long live_blocks;
    size_t live_bytes;
    long allocations;  /* attempts so far, resizes included */
    size_t most_bytes; /* of one block, beyond which it is refused; or 0 */
    bool asked_too_much;
    long fail_at; /* the attempt that fails, counting from 1; or 0 */
} watched;

/* Makes the context, from `desc` if that is not NULL. The `user`, allocator and log are its own. */
void watch_begin(watched *watch, const pf_context_desc *desc);
/* Destroys the context, and asserts that nothing leaked. */
void watch_end(watched *watch);

/* For cmocka: `*state` is a `watched *`. */
int watch_setup(void **state);
int watch_teardown(void **state);
#define watched_test(test) cmocka_unit_test_setup_teardown(test, watch_setup, watch_teardown)

#define assert_contains(text, part) assert_contains_at((text), (part), __FILE__, __LINE__)
void assert_contains_at(const char *text, const char *part, const char *file, int line);

/* Seeded random numbers, the same on every machine. */
uint32_t random_bits(uint64_t *seed);
/* From `low` to `high`, both included. */
int random_int(uint64_t *seed, int low, int high);

#endif
