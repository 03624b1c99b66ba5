/* Finds the rectangles that an orthogonal layer's tiles cover wholly. */
#ifndef PFI_RENDER_SLABS_H
#define PFI_RENDER_SLABS_H

#include "render/tile_cache.h"

/* Brings the cache's `slabs` up to date. Those that are not needed are empty. */
void pfi_slabs_find(pfi_tile_cache *cache, const pf_grid *grid);

#endif
