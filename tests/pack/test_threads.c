/* Reading ahead. The rig's allocator and log have no lock, so ThreadSanitizer sees it if the worker
 * calls either. */
#include "rig.h"

#include <sched.h>

enum {
    CHUNKS = 24,
    SIDE = CHUNKS * PFI_SECTOR_SIDE
};

static const pf_map *begin(rig *test, pf_context_desc desc)
{
    desc.pack_cache_bytes = 600000;
    rig_begin(test, &desc);
    assert_true(write_plain(test->watch.context, CHUNKS));
    return pf_map_load(test->watch.context, "game.pack");
}

static void end(rig *test, const pf_map *map)
{
    pf_map_release(map);
    assert_int_equal(test->watch.errors, 0);
    rig_end(test);
}

static void assert_all_in(const pf_map *map, pfi_box pixels)
{
    pfi_box box = pfi_box_overlap(pfi_sectors_under(pixels), (pfi_box){0, 0, CHUNKS, CHUNKS});
    for (int y = box.top; y < box.bottom; y++)
        for (int x = box.left; x < box.right; x++) {
            assert_plain_chunk(map, x, y);
            assert_plain_sector(map, (pf_point){x, y});
        }
}

/* As a game with time to spare between its ticks would. */
static void expect_until_read(const pf_map *map, pfi_box pixels)
{
    do
        sched_yield();
    while (!pfi_map_expect(map, pixels));
}

/* Gives how many pieces another thread read. */
static long fly_without_waiting(pf_context_desc desc)
{
    rig test;
    const pf_map *map = begin(&test, desc);
    const pf_pack_usage *usage = pf_context_pack_usage(test.watch.context);
    uint64_t waits = usage->waits;
    for (int along = 0; along < SIDE - 1000; along += 300) {
        pfi_box seen = {along, along * 3 / 4, along + 1000, along * 3 / 4 + 600};
        expect_until_read(map, seen);
        assert_all_in(map, seen);
    }
    assert_int_equal(usage->waits, waits);
    assert_true(usage->reads_ahead > 100);
    end(&test, map);
    return test.reads_elsewhere;
}

static void what_was_expected_is_not_waited_for(void **state)
{
    (void)state;
    assert_true(fly_without_waiting((pf_context_desc){.file_read_is_thread_safe = true}) > 100);
}

static void it_works_the_same_with_no_worker(void **state)
{
    (void)state;
    assert_int_equal(fly_without_waiting((pf_context_desc){0}), 0);
    assert_int_equal(fly_without_waiting(
                         (pf_context_desc){.file_read_is_thread_safe = true, .no_threads = true}),
                     0);
}

static void reads_under_way_may_be_needed_dropped_or_released(void **state)
{
    (void)state;
    rig test;
    const pf_map *map = begin(&test, (pf_context_desc){.file_read_is_thread_safe = true});
    const pf_world *keeps_the_pack_open = pf_world_load(test.watch.context, "game.pack");
    uint64_t seed = 3;
    for (int round = 0; round < 400; round++) {
        int x = random_int(&seed, 0, SIDE);
        int y = random_int(&seed, 0, SIDE);
        for (int hints = random_int(&seed, 1, 3); hints; hints--)
            pfi_map_expect(map, (pfi_box){x - 900, y - 900, x + 900, y + 900});
        if (round % 3)
            assert_all_in(map, (pfi_box){x, y, x + 600, y + 1});
        if (round % 50 == 0) {
            pf_map_release(map);
            map = pf_world_load_map(keeps_the_pack_open, 0);
        }
    }
    pfi_map_expect(map, (pfi_box){-PF_MAX_COORDINATE, -PF_MAX_COORDINATE, PF_MAX_COORDINATE,
                                  PF_MAX_COORDINATE});
    pf_world_release(keeps_the_pack_open);
    end(&test, map);
}

static void a_failure_in_reading_ahead_changes_nothing(void **state)
{
    (void)state;
    rig test;
    const pf_map *map = begin(&test, (pf_context_desc){.file_read_is_thread_safe = true});
    assert_all_in(map, (pfi_box){0, 0, 1, 1});
    test.failing_elsewhere = true;
    expect_until_read(map, (pfi_box){0, 0, 1500, 1500});
    assert_all_in(map, (pfi_box){0, 0, 1500, 1500});
    end(&test, map);
    assert_true(test.reads_elsewhere > 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_was_expected_is_not_waited_for),
        cmocka_unit_test(it_works_the_same_with_no_worker),
        cmocka_unit_test(reads_under_way_may_be_needed_dropped_or_released),
        cmocka_unit_test(a_failure_in_reading_ahead_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
