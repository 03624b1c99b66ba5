/* The cells of a tile layer, in square chunks that exist only where there are tiles. */
#ifndef PFI_CONTENT_CELLS_H
#define PFI_CONTENT_CELLS_H

#include "base/memory.h"
#include "base/numbers.h"
#include "base/table.h"

enum {
    PFI_CHUNK_SHIFT = 5,
    PFI_CHUNK_SIDE = 1 << PFI_CHUNK_SHIFT
};

typedef struct pfi_chunk {
    int x, y;                                       /* in chunks */
    uint32_t codes[PFI_CHUNK_SIDE][PFI_CHUNK_SIDE]; /* see catalog.h */
} pfi_chunk;

bool pfi_chunk_empty(const pfi_chunk *chunk);

/* Starts zeroed, or from pfi_cells_over. */
typedef struct pfi_cells {
    const struct pfi_cells *base; /* shows through wherever this has no chunk */
    PFI_ARRAY(pfi_chunk *) chunks;
    pfi_table places;
    struct pfi_rack *rack; /* if it lies in a pack: where its chunks are, instead */
    /* These cover every tile that was ever written, and never shrink. */
    pfi_box used;
    uint32_t lowest_code, highest_code;
} pfi_cells;

/* Cells that start as `base` and copy its chunks when they write to them. */
pfi_cells pfi_cells_over(const pfi_cells *base);

/* NULL if all its cells are empty. One from a pack is read if need be, and is empty if that fails.
 * It lasts until 8 more have been asked for, or the next call of sectors.h. */
const pfi_chunk *pfi_cells_chunk(const pfi_cells *cells, int chunk_x, int chunk_y);

uint32_t pfi_cells_get(const pfi_cells *cells, int column, int row);

/* Writes `count` cells along a row. They must lie within PF_MAX_COORDINATE cells of 0,0. */
bool pfi_cells_write(pf_context *context, pfi_cells *cells, int column, int row,
                     const uint32_t *codes, int count);

/* Frees a chunk if all its cells are empty, and it hides no chunk of the base. */
void pfi_cells_trim(pf_context *context, pfi_cells *cells, int chunk_x, int chunk_y);

/* Widens `used` and the range of codes for the tiles of a chunk. */
void pfi_cells_note_chunk(pfi_cells *cells, const pfi_chunk *chunk);

/* Works out `used` and the range of codes anew, after the codes of the chunks were rewritten. */
void pfi_cells_measure(pfi_cells *cells);

void pfi_cells_free(pf_context *context, pfi_cells *cells);

#endif
