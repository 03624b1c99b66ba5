/* Menus, played by keys, pad and mouse. Each tick runs twice, from a snapshot. */
#include "display/viewer.h"
#include "input/player.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

#define YELLOW PF_RGB(0xffd75e)

enum {
    PLAY,
    VOLUME = 2,
    SHAKE,
    LEVEL,
    KEYS,
    MORE
};

typedef struct choices {
    int plays, rebinds, level, extra_rows;
    double volume;
    bool shake, hidden;
    char cues[64];
} choices;

static pf_answer main_menu(pf_game *game)
{
    choices *made = pf_game_data(game);
    if (made->hidden)
        return PF_STAY;
    made->plays += pf_menu_button(game, "Play %d", made->plays);
    pf_menu_label(game, "Options");
    pf_menu_slider(game, "Volume", &made->volume);
    pf_menu_toggle(game, "Shake", &made->shake);
    pf_menu_choice(game, "Level", &made->level, "a|b|c");
    made->rebinds += pf_menu_binding(game, "Jump", JUMP);
    if (pf_menu_button(game, "More") || pf_action_pressed(game, FIRE))
        return pf_state_push(game, "more", &(pf_change_desc){.fade = made->shake ? 0.1 : 0});
    for (int i = 0; i < made->extra_rows; i++)
        pf_menu_button(game, "Row %d", i);
    return PF_STAY;
}

static pf_answer more_menu(pf_game *game)
{
    pf_menu_title(game, "T");
    return pf_menu_cancelled(game) ? PF_POP : PF_STAY;
}

static void note_cue(pf_game *game, pf_menu_cue cue)
{
    char *cues = ((choices *)pf_game_data(game))->cues;
    if (strlen(cues) < 63)
        cues[strlen(cues)] = "mcvx"[cue];
}

static void hash_choices(pf_hasher *hasher, const void *data)
{
    pf_hash_bytes(hasher, data, sizeof(choices));
}

static void make_game(viewer *with, pf_game_desc desc)
{
    pf_game_destroy(with->game);
    desc.width = WIDTH;
    desc.height = HEIGHT;
    desc.headless = desc.verify = true;
    desc.context = with->watch->context;
    desc.data_size = sizeof(choices);
    desc.hash = hash_choices;
    pf_game *game = with->game = pf_game_create(&desc);
    pf_action_bind(game, FIRE, "key:m");
    pf_action_bind(game, JUMP, "key:z pad:north");
    pf_menu_set_style(
        game, &(pf_menu_style_desc){
                  .padding = PF_SET(6), .spacing = PF_SET(0), .width = WIDTH, .cue = note_cue});
    pf_state_register(game, &(pf_state_desc){.name = "main", .menu = main_menu});
    pf_state_register(game,
                      &(pf_state_desc){.name = "more", .menu = more_menu, .draws_below = true});
}

static int setup(void **state)
{
    viewer_setup(state);
    make_game(*state, (pf_game_desc){0});
    return !pf_game_tick(((viewer *)*state)->game);
}

#define menu_test(test) cmocka_unit_test_setup_teardown(test, setup, viewer_teardown)

static void press(pf_game *game, pf_key key, int times)
{
    for (int i = 0; i < times; i++) {
        tap(game, key, 0);
        run(game, 1);
    }
}

/* The rows are 12 pixels high from 6 on, and end at 142. */
static void mouse(pf_game *game, pf_event_type type, double x, int row)
{
    send_event(
        game,
        (pf_event){.type = type, .mouse_button = PF_MOUSE_LEFT, .position = {x, 12 + 12 * row}});
    run(game, 1);
}

static void keys_select_choose_and_change(void **state)
{
    pf_game *game = ((viewer *)*state)->game;
    const choices *made = pf_game_data(game);
    press(game, PF_KEY_ENTER, 1);
    tap(game, PF_KEY_ENTER, PF_MOD_ALT);
    press(game, PF_KEY_DOWN, 1);
    assert_true(made->plays == 1 && pf_menu_selected(game) == VOLUME);
    press(game, PF_KEY_LEFT, 1);
    press(game, PF_KEY_RIGHT, 3);
    assert_true(made->volume == 0.3);
    tap(game, PF_KEY_DOWN, 0); /* in the same tick as the next */
    press(game, PF_KEY_SPACE, 1);
    assert_true(made->shake);
    press(game, PF_KEY_S, 1);
    press(game, PF_KEY_LEFT, 1);
    assert_int_equal(made->level, 2);
    assert_string_equal(made->cues, "cmvvvmvmv");
    press(game, PF_KEY_UP, 4);
    assert_int_equal(pf_menu_selected(game), MORE);
}

static void a_held_stick_repeats_and_stops_at_the_end(void **state)
{
    pf_game *game = ((viewer *)*state)->game;
    send_event(game, (pf_event){.type = PF_EVENT_PAD_ADDED});
    pad_axis(game, 0, PF_AXIS_LEFT_Y, 1);
    run(game, 24);
    assert_int_equal(pf_menu_selected(game), VOLUME);
    run(game, 1);
    assert_int_equal(pf_menu_selected(game), SHAKE);
    run(game, 60);
    assert_int_equal(pf_menu_selected(game), MORE);
    pad_button(game, 0, PF_PAD_SOUTH, true);
    run(game, 2);
    assert_string_equal(pf_state_name(game), "more");
    pad_button(game, 0, PF_PAD_EAST, true);
    run(game, 2);
    assert_string_equal(pf_state_name(game), "main");
}

static void the_mouse_points_clicks_and_drags(void **state)
{
    viewer *with = *state;
    pf_game *game = with->game;
    const choices *made = pf_game_data(game);
    mouse(game, PF_EVENT_MOUSE_MOVE, 30, SHAKE);
    see(with, 1);
    assert_in_range(find_color(with, YELLOW).y, 6 + 12 * SHAKE, 12 + 12 * SHAKE);
    press(game, PF_KEY_DOWN, 1);
    run(game, 1);
    assert_int_equal(pf_menu_selected(game), LEVEL); /* a mouse at rest does not take it back */
    for (int row = -1; row <= VOLUME; row++) {
        mouse(game, PF_EVENT_MOUSE_DOWN, 30, row);
        mouse(game, PF_EVENT_MOUSE_UP, 30, row);
    }
    assert_true(made->plays == 1 && made->volume == 0);
    mouse(game, PF_EVENT_MOUSE_DOWN, 112, VOLUME);
    assert_true(made->volume == 0.5);
    mouse(game, PF_EVENT_MOUSE_MOVE, 500, MORE);
    mouse(game, PF_EVENT_MOUSE_UP, 500, MORE);
    mouse(game, PF_EVENT_MOUSE_MOVE, 100, VOLUME);
    assert_true(made->volume == 1);
    mouse(game, PF_EVENT_MOUSE_DOWN, 84, LEVEL);
    assert_int_equal(made->level, 2);
}

static void a_binding_takes_the_next_key_which_does_nothing_else(void **state)
{
    pf_game *game = ((viewer *)*state)->game;
    const choices *made = pf_game_data(game);
    assert_true(pf_menu_select(game, KEYS));
    press(game, PF_KEY_ENTER, 1);
    press(game, PF_KEY_ESCAPE, 1);
    assert_true(!made->rebinds && pf_action_capturing(game) == PF_NO_ACTION);
    press(game, PF_KEY_ENTER, 1);
    press(game, PF_KEY_DOWN, 1);
    run(game, 3);
    assert_string_equal(pf_action_inputs(game, JUMP), "key:down pad:north");
    assert_true(made->rebinds == 1 && pf_menu_selected(game) == KEYS);
}

static void each_frame_shows_a_whole_menu_and_an_idle_one_costs_nothing(void **state)
{
    viewer *with = *state;
    pf_game *game = with->game;
    choices *made = pf_game_data(game);
    see(with, 1);
    assert_int_equal(see_after(with, 5), 0);
    tap(game, PF_KEY_ENTER, 0);
    assert_in_range(see_after(with, 1), 1, 40 * 12); /* "Play 1" */
    assert_int_equal(see_after(with, 1), 0);
    press(game, PF_KEY_UP, 1);
    press(game, PF_KEY_ENTER, 1);
    see(with, 1);
    assert_int_equal(count_color(with, WHITE), 4 * 11); /* the title, and no row of the one below */
    assert_int_equal(pf_menu_selected(game), -1);
    press(game, PF_KEY_ESCAPE, 1);
    made->shake = true; /* which fades, and meanwhile nothing is heard */
    press(game, PF_KEY_ENTER, 1);
    press(game, PF_KEY_UP, 1);
    assert_int_equal(pf_menu_selected(game), MORE);
}

static void the_press_that_left_a_menu_is_not_heard_on_return(void **state)
{
    pf_game *game = ((viewer *)*state)->game;
    press(game, PF_KEY_M, 1);
    assert_string_equal(pf_state_name(game), "more");
    press(game, PF_KEY_ESCAPE, 1);
    run(game, 3);
    assert_string_equal(pf_state_name(game), "main");
}

static void rows_scroll_and_may_come_and_go(void **state)
{
    viewer *with = *state;
    pf_game *game = with->game;
    choices *made = pf_game_data(game);
    made->extra_rows = 30;
    run(game, 1);
    press(game, PF_KEY_UP, 1);
    see(with, 1);
    assert_int_equal(pf_menu_selected(game), MORE + 30);
    assert_in_range(find_color(with, YELLOW).y, 78, 84);
    mouse(game, PF_EVENT_MOUSE_MOVE, 30, 0);
    assert_int_equal(pf_menu_selected(game), MORE + 24);
    made->extra_rows = 0;
    run(game, 1);
    assert_int_equal(pf_menu_selected(game), MORE);
    made->hidden = true;
    see_after(with, 1);
    assert_int_equal(count_color(with, BLACK), WIDTH * HEIGHT);
    made->hidden = false; /* the press that brings a menu up chooses nothing */
    press(game, PF_KEY_ENTER, 1);
    assert_true(!made->plays && pf_menu_selected(game) == PLAY);
}

static void snapshots_and_replays_cover_a_menu(void **state)
{
    viewer *with = *state;
    make_game(with, (pf_game_desc){.argc = 3,
                                   .argv = (char *[]){(char[]){"game"}, (char[]){"--record"},
                                                      (char[]){"a.replay"}}});
    uint64_t seed = 3;
    static const pf_key keys[] = {PF_KEY_UP, PF_KEY_DOWN, PF_KEY_RIGHT, PF_KEY_ENTER,
                                  PF_KEY_ESCAPE};
    for (int i = 0; i < 200; i++) {
        press(with->game, keys[random_int(&seed, 0, COUNT(keys) - 1)], 1);
        mouse(with->game, i % 3 ? PF_EVENT_MOUSE_UP : PF_EVENT_MOUSE_DOWN,
              random_int(&seed, 0, WIDTH), random_int(&seed, -1, 8));
    }
    uint64_t hash = pf_game_hash(with->game);
    assert_true(((choices *)pf_game_data(with->game))->rebinds);
    make_game(with, (pf_game_desc){.argc = 3,
                                   .argv = (char *[]){(char[]){"game"}, (char[]){"--replay"},
                                                      (char[]){"a.replay"}}});
    for (int i = 0; i < 400; i++)
        pf_game_tick(with->game);
    assert_int_equal(pf_game_hash(with->game), hash);

    make_game(with, (pf_game_desc){0});
    run(with->game, 1);
    hash = pf_game_hash(with->game);
    pf_snapshot *before = pf_game_snapshot(with->game);
    pf_menu_select(with->game, KEYS);
    assert_int_not_equal(pf_game_hash(with->game), hash);
    assert_true(pf_game_restore(with->game, before));
    assert_int_equal(pf_menu_selected(with->game), PLAY);
    assert_int_equal(with->watch->errors, 0);
}

static void a_row_far_past_the_end_selects_the_last(void **state)
{
    pf_game *game = ((viewer *)*state)->game;
    choices *made = pf_game_data(game);
    made->hidden = true;
    run(game, 1);
    assert_true(pf_menu_select(game, INT_MAX));
    assert_true(pf_menu_set_style(game, &(pf_menu_style_desc){0})); /* lays out an empty page */
    made->hidden = false;
    run(game, 1);
    assert_int_equal(pf_menu_selected(game), MORE);
}

static void misuse_is_explained(void **state)
{
    viewer *with = *state;
    assert_false(pf_menu_button(with->game, "Late"));
    assert_one_error(with->watch, PF_ERROR_ARGUMENT,
                     "pf_menu_button: call it from the state's `menu`");
    assert_false(pf_menu_set_style(with->game, &(pf_menu_style_desc){.padding = PF_SET(-1)}));
    assert_one_error(with->watch, PF_ERROR_ARGUMENT, "out of range");
    assert_false(
        pf_menu_set_style(with->game, &(pf_menu_style_desc){.panel = &(pf_panel_desc){.left = 1}}));
    assert_one_error(with->watch, PF_ERROR_ARGUMENT, "a panel needs one picture");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        menu_test(keys_select_choose_and_change),
        menu_test(a_held_stick_repeats_and_stops_at_the_end),
        menu_test(the_mouse_points_clicks_and_drags),
        menu_test(a_binding_takes_the_next_key_which_does_nothing_else),
        menu_test(each_frame_shows_a_whole_menu_and_an_idle_one_costs_nothing),
        menu_test(the_press_that_left_a_menu_is_not_heard_on_return),
        menu_test(rows_scroll_and_may_come_and_go),
        menu_test(snapshots_and_replays_cover_a_menu),
        menu_test(a_row_far_past_the_end_selects_the_last),
        menu_test(misuse_is_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
