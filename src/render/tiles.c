#include "render/tiles.h"

#include "content/tileset.h"

static pfi_box reach_of_tileset(const pf_tileset *tileset, const pf_grid *grid)
{
    /* The tiles of a sheet are all alike. */
    int count = tileset->image ? pfi_min(tileset->tile_count, 1) : tileset->tile_count;
    pfi_box reach = {0};
    for (int i = 0; i < count; i++)
        reach = pfi_box_union(reach, pfi_tile_reach(tileset, pf_tileset_tile_at(tileset, i), grid));
    return reach;
}

void pfi_tiles_borrow(pfi_tiles *tiles, const pfi_map_layer *source)
{
    const pfi_catalog *catalog = &source->map->catalog;
    tiles->cells = pfi_cells_over(&source->cells);
    tiles->catalog.base = catalog;
    for (size_t i = 0; i < catalog->entries.count; i++) {
        pfi_catalog_entry entry = catalog->entries.items[i];
        uint32_t end = entry.first + (uint32_t)entry.tileset->tile_count;
        if (pfi_cell_code(entry.first, 0) <= tiles->cells.highest_code &&
            pfi_cell_code(end, 0) > tiles->cells.lowest_code)
            tiles->reach =
                pfi_box_union(tiles->reach, reach_of_tileset(entry.tileset, &tiles->grid));
    }
}

void pfi_tiles_free(pf_context *context, pfi_tiles *tiles)
{
    pfi_cells_free(context, &tiles->cells);
    pfi_catalog_free(context, &tiles->catalog);
    pfi_table_free(context, &tiles->art_of_codes);
}

pfi_box pfi_tiles_extent(const pfi_tiles *tiles)
{
    pfi_box extent = tiles->cells.used;
    if (pfi_box_empty(extent))
        return extent;
    if (tiles->period.x) {
        extent.left = -PF_MAX_COORDINATE;
        extent.right = PF_MAX_COORDINATE;
    }
    if (tiles->period.y) {
        extent.top = -PF_MAX_COORDINATE;
        extent.bottom = PF_MAX_COORDINATE;
    }
    return extent;
}

bool pfi_tiles_encode(pf_context *context, pfi_tiles *tiles, pf_tile tile, uint32_t *code)
{
    *code = 0;
    if (!tile.tileset)
        return true;
    uint32_t first = pfi_catalog_add(context, &tiles->catalog, tile.tileset);
    *code = pfi_cell_code(first + (uint32_t)pfi_tileset_index(tile.tileset, tile.id), tile.flips);
    return first;
}

bool pfi_tiles_write(pf_context *context, pfi_tiles *tiles, pf_point cell, uint32_t old,
                     uint32_t code)
{
    if (!pfi_cells_write(context, &tiles->cells, cell.x, cell.y, &code, 1)) {
        tiles->has_unused_tilesets = true;
        return false;
    }
    pfi_catalog_entry *gained = pfi_catalog_own_entry(&tiles->catalog, code);
    pfi_catalog_entry *lost = pfi_catalog_own_entry(&tiles->catalog, old);
    if (gained)
        gained->uses++;
    if (lost && !--lost->uses)
        tiles->has_unused_tilesets = true;
    /* A chunk is looked at only once the erasing has moved on, so that a blinking tile keeps it. */
    pf_point chunk = {cell.x >> PFI_CHUNK_SHIFT, cell.y >> PFI_CHUNK_SHIFT};
    if (!code && (chunk.x != tiles->erased_chunk.x || chunk.y != tiles->erased_chunk.y)) {
        pfi_cells_trim(context, &tiles->cells, tiles->erased_chunk.x, tiles->erased_chunk.y);
        tiles->erased_chunk = chunk;
    }
    return true;
}

void pfi_tiles_drop_unused_tilesets(pf_context *context, pfi_tiles *tiles)
{
    size_t count = tiles->catalog.entries.count;
    pfi_catalog_drop_unused(context, &tiles->catalog);
    if (tiles->catalog.entries.count != count)
        pfi_table_clear(&tiles->art_of_codes);
    tiles->has_unused_tilesets = false;
}

uint32_t pfi_tiles_prepare_art(pfi_tiles *tiles, pfi_art_store *store, uint32_t code)
{
    uint32_t art = pfi_art_for_cell(store, pfi_catalog_tile(&tiles->catalog, code), &tiles->grid);
    if (art == PFI_NONE || !pfi_table_put(store->context, &tiles->art_of_codes, code, art))
        return PFI_NONE;
    return art;
}
