#include "play.h"

#include <string.h>

static void hash_int(pf_hasher *hasher, const void *item)
{
    pf_hash_int(hasher, *(const int *)item);
}

static void edits_agree_with_a_plain_array(void **state)
{
    pf_game *game = play_begin(state, (pf_game_desc){0});
    pf_array array = pf_array_create(game, &(pf_array_desc){.item_size = sizeof(int)});
    int model[2048] = {0};
    int count = 0;
    uint64_t seed = 3;
    for (int i = 1; i < 2000; i++) {
        int at = random_int(&seed, 0, count);
        int from = random_int(&seed, 0, count);
        if (i % 3 == 0 && at < count) {
            assert_true(pf_array_remove(game, array, at));
            memmove(model + at, model + at + 1, (size_t)(--count - at) * sizeof *model);
        } else {
            const int *own = pf_array_items(game, array);
            const int *item = i % 2 && from < count ? own + from : i % 7 ? &i : NULL;
            int value = item ? *item : 0;
            assert_true(at == count ? pf_array_push(game, array, item)
                                    : pf_array_insert(game, array, at, item));
            memmove(model + at + 1, model + at, (size_t)(count++ - at) * sizeof *model);
            model[at] = value;
        }
        assert_int_equal(pf_array_count(game, array), count);
        assert_memory_equal(pf_array_const_items(game, array), model,
                            (size_t)count * sizeof *model);
    }
    assert_true(pf_array_resize(game, array, 0));
    assert_null(pf_array_items(game, array));
    assert_true(pf_array_resize(game, array, 3));
    assert_memory_equal(pf_array_items(game, array), ((int[3]){0}), sizeof(int[3]));
    pf_game_destroy(game);
}

static void arrays_go_with_their_owner_and_return_with_snapshots(void **state)
{
    pf_game *game = play_begin(state, (pf_game_desc){0});
    pf_array_desc desc = {sizeof(int), .hash = hash_int};
    pf_state_register(game, &(pf_state_desc){.name = "a"});
    register_traced(game, "thing");
    pf_array arrays[3] = {pf_array_create(game, &desc)};
    play_ticks(game, 1);
    arrays[1] = pf_array_create(game, &desc);
    desc.entity = pf_entity_spawn(game, &(pf_entity_desc){.class_name = "thing"});
    arrays[2] = pf_array_create(game, &desc);
    for (int i = 0; i < 3; i++) {
        pf_array_push(game, arrays[i], &i);
        uint64_t hash = pf_game_hash(game);
        *(int *)pf_array_items(game, arrays[i]) += 5;
        assert_int_not_equal(pf_game_hash(game), hash);
    }
    pf_snapshot *snapshot = pf_game_snapshot(game);
    pf_array_resize(game, arrays[0], 1000);
    pf_stage_load(game, NULL);
    assert_true(pf_array_count(game, arrays[1]) == 1 && !pf_array_push(game, arrays[2], NULL));
    pf_state_switch(game, "a", NULL);
    play_ticks(game, 1);
    assert_true(pf_array_count(game, arrays[0]) == 1000 && !pf_array_items(game, arrays[1]));
    pf_game_restore(game, snapshot);
    for (int i = 0; i < 3; i++) {
        assert_int_equal(pf_array_count(game, arrays[i]), 1);
        assert_int_equal(*(int *)pf_array_items(game, arrays[i]), i + 5);
    }
    pf_game_destroy(game);
}

static void a_refused_edit_changes_nothing(void **state)
{
    watched *watch = *state;
    pf_game *game = play_begin(state, (pf_game_desc){0});
    assert_int_equal(pf_array_create(game, NULL).id, 0);
    pf_array array = pf_array_create(game, &(pf_array_desc){.item_size = 8});
    pf_array_push(game, array, "example");
    assert_false(pf_array_insert(game, array, 2, NULL) || pf_array_insert(game, array, -1, NULL));
    assert_false(pf_array_remove(game, array, 1) || pf_array_resize(game, array, -1));
    assert_false(pf_array_resize(game, array, 1 << 28));
    assert_contains(watch->log, "limit of 2 GiB");
    watch->fail_at = watch->allocations + 1;
    assert_false(pf_array_resize(game, array, 1000));
    assert_int_equal(pf_array_count(game, array), 1);
    assert_string_equal(pf_array_items(game, array), "example");

    pf_array_destroy(game, array);
    pf_array_create(game, &(pf_array_desc){.item_size = 8});
    int errors = watch->errors;
    assert_false(pf_array_push(game, array, NULL) || pf_array_push(game, array, NULL));
    assert_int_equal(watch->errors, errors + 1);
    pf_game_destroy(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        watched_test(edits_agree_with_a_plain_array),
        watched_test(arrays_go_with_their_owner_and_return_with_snapshots),
        watched_test(a_refused_edit_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
