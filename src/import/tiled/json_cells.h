/* The "data" of layers and chunks in JSON. */
#ifndef PFI_IMPORT_TILED_JSON_CELLS_H
#define PFI_IMPORT_TILED_JSON_CELLS_H

#include "import/json_cursor.h"
#include "import/tiled/node.h"

#include <jansson.h>

typedef struct pfi_json_cells {
    pfi_node *node; /* a layer or a chunk */
    const json_t *data;
    pfi_json_cursor cursor; /* at the data */
} pfi_json_cells;

void pfi_read_json_cells(pf_context *context, const pfi_json_cells *runs, size_t count);

#endif
