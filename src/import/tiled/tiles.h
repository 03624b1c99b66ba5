/* What a tileset says of its single tiles. */
#ifndef PFI_IMPORT_TILED_TILES_H
#define PFI_IMPORT_TILED_TILES_H

#include "import/tiled/build.h"

/* Makes the tiles of a tileset whose sizes are set: those of its image, which may be NULL, and
 * those that the node describes. */
void pfi_read_tiles(pfi_node *node, pfi_tileset *tileset, const pf_image *image);

/* Makes named animations of the tiles that have a class or a `name` property. */
bool pfi_name_animations(pfi_tileset *tileset);

#endif
