/* Ways round walls: chasers follow the mouse through a flow field, and the dots are what A* finds
 * from the corner. Click to build a wall or take one away. */
#include <playfield/playfield.h>

enum {
    BUILD
};

static const pf_vec2 corner = {24, 24};

static pf_tile wall(const pf_game *game)
{
    return (pf_tile){.tileset = pf_game_tileset(game, "terrain.tsx"), .id = 21};
}

static void chaser_spawn(pf_game *game, pf_entity self)
{
    pf_body_add(game, self, &(pf_body_desc){.radius = 4, .separation = 1});
}

static void chaser_tick(pf_game *game, pf_entity self)
{
    pf_vec2 way = pf_flow_direction(game, &(pf_flow_desc){.from = pf_entity_position(game, self),
                                                          .to = pf_input_mouse_world(game)});
    pf_body_set_velocity(game, self, (pf_vec2){60 * way.x, 60 * way.y});
}

static void chaser_draw(const pf_game *game, pf_entity self, pf_canvas *canvas)
{
    (void)game;
    pf_draw_circle(canvas, (pf_vec2){0, 0}, 3, self.id % 2 ? PF_RGB(0xf05050) : PF_RGB(0xf09040));
}

static bool init(pf_game *game)
{
    pf_grid grid = {.cell_width = 16, .cell_height = 16};
    pf_stage_add_layer(game, &(pf_stage_layer_desc){.name = "walls", .grid = grid, .solid = true});
    for (int row = 0; row < 17; row++)
        for (int column = 0; column < 30; column++) {
            bool border = row % 16 == 0 || column % 29 == 0;
            bool gap = column % 12 ? row > 12 : row < 4;
            if (border || (column % 6 == 0 && !gap))
                pf_stage_set_tile(game, "walls", (pf_vec2){column * 16, row * 16}, wall(game));
        }
    for (int i = 0; i < 100; i++)
        pf_entity_spawn(game, &(pf_entity_desc){.class_name = "chaser",
                                                .position = {24 + i % 8 * 8, 40 + 2 * i}});
    return wall(game).tileset;
}

static pf_answer update(pf_game *game)
{
    pf_vec2 mouse = pf_input_mouse_world(game);
    if (pf_action_pressed(game, BUILD))
        pf_stage_set_tile(game, "walls", mouse,
                          pf_stage_tile(game, "walls", mouse).tileset ? (pf_tile){0} : wall(game));
    return PF_STAY;
}

static void draw(const pf_game *game, pf_canvas *canvas)
{
    pf_vec2 points[256];
    pf_path path = pf_path_find(game, points, 256,
                                &(pf_path_desc){.from = corner, .to = pf_input_mouse_world(game)});
    for (int i = 0; i < path.count; i++)
        pf_draw_circle(pf_canvas_world(canvas), points[i], 1,
                       path.arrives ? PF_RGB(0x80ff80) : PF_RGB(0x808080));
}

int main(int argc, char **argv)
{
    pf_game *game = pf_game_create(
        &(pf_game_desc){.title = "Paths", .assets = ASSETS, .argc = argc, .argv = argv});
    pf_action_bind(game, BUILD, "mouse:left");
    pf_class_register(game, &(pf_class_desc){.name = "chaser",
                                             .spawn = chaser_spawn,
                                             .tick = chaser_tick,
                                             .draw = chaser_draw});
    pf_state_register(
        game, &(pf_state_desc){.name = "maze", .init = init, .update = update, .draw = draw});
    return pf_game_run(game);
}
