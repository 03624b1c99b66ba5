/* What LDtk's projects, values and entities become. */
#include "ldtk_files.h"

static void levels_are_the_entries_of_a_world(void **state)
{
    watched *watch = *state;
    write_text(
        "game.ldtk",
        "\xef\xbb\xbf" PROJECT(
            PLAIN_DEFS,
            LEVEL("A",
                  "'worldX':-4,'worldY':6,'__neighbours':[{'levelIid':'iid-B','dir':"
                  "'e'}],",
                  TILE_LAYER(2, "",
                             "{'px':[0,0],'src':[2,0]}")) ",\r\n"
                                                          "{'identifier':'B','iid':'iid-B','pxWid':"
                                                          "5,'pxHei':3,'layerInstances':null,"
                                                          "'externalRelPath':'game/B.ldtkl'}"));
    write_text("game/B.ldtkl", LEVEL("B", "", TILE_LAYER(2, "", "{'px':[2,0],'src':[0,2]}")));
    const pf_world *world = pf_world_load(watch->context, "game.ldtk");
    assert_int_equal(world->entry_count, 2);
    assert_string_equal(world->entries[1]->path, "game.ldtk#B");
    assert_rect(world->entries[0]->rect, -4, 6, 4, 2);
    const pf_properties *items =
        pf_properties_find(pf_properties_find(world->properties, "__enums")->members, "Item")
            ->members;
    assert_string_equal(pf_properties_at(items, 1)->string, "Gem");
    const pf_map *a = pf_world_load_map(world, 0), *b = pf_world_load_map(world, 1);
    pf_world_release(world);
    assert_ptr_equal(a->tilesets[0], b->tilesets[0]);
    assert_int_equal(pf_map_layer_tile(b->layers[0], 1, 0).id, 4);
    assert_rect(b->bounds, 0, 0, 5, 3);
    assert_true(b->width == 3 && b->height == 2);
    const pf_properties *east =
        pf_properties_at(pf_properties_find(a->properties, "__neighbours")->members, 0)->members;
    assert_string_equal(pf_properties_string(east, "level", ""), "B");
    assert_string_equal(pf_properties_string(east, "direction", ""), "e");
    pf_map_release(a);
    pf_map_release(b);
    assert_int_equal(pf_file_identify(watch->context, "game.ldtk"), PF_FILE_WORLD);
    assert_int_equal(pf_file_identify(watch->context, "game.ldtk#B"), PF_FILE_MAP);
    assert_null(pf_map_load(watch->context, "game.ldtk#C"));
    assert_one_error(watch, PF_ERROR_NOT_FOUND, "game.ldtk: there is no level or world \"C\"");
    assert_null(pf_map_load(watch->context, "game/B.ldtkl"));
    assert_one_error(watch, PF_ERROR_FORMAT, "game/B.ldtkl: this is one level of an LDtk project");
}

static void a_path_chooses_a_world_or_a_level(void **state)
{
    watched *watch = *state;
    write_text("p#1.ldtk",
               "{" PLAIN_DEFS ",'levels':[],'worlds':["
               "{'identifier':'Up','worldLayout':'LinearHorizontal','levels':[" LEVEL(
                   "A", "'worldX':-1,",
                   "") "," LEVEL("B", "'worldX':-1,",
                                 "") "]},"
                                     "{'identifier':'Down','worldLayout':'LinearVertical','levels':"
                                     "[" LEVEL("C", "", "") "," LEVEL("A", "", "") "]}]}");
    const struct {
        const char *path, *first_map;
        int count;
        pf_point last_at;
    } cases[] = {{"p#1.ldtk", "Up.A", 2, {4, 0}},
                 {"p#1.ldtk#Down", "Down.C", 2, {0, 2}},
                 {"p#1.ldtk#B", "Up.B", 1, {0, 0}},
                 {"p#1.ldtk#Down.A", "Down.A", 1, {0, 0}}};
    for (int i = 0; i < COUNT(cases); i++) {
        const pf_world *world = pf_world_load(watch->context, cases[i].path);
        const pf_map *map = pf_map_load(watch->context, cases[i].path);
        assert_int_equal(world->entry_count, cases[i].count);
        assert_rect(world->entries[cases[i].count - 1]->rect, cases[i].last_at.x,
                    cases[i].last_at.y, 4, 2);
        assert_string_equal(pf_properties_string(map->properties, "__level", ""),
                            cases[i].first_map);
        const pf_properties *worlds = pf_properties_find(world->properties, "__worlds")->members;
        assert_string_equal(pf_properties_at(worlds, 1)->string, "p#1.ldtk#Down");
        pf_map_release(map);
        pf_world_release(world);
    }
}

static void each_depth_is_a_world_of_its_own(void **state)
{
    watched *watch = *state;
#define AT_DEPTH(name, depth) LEVEL(name, "'worldX':8,'worldY':0,'worldDepth':" #depth ",", "")
    write_text("game.ldtk", PROJECT(PLAIN_DEFS, "%s,%s,%s,%s"), AT_DEPTH("Loft", 1),
               AT_DEPTH("Hall", 0), AT_DEPTH("Cellar", -1), AT_DEPTH("Roof", 1));
    pf_pack_writer *writer = pf_pack_begin(watch->context, &(pf_pack_desc){.path = "game.pack"});
    pf_pack_add(writer, "game.ldtk");
    assert_true(pf_pack_finish(writer));
    static const struct {
        const char *path, *last;
        int count, depth;
    } worlds[] = {{"game.ldtk", "Hall", 1, 0},
                  {"game.ldtk#Depth_1", "Roof", 2, 1},
                  {"game.pack/game.ldtk", "Hall", 1, 0},
                  {"game.pack/game.ldtk#World", "Hall", 1, 0},
                  {"game.pack/game.ldtk#Depth_-1", "Cellar", 1, -1}};
    for (int i = 0; i < COUNT(worlds); i++) {
        const pf_world *world = pf_world_load(watch->context, worlds[i].path);
        assert_int_equal(world->entry_count, worlds[i].count);
        assert_rect(world->entries[0]->rect, 8, 0, 4, 2);
        const pf_map *last = pf_world_load_map(world, world->entry_count - 1);
        assert_string_equal(pf_properties_string(last->properties, "__level", ""), worlds[i].last);
        assert_true(pf_properties_number(last->properties, "__depth", 9) == worlds[i].depth);
        pf_map_release(last);
        pf_world_release(world);
    }
    assert_int_equal(watch->errors + watch->warnings, 0);
}

static void int_grid_values_are_the_ids_of_hidden_tiles(void **state)
{
    watched *watch = *state;
    const char *const forms[] = {
        ONE_LEVEL(VALUE_LAYER("'intGridCsv':[0,1,0,0,0,0,7,0]") "," TILE_LAYER(
            2, "", "{'px':[0,0],'src':[2,2]}")),
        ONE_LEVEL(VALUE_LAYER("'intGrid':[{'coordId':1,'v':0},{'coordId':6,'v':6}]") "," TILE_LAYER(
            2, "", "{'px':[0,0],'src':[2,2]}"))};
    for (int i = 0; i < COUNT(forms); i++) {
        const pf_map *map = load_map(watch, forms[i]);
        const pf_map_layer *values = pf_map_find_layer(map, "V"),
                           *art = pf_map_find_layer(map, "T");
        assert_true(!values->visible && values->grid.cell_width == 1 && art->grid.cell_width == 2);
        assert_int_equal(map->grid.cell_width, 1);
        for (int cell = 0; cell < 8; cell++)
            assert_int_equal(pf_map_layer_tile(values, cell % 4, cell / 4).id,
                             "01000070"[cell] - '0');
        const pf_tileset *set = pf_map_layer_tile(values, 1, 0).tileset;
        const pf_tile_info *ice = pf_tileset_find_tile(set, 7);
        assert_string_equal(ice->class_name, "Ice");
        assert_int_equal(ice->image->pixels[0], PF_RGB(0x00ffff));
        assert_true(pf_properties_bool(ice->properties, "solid", false));
        assert_true(pf_properties_bool(ice->properties, "ice", false));
        assert_null(pf_properties_find(pf_tileset_find_tile(set, 1)->properties, "solid"));
        pf_tile tagged = pf_map_layer_tile(art, 0, 0);
        const pf_properties *tags = pf_tileset_find_tile(tagged.tileset, tagged.id)->properties;
        assert_true(pf_properties_bool(tags, "Solid", false) &&
                    pf_properties_bool(tags, "solid", false));
        assert_string_equal(pf_properties_string(tags, "data", ""), "lava");
        pf_map_release(map);
    }
}

static void entities_have_every_kind_of_field(void **state)
{
    watched *watch = *state;
    write_text(
        "game.ldtk",
        PROJECT(
            DEFS("", "{'uid':3,'width':6,'height':4,'renderMode':'Ellipse'}"),
            LEVEL("A", "'fieldInstances':[" FIELD("music", "FilePath", "'sound\\\\a.ogg'") "],",
                  ENTITY_LAYER(
                      "{'__identifier':'Bat','iid':'bat','defUid':3,'px':[10,20],'__pivot':[0.5,1],"
                      "'__tags':['enemy'],'fieldInstances':[" FIELD("name", "String", "'Boris'") "," FIELD("hp", "Int", "3") "," FIELD(
                          "speed", "Float",
                          "2.5") "," FIELD("angry", "Bool",
                                           "true") "," FIELD("tint", "Color",
                                                             "'#102030'") "," FIELD("note",
                                                                                    "Multilines",
                                                                                    "null") "," FIELD("loot",
                                                                                                      "Array<LocalEnum.Item>",
                                                                                                      "['Key',null]") "," FIELD("goal",
                                                                                                                                "Point",
                                                                                                                                "{'cx':3,'cy':1}") "," FIELD("icon", "Tile", "{'tilesetUid':1,'x':2,'y':2,'w':2,'h':2}") "," FIELD("self", "EntityRef", "{'entityIid':'bat','levelIid':'iid-A'}") "," FIELD("door", "EntityRef", "{'entityIid':'door','levelIid':'iid-B'}") "]}")) "," LEVEL("B",
                                                                                                                                                                                                                                                                                                                                                                                             "",
                                                                                                                                                                                                                                                                                                                                                                                             ENTITY_LAYER(
                                                                                                                                                                                                                                                                                                                                                                                                 "{'__identifier':'Door','iid':'door','px':[1,2],'width':8,'height':9,"
                                                                                                                                                                                                                                                                                                                                                                                                 "'__tile':{'tilesetUid':9,'x':0,'y':0,'w':16,'h':16}}"))));
    const pf_map *a = pf_map_load(watch->context, "game.ldtk#A");
    const pf_map *b = pf_map_load(watch->context, "game.ldtk#B");
    assert_int_equal(watch->errors + watch->warnings, 0);
    assert_string_equal(pf_properties_string(a->properties, "music", ""), "sound/a.ogg");
    const pf_object *bat = pf_map_layer_object(pf_map_find_layer(a, "E"), 0);
    assert_string_equal(bat->class_name, "Bat");
    assert_string_equal(bat->name, "Boris");
    assert_int_equal(bat->shape, PF_SHAPE_ELLIPSE);
    assert_vec2(bat->position, 7, 16);
    assert_vec2(bat->size, 6, 4);
    const pf_properties *all = bat->properties;
    assert_true(pf_properties_number(all, "hp", 0) == 3 &&
                pf_properties_number(all, "speed", 0) == 2.5);
    assert_true(pf_properties_bool(all, "angry", false));
    assert_int_equal(pf_properties_color(all, "tint", 0), PF_RGB(0x102030));
    assert_null(pf_properties_find(all, "note"));
    const pf_properties *loot = pf_properties_find(all, "loot")->members;
    assert_string_equal(pf_properties_at(loot, 0)->string, "Key");
    assert_string_equal(pf_properties_at(loot, 0)->type_name, "Item");
    assert_string_equal(pf_properties_at(loot, 1)->string, "");
    const pf_properties *goal = pf_properties_find(all, "goal")->members;
    assert_true(pf_properties_number(goal, "cx", 0) == 3 &&
                pf_properties_number(goal, "y", 0) == 3);
    assert_true(pf_properties_number(pf_properties_find(all, "icon")->members, "id", 0) == 5);
    assert_string_equal(pf_properties_at(pf_properties_find(all, "__tags")->members, 0)->string,
                        "enemy");
    const pf_property *self = pf_properties_find(all, "self"),
                      *door = pf_properties_find(all, "door");
    assert_ptr_equal(pf_map_find_object(a, (int)self->number), bat);
    assert_string_equal(self->string, "");
    assert_string_equal(door->string, "B");
    assert_int_equal(pf_map_find_object(b, (int)door->number)->shape, PF_SHAPE_RECTANGLE);
    assert_vec2(pf_map_find_object(b, (int)door->number)->size, 8, 9);
    pf_map_release(a);
    pf_map_release(b);
}

static void what_cannot_be_shown_gets_a_warning(void **state)
{
    watched *watch = *state;
    const char *const cases[][2] = {
        {ONE_LEVEL(TILE_LAYER(2, "", "{'px':[0,0],'src':[8,0]}")), "map: some tiles lie outside"},
        {ONE_LEVEL(VALUE_LAYER("'intGridCsv':[3,0,0,0,0,0,0,0]")), "does not define the value 3"},
        {ONE_LEVEL(VALUE_LAYER("'__tilesetDefUid':9,'autoLayerTiles':[{}]")), "LDtk's own icons"},
        {ONE_LEVEL("{'__type':'Fog','__gridSize':1}"), "layers of type \"Fog\""},
        {ONE_LEVEL(ENTITY_LAYER("{'iid':'a','px':[0,0]},{'iid':'a','px':[0,0]}")),
         "the id of another"},
        {PROJECT(PLAIN_DEFS, LEVEL("A", "'fieldInstances':[" FIELD("f", "Date", "1") "],", "")),
         "type \"Date\""},
        {PROJECT(DEFS(",{'uid':4,'parallaxFactorX':0.5}", ""),
                 LEVEL("A", "", TILE_LAYER(2, "'layerDefUid':4,", ""))),
         "parallax scaling"}};
    for (int i = 0; i < COUNT(cases); i++) {
        pf_map_release(load_map(watch, cases[i][0]));
        assert_contains(watch->log, cases[i][1]);
        assert_int_equal(watch->warnings, i + 1);
    }
}

static void a_broken_project_says_where_and_why(void **state)
{
    watched *watch = *state;
    const struct {
        const char *text;
        pf_error error;
        const char *message;
    } cases[] = {
        {"", PF_ERROR_FORMAT, "a.ldtk:1: the file is cut short"},
        {"{'levels':[{'layerInstances':[\n{'__identifier':'cut short here',", PF_ERROR_FORMAT,
         "a.ldtk:2: the file is cut short"},
        {"[]", PF_ERROR_FORMAT, "a.ldtk: not an LDtk project"},
        {PROJECT(PLAIN_DEFS, ""), PF_ERROR_FORMAT, "a.ldtk: there are no levels"},
        {"\n" ONE_LEVEL("\n" TILE_LAYER(2, "", "\n{'px' 1}")), PF_ERROR_FORMAT,
         "a.ldtk:4: bad JSON"},
        {ONE_LEVEL("\n" TILE_LAYER(2, "", "\n")) "\n}", PF_ERROR_FORMAT, "a.ldtk:4: bad JSON"},
        {ONE_LEVEL(TILE_LAYER(2, "", "{'px':[0,0]}")), PF_ERROR_FORMAT,
         "a.ldtk: level \"A\": layer \"T\": \"src\" is missing"},
        {ONE_LEVEL(TILE_LAYER(0, "", "")), PF_ERROR_LIMIT,
         "\"__gridSize\" is 0, past the limits of 1 to 8192"},
        {ONE_LEVEL(TILE_LAYER(2, "'layerDefUid':8,", "")), PF_ERROR_FORMAT,
         "is 8, which is none of the project's layers"},
        {ONE_LEVEL(VALUE_LAYER("'intGridCsv':[1]")), PF_ERROR_FORMAT, "1 values for its 8 cells"},
        {ONE_LEVEL(VALUE_LAYER("'intGrid':[{'coordId':8,'v':0}]")), PF_ERROR_LIMIT,
         "\"coordId\" is 8"},
        {ONE_LEVEL(ENTITY_LAYER(
             "{'__identifier':'Bat','px':[0,0],'fieldInstances':[" FIELD("hp", "Int", "'x'") "]}")),
         PF_ERROR_FORMAT, "entity \"Bat\": field \"hp\": the value is not of the field's type"},
        {PROJECT(PLAIN_DEFS, LEVEL("A", "'bgRelPath':'sky.png',", "")), PF_ERROR_NOT_FOUND,
         "a.ldtk: sky.png: no such file"},
        {PROJECT(PLAIN_DEFS, "{'pxWid':1,'pxHei':1,'externalRelPath':'b.ldtkl'}"),
         PF_ERROR_NOT_FOUND, "a.ldtk: b.ldtkl: no such file"},
        {PROJECT(PLAIN_DEFS, "{'pxWid':2e8,'pxHei':2e8,'__bgColor':'#000000'}"), PF_ERROR_LIMIT,
         "past the limit of 268435456 cells"}};
    for (int i = 0; i < COUNT(cases); i++) {
        write_text("a.ldtk", "%s", cases[i].text);
        assert_null(pf_map_load(watch->context, "a.ldtk"));
        assert_one_error(watch, cases[i].error, cases[i].message);
    }
    assert_null(pf_tileset_load(watch->context, "a.ldtk"));
    assert_one_error(watch, PF_ERROR_FORMAT, "a.ldtk: this is an LDtk project, not a tileset");
}

static bool load_project(pf_context *context, const char *path)
{
    const pf_world *world = pf_world_load(context, path);
    const pf_map *map = world && world->entry_count ? pf_world_load_map(world, 0) : NULL;
    bool loaded = map || (world && !world->entry_count);
    pf_map_release(map);
    pf_world_release(world);
    return loaded;
}

static void a_project_survives_damage_and_lack_of_memory(void **state)
{
    write_text(
        "a.ldtk",
        PROJECT(
            DEFS("", "{'uid':3,'tileRenderMode':'NineSlice','nineSliceBorders':[1,1,1,1]}"),
            LEVEL("A",
                  "'__bgColor':'#123456','bgRelPath':'tiles.png','__bgPos':{'scale':[0.5,0.5]},",
                  ENTITY_LAYER(
                      "{'iid':'a','defUid':3,'px':[0,0],'width':9,'height':9,'__tags':['t'],"
                      "'__tile':{'tilesetUid':1,'x':0,'y':0,'w':4,'h':4},'fieldInstances':[" FIELD(
                          "p", "Array<Point>",
                          "[{'cx':1,'cy':2}]") "]}") "," VALUE_LAYER("'intGridCsv':[0,1,0,0,0,0,7,"
                                                                     "0]") "," TILE_LAYER(2, "",
                                                                                          "{'px':["
                                                                                          "0,0],'"
                                                                                          "src':[2,"
                                                                                          "2]},{'"
                                                                                          "px':[1,"
                                                                                          "1],'src'"
                                                                                          ":[0,0],'"
                                                                                          "f':1,'a'"
                                                                                          ":0."
                                                                                          "5}"))));
    assert_survives(*state, "a.ldtk", load_project, "09-x\"[{ ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(levels_are_the_entries_of_a_world),
        folder_test(a_path_chooses_a_world_or_a_level),
        folder_test(each_depth_is_a_world_of_its_own),
        folder_test(int_grid_values_are_the_ids_of_hidden_tiles),
        folder_test(entities_have_every_kind_of_field),
        folder_test(what_cannot_be_shown_gets_a_warning),
        folder_test(a_broken_project_says_where_and_why),
        folder_test(a_project_survives_damage_and_lack_of_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
