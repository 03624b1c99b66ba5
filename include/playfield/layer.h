/* The layers of a scene. Any layer may hold an image, tiles, sprites and immediate drawing, and
 * draws them in that order. Its looks apply to each of those things, one by one. */
#ifndef PLAYFIELD_LAYER_H
#define PLAYFIELD_LAYER_H

#include "scene.h"

PF_BEGIN_API

/* The order of a layer's sprites. Where they tie, the one made later is on top. */
typedef enum pf_sort {
    PF_SORT_DEPTH, /* by depth, all above the layer's tiles */
    /* By depth and then by y, together with the layer's tiles. A tile has depth 0, and the y of
     * its cell's bottom edge, or of its middle on an isometric, staggered or hexagonal grid. */
    PF_SORT_Y
} pf_sort;

/* A layer to create. */
typedef struct pf_layer_desc {
    const char *name;
    pf_grid grid;          /* give it a cell size for the layer to hold tiles */
    const pf_image *image; /* drawn with its top-left corner at the layer's 0,0 */
    /* The image repeats without end, and so do the tiles of the cells from 0,0 up to `columns` and
     * `rows`. On a staggered axis that count must be even. Sprites do not repeat. */
    bool repeat_x, repeat_y;
    int columns, rows;
    bool overlay;   /* fixed to the screen, and above every layer that is not an overlay */
    pf_layer below; /* the layer that it goes just under; default: it goes on top */
    pf_sort sort;
    pf_vec2 offset;
    pf_opt_vec2 parallax;  /* how far it moves for each pixel that the camera does; default: 1, 1 */
    pf_opt_number opacity; /* 0 to 1; default: 1 */
    pf_opt_color tint;     /* multiplies each channel; default: opaque white */
    pf_tint_mode tint_mode;
    pf_blend blend;
    pf_palette palette; /* for all its indexed art; default: each image's own */
    bool hidden;
    uint32_t mask; /* a view draws the layer if their masks share a bit; default: 1 */
} pf_layer_desc;

/* Adds a layer, which lasts until it or its scene is destroyed. Fails if a field is out of range,
 * or a handle in it is stale. */
#define pf_layer_create(scene, ...)                                                                \
    pf_layer_create_sized((scene), (__VA_ARGS__), sizeof(pf_layer_desc))
PF_API pf_layer pf_layer_create_sized(pf_scene *scene, const pf_layer_desc *desc, size_t desc_size);

/* Destroys a layer, and its sprites too. */
PF_API void pf_layer_destroy(pf_scene *scene, pf_layer layer);

/* Its name, or "". It lasts as long as the layer. */
PF_API const char *pf_layer_name(const pf_scene *scene, pf_layer layer);
/* The map's layer that it shows, or NULL. */
PF_API const pf_map_layer *pf_layer_source(const pf_scene *scene, pf_layer layer);
/* False if it is hidden, or the handle is stale. */
PF_API bool pf_layer_visible(const pf_scene *scene, pf_layer layer);

/* These set what the descriptor's fields of the same names do. A number that is not finite, or an
 * unknown enum, is refused. Setting what is already set costs no redrawing. */
PF_API bool pf_layer_set_visible(pf_scene *scene, pf_layer layer, bool visible);
PF_API bool pf_layer_set_offset(pf_scene *scene, pf_layer layer, pf_vec2 offset);
PF_API bool pf_layer_set_parallax(pf_scene *scene, pf_layer layer, pf_vec2 parallax);
PF_API bool pf_layer_set_opacity(pf_scene *scene, pf_layer layer, double opacity);
PF_API bool pf_layer_set_tint(pf_scene *scene, pf_layer layer, pf_color tint);
PF_API bool pf_layer_set_blend(pf_scene *scene, pf_layer layer, pf_blend blend);
PF_API bool pf_layer_set_palette(pf_scene *scene, pf_layer layer, pf_palette palette);
PF_API bool pf_layer_set_sort(pf_scene *scene, pf_layer layer, pf_sort sort);
PF_API bool pf_layer_set_mask(pf_scene *scene, pf_layer layer, uint32_t mask);
PF_API bool pf_layer_set_image(pf_scene *scene, pf_layer layer, const pf_image *image);

/* A layer with parallax lines up with the world when the camera is at 0,0. After this call it does
 * so when the middle of the view is at `origin`, as in Tiled. */
PF_API bool pf_layer_set_parallax_origin(pf_scene *scene, pf_layer layer, pf_vec2 origin);

/* Moves a layer to just under `below`, or to the top if that is null. Overlays stay above the
 * other layers whatever is asked. */
PF_API bool pf_layer_reorder(pf_scene *scene, pf_layer layer, pf_layer below);

/* Puts a tile in a cell. Cells may lie anywhere within PF_MAX_COORDINATE pixels of 0,0, and empty
 * areas take no memory. A tile with no tileset empties the cell. Where the layer repeats, any copy
 * of a cell stands for all. Fails if the layer has no grid, or the tileset no such tile. */
PF_API bool pf_layer_set_tile(pf_scene *scene, pf_layer layer, int column, int row, pf_tile tile);
/* The tile in a cell, or none. The layer holds the tile's tileset until the first render after its
 * last cell has changed. */
PF_API pf_tile pf_layer_tile(const pf_scene *scene, pf_layer layer, int column, int row);

PF_END_API

#endif
