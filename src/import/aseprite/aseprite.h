/* What the Aseprite importer offers. */
#ifndef PFI_IMPORT_ASEPRITE_H
#define PFI_IMPORT_ASEPRITE_H

#include "content/image.h"
#include "import/load.h"
#include <playfield/tileset.h>

/* Whether a file that starts with these bytes claims to be one of Aseprite's own. */
bool pfi_is_aseprite(const void *bytes, size_t size);
/* Whether the start of a file is that of an exported sheet. */
bool pfi_aseprite_sheet_starts(const char *text);

/* Each error starts with `name`. */
pfi_image *pfi_aseprite_first_frame(pf_context *context, const void *bytes, size_t size,
                                    const char *name);

/* Each failure is the load's error. The caller releases what is returned, even then. */
const pf_tileset *pfi_aseprite_tileset(pfi_load *load, const char *path);
const pf_tileset *pfi_aseprite_sheet(pfi_load *load, const char *path);

#endif
