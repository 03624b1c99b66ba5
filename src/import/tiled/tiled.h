/* What the Tiled importer offers. Each failure is the load's error. The caller releases what is
 * returned, even then. */
#ifndef PFI_IMPORT_TILED_H
#define PFI_IMPORT_TILED_H

#include "import/world.h"
#include <playfield/file.h>

/* Whether the start of a JSON object has a key that only Tiled's have. */
bool pfi_tiled_json_starts(const char *text);
pf_file_kind pfi_tiled_identify(pfi_load *load, const char *path);
const pf_map *pfi_tiled_map(pfi_load *load, const char *path);
const pf_map *pfi_tiled_template(pfi_load *load, const char *path);
const pf_tileset *pfi_tiled_tileset(pfi_load *load, const char *path);
/* Fills in a world that has only its path. */
void pfi_tiled_world(pfi_load *load, pfi_editor_world *world);

#endif
