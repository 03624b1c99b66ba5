/* The tiles and sprites of the scenes. The pictures of a sheet lie one under another. */
#ifndef BENCH_RENDER_ART_H
#define BENCH_RENDER_ART_H

#include "dice.h"

#include <playfield/playfield.h>

enum {
    LARGEST_TILE = 32,
    /* The first tiles are opaque. Blobs and slopes are half holes. */
    FIRST_BLOB = 128,
    FIRST_SLOPE = 224,
    TILE_COUNT = 256,

    SPRITE_SIDE = 16,
    SPRITE_PIXELS = SPRITE_SIDE * SPRITE_SIDE,
    SPRITE_LOOKS = 16
};

typedef struct art {
    pf_pixel tiles[TILE_COUNT * LARGEST_TILE * LARGEST_TILE];
    pf_pixel sprites[SPRITE_LOOKS * SPRITE_PIXELS];
    pf_color straight_sprites[SPRITE_LOOKS * SPRITE_PIXELS];
} art;

/* The sprites are discs. `soft` fades their edges over two pixels. */
void art_paint(art *sheets, dice *source, int tile_side, bool soft);

/* Tile `id` of such a sheet. */
void paint_tile(pf_pixel *tile, dice *source, int side, int id);

/* A disc in both forms of alpha. */
void paint_disc(pf_pixel *pixels, pf_color *straight, dice *source, int side, double radius,
                bool soft);

/* An opaque colour, and a darker speck of it. Never black, which a colour key would take for a
 * hole. */
pf_color random_hue(dice *source);
pf_color speckled(dice *source, pf_color hue);

/* Multiplies each of the four channels by `level` / 255, rounding to nearest. */
pf_pixel scale_pixel(pf_pixel pixel, unsigned level);

#endif
