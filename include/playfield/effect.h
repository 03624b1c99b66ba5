/* Effects on a layer: rows that scroll, turn and take colours each by itself, columns that scroll,
 * mosaic, a clip window, and floors seen in perspective. See docs/effects.md. */
#ifndef PLAYFIELD_EFFECT_H
#define PLAYFIELD_EFFECT_H

#include "entity.h"
#include "scene.h"

PF_BEGIN_API

/* Takes a place x, y on the screen to the place that is shown there:
 * `xx * x + xy * y + x0`, `yx * x + yy * y + y0`. */
typedef struct pf_matrix {
    double xx, xy, x0;
    double yx, yy, y0;
} pf_matrix;

/* Shows a layer scaled and then turned about `pivot`, as a sprite is about its origin. */
PF_API pf_matrix pf_matrix_turn(pf_vec2 pivot, double degrees, pf_vec2 scale);

/* What one row of pixels does. */
typedef struct pf_row_desc {
    pf_vec2 scroll;     /* how much further right and down in the layer it looks */
    pf_matrix matrix;   /* default: the effect's matrix or floor */
    pf_palette palette; /* for indexed art; default: the layer's */
    pf_opt_color tint;  /* multiplies each channel; default: opaque white */
    pf_color flash;     /* the colour that it is pulled towards, as far as the alpha says */
} pf_row_desc;

/* A layer that lies flat, seen from an eye above it. The view's camera is not used. */
typedef struct pf_floor_desc {
    pf_vec2 eye;     /* the place in the world that it is above */
    double angle;    /* in which it looks: 0 is to the right, and 90 is down */
    double height;   /* default: 32 */
    pf_vec2 horizon; /* the place on the screen that it looks at */
    /* The distance at which things have their own size. Less is a wider lens. Default: 200. */
    double focal_length;
    double range; /* the distance beyond which nothing is drawn; default: 2048 */
    pf_color fog; /* things fade to it with distance: at the range, as far as its alpha says */
} pf_floor_desc;

/* The most pixels on a side of a mosaic's block. */
#define PF_MAX_MOSAIC 256

/* A layer's effect. The window clips all that a layer draws. The rest act on its image and its
 * tiles. */
typedef struct pf_effect_desc {
    const pf_row_desc *rows; /* from `first_row` down; other rows have the defaults */
    int row_count, first_row;
    /* How much further down in the layer each column looks. They start at x = 0, and repeat. */
    const double *columns;
    int column_count;
    int column_width; /* default: 1 */
    int mosaic;       /* each block of this side shows what its top-left pixel would */
    pf_rect window;   /* default: no clipping. Any other that is empty hides the layer */
    pf_matrix matrix; /* default: none. Its factors are clamped to 1024 either way */
    const pf_floor_desc *floor;
    /* Rows, columns, blocks, the window and matrices are placed in the world, and move with the
     * camera. Default: they are fixed to the view. */
    bool in_world;
} pf_effect_desc;

/* Replaces a layer's effect; NULL removes it. Only what comes out differently is redrawn, so set it
 * in every frame if you like. Fails if a number is not finite, a count or a length is negative or
 * past its limit, a palette is stale, or there is both a matrix and a floor. */
#define pf_layer_set_effect(scene, layer, ...)                                                     \
    pf_layer_set_effect_sized((scene), (layer), (__VA_ARGS__), sizeof(pf_effect_desc),             \
                              sizeof(pf_row_desc), sizeof(pf_floor_desc))
PF_API bool pf_layer_set_effect_sized(pf_scene *scene, pf_layer layer, const pf_effect_desc *desc,
                                      size_t desc_size, size_t row_size, size_t floor_size);

/* Stands a sprite at a place in the world on its layer's floor, `size` times as large as its art.
 * It sets the sprite's position, scale, depth, flash and visibility, so call it again when either
 * has moved. Fails if the layer has no floor, or a number is not finite. */
PF_API bool pf_sprite_stand(pf_scene *scene, pf_sprite sprite, pf_vec2 position, double size);

/* Writes where a place on a floor is on the screen, and returns how many times its own size a thing
 * there is drawn. Gives 0, and writes nothing, if it is behind the eye or out of range. */
#define pf_floor_project(...) pf_floor_project_sized(__VA_ARGS__, sizeof(pf_floor_desc))
PF_API double pf_floor_project_sized(const pf_floor_desc *floor, pf_vec2 position,
                                     pf_vec2 *on_screen, size_t floor_size);

/* In a state's `effects` callback, gives the stage's layers of that name an effect for this frame.
 * With a floor, their entities and particles stand on it. Fails as pf_layer_set_effect does, if the
 * stage has no such layer, or anywhere but in that callback. */
#define pf_stage_set_effect(game, layer, ...)                                                      \
    pf_stage_set_effect_sized((game), (layer), (__VA_ARGS__), sizeof(pf_effect_desc),              \
                              sizeof(pf_row_desc), sizeof(pf_floor_desc))
PF_API bool pf_stage_set_effect_sized(const pf_game *game, const char *layer,
                                      const pf_effect_desc *desc, size_t desc_size, size_t row_size,
                                      size_t floor_size);

PF_END_API

#endif
