/* A minimap: a second camera, zoomed out, that shows a few layers in a corner. M hides it. */
#include <playfield/playfield.h>

enum {
    LEFT,
    RIGHT,
    TOGGLE
};

enum {
    MAP_CAMERA = 1,
    MAP_WIDTH = 160,
    MAP_HEIGHT = 48
};

static void player_spawn(pf_game *game, pf_entity self)
{
    pf_camera_follow(game, self, NULL);
    pf_camera_set_offscreen(game, MAP_CAMERA, MAP_WIDTH, MAP_HEIGHT);
    pf_camera_set_zoom(game, MAP_CAMERA, 0.125, 0);
    pf_camera_follow(game, self, &(pf_follow_desc){.camera = MAP_CAMERA});
}

static bool map_is_on(const pf_game *game)
{
    return pf_camera_rect(game, MAP_CAMERA).width > 0;
}

static void player_tick(pf_game *game, pf_entity self)
{
    pf_vec2 at = pf_entity_position(game, self);
    at.x += 3 * pf_action_axis(game, LEFT, RIGHT);
    pf_entity_set_position(game, self, at);
    if (pf_action_pressed(game, TOGGLE) && map_is_on(game))
        pf_camera_set_viewport(game, MAP_CAMERA, (pf_rect){0});
    else if (pf_action_pressed(game, TOGGLE))
        pf_camera_set_offscreen(game, MAP_CAMERA, MAP_WIDTH, MAP_HEIGHT);
}

static void draw_paper(const pf_game *game, pf_canvas *canvas)
{
    if (map_is_on(game))
        pf_draw_rect(canvas, (pf_vec2){0, 0}, (pf_vec2){MAP_WIDTH, MAP_HEIGHT}, PF_RGB(0xe8d8b0));
}

static void draw_marks(const pf_game *game, pf_canvas *canvas)
{
    if (!map_is_on(game))
        return;
    pf_vec2 player = pf_entity_drawn_position(game, pf_entity_first(game, "player"));
    pf_draw_circle(canvas, pf_camera_to_screen(game, MAP_CAMERA, player), 2, PF_RGB(0xe02020));
    pf_draw_rect_outline(canvas, (pf_vec2){0, 0}, (pf_vec2){MAP_WIDTH, MAP_HEIGHT},
                         PF_RGB(0x302030));
}

static const char *const mapped_layers[] = {"ground", "water", "actors", NULL};
static const pf_framebuffer_desc framebuffers[] = {
    {.name = "screen"}, {.name = "map", .width = MAP_WIDTH, .height = MAP_HEIGHT}, {0}};
static const pf_pass_desc passes[] = {
    {.kind = PF_PASS_DRAW, .to = "map", .draw = draw_paper},
    {.kind = PF_PASS_VIEW, .to = "map", .camera = MAP_CAMERA, .layers = mapped_layers},
    {.kind = PF_PASS_DRAW, .to = "map", .draw = draw_marks},
    {.kind = PF_PASS_COMPOSE,
     .from = "map",
     .viewport = {312, 8, MAP_WIDTH, MAP_HEIGHT},
     .opacity = PF_SET(0.85)},
    {0}};

int main(int argc, char **argv)
{
    pf_game *game = pf_game_create(
        &(pf_game_desc){.title = "Minimap", .assets = ASSETS, .argc = argc, .argv = argv});
    pf_action_bind(game, LEFT, "key:left pad:left_stick_left");
    pf_action_bind(game, RIGHT, "key:right pad:left_stick_right");
    pf_action_bind(game, TOGGLE, "symbol:m pad:north");
    pf_class_register(
        game, &(pf_class_desc){.name = "player", .spawn = player_spawn, .tick = player_tick});
    pf_class_register(game, &(pf_class_desc){.name = "coin"});
    pf_stage_load(game, &(pf_stage_desc){.map = "valley.tmx"});
    pf_state_set_render_stack(game, &(pf_render_stack_desc){framebuffers, passes});
    return pf_game_run(game);
}
