/* The built-in pixel font: ASCII and Latin-1. */
#ifndef PFI_RENDER_FONT_H
#define PFI_RENDER_FONT_H

#include "base/numbers.h"

/* A small picture, placed from the top-left corner of a character's part of the line. */
typedef struct pfi_dots {
    const char *rows; /* '#' is ink; each row is followed by one byte that is not */
    int8_t left, top, width, height;
} pfi_dots;

/* The accent may be empty. It is never wider than the body, and they share no pixel. */
typedef struct pfi_glyph {
    pfi_dots body, accent;
} pfi_glyph;

/* A character that the font lacks is a box. */
pfi_glyph pfi_font_glyph(uint32_t code);
bool pfi_font_has(int code);

/* Around both its parts. */
pfi_box pfi_glyph_box(const pfi_glyph *glyph);

#endif
