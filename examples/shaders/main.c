/* Shaders: two that are built in, one from a file, and bloom, which takes a render stack. */
#include <playfield/playfield.h>

enum {
    NEXT,
    BLOOM
};

static const char *const names[] = {"crt", "ripple.glsl", "grade", "sharp"};

typedef struct show {
    int shader;
    bool blooms;
} show;

static void add_bloom(pf_game *game)
{
    const pf_framebuffer_desc framebuffers[] = {
        {.name = "picture"}, {.name = "glow", .width = 120, .height = 68}, {0}};
    const pf_pass_desc passes[] = {{.kind = PF_PASS_SHADER,
                                    .from = "picture",
                                    .to = "glow",
                                    .shader = pf_game_shader(game, "glow.glsl")},
                                   {.kind = PF_PASS_SHADER,
                                    .shader = pf_game_shader(game, "bloom.glsl"),
                                    .textures = (const char *[]){"glow", NULL}},
                                   {0}};
    pf_state_set_render_stack(game, &(pf_render_stack_desc){framebuffers, passes});
}

static pf_answer update(pf_game *game)
{
    show *now = pf_state_data(game);
    now->shader = (now->shader + pf_action_pressed(game, NEXT)) % 4;
    pf_game_set_shader(game, pf_game_shader(game, names[now->shader]));
    pf_shader_set_vec2(pf_game_shader(game, "ripple.glsl"), "u_center", pf_input_mouse(game));
    if (pf_action_pressed(game, BLOOM)) {
        now->blooms = !now->blooms;
        if (now->blooms)
            add_bloom(game);
        else
            pf_state_set_render_stack(game, NULL);
    }
    double sway = 500 * pf_sin((double)pf_game_ticks(game) / 8);
    pf_camera_move_to(game, 0, (pf_vec2){800 + sway, 250}, 0);
    return PF_STAY;
}

static void draw(const pf_game *game, pf_canvas *screen)
{
    const show *now = pf_state_const_data(game);
    pf_draw_text(screen, (pf_vec2){24, 14}, PF_RGB(0xffffff), "Space: %s\nB: bloom is %s",
                 names[now->shader], now->blooms ? "on" : "off");
}

int main(int argc, char **argv)
{
    pf_game *game = pf_game_create(
        &(pf_game_desc){.title = "Shaders", .assets = ASSETS, .argc = argc, .argv = argv});
    pf_action_bind(game, NEXT, "key:space pad:south");
    pf_action_bind(game, BLOOM, "symbol:b pad:east");
    pf_shader *night = pf_game_shader(game, "grade");
    pf_shader_set_number(night, "u_saturation", 0.35);
    pf_shader_set_color(night, "u_tint", PF_RGB(0x7090ff));
    pf_class_register(game, &(pf_class_desc){.name = "player"});
    pf_class_register(game, &(pf_class_desc){.name = "coin"});
    pf_state_register(
        game, &(pf_state_desc){
                  .name = "show", .data_size = sizeof(show), .update = update, .draw = draw});
    pf_stage_load(game, &(pf_stage_desc){.map = "valley.tmx"});
    return pf_game_run(game);
}
