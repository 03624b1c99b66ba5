/* What is solid on a map, and the cache that remembers it. */
#include "level.h"

#define PROPERTY(name, value)                                                                      \
    "<properties><property name='" name "' type='bool' value='" value "'/></properties>"
#define SHAPE(object) "<objectgroup>" object "</objectgroup>"
#define ROW(attributes, properties, csv)                                                           \
    "<layer width='8' height='1' " attributes ">" properties "<data encoding='csv'>" csv           \
    "</data></layer>"
#define ORTHOGONAL "orientation='orthogonal' tilewidth='16' tileheight='16'"

/* The map is 8 cells by 1. Its tiles, from 1: plain; with a shape; solid; with a shape but not
 * solid; one-way; an ellipse; a turned square; and with a shape that is not solid. */
static pf_game *map_begin(void **state, const char *grid, const char *tileset, const char *layers)
{
    level_write(state, " |");
    /* clang-format off */
    write_text("map.tmx",
               "<map width='8' height='1' %s><tileset firstgid='1' name='t' tilewidth='16' "
               "tileheight='16' %s<image source='shapes.png'/>"
               "<tile id='1'>" SHAPE("<object width='4' height='8'/>") "</tile>"
               "<tile id='2'>" PROPERTY("solid", "true") "</tile>"
               "<tile id='3'>" PROPERTY("solid", "false")
               SHAPE("<object width='16' height='16'/>") "</tile>"
               "<tile id='4'>" PROPERTY("one_way", "true") "</tile>"
               "<tile id='5'>"
               SHAPE("<object y='4' width='16' height='8'><ellipse/></object>") "</tile>"
               "<tile id='6'>"
               SHAPE("<object x='8' width='8' height='8' rotation='45'/>") "</tile>"
               "<tile id='7'>"
               SHAPE("<object width='16' height='16'>" PROPERTY("solid", "false") "</object>")
               "</tile>"
               "</tileset>%s</map>",
               grid, tileset, layers);
    /* clang-format on */
    pf_game *game = game_begin(state);
    assert_true(pf_stage_load(game, &(pf_stage_desc){.map = "map.tmx", .solid_layer = "named"}));
    return game;
}

static bool wall(const pf_game *game, double x, double y)
{
    return pf_query_wall_at(game, (pf_vec2){x, y});
}

static double drop_to(const pf_game *game, double x, double y)
{
    return pf_query_ray(game, &(pf_ray_desc){.from = {x, y}, .to = {x, y + 100}}).position.y;
}

/* For each cell: '#' if a wall fills it, 's' if only its top-left corner, '-' for one-way. */
static void assert_row(void **state, const char *layers, const char *wanted)
{
    pf_game *game = map_begin(state, ORTHOGONAL, ">", layers);
    char found[6] = "";
    for (int i = 0; i < 5; i++)
        found[i] = "#s- "[wall(game, 16 * i + 15, 15)          ? 0
                          : wall(game, 16 * i + 1, 1)          ? 1
                          : drop_to(game, 16 * i + 1, -1) == 0 ? 2
                                                               : 3];
    assert_string_equal(found, wanted);
    assert_false(wall(game, 120, 8));
    pf_game_destroy(game);
}

static void shapes_properties_and_names_make_tiles_solid(void **state)
{
#define TILES_OF(attributes, properties) ROW(attributes, properties, "1,2,3,4,5,0,0,8")
    assert_row(state, TILES_OF("", ""), " s# -");
    assert_row(state, TILES_OF("visible='0'", ""), " s# -");
    assert_row(state, TILES_OF("name='named'", ""), "#s# -");
    assert_row(state, TILES_OF("", PROPERTY("solid", "true")), "#s# -");
    assert_row(state, TILES_OF("", PROPERTY("one_way", "true")), "--- -");
    assert_row(state, TILES_OF("", PROPERTY("solid", "false")), "     ");
    assert_row(state, TILES_OF("parallaxx='0.5'", ""), "     ");
    assert_row(state, "<group>" PROPERTY("solid", "false") TILES_OF("", "") "</group>", "     ");
    assert_row(state,
               "<group>" PROPERTY("solid", "false")
                   TILES_OF("", PROPERTY("solid", "true")) "</group>",
               "#s# -");
}

static void assert_wall_is(const pf_game *game, pf_box box)
{
    assert_true(wall(game, box.x, box.y) &&
                wall(game, box.x + box.width - 0.1, box.y + box.height - 0.1));
    assert_false(wall(game, box.x - 0.1, box.y) || wall(game, box.x, box.y - 0.1));
    assert_false(wall(game, box.x + box.width, box.y) || wall(game, box.x, box.y + box.height));
}

static void shapes_lie_where_their_tiles_are_drawn(void **state)
{
    /* Plain; flipped in x; in y; and turned a quarter clockwise. */
    pf_game *game = map_begin(state, ORTHOGONAL, ">",
                              ROW("", "", "2,2147483650,0,1073741826,2684354562,0,6,7"));
    assert_wall_is(game, (pf_box){0, 0, 4, 8});
    assert_wall_is(game, (pf_box){28, 0, 4, 8});
    assert_wall_is(game, (pf_box){48, 8, 4, 8});
    assert_wall_is(game, (pf_box){72, 0, 8, 4});
    assert_close(drop_to(game, 104, -5), 4);
    assert_true(fabs(drop_to(game, 98, -5) - (8 - 4 * sqrt(1 - 0.75 * 0.75))) < 0.15);
    assert_close(drop_to(game, 123, -5), 3);
    pf_game_destroy(game);

    game = map_begin(state, "orientation='orthogonal' tilewidth='4' tileheight='4'",
                     "><tileoffset x='300' y='-3'/>",
                     ROW("offsetx='-50' offsety='7'", "", "0,2,0,0,0,0,0,0"));
    assert_wall_is(game, (pf_box){254, -8, 4, 8});
    pf_game_destroy(game);

    game = map_begin(state, "orientation='orthogonal' tilewidth='64' tileheight='32'",
                     "tilerendersize='grid'>", ROW("", "", "0,2,0,0,0,0,0,0"));
    assert_wall_is(game, (pf_box){64, 0, 16, 16});
    pf_game_destroy(game);
}

static void a_solid_cell_has_the_shape_of_its_grid(void **state)
{
    static const char *const grids[] = {
        "orientation='isometric' tilewidth='32' tileheight='16'",
        "orientation='staggered' staggeraxis='x' staggerindex='odd' tilewidth='32' tileheight='16'",
        "orientation='hexagonal' staggeraxis='y' staggerindex='even' hexsidelength='8' "
        "tilewidth='14' tileheight='16'",
        "orientation='hexagonal' staggeraxis='x' staggerindex='odd' hexsidelength='6' "
        "tilewidth='18' tileheight='16'",
        "orientation='oblique' skewx='5' skewy='3' tilewidth='16' tileheight='16'"};
    uint64_t seed = 1;
    for (int i = 0; i < COUNT(grids); i++) {
        pf_game *game = map_begin(state, grids[i], ">", ROW("", "", "3,3,0,3,0,0,3,3"));
        const pf_map *map = pf_map_load(pf_game_context(game), "map.tmx");
        int walls = 0;
        for (int trial = 0; trial < 5000; trial++) {
            pf_vec2 at = random_vector(&seed, -10, 140);
            pf_point cell = pf_grid_cell_at(&map->grid, at);
            bool solid = pf_map_layer_tile(map->layers[0], cell.x, cell.y).tileset;
            assert_int_equal(wall(game, at.x, at.y), solid);
            walls += solid;
        }
        assert_true(walls > 100);
        pf_map_release(map);
        pf_game_destroy(game);
    }
}

static void isometric_shapes_are_projected(void **state)
{
    pf_game *game =
        map_begin(state, ORTHOGONAL, "><grid orientation='isometric' width='16' height='8'/>",
                  ROW("", "", "2,0,0,0,0,0,0,0"));
    /* Half of a diamond that stands at the tile's foot: 8,8 to 12,10 to 4,14 to 0,12. */
    assert_close(drop_to(game, 8, 0), 8);
    assert_close(drop_to(game, 2, 0), 11);
    assert_true(wall(game, 4, 13.9) && !wall(game, 10, 12));
    pf_game_destroy(game);
}

static void a_solid_object_layer_is_made_of_its_shapes(void **state)
{
    pf_game *game = map_begin(
        state, ORTHOGONAL, ">",
        "<objectgroup><object x='0' y='0' width='9' height='9'/></objectgroup>"
        "<objectgroup name='named' offsetx='1'><object x='20' y='5' width='900' height='3'/>"
        "<object x='-100' y='50'><polyline points='0,0 40,-20 80,0'/></object>"
        "<object y='90' width='9' height='9'>" PROPERTY("one_way",
                                                        "true") "</object></objectgroup>");
    assert_false(wall(game, 4, 4) || wall(game, 4, 94));
    assert_wall_is(game, (pf_box){21, 5, 900, 3});
    assert_close(drop_to(game, -79, 0), 40);
    assert_close(drop_to(game, -79, 41), 141);
    assert_close(drop_to(game, 4, 50), 90);
    pf_game_destroy(game);
}

static void a_ray_on_a_join_meets_the_face_that_shows(void **state)
{
    pf_game *game = level_begin(state, "###|"
                                       "#u#|");
    static const struct {
        pf_vec2 from, by, normal;
    } rays[] = {{{16, -8}, {0, 20}, {0, -1}},   {{8, -8}, {20, 20}, {0, -1}},
                {{24, -8}, {-20, 20}, {0, -1}}, {{-8, 16}, {20, 0}, {-1, 0}},
                {{-8, 8}, {20, 20}, {-1, 0}},   {{-8, 24}, {20, -20}, {-1, 0}},
                {{56, 8}, {-20, 20}, {1, 0}},   {{8, 8}, {50, 0}, {0, 0}}};
    for (int i = 0; i < COUNT(rays); i++) {
        pf_vec2 from = rays[i].from;
        pf_ray_hit hit = pf_query_ray(
            game,
            &(pf_ray_desc){.from = from, .to = {from.x + rays[i].by.x, from.y + rays[i].by.y}});
        assert_true(hit.hit && !hit.entity.id);
        assert_near(hit.normal, rays[i].normal.x, rays[i].normal.y);
    }
    assert_true(pf_query_line_of_sight(game, (pf_vec2){8, 0}, (pf_vec2){30, -9}));
    assert_true(pf_query_line_of_sight(game, (pf_vec2){30, -9}, (pf_vec2){8, 0}));
    assert_false(pf_query_wall_in(game, (pf_box){0, -16, 16, 16}));
    assert_true(pf_query_wall_in(game, (pf_box){16, 16, 16, 16}));
    pf_game_destroy(game);
}

static void walls_follow_edits_snapshots_and_new_stages(void **state)
{
    pf_game *game = level_begin(state, "##|");
    pf_tile block = pf_stage_tile(game, "ground", (pf_vec2){0, 0});
    pf_entity hero = thing(game, 8, 0, HERO, .gravity = 900);
    pf_entity idler = thing(game, 1000, 30, BOX(4, 4));
    play_ticks(game, 2);
    pf_snapshot *before = pf_game_snapshot(game);
    for (int round = 0; round < 2; round++) {
        pf_stage_set_tile(game, "ground", (pf_vec2){0, 0}, (pf_tile){0});
        pf_stage_set_tile(game, "ground", (pf_vec2){0, 32 + 16 * round}, block);
        pf_stage_set_tile(game, "ground", (pf_vec2){1000, 32}, block);
        play_ticks(game, 60);
        assert_placed(game, hero, 8, 32 + 16 * round);
        assert_placed(game, idler, 1000, 28);
        level_write(state, " #|");
        assert_true(pf_stage_load(game, &(pf_stage_desc){.map = "level.tmx"}));
        assert_false(wall(game, 8, 8));
        assert_true(pf_game_restore(game, before));
        play_ticks(game, 60);
        assert_placed(game, hero, 8, 0);
        assert_false(wall(game, 8, 40));
    }
    pf_snapshot_destroy(before);
    pf_game_destroy(game);
}

static void the_cache_stays_small_however_far_a_body_goes(void **state)
{
    watched *watch = *state;
    pf_game *game = level_begin(state, "#   #|");
    pf_entity shot = thing(game, 20, 4, BOX(4, 4));
    size_t bytes = watch->live_bytes;
    assert_near(pf_body_move_by(game, shot, (pf_vec2){PF_MAX_MOVE, 0}), 40, 0);
    assert_true(watch->live_bytes - bytes < 30000);
    pf_body_set_velocity(game, shot, (pf_vec2){0, 6000});
    play_ticks(game, 1000);
    bytes = watch->live_bytes;
    play_ticks(game, 3000);
    assert_int_equal(watch->live_bytes, bytes);
    for (int i = 0; i < 4; i++)
        pf_body_move_by(game, shot, (pf_vec2){PF_MAX_MOVE, 0});
    assert_true(watch->live_bytes - bytes < 1000000);
    assert_true(wall(game, 8, 8));
    pf_game_destroy(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(shapes_properties_and_names_make_tiles_solid),
        folder_test(shapes_lie_where_their_tiles_are_drawn),
        folder_test(a_solid_cell_has_the_shape_of_its_grid),
        folder_test(isometric_shapes_are_projected),
        folder_test(a_solid_object_layer_is_made_of_its_shapes),
        folder_test(a_ray_on_a_join_meets_the_face_that_shows),
        folder_test(walls_follow_edits_snapshots_and_new_stages),
        folder_test(the_cache_stays_small_however_far_a_body_goes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
