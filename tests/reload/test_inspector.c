#include "desk.h"

#include <string.h>

static void wander(pf_game *game, pf_entity self)
{
    pf_body_set_velocity(game, self, (pf_vec2){pf_random_range(game, 0, 60), 0});
    *(double *)pf_game_data(game) += pf_game_speed(game) + pf_game_history(game);
}

static void give_body(pf_game *game, pf_entity self)
{
    pf_body_add(game, self, &(pf_body_desc){.box = {0, 0, 8, 8}});
}

static void hash_sum(pf_hasher *hasher, const void *data)
{
    pf_hash_number(hasher, *(const double *)data);
}

static pf_game *begin(void **state, pf_game_desc desc)
{
    desc.data_size = sizeof(double);
    desc.hash = hash_sum;
    write_map("a.tmx", 12, 6, "<object id='1' name='cat' type='cat' x='120' y='60'/>");
    pf_game *game = desk_begin(state, desc);
    pf_class_register(game, &(pf_class_desc){.name = "cat", .spawn = give_body, .tick = wander});
    assert_true(pf_stage_load(game, &(pf_stage_desc){.map = "a.tmx", .solid_layer = "ground"}));
    return game;
}

/* As the loop does. Gives whether the inspector took it. */
static bool send(pf_game *game, pf_event event)
{
    bool taken = pfi_inspector_take_event(game, &event);
    if (!taken)
        pf_game_send_event(game, &event);
    return taken;
}

static bool tap(pf_game *game, pf_key key)
{
    bool taken = send(game, (pf_event){.type = PF_EVENT_KEY_DOWN, .key = key});
    assert_int_equal(send(game, (pf_event){.type = PF_EVENT_KEY_UP, .key = key}), taken);
    return taken;
}

static pf_pixel pixel_in_window(pf_game *game, int x, int y)
{
    game->stepping = true;
    pf_pixel pixel = pixel_at(game, x, y);
    game->stepping = false;
    return pixel;
}

static uint64_t record(void **state, const char *path, bool inspects)
{
    pf_game *game = begin(state, (pf_game_desc){.record = path, .verify = true});
    for (int tick = 0; tick < 100; tick++) {
        if (tick % 7 == 0)
            tap(game, PF_KEY_A);
        if (inspects && tick % 30 == 10)
            tap(game, PF_KEY_F3);
        if (game->inspector.open)
            assert_true(tap(game, PF_KEY_F4) && tap(game, PF_KEY_F7));
        else
            play_ticks(game, 1);
        pixel_in_window(game, 0, 0);
    }
    uint64_t hash = pf_game_hash(game);
    pf_game_destroy(game);
    return hash;
}

static void looking_pausing_and_stepping_change_neither_the_hash_nor_the_replay(void **state)
{
    assert_int_equal(record(state, "a.replay", false), record(state, "b.replay", true));
    char plain[4096], inspected[sizeof plain];
    size_t size = read_bytes("a.replay", plain, sizeof plain);
    assert_int_equal(read_bytes("b.replay", inspected, sizeof plain), size);
    assert_memory_equal(plain, inspected, size);
    assert_string_equal(((watched *)*state)->log, "");
}

static void it_goes_back_to_where_it_was_opened_and_that_ends_a_recording(void **state)
{
    pf_game *game = begin(state, (pf_game_desc){.record = "a.replay"});
    uint64_t hashes[10];
    play_ticks(game, 5);
    tap(game, PF_KEY_F3);
    for (int i = 0; i < COUNT(hashes); i++) {
        hashes[i] = pf_game_hash(game);
        play_ticks(game, 1);
    }
    for (int i = COUNT(hashes) - 1; i >= -2; i--) {
        tap(game, PF_KEY_F6);
        assert_int_equal(pf_game_hash(game), hashes[i < 0 ? 0 : i]);
    }
    assert_true(pfi_loop_speed(game) == 0);
    assert_contains(((watched *)*state)->log, "ends at tick 15, because the inspector rewound");
    send(game, (pf_event){.type = PF_EVENT_KEY_DOWN, .key = PF_KEY_F7});
    send(game, (pf_event){.type = PF_EVENT_KEY_DOWN, .key = PF_KEY_F7, .repeat = true});
    assert_int_equal(pf_game_hash(game), hashes[2]);
    write_map("a.tmx", 12, 6, "");
    reload(game);
    assert_int_equal(pfi_inspector_reach(game), 0);
    tap(game, PF_KEY_F3);
    assert_true(pfi_loop_speed(game) == 1);
    pf_game_destroy(game);
}

static void a_rewind_through_the_game_s_own_history_is_replayed(void **state)
{
    uint64_t hashes[2];
    for (int playing = 0; playing < 2; playing++) {
        pf_game *game = begin(state, playing ? (pf_game_desc){.replay = "a.replay"}
                                             : (pf_game_desc){.record = "a.replay"});
        pf_game_keep_history(game, 100, 1);
        play_ticks(game, 70);
        tap(game, PF_KEY_F3);
        send(game,
             (pf_event){.type = PF_EVENT_KEY_DOWN, .key = PF_KEY_F6, .modifiers = PF_MOD_SHIFT});
        assert_int_equal(pf_game_ticks(game), 10);
        for (int i = 0; i < 3; i++)
            pf_game_tick(game);
        hashes[playing] = pf_game_hash(game);
        pf_game_destroy(game);
    }
    assert_int_equal(hashes[0], hashes[1]);
    assert_string_equal(((watched *)*state)->log, "");
}

static void a_game_keeps_its_keys_and_may_change_or_refuse_the_inspector_s(void **state)
{
    pf_game *game = begin(state, (pf_game_desc){.no_inspector = true});
    assert_false(tap(game, PF_KEY_F3));
    pf_game_destroy(game);
    game = begin(state, (pf_game_desc){.inspector_key = PF_KEY_TAB});
    assert_false(tap(game, PF_KEY_F3));
    assert_false(send(game, (pf_event){.type = PF_EVENT_KEY_DOWN, .key = PF_KEY_F5}));
    assert_true(tap(game, PF_KEY_TAB));
    assert_false(send(game, (pf_event){.type = PF_EVENT_KEY_UP, .key = PF_KEY_F5}));
    assert_true(send(game, (pf_event){.type = PF_EVENT_KEY_DOWN, .key = PF_KEY_F5}));
    assert_false(tap(game, PF_KEY_SPACE));
    assert_true(tap(game, PF_KEY_TAB));
    assert_true(send(game, (pf_event){.type = PF_EVENT_KEY_UP, .key = PF_KEY_F5}));
    pf_game_destroy(game);
}

static void bodies_and_errors_are_drawn_over_the_window_and_not_over_screenshots(void **state)
{
    pf_game *game = begin(state, (pf_game_desc){0});
    tap(game, PF_KEY_F3);
    tap(game, PF_KEY_F4);
    tap(game, PF_KEY_F4);
    assert_int_equal(pixel_in_window(game, 120, 60), PF_RGB(0x50ff70));
    assert_int_equal(pixel_in_window(game, 127, 67), PF_RGB(0x50ff70));
    assert_int_equal(pixel_in_window(game, 128, 67), BLACK);
    assert_int_equal(pixel_at(game, 120, 60), BLACK);
    tap(game, PF_KEY_F3);
    assert_int_equal(pixel_in_window(game, 120, 60), BLACK);

    write_text("a.tmx", "<map");
    take_in(game);
    assert_int_not_equal(pixel_in_window(game, 0, VIEW_HEIGHT - 1), BLACK);
    assert_int_equal(pixel_at(game, 0, VIEW_HEIGHT - 1), BLACK);
    write_map("a.tmx", 12, 6, "");
    reload(game);
    assert_int_equal(pixel_in_window(game, 0, VIEW_HEIGHT - 1), BLACK);
    pf_game_destroy(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(looking_pausing_and_stepping_change_neither_the_hash_nor_the_replay),
        folder_test(it_goes_back_to_where_it_was_opened_and_that_ends_a_recording),
        folder_test(a_rewind_through_the_game_s_own_history_is_replayed),
        folder_test(a_game_keeps_its_keys_and_may_change_or_refuse_the_inspector_s),
        folder_test(bodies_and_errors_are_drawn_over_the_window_and_not_over_screenshots),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
