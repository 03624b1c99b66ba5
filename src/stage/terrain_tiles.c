/* The cells of a stage's layers: a map's own, under those that were set at run time. */
#include "stage/terrain.h"

#include "base/heap.h"
#include "content/tileset.h"

enum {
    IN_CHUNK = PFI_CHUNK_SIDE - 1,
    EMPTIED = PF_FLIP_X /* a code with no tile that is still not 0 */
};

/* The key under which a chunk's edits are, or else would go. */
static uint64_t key_of_edits(const pfi_terrain *terrain, const pfi_plot *plot, int x, int y,
                             pfi_edits **found)
{
    for (uint64_t key = pfi_hash_add(pfi_hash_number(plot->key), pfi_pair_key(x, y));; key++) {
        uint32_t place = pfi_table_get(&terrain->edit_places, key);
        *found = place == PFI_NONE ? NULL : terrain->edits.items[place];
        if (!*found || ((*found)->plot_key == plot->key && (*found)->x == x && (*found)->y == y))
            return key;
    }
}

const pfi_edits *pfi_terrain_edits(const pfi_terrain *terrain, const pfi_plot *plot, int chunk_x,
                                   int chunk_y)
{
    pfi_edits *edits = NULL;
    if (terrain->edits.count)
        key_of_edits(terrain, plot, chunk_x, chunk_y, &edits);
    return edits;
}

pf_tile pfi_terrain_tile(const pfi_terrain *terrain, const pfi_plot *plot, int column, int row)
{
    const pfi_edits *edits =
        pfi_terrain_edits(terrain, plot, column >> PFI_CHUNK_SHIFT, row >> PFI_CHUNK_SHIFT);
    uint32_t code = edits ? edits->codes[row & IN_CHUNK][column & IN_CHUNK] : 0;
    if (code || !plot->source)
        return pfi_catalog_tile(terrain->catalog, code);
    return pf_map_layer_tile(&plot->source->record, column, row);
}

uint64_t pfi_hash_tile(uint64_t hash, pf_tile tile)
{
    if (!tile.tileset)
        return pfi_hash_add(hash, 0);
    return pfi_hash_add(pfi_hash_string(hash, tile.tileset->name),
                        pfi_pair_key(tile.id, (int)tile.flips + 1));
}

static pfi_edits *edits_to_write(pfi_terrain *terrain, const pfi_plot *plot, int x, int y)
{
    pfi_edits *edits;
    uint64_t key = key_of_edits(terrain, plot, x, y, &edits);
    size_t place = terrain->edits.count;
    if (edits || !PFI_RESERVE(terrain->memory, terrain->edits, place + 1))
        return edits;
    edits = pfi_alloc(terrain->memory, 1, sizeof *edits);
    if (!edits || !pfi_table_put(terrain->memory, &terrain->edit_places, key, (uint32_t)place)) {
        pfi_free(terrain->memory, edits);
        return NULL;
    }
    edits->plot_key = plot->key;
    edits->x = x;
    edits->y = y;
    return terrain->edits.items[terrain->edits.count++] = edits;
}

bool pfi_terrain_set_tile(pfi_terrain *terrain, const pfi_plot *plot, int column, int row,
                          pf_tile tile)
{
    uint32_t code = EMPTIED;
    if (tile.tileset) {
        uint32_t first = pfi_catalog_add(terrain->memory->owner, terrain->catalog, tile.tileset);
        if (!first)
            return false;
        code =
            pfi_cell_code(first + (uint32_t)pfi_tileset_index(tile.tileset, tile.id), tile.flips);
    }
    pfi_edits *edits =
        edits_to_write(terrain, plot, column >> PFI_CHUNK_SHIFT, row >> PFI_CHUNK_SHIFT);
    if (!edits)
        return false;
    uint32_t *cell = &edits->codes[row & IN_CHUNK][column & IN_CHUNK];
    if (*cell == code)
        return true;
    /* The hash is a sum over the edited cells, so it is kept up to date here. */
    uint64_t place = pfi_hash_add(pfi_hash_number(plot->key), pfi_pair_key(column, row));
    if (*cell)
        terrain->edits_hash -= pfi_hash_tile(place, pfi_catalog_tile(terrain->catalog, *cell));
    terrain->edits_hash += pfi_hash_tile(place, pfi_catalog_tile(terrain->catalog, code));
    *cell = code;
    edits->stamp = terrain->edits_stamp = pfi_heap_stamp(terrain->memory);
    return true;
}
