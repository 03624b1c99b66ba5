#include "folder.h"

#include <stdio.h>

#define SHEET "<tileset name='s' tilewidth='2' tileheight='2'><image source='tiles.png'/>"
#define JSON_SHEET "{'name':'s','tilewidth':2,'tileheight':2,'image':'tiles.png',"

static void settings_and_tiles_are_read(void **state)
{
    const char *const texts[] = {
        "<tileset name='s' class='c' tilewidth='2' tileheight='2' objectalignment='topright' "
        "tilerendersize='grid' fillmode='preserve-aspect-fit'>"
        "<tile id='5' class='wall' probability='0.5'><objectgroup draworder='index' id='2'><object "
        "id='3' x='1'><ellipse/></object></objectgroup>"
        "<animation><frame tileid='7' duration='40'/><frame tileid='0' "
        "duration='9'/></animation></tile><tileoffset x='-3' y='4'/>"
        "<grid orientation='isometric' width='6' height='3'/><transformations hflip='1' vflip='0' "
        "rotate='1'/><image source='tiles.png'/></tileset>",
        JSON_SHEET "'class':'c','objectalignment':'topright','tilerendersize':'grid','fillmode':'"
                   "preserve-aspect-fit',"
                   "'tiles':[{'id':5,'type':'wall','probability':0.5,'objectgroup':{'draworder':'"
                   "index','objects':[{'id':3,'x':1,'ellipse':true}]},"
                   "'animation':[{'tileid':7,'duration':40},{'tileid':0,'duration':9}]}],'"
                   "tileoffset':{'x':-3,'y':4},"
                   "'grid':{'orientation':'isometric','width':6,'height':3},'transformations':{'"
                   "hflip':true,'rotate':true}}"};
    for (int i = 0; i < COUNT(texts); i++) {
        const pf_tileset *set = load_tileset(*state, texts[i]);
        assert_string_equal(set->class_name, "c");
        assert_true(set->alignment == PF_ALIGN_TOP_RIGHT && set->fit_cells && set->keep_aspect);
        assert_vec2(set->offset, -3, 4);
        assert_true(set->isometric_shapes && set->shape_grid_width == 6);
        assert_true(set->may_flip_x && !set->may_flip_y && set->may_rotate);
        const pf_tile_info *tile = pf_tileset_find_tile(set, 5);
        assert_rect(tile->rect, 2, 2, 2, 2);
        assert_string_equal(tile->class_name, "wall");
        assert_true(tile->probability == 0.5 && tile->frame_count == 2 && tile->shape_count == 1);
        assert_true(tile->frames[0].id == 7 && tile->frames[1].milliseconds == 9);
        assert_true(tile->shapes[0]->shape == PF_SHAPE_ELLIPSE && tile->shapes[0]->id == 3);
        pf_tileset_release(set);
    }
    assert_string_equal(((watched *)*state)->log, "");
}

static void classes_and_names_of_tiles_name_animations(void **state)
{
    const pf_tileset *set = load_tileset(
        *state, SHEET
        "<tile id='0' class='run'/><tile id='1' class='wall'/><tile id='2' class='wall'/>"
        "<tile id='3' class='run'><animation><frame tileid='3' duration='40'/>"
        "<frame tileid='4' duration='9'/></animation></tile>"
        "<tile id='4'><properties><property name='event' value='step'/></properties></tile>"
        "<tile id='5' class='player'><properties><property name='name' value='hit'/>"
        "<property name='repeats' type='int' value='2'/></properties>"
        "<animation><frame tileid='6' duration='5'/></animation></tile>"
        "<tile id='7'><animation><frame tileid='6' duration='5'/></animation></tile></tileset>");
    assert_int_equal(set->animation_count, 4);
    const pf_animation *run = pf_tileset_find_animation(set, "run");
    assert_true(run->frame_count == 2 && run->repeats == 0 && run->direction == PF_PLAY_FORWARD);
    assert_true(run->frames[0].id == 3 && run->frames[1].milliseconds == 9);
    assert_string_equal(run->frames[0].event, "");
    assert_string_equal(run->frames[1].event, "step");
    const pf_animation *wall = pf_tileset_find_animation(set, "wall");
    assert_true(wall->frame_count == 1 && wall->frames[0].id == 1);
    assert_int_equal(pf_tileset_find_animation(set, "hit")->repeats, 2);
    assert_int_equal(pf_tileset_find_animation(set, "player")->frames[0].id, 6);
    assert_null(pf_tileset_find_animation(set, ""));
    pf_tileset_release(set);
}

static void a_margin_is_needed_on_one_side_only(void **state)
{
    const pf_tileset *set =
        load_tileset(*state, "<tileset tilewidth='3' tileheight='3' margin='1' spacing='1'><image "
                             "source='tiles.png'/></tileset>");
    assert_int_equal(set->tile_count, 2);
    assert_rect(pf_tileset_find_tile(set, 1)->rect, 5, 1, 3, 3);
    pf_tileset_release(set);
}

static void a_collection_has_gaps_parts_and_embedded_pictures(void **state)
{
    uint8_t png[512];
    char base64[1024];
    char text[2048];
    snprintf(text, sizeof text,
             TMX "<tileset firstgid='3' tilewidth='1' tileheight='1' tilecount='2' columns='0'>"
                 "<tile id='90' x='2' y='1' width='3' height='2'><image source='tiles.png'/></tile>"
                 "<tile id='4'><image format='png'><data "
                 "encoding='base64'>%s</data></image></tile></tileset>"
                 "<tileset firstgid='94' source='tiles.tsx'/>" LAYER("93,7,94,101") "</map>",
             to_base64(png, read_bytes("tiles.png", png, sizeof png), base64));
    const pf_map *map = load_map(*state, text);
    const pf_tileset *set = map->tilesets[0];
    assert_true(set->tile_count == 2 && set->tile_width == 8 && !set->image);
    assert_rect(pf_tileset_find_tile(set, 90)->rect, 2, 1, 3, 2);
    assert_int_equal(pf_tileset_tile_at(set, 0)->image->pixels[1], sheet_color(0, 1));
    assert_null(pf_tileset_find_tile(set, 5));
    const int ids[] = {90, 4, 0, 7};
    for (int i = 0; i < 4; i++) {
        pf_tile tile = pf_map_layer_tile(map->layers[0], i % 2, i / 2);
        assert_ptr_equal(tile.tileset, map->tilesets[i / 2]);
        assert_int_equal(tile.id, ids[i]);
    }
    assert_string_equal(((watched *)*state)->log, "");
    pf_map_release(map);
}

static void ids_follow_a_picture_that_grew(void **state)
{
    const pf_map *map = load_map(
        *state, TMX
        "<tileset firstgid='1' name='old' tilewidth='2' tileheight='2' tilecount='4' columns='2'>"
        "<image source='tiles.png' width='4' height='4'/></tileset><tileset firstgid='5' "
        "source='tiles.tsx'/>" LAYER("3,5,0,0") "</map>");
    assert_rect(pf_tileset_find_tile(map->tilesets[0], 2)->rect, 4, 0, 2, 2);
    assert_ptr_equal(pf_map_layer_tile(map->layers[0], 1, 0).tileset, map->tilesets[1]);
    assert_contains(((watched *)*state)->log, "saved with 2 columns, but its picture now has 4");
    pf_map_release(map);
}

static void a_color_key_clears_one_color_and_keeps_alpha(void **state)
{
    watched *watch = *state;
    write_picture(watch->context, "key.png", 3, 1,
                  (pf_color[]){0xffff00ff, 0xffff00fe, 0x80ff00ff});
    const pf_map *map =
        load_map(watch, TMX "<imagelayer><image source='key.png' trans='ff00ff'/></imagelayer>"
                            "<imagelayer><image source='key.png'/></imagelayer></map>");
    const pf_pixel wanted[] = {0, 0xffff00fe, 0x80800080};
    assert_memory_equal(map->layers[0]->image->pixels, wanted, sizeof wanted);
    assert_int_equal(map->layers[1]->image->pixels[0], 0xffff00ff);
    pf_map_release(map);
}

static void wang_sets_of_every_age_agree(void **state)
{
    const char *const texts[] = {
        SHEET "<wangsets><wangset name='w' type='corner' tile='-1'><wangtile tileid='3' "
              "wangid='0,2,0,0,0,1,0,1'/>"
              "<wangcolor name='a' tile='1'/><wangcolor name='b'/></wangset></wangsets></tileset>",
        SHEET "<wangsets><wangset name='w'><wangcornercolor name='a' tile='1'/><wangcornercolor "
              "name='b'/>"
              "<wangtile tileid='3' wangid='0x10100020'/></wangset></wangsets></tileset>",
        SHEET "<terraintypes><terrain name='a' tile='1'/><terrain name='b'/></terraintypes><tile "
              "id='3' terrain='0,1,0,'/></tileset>",
        JSON_SHEET "'wangsets':[{'colors':[{'name':'a','tile':1},{'name':'b'}],'type':'corner','"
                   "wangtiles':[{'tileid':3,'wangid':[0, 2,\n0,0,0,1,0,1]}]}]}",
        JSON_SHEET
        "'terrains':[{'name':'a','tile':1},{'name':'b'}],'tiles':{'3':{'terrain':[0,1,0,-1]}}}"};
    for (int i = 0; i < COUNT(texts); i++) {
        const pf_tileset *set = load_tileset(*state, texts[i]);
        assert_int_equal(set->wang_set_count, 1);
        const pf_wang_set *wang = set->wang_sets[0];
        assert_true(wang->type == PF_WANG_CORNER && wang->color_count == 2 &&
                    wang->tile_count == 1);
        assert_string_equal(wang->colors[1]->name, "b");
        assert_true(wang->colors[0]->tile_id == 1 && wang->tiles[0].id == 3);
        const uint8_t colors[8] = {0, 2, 0, 0, 0, 1, 0, 1};
        assert_memory_equal(wang->tiles[0].colors, colors, 8);
        pf_tileset_release(set);
    }
    assert_string_equal(((watched *)*state)->log, "");
}

static void json_from_before_1_2_loads(void **state)
{
    const pf_tileset *set = load_tileset(
        *state, JSON_SHEET
        "'properties':{'n':2,'s':'x'},'propertytypes':{'n':'float'},"
        "'tileproperties':{'2':{'c':'#ff010203','animation-frame0':'6','animation-delay0':'5'}},"
        "'tilepropertytypes':{'2':{'c':'color'}},'tiles':{'2':{'type':'t'}}}");
    assert_int_equal(pf_properties_find(set->properties, "n")->type, PF_PROPERTY_FLOAT);
    assert_string_equal(pf_properties_string(set->properties, "s", ""), "x");
    const pf_tile_info *tile = pf_tileset_find_tile(set, 2);
    assert_int_equal(pf_properties_color(tile->properties, "c", 0), 0xff010203);
    assert_string_equal(tile->class_name, "t");
    assert_true(tile->frame_count == 1 && tile->frames[0].id == 6 &&
                tile->frames[0].milliseconds == 50);
    assert_string_equal(((watched *)*state)->log, "");
    pf_tileset_release(set);
}

static void leftovers_are_warnings(void **state)
{
    const pf_tileset *set = load_tileset(
        *state, "<tileset name='s'><tile id='0'><animation><frame tileid='9'/><frame "
                "tileid='1'/></animation></tile>"
                "<tile id='1' x='6' width='9' height='9'><image source='tiles.png'/></tile>"
                "<wangsets><wangset><wangtile tileid='9' "
                "wangid='0,0,0,0,0,0,0,0'/></wangset></wangsets></tileset>");
    assert_int_equal(((watched *)*state)->warnings, 4);
    assert_null(pf_tileset_find_tile(set, 0)->image);
    assert_int_equal(pf_tileset_find_tile(set, 0)->frame_count, 1);
    assert_rect(pf_tileset_find_tile(set, 1)->rect, 6, 0, 2, 4);
    assert_int_equal(set->wang_sets[0]->tile_count, 0);
    pf_tileset_release(set);
}

static void paths_may_have_backslashes_spaces_and_accents(void **state)
{
    write_text("mes cartes/été.tmx",
               TMX "<tileset firstgid='1' source='..\\décor\\.\\a b.tsx'/></map>");
    write_text("décor/a b.tsx",
               "<tileset tilewidth='2' tileheight='2'><image source='..\\tiles.png'/></tileset>");
    const pf_map *map = pf_map_load(((watched *)*state)->context, "mes cartes/été.tmx");
    assert_non_null(map);
    assert_string_equal(map->tilesets[0]->path, "décor/a b.tsx");
    assert_int_equal(map->tilesets[0]->tile_count, 8);
    pf_map_release(map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(settings_and_tiles_are_read),
        folder_test(classes_and_names_of_tiles_name_animations),
        folder_test(a_margin_is_needed_on_one_side_only),
        folder_test(a_collection_has_gaps_parts_and_embedded_pictures),
        folder_test(ids_follow_a_picture_that_grew),
        folder_test(a_color_key_clears_one_color_and_keeps_alpha),
        folder_test(wang_sets_of_every_age_agree),
        folder_test(json_from_before_1_2_loads),
        folder_test(leftovers_are_warnings),
        folder_test(paths_may_have_backslashes_spaces_and_accents),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
