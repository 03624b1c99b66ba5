/* Tilings: rules that choose each cell's tile by its neighbours, whenever the game changes one.
 * They belong to the current stage: a load ends them, and a door keeps them. See docs/tiling.md.
 *
 *     const pf_tileset *rock = pf_game_tileset(game, "rock.tsx");
 *     pf_stage_add_tiling(game, &(pf_tiling_desc){.layer = "walls", .tileset = rock});
 *     pf_stage_set_tile(game, "walls", (pf_vec2){40, 24}, (pf_tile){0}); */
#ifndef PLAYFIELD_TILING_H
#define PLAYFIELD_TILING_H

#include "stage.h"

PF_BEGIN_API

/* A layout's pictures are in the order of their masks, whose bits go clockwise. */
typedef enum pf_tiling_layout {
    /* 47, by the neighbours that are like the cell: 1 is above, 2 above right, 4 right and so on. A
     * corner counts only with both edges beside it. */
    PF_TILING_BLOB,
    PF_TILING_EDGES, /* 16, likewise: 1 is above, 2 right, 4 below and 8 left */
    PF_TILING_DUAL,  /* 16, by the walls at its corners: 1 is top right, and 2 bottom right */
    PF_TILING_WANG   /* any number of terrains, which pf_stage_set_terrain paints */
} pf_tiling_layout;

/* A value: a tile that may be shown in place of another. */
typedef struct pf_tile_variant {
    int id, instead_of;
    double weight; /* against that tile's probability, which is 1 unless Tiled set it; default: 1 */
} pf_tile_variant;

/* Which layer is tiled, by which rule, and with which tiles. */
typedef struct pf_tiling_desc {
    const char *layer; /* whose tiles it chooses */
    const char *walls; /* the layer in which each tile is a wall; default: the same */
    bool on_floor;     /* it tiles the cells that have no wall, and not those that have */
    pf_tiling_layout layout;

    const pf_tileset *tileset;
    int first;      /* the layout's tiles are a run from this id */
    const int *ids; /* or are these: 47 or 16 of them */
    /* Or this Wang set says which is which. Unless the layout is PF_TILING_WANG, which needs one,
     * only the set's `wang_color` counts: by default its first, 1. */
    const char *wang_set;
    int wang_color;

    const pf_tile_variant *variants;
    int variant_count;
    uint32_t seed; /* with a cell's position, all that the choice among variants depends on */
} pf_tiling_desc;

/* Adds a tiling, which changes no tile until a cell is set. The stage keeps the tileset alive.
 * Fails if a layer, a tile or the Wang set is missing, a grid is staggered or hexagonal, or it
 * clashes with another. */
#define pf_stage_add_tiling(game, ...)                                                             \
    pf_stage_add_tiling_sized((game), (__VA_ARGS__), sizeof(pf_tiling_desc))
PF_API bool pf_stage_add_tiling_sized(pf_game *game, const pf_tiling_desc *desc, size_t desc_size);

/* Applies the tilings that follow a layer as if each of its cells in `area`, in pixels, had just
 * been set to what it holds. Fails if none does, or the area has more than 2^22 cells. */
PF_API bool pf_stage_retile(pf_game *game, const char *walls, pf_rect area);

/* A terrain is a colour of the layer's Wang set, from 1, or 0 for none. It lies on the corner or
 * edge nearest to the position; in a mixed set, all of the cell is painted. These fail, and give 0,
 * unless the layer has a tiling of PF_TILING_WANG. */
PF_API bool pf_stage_set_terrain(pf_game *game, const char *layer, pf_vec2 position, int terrain);
PF_API int pf_stage_terrain(const pf_game *game, const char *layer, pf_vec2 position);

PF_END_API

#endif
