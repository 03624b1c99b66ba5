/* Worlds, whether an importer or a pack has their maps. The caller releases what these give. */
#ifndef PFI_CONTENT_WORLD_H
#define PFI_CONTENT_WORLD_H

#include "content/pack/pack.h"
#include "content/sectors.h"

const pf_world *pfi_loose_world(pf_context *context, const char *path);
/* `file` is a world or a map, and its `name` is its whole path. */
const pf_world *pfi_pack_world(pfi_pack *pack, const pfi_stored_file *file);

/* The pixels of the world that an entry covers, given the bounds of its map's grid. */
pfi_box pfi_entry_extent(pf_rect rect, pf_rect grid_bounds);

#endif
