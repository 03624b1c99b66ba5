/* The picture of a tile or an image: animated, resized, flipped and looked up in its palette. */
#ifndef ORACLE_REFERENCE_PICTURE_H
#define ORACLE_REFERENCE_PICTURE_H

#include "model.h"

typedef struct picture {
    int width, height; /* as it is drawn */
    pf_point offset;   /* from its cell's corner */
    const model_image *image;
    const model_palette *palette;
    int64_t now;
    pf_rect source; /* its part of the image */
    pf_rect fitted; /* where that lies, resized, before the flips */
    unsigned flips;
} picture;

/* `now` is in milliseconds. A NULL `palette` stands for the image's own. */
picture picture_of_image(const model_image *image, unsigned flips, const model_palette *palette,
                         int64_t now);
/* `grid` is NULL unless the tile is in a cell. */
picture picture_of_tile(model_tile tile, const pf_grid *grid, const model_palette *palette,
                        int64_t now);

/* Transparent outside the picture. */
pf_pixel picture_texel(const picture *art, int64_t x, int64_t y);

#endif
