/* The pictures of letters, which a scene makes when they are first drawn. */
#ifndef PFI_RENDER_TEXT_GLYPHS_H
#define PFI_RENDER_TEXT_GLYPHS_H

#include "content/font.h"
#include "render/stamp_cache.h"

enum {
    PFI_MAX_GLYPH_SIDE = 4096
};

/* All that a picture depends on. */
typedef struct pfi_glyph_key {
    const pfi_font *font; /* NULL for the built-in one */
    const pfi_character *character;
    int code, size;
    pf_point bar; /* if not 0, it is no letter but a part of an underline, of this size */
    int outline;
    bool silhouette; /* all in white */
    bool bold, italic, crisp;
} pfi_glyph_key;

/* stamps.c */

/* It lasts until the next call. NULL on failure. */
const pfi_stamp *pfi_glyph_stamp(pf_context *context, pfi_stamp_cache *cache,
                                 const pfi_glyph_key *key);
/* A clear one that covers a box, whose edges may be past what an int holds. */
bool pfi_stamp_begin(pf_context *context, double left, double top, double right, double bottom,
                     pfi_stamp *stamp);

/* curves.c */

/* Italics lean one dot to the right for each of these above the baseline. */
#define PFI_ITALIC_RISE 4

bool pfi_stamp_of_curves(pf_context *context, const pfi_glyph_key *key, pfi_stamp *stamp);

#endif
