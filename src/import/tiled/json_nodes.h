/* Tiled's JSON formats, recast as the nodes that TMX would have given. */
#ifndef PFI_IMPORT_TILED_JSON_NODES_H
#define PFI_IMPORT_TILED_JSON_NODES_H

#include "import/json_cursor.h"
#include "import/tiled/node.h"

#include <jansson.h>

/* Fills a root from the outermost object of its file. The cursor is at that object. */
void pfi_json_to_nodes(pfi_node *root, json_t *object, pfi_json_cursor cursor);

#endif
