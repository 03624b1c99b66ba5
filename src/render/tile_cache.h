/* The art of a layer's cells near one view, in a plain array with a row of bits for each row. */
#ifndef PFI_RENDER_TILE_CACHE_H
#define PFI_RENDER_TILE_CACHE_H

#include "render/tiles.h"

enum {
    PFI_MOST_SLABS = 4
};

/* Starts zeroed. */
typedef struct pfi_tile_cache {
    pfi_box covers; /* it has every tile that touches these pixels of the layer */
    bool stale;     /* it must be filled again before it is drawn */
    pfi_box cells;
    int columns, words;             /* to a row of `arts`, and of bits */
    uint64_t per_width, per_height; /* reciprocals of the size of a cell */
    PFI_ARRAY(uint32_t) arts;
    PFI_ARRAY(uint64_t) bits;
    uint64_t *filled, *solid; /* in `bits`; a solid cell is wholly covered by its own tile */
    size_t filled_count;
    pfi_box reach; /* from a cell's foot, around all its art */
    bool regular;  /* the grid is orthogonal, and all art stays inside its cell */
    bool any_solid;
    bool any_changing; /* some art is animated or indexed */
    /* The largest rectangles of solid cells, in the layer's pixels; see slabs.h. */
    pfi_box slabs[PFI_MOST_SLABS];
    bool slabs_known;
} pfi_tile_cache;

/* Makes sure that the cache has the tiles that touch `pixels`. After a failure it is empty. */
bool pfi_tile_cache_cover(pfi_tile_cache *cache, pfi_tiles *tiles, pfi_art_store *store,
                          pfi_box pixels);
void pfi_tile_cache_free(pf_context *context, pfi_tile_cache *cache);

static inline uint32_t *pfi_tile_cache_cell(const pfi_tile_cache *cache, int column, int row)
{
    return cache->arts.items + (ptrdiff_t)(row - cache->cells.top) * cache->columns +
           (column - cache->cells.left);
}

/* Changes a cell that lies in the cache. */
void pfi_tile_cache_set(pfi_tile_cache *cache, const pf_grid *grid, const pfi_art_store *store,
                        int column, int row, uint32_t art);

/* The pixels that art can draw on when it stands on a foot. */
static inline pfi_box pfi_art_box_at(const pfi_art *art, pf_point foot)
{
    return pfi_box_moved(art->reach, foot.x + art->from_foot.x, foot.y + art->from_foot.y);
}

typedef void pfi_tile_visit_fn(void *user, uint32_t art, pf_point foot);

/* Visits, in the order in which they are drawn, at least the tiles that touch `pixels`. */
void pfi_tile_cache_visit(const pfi_tile_cache *cache, const pf_grid *grid, pfi_box pixels,
                          pfi_tile_visit_fn *visit, void *user);

/* The same with no cache, for a few cells. It prepares their art, and is false if that fails. */
bool pfi_tiles_visit(pfi_tiles *tiles, pfi_art_store *store, pfi_box pixels,
                     pfi_tile_visit_fn *visit, void *user);

#endif
