#include "window/screen.h"

#include <signal.h>

static void opens_at_a_scale_that_suits_the_desktop(void **state)
{
    const watched *watch = *state; /* the dummy driver's desktop is 1024x768 */
    pf_window *window = open_window(watch, (pf_window_desc){.width = 256, .height = 144});
    const pf_window_info *info = pf_window_describe(window);
    assert_int_equal(info->width, 768);
    assert_int_equal(info->height, 432);
    assert_string_equal(SDL_GetWindowTitle(native_of(window)), "Playfield");
    pf_window_set_title(window, "Forêt %s");
    assert_string_equal(SDL_GetWindowTitle(native_of(window)), "Forêt %s");

    assert_true(pf_window_set_fullscreen(window, true));
    assert_true(info->fullscreen);
    assert_memory_equal(&info->picture, (&(pf_rect){0, 96, 1024, 576}), sizeof(pf_rect));
    assert_true(pf_window_set_fullscreen(window, false));
    assert_false(info->fullscreen);
    pf_window_destroy(window);
    assert_int_equal(watch->errors + watch->warnings, 0);
}

static void refuses_a_bad_descriptor(void **state)
{
    static const pf_window_desc bad[] = {
        {.width = 100},
        {.width = -1, .height = 100},
        {.width = 100, .height = PF_MAX_VIEW_SIDE + 1},
        {.width = 9000, .height = 100, .scale = 2},
        {.scale = -1},
        {.fit = (pf_fit)3},
        {.pacing = (pf_pacing)3},
        {.presenter = "vulkan"},
    };
    const watched *watch = *state;
    for (int i = 0; i < COUNT(bad); i++) {
        assert_null(pf_window_create(watch->context, &bad[i]));
        assert_int_equal(pf_context_error(watch->context), PF_ERROR_ARGUMENT);
        assert_int_equal(watch->errors, i + 1);
    }
}

static void refuses_bad_settings_and_frames(void **state)
{
    const watched *watch = *state;
    pf_window *window = open_window(watch, (pf_window_desc){0});
    assert_false(pf_window_present(window, NULL));
    assert_false(pf_window_present(window, &(pf_frame){0}));
    assert_false(pf_window_set_zoom(window, PF_MAX_WINDOW_SCALE + 1));
    assert_false(pf_window_set_fit(window, (pf_fit)3));
    assert_int_equal(watch->errors, 4);
    pf_window_destroy(window);
}

static void no_window_fails_quietly(void **state)
{
    const watched *watch = *state;
    pf_event event;
    assert_null(pf_window_create(NULL, NULL));
    assert_null(pf_window_describe(NULL));
    assert_false(pf_window_present(NULL, NULL));
    assert_false(pf_window_set_fullscreen(NULL, true));
    assert_false(pf_event_poll(watch->context, &event));
    assert_false(pf_pad_rumble(watch->context, 0, 1, 1, 1));
    pf_event_wait(watch->context, HUGE_VAL);
    pf_window_destroy(NULL);
    assert_int_equal(watch->errors, 0);
}

static void a_driver_that_cannot_start_is_an_error(void **state)
{
    const watched *watch = *state;
    SDL_setenv("SDL_VIDEODRIVER", "none-such", 1);
    assert_null(pf_window_create(watch->context, NULL));
    assert_int_equal(pf_context_error(watch->context), PF_ERROR_PLATFORM);
    assert_contains(watch->log, "none-such");
    assert_int_equal(SDL_WasInit(0), 0);
}

static void leaves_signals_and_the_screensaver_alone(void **state)
{
    signal(SIGINT, SIG_DFL);
    pf_window *window = open_window(*state, (pf_window_desc){0});
    assert_true(signal(SIGINT, SIG_DFL) == SIG_DFL);
    assert_true(SDL_IsScreenSaverEnabled());
    pf_window_destroy(window);
    assert_int_equal(SDL_WasInit(0), 0);
}

/* Only a lower bound, which no load on the machine can break. */
static void presenting_paces_the_loop(void **state)
{
    static const pf_pacing pacings[] = {PF_PACING_VSYNC, PF_PACING_TIMER};
    for (int i = 0; i < COUNT(pacings); i++) {
        pf_window *window = open_window(*state, (pf_window_desc){.pacing = pacings[i]});
        film reel;
        film_begin(&reel, 8, 8, 1);
        double start = pf_clock_now();
        for (int frame = 0; frame < 8; frame++) {
            assert_true(pf_window_present(window, &reel.frame));
            film_advance(&reel, (pf_point){0, 0});
        }
        assert_true(pf_clock_now() - start > 5 / pf_window_describe(window)->refresh_rate);
        pf_window_destroy(window);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        watched_test(opens_at_a_scale_that_suits_the_desktop),
        watched_test(refuses_a_bad_descriptor),
        watched_test(refuses_bad_settings_and_frames),
        watched_test(no_window_fails_quietly),
        watched_test(a_driver_that_cannot_start_is_an_error),
        watched_test(leaves_signals_and_the_screensaver_alone),
        watched_test(presenting_paces_the_loop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
