#include "rig.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int open_file(void *user, const char *path, void **file, uint64_t *size)
{
    rig *test = user;
    if (!test->bytes || strcmp(path, "game.pack") != 0)
        return ENOENT;
    test->open_files++;
    *file = test;
    *size = test->size;
    return 0;
}

static int read_file(void *user, void *file, uint64_t offset, void *buffer, size_t size)
{
    (void)file;
    rig *test = user;
    pthread_mutex_lock(&test->lock);
    bool elsewhere = !pthread_equal(pthread_self(), test->own_thread);
    test->reads_elsewhere += elsewhere;
    test->bytes_read += size;
    if (test->reads < COUNT(test->first_reads)) {
        test->first_reads[test->reads].offset = (size_t)offset;
        test->first_reads[test->reads].size = size;
    }
    bool fails = ++test->reads == test->failing_read || (elsewhere && test->failing_elsewhere);
    pthread_mutex_unlock(&test->lock);
    if (fails || offset + size > test->size)
        return EIO;
    memcpy(buffer, test->bytes + offset, size);
    return 0;
}

static void close_file(void *user, void *file)
{
    (void)file;
    ((rig *)user)->open_files--;
}

static int write_file(void *user, const char *path, const void *data, size_t size)
{
    rig *test = user;
    assert_string_equal(path, "game.pack");
    free(test->bytes);
    test->bytes = memcpy(malloc(size), data, size);
    test->size = size;
    return 0;
}

void rig_begin(rig *test, const pf_context_desc *desc)
{
    *test = (rig){.lock = PTHREAD_MUTEX_INITIALIZER, .own_thread = pthread_self()};
    pf_context_desc hooked = desc ? *desc : (pf_context_desc){0};
    hooked.file_open = open_file;
    hooked.file_read = read_file;
    hooked.file_close = close_file;
    hooked.file_write = write_file;
    watch_begin(&test->watch, &hooked);
}

void rig_end(rig *test)
{
    const pf_pack_usage *usage = pf_context_pack_usage(test->watch.context);
    assert_false(usage->chunks || usage->sectors || usage->bytes || usage->picture_bytes);
    assert_int_equal(test->open_files, 0);
    watch_end(&test->watch);
    free(test->bytes);
}

int rig_setup(void **state)
{
    *state = malloc(sizeof(rig));
    rig_begin(*state, NULL);
    return 0;
}

int rig_teardown(void **state)
{
    rig_end(*state);
    free(*state);
    return 0;
}

void assert_one_error(rig *test, pf_error error, const char *message)
{
    assert_contains(test->watch.log, message);
    assert_int_equal(test->watch.errors, 1);
    assert_int_equal(pf_context_error(test->watch.context), error);
    pf_context_clear_error(test->watch.context);
    test->watch.errors = 0;
    test->watch.log[0] = '\0';
}

int plain_tile(int column, int row)
{
    if ((column / PF_CHUNK_SIDE + 2 * (row / PF_CHUNK_SIDE)) % 5 == 4)
        return -1;
    return (column / 3 + row / 5 * 7 + (column * row % 61 == 0)) % PLAIN_TILES;
}

unsigned plain_flips(int column, int row)
{
    return (column + row) % 29 ? 0 : (unsigned)row % 8;
}

int plain_objects_across(int chunks)
{
    return chunks * PF_CHUNK_SIDE * 16 / PLAIN_STEP;
}

const pf_tileset *make_tileset(pf_context *context)
{
    pf_color colors[8 * 8];
    for (int i = 0; i < COUNT(colors); i++)
        colors[i] = PF_RGBA(i * 4, 255 - i, i / 8 * 30, i % 3 ? 255 : 100);
    const pf_image *image =
        pf_image_create(context, &(pf_image_desc){.width = 8, .height = 8, .colors = colors});
    const pf_tileset *tileset = pf_tileset_create(
        context, &(pf_tileset_desc){
                     .image = image,
                     .tile_width = 2,
                     .tile_height = 2,
                     .tile_animations =
                         &(pf_tile_animation_desc){3, (pf_tile_frame[]){{4, 50}, {5, 50}}, 2},
                     .tile_animation_count = 1,
                     .animations = (pf_animation_desc[]){{"run", .first = 6, .count = 2}, {0}}});
    pf_image_release(image);
    return tileset;
}

static void add_chunk(pf_pack_writer *writer, const pf_tileset *tileset, pf_point chunk)
{
    pf_tile tiles[PF_CHUNK_SIDE * PF_CHUNK_SIDE];
    for (int i = 0; i < COUNT(tiles); i++) {
        int column = chunk.x * PF_CHUNK_SIDE + i % PF_CHUNK_SIDE;
        int row = chunk.y * PF_CHUNK_SIDE + i / PF_CHUNK_SIDE;
        int id = plain_tile(column, row);
        tiles[i] = (pf_tile){id < 0 ? NULL : tileset, id, plain_flips(column, row)};
    }
    pf_pack_add_chunk(writer, 0, chunk, tiles);
}

static pf_vec2 position_of(int number, int across)
{
    int row = number / across;
    return (pf_vec2){number % across * PLAIN_STEP + 0.25, row * PLAIN_STEP};
}

bool add_plain(pf_pack_writer *writer, const pf_tileset *tileset, int chunks, bool scrambled)
{
    pf_pack_begin_map(writer, &(pf_pack_map_desc){.name = "plain",
                                                  .grid = {.cell_width = 16, .cell_height = 16},
                                                  .width = chunks * PF_CHUNK_SIDE,
                                                  .height = chunks * PF_CHUNK_SIDE});
    pf_pack_add_layer(writer, &(pf_pack_layer_desc){.name = "ground"});
    int things = pf_pack_add_layer(writer, &(pf_pack_layer_desc){.kind = PF_MAP_LAYER_OBJECTS});
    for (int i = 0; i < chunks * chunks; i++) {
        int n = scrambled ? chunks * chunks - 1 - i : i;
        add_chunk(writer, tileset, (pf_point){n % chunks, n / chunks});
    }
    int across = plain_objects_across(chunks);
    for (int n = 0; n < across * across; n++) {
        char name[16];
        snprintf(name, sizeof name, "%d", n);
        pf_pack_add_object(writer, things,
                           &(pf_pack_object_desc){
                               .name = name,
                               .class_name = n % 7 ? NULL : "imp",
                               .position = position_of(n, across),
                               .tile = {tileset, n % PLAIN_TILES, 0},
                               .properties = &(pf_property_desc){"n", PF_PROPERTY_INT, .number = n},
                               .property_count = 1});
    }
    return pf_pack_end_map(writer);
}

bool write_plain(pf_context *context, int chunks)
{
    const pf_tileset *tileset = make_tileset(context);
    pf_pack_writer *writer =
        tileset ? pf_pack_begin(context, &(pf_pack_desc){.path = "game.pack"}) : NULL;
    add_plain(writer, tileset, chunks, false);
    pf_tileset_release(tileset);
    return pf_pack_finish(writer);
}

void assert_plain_chunk(const pf_map *map, int chunk_x, int chunk_y)
{
    for (int i = 0; i < PF_CHUNK_SIDE * PF_CHUNK_SIDE; i += 13) {
        int column = chunk_x * PF_CHUNK_SIDE + i % PF_CHUNK_SIDE;
        int row = chunk_y * PF_CHUNK_SIDE + i / PF_CHUNK_SIDE;
        pf_tile tile = pf_map_layer_tile(map->layers[0], column, row);
        assert_int_equal(tile.tileset ? tile.id : -1, plain_tile(column, row));
        assert_int_equal(tile.flips, tile.tileset ? plain_flips(column, row) : 0);
    }
}

void assert_plain_sector(const pf_map *map, pf_point at)
{
    int across = plain_objects_across(map->width / PF_CHUNK_SIDE);
    const pfi_sector *sector = pfi_sector_open(map, at);
    assert_non_null(sector);
    int count = 0;
    for (int y = (at.y * PFI_SECTOR_SIDE + PLAIN_STEP - 1) / PLAIN_STEP;
         y < across && y * PLAIN_STEP < (at.y + 1) * PFI_SECTOR_SIDE; y++)
        for (int x = (at.x * PFI_SECTOR_SIDE + PLAIN_STEP - 1) / PLAIN_STEP;
             x < across && x * PLAIN_STEP < (at.x + 1) * PFI_SECTOR_SIDE; x++) {
            int n = y * across + x;
            assert_true(count < sector->count);
            pfi_sector_item item = sector->items[count++];
            assert_true(item.layer == 1 && item.index == n && item.object->id == n + 1);
            assert_true(item.object->position.x == position_of(n, across).x);
            assert_true(pf_properties_number(item.object->properties, "n", -1) == n);
            assert_int_equal(item.object->tile.id, n % PLAIN_TILES);
        }
    assert_int_equal(sector->count, count);
    pfi_sector_close(sector);
}
