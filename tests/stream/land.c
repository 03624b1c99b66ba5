#include "land.h"

void write_map(const char *path, int columns, int rows, const char *objects)
{
    write_text(
        path,
        "<map orientation='orthogonal' width='%d' height='%d' tilewidth='16' tileheight='16'>" TILES
        "<layer name='ground' width='1' height='1'><data encoding='csv'>1</data></layer>"
        "<objectgroup name='things'>%s</objectgroup></map>",
        columns, rows, objects);
}

pf_game *land_begin(void **state)
{
    pf_game *game = play_begin(state, (pf_game_desc){.width = VIEW_WIDTH, .height = VIEW_HEIGHT});
    pf_class_desc traced = {
        .name = "thing", .data_size = sizeof(int), .spawn = trace_spawn, .cleanup = trace_cleanup};
    assert_true(pf_class_register(game, &traced));
    traced.name = "hero";
    traced.permanent = true;
    assert_true(pf_class_register(game, &traced));
    return game;
}

void look_from(pf_game *game, double x, double y)
{
    pf_camera_set_bounds(game, 0, (pf_rect){-100000, -100000, 200000, 200000});
    pf_camera_jump_to(game, 0, (pf_vec2){x + VIEW_WIDTH / 2.0, y + VIEW_HEIGHT / 2.0});
    play_ticks(game, 1);
}

bool is_alive(const pf_game *game, const char *name)
{
    return pf_entity_find(game, name).id;
}
