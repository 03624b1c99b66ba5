/* What the LDtk importer offers. Each failure is the load's error. */
#ifndef PFI_IMPORT_LDTK_H
#define PFI_IMPORT_LDTK_H

#include "import/world.h"
#include <playfield/file.h>

/* Whether a path is that of a project, or of a part of one: "game.ldtk#Cave". */
bool pfi_ldtk_named(const char *path);
/* Whether the start of a file is that of one of LDtk's. */
bool pfi_ldtk_starts(const char *text);

pf_file_kind pfi_ldtk_identify(pfi_load *load, const char *path);
/* The caller releases what is returned, even after a failure. */
const pf_map *pfi_ldtk_map(pfi_load *load, const char *path);
/* Fills in a world that has only its path. */
void pfi_ldtk_world(pfi_load *load, pfi_editor_world *world);

#endif
