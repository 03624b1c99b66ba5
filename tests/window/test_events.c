#include "window/screen.h"

#include <string.h>

static void push(SDL_Event event)
{
    assert_int_equal(SDL_PushEvent(&event), 1);
}

static void push_key(const pf_window *window, Uint32 type, SDL_Keysym key, Uint8 repeat)
{
    push((SDL_Event){.key = {.type = type,
                             .windowID = pf_window_describe(window)->id,
                             .repeat = repeat,
                             .keysym = key}});
}

static void assert_vector(pf_vec2 vector, double x, double y)
{
    if (vector.x != x || vector.y != y)
        fail_msg("%g,%g is not %g,%g", vector.x, vector.y, x, y);
}

static void keys_have_a_position_and_a_symbol(void **state)
{
    const watched *watch = *state;
    pf_window *window = open_window(watch, (pf_window_desc){0});
    push_key(window, SDL_KEYDOWN, (SDL_Keysym){SDL_SCANCODE_W, 0x446, KMOD_RCTRL | KMOD_NUM, 0}, 1);
    push_key(window, SDL_KEYUP, (SDL_Keysym){SDL_SCANCODE_LEFT, SDLK_LEFT, KMOD_LSHIFT, 0}, 0);
    push_key(window, SDL_KEYDOWN, (SDL_Keysym){SDL_SCANCODE_ESCAPE, SDLK_ESCAPE, 0, 0}, 0);

    pf_event event = expect_event(watch->context, PF_EVENT_KEY_DOWN);
    assert_int_equal(event.key, PF_KEY_W);
    assert_int_equal(event.symbol, 0x446); /* a Russian keyboard's */
    assert_int_equal(event.modifiers, PF_MOD_CTRL);
    assert_true(event.repeat);
    event = expect_event(watch->context, PF_EVENT_KEY_UP);
    assert_int_equal(event.key, PF_KEY_LEFT);
    assert_int_equal(event.symbol, 0);
    assert_int_equal(event.modifiers, PF_MOD_SHIFT);
    event = expect_event(watch->context, PF_EVENT_KEY_DOWN);
    assert_int_equal(event.key, PF_KEY_ESCAPE);
    assert_int_equal(event.symbol, 0);
    assert_false(event.repeat);
    pf_window_destroy(window);
}

static void text_comes_only_while_typing(void **state)
{
    const watched *watch = *state;
    pf_window *window = open_window(watch, (pf_window_desc){0});
    SDL_Event typed = {
        .text = {.type = SDL_TEXTINPUT, .windowID = pf_window_describe(window)->id, .text = "é日"}};
    pf_event event;
    push(typed);
    assert_false(pf_event_poll(watch->context, &event));
    assert_false(SDL_IsTextInputActive());
    pf_window_set_typing(window, true);
    assert_true(SDL_IsTextInputActive());
    push(typed);
    event = expect_event(watch->context, PF_EVENT_TEXT);
    assert_string_equal(event.text, "é日");
    pf_window_destroy(window);
}

static void the_mouse_is_in_the_frames_pixels(void **state)
{
    const watched *watch = *state;
    pf_window *window = open_window(watch, (pf_window_desc){.width = 40, .height = 25});
    Uint32 id = pf_window_describe(window)->id;
    SDL_SetWindowSize(native_of(window), 180, 104); /* four times, from 10,2 */
    push_key(window, SDL_KEYDOWN, (SDL_Keysym){SDL_SCANCODE_LALT, SDLK_LALT, KMOD_LALT, 0}, 0);
    push((SDL_Event){.motion = {SDL_MOUSEMOTION, .windowID = id, .x = 31, .y = 42, .xrel = -6}});
    push((SDL_Event){.wheel = {SDL_MOUSEWHEEL, .windowID = id, .preciseY = 0.5F}});
    push((SDL_Event){.button = {SDL_MOUSEBUTTONUP, .windowID = id, .button = SDL_BUTTON_RIGHT}});

    pf_event event = expect_event(watch->context, PF_EVENT_MOUSE_MOVE);
    assert_vector(event.position, 5.25, 10);
    assert_vector(event.motion, -1.5, 0);
    assert_int_equal(event.modifiers, PF_MOD_ALT);
    event = expect_event(watch->context, PF_EVENT_MOUSE_WHEEL);
    assert_vector(event.position, 5.25, 10);
    assert_vector(event.wheel, 0, 0.5);
    event = expect_event(watch->context, PF_EVENT_MOUSE_UP);
    assert_vector(event.position, -2.5, -0.5);
    assert_int_equal(event.mouse_button, PF_MOUSE_RIGHT);
    pf_window_destroy(window);
}

static void windows_share_one_queue(void **state)
{
    const watched *watch = *state;
    pf_window *first = open_window(watch, (pf_window_desc){0});
    pf_window *second = open_window(watch, (pf_window_desc){0});
    uint32_t first_id = pf_window_describe(first)->id, second_id = pf_window_describe(second)->id;
    assert_int_not_equal(first_id, second_id);
    push_window_event(second, SDL_WINDOWEVENT_FOCUS_LOST);
    push_window_event(first, SDL_WINDOWEVENT_FOCUS_GAINED);
    assert_int_equal(expect_event(watch->context, PF_EVENT_FOCUS_LOST).window, second_id);
    assert_int_equal(expect_event(watch->context, PF_EVENT_FOCUS_GAINED).window, first_id);

    push_window_event(first, SDL_WINDOWEVENT_CLOSE); /* dropped along with its window */
    push_window_event(second, SDL_WINDOWEVENT_CLOSE);
    push((SDL_Event){.type = SDL_QUIT});
    pf_window_destroy(first);
    assert_int_equal(expect_event(watch->context, PF_EVENT_CLOSE).window, second_id);
    assert_int_equal(expect_event(watch->context, PF_EVENT_CLOSE).window, 0);
    pf_window_destroy(second);
}

static void waiting_ends_at_an_event_and_leaves_it(void **state)
{
    const watched *watch = *state;
    pf_window *window = open_window(watch, (pf_window_desc){0});
    pf_event_wait(watch->context, 0.01);
    push_window_event(window, SDL_WINDOWEVENT_CLOSE);
    pf_event_wait(watch->context, HUGE_VAL);
    expect_event(watch->context, PF_EVENT_CLOSE);
    pf_window_destroy(window);
}

static void an_older_or_newer_event_is_filled_to_its_size(void **state)
{
    const watched *watch = *state;
    pf_window *window = open_window(watch, (pf_window_desc){0});
    pf_event events[2];
    memset(events, 0xff, sizeof events);
    push_window_event(window, SDL_WINDOWEVENT_CLOSE);
    assert_true(pf_event_poll_sized(watch->context, events, offsetof(pf_event, size)));
    assert_int_equal(events[0].type, PF_EVENT_CLOSE);
    assert_int_equal(events[0].size.x, -1);
    push_window_event(window, SDL_WINDOWEVENT_CLOSE);
    assert_true(pf_event_poll_sized(watch->context, events, sizeof events));
    assert_int_equal(events[1].size.y, 0);
    pf_window_destroy(window);
}

/* A game whose window is open. */
static pf_game *open_game(const watched *watch)
{
    pf_window *first = open_window(watch, (pf_window_desc){0}); /* chooses the driver */
    pf_game *game = pf_game_create(&(pf_game_desc){.context = watch->context});
    assert_true(pf_game_step(game));
    assert_non_null(pf_game_window(game));
    pf_window_destroy(first);
    return game;
}

static void a_games_window_types_while_a_context_asks(void **state)
{
    pf_game *game = open_game(*state);
    assert_false(SDL_IsTextInputActive());
    pf_input_push(game, &(pf_input_desc){.typing = true});
    pf_game_step(game);
    assert_true(SDL_IsTextInputActive());
    pf_input_pop(game);
    pf_game_step(game);
    assert_false(SDL_IsTextInputActive());
    pf_game_destroy(game);
}

static void a_restored_game_has_the_keys_that_the_player_holds_now(void **state)
{
    pf_game *game = open_game(*state);
    pf_action_bind(game, 0, "key:a");
    pf_action_bind(game, 1, "key:b");
    push_key(pf_game_window(game), SDL_KEYDOWN, (SDL_Keysym){.scancode = SDL_SCANCODE_A}, 0);
    assert_true(pf_game_step(game) && pf_game_tick(game) && pf_action_held(game, 0));
    pf_snapshot *snapshot = pf_game_snapshot(game);
    push_key(pf_game_window(game), SDL_KEYUP, (SDL_Keysym){.scancode = SDL_SCANCODE_A}, 0);
    push_key(pf_game_window(game), SDL_KEYDOWN, (SDL_Keysym){.scancode = SDL_SCANCODE_B}, 0);
    assert_true(pf_game_step(game) && pf_game_tick(game));
    assert_true(pf_game_restore(game, snapshot) && pf_game_restore(game, snapshot));
    assert_true(pf_game_tick(game));
    assert_false(pf_action_held(game, 0));
    assert_true(pf_action_held(game, 1) && !pf_action_pressed(game, 1));
    pf_game_destroy(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        watched_test(keys_have_a_position_and_a_symbol),
        watched_test(text_comes_only_while_typing),
        watched_test(the_mouse_is_in_the_frames_pixels),
        watched_test(windows_share_one_queue),
        watched_test(waiting_ends_at_an_event_and_leaves_it),
        watched_test(an_older_or_newer_event_is_filled_to_its_size),
        watched_test(a_games_window_types_while_a_context_asks),
        watched_test(a_restored_game_has_the_keys_that_the_player_holds_now),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
