/* The horde's art, and its field of walls. */
#include "battle.h"
#include "dice.h"

#include <math.h>

static pf_color disc_color(int x, int y, double radius, pf_color color)
{
    double from_middle = hypot(x - 7.5, y - 7.5);
    pf_color shaded = PF_RGB(color >> 1 & 0x7f7f7f);
    return from_middle > radius ? 0 : from_middle > radius - 1.2 ? shaded : color;
}

static pf_color color_of(int id, int x, int y, dice *source)
{
    int grain = dice_below(source, 14);
    if (id < WALL_TILE)
        return PF_RGBA(24, 60 + grain, 36, 255);
    if (id == WALL_TILE)
        return y % 8 && (x + y / 8 * 8) % 16 ? PF_RGBA(120, 124, 130 + grain, 255)
                                             : PF_RGB(0x404450);
    if (id < PLAYER_TILE)
        return disc_color(x, y, 7.8, PF_RGBA(230, 30 + 12 * (id - ENEMY_TILE), 40 + grain, 255));
    return id == PLAYER_TILE ? disc_color(x, y, 7.8, PF_RGB(0x40e0ff))
                             : disc_color(x, y, 2.8, PF_RGB(0xffff60));
}

bool arena_enemy_color(pf_pixel pixel)
{
    return (pixel >> 16 & 255) > (pixel >> 8 & 255) + 40;
}

const pf_tileset *arena_paint(pf_context *context)
{
    pf_color colors[ARENA_TILES * ARENA_TILE][ARENA_TILE];
    dice source = {4};
    for (int y = 0; y < ARENA_TILES * ARENA_TILE; y++)
        for (int x = 0; x < ARENA_TILE; x++)
            colors[y][x] = color_of(y / ARENA_TILE, x, y % ARENA_TILE, &source);
    const pf_image *image = pf_image_create(
        context, &(pf_image_desc){
                     .width = ARENA_TILE, .height = ARENA_TILES * ARENA_TILE, .colors = *colors});
    const pf_tileset *tiles = pf_tileset_create(
        context,
        &(pf_tileset_desc){.image = image, .tile_width = ARENA_TILE, .tile_height = ARENA_TILE});
    pf_image_release(image);
    return tiles;
}

/* A border, and in each square of 10 cells a wall of 6, across and down by turns. */
static bool wall_in(int column, int row)
{
    if (column <= 0 || row <= 0 || column >= ARENA_COLUMNS - 1 || row >= ARENA_ROWS - 1)
        return true;
    bool across = (column / 10 + row / 10) % 2;
    int along = (across ? column : row) % 10;
    return (across ? row : column) % 10 == 5 && along >= 2 && along < 8;
}

bool arena_wall_at(pf_vec2 position)
{
    return wall_in((int)floor(position.x / ARENA_TILE), (int)floor(position.y / ARENA_TILE));
}

void arena_build(pf_game *game, const pf_tileset *tiles)
{
    pf_grid grid = {.cell_width = ARENA_TILE, .cell_height = ARENA_TILE};
    pf_stage_add_layer(game, &(pf_stage_layer_desc){.name = "floor", .grid = grid});
    pf_stage_add_layer(game, &(pf_stage_layer_desc){.name = "walls", .grid = grid, .solid = true});
    pf_stage_add_layer(game, &(pf_stage_layer_desc){.name = "crowd", .sort = PF_SORT_Y});
    dice source = {9};
    for (int row = 0; row < ARENA_ROWS; row++)
        for (int column = 0; column < ARENA_COLUMNS; column++) {
            pf_vec2 at = {column * ARENA_TILE, row * ARENA_TILE};
            pf_stage_set_tile(game, "floor", at,
                              (pf_tile){.tileset = tiles, .id = dice_below(&source, WALL_TILE)});
            if (wall_in(column, row))
                pf_stage_set_tile(game, "walls", at, (pf_tile){.tileset = tiles, .id = WALL_TILE});
        }
}
