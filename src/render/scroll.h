/* Follows the camera: finds where each layer now lies, and how far to slide the frame. */
#ifndef PFI_RENDER_SCROLL_H
#define PFI_RENDER_SCROLL_H

#include <playfield/view.h>

typedef struct pfi_scroll {
    bool any_moved;
    pf_point slide; /* of the frame, right and down */
} pfi_scroll;

/* Call before the commit, which has less to do if this finds that all must be redrawn. It gives
 * each sight its `wanted` and `next_scroll`. */
bool pfi_scroll_begin(pf_view *view, pfi_scroll *scroll);

/* Call after it. Settles the slide, and damages the layers that do not move with it. */
bool pfi_scroll_finish(pf_view *view, pfi_scroll *scroll);

#endif
