#include "cave.h"

#include <string.h>

enum {
    INNER = 46, /* in a run, the tile that has no edge */
    HALLS = 9
};

typedef struct plan {
    bool wall[ROWS][COLUMNS];
    bool built[ROWS][COLUMNS]; /* of bricks and flagstones, and not of rock and dirt */
} plan;

const pf_tileset *cave_sheet(const pf_game *game)
{
    static const pf_animation_desc flames[] = {
        {"brazier", .first = BRAZIER, .count = 3}, {"torch", .first = TORCH, .count = 2}, {0}};
    return pf_game_sheet(game, &(pf_sheet_desc){.path = "dungeon.png",
                                                .tile_width = CELL,
                                                .tile_height = CELL,
                                                .animations = flames});
}

/* Two kinds of wall share a layer, and two kinds of floor follow it. */
static void add_layers(pf_game *game, const pf_tileset *sheet)
{
    static const pf_tile_variant rock[] = {{ROCK_VARIANT, ROCK + INNER, 1}};
    static const pf_tile_variant dirt[] = {{DIRT_VARIANTS, DIRT + INNER, 2},
                                           {DIRT_VARIANTS + 1, DIRT + INNER, 1},
                                           {DIRT_VARIANTS + 2, DIRT + INNER, 0.3},
                                           {DIRT_VARIANTS + 3, DIRT + INNER, 0.2},
                                           {DIRT_VARIANTS + 4, DIRT + INNER, 0.3}};
    static const pf_tile_variant flags[] = {{FLAGS_VARIANTS, FLAGS + INNER, 0.5},
                                            {FLAGS_VARIANTS + 1, FLAGS + INNER, 0.5}};
    pf_tiling_desc tilings[] = {
        {"walls", .first = ROCK, .variants = rock, .variant_count = 1},
        {"walls", .first = BRICK},
        {"floor", "walls", .on_floor = true, .first = DIRT, .variants = dirt, .variant_count = 5},
        {"floor", "walls", .on_floor = true, .first = FLAGS, .variants = flags,
         .variant_count = 2}};
    pf_grid grid = {.cell_width = CELL, .cell_height = CELL};
    pf_stage_add_layer(game, &(pf_stage_layer_desc){.name = "floor", .grid = grid});
    pf_stage_add_layer(game, &(pf_stage_layer_desc){.name = "walls", .grid = grid, .solid = true});
    pf_stage_add_layer(game, &(pf_stage_layer_desc){.name = "ore", .grid = grid});
    for (int i = 0; i < 4; i++) {
        tilings[i].tileset = sheet;
        pf_stage_add_tiling(game, &tilings[i]);
    }
}

static pf_vec2 middle_of(int column, int row)
{
    return (pf_vec2){(column + 0.5) * CELL, (row + 0.5) * CELL};
}

static int walls_around(const plan *of, int column, int row)
{
    int count = 0;
    for (int i = 0; i < 9; i++)
        count += of->wall[row - 1 + i / 3][column - 1 + i % 3];
    return count;
}

/* Noise, in which each cell then sides with most of those around it. */
static void grow_caves(pf_game *game, plan *cave)
{
    memset(cave->wall, true, sizeof cave->wall);
    for (int round = 0; round < 4; round++) {
        plan last = *cave;
        for (int row = 2; row < ROWS - 2; row++)
            for (int column = 2; column < COLUMNS - 2; column++)
                cave->wall[row][column] =
                    round ? walls_around(&last, column, row) >= 5 : pf_random(game) < 0.47;
    }
}

static void add_lamp(pf_game *game, pf_vec2 at, int tile, double radius, pf_color color)
{
    pf_entity lamp = pf_entity_spawn(game, &(pf_entity_desc){.class_name = "lamp", .position = at});
    pf_entity_set_tile(game, lamp, (pf_tile){.tileset = cave_sheet(game), .id = tile});
    if (tile == BRAZIER)
        pf_entity_play(game, lamp, "brazier");
    pf_light_create(game, &(pf_light_desc){.entity = lamp,
                                           .radius = PF_SET(radius),
                                           .color = PF_SET(color),
                                           .depth = PF_SET(28)});
}

/* A hall has four pillars, a brazier, and a door in each wall. */
static void build_hall(pf_game *game, plan *cave, pf_point center)
{
    for (int y = -4; y <= 4; y++)
        for (int x = -6; x <= 6; x++) {
            bool rim = x * x == 36 || y * y == 16;
            cave->built[center.y + y][center.x + x] = true;
            cave->wall[center.y + y][center.x + x] = rim ? x && y : x * x == 9 && y * y == 1;
        }
    add_lamp(game, middle_of(center.x, center.y), BRAZIER, 130, PF_RGB(0xf09858));
}

static void lay_cell(pf_game *game, const plan *cave, const pf_tileset *sheet, int column, int row)
{
    pf_vec2 at = middle_of(column, row);
    bool wall = cave->wall[row][column];
    bool built = cave->built[row][column];
    if (built && !wall)
        pf_stage_set_tile(game, "floor", at, (pf_tile){.tileset = sheet, .id = FLAGS});
    pf_stage_set_tile(game, "walls", at,
                      (pf_tile){.tileset = wall ? sheet : NULL, .id = built ? BRICK : ROCK});
    if (built || row % (ROWS - 1) == 0 || column % (COLUMNS - 1) == 0)
        return;
    double luck = pf_random(game);
    bool nook = !wall && walls_around(cave, column, row) >= 3;
    if (luck < (wall ? 0.05 : 0.008))
        pf_stage_set_tile(game, "ore", at, (pf_tile){.tileset = sheet, .id = wall ? ORE : BONES});
    else if (nook && luck < 0.05)
        add_lamp(game, at, CRYSTAL, 100, PF_RGB(0x50b0ff));
    else if (nook && luck < 0.09)
        add_lamp(game, at, MUSHROOMS, 64, PF_RGB(0xc060e0));
}

pf_vec2 cave_generate(pf_game *game)
{
    const pf_tileset *sheet = cave_sheet(game);
    plan cave = {0};
    add_layers(game, sheet);
    grow_caves(game, &cave);
    pf_point start = {0, 0};
    for (int i = 0; i < HALLS; i += 2) {
        pf_point center = {14 + i % 3 * 24, 9 + i / 3 * 17};
        center.x += (int)pf_random_range(game, 0, 5);
        center.y += (int)pf_random_range(game, 0, 4);
        build_hall(game, &cave, center);
        start = i == HALLS / 2 ? center : start;
    }
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < COLUMNS; column++)
            lay_cell(game, &cave, sheet, column, row);
    return middle_of(start.x + 4, start.y);
}
