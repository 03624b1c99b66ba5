#include "base/table.h"
#include "support/testing.h"

enum {
    MOST_KEYS = 300
};

/* Key 0 is among them, and many differ only in their high bits. */
static uint64_t key_of(int index)
{
    return pfi_pair_key(index % 3, -(index / 3));
}

static void assert_matches(const pfi_table *table, const uint32_t *model, int key_count)
{
    size_t count = 0;
    for (int i = 0; i < key_count; i++) {
        assert_int_equal(pfi_table_get(table, key_of(i)), model[i]);
        count += model[i] != PFI_NONE;
    }
    assert_int_equal(table->count, count);
}

static void follow_model(pf_context *context, int key_count, uint64_t seed)
{
    pfi_table table = {0};
    uint32_t model[MOST_KEYS];
    for (int i = 0; i < key_count; i++)
        model[i] = PFI_NONE;
    for (uint32_t step = 0; step < 2000; step++) {
        int index = random_int(&seed, 0, key_count - 1);
        bool filling = step / 500 % 2 == 0;
        if (random_int(&seed, 0, 9) < (filling ? 8 : 3)) {
            assert_true(pfi_table_put(context, &table, key_of(index), step));
            model[index] = step;
        } else {
            pfi_table_remove(&table, key_of(index));
            model[index] = PFI_NONE;
        }
        assert_matches(&table, model, key_count);
    }
    pfi_table_free(context, &table);
}

/* The small tables stay crowded, so that their runs wrap round the end. */
static void a_table_agrees_with_a_plain_array(void **state)
{
    watched *watch = *state;
    for (int key_count = 1; key_count <= 40; key_count++)
        follow_model(watch->context, key_count, (uint64_t)key_count);
    follow_model(watch->context, MOST_KEYS, 0);
}

static void reserved_room_lasts_through_clearing(void **state)
{
    watched *watch = *state;
    pfi_table table = {0};
    assert_true(pfi_table_reserve(watch->context, &table, 100));
    watch->fail_at = watch->allocations + 1;
    for (int round = 0; round < 2; round++) {
        for (int i = 0; i < 100; i++)
            assert_true(pfi_table_put(watch->context, &table, key_of(round * 100 + i), 1));
        assert_int_equal(pfi_table_get(&table, key_of(0)), round ? PFI_NONE : 1);
        pfi_table_clear(&table);
        assert_int_equal(table.count, 0);
    }
    pfi_table_free(watch->context, &table);
}

static void a_table_that_cannot_grow_keeps_its_keys(void **state)
{
    watched *watch = *state;
    pfi_table table = {0};
    uint32_t model[MOST_KEYS];
    watch->fail_at = watch->allocations + 3;
    int count = 0;
    for (; count < MOST_KEYS - 1 && pfi_table_put(watch->context, &table, key_of(count), 5);
         count++)
        model[count] = 5;
    assert_int_equal(pf_context_error(watch->context), PF_ERROR_MEMORY);
    model[count] = PFI_NONE;

    watch->fail_at = watch->allocations + 1;
    assert_true(pfi_table_put(watch->context, &table, key_of(0), 6));
    model[0] = 6;
    assert_matches(&table, model, count + 1);
    pfi_table_free(watch->context, &table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        watched_test(a_table_agrees_with_a_plain_array),
        watched_test(reserved_room_lasts_through_clearing),
        watched_test(a_table_that_cannot_grow_keeps_its_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
