#include "base/heap.h"
#include "base/pool.h"
#include "support/testing.h"

#include <string.h>

enum {
    BLOCKS = 12,
    COPIES = 4
};

/* Each block is `size` bytes of `fill`. */
typedef struct model {
    struct {
        unsigned char *bytes;
        size_t size;
        int fill;
    } blocks[BLOCKS];
} model;

static void change_block(pf_context *memory, model *now, uint64_t *seed)
{
    int i = random_int(seed, 0, BLOCKS - 1);
    size_t size = (size_t)random_int(seed, 0, 3) * 20;
    if (!size) {
        pfi_free(memory, now->blocks[i].bytes);
        now->blocks[i].bytes = NULL;
    } else if (size != now->blocks[i].size) {
        now->blocks[i].bytes = pfi_resize(memory, now->blocks[i].bytes, size, 1);
        if (now->blocks[i].size)
            assert_int_equal(now->blocks[i].bytes[19], now->blocks[i].fill);
    }
    now->blocks[i].size = size;
    now->blocks[i].fill = random_int(seed, 0, 255);
    if (size)
        memset(now->blocks[i].bytes, now->blocks[i].fill, size);
}

static void copies_come_back_at_the_same_addresses(void **state)
{
    watched *watch = *state;
    pfi_heap heap;
    pfi_heap_init(&heap, watch->context);
    pfi_heap_copy copies[COPIES] = {0};
    model saved[COPIES] = {0};
    model now = {0};
    uint64_t seed = 1;
    for (int step = 0; step < 5000; step++) {
        int which = random_int(&seed, 0, COPIES - 1);
        int act = random_int(&seed, 0, 9);
        if (act == 0) {
            assert_true(pfi_heap_save(&heap, &copies[which]));
            saved[which] = now;
        } else if (act == 1) {
            pfi_heap_restore(&heap, &copies[which]);
            now = saved[which];
        } else {
            change_block(&heap.memory, &now, &seed);
        }
        size_t bytes = 0;
        for (int i = 0; i < BLOCKS; bytes += now.blocks[i++].size)
            for (size_t at = 0; at < now.blocks[i].size; at++)
                assert_int_equal(now.blocks[i].bytes[at], now.blocks[i].fill);
        assert_int_equal(heap.byte_count, bytes);
    }
    for (int i = 0; i < COPIES; i++)
        pfi_heap_copy_free(&heap, &copies[i]);
    pfi_heap_free(&heap);
}

static void count_release(void *count)
{
    ++*(int *)count;
}

static void what_is_held_lasts_as_long_as_any_copy(void **state)
{
    watched *watch = *state;
    pfi_heap heap;
    pfi_heap_init(&heap, watch->context);
    int released = 0;
    pfi_heap_copy copy = {0};
    void *hold = pfi_heap_hold(&heap.memory, &released, count_release);
    assert_true(pfi_heap_save(&heap, &copy));
    pfi_free(&heap.memory, hold);
    assert_int_equal(released, 0);
    pfi_heap_copy_free(&heap, &copy);
    assert_int_equal(released, 1);

    watch->fail_at = watch->allocations + 1;
    assert_null(pfi_heap_hold(&heap.memory, &released, count_release));
    assert_int_equal(released, 2);
    assert_int_equal(pf_context_error(watch->context), PF_ERROR_MEMORY);
}

static void pooled_items_stay_put_and_come_back_zeroed(void **state)
{
    watched *watch = *state;
    static const size_t sizes[] = {1, 12, 5000, 20000};
    for (int i = 0; i < COUNT(sizes); i++) {
        pfi_pool pool = pfi_pool_of(sizes[i]);
        char *first = pfi_pool_at(&pool, pfi_pool_take(watch->context, &pool));
        memset(first, 7, sizes[i]);
        for (uint32_t slot = 1; slot < 1100; slot++)
            assert_int_equal(pfi_pool_take(watch->context, &pool), slot);
        assert_ptr_equal(pfi_pool_at(&pool, 0), first);
        pfi_pool_give_back(&pool, 9);
        pfi_pool_give_back(&pool, 0);
        assert_int_equal(pfi_pool_take(watch->context, &pool), 0);
        assert_memory_equal(first, pfi_pool_at(&pool, 1), sizes[i]);
        assert_int_equal(pfi_pool_take(watch->context, &pool), 9);
        assert_int_equal(pfi_pool_take(watch->context, &pool), 1100);
        pfi_pool_free(watch->context, &pool);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        watched_test(copies_come_back_at_the_same_addresses),
        watched_test(what_is_held_lasts_as_long_as_any_copy),
        watched_test(pooled_items_stay_put_and_come_back_zeroed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
