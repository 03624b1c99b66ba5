/* Paints one thing of a layer into a frame, a pixel at a time. */
#ifndef ORACLE_REFERENCE_PAINT_H
#define ORACLE_REFERENCE_PAINT_H

#include "reference_place.h"

typedef struct canvas {
    pf_pixel *pixels; /* rows follow each other with no gap */
    area shown;       /* the pixels of the layer that they stand for */
    const model_layer *layer;
    int64_t now; /* in milliseconds */
} canvas;

void paint_layer_image(const canvas *frame);
void paint_tile(const canvas *frame, model_tile tile, spot corner);
void paint_sprite(const canvas *frame, const model_sprite *sprite);
void paint_call(const canvas *frame, const model_call *call);

/* No pixel of the tile is farther than this from its cell's corner, on either axis. */
int64_t tile_reach(const canvas *frame, model_tile tile);

/* The pixel at which a sprite stands. */
spot sprite_spot(const model_sprite *sprite);

#endif
