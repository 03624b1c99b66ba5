/* Each test runs on both presenters. With no display, SDL's software renderer is the "gpu". */
#include "window/screen.h"

enum {
    WIDTH = 40,
    HEIGHT = 25,
    AREA = WIDTH * HEIGHT
};

static const char *const presenters[] = {"cpu", "gpu"};
static const pf_rect doubled = {0, 0, 2 * WIDTH, 2 * HEIGHT};

static pf_window *open_doubled(const watched *watch, const char *presenter)
{
    pf_window *window = open_window(watch, (pf_window_desc){.width = WIDTH,
                                                            .height = HEIGHT,
                                                            .scale = 2,
                                                            .pacing = PF_PACING_NONE,
                                                            .presenter = presenter});
    assert_string_equal(pf_window_describe(window)->presenter, presenter);
    return window;
}

static void present(pf_window *window, const film *reel, int64_t uploaded_pixels)
{
    assert_true(pf_window_present(window, &reel->frame));
    assert_int_equal(pf_window_describe(window)->uploaded_pixels, uploaded_pixels);
}

static void advance_at_random(film *reel, uint64_t *seed)
{
    static const int reaches[] = {0, 0, 1, 7, 2 * WIDTH};
    int reach = reaches[random_int(seed, 0, COUNT(reaches) - 1)];
    int x = random_int(seed, -reach, reach), y = random_int(seed, -reach, reach);
    film_advance(reel, (pf_point){x, y});
    for (int left = random_int(seed, 0, 6); left > 0; left--) {
        pf_rect area;
        area.x = random_int(seed, -4, WIDTH);
        area.y = random_int(seed, -4, HEIGHT);
        area.width = random_int(seed, 1, 16);
        area.height = random_int(seed, 1, 16);
        film_change(reel, area);
    }
}

typedef struct layout {
    pf_point window;
    pf_fit fit;
    int zoom;
    pf_rect picture;
} layout;

static void play_at_random(const watched *watch, const char *presenter, layout place, uint64_t seed)
{
    pf_window *window = open_doubled(watch, presenter);
    SDL_SetWindowSize(native_of(window), place.window.x, place.window.y);
    discard_events(watch->context);
    assert_true(pf_window_set_fit(window, place.fit));
    assert_true(pf_window_set_zoom(window, place.zoom));
    film reel;
    film_begin(&reel, WIDTH, HEIGHT, seed);
    present(window, &reel, AREA);
    for (int step = 0; step < 120; step++) {
        bool skip = random_int(&seed, 0, 15) == 0;
        if (skip)
            advance_at_random(&reel, &seed);
        advance_at_random(&reel, &seed);
        present(window, &reel, skip ? AREA : film_changed_pixels(&reel));
        assert_shows(window, &reel.frame, place.picture);
    }
    pf_window_destroy(window);
}

static void shows_the_frame_after_any_changes(void **state)
{
    static const layout layouts[] = {
        {{40, 25}, PF_FIT_WHOLE, 0, {0, 0, 40, 25}},
        {{131, 110}, PF_FIT_WHOLE, 0, {5, 17, 120, 75}},
        {{300, 51}, PF_FIT_WHOLE, 0, {110, 0, 80, 50}},
        {{24, 100}, PF_FIT_WHOLE, 0, {0, 42, 24, 15}},
        {{1, 1}, PF_FIT_WHOLE, 0, {0, 0, 1, 1}},
        {{131, 110}, PF_FIT_SHAPE, 0, {0, 14, 131, 82}},
        {{200, 60}, PF_FIT_SHAPE, 0, {52, 0, 96, 60}},
        {{131, 17}, PF_FIT_STRETCH, 0, {0, 0, 131, 17}},
        {{118, 90}, PF_FIT_WHOLE, 3, {0, 0, 120, 75}},
    };
    for (int i = 0; i < COUNT(presenters); i++)
        for (int j = 0; j < COUNT(layouts); j++)
            play_at_random(*state, presenters[i], layouts[j], (uint64_t)j);
}

/* The same picture must be scaled the same way wherever the buffer happens to wrap. */
static void stretching_leaves_no_seam(void **state)
{
    const watched *watch = *state;
    for (int i = 0; i < COUNT(presenters); i++) {
        pf_window *window = open_doubled(watch, presenters[i]);
        SDL_SetWindowSize(native_of(window), 101, 63);
        discard_events(watch->context);
        pf_window_set_fit(window, PF_FIT_STRETCH);
        film reel;
        film_begin(&reel, WIDTH, HEIGHT, 1);
        present(window, &reel, AREA);
        for (int step = 0; step < WIDTH; step++) {
            film_advance(&reel, (pf_point){7, -3});
            present(window, &reel, film_changed_pixels(&reel));
            pf_pixel *wrapped = read_back(window);
            present(window, &reel, AREA);
            pf_pixel *whole = read_back(window);
            assert_memory_equal(wrapped, whole, 101 * 63 * sizeof *whole);
            test_free(wrapped);
            test_free(whole);
        }
        pf_window_destroy(window);
    }
}

static void a_still_picture_is_painted_only_when_exposed(void **state)
{
    const watched *watch = *state;
    for (int i = 0; i < COUNT(presenters); i++) {
        pf_window *window = open_doubled(watch, presenters[i]);
        const pf_window_info *info = pf_window_describe(window);
        film reel;
        film_begin(&reel, WIDTH, HEIGHT, 1);
        present(window, &reel, AREA);
        film_advance(&reel, (pf_point){0, 0});
        present(window, &reel, 0);
        pf_event_wait(watch->context, 0);
        assert_int_equal(info->paints, 1);

        push_window_event(window, SDL_WINDOWEVENT_EXPOSED);
        discard_events(watch->context);
        film_advance(&reel, (pf_point){0, 0});
        present(window, &reel, 0);
        assert_int_equal(info->paints, 2);
        pf_window_destroy(window);
    }
}

static void waiting_repaints_a_resized_window(void **state)
{
    const watched *watch = *state;
    for (int i = 0; i < COUNT(presenters); i++) {
        pf_window *window = open_doubled(watch, presenters[i]);
        film reel;
        film_begin(&reel, WIDTH, HEIGHT, 1);
        present(window, &reel, AREA);
        film_advance(&reel, (pf_point){3, 4});
        present(window, &reel, film_changed_pixels(&reel));
        SDL_SetWindowSize(native_of(window), 170, 100);
        pf_event resize = expect_event(watch->context, PF_EVENT_RESIZE);
        assert_int_equal(resize.size.x, 170);
        assert_int_equal(resize.size.y, 100);
        pf_event_wait(watch->context, 0);
        assert_shows(window, &reel.frame, (pf_rect){5, 0, 160, 100});
        pf_window_destroy(window);
    }
}

static void a_frame_that_does_not_follow_is_taken_whole(void **state)
{
    const watched *watch = *state;
    for (int i = 0; i < COUNT(presenters); i++) {
        pf_window *window = open_doubled(watch, presenters[i]);
        film first, second;
        film_begin(&first, WIDTH, HEIGHT, 1);
        present(window, &first, AREA);

        film_begin(&second, WIDTH, HEIGHT, 2); /* another view, with the next number */
        film_advance(&second, (pf_point){0, 0});
        present(window, &second, AREA);
        assert_shows(window, &second.frame, doubled);

        film_advance(&second, (pf_point){0, 0});
        second.frame.width = 16; /* another size */
        second.frame.height = 10;
        present(window, &second, 160);
        assert_shows(window, &second.frame, doubled);

        assert_int_equal(SDL_PushEvent(&(SDL_Event){.type = SDL_RENDER_DEVICE_RESET}), 1);
        discard_events(watch->context);
        pf_event_wait(watch->context, 0);
        film_advance(&second, (pf_point){0, 0});
        present(window, &second, 160);
        assert_shows(window, &second.frame, doubled);
        pf_window_destroy(window);
    }
}

static void a_swarm_of_changes_is_taken_as_one(void **state)
{
    for (int i = 0; i < COUNT(presenters); i++) {
        pf_window *window = open_doubled(*state, presenters[i]);
        film reel;
        film_begin(&reel, WIDTH, HEIGHT, 1);
        present(window, &reel, AREA);
        film_advance(&reel, (pf_point){0, 0});
        for (int y = 2; y < 22; y++)
            for (int x = 4 + y % 2; x < 34; x += 2)
                film_change(&reel, (pf_rect){x, y, 1, 1});
        present(window, &reel, 30 * 20);
        assert_shows(window, &reel.frame, doubled);
        pf_window_destroy(window);
    }
}

static void survives_each_allocation_failing(void **state)
{
    watched *watch = *state;
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    film reel;
    film_begin(&reel, WIDTH, HEIGHT, 1);
    for (int i = 0; i < COUNT(presenters); i++) {
        pf_window_desc desc = {
            .width = WIDTH, .height = HEIGHT, .scale = 2, .presenter = presenters[i]};
        bool shown = false;
        for (long failing = 1; !shown; failing++) {
            watch->fail_at = watch->allocations + failing;
            pf_context_clear_error(watch->context);
            pf_window *window = pf_window_create(watch->context, &desc);
            shown = pf_window_present(window, &reel.frame);
            assert_int_equal(pf_context_error(watch->context), shown ? PF_OK : PF_ERROR_MEMORY);
            watch->fail_at = 0;
            if (window) {
                present(window, &reel, AREA);
                assert_shows(window, &reel.frame, doubled);
            }
            pf_window_destroy(window);
            assert_int_equal(watch->live_blocks, 1);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        watched_test(shows_the_frame_after_any_changes),
        watched_test(stretching_leaves_no_seam),
        watched_test(a_still_picture_is_painted_only_when_exposed),
        watched_test(waiting_repaints_a_resized_window),
        watched_test(a_frame_that_does_not_follow_is_taken_whole),
        watched_test(a_swarm_of_changes_is_taken_as_one),
        watched_test(survives_each_allocation_failing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
