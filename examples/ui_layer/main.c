/* A layer for the UI, at twice the game's resolution, which the game's shader does not touch. */
#include <playfield/playfield.h>

static void draw_ui(const pf_game *game, pf_canvas *canvas)
{
    pf_rect level = pf_stage_bounds(game);
    double progress = pf_camera_center(game, 0).x / level.width;
    pf_draw_rect(canvas, (pf_vec2){0, 476}, (pf_vec2){960, 64}, 0xd0181428);
    pf_draw_text(
        canvas, (pf_vec2){20, 484}, PF_RGB(0xffffff),
        "This panel is a framebuffer of 960x540. The valley behind it is 480x270, and goes "
        "through the CRT shader.");
    pf_draw_rect_outline(canvas, (pf_vec2){20, 508}, (pf_vec2){920, 16}, PF_RGB(0xffffff));
    pf_draw_rect(canvas, (pf_vec2){22, 510}, (pf_vec2){916 * progress, 12}, PF_RGB(0xf0a040));
}

static const pf_framebuffer_desc framebuffers[] = {
    {.name = "game"}, {.name = "ui", .width = 960, .height = 540, .overlay = true}, {0}};
static const pf_pass_desc passes[] = {{.kind = PF_PASS_DRAW, .to = "ui", .draw = draw_ui}, {0}};

static pf_answer pan(pf_game *game)
{
    double x = 700 - 450 * pf_cos((double)pf_game_ticks(game) / 6);
    pf_camera_move_to(game, 0, (pf_vec2){x, 250}, 0);
    return PF_STAY;
}

int main(int argc, char **argv)
{
    pf_game *game = pf_game_create(
        &(pf_game_desc){.title = "UI layer", .assets = ASSETS, .argc = argc, .argv = argv});
    pf_class_register(game, &(pf_class_desc){.name = "player"});
    pf_class_register(game, &(pf_class_desc){.name = "coin"});
    pf_state_register(game, &(pf_state_desc){.name = "valley", .update = pan});
    pf_stage_load(game, &(pf_stage_desc){.map = "valley.tmx"});
    pf_game_set_shader(game, pf_game_shader(game, "crt"));
    pf_state_set_render_stack(game, &(pf_render_stack_desc){framebuffers, passes});
    return pf_game_run(game);
}
