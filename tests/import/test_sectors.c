#include "content/sectors.h"
#include "import/folder.h"

static const char objects[] = TMX TILES
    "<objectgroup><object id='1' x='511.5' y='0' name='door'/><object id='2' x='512' y='-1'/>"
    "<object id='3' x='5' y='5' type='coin'/><object id='4' width='513' type='coin'/>"
    "<object id='5'><polyline points='0,0 0,-600'/></object>"
    "<object id='6'><properties><property name='always_loaded' type='bool' value='true'/>"
    "</properties></object></objectgroup>"
    "<group offsetx='-1000'><objectgroup><object id='7' x='1001' name='door'/></objectgroup>"
    "</group><objectgroup parallaxy='2'><object id='8' type='coin'/></objectgroup></map>";

/* `ids` has a digit for each object. */
static void assert_sector(const pf_map *map, pf_point at, const char *ids)
{
    const pfi_sector *sector = pfi_sector_open(map, at);
    char found[16] = "";
    for (int i = 0; i < sector->count; i++) {
        pfi_sector_item item = sector->items[i];
        assert_ptr_equal(item.object, pf_map_layer_object(map->layers[item.layer], item.index));
        found[i] = (char)('0' + item.object->id);
    }
    assert_string_equal(found, ids);
    pfi_sector_close(sector);
}

static void objects_lie_in_the_sectors_of_their_positions(void **state)
{
    const pf_map *map = load_map(*state, objects);
    assert_sector(map, (pf_point){0, 0}, "137");
    assert_sector(map, (pf_point){1, -1}, "2");
    assert_sector(map, (pf_point){1, 0}, "");
    assert_sector(map, PFI_EVERYWHERE, "4568");
    assert_rect(pfi_box_to_rect(pfi_map_sectors(map)), 0, -1, 2, 2);
    /* Turned, the far corner of a square of 512 is 724.1 pixels from its position. */
    assert_rect(pfi_box_to_rect(pfi_map_sectors_reaching(map, (pfi_box){1235, 0, 1236, 1})), 0, -1,
                2, 2);
    assert_rect(pfi_box_to_rect(pfi_map_sectors_reaching(map, (pfi_box){1240, 0, 1241, 1})), 1, -1,
                1, 2);
    const pfi_sector *kept = pfi_sector_open(map, (pf_point){0, 0});
    pf_map_release(map);
    assert_string_equal(kept->items[2].object->name, "door");
    pfi_sector_close(kept);
}

static void objects_are_found_by_id_name_and_class(void **state)
{
    const pf_map *map = load_map(*state, objects);
    pfi_object_place place;
    assert_true(pfi_map_locate_id(map, 2, &place));
    assert_true(place.sector.x == 1 && place.sector.y == -1 && place.slot == 0);
    assert_false(pfi_map_locate_id(map, 9, &place));
    assert_true(pfi_map_locate_name(map, "door", 0, &place) && place.slot == 0);
    assert_true(pfi_map_locate_name(map, "door", place.order + 1, &place) && place.slot == 2);
    assert_false(pfi_map_locate_name(map, "door", place.order + 1, &place));
    assert_false(pfi_map_locate_name(map, "", 0, &place));
    int coins = 0;
    for (uint64_t from = 0; pfi_map_locate_class(map, "coin", from, &place); from = place.order + 1)
        coins++;
    assert_int_equal(coins, 3);
    pf_map_release(map);
}

static uint64_t hash_of(watched *watch, const char *text)
{
    const pf_map *map = load_map(watch, text);
    uint64_t hash = pfi_map_hash(map);
    pf_map_release(map);
    return hash;
}

static void the_hash_follows_the_content_alone(void **state)
{
    static const char *const maps[] = {
        TMX TILES LAYER("1,2,3,4") "</map>",
        TMX TILES LAYER("1,2,4,3") "</map>",
        TMX TILES LAYER("1,2,3,4") "<objectgroup><object x='1'/></objectgroup></map>",
        TMX TILES LAYER("1,2,3,4") "<objectgroup><object y='1'/></objectgroup></map>",
        TMX TILES LAYER("1,2,3,4") "<properties><property name='a'/></properties></map>",
    };
    for (int i = 0; i < COUNT(maps); i++)
        for (int j = 0; j < i; j++)
            assert_int_not_equal(hash_of(*state, maps[i]), hash_of(*state, maps[j]));
    uint64_t first = hash_of(*state, maps[0]);
    char tileset[1024];
    write_bytes("same.tsx", tileset, read_bytes("tiles.tsx", tileset, sizeof tileset));
    assert_int_equal(first, hash_of(*state, TMX "<tileset firstgid='1' source='same.tsx'/>" LAYER(
                                                "1,2,3,4") "</map>"));
    write_picture(((watched *)*state)->context, "tiles.png", 8, 4, (pf_color[32]){PF_RGB(1)});
    assert_int_not_equal(first, hash_of(*state, maps[0]));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(objects_lie_in_the_sectors_of_their_positions),
        folder_test(objects_are_found_by_id_name_and_class),
        folder_test(the_hash_follows_the_content_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
