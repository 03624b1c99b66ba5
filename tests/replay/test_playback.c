/* Recording a game and playing it again. */
#include "replay/toy.h"

#include <stdio.h>
#include <string.h>

#define HEAD "playfield replay 1\nrate 60\n"

static pf_game *start(void **state, pf_game_desc desc)
{
    watched *watch = *state;
    desc.context = watch->context;
    desc.headless = true;
    return toy_create(desc);
}

static uint64_t stop(pf_game *game)
{
    pf_game_quit(game);
    return play_out(game);
}

static void assert_plays_to(void **state, uint64_t hash)
{
    for (int verify = 0; verify < 2; verify++)
        assert_int_equal(
            play_out(start(state, (pf_game_desc){.replay = "a.replay", .verify = verify})), hash);
    assert_string_equal(((watched *)*state)->log, "");
}

static void any_input_plays_back_tick_for_tick(void **state)
{
    uint64_t seed = 5, hashes[500];
    pf_game *game = start(state, (pf_game_desc){.record = "a.replay", .fresh_seed = true});
    for (int tick = 0; tick < COUNT(hashes); tick++) {
        play_at_random(game, &seed, 1);
        hashes[tick] = pf_game_hash(game);
    }
    stop(game);
    game = start(state, (pf_game_desc){.replay = "a.replay", .record = "b.replay"});
    for (int tick = 0; tick < COUNT(hashes); tick++) {
        send_key(game, PF_KEY_SPACE, tick % 2); /* the player has no say */
        assert_int_equal(pf_game_tick(game), tick + 1 < COUNT(hashes));
        assert_int_equal(pf_game_hash(game), hashes[tick]);
    }
    assert_int_equal(pf_game_run(game), 0);
    static char first[1 << 18];
    snprintf(first, sizeof first, "%s", scratch_read("a.replay"));
    assert_string_equal(scratch_read("b.replay"), first);
    assert_plays_to(state, hashes[COUNT(hashes) - 1]);
}

static void jump_with(pf_game *game, pf_key key)
{
    double height = toy_position(game).y;
    send_key(game, key, true);
    send_key(game, key, false);
    run_ticks(game, 1);
    assert_true(toy_position(game).y < height);
}

static void bindings_replay_and_the_players_files_are_left_alone(void **state)
{
    pf_game *game = start(state, (pf_game_desc){.record = "a.replay", .verify = true});
    scratch_write("keys.txt", "playfield bindings 1\njump = key:1\n");
    pf_input_load_bindings(game, "keys.txt");
    jump_with(game, PF_KEY_1);
    scratch_write("keys.txt", "playfield bindings 1\njump = key:2\n");
    send_key(game, PF_KEY_O, true);
    run_ticks(game, 1);
    jump_with(game, PF_KEY_2);
    pf_action_rebind(game, JUMP, "key:3");
    jump_with(game, PF_KEY_3);
    uint64_t hash = stop(game);
    assert_int_equal(remove("saved.txt"), 0);

    scratch_write("keys.txt", "this is never read");
    assert_plays_to(state, hash);
    game = start(state, (pf_game_desc){.replay = "a.replay"});
    assert_true(pf_input_load_bindings(game, "keys.txt"));
    pf_action_bind(game, OPTIONS, "key:f1"); /* as a later version might */
    assert_int_equal(play_out(game), hash);
    assert_false(scratch_exists("saved.txt"));
}

static void rewinds_replay(void **state)
{
    uint64_t seed = 9;
    pf_game *game = start(state, (pf_game_desc){.record = "a.replay"});
    for (int round = 0; round < 12; round++) {
        play_at_random(game, &seed, 25);
        pf_key key = round % 2 ? PF_KEY_U : PF_KEY_R;
        send_key(game, key, true);
        play_at_random(game, &seed, 5);
        send_key(game, key, false);
        assert_true(pf_game_rewind(game, round));
    }
    assert_true(pf_game_ticks(game) < 12 * 30 - 100);
    assert_plays_to(state, stop(game));
}

static void a_replay_may_be_written_by_hand(void **state)
{
    scratch_write("a.replay",
                  "\xef\xbb\xbfplayfield replay 1\r\nrate 60\r\n\r\n# walk\r\ntick 3\r\n"
                  "key_down key=right\r\nmouse_move motion_y=-2.5\r\n"
                  "tick 10\r\nkey_up key=79\r\nend 20\r\n");
    pf_game *game = start(state, (pf_game_desc){.replay = "a.replay"});
    run_ticks(game, 19);
    assert_true(toy_position(game).x == 7 && toy_position(game).y == -2.5);
    assert_int_equal(pf_game_run(game), 0);
}

static void assert_refused(void **state, pf_game *game, const char *cause)
{
    watched *watch = *state;
    assert_int_equal(pf_game_run(game), 1);
    assert_contains(pf_context_error_message(watch->context), cause);
}

static void a_bad_replay_is_refused_with_the_cause(void **state)
{
    static const char *const files[][2] = {
        {"\x89PNG\r\n", "a.replay: not a replay"},
        {"playfield replay 2\n", "of version 2"},
        {"playfield replay 1\nrate 30\nend 1\n", "has 30 ticks a second, and this game has 60"},
        {"playfield replay 1\nend 1\n", "has no rate"},
        {HEAD "tick 5\ntick 4\nend 5\n", "a.replay:4: tick 4 comes after tick 5"},
        {HEAD "tick\n", "a.replay:3: a number is missing"},
        {HEAD "tick 99999999999999999999\n", "\"99999999999999999999\" is unknown"},
        {HEAD "key_down key=nope\n", "a.replay:3: \"key=nope\""},
        {HEAD "pad_down pad=16 pad_button=south\n", "a.replay:3: \"pad\""},
        {HEAD "text text=%4\n", "\"text=%4\""},
        {HEAD "bind 1024 key:a\n", "\"1024\""},
        {HEAD "dance\n", "\"dance\""},
        {HEAD "end 1\ntick 2\n", "more after the end"}};
    for (int i = 0; i < COUNT(files); i++) {
        scratch_write("a.replay", files[i][0]);
        assert_refused(state, start(state, (pf_game_desc){.replay = "a.replay"}), files[i][1]);
    }
    assert_refused(state, start(state, (pf_game_desc){.replay = "none"}), "none: ");
    assert_refused(state, start(state, (pf_game_desc){.record = "no/a"}), "no/a: ");
}

static void a_replay_cut_anywhere_says_so(void **state)
{
    uint64_t seed = 2;
    pf_game *game = start(state, (pf_game_desc){.record = "a.replay"});
    play_at_random(game, &seed, 12);
    uint64_t hash = stop(game);
    char *text = scratch_read("a.replay");
    text[strlen(text) - 1] = '\0'; /* without its last line ending, it is still whole */
    scratch_write("a.replay", text);
    assert_plays_to(state, hash);
    for (size_t length = strlen(text); length-- > 0;) {
        text[length] = '\0';
        scratch_write("a.replay", text);
        assert_refused(state, start(state, (pf_game_desc){.replay = "a.replay"}), "cut short");
    }
}

static void a_game_that_strays_is_warned_of_once(void **state)
{
    watched *watch = *state;
    pf_game *game = start(state, (pf_game_desc){.record = "a.replay", .title = "Old"});
    run_ticks(game, 200);
    stop(game);
    game = start(state, (pf_game_desc){.replay = "a.replay", .title = "New"});
    assert_contains(watch->log, "made by \"Old\", not \"New\"");
    run_ticks(game, 70);
    pf_random(game);
    assert_int_equal(pf_game_run(game), 0);
    assert_contains(watch->log, "by tick 120 the game differs");
    assert_int_equal(watch->warnings, 2);
}

static pf_game *start_on(void **state, pf_game_desc desc, const char *path, int x)
{
    char map[512];
    snprintf(map, sizeof map,
             "<map orientation='orthogonal' width='2' height='2' tilewidth='8' tileheight='8'>"
             "<objectgroup><object id='1' class='walker' x='%d' y='0'/></objectgroup></map>",
             x);
    scratch_write(path, map);
    pf_game *game = start(state, desc);
    pf_stage_load(game, &(pf_stage_desc){.map = path});
    return game;
}

static void other_content_is_named(void **state)
{
    pf_game *game = start_on(state, (pf_game_desc){.record = "a.replay"}, "one.tmx", 1);
    run_ticks(game, 5);
    uint64_t hash = stop(game);
    const pf_game_desc playing = {.replay = "a.replay"};
    assert_int_equal(play_out(start_on(state, playing, "moved.tmx", 1)), hash);
    assert_refused(state, start_on(state, playing, "one.tmx", 2), "the map one.tmx has changed");
    assert_refused(state, start_on(state, playing, "two.tmx", 2), "the map one.tmx, not two.tmx");
    assert_refused(state, start(state, playing), "did not load the map one.tmx");
    scratch_write("a.replay", HEAD "end 5\n");
    assert_refused(state, start_on(state, playing, "one.tmx", 1), "does not have the map one.tmx");
}

static void restoring_a_snapshot_ends_a_recording(void **state)
{
    watched *watch = *state;
    pf_game *game = start(state, (pf_game_desc){.record = "a.replay"});
    pf_snapshot *snapshot = pf_game_snapshot(game);
    send_key(game, PF_KEY_LEFT, true);
    run_ticks(game, 7);
    uint64_t hash = pf_game_hash(game);
    assert_true(pf_game_restore(game, snapshot));
    assert_contains(watch->log, "the recording ends at tick 7, because a snapshot was restored");
    run_ticks(game, 20);
    stop(game);
    watch->log[0] = '\0';
    assert_plays_to(state, hash);
}

static int write_elsewhere(void *user, const char *path, const void *data, size_t size)
{
    (void)user;
    char text[4096];
    assert_string_equal(path, "hooked");
    snprintf(text, sizeof text, "%.*s", (int)size, (const char *)data);
    scratch_write("a.replay", text);
    return 0;
}

static void a_recording_goes_through_a_write_hook(void **state)
{
    watch_end(*state);
    watch_begin(*state, &(pf_context_desc){.file_write = write_elsewhere});
    pf_game *game = start(state, (pf_game_desc){.record = "hooked"});
    send_key(game, PF_KEY_LEFT, true);
    run_ticks(game, 70);
    assert_contains(scratch_read("a.replay"), "tick 60\n");
    assert_plays_to(state, stop(game));
    assert_false(scratch_exists("hooked"));
}

static void a_steady_tick_allocates_nothing(void **state)
{
    watched *watch = *state;
    uint64_t seed = 3;
    pf_game *game = start(state, (pf_game_desc){.record = "a.replay", .verify = true});
    play_at_random(game, &seed, 100);
    long before = watch->allocations;
    play_at_random(game, &seed, 200);
    assert_int_equal(watch->allocations, before);
    stop(game);
}

static void any_allocation_may_fail(void **state)
{
    watched *watch = *state;
    scratch_write("a.replay", HEAD "tick 1\nchoose 2 key:j\nkey_down key=o\n"
                                   "value bindings playfield%20bindings%201\n"
                                   "tick 2\nkey_down key=j\nrewind 1\nend 4\n");
    const pf_game_desc desc = {.replay = "a.replay", .record = "b.replay", .verify = true};
    for (long attempt = 1;; attempt++) {
        int errors = watch->errors;
        watch->fail_at = watch->allocations + attempt;
        int status = pf_game_run(start(state, desc));
        assert_int_equal(watch->live_blocks, 1);
        if (watch->allocations < watch->fail_at) {
            assert_int_equal(status, 0);
            break;
        }
        assert_true(watch->errors > errors);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        watched_test(any_input_plays_back_tick_for_tick),
        watched_test(bindings_replay_and_the_players_files_are_left_alone),
        watched_test(rewinds_replay),
        watched_test(a_replay_may_be_written_by_hand),
        watched_test(a_bad_replay_is_refused_with_the_cause),
        watched_test(a_replay_cut_anywhere_says_so),
        watched_test(a_game_that_strays_is_warned_of_once),
        watched_test(other_content_is_named),
        watched_test(restoring_a_snapshot_ends_a_recording),
        watched_test(a_recording_goes_through_a_write_hook),
        watched_test(a_steady_tick_allocates_nothing),
        watched_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, scratch_setup, scratch_teardown);
}
