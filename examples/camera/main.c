/* A camera that follows, shakes and zooms, and a second one that stays behind. */
#include <playfield/playfield.h>

enum {
    LEFT,
    RIGHT,
    UP,
    DOWN,
    SHAKE,
    ZOOM,
    WATCH
};

static void player_spawn(pf_game *game, pf_entity self)
{
    pf_camera_follow(game, self, NULL);
}

static void player_tick(pf_game *game, pf_entity self)
{
    pf_vec2 at = pf_entity_position(game, self);
    pf_vec2 way = pf_action_vector(game, LEFT, RIGHT, UP, DOWN);
    pf_entity_set_position(game, self, (pf_vec2){at.x + 2.5 * way.x, at.y + 2.5 * way.y});
    if (pf_action_pressed(game, SHAKE))
        pf_camera_shake(game, 0, 5, 0.4);
    pf_camera_set_zoom(game, 0, pf_action_held(game, ZOOM) ? 2 : 1, 0.3);
    if (pf_action_pressed(game, WATCH)) {
        pf_camera_set_viewport(game, 1, (pf_rect){352, 8, 120, 72});
        pf_camera_jump_to(game, 1, at);
    }
}

static void player_draw(const pf_game *game, pf_entity self, pf_canvas *canvas)
{
    (void)self;
    pf_canvas *screen = pf_canvas_screen(canvas);
    pf_draw_text(screen, (pf_vec2){6, 3}, PF_RGB(0xffffff),
                 "Arrows fly, Space shakes, Z zooms, C leaves a camera here");
    if (pf_camera_rect(game, 1).width)
        pf_draw_rect_outline(screen, (pf_vec2){351, 7}, (pf_vec2){122, 74}, PF_RGB(0xffffff));
}

int main(int argc, char **argv)
{
    pf_game *game = pf_game_create(
        &(pf_game_desc){.title = "Camera", .assets = ASSETS, .argc = argc, .argv = argv});
    pf_action_bind(game, LEFT, "key:left pad:left_stick_left");
    pf_action_bind(game, RIGHT, "key:right pad:left_stick_right");
    pf_action_bind(game, UP, "key:up pad:left_stick_up");
    pf_action_bind(game, DOWN, "key:down pad:left_stick_down");
    pf_action_bind(game, SHAKE, "key:space pad:south");
    pf_action_bind(game, ZOOM, "symbol:z pad:west");
    pf_action_bind(game, WATCH, "symbol:c pad:north");
    pf_class_register(game, &(pf_class_desc){.name = "player",
                                             .spawn = player_spawn,
                                             .tick = player_tick,
                                             .draw = player_draw});
    pf_class_register(game, &(pf_class_desc){.name = "coin"});
    pf_stage_load(game, &(pf_stage_desc){.map = "valley.tmx"});
    return pf_game_run(game);
}
