/* Files that Tiled opens, though it would not have saved them so. */
#include "folder.h"

#define JSON_LAYER "{'type':'tilelayer','width':2,'height':2,'data':[1,2,0,0]}"

static void each_gives_the_same_cells(void **state)
{
    watched *watch = *state;
    const struct {
        const char *text;
        int warnings;
    } cases[] = {
        {TMX TILES LAYER("1,2,0,0") "</map>\n</layer></map>", 1},
        {"<?xml version='1.0' encoding='windows-1251'?>" TMX TILES LAYER("1,2,0,0") "</map>", 0},
        {TMX TILES "<layer width='2' height='2'><data><tile gid='1'/><tile gid='2'/></data>"
                   "</layer></map>",
         1},
        {TMX TILES "<layer width='2' height='2'><data><tile gid='1'/><tile gid='2'/>"
                   "<tile gid=''/><tile gid='-1'/></data></layer></map>",
         0},
        {TMJ "'type':'tilemap','layers':[" JSON_LAYER "]}", 0},
        {TMJ "'layers':[" JSON_LAYER ",{'type':'objectgroup','objects':{}}]}", 0},
        {TMJ "'layers':[{'name':'}\\'{','name':'a'}],'width':2,'layers':7,'layers':[{'data':[8],"
             "'width':2,'height':2,'data':[1,2,0,0]},{'width':2}]}",
         1},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        watch->warnings = 0;
        const pf_map *map = load_map(watch, cases[i].text);
        assert_int_equal(watch->warnings, cases[i].warnings);
        assert_rect(map->layers[0]->cells, 0, 0, 2, 1);
        assert_int_equal(pf_map_layer_tile(map->layers[0], 1, 0).id, 1);
        pf_map_release(map);
    }
}

static void a_bad_value_is_ignored_with_a_warning(void **state)
{
    watched *watch = *state;
    const pf_map *map =
        load_map(watch, TMX "<objectgroup opacity='0,5' visible='True'>"
                            "<object id='9999999999' x='nan' y='3'/></objectgroup></map>");
    assert_int_equal(watch->warnings, 4);
    assert_true(map->layers[0]->visible && map->layers[0]->opacity == 1);
    assert_vec2(pf_map_find_object(map, 1)->position, 0, 3);
    pf_map_release(map);
}

static void a_frame_may_last_a_fraction(void **state)
{
    const pf_tileset *tileset =
        load_tileset(*state, "{'tilewidth':2,'tileheight':2,'image':'tiles.png','tilecount':-1,"
                             "'tiles':[{'id':0,'animation':[{'tileid':1,'duration':66.67}]}]}");
    assert_int_equal(tileset->tile_count, 8);
    assert_int_equal(pf_tileset_tile_at(tileset, 0)->frames[0].milliseconds, 67);
    pf_tileset_release(tileset);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(each_gives_the_same_cells),
        folder_test(a_bad_value_is_ignored_with_a_warning),
        folder_test(a_frame_may_last_a_fraction),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
