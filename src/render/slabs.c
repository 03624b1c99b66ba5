#include "render/slabs.h"

#include <string.h>

/* Cells are counted from the cache's first. */
static bool solid(const pfi_tile_cache *cache, int column, int row)
{
    return cache->solid[(ptrdiff_t)row * cache->words + column / 64] >> column % 64 & 1;
}

static bool all_solid(const pfi_tile_cache *cache, int left, int right, int row)
{
    if (row < 0 || row >= cache->cells.bottom - cache->cells.top)
        return false;
    while (left < right && solid(cache, left, row))
        left++;
    return left == right;
}

static void keep_if_large(pfi_tile_cache *cache, const pf_grid *grid, pfi_box cells)
{
    cells = pfi_box_moved(cells, cache->cells.left, cache->cells.top);
    pfi_box slab = {cells.left * grid->cell_width, cells.top * grid->cell_height,
                    cells.right * grid->cell_width, cells.bottom * grid->cell_height};
    pfi_box *smallest = cache->slabs;
    for (pfi_box *kept = cache->slabs; kept < cache->slabs + PFI_MOST_SLABS; kept++)
        smallest = pfi_box_area(*kept) < pfi_box_area(*smallest) ? kept : smallest;
    if (pfi_box_area(slab) > pfi_box_area(*smallest))
        *smallest = slab;
}

/* Whether a run of solid cells begins and ends at these columns. */
static bool is_run(const pfi_tile_cache *cache, int left, int right, int row)
{
    return all_solid(cache, left, right, row) && !(left && solid(cache, left - 1, row)) &&
           !solid(cache, right, row);
}

void pfi_slabs_find(pfi_tile_cache *cache, const pf_grid *grid)
{
    if (cache->slabs_known)
        return;
    memset(cache->slabs, 0, sizeof cache->slabs);
    cache->slabs_known = true;
    for (int row = 0; row < cache->cells.bottom - cache->cells.top; row++)
        for (int column = 0; column < cache->columns; column++) {
            pfi_box cells = {column, row, column, row + 1};
            while (solid(cache, cells.right, row))
                column = ++cells.right;
            if (cells.left == cells.right || is_run(cache, cells.left, cells.right, row - 1))
                continue;
            while (all_solid(cache, cells.left, cells.right, cells.top - 1))
                cells.top--;
            while (all_solid(cache, cells.left, cells.right, cells.bottom))
                cells.bottom++;
            keep_if_large(cache, grid, cells);
        }
}
