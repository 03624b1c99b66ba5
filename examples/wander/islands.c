#include "islands.h"

enum {
    CHUNKS = 64, /* on a side */
    SIDE = CHUNKS * PF_CHUNK_SIDE,
    TILE = 16,
    TILES_A_LEVEL = 20 /* 16 by which corners are a level higher, and 4 more plain ones */
};

enum level {
    SEA,
    SHALLOWS,
    SAND,
    GRASS,
    FOREST,
    ROCK
};

typedef struct maker {
    pf_pack_writer *writer;
    int ground_layer, life_layer;
    const pf_tileset *ground, *life, *coin;
} maker;

/* From 0 to 1, and always the same for a place. */
static double chance(int x, int y, uint32_t salt)
{
    uint32_t bits = (uint32_t)x * 0x9e3779b1U + (uint32_t)y * 0x85ebca77U + salt * 0xc2b2ae3dU;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6dU;
    bits = (bits ^ bits >> 13) * 0x297a2d39U;
    return (bits ^ bits >> 16) / 4294967296.0;
}

static double blend(double from, double to, double part)
{
    return from + (to - from) * part * part * (3 - 2 * part);
}

static double hills(int x, int y, int width)
{
    int column = x / width;
    int row = y / width;
    double across = (double)(x % width) / width;
    uint32_t salt = (uint32_t)width;
    return blend(blend(chance(column, row, salt), chance(column + 1, row, salt), across),
                 blend(chance(column, row + 1, salt), chance(column + 1, row + 1, salt), across),
                 (double)(y % width) / width);
}

static int level_at(int x, int y)
{
    static const double floors[] = {0.27, 0.36, 0.42, 0.55, 0.74};
    double height = 0.55 * hills(x, y, 37) + 0.33 * hills(x, y, 14) + 0.12 * hills(x, y, 6);
    int level = SEA;
    while (level < ROCK && height > floors[level])
        level++;
    return level;
}

static int tile_for(const int corners[4], int x, int y)
{
    int lowest = ROCK;
    int higher = 0;
    for (int i = 0; i < 4; i++)
        lowest = corners[i] < lowest ? corners[i] : lowest;
    for (int i = 0; i < 4; i++)
        higher |= (corners[i] > lowest) << i;
    int variant = (int)(chance(x, y, 1) * 10);
    return lowest * TILES_A_LEVEL + (higher ? higher : variant < 4 ? 16 + variant : 0);
}

static void add_life(const maker *make, int level, int x, int y)
{
    double roll = chance(x, y, 2);
    pf_pack_object_desc object = {.position = {(x + chance(x, y, 3)) * TILE, y * TILE + 8}};
    if (level == FOREST && roll < 0.09) {
        object.tile = (pf_tile){make->life, roll < 0.05 ? 2 : roll < 0.06, 0};
    } else if (level == GRASS && roll < 0.016) {
        object.tile = (pf_tile){make->life, roll < 0.007 ? 3 : 0, 0};
    } else if (level == SAND && roll < 0.02) {
        object.tile = (pf_tile){make->coin, 0, 0};
        object.class_name = "coin";
    }
    if (object.tile.tileset)
        pf_pack_add_object(make->writer, make->life_layer, &object);
}

static void add_chunk(const maker *make, pf_point chunk)
{
    int left = chunk.x * PF_CHUNK_SIDE;
    int top = chunk.y * PF_CHUNK_SIDE;
    int levels[PF_CHUNK_SIDE + 1][PF_CHUNK_SIDE + 1];
    for (int y = 0; y <= PF_CHUNK_SIDE; y++)
        for (int x = 0; x <= PF_CHUNK_SIDE; x++)
            levels[y][x] = level_at(left + x, top + y);
    pf_tile tiles[PF_CHUNK_SIDE][PF_CHUNK_SIDE];
    for (int y = 0; y < PF_CHUNK_SIDE; y++)
        for (int x = 0; x < PF_CHUNK_SIDE; x++) {
            int corners[4] = {levels[y][x], levels[y][x + 1], levels[y + 1][x],
                              levels[y + 1][x + 1]};
            tiles[y][x] = (pf_tile){make->ground, tile_for(corners, left + x, top + y), 0};
            if (corners[0] == corners[3] && corners[1] == corners[2])
                add_life(make, corners[0], left + x, top + y);
        }
    pf_pack_add_chunk(make->writer, make->ground_layer, chunk, tiles[0]);
}

/* On the first beach east of the middle. */
static void add_player(const maker *make, const pf_tileset *hero)
{
    int x = SIDE / 2;
    while (x < SIDE && level_at(x, SIDE / 2) != SAND)
        x++;
    pf_pack_add_object(make->writer, make->life_layer,
                       &(pf_pack_object_desc){.class_name = "player",
                                              .position = {x * TILE, SIDE * TILE / 2.0},
                                              .tile = {hero, 0, 0}});
}

bool write_islands(pf_context *context, const char *path)
{
    const pf_tileset *hero = pf_tileset_load(context, ASSETS "hero.tsx");
    maker make = {.writer = pf_pack_begin(context, &(pf_pack_desc){.path = path, .root = ASSETS}),
                  .ground = pf_tileset_load(context, ASSETS "island/ground.tsx"),
                  .life = pf_tileset_load(context, ASSETS "island/life.tsx"),
                  .coin = pf_tileset_load(context, ASSETS "coin.tsx")};
    pf_pack_begin_map(make.writer,
                      &(pf_pack_map_desc){.name = "islands",
                                          .grid = {.cell_width = TILE, .cell_height = TILE},
                                          .width = SIDE,
                                          .height = SIDE});
    make.ground_layer = pf_pack_add_layer(make.writer, &(pf_pack_layer_desc){.name = "ground"});
    make.life_layer = pf_pack_add_layer(
        make.writer,
        &(pf_pack_layer_desc){.name = "life", .kind = PF_MAP_LAYER_OBJECTS, .sort_by_y = true});
    for (int i = 0; i < CHUNKS * CHUNKS; i++)
        add_chunk(&make, (pf_point){i % CHUNKS, i / CHUNKS});
    add_player(&make, hero);
    pf_pack_end_map(make.writer);
    bool written = pf_pack_finish(make.writer);
    pf_tileset_release(hero);
    pf_tileset_release(make.ground);
    pf_tileset_release(make.life);
    pf_tileset_release(make.coin);
    return written;
}
