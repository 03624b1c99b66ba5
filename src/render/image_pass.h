/* A layer's image, which may repeat. */
#ifndef PFI_RENDER_IMAGE_PASS_H
#define PFI_RENDER_IMAGE_PASS_H

#include "render/plan.h"

/* The part of `within`, in the layer's pixels, on which the image can draw. */
pfi_box pfi_image_extent(const pfi_layer *layer, const pfi_art_store *store, pfi_box within);

/* The part of `box`, on the frame, that the image covers with opaque pixels. */
pfi_box pfi_image_cover(const pfi_layer *layer, const pfi_art_store *store, pf_point scroll,
                        pfi_box box);

/* The copies of an image of that size that may touch `box` have their top-left corners at the
 * result's own, and from there one size apart within it. */
static inline pfi_box pfi_image_corners(const pfi_layer *layer, pf_point size, pfi_box box,
                                        pf_point scroll)
{
    pf_point first = {
        layer->repeat_x ? box.left - pfi_floor_mod(box.left + scroll.x, size.x) : -scroll.x,
        layer->repeat_y ? box.top - pfi_floor_mod(box.top + scroll.y, size.y) : -scroll.y};
    return (pfi_box){first.x, first.y, layer->repeat_x ? box.right : first.x + 1,
                     layer->repeat_y ? box.bottom : first.y + 1};
}

void pfi_image_pass_draw(const pfi_canvas *canvas, pfi_box box, const pfi_pass *pass,
                         pf_point scroll, const pfi_art_store *store);

#endif
