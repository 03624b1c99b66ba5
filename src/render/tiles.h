/* The tiles of a layer: which tile each cell holds, apart from how it is drawn. */
#ifndef PFI_RENDER_TILES_H
#define PFI_RENDER_TILES_H

#include "content/catalog.h"
#include "content/cells.h"
#include "content/map.h"
#include "render/art.h"

typedef struct pfi_tiles {
    pf_grid grid;
    pf_point period; /* in cells, or 0 on an axis that does not repeat */
    pfi_cells cells;
    pfi_catalog catalog;
    pfi_box reach;          /* from a cell's foot, around every tile that was ever placed */
    pfi_table art_of_codes; /* emptied when the art store is swept */
    pf_point erased_chunk;  /* where a cell was last emptied */
    bool has_unused_tilesets;
} pfi_tiles;

static inline bool pfi_tiles_have_grid(const pfi_tiles *tiles)
{
    return tiles->grid.cell_width > 0;
}

/* Makes empty tiles start as those of a map's layer, which must outlive them. */
void pfi_tiles_borrow(pfi_tiles *tiles, const pfi_map_layer *source);
void pfi_tiles_free(pf_context *context, pfi_tiles *tiles);

/* The cell that is stored for any of its copies. */
static inline pf_point pfi_tiles_original(const pfi_tiles *tiles, int column, int row)
{
    return (pf_point){tiles->period.x ? pfi_floor_mod(column, tiles->period.x) : column,
                      tiles->period.y ? pfi_floor_mod(row, tiles->period.y) : row};
}

/* A box of cells outside which all are empty. */
pfi_box pfi_tiles_extent(const pfi_tiles *tiles);

/* The code for a tile that exists, or for none. False on failure. */
bool pfi_tiles_encode(pf_context *context, pfi_tiles *tiles, pf_tile tile, uint32_t *code);

/* Changes a cell from `old` to another code. */
bool pfi_tiles_write(pf_context *context, pfi_tiles *tiles, pf_point cell, uint32_t old,
                     uint32_t code);

void pfi_tiles_drop_unused_tilesets(pf_context *context, pfi_tiles *tiles);

uint32_t pfi_tiles_prepare_art(pfi_tiles *tiles, pfi_art_store *store, uint32_t code);

/* The art of a code, or PFI_NONE on failure. */
static inline uint32_t pfi_tiles_art(pfi_tiles *tiles, pfi_art_store *store, uint32_t code)
{
    uint32_t art = code ? pfi_table_get(&tiles->art_of_codes, code) : PFI_NO_ART;
    return art != PFI_NONE ? art : pfi_tiles_prepare_art(tiles, store, code);
}

#endif
