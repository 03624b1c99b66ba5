/* The command line, as a whole program has it. */
#include "replay/toy.h"

#include "base/hash.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>

static void say_goodbye(pf_game *game)
{
    printf("ran %d ticks\n", (int)pf_game_ticks(game));
}

static pf_game *create(pf_game_desc desc)
{
    desc.width = 8;
    desc.height = 6;
    pf_game *game = toy_create(desc);
    pf_state_register(game, &(pf_state_desc){.name = "play", .cleanup = say_goodbye});
    pf_stage_load(game, &(pf_stage_desc){.background = PF_SET(PF_RGB(0x336699))});
    pf_entity_spawn(game, &(pf_entity_desc){.class_name = "walker"});
    return game;
}

static int toy(int argc, char **argv)
{
    return pf_game_run(create((pf_game_desc){.argc = argc, .argv = argv}));
}

/* What the run printed. It lasts for one more call. */
static const char *output_of(int (*program)(int, char **), const char *words)
{
    static char outputs[2][2048];
    static int turn;
    assert_int_equal(run_program(program, words), 0);
    assert_string_equal(scratch_read("errors.txt"), "");
    turn = !turn;
    snprintf(outputs[turn], sizeof outputs[turn], "%.2000s", scratch_read("out.txt"));
    return outputs[turn];
}

static void the_hash_is_the_last_line(void **state)
{
    watched *watch = *state;
    pf_game *game = create((pf_game_desc){.context = watch->context, .seed = UINT64_MAX});
    run_ticks(game, 30);
    char expected[64];
    snprintf(expected, sizeof expected, "ran 30 ticks\n%016llx\n",
             (unsigned long long)pf_game_hash(game));
    pf_game_destroy(game);
    static const char *const lines[] = {
        "--headless --ticks 30 --seed 18446744073709551615 --hash",
        "--hash --seed=18446744073709551615 --verify --ticks=30 --headless --record=a.replay",
        "--replay a.replay --headless --hash",
        "level2 --easy --headless --tick 5 --ticksx=1 --replay=a.replay -x --hash -- --ticks=x"};
    for (int i = 0; i < COUNT(lines); i++)
        assert_string_equal(output_of(toy, lines[i]), expected);
    assert_string_not_equal(output_of(toy, "--headless --ticks 30 --seed 1 --hash"), expected);
    assert_string_equal(output_of(toy, "--headless --replay a.replay --ticks 7"), "ran 7 ticks\n");
    assert_string_equal(output_of(toy, "--headless --ticks 0"), "");
}

static pf_point dot;

static void draw_dot(const pf_game *game, pf_canvas *canvas)
{
    (void)game;
    pf_draw_rect(canvas, (pf_vec2){dot.x, dot.y}, (pf_vec2){1, 1}, PF_RGB(0x336698));
}

static int dotted(int argc, char **argv)
{
    pf_game *game = toy_create((pf_game_desc){.argc = argc, .argv = argv, .width = 8, .height = 6});
    pf_state_register(game, &(pf_state_desc){.name = "play", .draw = draw_dot});
    pf_stage_load(game, &(pf_stage_desc){.background = PF_SET(PF_RGB(0x336699))});
    return pf_game_run(game);
}

/* What the flag should print for a frame that is plain but for the dot. */
static const char *frame_line(void)
{
    static char line[32];
    uint64_t hash = pfi_pair_key(8, 6);
    for (int i = 0; i < 8 * 6; i++)
        hash = pfi_hash_add(hash, i == dot.y * 8 + dot.x ? 0xff336698 : 0xff336699);
    snprintf(line, sizeof line, "frame %016llx\n", (unsigned long long)hash);
    return line;
}

static void the_frame_hash_is_of_every_pixel_and_nothing_else(void **state)
{
    (void)state;
    static const pf_point places[] = {{0, 0}, {7, 0}, {7, 5}, {0, -1}};
    for (int i = 0; i < COUNT(places); i++) {
        dot = places[i];
        assert_string_equal(output_of(dotted, "--headless --ticks 1 --frame-hash"), frame_line());
    }
    const char *both = output_of(dotted, "--headless --ticks 9 --seed 5 --hash --frame-hash");
    assert_memory_equal(both, frame_line(), strlen(frame_line()));
    assert_string_equal(both + strlen(frame_line()),
                        output_of(dotted, "--headless --ticks 9 --seed 5 --hash"));
}

static void a_wrong_flag_stops_the_game_and_says_why(void **state)
{
    (void)state;
    static const char *const lines[][2] = {
        {"--ticks", "--ticks needs a value: --ticks N"},
        {"--ticks -1", "not \"-1\""},
        {"--ticks=1e3", "not \"1e3\""},
        {"--seed 18446744073709551616", "--seed needs a whole number"},
        {"--record --headless", "--record needs a value: --record FILE"},
        {"--screenshot=", "--screenshot needs a value"},
        {"--headless=yes", "--headless takes no value"},
        {"--seed 1 --replay a.replay", "--seed cannot be given with a replay"},
        {"--record a.replay --replay a.replay", "cannot be recorded over"},
        {"--hash --frame-hash --replay missing.replay", "missing.replay: "}};
    for (int i = 0; i < COUNT(lines); i++) {
        assert_int_equal(run_program(toy, lines[i][0]), 1);
        assert_contains(scratch_read("errors.txt"), lines[i][1]);
        assert_string_equal(scratch_read("out.txt"), "");
    }
}

static void a_run_fails_unless_it_stops_in_the_expected_state(void **state)
{
    (void)state;
    assert_string_equal(output_of(toy, "--headless --ticks 2 --expect-state play"),
                        "ran 2 ticks\n");
    assert_int_equal(run_program(toy, "--headless --ticks 2 --expect-state=ending"), 1);
    assert_contains(scratch_read("errors.txt"), "in the state \"play\", and not in \"ending\"");
}

static int load_a_picture(int argc, char **argv)
{
    pf_game *game = create((pf_game_desc){.argc = argc, .argv = argv, .assets = "usual"});
    pf_game_image(game, "art.png");
    return pf_game_run(game);
}

static void the_content_can_come_from_another_place(void **state)
{
    (void)state;
    output_of(toy, "--headless --ticks 1 --screenshot art.png");
    assert_int_equal(run_program(load_a_picture, "--headless --ticks 1"), 1);
    assert_contains(scratch_read("errors.txt"), "usual/art.png");
    output_of(load_a_picture, "--headless --ticks 1 --assets .");
}

static void help_lists_the_flags_and_does_nothing_else(void **state)
{
    (void)state;
    const char *help = output_of(toy, "--record unwanted.replay --help --hash");
    assert_contains(help, "Usage: toy ");
    assert_contains(help, "--screenshot FILE");
    assert_null(strstr(help, "ran "));
    assert_false(scratch_exists("unwanted.replay"));
}

static void assert_picture(void **state, const char *path)
{
    watched *watch = *state;
    const pf_image *image = pf_image_load(watch->context, path);
    assert_non_null(image);
    assert_true(image->width == 8 && image->height == 6);
    assert_int_equal(image->pixels[0], 0xff336699);
    pf_image_release(image);
    assert_int_equal(remove(path), 0);
}

static void a_screenshot_is_saved_or_the_run_fails(void **state)
{
    output_of(toy, "--headless --ticks 3 --screenshot shot.png");
    assert_picture(state, "shot.png");
    assert_int_equal(run_program(toy, "--headless --ticks 3 --screenshot no/shot.png"), 1);
    assert_contains(scratch_read("errors.txt"), "no/shot.png: ");
}

static void with_no_display_a_picture_is_left(void **state)
{
    assert_int_equal(run_program(toy, ""), 0);
    assert_contains(scratch_read("errors.txt"), "after 120 ticks as toy.png");
    assert_null(strstr(scratch_read("errors.txt"), "error"));
    assert_picture(state, "toy.png");
    assert_int_equal(run_program(toy, "--ticks 200 --screenshot shot.png --record a.replay"), 0);
    assert_picture(state, "shot.png");
    assert_false(scratch_exists("toy.png"));
    assert_int_equal(run_program(toy, "--replay a.replay"), 0);
    assert_string_equal(scratch_read("out.txt"), "ran 200 ticks\n");
}

static int killed_in_silence(int argc, char **argv)
{
    uint64_t seed = 4;
    pf_game *game = create((pf_game_desc){.argc = argc, .argv = argv});
    play_at_random(game, &seed, 100);
    run_ticks(game, 80);
    printf("ran 180 ticks\n%016llx\n", (unsigned long long)pf_game_hash(game));
    fflush(stdout);
    run_ticks(game, 59);
    return raise(SIGKILL);
}

static int killed_by_a_key(int argc, char **argv)
{
    pf_game *game = create((pf_game_desc){.argc = argc, .argv = argv});
    run_ticks(game, 10);
    send_key(game, PF_KEY_K, true);
    return pf_game_run(game);
}

static void a_recording_outlives_a_crash(void **state)
{
    (void)state;
    char expected[64];
    assert_int_equal(run_program(killed_in_silence, "--headless --record a.replay"), 128 + SIGKILL);
    snprintf(expected, sizeof expected, "%.60s", scratch_read("out.txt"));
    assert_int_equal(run_program(toy, "--headless --replay a.replay --hash"), 1);
    assert_string_equal(scratch_read("out.txt"), expected);
    assert_contains(scratch_read("errors.txt"), "a.replay: the replay is cut short at tick 180");

    assert_int_equal(run_program(killed_by_a_key, "--headless --record a.replay"), 128 + SIGKILL);
    assert_int_equal(run_program(toy, "--headless --replay a.replay"), 128 + SIGKILL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        watched_test(the_hash_is_the_last_line),
        cmocka_unit_test(the_frame_hash_is_of_every_pixel_and_nothing_else),
        cmocka_unit_test(a_wrong_flag_stops_the_game_and_says_why),
        cmocka_unit_test(a_run_fails_unless_it_stops_in_the_expected_state),
        cmocka_unit_test(the_content_can_come_from_another_place),
        cmocka_unit_test(help_lists_the_flags_and_does_nothing_else),
        watched_test(a_screenshot_is_saved_or_the_run_fails),
        watched_test(with_no_display_a_picture_is_left),
        cmocka_unit_test(a_recording_outlives_a_crash),
    };
    return cmocka_run_group_tests(tests, scratch_setup, scratch_teardown);
}
