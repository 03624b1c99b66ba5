/* The section "Colour" of docs/pixels.md. */
#ifndef ORACLE_REFERENCE_COLOR_H
#define ORACLE_REFERENCE_COLOR_H

#include "model.h"

/* All that is done to a texel on its way into the frame. */
typedef struct ink {
    bool wash;
    pf_color tint, flash;
    int opacity;
    pf_blend blend;
} ink;

pf_pixel premultiplied(pf_color color);

/* The colour shown for an entry at a time in milliseconds. */
pf_color palette_color(const model_palette *palette, int entry, int64_t now);

/* `sprite` is NULL for a tile, an image or a shape. */
ink ink_of(const model_layer *layer, const model_sprite *sprite);

/* What the frame's pixel becomes. */
pf_pixel ink_apply(const ink *pen, pf_pixel texel, pf_pixel under);

#endif
