/* Turning the bytes of a font file into a font. */
#ifndef PFI_IMPORT_FONTS_H
#define PFI_IMPORT_FONTS_H

#include "content/font.h"

/* Whether the start of a file claims to be a font of a format that is read. */
bool pfi_is_font(const char *start, size_t size);

/* A whole file, followed by a zero. Each error starts with its path. */
typedef struct pfi_font_file {
    pf_context *context;
    const char *path;
    char *bytes;
    size_t size;
} pfi_font_file;

/* Each fills in an empty font. */
bool pfi_read_truetype(const pfi_font_file *file, pfi_font *font);
bool pfi_read_bmfont_text(const pfi_font_file *file, pfi_font *font);
bool pfi_read_bmfont_xml(const pfi_font_file *file, pfi_font *font);
bool pfi_read_bmfont_binary(const pfi_font_file *file, pfi_font *font);

#endif
