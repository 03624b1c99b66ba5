/* The dungeon: its layers, its tilings, and the generator that fills them. */
#ifndef CAVE_H
#define CAVE_H

#include <playfield/playfield.h>

enum {
    CELL = 16,
    COLUMNS = 80,
    ROWS = 56
};

/* The tiles of dungeon.png. The first four each start a run of 47. */
enum {
    ROCK = 0,
    BRICK = 48,
    DIRT = 96,
    FLAGS = 144,
    ROCK_VARIANT = 192,
    DIRT_VARIANTS = 193,
    FLAGS_VARIANTS = 198,
    ORE = 200,
    CRYSTAL,
    MUSHROOMS,
    BONES,
    BRAZIER,
    TORCH = 207
};

const pf_tileset *cave_sheet(const pf_game *game);

/* Fills the stage, and gives the place to start at. */
pf_vec2 cave_generate(pf_game *game);

#endif
