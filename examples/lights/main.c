/* Lights and shadows: a lamp follows the mouse, a beacon turns, and a crate drifts by. */
#include <playfield/playfield.h>

typedef struct room {
    pf_light lamp, beacon;
} room;

static bool init(pf_game *game)
{
    pf_tile stone = {.tileset = pf_game_tileset(game, "terrain.tsx"), .id = 21};
    pf_grid grid = {.cell_width = 16, .cell_height = 16};
    pf_stage_load(game, &(pf_stage_desc){.background = PF_SET(PF_RGB(0xa09890))});
    pf_stage_add_layer(game, &(pf_stage_layer_desc){.name = "walls", .grid = grid, .solid = true});
    for (int row = 0; row < 17; row++)
        for (int column = 0; column < 30; column++)
            if (row % 16 == 0 || column % 29 == 0 || (row % 6 == 5 && column % 5 == 2))
                pf_stage_set_tile(game, "walls", (pf_vec2){column * 16, row * 16}, stone);

    pf_entity crate =
        pf_entity_spawn(game, &(pf_entity_desc){.class_name = "crate", .position = {60, 136}});
    pf_entity_set_tile(game, crate, stone);
    pf_body_add(game, crate,
                &(pf_body_desc){.velocity = {50, 0}, .bounce = 1, .casts_shadow = true});

    room *here = pf_state_data(game);
    pf_stage_set_ambient(game, PF_RGB(0x202038));
    here->lamp = pf_light_create(
        game, &(pf_light_desc){.radius = PF_SET(180), .color = PF_SET(PF_RGB(0xffc080))});
    here->beacon = pf_light_create(game, &(pf_light_desc){.position = {320, 48},
                                                          .radius = PF_SET(300),
                                                          .color = PF_SET(PF_RGB(0x40c0ff)),
                                                          .spread = PF_SET(60)});
    return stone.tileset;
}

static pf_answer update(pf_game *game)
{
    const room *here = pf_state_data(game);
    pf_light_set_position(game, here->lamp, pf_input_mouse_world(game));
    pf_light_set_direction(game, here->beacon, (double)pf_game_ticks(game) * 0.7);
    return PF_STAY;
}

int main(int argc, char **argv)
{
    pf_game *game = pf_game_create(
        &(pf_game_desc){.title = "Lights", .assets = ASSETS, .argc = argc, .argv = argv});
    pf_class_register(game, &(pf_class_desc){.name = "crate"});
    pf_state_register(
        game, &(pf_state_desc){
                  .name = "room", .data_size = sizeof(room), .init = init, .update = update});
    return pf_game_run(game);
}
