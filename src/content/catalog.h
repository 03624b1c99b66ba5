/* Numbers the tiles of several tilesets in one run, so that a cell takes 32 bits. */
#ifndef PFI_CONTENT_CATALOG_H
#define PFI_CONTENT_CATALOG_H

#include "base/memory.h"
#include "base/table.h"
#include <playfield/tileset.h>

/* A cell's code is its tile's number above its four flip bits, or 0 if it is empty. */
enum {
    PFI_FLIP_BITS = 4,
    PFI_ALL_FLIPS = (1 << PFI_FLIP_BITS) - 1
};

static inline uint32_t pfi_cell_code(uint32_t number, unsigned flips)
{
    return number << PFI_FLIP_BITS | (flips & PFI_ALL_FLIPS);
}

typedef struct pfi_catalog_entry {
    const pf_tileset *tileset;
    uint32_t first; /* the number of the tile at index 0 */
    size_t uses;    /* for an owner that counts them */
} pfi_catalog_entry;

/* Starts zeroed, or with `base` alone set. It holds its tilesets. */
typedef struct pfi_catalog {
    const struct pfi_catalog *base; /* a finished catalog whose numbers this one continues */
    PFI_ARRAY(pfi_catalog_entry) entries;
    pfi_table places; /* from a tileset's address to its entry */
} pfi_catalog;

/* The number of a tileset's first tile, adding the tileset if it is new. 0 on failure. */
uint32_t pfi_catalog_add(pf_context *context, pfi_catalog *catalog, const pf_tileset *tileset);

/* The code of a tile that exists, and whose tileset this catalog itself holds. 0 for no tile. */
uint32_t pfi_catalog_code(const pfi_catalog *catalog, pf_tile tile);

/* Whether a code names a tile, in a catalog that never dropped a tileset. */
bool pfi_catalog_has(const pfi_catalog *catalog, uint32_t code);

/* The tile of a code that was made from this catalog. */
pf_tile pfi_catalog_tile(const pfi_catalog *catalog, uint32_t code);

/* The entry of a code, or NULL if it is empty or belongs to the base. */
pfi_catalog_entry *pfi_catalog_own_entry(const pfi_catalog *catalog, uint32_t code);

/* Lets go of the tilesets that have no `uses`. Their numbers may be given to others. */
void pfi_catalog_drop_unused(pf_context *context, pfi_catalog *catalog);

void pfi_catalog_free(pf_context *context, pfi_catalog *catalog);

#endif
