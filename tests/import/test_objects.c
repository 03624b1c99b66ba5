#include "folder.h"

#include <string.h>

static void every_shape_is_read(void **state)
{
    const char *const texts[] = {
        TMX TILES
        "<objectgroup><object name='n' type='t' x='-1.25' y='2e1' width='3' height='4' "
        "rotation='45' opacity='0.25' visible='0'/>"
        "<object class='t'><ellipse/></object><object><capsule/></object><object><point/></object>"
        "<object><polygon points='0,0  1.5,-2 0.1,3'/></object><object><polyline points='0,0 "
        "1,1'/></object>"
        "<object><text bold='1' halign='right' valign='bottom' color='#ff0000'>a "
        "&amp;\nb</text></object>"
        "<object gid='1073741827'/></objectgroup></map>",
        TMJ "'layers':[{'type':'objectgroup','objects':[{'name':'n','type':'t','x':-1.25,'y':2e1,'"
            "width':3,'height':4,"
            "'rotation':45,'opacity':0.25,'visible':false,'ellipse':false},{'class':'t','ellipse':"
            "true},{'capsule':true},{'point':true},"
            "{'polygon':[{'x':0,'y':0},{'y':-2,'x':1.5},{'x':0.1,'y':3}]},{'polyline':[{'x':0,'y':"
            "0},{'x':1,'y':1}]},"
            "{'text':{'bold':true,'halign':'right','valign':'bottom','color':'#ff0000','text':'a "
            "&\\nb'}},{'gid':1073741827}]}]}"};
    for (int i = 0; i < COUNT(texts); i++) {
        const pf_map *map = load_map(*state, texts[i]);
        const pf_object *objects[8];
        for (int j = 0; j < 8; j++) {
            objects[j] = pf_map_layer_object(map->layers[0], j);
            assert_int_equal(objects[j]->shape, PF_SHAPE_RECTANGLE + j);
        }
        assert_string_equal(objects[0]->name, "n");
        assert_string_equal(objects[0]->class_name, "t");
        assert_string_equal(objects[1]->class_name, "t");
        assert_vec2(objects[0]->position, -1.25, 20);
        assert_vec2(objects[0]->size, 3, 4);
        assert_true(objects[0]->rotation == 45 && objects[0]->opacity == 0.25 &&
                    !objects[0]->visible);
        assert_int_equal(objects[4]->point_count, 3);
        assert_vec2(objects[4]->points[1], 1.5, -2);
        assert_vec2(objects[4]->points[2], 0.1, 3);
        const pf_object_text *text = objects[6]->text;
        assert_string_equal(text->string, "a &\nb");
        assert_true(text->bold && text->kerning && !text->italic && text->pixel_size == 16);
        assert_true(text->align_x == PF_TEXT_END && text->align_y == PF_TEXT_END);
        assert_int_equal(text->color, 0xffff0000);
        assert_true(objects[7]->tile.id == 2 && objects[7]->tile.flips == PF_FLIP_Y);
        pf_map_release(map);
    }
    assert_string_equal(((watched *)*state)->log, "");
}

static void assert_nested_properties(const pf_properties *all)
{
    const pf_property *class = pf_properties_find(all, "class");
    assert_string_equal(class->type_name, "Stats");
    assert_int_equal(pf_properties_find(class->members, "hp")->type, PF_PROPERTY_INT);
    const pf_properties *inner = pf_properties_find(class->members, "inner")->members;
    assert_true(pf_properties_bool(inner, "on", false));
    const pf_property *list = pf_properties_find(all, "list");
    assert_int_equal(list->type, PF_PROPERTY_LIST);
    assert_int_equal(pf_properties_count(list->members), 2);
    assert_string_equal(pf_properties_at(list->members, 0)->string, "z");
    const pf_property *deep = pf_properties_at(pf_properties_at(list->members, 1)->members, 0);
    assert_true(deep->type == PF_PROPERTY_OBJECT && deep->number == 4);
}

static void every_property_type_is_read(void **state)
{
    const char *const texts[] = {
        TMX "<properties><property name='lines'>a\r\n b</property><property name='int' type='int' "
            "value='-7' propertytype='Enum'/>"
            "<property name='float' type='float' value='0.30000000000000004'/><property "
            "name='bool' type='bool' value='true'/>"
            "<property name='color' type='color' value='#80102030'/><property name='file' "
            "type='file' value='a\\..\\b\\c.ogg'/>"
            "<property name='class' type='class' propertytype='Stats'> <properties><property "
            "name='hp' type='int' value='3'/>"
            "<property name='inner' type='class'><properties><property name='on' type='bool' "
            "value='true'/></properties></property></properties></property>"
            "<property name='list' type='list'><item value='z'/><item type='list'><item "
            "type='object' value='4'/></item></property></properties></map>",
        TMJ "'layers':[],'properties':[{'name':'lines','type':'string','value':'a\\n "
            "b'},{'value':-7,'name':'int','type':'int','propertytype':'Enum'},"
            "{'name':'float','type':'float','value':0.30000000000000004},{'name':'bool','type':'"
            "bool','value':true},"
            "{'name':'color','type':'color','value':'#80102030'},{'name':'file','type':'file','"
            "value':'a\\\\..\\\\b\\/c.ogg'},"
            "{'name':'class','type':'class','propertytype':'Stats','value':{'hp':3,'inner':{'on':"
            "true}}},"
            "{'name':'list','type':'list','value':[{'type':'string','value':'z'},{'type':'list','"
            "value':[{'type':'object','value':4}]}]}]}"};
    for (int i = 0; i < COUNT(texts); i++) {
        const pf_map *map = load_map(*state, texts[i]);
        const pf_properties *all = map->properties;
        assert_int_equal(pf_properties_count(all), 8);
        assert_string_equal(pf_properties_string(all, "lines", ""), "a\n b");
        assert_true(pf_properties_number(all, "int", 0) == -7);
        assert_string_equal(pf_properties_find(all, "int")->type_name, "Enum");
        assert_true(pf_properties_number(all, "float", 0) == 0.30000000000000004);
        assert_true(pf_properties_bool(all, "bool", false));
        assert_int_equal(pf_properties_color(all, "color", 0), 0x80102030);
        assert_string_equal(pf_properties_string(all, "file", ""), "b/c.ogg");
        assert_nested_properties(all);
        pf_map_release(map);
    }
    assert_string_equal(((watched *)*state)->log, "");
}

static void a_template_has_its_own_tile_ids_and_passes_on_what_it_says(void **state)
{
    write_text("art/other.tsx",
               "<tileset name='other' tilewidth='4' tileheight='4'><image source='../tiles.png'/>"
               "<tile id='1' type='chest'><properties><property name='a' value='tile'/><property "
               "name='b' value='tile'/>"
               "<property name='c' value='tile'/></properties></tile></tileset>");
    write_text("kit/chest.tx",
               "<template><tileset firstgid='1' source='../art/other.tsx'/>"
               "<object name='box' gid='2147483650' width='6' height='5' "
               "rotation='90'><properties><property name='b' value='template'/>"
               "<property name='c' value='template'/></properties></object></template>");
    write_text("kit/zone.tj",
               "{'object':{'type':'zone','visible':false,'polygon':[{'x':1,'y':2}]}}");
    const pf_map *map = load_map(
        *state, TMX TILES "<objectgroup>"
                          "<object id='1' template='kit/chest.tx' x='3'><properties><property "
                          "name='c' value='own'/></properties></object>"
                          "<object id='2' template='kit\\chest.tx' name='mine' type='t' gid='2' "
                          "width='1' height='1' rotation='0'/>"
                          "<object id='3' template='kit/zone.tj'/></objectgroup></map>");
    const pf_object *plain = pf_map_find_object(map, 1);
    assert_string_equal(plain->tile.tileset->name, "other");
    assert_true(plain->tile.id == 1 && plain->tile.flips == PF_FLIP_X && plain->rotation == 90);
    assert_string_equal(plain->name, "box");
    assert_string_equal(plain->class_name, "chest");
    assert_vec2(plain->size, 6, 5);
    assert_string_equal(pf_properties_string(plain->properties, "a", ""), "tile");
    assert_string_equal(pf_properties_string(plain->properties, "b", ""), "template");
    assert_string_equal(pf_properties_string(plain->properties, "c", ""), "own");

    const pf_object *changed = pf_map_find_object(map, 2);
    assert_string_equal(changed->tile.tileset->name, "tiles");
    assert_string_equal(changed->name, "mine");
    assert_string_equal(changed->template_path, "kit/chest.tx");
    assert_true(changed->rotation == 0 && changed->size.x == 1);
    assert_null(pf_properties_find(changed->properties, "a"));

    const pf_object *zone = pf_map_find_object(map, 3);
    assert_true(zone->shape == PF_SHAPE_POLYGON && zone->points[0].y == 2 && !zone->visible);
    assert_string_equal(zone->class_name, "zone");
    assert_int_equal(map->tileset_count, 2);
    assert_ptr_equal(map->tilesets[0]->image, map->tilesets[1]->image);
    pf_map_release(map);
}

static void ids_are_unique(void **state)
{
    const pf_map *map = load_map(*state, TMX "<objectgroup><object/><object id='1'/><object "
                                             "id='1'/><object id='5'/></objectgroup></map>");
    const int ids[] = {6, 1, 7, 5};
    for (int i = 0; i < COUNT(ids); i++)
        assert_ptr_equal(pf_map_find_object(map, ids[i]), pf_map_layer_object(map->layers[0], i));
    assert_contains(((watched *)*state)->log, "some objects share an id");
    pf_map_release(map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(every_shape_is_read),
        folder_test(every_property_type_is_read),
        folder_test(a_template_has_its_own_tile_ids_and_passes_on_what_it_says),
        folder_test(ids_are_unique),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
