#include "play.h"

#include <math.h>

static pf_game *begin(void **state)
{
    pf_game *game = play_begin(state, (pf_game_desc){0});
    register_traced(game, "thing");
    register_traced(game, "other");
    return game;
}

static pf_entity make(pf_game *game, const char *class_name, const char *name)
{
    return pf_entity_spawn(game, &(pf_entity_desc){.class_name = class_name, .name = name});
}

static const pf_entity_desc hands[] = {{.class_name = "other", .name = "hand", .position = {1, 0}},
                                       {0}};
static const pf_entity_desc limbs[] = {
    {.class_name = "other", .name = "arm", .position = {10, 0}, .children = hands},
    {.class_name = "other", .name = "leg", .position = {0, 20}},
    {0}};
static const pf_entity_desc robot = {
    .class_name = "thing", .name = "robot", .position = {100, 100}, .children = limbs};

static void children_follow_their_parent_and_die_with_it(void **state)
{
    pf_game *game = begin(state);
    pf_entity root = pf_entity_spawn(game, &robot);
    assert_trace("+robot +arm +hand +leg");
    pf_entity arm = pf_entity_first_child(game, root);
    pf_entity hand = pf_entity_find(game, "hand");
    assert_int_equal(pf_entity_parent(game, hand).id, arm.id);
    assert_string_equal(pf_entity_name(game, pf_entity_next_sibling(game, arm)), "leg");
    assert_at(game, hand, 111, 100);
    pf_entity_set_position(game, arm, (pf_vec2){90, 100});
    pf_entity_set_position(game, root, (pf_vec2){0, 0});
    assert_at(game, hand, -9, 0);

    pf_entity_destroy(game, root);
    assert_false(pf_entity_alive(game, hand));
    assert_non_null(pf_entity_data(game, hand, "other"));
    assert_int_equal(
        pf_entity_spawn(game, &(pf_entity_desc){.class_name = "other", .parent = arm}).id, 0);
    play_ticks(game, 1);
    assert_trace("-hand -arm -leg -robot");
    assert_int_equal(pf_entity_count(game, NULL), 0);
    pf_game_destroy(game);
}

static void meddle(pf_game *game, pf_entity self)
{
    trace_tick(game, self);
    pf_entity_destroy(game, pf_entity_find(game, "c"));
    pf_entity_destroy(game, pf_entity_find(game, "a"));
    pf_entity_destroy(game, self);
    pf_entity_destroy(game, self);
    make(game, "thing", "new");
}

static void ticks_go_by_birth_and_deletions_wait_for_the_end(void **state)
{
    pf_game *game = begin(state);
    pf_class_register(game, &(pf_class_desc){.name = "meddler", .tick = meddle});
    make(game, "thing", "a");
    make(game, "meddler", "b");
    make(game, "other", "c");
    make(game, "thing", "d");
    trace_take();
    play_ticks(game, 2);
    assert_trace("a b +new d -c -a d new");
    assert_int_equal(((watched *)*state)->errors, 0);
    pf_game_destroy(game);
    assert_trace("-d -new");
}

static void arguments_are_copied_and_data_is_checked_against_its_class(void **state)
{
    pf_game *game = begin(state);
    int args[2] = {3, 4};
    pf_entity entity =
        pf_entity_spawn(game, &(pf_entity_desc){.class_name = "thing", .args = PF_BYTES(args)});
    args[0] = 0;
    assert_memory_equal(pf_entity_data(game, entity, "thing"), ((int[]){3, 4, 0, 0}),
                        4 * sizeof(int));
    assert_null(pf_entity_data(game, entity, "other"));
    assert_contains(((watched *)*state)->log, "is a \"thing\", not a \"other\"");
    int too_many[5] = {0};
    assert_int_equal(
        pf_entity_spawn(game, &(pf_entity_desc){.class_name = "thing", .args = PF_BYTES(too_many)})
            .id,
        0);
    assert_false(pf_entity_set_position(game, entity, (pf_vec2){NAN, 0}));
    assert_false(pf_entity_teleport(game, entity, (pf_vec2){0, 1e300}));
    pf_entity_desc cycle[2] = {{.class_name = "thing", .children = cycle}};
    assert_int_equal(pf_entity_spawn(game, cycle).id, 0);
    assert_int_equal(pf_context_error(pf_game_context(game)), PF_ERROR_LIMIT);
    assert_int_equal(pf_entity_count(game, NULL), 1);
    pf_game_destroy(game);
}

static void a_stale_or_foreign_handle_does_nothing_and_is_logged_once(void **state)
{
    watched *watch = *state;
    pf_game *game = begin(state);
    pf_game *second = begin(state);
    pf_entity old = make(game, "thing", "old");
    pf_entity foreign = make(second, "thing", "foreign");
    assert_false(pf_entity_alive(game, foreign));
    pf_entity_destroy(game, old);
    play_ticks(game, 1);
    pf_entity heir = make(game, "thing", "heir");
    for (int i = 0; i < 3; i++)
        pf_entity_destroy(game, old);
    assert_true(pf_entity_alive(game, heir));
    assert_int_equal(watch->errors, 1);
    pf_game_destroy(game);
    pf_game_destroy(second);
}

static void finding_agrees_with_a_plain_list(void **state)
{
    static const char *const classes[] = {"thing", "other"};
    static const char *const names[] = {"x", "y", "z"};
    struct {
        pf_entity handle;
        int kind, name, id;
    } all[600];
    pf_game *game = begin(state);
    uint64_t seed = 1;
    for (int count = 0; count < COUNT(all);) {
        int kind = random_int(&seed, 0, 1);
        int name = random_int(&seed, 0, 2);
        int id = random_int(&seed, 1, 9);
        all[count].handle = pf_entity_spawn(
            game, &(pf_entity_desc){.class_name = classes[kind], .name = names[name], .id = id});
        all[count].kind = kind, all[count].name = name, all[count++].id = id;
        for (int i = random_int(&seed, 0, 3); i > 0; i--) {
            pf_entity victim = all[random_int(&seed, count / 2, count - 1)].handle;
            if (pf_entity_alive(game, victim))
                pf_entity_destroy(game, victim);
        }
        play_ticks(game, random_int(&seed, 0, 1));
        uint32_t by_name = 0;
        uint32_t by_id = 0;
        pf_entity walker = pf_entity_first(game, classes[kind]);
        for (int i = 0; i < count; i++) {
            if (!pf_entity_alive(game, all[i].handle))
                continue;
            by_name = !by_name && all[i].name == name ? all[i].handle.id : by_name;
            by_id = !by_id && all[i].id == id ? all[i].handle.id : by_id;
            if (all[i].kind == kind) {
                assert_int_equal(walker.id, all[i].handle.id);
                walker = pf_entity_next(game, walker, classes[kind]);
            }
        }
        assert_int_equal(walker.id, 0);
        assert_int_equal(pf_entity_find(game, names[name]).id, by_name);
        assert_int_equal(pf_entity_find_id(game, id).id, by_id);
    }
    pf_game_destroy(game);
}

static void a_tree_may_be_as_deep_as_it_is_large(void **state)
{
    pf_game *game = begin(state);
    pf_entity root = make(game, "thing", NULL);
    pf_entity last = root;
    for (int i = 0; i < 100000; i++)
        last = pf_entity_spawn(
            game, &(pf_entity_desc){.class_name = "other", .parent = last, .position = {1, 0}});
    pf_entity_teleport(game, root, (pf_vec2){5, 5});
    assert_at(game, last, 100005, 5);
    pf_entity_destroy(game, root);
    play_ticks(game, 1);
    assert_int_equal(pf_entity_count(game, NULL), 0);
    pf_game_destroy(game);
}

static void shoot(pf_game *game, pf_entity self)
{
    pf_entity_spawn(
        game, &(pf_entity_desc){.class_name = "shot", .position = pf_entity_position(game, self)});
}

static void fly(pf_game *game, pf_entity self)
{
    int *age = pf_entity_data(game, self, "shot");
    if (++*age == 30 || pf_random(game) < 0.02)
        pf_entity_destroy(game, self);
}

static void hash_age(pf_hasher *hasher, const void *data)
{
    pf_hash_int(hasher, *(const int *)data);
}

static pf_game *begin_shooting(void **state, uint64_t seed)
{
    pf_game *game = play_begin(state, (pf_game_desc){.seed = seed});
    pf_class_register(game, &(pf_class_desc){.name = "gun", .tick = shoot});
    pf_class_register(
        game,
        &(pf_class_desc){.name = "shot", .data_size = sizeof(int), .tick = fly, .hash = hash_age});
    make(game, "gun", NULL);
    play_ticks(game, 200);
    return game;
}

static void a_steady_tick_allocates_nothing(void **state)
{
    pf_game *game = begin_shooting(state, 0);
    long before = ((watched *)*state)->allocations;
    play_ticks(game, 1000);
    assert_int_equal(((watched *)*state)->allocations, before);
    pf_game_destroy(game);
}

static void a_snapshot_gives_the_same_game_again(void **state)
{
    pf_game *game = begin_shooting(state, 1);
    pf_game *twin = begin_shooting(state, 1);
    pf_game *stranger = begin_shooting(state, 2);
    uint64_t then = pf_game_hash(game);
    assert_int_equal(pf_game_hash(twin), then);
    assert_int_not_equal(pf_game_hash(stranger), then);
    pf_snapshot *snapshot = pf_game_snapshot(game);
    pf_entity shot = pf_entity_first(game, "shot");
    play_ticks(twin, 50);
    for (int i = 0; i < 3; i++) {
        play_ticks(game, 50);
        assert_int_equal(pf_game_hash(game), pf_game_hash(twin));
        assert_false(pf_entity_alive(game, shot));
        assert_true(pf_game_restore(game, snapshot));
        assert_int_equal(pf_game_hash(game), then);
    }
    ++*(int *)pf_entity_data(game, shot, "shot");
    assert_int_not_equal(pf_game_hash(game), then);
    assert_false(pf_game_restore(twin, snapshot));
    pf_game_destroy(game);
    pf_game_destroy(twin);
    pf_game_destroy(stranger);
}

static void a_spawn_that_runs_out_of_memory_makes_nothing(void **state)
{
    watched *watch = *state;
    for (long attempt = 1;; attempt++) {
        pf_game *game = begin(state);
        watch->fail_at = watch->allocations + attempt;
        bool made = pf_entity_spawn(game, &robot).id;
        watch->fail_at = 0;
        assert_int_equal(pf_entity_count(game, NULL), made ? 4 : 0);
        assert_trace(made ? "+robot +arm +hand +leg" : "");
        pf_game_destroy(game);
        if (made) {
            assert_true(attempt > 5);
            return;
        }
    }
}

static void random_numbers_are_even_and_stay_in_range(void **state)
{
    pf_game *game = begin(state);
    int counts[6] = {0};
    double sum = 0;
    for (int i = 0; i < 60000; i++) {
        int die = pf_random_int(game, -2, 3);
        assert_in_range(die + 2, 0, 5);
        counts[die + 2]++;
        sum += pf_random_range(game, 1, 3);
    }
    for (int i = 0; i < COUNT(counts); i++)
        assert_in_range(counts[i], 9600, 10400);
    assert_float_equal(sum / 60000, 2, 0.01);
    assert_int_equal(pf_random_int(game, 5, 4), 5);
    assert_int_not_equal(pf_random_int(game, INT32_MIN, INT32_MAX),
                         pf_random_int(game, INT32_MIN, INT32_MAX));
    pf_game_destroy(game);
}

static void hash_target(pf_hasher *hasher, const void *data)
{
    pf_hash_entity(hasher, *(const pf_entity *)data);
}

static void a_handle_is_hashed_alike_in_two_games(void **state)
{
    pf_game *games[2];
    for (int i = 0; i < 2; i++) {
        games[i] =
            play_begin(state, (pf_game_desc){.data_size = sizeof(pf_entity), .hash = hash_target});
        register_traced(games[i], "thing");
        *(pf_entity *)pf_game_data(games[i]) =
            pf_entity_spawn(games[i], &(pf_entity_desc){.class_name = "thing"});
    }
    assert_int_equal(pf_game_hash(games[0]), pf_game_hash(games[1]));
    *(pf_entity *)pf_game_data(games[1]) = (pf_entity){0};
    assert_int_not_equal(pf_game_hash(games[0]), pf_game_hash(games[1]));
    pf_game_destroy(games[0]);
    pf_game_destroy(games[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        watched_test(a_handle_is_hashed_alike_in_two_games),
        watched_test(children_follow_their_parent_and_die_with_it),
        watched_test(ticks_go_by_birth_and_deletions_wait_for_the_end),
        watched_test(arguments_are_copied_and_data_is_checked_against_its_class),
        watched_test(a_stale_or_foreign_handle_does_nothing_and_is_logged_once),
        watched_test(finding_agrees_with_a_plain_list),
        watched_test(a_tree_may_be_as_deep_as_it_is_large),
        watched_test(a_steady_tick_allocates_nothing),
        watched_test(a_snapshot_gives_the_same_game_again),
        watched_test(a_spawn_that_runs_out_of_memory_makes_nothing),
        watched_test(random_numbers_are_even_and_stay_in_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
