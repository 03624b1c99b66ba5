/* A game's picture on OpenGL, against the same game's on the CPU. */
#include "gl/rink.h"

static const char *const kinds[] = {"gl", "gles"};

static void draw_patch(const pf_game *game, pf_canvas *canvas)
{
    pf_draw_rect(canvas, (pf_vec2){3 + (double)pf_game_ticks(game), 1}, (pf_vec2){5, 3},
                 PF_RGB(0x20c040));
}

static void set_stack(const rink *on, const pf_framebuffer_desc *framebuffers,
                      const pf_pass_desc *passes)
{
    pf_render_stack_desc desc = {framebuffers, passes};
    assert_true(pf_state_set_render_stack(on->game, &desc) &&
                pf_state_set_render_stack(on->twin, &desc));
}

static void the_default_path_is_exact_while_sliding_and_after_dropped_frames(void **state)
{
    for (int i = 0; i < COUNT(kinds); i++) {
        rink on = rink_begin(*state, kinds[i]);
        const pf_window_info *info = pf_window_describe(pf_game_window(on.game));
        uint64_t seed = 3;
        for (int frame = 0; frame < 30; frame++) {
            bool dropped = frame % 5 == 0;
            if (dropped) {
                rink_skate(&on, (pf_point){-3, 2});
                pf_game_render(on.game, 1);
            }
            rink_skate(&on, (pf_point){random_int(&seed, 1, 3), -frame % 2});
            assert_like_twin(&on, 0, 0);
            assert_true(dropped || info->uploaded_pixels < RINK_WIDTH * RINK_HEIGHT / 8);
        }
        rink_end(&on);
    }
}

/* What follows a shader is composed by OpenGL, and by the twin on the CPU. */
static void each_blend_mode_is_within_rounding_of_the_cpu(void **state)
{
    rink on = rink_begin(*state, "gles");
    pf_shader *same =
        pf_shader_create(on.watch->context, "void main() { color = texture(u_frame, v_uv); }");
    const pf_framebuffer_desc framebuffers[] = {{.name = "main"}, {.name = "inset"}, {0}};
    pf_pass_desc passes[PF_BLEND_EXCLUSION + 4] = {
        {.kind = PF_PASS_VIEW, .to = "inset", .layers = (const char *[]){"floor", NULL}},
        {.kind = PF_PASS_SHADER, .to = "inset", .shader = same}};
    for (int mode = 0; mode <= PF_BLEND_EXCLUSION; mode++)
        passes[2 + mode] =
            (pf_pass_desc){.kind = PF_PASS_COMPOSE,
                           .from = "inset",
                           .viewport = {mode % 4 * 16, mode / 4 * 10, 16 - mode % 3, 10},
                           .blend = (pf_blend)mode,
                           .opacity = PF_SET(mode < 2 ? 0.6 : 1)};
    set_stack(&on, framebuffers, passes);
    pf_shader_release(same);
    for (int frame = 0; frame < 4; frame++) {
        rink_skate(&on, (pf_point){frame, 1});
        assert_like_twin(&on, 0, 2);
    }
    const pf_window_info *info = pf_window_describe(pf_game_window(on.game));
    uint64_t paints = info->paints;
    rink_skate(&on, (pf_point){0, 0});
    rink_show(&on);
    assert_true(info->paints == paints && info->uploaded_pixels == 0);
    rink_end(&on);
}

static void an_overlay_escapes_the_shader_and_not_the_fade(void **state)
{
    rink on = rink_begin(*state, "gl");
    pf_window *window = pf_game_window(on.game);
    set_stack(&on,
              (pf_framebuffer_desc[]){
                  {.name = "main"}, {"ui", 2 * RINK_WIDTH, 2 * RINK_HEIGHT, true}, {0}},
              (pf_pass_desc[]){{.kind = PF_PASS_DRAW, .to = "ui", .draw = draw_patch}, {0}});
    rink_skate(&on, (pf_point){0, 0});
    assert_like_twin(&on, 0, 0);
    pf_shader *red =
        pf_shader_create(on.watch->context, "void main() { color = vec4(1, 0, 0, 1); }");
    assert_true(pf_game_set_shader(on.game, red));
    pf_shader_release(red);
    rink_show(&on);
    assert_int_equal(pixel_shown(window, 4, 1), 0x20c040);
    assert_int_equal(pixel_shown(window, 3, 1), 0xff0000);

    pf_game_set_shader(on.game, NULL);
    pf_change_desc fade = {.fade = 0.1, .fade_color = PF_SET(PF_RGB(0x2060f0))};
    pf_state_switch(on.game, "rink", &fade);
    pf_state_switch(on.twin, "rink", &fade);
    for (int frame = 0; frame < 9; frame++) {
        rink_skate(&on, (pf_point){1, 0});
        assert_like_twin(&on, 0, 1);
    }
    rink_end(&on);
}

static void a_shader_reads_framebuffers_and_is_skipped_until_it_compiles(void **state)
{
    rink on = rink_begin(*state, "gl");
    pf_shader *shader = pf_shader_create(on.watch->context, "\noops");
    set_stack(
        &on,
        (pf_framebuffer_desc[]){
            {.name = "main"}, {.name = "a"}, {.name = "b", .width = RINK_WIDTH / 2}, {0}},
        (pf_pass_desc[]){{.kind = PF_PASS_DRAW, .to = "a", .draw = draw_patch},
                         {.kind = PF_PASS_COMPOSE, .to = "b", .from = "a", .opacity = PF_SET(0.5)},
                         {.kind = PF_PASS_SHADER,
                          .from = "a",
                          .shader = shader,
                          .textures = (const char *[]){"b", NULL}},
                         {0}});
    for (int frame = 0; frame < 3; frame++) {
        rink_skate(&on, (pf_point){1, 0});
        assert_like_twin(&on, 0, 0);
    }
    assert_int_equal(on.watch->errors, 1);
    assert_contains(on.watch->log, "shader:");
    *on.watch->log = '\0';
    pf_shader_set_source(
        shader,
        "uniform sampler2D b; void main() { color = vec4("
        "texture(u_frame, v_uv).r, texture(b, v_uv).g, float(textureSize(b, 0).x) / 255.0, 1); }");
    pf_shader_release(shader);
    rink_show(&on);
    assert_int_equal(pixel_shown(pf_game_window(on.game), 16, 4), 0x206020);
    rink_end(&on);
}

static void the_inspector_lies_over_the_passes(void **state)
{
    static const char *const presenters[] = {"gl", "cpu"};
    for (int i = 0; i < COUNT(presenters); i++) {
        rink on = rink_begin(*state, presenters[i]);
        set_stack(&on, NULL, (pf_pass_desc[]){{.kind = PF_PASS_VIEW}, {0}});
        pf_window *window = pf_game_window(on.game);
        rink_skate(&on, (pf_point){1, 0});
        assert_like_twin(&on, 0, 0);
        pf_pixel plain = pixel_shown(window, 0, 2 * RINK_HEIGHT - 1);
        on.game->inspector.open = true;
        rink_step(&on);
        assert_int_not_equal(pixel_shown(window, 0, 2 * RINK_HEIGHT - 1), plain);
        on.game->inspector.open = false;
        assert_like_twin(&on, 0, 0);
        rink_end(&on);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        watched_test(the_default_path_is_exact_while_sliding_and_after_dropped_frames),
        watched_test(each_blend_mode_is_within_rounding_of_the_cpu),
        watched_test(an_overlay_escapes_the_shader_and_not_the_fade),
        watched_test(a_shader_reads_framebuffers_and_is_skipped_until_it_compiles),
        watched_test(the_inspector_lies_over_the_passes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
