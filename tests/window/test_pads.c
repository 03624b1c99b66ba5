/* Gamepads, played by SDL's virtual joysticks. */
#include "support/scratch.h"
#include "window/screen.h"

typedef struct fake_pad {
    SDL_Joystick *joystick;
    int number;
    Uint16 low, high; /* its motors */
    int rumbles;
} fake_pad;

static int SDLCALL note_rumble(void *user, Uint16 low, Uint16 high)
{
    fake_pad *pad = user;
    pad->rumbles++;
    pad->low = low;
    pad->high = high;
    return 0;
}

static void attach(fake_pad *pad)
{
    SDL_VirtualJoystickDesc desc = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                    .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                    .naxes = SDL_CONTROLLER_AXIS_MAX,
                                    .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                    .userdata = pad,
                                    .Rumble = note_rumble};
    *pad = (fake_pad){.joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&desc))};
    assert_non_null(pad->joystick);
}

static void plug_in(pf_context *context, fake_pad *pad)
{
    attach(pad);
    pad->number = expect_event(context, PF_EVENT_PAD_ADDED).pad;
    discard_events(context);
}

static void unplug(const fake_pad *pad)
{
    for (int device = 0; device < SDL_NumJoysticks(); device++)
        if (SDL_JoystickGetDeviceInstanceID(device) == SDL_JoystickInstanceID(pad->joystick))
            assert_int_equal(SDL_JoystickDetachVirtual(device), 0);
    SDL_JoystickClose(pad->joystick);
}

static pf_window *open_for_pads(const watched *watch)
{
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1"); /* a dummy window has no focus */
    return open_window(watch, (pf_window_desc){0});
}

static void assert_axis(pf_context *context, const fake_pad *pad, SDL_GameControllerAxis native,
                        Sint16 raw, pf_pad_axis axis, double value)
{
    SDL_JoystickSetVirtualAxis(pad->joystick, native, raw);
    pf_event event;
    do
        event = expect_event(context, PF_EVENT_PAD_AXIS);
    while (event.axis != axis || event.value != value);
    assert_int_equal(event.pad, pad->number);
}

static void buttons_and_axes_go_by_position(void **state)
{
    pf_context *context = ((watched *)*state)->context;
    pf_window *window = open_for_pads(*state);
    fake_pad pad;
    plug_in(context, &pad);
    SDL_JoystickSetVirtualButton(pad.joystick, SDL_CONTROLLER_BUTTON_X, SDL_PRESSED);
    pf_event_wait(context, HUGE_VAL);
    assert_int_equal(expect_event(context, PF_EVENT_PAD_DOWN).pad_button, PF_PAD_WEST);
    SDL_JoystickSetVirtualButton(pad.joystick, SDL_CONTROLLER_BUTTON_X, SDL_RELEASED);
    assert_int_equal(expect_event(context, PF_EVENT_PAD_UP).pad_button, PF_PAD_WEST);

    assert_axis(context, &pad, SDL_CONTROLLER_AXIS_LEFTY, INT16_MIN, PF_AXIS_LEFT_Y, -1);
    assert_axis(context, &pad, SDL_CONTROLLER_AXIS_RIGHTX, INT16_MAX, PF_AXIS_RIGHT_X, 1);
    assert_axis(context, &pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, INT16_MAX, PF_AXIS_LEFT_TRIGGER, 1);
    assert_axis(context, &pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, INT16_MIN, PF_AXIS_LEFT_TRIGGER, 0);
    unplug(&pad);
    pf_window_destroy(window);
}

static void a_pad_keeps_its_number_and_frees_it(void **state)
{
    pf_context *context = ((watched *)*state)->context;
    pf_window *window = open_for_pads(*state);
    fake_pad first, second, third;
    plug_in(context, &first);
    plug_in(context, &second);
    assert_true(second.number > first.number);
    unplug(&first);
    assert_int_equal(expect_event(context, PF_EVENT_PAD_REMOVED).pad, first.number);
    SDL_JoystickSetVirtualButton(second.joystick, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    pf_event press = expect_event(context, PF_EVENT_PAD_DOWN);
    assert_int_equal(press.pad, second.number);
    assert_int_equal(press.pad_button, PF_PAD_SOUTH);
    plug_in(context, &third);
    assert_int_equal(third.number, first.number);
    unplug(&second);
    unplug(&third);
    pf_window_destroy(window);
}

static void a_pad_too_many_is_warned_of(void **state)
{
    const watched *watch = *state;
    pf_window *window = open_for_pads(watch);
    fake_pad pads[PF_MAX_PADS + 1];
    for (int i = 0; i < COUNT(pads); i++)
        attach(&pads[i]);
    discard_events(watch->context);
    assert_contains(watch->log, "too many");
    for (int i = 0; i < COUNT(pads); i++)
        unplug(&pads[i]);
    pf_window_destroy(window);
}

static void playing_on_a_pad_holds_off_the_screensaver(void **state)
{
    pf_context *context = ((watched *)*state)->context;
    pf_window *window = open_for_pads(*state);
    fake_pad pad;
    plug_in(context, &pad);
    assert_true(SDL_IsScreenSaverEnabled());
    SDL_JoystickSetVirtualButton(pad.joystick, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    discard_events(context);
    assert_false(SDL_IsScreenSaverEnabled());
    push_window_event(window, SDL_WINDOWEVENT_FOCUS_LOST);
    discard_events(context);
    assert_true(SDL_IsScreenSaverEnabled());
    unplug(&pad);
    pf_window_destroy(window);
}

static void rumble_reaches_the_motors(void **state)
{
    pf_context *context = ((watched *)*state)->context;
    pf_window *window = open_for_pads(*state);
    fake_pad pad;
    plug_in(context, &pad);
    assert_true(pf_pad_rumble(context, pad.number, 7, 0.2, 30));
    assert_int_equal(pad.low, UINT16_MAX);
    assert_int_equal(pad.high, UINT16_MAX / 5);
    assert_true(pf_pad_rumble(context, pad.number, 1, 1, 0));
    assert_int_equal(pad.low | pad.high, 0);
    assert_false(pf_pad_rumble(context, -1, 1, 1, 1));
    assert_false(pf_pad_rumble(context, PF_MAX_PADS - 1, 1, 1, 1));
    unplug(&pad);
    pf_window_destroy(window);
}

/* Harder each time, since SDL passes on only a change. */
static pf_answer shake_pad(pf_game *game)
{
    static int calls;
    pf_input_rumble(game, *(const int *)pf_game_data(game), ++calls / 100.0, 0, 30);
    return pf_game_ticks(game) == 2 ? PF_EXIT : PF_STAY;
}

static void a_game_rumbles_once_a_tick_and_never_in_a_replay(void **state)
{
    pf_context *context = ((watched *)*state)->context;
    pf_window *window = open_for_pads(*state);
    fake_pad pad;
    plug_in(context, &pad);
    pf_game_desc runs[] = {{.record = "a.replay", .verify = true}, {.replay = "a.replay"}};
    for (int i = 0; i < COUNT(runs); i++) {
        runs[i].context = context;
        runs[i].headless = true;
        runs[i].data_size = sizeof pad.number;
        pf_game *game = pf_game_create(&runs[i]);
        *(int *)pf_game_data(game) = pad.number;
        pf_state_register(game, &(pf_state_desc){.name = "quake", .update = shake_pad});
        assert_int_equal(pf_game_run(game), 0);
        assert_int_equal(pad.rumbles, 3);
    }
    unplug(&pad);
    pf_window_destroy(window);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        watched_test(buttons_and_axes_go_by_position),
        watched_test(a_pad_keeps_its_number_and_frees_it),
        watched_test(a_pad_too_many_is_warned_of),
        watched_test(playing_on_a_pad_holds_off_the_screensaver),
        watched_test(rumble_reaches_the_motors),
        watched_test(a_game_rumbles_once_a_tick_and_never_in_a_replay),
    };
    return cmocka_run_group_tests(tests, scratch_setup, scratch_teardown);
}
