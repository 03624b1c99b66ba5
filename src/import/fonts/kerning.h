/* Kerning from a font's GPOS table, which FreeType does not read, or else from its kern table. */
#ifndef PFI_IMPORT_FONTS_KERNING_H
#define PFI_IMPORT_FONTS_KERNING_H

#include "import/fonts/fonts.h"

typedef struct pfi_font_table {
    uint8_t *bytes;
    size_t size;
} pfi_font_table;

typedef struct pfi_kerning_source {
    const pfi_font_file *file;
    pfi_font_table gpos, kern;
    pfi_character *characters; /* whose `kerning_id` is their glyph */
    size_t character_count;
} pfi_kerning_source;

/* Gives the font its pairs, and the characters their parts of them. */
bool pfi_read_kerning(const pfi_kerning_source *source, pfi_font *font);

#endif
