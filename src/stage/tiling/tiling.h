/* A tiling's rules. Every layout becomes the same: tiles with a colour on each edge and corner. */
#ifndef PFI_STAGE_TILING_TILING_H
#define PFI_STAGE_TILING_TILING_H

#include "base/memory.h"
#include "base/numbers.h"
#include <playfield/tiling.h>

/* The places of a cell go clockwise from its top edge, so the odd ones are corners. */
enum {
    PFI_PLACES = 8,
    PFI_EDGE_PLACES = 0x55,
    PFI_CORNER_PLACES = 0xaa
};

/* From a cell to its neighbour across a place. */
static inline pf_point pfi_place_step(int place)
{
    static const pf_point steps[PFI_PLACES] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                               {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};
    return steps[place];
}

/* The place in that direction, or -1 if there is none. */
int pfi_place_at(int x, int y);

typedef struct pfi_tiling_rule {
    pf_wang_tile tile;
    double weight;
    bool fallback; /* it was turned, in a tileset that prefers those that were not */
} pfi_tiling_rule;

typedef struct pfi_tiling {
    char *layer, *walls;
    bool on_floor;
    pf_tiling_layout layout;
    const pf_tileset *tileset; /* the terrain's catalog holds it */
    unsigned places;           /* a bit for each that it looks at */
    int color_count;
    uint32_t seed;
    uint64_t hash;
    PFI_ARRAY(pfi_tiling_rule) rules;
} pfi_tiling;

/* Its tiles stand for whole cells, so even one with no colours is not nothing. */
static inline bool pfi_tiling_by_cell(const pfi_tiling *tiling)
{
    return tiling->layout == PF_TILING_BLOB || tiling->layout == PF_TILING_EDGES;
}

/* `desc` has its tileset and both its layers. On failure there is nothing to free. */
bool pfi_tiling_make(pf_context *memory, pfi_tiling *tiling, const pf_tiling_desc *desc);
void pfi_tiling_free(pf_context *memory, pfi_tiling *tiling);

/* In pick.c. */

/* A tile's colours as it is flipped. */
pf_wang_tile pfi_wang_flipped(pf_wang_tile tile, unsigned flips);

/* By content, since each map may have loaded its own copy. Either may be NULL. */
bool pfi_same_tileset(const pf_tileset *a, const pf_tileset *b);

/* False, with no colours, unless the tile is one of the tiling's. */
bool pfi_tiling_colors(const pfi_tiling *tiling, pf_tile tile, pf_wang_tile *found);

/* A tile that has the most of the colours, and above all those at the places in `firm`. No tile if
 * all are 0 and none is like that, unless it goes by cell. `at` is the cell's place on the stage.
 */
pf_tile pfi_tiling_pick(const pfi_tiling *tiling, const uint8_t *colors, unsigned firm,
                        pf_point at);

/* A mask of places without the corners that lack an edge beside them. */
static inline unsigned pfi_blob_mask(unsigned mask)
{
    return mask & (PFI_EDGE_PLACES | (mask << 1 & (mask >> 1 | mask << 7)));
}

#endif
