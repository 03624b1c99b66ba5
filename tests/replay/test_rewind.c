/* Rewinding, and running ticks twice. */
#include "replay/toy.h"

static pf_game *start(void **state, bool verify)
{
    watched *watch = *state;
    return toy_create(
        (pf_game_desc){.context = watch->context, .headless = true, .verify = verify});
}

static void a_rewind_gives_the_game_of_that_tick(void **state)
{
    pf_game *game = start(state, false);
    assert_false(pf_game_rewind(game, 1));
    uint64_t seed = 1, hashes[101];
    for (int tick = 1; tick <= 100; tick++) {
        play_at_random(game, &seed, 1);
        hashes[tick] = pf_game_hash(game);
    }
    assert_int_equal(pf_game_history(game), 31);
    assert_true(pf_game_rewind(game, 1));
    assert_int_equal(pf_game_hash(game), hashes[99]);
    assert_true(pf_game_rewind(game, 12));
    assert_int_equal(pf_game_hash(game), hashes[87]);
    assert_true(pf_game_rewind(game, 1000));
    assert_int_equal(pf_game_hash(game), hashes[69]);
    assert_int_equal(pf_game_history(game), 0);
    pf_game_destroy(game);
}

static void a_sparse_history_reaches_as_far_as_asked(void **state)
{
    pf_game *game = start(state, false);
    assert_false(pf_game_keep_history(game, 10, 0));
    assert_true(pf_game_keep_history(game, 25, 10));
    run_ticks(game, 25);
    for (int tick = 25; tick < 75; tick++) {
        assert_in_range(pf_game_history(game), 25, 40);
        run_ticks(game, 1);
    }
    pf_game_rewind(game, 6);
    assert_int_equal(pf_game_ticks(game), 60);
    pf_game_keep_history(game, 0, 1);
    run_ticks(game, 1);
    assert_false(pf_game_rewind(game, 1));
    pf_game_destroy(game);
}

static void a_held_key_plays_the_game_backwards(void **state)
{
    for (int verify = 0; verify < 2; verify++) {
        pf_game *game = start(state, verify);
        send_key(game, PF_KEY_RIGHT, true);
        run_ticks(game, 20);
        send_key(game, PF_KEY_RIGHT, false);
        send_key(game, PF_KEY_R, true);
        for (int x = 19; x >= 12; x--) {
            run_ticks(game, 1);
            assert_true(toy_position(game).x == x);
        }
        send_key(game, PF_KEY_R, false);
        run_ticks(game, 5); /* RIGHT was held back then, and is not now */
        assert_int_equal(pf_game_ticks(game), 17);
        assert_true(toy_position(game).x == 12);
        pf_game_destroy(game);
    }
}

static void what_is_held_through_a_rewind_is_not_pressed_again(void **state)
{
    pf_game *game = start(state, false);
    run_ticks(game, 20);
    send_key(game, PF_KEY_U, true);
    pf_game_send_event(game,
                       &(pf_event){.type = PF_EVENT_PAD_AXIS, .axis = PF_AXIS_LEFT_X, .value = -1});
    pf_game_send_event(game, &(pf_event){.type = PF_EVENT_MOUSE_MOVE, .position = {3, 4}});
    run_ticks(game, 1);
    assert_int_equal(pf_game_ticks(game), 10);
    run_ticks(game, 3);
    assert_int_equal(pf_game_ticks(game), 13);
    assert_true(pf_action_held(game, UNDO));
    assert_true(toy_position(game).x == -3 && pf_input_mouse(game).y == 4);
    pf_game_destroy(game);
}

/* Each of these goes wrong in the fifth tick, by a global that counts its runs. */
static int runs;

static bool first_run_of_fifth_tick(const pf_game *game)
{
    return pf_game_ticks(game) == 4 && runs++ == 0;
}

static void move_once(pf_game *game, pf_entity self)
{
    pf_entity_set_position(game, self, (pf_vec2){first_run_of_fifth_tick(game), 0});
}

static void spawn_once(pf_game *game, pf_entity self)
{
    (void)self;
    if (first_run_of_fifth_tick(game))
        pf_entity_spawn(game, &(pf_entity_desc){.class_name = "walker"});
}

static void die_once(pf_game *game, pf_entity self)
{
    if (first_run_of_fifth_tick(game))
        pf_entity_destroy(game, self);
}

static void draw_number_once(pf_game *game, pf_entity self)
{
    (void)self;
    if (first_run_of_fifth_tick(game))
        pf_random(game);
}

static void verify_names_the_first_tick_and_entity_that_differ(void **state)
{
    watched *watch = *state;
    static const struct {
        pf_entity_fn *tick;
        const char *message;
    } faults[] = {{move_once, "entity 2 (cheat \"Bob\") differs"},
                  {spawn_once, "entity 3 (walker) is there only the first time"},
                  {die_once, "entity 2 (cheat \"Bob\") is there only the second time"},
                  {draw_number_once, "no entity differs"}};
    for (int i = 0; i < COUNT(faults); i++) {
        runs = 0;
        pf_game *game = start(state, true);
        pf_class_register(game, &(pf_class_desc){.name = "cheat", .tick = faults[i].tick});
        pf_entity_spawn(game, &(pf_entity_desc){.class_name = "cheat", .name = "Bob"});
        run_ticks(game, 4);
        assert_false(pf_game_tick(game));
        assert_contains(pf_context_error_message(watch->context), "tick 5 ");
        assert_contains(pf_context_error_message(watch->context), faults[i].message);
        assert_int_equal(pf_game_run(game), 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        watched_test(a_rewind_gives_the_game_of_that_tick),
        watched_test(a_sparse_history_reaches_as_far_as_asked),
        watched_test(a_held_key_plays_the_game_backwards),
        watched_test(what_is_held_through_a_rewind_is_not_pressed_again),
        watched_test(verify_names_the_first_tick_and_entity_that_differ),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
