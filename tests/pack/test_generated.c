/* Packs that are written through the API, and what reading them costs. */
#include "content/pack/squeeze.h"
#include "rig.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static pf_pack_writer *begin(rig *test)
{
    return pf_pack_begin(test->watch.context, &(pf_pack_desc){.path = "game.pack"});
}

static void all_that_was_written_is_read_under_the_cap(void **state)
{
    (void)state;
    enum {
        CHUNKS = 52, /* so that the indexes of objects have three levels */
        CAP = 1 << 20
    };
    rig test;
    rig_begin(&test, &(pf_context_desc){.pack_cache_bytes = CAP});
    const pf_pack_usage *usage = pf_context_pack_usage(test.watch.context);
    assert_true(write_plain(test.watch.context, CHUNKS));
    const pf_map *map = pf_map_load(test.watch.context, "game.pack");
    assert_string_equal(map->path, "game.pack/plain");
    const pfi_sector *held = pfi_sector_open(map, (pf_point){0, 0});
    for (int y = 0; y < CHUNKS; y++)
        for (int x = 0; x < CHUNKS; x++) {
            assert_plain_chunk(map, x, y);
            assert_plain_sector(map, (pf_point){x, y});
            assert_true(usage->bytes < CAP + 20000);
        }
    assert_in_range(usage->chunks, 1, CAP / 4096);
    assert_string_equal(held->items[1].object->name, "1");
    pfi_sector_close(held);
    assert_null(pf_map_layer_tile(map->layers[0], -1, 0).tileset);

    int count = map->layers[1]->object_count;
    assert_int_equal(count, plain_objects_across(CHUNKS) * plain_objects_across(CHUNKS));
    pfi_object_place place;
    int imps = 0;
    for (uint64_t from = 0; pfi_map_locate_class(map, "imp", from, &place); from = place.order + 1)
        assert_int_equal(place.order, pfi_object_order(1, 7 * imps++));
    assert_int_equal(imps, (count + 6) / 7);
    const pf_object *kept = pf_map_find_object(map, 5);
    for (int n = 0; n < count; n += 127) {
        const pf_object *object = pf_map_layer_object(map->layers[1], n);
        assert_ptr_equal(object, pf_map_find_object(map, n + 1));
        assert_true(pfi_map_locate_name(map, object->name, 0, &place));
        assert_int_equal(place.order, pfi_object_order(1, n));
    }
    assert_false(pfi_map_locate_id(map, count + 1, &place));
    assert_false(pfi_map_locate_name(map, "imp", 0, &place));
    assert_true(pf_pack_check(test.watch.context, "game.pack"));
    assert_string_equal(kept->name, "4");
    pf_map_release(map);
    assert_int_equal(test.watch.errors, 0);
    rig_end(&test);
}

static size_t bytes_to_start(rig *test, int chunks)
{
    assert_true(write_plain(test->watch.context, chunks));
    test->bytes_read = 0;
    const pf_map *map = pf_map_load(test->watch.context, "game.pack/plain");
    assert_int_not_equal(pfi_map_hash(map), 0);
    assert_plain_chunk(map, 1, 1);
    assert_plain_sector(map, (pf_point){1, 1});
    pf_map_release(map);
    return test->bytes_read;
}

static void opening_does_not_read_more_of_a_larger_map(void **state)
{
    size_t small = bytes_to_start(*state, 12);
    assert_true(bytes_to_start(*state, 48) < small + small / 4);
}

static void the_order_of_chunks_changes_no_hash(void **state)
{
    rig *test = *state;
    const pf_tileset *tileset = make_tileset(test->watch.context);
    uint64_t hashes[2];
    for (int scrambled = 0; scrambled < 2; scrambled++) {
        pf_pack_writer *writer = begin(test);
        add_plain(writer, tileset, 3, scrambled);
        assert_true(pf_pack_finish(writer));
        const pf_map *map = pf_map_load(test->watch.context, "game.pack");
        hashes[scrambled] = pfi_map_hash(map);
        assert_plain_chunk(map, 2, 2);
        pf_map_release(map);
    }
    assert_int_equal(hashes[0], hashes[1]);
    pf_tileset_release(tileset);
}

static void add_lone_tile(pf_pack_writer *writer, const char *name, pf_tile tile, pf_point chunk)
{
    pf_pack_begin_map(writer,
                      &(pf_pack_map_desc){name, .grid = {.cell_width = 2, .cell_height = 2}});
    pf_pack_add_layer(writer, NULL);
    pf_pack_add_chunk(writer, 0, chunk, (pf_tile[PF_CHUNK_SIDE * PF_CHUNK_SIDE]){tile});
    pf_pack_end_map(writer);
}

static void a_world_knows_its_sizes_and_shares_its_pictures(void **state)
{
    (void)state;
    rig test;
    rig_begin(&test, &(pf_context_desc){.pack_cache_bytes = 1});
    pf_context *context = test.watch.context;
    const pf_tileset *tileset = make_tileset(context);
    pf_pack_writer *writer = begin(&test);
    add_lone_tile(writer, "a", (pf_tile){tileset, 1, 0}, (pf_point){-2, 1});
    add_lone_tile(writer, "./far/../b", (pf_tile){tileset, 2, 0}, (pf_point){0, 0});
    pf_pack_add_world(writer, "all", (pf_pack_placement[]){{"a", {1000, 0}}, {"b", {0, 5}}}, 2);
    pf_pack_add_data(writer, "words/hello.txt", "hello", 5);
    pf_pack_add_data(writer, "nothing", NULL, 0);
    assert_true(pf_pack_finish(writer));
    pf_tileset_release(tileset);

    const pf_world *world = pf_world_load(context, "game.pack");
    long reads = test.reads;
    pfi_box extent;
    assert_true(pfi_world_extent(world, 0, &extent));
    assert_memory_equal(&extent, &((pfi_box){872, 64, 904, 96}), sizeof extent);
    assert_int_equal(test.reads, reads);
    assert_string_equal(world->entries[1]->path, "game.pack/b");
    const pf_map *first = pf_world_load_map(world, 0);
    const pf_map *second = pf_map_load(context, "game.pack/b");
    assert_int_equal(pf_map_layer_tile(first->layers[0], -64, 32).id, 1);
    assert_ptr_equal(first->tilesets[0], second->tilesets[0]);
    assert_int_equal(pf_tileset_find_animation(first->tilesets[0], "run")->frames[1].id, 7);
    pf_map_release(first);
    assert_int_equal(pf_context_pack_usage(context)->picture_bytes, 8 * 8 * 4);
    pf_map_release(second);
    assert_int_equal(pf_context_pack_usage(context)->picture_bytes, 0);
    pf_world_release(world);

    const pf_data *data = pf_data_load(context, "game.pack/words/../words/hello.txt");
    assert_true(data->size == 5 && strcmp(data->bytes, "hello") == 0);
    pf_data_release(data);
    data = pf_data_load(context, "game.pack/nothing");
    assert_int_equal(data->size, 0);
    pf_data_release(data);
    assert_null(pf_map_load(context, "game.pack"));
    assert_one_error(&test, PF_ERROR_FORMAT,
                     "game.pack/all: this was packed as a world, not as a map");
    assert_null(pf_image_load(context, "game.pack/c"));
    assert_one_error(&test, PF_ERROR_NOT_FOUND, "game.pack/c: no such file in the pack");
    assert_null(pf_world_load(context, "game.pack/ALL"));
    assert_one_error(&test, PF_ERROR_NOT_FOUND, "but there is all, which differs only in letter");
    rig_end(&test);
}

/* Gives a part of the message that the mistake should bring, or NULL after the last. */
static const char *make_mistake(pf_pack_writer *writer, const pf_tileset *tileset, int number)
{
    pf_tile tiles[PF_CHUNK_SIDE * PF_CHUNK_SIDE] = {{tileset, number == 0 ? PLAIN_TILES : 0, 0}};
    pf_pack_add_data(writer, "taken", "", 1);
    pf_pack_begin_map(
        writer,
        &(pf_pack_map_desc){"m", {.cell_width = 2, .cell_height = 2}, .width = 40, .height = 40});
    pf_pack_add_layer(writer, NULL);
    pf_pack_add_layer(writer, &(pf_pack_layer_desc){.kind = PF_MAP_LAYER_OBJECTS});
    pf_pack_add_chunk(writer, 0, (pf_point){0, 0}, tiles);
    pf_pack_add_object(writer, 1, NULL);
    static const char *const messages[] = {"a tile is not in its tileset",
                                           "chunk 0,0 of layer 0 was given twice",
                                           "a tile lies outside the map",
                                           "past the limit of coordinates",
                                           "no layer of that index and kind",
                                           "two objects have the id 1",
                                           "nan is out of range for the position.x of some object",
                                           "game.pack has a taken already",
                                           "map m was not ended",
                                           "the pack has no map other",
                                           NULL};
    if (number >= 1 && number <= 4)
        pf_pack_add_chunk(writer, number == 4,
                          (pf_point){0, (int[]){0, 2, INT32_MAX, 1}[number - 1]}, tiles);
    if (number == 5 || number == 6)
        pf_pack_add_object(writer, 1,
                           &(pf_pack_object_desc){.id = 1, .position.x = number == 6 ? NAN : 0});
    if (number == 7)
        pf_pack_add_data(writer, "./taken", "", 1);
    if (number != 8)
        pf_pack_end_map(writer);
    if (number == 9)
        pf_pack_add_world(writer, "w", &(pf_pack_placement){.map = "other"}, 1);
    return messages[number];
}

static void a_mistake_is_told_once_and_leaves_no_pack(void **state)
{
    rig *test = *state;
    const pf_tileset *tileset = make_tileset(test->watch.context);
    for (int number = 0; !test->bytes; number++) {
        pf_pack_writer *writer = begin(test);
        const char *message = make_mistake(writer, tileset, number);
        assert_int_equal(pf_pack_finish(writer), !message);
        assert_int_equal(!test->bytes, !!message);
        if (message)
            assert_one_error(test, PF_ERROR_ARGUMENT, message);
    }
    pf_tileset_release(tileset);
    assert_null(pf_pack_begin(test->watch.context, &(pf_pack_desc){.path = "game.pak"}));
    assert_one_error(test, PF_ERROR_ARGUMENT, "game.pak: the name of a pack ends in .pack");
}

static void squeezing_loses_nothing(void **state)
{
    (void)state;
    uint64_t seed = 1;
    int squeezed_rounds = 0;
    for (int round = 0; round < 600; round++) {
        size_t size = (size_t)random_int(&seed, 1, round % 10 ? 100 : 20000);
        uint8_t *plain = malloc(size), *squeezed = malloc(size), *again = malloc(size);
        int repeats = random_int(&seed, 0, 100);
        size_t distance = (size_t)random_int(&seed, 1, 30);
        for (size_t i = 0; i < size; i++)
            plain[i] = i >= distance && random_int(&seed, 0, 99) < repeats
                           ? plain[i - distance]
                           : (uint8_t)random_bits(&seed);
        size_t stored = pfi_squeeze(plain, size, squeezed);
        assert_true(stored < size);
        if (stored) {
            assert_true(pfi_unsqueeze(squeezed, stored, again, size));
            assert_memory_equal(plain, again, size);
            assert_false(pfi_unsqueeze(squeezed, stored, again, size - 1));
            assert_false(pfi_unsqueeze(squeezed, stored - 1, again, size));
            squeezed_rounds++;
        }
        free(plain);
        free(squeezed);
        free(again);
    }
    assert_true(squeezed_rounds > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_that_was_written_is_read_under_the_cap),
        rig_test(opening_does_not_read_more_of_a_larger_map),
        rig_test(the_order_of_chunks_changes_no_hash),
        cmocka_unit_test(a_world_knows_its_sizes_and_shares_its_pictures),
        rig_test(a_mistake_is_told_once_and_leaves_no_pack),
        cmocka_unit_test(squeezing_loses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
