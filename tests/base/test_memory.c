/* Arenas, arrays and aligned blocks. */
#include "base/arena.h"
#include "base/memory.h"
#include "support/testing.h"

#include <string.h>

static bool all_are(const unsigned char *bytes, size_t size, int value)
{
    while (size && bytes[size - 1] == value)
        size--;
    return !size;
}

static void an_arenas_things_are_zeroed_aligned_and_apart(void **state)
{
    watched *watch = *state;
    pfi_arena arena = {.context = watch->context};
    unsigned char *things[250];
    size_t sizes[COUNT(things)];
    uint64_t seed = 1;
    for (int i = 0; i < COUNT(things); i++) {
        sizes[i] = i % 100 == 99 ? 300001 : (size_t)random_int(&seed, 0, 200);
        things[i] = pfi_arena_alloc(&arena, sizes[i], 1);
        assert_non_null(things[i]);
        assert_int_equal((uintptr_t)things[i] % _Alignof(double), 0);
        assert_true(all_are(things[i], sizes[i], 0));
        memset(things[i], i + 1, sizes[i]);
    }
    for (int i = 0; i < COUNT(things); i++)
        assert_true(all_are(things[i], sizes[i], i + 1));
    assert_in_range(watch->live_blocks, 2, 12);
    pfi_arena_free(&arena);
}

static void an_arena_copies_and_can_be_used_again(void **state)
{
    watched *watch = *state;
    pfi_arena arena = {.context = watch->context};
    for (int round = 0; round < 2; round++) {
        char name[] = "hero";
        const char *copy = pfi_arena_string(&arena, name);
        name[0] = 'z';
        assert_string_equal(copy, "hero");
        assert_string_equal(pfi_arena_string(&arena, NULL), "");
        assert_non_null(pfi_arena_copy(&arena, NULL, 0, sizeof(int)));
        pfi_arena_free(&arena);
    }
}

static void an_arena_outlasts_a_failure(void **state)
{
    watched *watch = *state;
    pfi_arena arena = {.context = watch->context};
    const char *before = pfi_arena_string(&arena, "before");
    watch->fail_at = watch->allocations + 1;
    assert_null(pfi_arena_alloc(&arena, 1, 1 << 20));
    assert_int_equal(pf_context_error(watch->context), PF_ERROR_MEMORY);
    assert_string_equal(pfi_arena_string(&arena, "after"), "after");
    assert_string_equal(before, "before");
    pfi_arena_free(&arena);
}

static void a_size_that_overflows_never_reaches_the_allocator(void **state)
{
    watched *watch = *state;
    long allocations = watch->allocations;
    size_t count = SIZE_MAX / 8 + 2; /* which times 8 wraps round to 8 */
    assert_null(pfi_alloc(watch->context, count, 8));
    assert_null(pfi_alloc_aligned(watch->context, count, 8));
    assert_null(pfi_arena_alloc(&(pfi_arena){.context = watch->context}, count, 8));
    assert_int_equal(watch->errors, 3);
    assert_int_equal(watch->allocations, allocations);
}

static void an_array_that_cannot_grow_keeps_its_items(void **state)
{
    watched *watch = *state;
    PFI_ARRAY(size_t) array = {0};
    watch->fail_at = watch->allocations + 5;
    size_t count = 0;
    while (count < 1000 && PFI_PUSH(watch->context, array, count))
        count++;
    assert_int_equal(pf_context_error(watch->context), PF_ERROR_MEMORY);
    assert_int_equal(array.count, count);
    for (size_t i = 0; i < count; i++)
        assert_int_equal(array.items[i], i);
    pfi_free(watch->context, array.items);
}

static void aligned_memory_starts_on_a_cache_line(void **state)
{
    (void)state;
    pf_context *context = pf_context_create(NULL); /* whose allocator may use huge pages */
    for (size_t size = 1; size < 8 << 20; size *= 3) {
        void *memory = pfi_alloc_aligned(context, size, 1);
        assert_int_equal((uintptr_t)memory % 64, 0);
        memset(memory, 1, size);
        pfi_free_aligned(context, memory);
    }
    pf_context_destroy(context);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        watched_test(an_arenas_things_are_zeroed_aligned_and_apart),
        watched_test(an_arena_copies_and_can_be_used_again),
        watched_test(an_arena_outlasts_a_failure),
        watched_test(a_size_that_overflows_never_reaches_the_allocator),
        watched_test(an_array_that_cannot_grow_keeps_its_items),
        cmocka_unit_test(aligned_memory_starts_on_a_cache_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
