#include "folder.h"

#include <stdio.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>

/* The tile ids 1, 0, 3 flipped in x, and 8 with the three other flags. */
static const uint8_t cell_bytes[16] = {1, 0, 0, 0, 0, 0, 0, 0, 3, 0, 0, 0x80, 8, 0, 0, 0x70};

static void assert_tile(const pf_map_layer *layer, int column, int row, int id, unsigned flips)
{
    pf_tile tile = pf_map_layer_tile(layer, column, row);
    assert_non_null(tile.tileset);
    assert_int_equal(tile.id, id);
    assert_int_equal(tile.flips, flips);
}

static void assert_has_the_cells(watched *watch, const char *text)
{
    const pf_map *map = load_map(watch, text);
    assert_tile(map->layers[0], 0, 0, 0, 0);
    assert_null(pf_map_layer_tile(map->layers[0], 1, 0).tileset);
    assert_tile(map->layers[0], 0, 1, 2, PF_FLIP_X);
    assert_tile(map->layers[0], 1, 1, 7, PF_FLIP_Y | PF_FLIP_DIAGONAL | PF_TURN_120);
    assert_string_equal(watch->log, "");
    pf_map_release(map);
}

static void plain_encodings_agree(void **state)
{
    assert_has_the_cells(*state, TMX TILES LAYER("\n1,0,\n2147483651,1879048200\n") "</map>");
    assert_has_the_cells(*state, "\xef\xbb\xbf" TMX "\r\n" LAYER(
                                     "1, 0,\r\n2147483651,1879048200,\r\n") TILES "</map>");
    assert_has_the_cells(*state, TMX TILES
                         "<layer width='2' height='2'><data><tile gid='1'/> <tile/>"
                         "<tile gid='2147483651'/><tile gid='1879048200'/></data></layer></map>");
    assert_has_the_cells(*state,
                         "\xef\xbb\xbf\r\n" TMJ "'layers':[{'data':[1,0,2147483651,1879048200.0],"
                         "'name':'a \\\\ \\'}]','height':2,'type':'tilelayer','width':2}]}");
}

static void assert_base64_loads(watched *watch, const char *compression, const void *bytes,
                                size_t size)
{
    char base64[256];
    char text[1024];
    to_base64(bytes, size, base64);
    snprintf(text, sizeof text,
             TMX TILES "<layer width='2' height='2'><data encoding='base64' compression='%s'>\n  "
                       "%s\n</data></layer></map>",
             compression, base64);
    assert_has_the_cells(watch, text);
    snprintf(text, sizeof text,
             TMJ "'layers':[{'compression':'%s','data':'%s','encoding':'base64','height':2,'type':'"
                 "tilelayer','width':2}]}",
             compression, base64);
    assert_has_the_cells(watch, text);
}

static void compressions_agree(void **state)
{
    uint8_t packed[128];
    assert_base64_loads(*state, "", cell_bytes, sizeof cell_bytes);
    uLongf size = sizeof packed;
    assert_int_equal(compress(packed, &size, cell_bytes, sizeof cell_bytes), Z_OK);
    assert_base64_loads(*state, "zlib", packed, size);
    gzFile file = gzopen("cells.gz", "wb");
    gzwrite(file, cell_bytes, sizeof cell_bytes);
    gzclose(file);
    assert_base64_loads(*state, "gzip", packed, read_bytes("cells.gz", packed, sizeof packed));
    assert_base64_loads(*state, "zstd", packed,
                        ZSTD_compress(packed, sizeof packed, cell_bytes, sizeof cell_bytes, 3));
}

/* Large enough to cross the parser's blocks, the decompressors' and the chunks. */
static void a_large_layer_is_the_same_in_each_encoding(void **state)
{
    enum {
        WIDTH = 150,
        HEIGHT = 70
    };
    static uint8_t bytes[WIDTH * HEIGHT][4];
    static uint8_t packed[sizeof bytes];
    static char csv[WIDTH * HEIGHT * 12], zlib[sizeof bytes * 2], zstd[sizeof bytes * 2];
    uint64_t seed = 1;
    for (int i = 0, used = 0; i < WIDTH * HEIGHT; i++) {
        bytes[i][0] = (uint8_t)random_int(&seed, 1, 8);
        bytes[i][3] = random_int(&seed, 0, 1) ? 0x80 : 0;
        used += sprintf(csv + used, "%lu,", bytes[i][0] + ((unsigned long)bytes[i][3] << 24));
    }
    uLongf size = sizeof packed;
    assert_int_equal(compress(packed, &size, &bytes[0][0], sizeof bytes), Z_OK);
    to_base64(packed, size, zlib);
    to_base64(packed, ZSTD_compress(packed, sizeof packed, bytes, sizeof bytes, 3), zstd);
    write_text("map",
               TMX TILES "<layer width='150' height='70'><data encoding='csv'>%s</data></layer>"
                         "<layer width='150' height='70'><data encoding='base64' "
                         "compression='zlib'>%s</data></layer>"
                         "<layer width='150' height='70'><data encoding='base64' "
                         "compression='zstd'>%s</data></layer></map>",
               csv, zlib, zstd);
    const pf_map *map = pf_map_load(((watched *)*state)->context, "map");
    assert_non_null(map);
    for (int layer = 0; layer < 3; layer++)
        for (int i = 0; i < WIDTH * HEIGHT; i++)
            assert_tile(map->layers[layer], i % WIDTH, i / WIDTH, bytes[i][0] - 1,
                        bytes[i][3] ? PF_FLIP_X : 0);
    pf_map_release(map);
}

/* Each row has ids of every length, and more spaces than the last, so that ids start at any offset.
 */
static void csv_ids_may_have_any_length(void **state)
{
    enum {
        ROWS = 70
    };
    static char text[ROWS * 160];
    int used = sprintf(text, "%s",
                       TMX "<tileset firstgid='1'><tile id='8'/><tile id='97'/><tile id='986'/>"
                           "<tile id='9875'/><tile id='98764'/><tile id='987653'/><tile "
                           "id='9876542'/><tile id='98765431'/></tileset><layer width='9' "
                           "height='70'><data encoding='csv'>");
    for (int row = 0; row < ROWS; row++)
        used += sprintf(text + used, "9,98,987,9876,98765,987654,9876543,98765432,%*d%s", row, 0,
                        row + 1 < ROWS ? "," : "</data></layer></map>");
    const pf_map *map = load_map(*state, text);
    for (int row = 0; row < ROWS; row++)
        for (int column = 7, gid = 98765432; column >= 0; column--, gid /= 10)
            assert_tile(map->layers[0], column, row, gid - 1, 0);
    pf_map_release(map);
}

static void infinite_maps_have_chunks_anywhere(void **state)
{
    const char *const texts[] = {
        "<map infinite='1' width='9' height='9' tilewidth='2' tileheight='2'>" TILES
        "<layer width='9' height='9'><data encoding='csv'>\n<chunk x='-18' y='-1' width='2' "
        "height='1'>0,2</chunk>\n"
        "<chunk x='40' y='0' width='1' height='2'>3,0</chunk>\n</data></layer>"
        "<layer width='9' height='9'><data encoding='csv'/></layer></map>",
        TMJ
        "'infinite':true,'layers':[{'chunks':[{'data':[0,2],'height':1,'width':2,'x':-18,'y':-1},"
        "{'data':[3,0],'height':2,'width':1,'x':40,'y':0}],'startx':-32,'starty':-16,'type':'"
        "tilelayer'},"
        "{'chunks':[],'type':'tilelayer'}]}"};
    for (int i = 0; i < COUNT(texts); i++) {
        const pf_map *map = load_map(*state, texts[i]);
        assert_tile(map->layers[0], -17, -1, 1, 0);
        assert_tile(map->layers[0], 40, 0, 2, 0);
        assert_rect(map->layers[0]->cells, -17, -1, 58, 2);
        assert_int_equal(map->layers[1]->cells.width, 0);
        assert_rect(map->bounds, -64, -32, 160, 64);
        pf_map_release(map);
    }
    assert_string_equal(((watched *)*state)->log, "");
}

static void groups_hold_their_layers_in_order(void **state)
{
    const char *const texts[] = {
        TMX "<group name='a' class='c' opacity='0.5' tintcolor='#80ff0000' locked='1' visible='0'>"
            "<group name='b' offsetx='1.5' parallaxy='0'><objectgroup name='c' draworder='index' "
            "color='#123'/></group>"
            "<group name='d'/></group><imagelayer name='e' repeatx='1'><image "
            "source='tiles.png'/></imagelayer></map>",
        TMJ "'layers':[{'layers':[{'layers':[{'name':'c','draworder':'index','color':'#123','type':"
            "'objectgroup'}],"
            "'name':'b','offsetx':1.5,'parallaxy':0,'type':'group'},{'name':'d','type':'group'}],'"
            "name':'a','class':'c',"
            "'opacity':0.5,'tintcolor':'#80ff0000','locked':true,'visible':false,'type':'group'},"
            "{'name':'e','repeatx':true,'image':'tiles.png','type':'imagelayer'}]}"};
    for (int i = 0; i < COUNT(texts); i++) {
        const pf_map *map = load_map(*state, texts[i]);
        const pf_map_layer *const *layers = map->layers;
        const pf_map_layer *groups[] = {NULL, layers[0], layers[1], layers[0], NULL};
        assert_int_equal(map->layer_count, 5);
        for (int j = 0; j < 5; j++) {
            assert_int_equal(layers[j]->name[0], 'a' + j);
            assert_int_equal(layers[j]->id, j + 1);
            assert_ptr_equal(layers[j]->group, groups[j]);
        }
        assert_true(layers[0]->opacity == 0.5 && layers[0]->locked && !layers[0]->visible);
        assert_string_equal(layers[0]->class_name, "c");
        assert_int_equal(layers[0]->tint, 0x80ff0000);
        assert_vec2(layers[1]->offset, 1.5, 0);
        assert_vec2(layers[1]->parallax, 1, 0);
        assert_false(layers[2]->sort_by_y);
        assert_int_equal(layers[2]->color, 0xff112233);
        assert_true(layers[4]->repeat_x && !layers[4]->repeat_y && layers[4]->image->width == 8);
        pf_map_release(map);
    }
    assert_string_equal(((watched *)*state)->log, "");
}

static void every_blend_mode_is_known(void **state)
{
    const struct {
        const char *name;
        pf_blend blend;
    } modes[] = {{"normal", PF_BLEND_NORMAL},         {"add", PF_BLEND_ADD},
                 {"multiply", PF_BLEND_MULTIPLY},     {"screen", PF_BLEND_SCREEN},
                 {"overlay", PF_BLEND_OVERLAY},       {"darken", PF_BLEND_DARKEN},
                 {"lighten", PF_BLEND_LIGHTEN},       {"color-dodge", PF_BLEND_COLOR_DODGE},
                 {"color-burn", PF_BLEND_COLOR_BURN}, {"hard-light", PF_BLEND_HARD_LIGHT},
                 {"soft-light", PF_BLEND_SOFT_LIGHT}, {"difference", PF_BLEND_DIFFERENCE},
                 {"exclusion", PF_BLEND_EXCLUSION}};
    for (int i = 0; i < COUNT(modes); i++) {
        char text[256];
        snprintf(text, sizeof text, TMX "<layer mode='%s'/></map>", modes[i].name);
        const pf_map *map = load_map(*state, text);
        assert_int_equal(map->layers[0]->blend, modes[i].blend);
        pf_map_release(map);
    }
    assert_string_equal(((watched *)*state)->log, "");
}

static void bounds_follow_the_grid_and_the_layers(void **state)
{
    const struct {
        const char *attributes, *layers;
        pf_rect bounds;
    } cases[] = {
        {"orientation='orthogonal'", "", {0, 0, 48, 16}},
        {"orientation='isometric'", "", {0, 0, 40, 20}},
        {"orientation='staggered'", "", {0, 0, 56, 12}},
        {"orientation='staggered' staggeraxis='x' staggerindex='even'", "", {0, 0, 32, 20}},
        {"orientation='hexagonal' hexsidelength='4'", "", {0, 0, 56, 14}},
        {"orientation='hexagonal' hexsidelength='8' staggeraxis='x'", "", {0, 0, 40, 20}},
        {"orientation='oblique' skewx='-3' skewy='2'", "", {-6, 0, 54, 22}},
        {"",
         "<group offsetx='-1'><layer offsetx='-1.5' offsety='3' visible='0'/></group>",
         {-3, 0, 51, 19}},
        {"", "<objectgroup offsetx='99'/>", {0, 0, 48, 16}},
        {"",
         "<imagelayer offsetx='45' offsety='-2'><image source='tiles.png'/></imagelayer>",
         {0, -2, 53, 18}},
        {"",
         "<imagelayer x='45' y='-2' repeatx='1'><image source='tiles.png'/></imagelayer>",
         {0, -2, 48, 18}},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        char text[512];
        snprintf(text, sizeof text,
                 "<map width='3' height='2' tilewidth='16' tileheight='8' %s>%s</map>",
                 cases[i].attributes, cases[i].layers);
        const pf_map *map = load_map(*state, text);
        pf_rect wanted = cases[i].bounds;
        assert_rect(map->bounds, wanted.x, wanted.y, wanted.width, wanted.height);
        pf_map_release(map);
    }
}

static void maps_from_before_1_0_load(void **state)
{
    const pf_map *map = load_map(
        *state, "<?xml version='1.0' encoding='ISO-8859-1'?><!DOCTYPE map SYSTEM 'map.dtd'>" TMX
                "<tileset firstgid='1' name='caf\xe9' tilewidth='4' tileheight='2'><image "
                "source='tiles.png'/></tileset>"
                "<layer x='1' y='-1' width='1' height='1'><data><tile gid='4'/></data></layer>"
                "<objectgroup width='2' height='2'><object gid='2' x='1' "
                "y='2'/><object/></objectgroup></map>");
    assert_string_equal(map->tilesets[0]->name, "caf\xc3\xa9");
    assert_int_equal(map->tilesets[0]->columns, 2);
    assert_int_equal(map->tilesets[0]->tile_count, 4);
    assert_tile(map->layers[0], 1, -1, 3, 0);
    assert_vec2(pf_map_find_object(map, 1)->size, 4, 2);
    assert_ptr_equal(pf_map_find_object(map, 2), pf_map_layer_object(map->layers[1], 1));
    assert_string_equal(((watched *)*state)->log, "");
    pf_map_release(map);
}

static void what_is_unknown_is_named_once(void **state)
{
    watched *watch = *state;
    const pf_map *map =
        load_map(watch, TMX
                 "<editorsettings><export target='a'/></editorsettings>\n"
                 "<layer shine='1' mode='hue'><fog><deep/></fog></layer>\n<layer shine='2' "
                 "mode='hue'><fog/></layer>"
                 "<tileset firstgid='1' source=':/automap-tiles.tsx'/>" LAYER("1,0,0,0") "</map>");
    assert_int_equal(watch->warnings, 4);
    assert_contains(watch->log, "map:2: \"shine\" in the layer is not supported");
    assert_contains(watch->log, "map:2: \"fog\" in the layer is not supported");
    assert_contains(watch->log, "map:2: the mode \"hue\" is not supported");
    assert_contains(watch->log, "map:3: the tileset :/automap-tiles.tsx is built into Tiled");
    assert_null(pf_map_layer_tile(map->layers[2], 0, 0).tileset);
    pf_map_release(map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(plain_encodings_agree),
        folder_test(compressions_agree),
        folder_test(a_large_layer_is_the_same_in_each_encoding),
        folder_test(csv_ids_may_have_any_length),
        folder_test(infinite_maps_have_chunks_anywhere),
        folder_test(groups_hold_their_layers_in_order),
        folder_test(every_blend_mode_is_known),
        folder_test(bounds_follow_the_grid_and_the_layers),
        folder_test(maps_from_before_1_0_load),
        folder_test(what_is_unknown_is_named_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
