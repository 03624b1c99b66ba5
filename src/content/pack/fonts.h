/* Fonts in packs. */
#ifndef PFI_CONTENT_PACK_FONTS_H
#define PFI_CONTENT_PACK_FONTS_H

#include "content/pack/pack.h"
#include <playfield/font.h>

/* The caller releases the result. */
const pf_font *pfi_pack_font(pfi_pack *pack, const pfi_stored_file *file);

/* Imports a loose font, and lists it under `name`. */
bool pfi_write_font_file(pf_pack_writer *writer, const char *path, const char *name);

#endif
