#include "folder.h"

static void listed_and_matched_maps_share_their_tilesets(void **state)
{
    watched *watch = *state;
    const char *const names[] = {"w/m_2_-1.tmx", "w/m_0_0.tmx", "w/m_5_5.tmx", "w/m_x_1.tmx"};
    for (int i = 0; i < COUNT(names); i++)
        write_text(names[i], TMX "<tileset firstgid='1' source='../tiles.tsx'/></map>");
    write_text("w/a.world",
               "{'maps':[{'fileName':'./m_5_5.tmx','x':-7,'y':8,'width':4,'height':4}],"
               "'patterns':[{'regexp':'_(\\\\d+)_(-?\\\\d+)\\\\.tmx','multiplierX':10,'multiplierY'"
               ":-20,'offsetX':1,'mapWidth':4}],"
               "'properties':[{'name':'n','type':'int','value':3}],'onlyShowAdjacentMaps':false,'"
               "type':'world'}");
    const pf_world *world = pf_world_load(watch->context, "w/a.world");
    assert_string_equal(watch->log, "");
    assert_int_equal(world->entry_count, 3);
    assert_true(pf_properties_number(world->properties, "n", 0) == 3);
    assert_rect(world->entries[0]->rect, -7, 8, 4, 4);
    assert_string_equal(world->entries[1]->path, "w/m_0_0.tmx");
    assert_rect(world->entries[2]->rect, 21, 20, 4, 20);
    const pf_map *first = pf_world_load_map(world, 0);
    const pf_map *last = pf_world_load_map(world, 2);
    assert_null(pf_world_load_map(world, 3));
    assert_one_error(watch, PF_ERROR_ARGUMENT, "has no entry 3");
    pf_world_release(world);
    assert_ptr_equal(first->tilesets[0], last->tilesets[0]);
    pf_map_release(first);
    pf_map_release(last);
}

static void a_map_is_a_world_of_one(void **state)
{
    const char *const texts[] = {TMX "<layer/></map>", TMJ "'layers':[{'type':'tilelayer'}]}"};
    for (int i = 0; i < COUNT(texts); i++) {
        write_text("map", "%s", texts[i]);
        const pf_world *world = pf_world_load(((watched *)*state)->context, "map");
        const pf_map *map = pf_world_load_map(world, 0);
        assert_string_equal(((watched *)*state)->log, "");
        assert_true(world->entry_count == 1 && map->layer_count == 1);
        pf_map_release(map);
        pf_world_release(world);
    }
}

static void a_bad_entry_names_its_line_in_the_world(void **state)
{
    watched *watch = *state;
    write_text("a.world", "{'maps':[\n{'fileName':'gone.tmx'},\n{'fileName':'a.world'}]}");
    const pf_world *world = pf_world_load(watch->context, "a.world");
    assert_null(pf_world_load_map(world, 0));
    assert_one_error(watch, PF_ERROR_NOT_FOUND, "a.world:2: gone.tmx: no such file");
    assert_null(pf_world_load_map(world, 1));
    assert_one_error(watch, PF_ERROR_FORMAT, "a.world:3: a.world includes itself");
    pf_world_release(world);
}

static void bad_patterns_are_refused(void **state)
{
    watched *watch = *state;
    const struct {
        const char *regexp;
        pf_error error;
        const char *message;
    } cases[] = {{"(a", PF_ERROR_FORMAT, "a.world:2: the pattern \"(a\" cannot be used"},
                 {"(a)", PF_ERROR_FORMAT, "needs two groups"},
                 {"^(a+)+(a+)+$", PF_ERROR_LIMIT, "match limit"}};
    write_text("aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa.tmx", "x");
    for (int i = 0; i < COUNT(cases); i++) {
        write_text("a.world", "{'patterns':[{\n'regexp':'%s'}]}", cases[i].regexp);
        assert_null(pf_world_load(watch->context, "a.world"));
        assert_one_error(watch, cases[i].error, cases[i].message);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(listed_and_matched_maps_share_their_tilesets),
        folder_test(a_map_is_a_world_of_one),
        folder_test(a_bad_entry_names_its_line_in_the_world),
        folder_test(bad_patterns_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
