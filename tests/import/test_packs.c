/* Loose files, and the packs that are made of them. */
#include "base/files.h"
#include "content/sectors.h"
#include "import/ldtk_files.h"

#include <dirent.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static void write_sources(pf_context *context)
{
    write_picture(context, "game/art/sky.png", 3, 2, (pf_color[6]){0x80ff0000, PF_RGB(0x123456)});
    write_text("game/art/set.tsx",
               "<tileset name='set' tilewidth='1' tileheight='1'><image source='sky.png'/>"
               "<tile id='1' type='wall'><objectgroup><object><polygon points='0,0 1,0.5 0,1'/>"
               "</object></objectgroup><animation><frame tileid='0' duration='9'/></animation>"
               "</tile><wangsets><wangset name='w'><wangcolor name='c' color='#010203'/>"
               "<wangtile tileid='1' wangid='0,1,0,1,0,0,0,0'/></wangset></wangsets></tileset>");
    write_text("game/words.txt", "hello");
    write_text("game/scores.json", "{'best':3}");
    write_text("game/.hidden", "no");
    write_text("game/levels/two.tmx", TMX "</map>");
    write_text(
        "game/levels/one.tmx",
        "<map orientation='isometric' infinite='1' tilewidth='4' tileheight='2' class='cave'>"
        "<properties><property name='next' type='file' value='two.tmx'/>"
        "<property name='talk' type='file' value='../words.txt'/>"
        "<property name='deep' type='class'><properties><property name='pi' type='float' "
        "value='3.25'/></properties></property></properties>"
        "<tileset firstgid='1' source='../art/set.tsx'/>"
        "<tileset firstgid='10' tilewidth='1' tileheight='1'><image source='../art/sky.png'/>"
        "</tileset><tileset firstgid='20' tilewidth='1' tileheight='1'>"
        "<image source='../art/sky.png'/></tileset>"
        "<group offsetx='-3' opacity='0.5'><layer name='L'><data encoding='csv'>"
        "<chunk x='-33' y='70' width='2' height='1'>2,2147483669</chunk></data></layer>"
        "<objectgroup><object id='9' name='sign' x='-900.5' y='3'><text bold='1'>Hi</text></object>"
        "<object id='4' gid='2' x='1' y='1'/><object id='5' width='9000'/></objectgroup></group>"
        "<imagelayer repeatx='1'><image source='../art/sky.png'/></imagelayer></map>");
    write_text("game/all.world", "{'maps':[{'fileName':'levels/one.tmx','x':5,'y':6},"
                                 "{'fileName':'levels/two.tmx','x':90,'width':7,'height':8}]}");
}

static bool pack(watched *watch, const char *source, const char *path)
{
    pf_pack_writer *writer = pf_pack_begin(watch->context, &(pf_pack_desc){.path = path});
    pf_pack_add(writer, source);
    return pf_pack_finish(writer);
}

static void note_file(void *text, const char *path, pf_file_kind kind)
{
    size_t used = strlen(text);
    snprintf((char *)text + used, 512 - used, "%s:%c ", strstr(path, ".pack/") + 6, "dmwstp"[kind]);
}

static void assert_files(watched *watch, const char *path, const char *files)
{
    char text[512] = "";
    assert_true(pf_pack_check(watch->context, path));
    assert_true(pf_pack_list(watch->context, path, note_file, text));
    assert_string_equal(text, files);
}

static void a_map_goes_in_with_all_that_it_refers_to(void **state)
{
    watched *watch = *state;
    write_sources(watch->context);
    const pf_map *loose = pf_map_load(watch->context, "game/levels/one.tmx");
    assert_true(pack(watch, "game/levels/one.tmx", "one.pack"));
    assert_int_equal(rename("game", "gone"), 0);
    assert_files(watch, "one.pack", "../art/set.tsx:s ../words.txt:d one.tmx:m two.tmx:m ");
    const pf_map *map = pf_map_load(watch->context, "one.pack");
    assert_int_equal(pfi_map_hash(map), pfi_map_hash(loose));
    assert_memory_equal(&map->bounds, &loose->bounds, sizeof map->bounds);
    pf_map_release(loose);

    pf_tile tile = pf_map_layer_tile(map->layers[1], -32, 70);
    assert_true(tile.tileset == map->tilesets[2] && tile.id == 1 && tile.flips == PF_FLIP_X);
    assert_ptr_equal(map->layers[2]->group, map->layers[0]);
    assert_ptr_equal(map->layers[3]->image, map->tilesets[0]->image);
    assert_int_equal(map->layers[3]->image->pixels[0], 0x80800000);
    assert_string_equal(pf_map_find_object(map, 9)->text->string, "Hi");
    assert_string_equal(pf_map_layer_object(map->layers[2], 1)->class_name, "wall");
    assert_vec2(pf_tileset_find_tile(map->tilesets[0], 1)->shapes[0]->points[1], 1, 0.5);
    assert_int_equal(map->tilesets[0]->wang_sets[0]->tiles[0].colors[3], 1);
    assert_true(pf_properties_number(pf_properties_find(map->properties, "deep")->members, "pi",
                                     0) == 3.25);
    pfi_object_place place;
    assert_true(pfi_map_locate_id(map, 5, &place) && place.sector.x == PFI_EVERYWHERE.x);
    assert_true(pfi_map_locate_name(map, "sign", 0, &place) && place.sector.x == -2);

    const pf_data *talk =
        pf_data_load(watch->context, pf_properties_string(map->properties, "talk", ""));
    assert_string_equal(talk->bytes, "hello");
    pf_data_release(talk);
    pfi_arena arena = {.context = watch->context};
    assert_string_equal(pfi_path_resolve(&arena, map->path, "../art/../words.txt"),
                        "one.pack/../words.txt");
    assert_string_equal(pfi_path_resolve(&arena, "/a.pack/b/c", "../../d"), "/a.pack/../d");
    pfi_arena_free(&arena);
    const char *next = pf_properties_string(map->properties, "next", "");
    assert_string_equal(next, "one.pack/two.tmx");
    assert_int_equal(pf_file_identify(watch->context, next), PF_FILE_MAP);
    const pf_tileset *tileset = pf_tileset_load(watch->context, map->tilesets[0]->path);
    assert_string_equal(tileset->name, "set");
    pf_tileset_release(tileset);
    pf_map_release(map);
    assert_contains(watch->log, "game/words.txt: it lies outside game/levels, but a property");
    assert_true(watch->warnings == 1 && !watch->errors);
}

static void a_folder_goes_in_whole_and_always_the_same(void **state)
{
    watched *watch = *state;
    write_sources(watch->context);
    assert_true(pack(watch, "game", "game/in.pack"));
    assert_files(watch, "game/in.pack",
                 "all.world:w art/set.tsx:s art/sky.png:p levels/one.tmx:m levels/two.tmx:m "
                 "scores.json:d words.txt:d ");
    static char first[4096], again[4096], absolute[4096];
    size_t size = read_bytes("game/in.pack", first, sizeof first);
    assert_int_equal(chdir("game"), 0);
    const char *const spellings[] = {".", "levels/../", "../game/",
                                     getcwd(absolute, sizeof absolute)};
    for (int i = 0; i < COUNT(spellings); i++) {
        assert_true(pack(watch, spellings[i], "in.pack"));
        assert_int_equal(read_bytes("in.pack", again, sizeof again), size);
        assert_memory_equal(first, again, size);
    }
    assert_int_equal(chdir(".."), 0);

    const pf_world *loose = pf_world_load(watch->context, "game/all.world");
    const pf_world *world = pf_world_load(watch->context, "game/in.pack");
    assert_int_equal(world->entry_count, 2);
    for (int i = 0; i < 2; i++) {
        pfi_box extents[2];
        assert_true(pfi_world_extent(loose, i, &extents[0]) &&
                    pfi_world_extent(world, i, &extents[1]));
        assert_memory_equal(&extents[0], &extents[1], sizeof *extents);
        assert_memory_equal(&loose->entries[i]->rect, &world->entries[i]->rect, sizeof(pf_rect));
    }
    pf_world_release(loose);
    pf_world_release(world);
    const pf_image *image = pf_image_load(watch->context, "game/in.pack/art/sky.png");
    assert_int_equal(image->pixels[1], 0xff123456);
    pf_image_release(image);
}

static void data_that_looks_like_content_is_not_lost(void **state)
{
    watched *watch = *state;
    write_text("game/list.json", "{'maps':['a','b']}");
    write_text("game/shop.json", "{'object':{}}");
    write_text("game/bikes.txt", "BMX");
    assert_true(pack(watch, "game", "game.pack"));
    assert_files(watch, "game.pack", "bikes.txt:d list.json:d shop.json:d shop.json:t ");
    assert_contains(watch->log, "game/list.json looks like a world, but goes in only as data");
    const pf_data *data = pf_data_load(watch->context, "game.pack/shop.json");
    assert_string_equal(data->bytes, "{\"object\":{}}");
    pf_data_release(data);
    assert_false(pack(watch, "game/list.json", "game.pack"));
}

static void every_path_into_an_ldtk_project_works(void **state)
{
    watched *watch = *state;
    write_text("p.ldtk",
               "{%s,'worlds':[{'identifier':'Up','levels':[%s,%s]},"
               "{'identifier':'Down','levels':[%s,%s]}]}",
               PLAIN_DEFS, LEVEL("A", "", VALUE_LAYER("'intGridCsv':[0,7,0,0,1,0,0,0]")),
               LEVEL("B", "'worldX':4,", TILE_LAYER(2, "", "{'px':[2,0],'src':[0,2]}")),
               LEVEL("C", "", ""), LEVEL("A", "'worldY':2,", ""));
    write_text("p/old.ldtkl", LEVEL("D", "", ""));
    assert_true(pack(watch, ".", "all.pack") && pf_pack_check(watch->context, "all.pack"));
    const char *const paths[] = {"p.ldtk",   "p.ldtk#Up", "p.ldtk#Down",  "p.ldtk#A",
                                 "p.ldtk#B", "p.ldtk#C",  "p.ldtk#Down.A"};
    for (int i = 0; i < COUNT(paths); i++) {
        char packed[64];
        snprintf(packed, sizeof packed, "all.pack/%s", paths[i]);
        pf_context *context = watch->context;
        assert_int_equal(pf_file_identify(context, packed), pf_file_identify(context, paths[i]));
        const pf_map *maps[] = {pf_map_load(context, paths[i]), pf_map_load(context, packed)};
        assert_int_equal(pfi_map_hash(maps[0]), pfi_map_hash(maps[1]));
        assert_string_equal(maps[0]->path, maps[1]->path + strlen("all.pack/"));
        const pf_world *worlds[] = {pf_world_load(context, paths[i]),
                                    pf_world_load(context, packed)};
        assert_int_equal(worlds[0]->entry_count, worlds[1]->entry_count);
        pfi_box extents[2];
        for (int j = 0; j < 2; j++) {
            assert_true(pfi_world_extent(worlds[j], worlds[j]->entry_count - 1, &extents[j]));
            pf_map_release(maps[j]);
            pf_world_release(worlds[j]);
        }
        assert_memory_equal(&extents[0], &extents[1], sizeof *extents);
    }
    assert_string_equal(watch->log, "");
}

static void a_pack_that_is_replaced_leaves_open_maps_as_they_were(void **state)
{
    watched *watch = *state;
    write_text("m.tmx", TMX TILES LAYER("1,1,1,1") "</map>");
    assert_true(pack(watch, "m.tmx", "m.pack"));
    const pf_map *before = pf_map_load(watch->context, "m.pack");
    write_text("m.tmx", TMX TILES LAYER("2,2,2,2") "</map>");
    assert_true(pack(watch, "m.tmx", "m.pack"));
    const pf_map *after = pf_map_load(watch->context, "m.pack");
    assert_int_equal(pf_map_layer_tile(before->layers[0], 0, 0).id, 0);
    assert_int_equal(pf_map_layer_tile(after->layers[0], 0, 0).id, 1);
    pf_map_release(before);
    pf_map_release(after);

    write_text("folder.pack/m.tmx", TMX "</map>");
    const pf_map *loose = pf_map_load(watch->context, "folder.pack/m.tmx");
    assert_non_null(loose);
    pf_map_release(loose);
}

static bool stop_half_way(void *last, double done, const char *path)
{
    assert_true(done >= *(double *)last && *path);
    *(double *)last = done;
    return done < 0.5;
}

static void a_failure_leaves_the_old_pack_and_nothing_else(void **state)
{
    watched *watch = *state;
    write_sources(watch->context);
    write_text("out/old.pack", "old");
    double last = 0;
    pf_pack_writer *writer = pf_pack_begin(
        watch->context, &(pf_pack_desc){"out/old.pack", .progress = stop_half_way, .user = &last});
    assert_false(pf_pack_add(writer, "game") || pf_pack_finish(writer));
    assert_true(last >= 0.5 && last < 1 && !watch->errors);
    write_text("game/levels/worse.tmx", "not a map");
    assert_false(pack(watch, "game", "out/old.pack"));
    assert_one_error(watch, PF_ERROR_FORMAT, "game/levels/worse.tmx");
    assert_false(pack(watch, "nowhere", "out/old.pack"));
    assert_one_error(watch, PF_ERROR_NOT_FOUND, "nowhere: no such file");

    char text[8] = "";
    read_bytes("out/old.pack", text, sizeof text);
    assert_string_equal(text, "old");
    DIR *folder = opendir("out");
    assert_non_null(folder);
    for (const struct dirent *entry; (entry = readdir(folder));)
        assert_true(entry->d_name[0] == '.' || strcmp(entry->d_name, "old.pack") == 0);
    closedir(folder);

    assert_int_equal(remove("game/words.txt"), 0);
    assert_true(pack(watch, "game/levels/one.tmx", "out/old.pack"));
    assert_contains(watch->log, "game/words.txt: a property names it");
}

static void every_allocation_in_packing_may_fail(void **state)
{
    watched *watch = *state;
    write_sources(watch->context);
    long blocks = watch->live_blocks;
    watch->allocations = 0;
    for (watch->fail_at = 1; !pack(watch, "game", "game.pack"); watch->fail_at++) {
        assert_int_equal(pf_context_error(watch->context), PF_ERROR_MEMORY);
        assert_int_equal(watch->live_blocks, blocks);
        watch->allocations = 0;
    }
    assert_true(watch->allocations < watch->fail_at);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(a_map_goes_in_with_all_that_it_refers_to),
        folder_test(a_folder_goes_in_whole_and_always_the_same),
        folder_test(data_that_looks_like_content_is_not_lost),
        folder_test(every_path_into_an_ldtk_project_works),
        folder_test(a_pack_that_is_replaced_leaves_open_maps_as_they_were),
        folder_test(a_failure_leaves_the_old_pack_and_nothing_else),
        folder_test(every_allocation_in_packing_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
