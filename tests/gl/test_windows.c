/* A game with several real windows, each painted by its own thread. */
#include "gl/rink.h"

#include "platform/sdl/window.h"

static const char *const kinds[] = {"cpu", "gl"};

static void open_view(const rink *on, int number, pf_shader *shader)
{
    pf_game_window_desc desc = {.position = PF_SET(140.0 * (number - 1), 10),
                                .shader = shader,
                                .passes = (pf_pass_desc[]){{.kind = PF_PASS_VIEW}, {0}}};
    assert_true(pf_game_open_window(on->game, number, &desc) &&
                pf_game_open_window(on->twin, number, &desc));
}

/* Takes the events, and then runs one tick. */
static void step(const rink *on, pf_point by)
{
    rink_step(on);
    rink_skate(on, by);
}

static void step_until_gone(const rink *on, int number)
{
    while (rink_window(on, number)) {
        step(on, (pf_point){0, 0});
        pf_clock_sleep(0.001);
    }
}

static void windows_open_and_close_in_a_loop(void **state)
{
    for (int i = 0; i < COUNT(kinds); i++) {
        rink on = rink_begin(*state, kinds[i]);
        pf_shader *shader = i ? pf_game_shader(on.game, "sharp") : NULL;
        uint64_t seed = 4;
        for (int round = 0; round < (i ? 24 : 60); round++) {
            int number = random_int(&seed, 1, 3);
            if (pf_game_window_is_open(on.game, number))
                pf_game_close_window(on.game, number);
            else
                open_view(&on, number, number == 1 ? shader : NULL);
            for (int frame = random_int(&seed, 1, 3); frame > 0; frame--)
                step(&on, (pf_point){random_int(&seed, -4, 4), round % 3 - 1});
            if (round % 7 == 0)
                SDL_SetWindowSize(pf_game_window(on.game)->native, 130 + round, 90);
        }
        for (int number = 1; number <= 3; number++) {
            pf_game_close_window(on.game, number);
            step_until_gone(&on, number);
            open_view(&on, number, shader);
            step(&on, (pf_point){1, 1});
            assert_non_null(rink_window(&on, number)->worker);
            assert_like_twin(&on, number, 0);
        }
        assert_like_twin(&on, 0, 0);
        rink_end(&on);
    }
}

/* A device whose painting does not end until it is let go. */
static struct {
    pfi_presenter_device device;
    const pfi_presenter_device *real;
    SDL_sem *gate;
} stuck;

static bool paint_late(pfi_presenter *presenter, const pfi_painting *painting)
{
    SDL_SemWait(stuck.gate);
    SDL_SemPost(stuck.gate);
    return stuck.real->paint(presenter, painting);
}

static void make_stuck(pf_window *window)
{
    pfi_window_finish(window);
    stuck.real = window->presenter->device;
    stuck.device = *stuck.real;
    stuck.device.paint = paint_late;
    window->presenter->device = &stuck.device;
    SDL_SemTryWait(stuck.gate);
}

static void assert_keeps_up(const rink *on, int number)
{
    for (int frame = 0; frame < 4; frame++) {
        step(on, (pf_point){2, -1});
        assert_like_twin(on, number, 0);
    }
}

static void a_slow_hidden_or_closed_window_holds_up_nothing(void **state)
{
    stuck.gate = SDL_CreateSemaphore(0);
    for (int i = 0; i < COUNT(kinds); i++) {
        rink on = rink_begin(*state, kinds[i]);
        open_view(&on, 1, NULL);
        open_view(&on, 2, NULL);
        assert_keeps_up(&on, 1);
        pf_window *main_window = pf_game_window(on.game);
        make_stuck(main_window);
        assert_keeps_up(&on, 2);
        assert_true(pfi_window_busy(main_window));
        SDL_SemPost(stuck.gate);
        assert_like_twin(&on, 0, 0);
        pfi_window_finish(main_window);
        main_window->presenter->device = stuck.real;

        make_stuck(rink_window(&on, 1));
        assert_keeps_up(&on, 0);
        pf_game_close_window(on.game, 1);
        assert_keeps_up(&on, 2);
        assert_true(pfi_window_unseen(rink_window(&on, 1)));
        SDL_SemPost(stuck.gate);
        step_until_gone(&on, 1);

        pf_window *hidden = rink_window(&on, 2);
        pfi_window_finish(hidden);
        uint64_t paints = pf_window_describe(hidden)->paints;
        SDL_HideWindow(hidden->native);
        assert_keeps_up(&on, 0);
        assert_int_equal(pf_window_describe(hidden)->paints, paints);
        SDL_ShowWindow(hidden->native);
        assert_keeps_up(&on, 2);

        pf_game_close_window(on.game, 2);
        step_until_gone(&on, 2);
        assert_keeps_up(&on, 0);
        assert_null(main_window->worker);
        rink_end(&on);
    }
    SDL_DestroySemaphore(stuck.gate);
}

static void events_say_which_window_they_are_from(void **state)
{
    rink on = rink_begin(*state, "cpu");
    pf_action_bind(on.game, 0, "key:a");
    open_view(&on, 3, NULL);
    step(&on, (pf_point){0, 0});
    step(&on, (pf_point){0, 0});
    pf_window *window = rink_window(&on, 3);
    Uint32 id = pf_window_describe(window)->id;
    push_window_event(window, SDL_WINDOWEVENT_FOCUS_GAINED);
    SDL_PushEvent(&(SDL_Event){
        .key = {.type = SDL_KEYDOWN, .windowID = id, .keysym.scancode = SDL_SCANCODE_A}});
    SDL_PushEvent(
        &(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .windowID = id, .x = 20, .y = 8}});
    step(&on, (pf_point){0, 0});
    assert_true(pf_input_focused_window(on.game) == 3 && pf_input_mouse_window(on.game) == 3);
    assert_true(pf_input_mouse(on.game).x == 10 && pf_action_held(on.game, 0));

    push_window_event(window, SDL_WINDOWEVENT_CLOSE);
    step_until_gone(&on, 3);
    assert_false(pf_game_window_is_open(on.game, 3) || pf_action_held(on.game, 0));
    push_window_event(pf_game_window(on.game), SDL_WINDOWEVENT_CLOSE);
    assert_false(pf_game_step(on.game));
    rink_end(&on);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        watched_test(windows_open_and_close_in_a_loop),
        watched_test(a_slow_hidden_or_closed_window_holds_up_nothing),
        watched_test(events_say_which_window_they_are_from),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
