/* Hot reloading in the loop of a game that is asleep. */
#include "support/scratch.h"
#include "window/screen.h"

static int looks, frames;

/* The file is saved just before the fifth look since the last frame. */
static int time_file(void *user, const char *path, int64_t *changed)
{
    (void)user;
    if (++looks == 5)
        scratch_write(path, "void main() { color = vec4(1); }");
    *changed = looks >= 5;
    return 0;
}

static void count_frame(const pf_game *game, pf_canvas *screen)
{
    (void)game;
    (void)screen;
    looks = looks < 5 ? 0 : looks;
    assert_true(++frames < 20);
}

static void looking_at_files_draws_no_frame_and_a_save_wakes_the_game(void **state)
{
    (void)state;
    watched watch;
    watch_begin(&watch, &(pf_context_desc){.file_time = time_file});
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    scratch_write("a.glsl", "void main() {}");
    pf_game *game =
        pf_game_create(&(pf_game_desc){.context = watch.context, .reloaded = pf_game_quit});
    pf_state_register(
        game, &(pf_state_desc){.name = "idle", .draw = count_frame, .waits_for_input = true});
    pf_game_shader(game, "a.glsl");
    assert_int_equal(pf_game_run(game), 0);
    assert_int_equal(looks, 6);
    watch_end(&watch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(looking_at_files_draws_no_frame_and_a_save_wakes_the_game),
    };
    return cmocka_run_group_tests(tests, scratch_setup, scratch_teardown);
}
