/* Scaling and turning: the map from a drawn pixel back to the texel that it shows. */
#ifndef PFI_RENDER_WARP_H
#define PFI_RENDER_WARP_H

#include "base/numbers.h"

/* Texel coordinates are in units of 2^-PFI_WARP_SHIFT. Whole numbers keep them the same however a
 * picture is cut up for drawing. */
enum {
    PFI_WARP_SHIFT = 25
};

typedef struct pfi_warp {
    int64_t u, u_by_x, u_by_y; /* at pixel 0,0, and what each pixel right and down adds */
    int64_t v, v_by_x, v_by_y;
} pfi_warp;

/* Scales and then turns a picture about its point `origin`, which lands at `halves` half-pixels
 * from the top-left corner of pixel 0,0. Returns a box that has every pixel that can show the
 * `ink` part of the picture; it is empty if the scale is too small to draw. */
pfi_box pfi_warp_make(pfi_warp *warp, pfi_box ink, pf_vec2 origin, pf_vec2 scale, double degrees,
                      pf_point halves);

#endif
