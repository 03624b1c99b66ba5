/* A kind of scene: wrapping layers of square tiles, with sprites that bounce about the screen. */
#ifndef BENCH_RENDER_FIELD_H
#define BENCH_RENDER_FIELD_H

#include "render/art.h"
#include "render/blitter.h"
#include "render/motion.h"
#include "render/scene.h"

enum {
    SMALLEST_TILE = 8,
    MOST_LAYERS = 4,
    NO_TILE = -1
};

typedef struct field_layer {
    enum {
        FILL_SOLID,     /* `amount` is the number of different tiles */
        FILL_SCATTERED, /* `amount` is the percentage of cells with a blob */
        FILL_HILLS
    } fill;
    int amount;
    double parallax;
} field_layer;

typedef struct field_recipe {
    field_layer layers[MOST_LAYERS];
    int tile_side;
    int layer_count;
    int layers_behind; /* the others are in front of the sprites */
    pf_point camera_speed;
    int sprite_count;
    bool soft_sprites;
    bool copied; /* Playfield's frame is copied to a fixed buffer */
} field_recipe;

typedef struct field {
    art art;
    int16_t maps[MOST_LAYERS][MAP_WIDTH / SMALLEST_TILE * (MAP_HEIGHT / SMALLEST_TILE)];
    int side, columns, rows; /* of a tile, and of each map */
    const field_recipe *recipe;
    int width, height;
    uint8_t *looks;       /* of each sprite */
    sprite_place *places; /* of each sprite, frame after frame */
    /* Whole maps, drawn when a peer first asks: each layer, and last all of them in one. */
    bitmap planes[MOST_LAYERS + 1];
} field;

extern const scene_kind field_kind;

void *field_create(const void *recipe, int width, int height);
void field_destroy(void *made);

pf_point field_camera(const field *world, int frame);
/* The pixel of a layer that is at the screen's top-left corner. */
pf_point field_scroll(const field *world, int layer, int frame);
const sprite_place *field_places(const field *world, int frame);

/* Gives Playfield one of the layers. */
pf_layer field_add_layer(pf_scene *scene, const field *world, int index, const pf_tileset *tiles);

/* The parts of `field_kind` that have files of their own. `made` is a field. */
painter field_playfield(const void *made);
int field_peer_count(const void *made);
painter field_peer(void *made, int index);

#endif
