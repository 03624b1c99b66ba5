#include "stream/world.h"

#include "dice.h"

#include <playfield/playfield.h>

#include <stdio.h>

enum {
    GENERATION = 1, /* raise it when the worlds change, so that kept packs are made again */
    KINDS = 8,
    VARIANTS = 8,
    CREATURE_FRAMES = 4,
    PATCH = 8 /* tiles on a side of a patch of one kind */
};

/* A row for each kind of ground, and one of round creatures. */
static const pf_tileset *make_tiles(pf_context *context)
{
    enum {
        WIDTH = VARIANTS * WORLD_TILE,
        HEIGHT = (KINDS + 1) * WORLD_TILE
    };
    static pf_color colors[HEIGHT][WIDTH];
    dice grain = {1};
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++) {
            int kind = y / WORLD_TILE;
            int across = x % WORLD_TILE * 2 - 15;
            int down = y % WORLD_TILE * 2 - 15;
            int shade = dice_below(&grain, 40);
            bool clear =
                kind == KINDS && across * across + down * down > 140 + 25 * (x / WORLD_TILE);
            colors[y][x] = clear ? 0 : PF_RGBA(25 * kind + shade, 170 - 15 * kind + shade, 60, 255);
        }
    const pf_image *image = pf_image_create(
        context, &(pf_image_desc){.width = WIDTH, .height = HEIGHT, .colors = colors[0]});
    const pf_animation_desc walk[] = {
        {.name = "walk", .first = KINDS * VARIANTS, .count = CREATURE_FRAMES}, {0}};
    const pf_tileset *tiles =
        pf_tileset_create(context, &(pf_tileset_desc){.image = image,
                                                      .tile_width = WORLD_TILE,
                                                      .tile_height = WORLD_TILE,
                                                      .name = "land",
                                                      .animations = walk});
    pf_image_release(image);
    return tiles;
}

/* Each patch has a kind, and each tile a variant and flips, all at random. */
static bool add_ground(pf_pack_writer *writer, const world *wanted, const pf_tileset *tiles)
{
    int layer = pf_pack_add_layer(writer, &(pf_pack_layer_desc){.name = "ground"});
    int chunks = (wanted->side + PF_CHUNK_SIDE - 1) / PF_CHUNK_SIDE;
    dice chance = {2};
    bool whole = layer >= 0;
    for (int i = 0; whole && i < chunks * chunks; i++) {
        pf_point chunk = {i % chunks, i / chunks};
        int kinds[PF_CHUNK_SIDE / PATCH][PF_CHUNK_SIDE / PATCH];
        pf_tile cells[PF_CHUNK_SIDE][PF_CHUNK_SIDE] = {0};
        for (int y = 0; y < PF_CHUNK_SIDE && chunk.y * PF_CHUNK_SIDE + y < wanted->side; y++)
            for (int x = 0; x < PF_CHUNK_SIDE && chunk.x * PF_CHUNK_SIDE + x < wanted->side; x++) {
                int *kind = &kinds[y / PATCH][x / PATCH];
                if (x % PATCH == 0 && y % PATCH == 0)
                    *kind = dice_below(&chance, KINDS);
                int look = dice_below(&chance, VARIANTS * 4);
                cells[y][x] = (pf_tile){tiles, *kind * VARIANTS + look / 4, (unsigned)look % 4};
            }
        whole = pf_pack_add_chunk(writer, layer, chunk, cells[0]);
    }
    return whole;
}

static bool add_creatures(pf_pack_writer *writer, const world *wanted, const pf_tileset *tiles)
{
    int layer = pf_pack_add_layer(writer, &(pf_pack_layer_desc){.name = "creatures",
                                                                .kind = PF_MAP_LAYER_OBJECTS,
                                                                .sort_by_y = true});
    dice chance = {3};
    bool whole = layer >= 0;
    for (int i = 0; whole && i < wanted->entities; i++) {
        pf_vec2 position = {dice_below(&chance, wanted->side * WORLD_TILE), 0};
        position.y = dice_below(&chance, wanted->side * WORLD_TILE);
        whole = pf_pack_add_object(writer, layer,
                                   &(pf_pack_object_desc){.class_name = "creature",
                                                          .position = position,
                                                          .tile = {tiles, KINDS * VARIANTS, 0}});
    }
    return whole;
}

static void keep_quiet(void *user, pf_log_level level, const char *message)
{
    (void)user, (void)level, (void)message;
}

static bool is_kept(const world *wanted)
{
    pf_context *context = pf_context_create(&(pf_context_desc){.log = keep_quiet});
    const pf_map *map = pf_map_load(context, wanted->path);
    bool kept = map && map->width == wanted->side &&
                pf_properties_number(map->properties, "generation", 0) == GENERATION;
    pf_map_release(map);
    pf_context_destroy(context);
    return kept;
}

bool world_make(const world *wanted)
{
    if (is_kept(wanted))
        return true;
    fprintf(stderr, "playfield-bench: writing %s, once\n", wanted->path);
    pf_context *context = pf_context_create(NULL);
    const pf_tileset *tiles = make_tiles(context);
    pf_pack_writer *writer = pf_pack_begin(context, &(pf_pack_desc){.path = wanted->path});
    pf_property_desc generation = {
        .name = "generation", .type = PF_PROPERTY_INT, .number = GENERATION};
    if (pf_pack_begin_map(writer, &(pf_pack_map_desc){.name = "world",
                                                      .grid = {.cell_width = WORLD_TILE,
                                                               .cell_height = WORLD_TILE},
                                                      .width = wanted->side,
                                                      .height = wanted->side,
                                                      .properties = &generation,
                                                      .property_count = 1}) &&
        add_ground(writer, wanted, tiles) && add_creatures(writer, wanted, tiles))
        pf_pack_end_map(writer);
    bool made = pf_pack_finish(writer);
    pf_tileset_release(tiles);
    pf_context_destroy(context);
    return made;
}
