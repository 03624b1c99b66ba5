/* Polling: keys, the mouse and pads. */
#include "input/player.h"

#include <math.h>

#define assert_near(found, wanted) assert_true(fabs((found) - (wanted)) < 1e-4)

static void a_press_has_one_start_and_one_end(void **state)
{
    pf_game *game = *state;
    assert_string_equal(reading(game, JUMP), "");
    key_down(game, PF_KEY_SPACE, 0);
    assert_string_equal(reading(game, JUMP), "");
    run(game, 1);
    assert_string_equal(reading(game, JUMP), "ph");
    assert_int_equal(pf_action_held_ticks(game, JUMP), 1);
    send_event(game, (pf_event){.type = PF_EVENT_KEY_DOWN, .key = PF_KEY_SPACE, .repeat = true});
    run(game, 1);
    assert_string_equal(reading(game, JUMP), "h");
    run(game, 3);
    assert_int_equal(pf_action_held_ticks(game, JUMP), 5);
    key_up(game, PF_KEY_SPACE);
    run(game, 1);
    assert_string_equal(reading(game, JUMP), "r");
    assert_int_equal(pf_action_held_ticks(game, JUMP), 5);
    run(game, 1);
    assert_string_equal(reading(game, JUMP), "");
    assert_int_equal(pf_action_held_ticks(game, JUMP), 0);
}

static void nothing_within_a_tick_is_lost(void **state)
{
    pf_game *game = *state;
    tap(game, PF_KEY_LEFT, 0);
    run(game, 1);
    assert_string_equal(reading(game, LEFT), "phr");
    assert_true(pf_action_axis(game, LEFT, RIGHT) == -1);
    key_down(game, PF_KEY_LEFT, 0);
    run(game, 7);
    key_up(game, PF_KEY_LEFT);
    key_down(game, PF_KEY_LEFT, 0);
    run(game, 1);
    assert_string_equal(reading(game, LEFT), "phr");
    assert_int_equal(pf_action_held_ticks(game, LEFT), 7);
    run(game, 1);
    assert_int_equal(pf_action_held_ticks(game, LEFT), 2);
}

static void two_inputs_hold_one_action(void **state)
{
    pf_game *game = *state;
    key_down(game, PF_KEY_LEFT, 0);
    run(game, 1);
    key_down(game, PF_KEY_A, 0);
    key_up(game, PF_KEY_LEFT);
    key_down(game, PF_KEY_RIGHT, 0);
    run(game, 1);
    assert_string_equal(reading(game, LEFT), "h");
    assert_true(pf_action_axis(game, LEFT, RIGHT) == 0);
    key_up(game, PF_KEY_A);
    key_down(game, PF_KEY_UP, 0);
    run(game, 1);
    assert_string_equal(reading(game, LEFT), "r");
    pf_vec2 way = pf_action_vector(game, LEFT, RIGHT, UP, DOWN);
    assert_near(way.x, sqrt(0.5));
    assert_near(way.y, -sqrt(0.5));
}

static void a_press_is_remembered_until_it_is_used(void **state)
{
    pf_game *game = *state;
    run(game, 1);
    assert_false(pf_action_pressed_within(game, JUMP, 100));
    key_down(game, PF_KEY_SPACE, 0);
    run(game, 4);
    assert_false(pf_action_pressed_within(game, JUMP, 3));
    assert_true(pf_action_pressed_within(game, JUMP, 4));
    pf_action_use_press(game, JUMP);
    assert_false(pf_action_pressed_within(game, JUMP, 100));
    assert_true(pf_action_held(game, JUMP));
}

static void a_held_action_repeats(void **state)
{
    pf_game *game = *state;
    key_down(game, PF_KEY_DOWN, 0);
    for (int tick = 0; tick < 42; tick++) {
        run(game, 1);
        assert_int_equal(pf_action_repeated(game, DOWN),
                         tick == 0 || tick == 24 || tick == 30 || tick == 36);
    }
    key_up(game, PF_KEY_DOWN);
    run(game, 1);
    assert_false(pf_action_repeated(game, DOWN));
}

static void symbols_follow_the_layout_and_keys_do_not(void **state)
{
    pf_game *game = *state;
    pf_action_bind(game, FIRE, "symbol:Q symbol:\xc3\xa9");
    send_event(game, (pf_event){.type = PF_EVENT_KEY_DOWN, .key = PF_KEY_A, .symbol = 'q'});
    run(game, 1);
    assert_true(pf_action_held(game, FIRE) && pf_action_held(game, LEFT));
    key_up(game, PF_KEY_A); /* with no symbol, as after a change of layout */
    send_event(game, (pf_event){.type = PF_EVENT_KEY_DOWN, .key = PF_KEY_Q, .symbol = 'a'});
    run(game, 1);
    assert_false(pf_action_held(game, FIRE) || pf_action_held(game, LEFT));
    send_event(game, (pf_event){.type = PF_EVENT_KEY_DOWN, .key = PF_KEY_2, .symbol = 0xe9});
    run(game, 1);
    assert_true(pf_action_pressed(game, FIRE));
}

static void the_most_specific_action_wins(void **state)
{
    pf_game *game = *state;
    pf_action_bind(game, FIRE, "key:ctrl+space");
    tap(game, PF_KEY_SPACE, PF_MOD_SHIFT);
    run(game, 1);
    assert_true(pf_action_pressed(game, JUMP) && !pf_action_pressed(game, FIRE));
    tap(game, PF_KEY_SPACE, PF_MOD_SHIFT | PF_MOD_CTRL);
    run(game, 1);
    assert_true(!pf_action_pressed(game, JUMP) && pf_action_pressed(game, FIRE));
}

static void the_mouse_is_summed_over_a_tick(void **state)
{
    pf_game *game = *state;
    pf_action_bind(game, FIRE, "mouse:right");
    pf_action_bind(game, UP, "wheel:up");
    send_event(game, (pf_event){.type = PF_EVENT_MOUSE_MOVE, .position = {5, 6}, .motion = {1, 2}});
    send_event(game, (pf_event){.type = PF_EVENT_MOUSE_MOVE, .position = {8, 6}, .motion = {3, 0}});
    pf_event scroll = {.type = PF_EVENT_MOUSE_WHEEL, .position = {8.5, 6}, .wheel = {0, 0.75}};
    send_event(game, scroll);
    run(game, 1);
    assert_true(pf_input_mouse(game).x == 8.5 && pf_input_mouse(game).y == 6);
    assert_true(pf_input_mouse_motion(game).x == 4 && pf_input_mouse_motion(game).y == 2);
    assert_true(pf_input_wheel(game).y == 0.75);
    assert_string_equal(reading(game, UP), "");
    send_event(game, scroll);
    send_event(game, (pf_event){.type = PF_EVENT_MOUSE_DOWN, .mouse_button = PF_MOUSE_RIGHT});
    run(game, 1);
    assert_true(pf_input_mouse_motion(game).x == 0);
    assert_string_equal(reading(game, UP), "phr");
    assert_string_equal(reading(game, FIRE), "ph");
}

static void the_mouse_is_found_in_the_world(void **state)
{
    pf_game *game = *state;
    pf_camera_set_viewport(game, 1, (pf_rect){0, 0, 100, 100});
    pf_camera_set_zoom(game, 1, 2, 0);
    pf_camera_jump_to(game, 1, (pf_vec2){-500, 0});
    pf_camera_jump_to(game, 0, (pf_vec2){1240, 135});
    static const pf_vec2 places[][2] = {
        {{60, 40}, {-495, -5}}, {{200, 40}, {1200, 40}}, {{-10, 40}, {990, 40}}};
    for (int i = 0; i < COUNT(places); i++) {
        send_event(game, (pf_event){.type = PF_EVENT_MOUSE_MOVE, .position = places[i][0]});
        run(game, 1);
        assert_near(pf_input_mouse_world(game).x, places[i][1].x);
        assert_near(pf_input_mouse_world(game).y, places[i][1].y);
    }
}

static void a_stick_has_a_round_dead_zone(void **state)
{
    pf_game *game = *state;
    pad_axis(game, 0, PF_AXIS_LEFT_X, 0.18);
    run(game, 1);
    assert_true(pf_action_axis(game, LEFT, RIGHT) == 0);
    pad_axis(game, 0, PF_AXIS_LEFT_Y, -0.24); /* 0.3 from the centre */
    run(game, 1);
    assert_near(pf_action_axis(game, LEFT, RIGHT), 0.125 * 0.6);
    assert_near(pf_action_axis(game, UP, DOWN), -0.125 * 0.8);
    assert_false(pf_action_held(game, RIGHT));
    pad_axis(game, 0, PF_AXIS_LEFT_Y, 0);
    pad_axis(game, 0, PF_AXIS_LEFT_X, -1);
    run(game, 1);
    assert_true(pf_action_axis(game, LEFT, RIGHT) == -1);
    assert_string_equal(reading(game, LEFT), "ph");
}

static void a_trigger_does_not_flutter(void **state)
{
    pf_game *game = *state;
    pf_action_bind(game, FIRE, "pad:right_trigger");
    assert_true(pf_input_set_dead_zones(game, 0.2, 0));
    static const struct {
        double travel;
        const char *reading;
    } steps[] = {{0.375, ""}, {0.4375, "ph"}, {0.375, "h"}, {0.4375, "h"}, {0.25, "r"}};
    for (int i = 0; i < COUNT(steps); i++) {
        pad_axis(game, 3, PF_AXIS_RIGHT_TRIGGER, steps[i].travel);
        run(game, 1);
        assert_string_equal(reading(game, FIRE), steps[i].reading);
        assert_true(pf_action_value(game, FIRE) == steps[i].travel);
    }
}

static void each_player_has_a_pad(void **state)
{
    pf_game *game = *state;
    pf_action_bind(game, ACTIONS + JUMP, "pad:south");
    pf_action_bind(game, FIRE, "pad:south key:space");
    pf_action_set_pad(game, JUMP, 0);
    pf_action_set_pad(game, ACTIONS + JUMP, 1);
    send_event(game, (pf_event){.type = PF_EVENT_PAD_ADDED, .pad = 1});
    pad_button(game, 1, PF_PAD_SOUTH, true);
    pad_axis(game, 1, PF_AXIS_LEFT_X, 1);
    run(game, 1);
    assert_true(pf_input_has_pad(game, 1) && !pf_input_has_pad(game, 0));
    assert_string_equal(reading(game, JUMP), "");
    assert_string_equal(reading(game, ACTIONS + JUMP), "ph");
    assert_int_equal(pf_action_last_pad(game, FIRE), 1);
    pad_button(game, 0, PF_PAD_SOUTH, true);
    send_event(game, (pf_event){.type = PF_EVENT_PAD_REMOVED, .pad = 1});
    run(game, 1);
    assert_false(pf_input_has_pad(game, 1));
    assert_string_equal(reading(game, JUMP), "ph");
    assert_string_equal(reading(game, ACTIONS + JUMP), "r");
    assert_true(pf_action_value(game, RIGHT) == 0);
    key_down(game, PF_KEY_SPACE, 0);
    pad_axis(game, 1, PF_AXIS_LEFT_X, 1);
    run(game, 1);
    assert_int_equal(pf_action_last_pad(game, FIRE), PF_NO_PAD);
    assert_string_equal(reading(game, RIGHT), "ph");
}

static void what_cannot_be_used_is_refused(void **state)
{
    pf_game *game = *state;
    static const char *const wrong[] = {
        "space",       "key:spcae",   "key:",       "key:ctrl+",  "symbol:ab",
        "symbol:\xc3", "pad:ctrl+up", "key:usb512", "key:a,key:b"};
    for (int i = 0; i < COUNT(wrong); i++) {
        assert_false(pf_action_bind(game, JUMP, wrong[i]));
        assert_contains(pf_context_error_message(watch.context), wrong[i]);
    }
    assert_false(
        pf_action_bind(game, JUMP, "key:1 key:2 key:3 key:4 key:5 key:6 key:7 key:8 key:9"));
    assert_int_equal(pf_context_error(watch.context), PF_ERROR_LIMIT);
    assert_false(pf_action_bind(game, JUMP, NULL));
    assert_string_equal(pf_action_inputs(game, JUMP), "key:space pad:south");
    assert_false(pf_action_bind(game, -1, "key:a"));
    assert_false(pf_action_bind(game, PF_MAX_ACTIONS, "key:a"));
    assert_false(pf_action_set_pad(game, JUMP, PF_MAX_PADS));
    assert_false(pf_input_set_dead_zones(game, NAN, 0));
    assert_false(pf_game_send_event(game, &(pf_event){.type = PF_EVENT_PAD_ADDED, .pad = -1}));
    assert_false(pf_game_send_event(
        game, &(pf_event){.type = PF_EVENT_MOUSE_MOVE, .position = {INFINITY, 0}}));
    assert_contains(pf_context_error_message(watch.context), "position");
    assert_string_equal(reading(game, 900), "");
    assert_string_equal(reading(NULL, JUMP), "");
    assert_false(pf_action_bind(NULL, JUMP, "key:a"));
}

static void playing_allocates_nothing(void **state)
{
    pf_game *game = *state;
    long before = 0;
    for (int round = 0; round < 20; round++) {
        before = round == 1 ? watch.allocations : before;
        tap(game, PF_KEY_SPACE, 0);
        pad_axis(game, 0, PF_AXIS_LEFT_X, round % 2 ? 1 : -1);
        run(game, 1);
    }
    assert_int_equal(watch.allocations, before);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        game_test(a_press_has_one_start_and_one_end),
        game_test(nothing_within_a_tick_is_lost),
        game_test(two_inputs_hold_one_action),
        game_test(a_press_is_remembered_until_it_is_used),
        game_test(a_held_action_repeats),
        game_test(symbols_follow_the_layout_and_keys_do_not),
        game_test(the_most_specific_action_wins),
        game_test(the_mouse_is_summed_over_a_tick),
        game_test(the_mouse_is_found_in_the_world),
        game_test(a_stick_has_a_round_dead_zone),
        game_test(a_trigger_does_not_flutter),
        game_test(each_player_has_a_pad),
        game_test(what_cannot_be_used_is_refused),
        game_test(playing_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
