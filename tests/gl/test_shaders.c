/* A bare window on OpenGL, judged by what the X server shows. */
#include "gl/glass.h"

#include "platform/gl/program.h"

#include <math.h>
#include <string.h>

enum {
    WIDTH = 40,
    HEIGHT = 25,
    AREA = WIDTH * HEIGHT
};

static const char *const kinds[] = {"gl", "gles"};

typedef struct rig {
    watched *watch;
    pf_window *window;
    pf_shader *shader;
    film reel;
} rig;

static void rig_begin(rig *on, watched *watch, const char *presenter, int scale)
{
    *on = (rig){.watch = watch,
                .window = open_real_window(watch, (pf_point){WIDTH, HEIGHT}, scale, presenter)};
    film_begin(&on->reel, WIDTH, HEIGHT, 1);
}

static void rig_end(rig *on)
{
    pf_shader_release(on->shader);
    pf_window_destroy(on->window);
}

static void present(rig *on)
{
    film_advance(&on->reel, (pf_point){0, 0});
    assert_true(pf_window_present(on->window, &on->reel.frame));
}

static bool use(rig *on, pf_shader *shader)
{
    assert_non_null(shader);
    pf_shader_release(on->shader);
    on->shader = shader;
    return pf_window_set_shader(on->window, shader);
}

static bool use_code(rig *on, const char *source)
{
    return use(on, pf_shader_create(on->watch->context, source));
}

static pf_pixel shown_at(rig *on, int x, int y)
{
    present(on);
    return pixel_shown(on->window, x, y);
}

static pf_pixel frame_at(const rig *on, int x, int y)
{
    return on->reel.pixels[y * FILM_PITCH + x] & 0xffffff;
}

static void play_at_random(rig *on, uint64_t seed)
{
    static const int reaches[] = {0, 1, 7, 2 * WIDTH};
    present(on);
    for (int step = 0; step < 40; step++) {
        int dropped = random_int(&seed, 0, 7) == 0;
        for (int i = 0; i <= dropped; i++) {
            int reach = reaches[random_int(&seed, 0, COUNT(reaches) - 1)];
            int x = random_int(&seed, -reach, reach), y = random_int(&seed, -reach, reach);
            film_advance(&on->reel, (pf_point){x, y});
            film_change(&on->reel, (pf_rect){step, step / 2, 9, 5});
        }
        assert_true(pf_window_present(on->window, &on->reel.frame));
        assert_int_equal(pf_window_describe(on->window)->uploaded_pixels,
                         dropped ? AREA : film_changed_pixels(&on->reel));
        assert_magnifies(on->window, &on->reel.frame, 0);
    }
}

static void shows_the_frame_exactly_after_slides_and_dropped_frames(void **state)
{
    static const pf_point sizes[] = {{40, 25}, {131, 110}, {300, 51}, {283, 177}};
    for (int i = 0; i < COUNT(kinds); i++) {
        rig on;
        rig_begin(&on, *state, kinds[i], 1);
        assert_string_equal(pf_window_describe(on.window)->presenter, kinds[i]);
        for (int j = 0; j < COUNT(sizes); j++) {
            resize_window(on.window, sizes[j].x, sizes[j].y);
            play_at_random(&on, (uint64_t)j);
        }
        assert_true(use_code(&on, "void main() { color = texture(u_frame, v_uv); }"));
        play_at_random(&on, 5);
        assert_true(use(&on, pf_shader_load(on.watch->context, "sharp")));
        play_at_random(&on, 6);
        assert_true(use(&on, pf_shader_load(on.watch->context, "grade")));
        play_at_random(&on, 7);
        assert_true(use(&on, pf_shader_load(on.watch->context, "crt")));
        assert_int_equal(on.watch->errors + on.watch->warnings, 0);
        rig_end(&on);
    }
}

static void a_shader_has_the_frame_and_the_sizes(void **state)
{
    for (int i = 0; i < COUNT(kinds); i++) {
        rig on;
        rig_begin(&on, *state, kinds[i], 3);
        assert_true(use_code(&on, "void main() { color = texture(u_frame, v_uv).bgra; }"));
        pf_pixel plain = frame_at(&on, 7, 2);
        assert_int_equal(shown_at(&on, 22, 7),
                         (plain & 255) << 16 | (plain & 0xff00) | plain >> 16);
        assert_true(use_code(&on, "void main() { color = vec4(u_frame_size.y, u_output_size.x,"
                                  "floor(v_uv.y * u_output_size.y), 0) / 255.0; }"));
        assert_int_equal(shown_at(&on, 0, 9), HEIGHT << 16 | 3 * WIDTH << 8 | 9);
        assert_true(pf_window_set_shader(on.window, NULL));
        assert_int_equal(shown_at(&on, 22, 7), plain);
        rig_end(&on);
    }
}

static void uniforms_of_each_type_arrive(void **state)
{
    rig on;
    rig_begin(&on, *state, "gles", 1);
    assert_true(use_code(&on, "uniform float f; uniform int i; uniform bool b; uniform vec2 v;"
                              "uniform vec3 c; uniform ivec2 a[3]; uniform mat2 m;"
                              "void main() { color = vec4(v_uv.x > 0.5 ? c : vec3(f + float(i),"
                              "b ? (m * v).y : 1.0, a[1].x) / 255.0, 1); }"));
    assert_int_equal(shown_at(&on, 0, 0), 0x000100);
    assert_true(pf_shader_set_number(on.shader, "f", 16) &&
                pf_shader_set_number(on.shader, "i", 2) &&
                pf_shader_set_number(on.shader, "b", 1) &&
                pf_shader_set_vec2(on.shader, "v", (pf_vec2){1, 2}) &&
                pf_shader_set_numbers(on.shader, "m", (double[]){0, 4, 0, 24}, 4) &&
                pf_shader_set_numbers(on.shader, "a", (double[]){1, 2, 0x56, 4}, 4) &&
                pf_shader_set_color(on.shader, "c", PF_RGB(0xabcdef)));
    assert_int_equal(shown_at(&on, 0, 0), 0x123456);
    assert_int_equal(shown_at(&on, 30, 0), 0xabcdef);
    assert_int_equal(on.watch->warnings, 0);

    for (int i = 0; i < 3; i++) {
        pf_shader_set_number(on.shader, "v", i);
        pf_shader_set_number(on.shader, "speling", i);
        assert_int_equal(shown_at(&on, 0, 0), 0x123456);
    }
    assert_int_equal(on.watch->warnings, 2);
    assert_contains(on.watch->log, "no uniform speling");
    assert_false(pf_shader_set_number(on.shader, "f", NAN));
    assert_false(pf_shader_set_number(on.shader, NULL, 1));
    rig_end(&on);
}

static void images_are_textures(void **state)
{
    rig on;
    rig_begin(&on, *state, "gl", 1);
    assert_true(use_code(&on, "uniform sampler2D one, two; void main() { color = "
                              "texture(one, vec2(v_uv.x + 3.0, 0)) + texture(two, v_uv); }"));
    assert_int_equal(shown_at(&on, 0, 0), 0);
    const pf_image *one = pf_image_create(
        on.watch->context,
        &(pf_image_desc){.width = 2, .height = 1, .colors = (pf_color[]){0xff100000, 0xff200000}});
    const pf_image *two = pf_image_create(
        on.watch->context, &(pf_image_desc){.width = 1,
                                            .height = 2,
                                            .indices = (uint8_t[]){1, 0},
                                            .palette = (pf_color[]){0x330000ff, 0xff004000},
                                            .palette_size = 2});
    assert_true(pf_shader_set_image(on.shader, "one", one) &&
                pf_shader_set_image(on.shader, "two", two));
    pf_image_release(one);
    pf_image_release(two);
    assert_int_equal(shown_at(&on, 0, 0), 0x104000);
    assert_int_equal(shown_at(&on, 30, 20), 0x200033);
    rig_end(&on);
}

static void a_still_picture_is_painted_only_if_its_shader_moves(void **state)
{
    rig on;
    rig_begin(&on, *state, "gl", 1);
    const pf_window_info *info = pf_window_describe(on.window);
    assert_true(use_code(&on, "uniform float f; void main() { color = vec4(f); }"));
    static const double values[] = {1, 1, 1, 0, 0};
    for (int i = 0; i < COUNT(values); i++) {
        pf_shader_set_number(on.shader, "f", values[i]);
        present(&on);
    }
    assert_int_equal(info->paints, 2);
    assert_false(info->animated);
    assert_true(use_code(&on, "void main() { color = vec4(u_time > 0.0); }"));
    assert_int_equal(shown_at(&on, 0, 0), 0xffffff);
    present(&on);
    assert_int_equal(info->paints, 4);
    assert_true(info->animated);
    rig_end(&on);
}

static void a_mistake_names_its_line_and_the_last_good_shader_stays(void **state)
{
    for (int i = 0; i < COUNT(kinds); i++) {
        rig on;
        rig_begin(&on, *state, kinds[i], 1);
        int errors = on.watch->errors;
        assert_true(use_code(&on, "void main() { color = vec4(1, 0, 0, 1); }"));
        assert_false(
            use_code(&on, "\xef\xbb\xbf// caf\xc3\xa9\r\nvoid main() {\r\n colour = 1;\r\n}"));
        assert_contains(pf_context_error_message(on.watch->context), "shader:3: `colour'");
        assert_int_equal(shown_at(&on, 0, 0), 0xff0000);
        pf_shader_set_source(on.shader,
                             "uniform float g; void main() { color = vec4(0, g, 0, 1); }");
        pf_shader_set_number(on.shader, "g", 1);
        assert_int_equal(shown_at(&on, 0, 0), 0x00ff00);
        pf_shader_set_source(on.shader, "uniform float g;");
        pf_shader_set_number(on.shader, "g", 0.2);
        assert_int_equal(shown_at(&on, 0, 0), 0x003300);
        assert_contains(pf_context_error_message(on.watch->context), "main");
        present(&on);
        assert_int_equal(on.watch->errors, errors + 2);
        rig_end(&on);
    }
}

static void each_makers_log_is_understood(void **state)
{
    static const char *const logs[] = {
        "0:3(1): warning: an error looms\n0:12(5): error: no such thing\n0:13(1): error: more",
        "0(12) : error: no such thing\r\n",
        "WARNING: 0:2: hm\nERROR: 0:12: no such thing\nERROR: 1 compilation errors.",
    };
    (void)state;
    for (int i = 0; i < COUNT(logs); i++) {
        char copy[128], *log = copy;
        memcpy(copy, logs[i], strlen(logs[i]) + 1);
        assert_int_equal(pfi_gl_read_log(&log), 12);
        assert_string_equal(log, "no such thing");
    }
}

static void sharp_scaling_blends_only_at_edges(void **state)
{
    rig on;
    rig_begin(&on, *state, "gl", 1);
    resize_window(on.window, 100, HEIGHT); /* 2.5 pixels for each */
    pf_window_set_fit(on.window, PF_FIT_STRETCH);
    assert_true(use(&on, pf_shader_load(on.watch->context, "sharp")));
    pf_pixel left = frame_at(&on, 0, 3), right = frame_at(&on, 1, 3);
    assert_int_equal(shown_at(&on, 1, 3), left);
    assert_in_range(color_distance(shown_at(&on, 2, 3), ((left + right) >> 1) & 0x7f7f7f), 0, 1);
    assert_int_equal(shown_at(&on, 3, 3), right);
    rig_end(&on);
}

static void grading_and_the_crt_do_what_they_say(void **state)
{
    rig on;
    rig_begin(&on, *state, "gl", 4);
    for (int i = 0; i < COUNT(on.reel.pixels); i++)
        on.reel.pixels[i] = 0xffc08040;
    assert_true(use(&on, pf_shader_load(on.watch->context, "grade")));
    pf_shader_set_number(on.shader, "u_saturation", 0);
    assert_int_equal(shown_at(&on, 9, 9), 0x898989);
    pf_shader_set_number(on.shader, "u_saturation", 1);
    static const pf_color negative[] = {0xffffffff, 0xff00ffff, 0xffffff00, 0xff00ff00,
                                        0xffff00ff, 0xff0000ff, 0xffff0000, 0xff000000};
    const pf_image *table = pf_image_create(
        on.watch->context, &(pf_image_desc){.width = 4, .height = 2, .colors = negative});
    pf_shader_set_image(on.shader, "u_table", table);
    pf_image_release(table);
    assert_int_equal(shown_at(&on, 9, 9), 0x3f7fbf);

    assert_true(use(&on, pf_shader_load(on.watch->context, "crt")));
    assert_int_equal(shown_at(&on, 0, 0), 0);
    assert_true(shown_at(&on, 80, 49) >> 16 > (shown_at(&on, 80, 51) >> 16) + 40);
    rig_end(&on);
}

static void a_window_on_the_cpu_turns_to_gl_for_a_shader(void **state)
{
    rig on;
    rig_begin(&on, *state, NULL, 2);
    const pf_window_info *info = pf_window_describe(on.window);
    uint32_t id = info->id;
    assert_string_equal(info->presenter, "cpu");
    resize_window(on.window, 133, 90);
    present(&on);
    assert_true(use_code(&on, "void main() { color = texture(u_frame, v_uv); }"));
    assert_string_equal(info->presenter, "gl");
    assert_true(info->id == id && info->width == 133 && info->height == 90);
    play_at_random(&on, 1);
    resize_window(on.window, 90, 60);
    assert_int_equal(info->width, 90);
    assert_int_equal(on.watch->errors + on.watch->warnings, 0);
    rig_end(&on);
}

static void with_no_gl_it_runs_plain_and_says_so_once(void **state)
{
    watched *watch = *state;
    pf_shader *crt = pf_shader_load(watch->context, "crt");
    pf_window *window =
        open_window(watch, (pf_window_desc){.width = WIDTH, .height = HEIGHT, .scale = 1});
    film reel;
    film_begin(&reel, WIDTH, HEIGHT, 1);
    for (int i = 0; i < 3; i++)
        assert_true(pf_window_set_shader(window, crt) && pf_window_present(window, &reel.frame));
    assert_shows(window, &reel.frame, (pf_rect){0, 0, WIDTH, HEIGHT});
    assert_int_equal(watch->warnings, 1);
    assert_int_equal(pf_context_error(watch->context), PF_OK);
    assert_contains(watch->log, "running without shaders");
    pf_shader_release(crt);
    pf_window_destroy(window);
    SDL_setenv("SDL_VIDEODRIVER", "", 1);
}

static void survives_each_allocation_failing(void **state)
{
    rig on;
    rig_begin(&on, *state, "gl", 1);
    bool failed = true;
    for (long failing = 1; failed; failing++) {
        on.watch->fail_at = on.watch->allocations + failing;
        pf_shader *shader = pf_shader_load(on.watch->context, "grade");
        pf_window_set_shader(on.window, shader);
        pf_shader_release(shader);
        pf_window_present(on.window, &on.reel.frame);
        failed = on.watch->allocations >= on.watch->fail_at;
        on.watch->fail_at = 0;
        present(&on);
        assert_magnifies(on.window, &on.reel.frame, 0);
    }
    rig_end(&on);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        watched_test(shows_the_frame_exactly_after_slides_and_dropped_frames),
        watched_test(a_shader_has_the_frame_and_the_sizes),
        watched_test(uniforms_of_each_type_arrive),
        watched_test(images_are_textures),
        watched_test(a_still_picture_is_painted_only_if_its_shader_moves),
        watched_test(a_mistake_names_its_line_and_the_last_good_shader_stays),
        cmocka_unit_test(each_makers_log_is_understood),
        watched_test(sharp_scaling_blends_only_at_edges),
        watched_test(grading_and_the_crt_do_what_they_say),
        watched_test(a_window_on_the_cpu_turns_to_gl_for_a_shader),
        watched_test(survives_each_allocation_failing),
        watched_test(with_no_gl_it_runs_plain_and_says_so_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
