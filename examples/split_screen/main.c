/* Two players, each with a camera and a framebuffer, so that one's half can have its own shader. */
#include <playfield/playfield.h>

enum {
    LEFT,
    RIGHT,
    JUMP,
    ACTIONS_EACH
};

static void player_spawn(pf_game *game, pf_entity self)
{
    int number = *(int *)pf_entity_data(game, self, "player");
    pf_entity_set_sheet(game, self, pf_game_tileset(game, "hero.tsx"));
    pf_body_add(game, self, &(pf_body_desc){.gravity = 900, .max_fall = 400});
    pf_camera_set_offscreen(game, number, 239, 270);
    pf_camera_follow(game, self, &(pf_follow_desc){.camera = number});
}

static void player_tick(pf_game *game, pf_entity self)
{
    int first = ACTIONS_EACH * *(int *)pf_entity_data(game, self, "player");
    bool jumps = pf_body_on_ground(game, self) && pf_action_pressed(game, first + JUMP);
    pf_vec2 speed = {110 * pf_action_axis(game, first + LEFT, first + RIGHT),
                     jumps ? -320 : pf_body_velocity(game, self).y};
    pf_body_set_velocity(game, self, speed);
    pf_entity_face(game, self, speed.x);
    pf_entity_play(game, self, speed.x != 0 ? "run" : "idle");
}

static void draw_help(const pf_game *game, pf_canvas *canvas)
{
    (void)game;
    pf_draw_text(canvas, (pf_vec2){8, 6}, PF_RGB(0xffffff), "A, D and W");
    pf_draw_text(canvas, (pf_vec2){249, 6}, PF_RGB(0xffffff), "The arrows");
}

static void split_the_screen(pf_game *game)
{
    pf_shader *dusk = pf_game_shader(game, "grade");
    pf_shader_set_color(dusk, "u_tint", PF_RGB(0x90b0ff));
    const pf_framebuffer_desc framebuffers[] = {
        {.name = "screen"}, {.name = "right", .width = 239}, {0}};
    const pf_pass_desc passes[] = {
        {.kind = PF_PASS_VIEW, .camera = 0, .viewport = {0, 0, 239, 270}},
        {.kind = PF_PASS_VIEW, .camera = 1, .to = "right"},
        {.kind = PF_PASS_SHADER, .shader = dusk, .to = "right"},
        {.kind = PF_PASS_COMPOSE, .from = "right", .viewport = {241, 0, 239, 270}},
        {.kind = PF_PASS_DRAW, .draw = draw_help},
        {0}};
    pf_state_set_render_stack(game, &(pf_render_stack_desc){framebuffers, passes});
}

int main(int argc, char **argv)
{
    static const char *const keys[] = {"key:a",    "key:d",     "key:w",
                                       "key:left", "key:right", "key:up"};
    pf_game *game = pf_game_create(
        &(pf_game_desc){.title = "Split screen", .assets = ASSETS, .argc = argc, .argv = argv});
    for (int action = 0; action < 2 * ACTIONS_EACH; action++)
        pf_action_bind(game, action, keys[action]);
    pf_class_register(game, &(pf_class_desc){.name = "player",
                                             .data_size = sizeof(int),
                                             .spawn = player_spawn,
                                             .tick = player_tick});
    pf_class_register(game, &(pf_class_desc){.name = "coin"});
    int second = 1; /* the map has the first */
    const pf_entity_desc others[] = {{.class_name = "player",
                                      .position = {990, 230},
                                      .layer = "actors",
                                      .args = PF_BYTES(second)},
                                     {0}};
    pf_stage_load(game, &(pf_stage_desc){.map = "valley.tmx", .entities = others});
    split_the_screen(game);
    return pf_game_run(game);
}
