/* Drops what nearer things hide, when there are many over each pixel. Both calls leave the view's
 * pieces a `veil`. */
#ifndef PFI_RENDER_CULL_H
#define PFI_RENDER_CULL_H

#include "render/plan.h"

/* Cuts all the view's pieces down to what can be seen, and updates the passes. */
bool pfi_cull_pieces(pf_view *view);

/* For a frame that is wholly redrawn: adds what can be seen of a pass's awake sprites, which costs
 * less than making pieces of them first. `order` has their slots from back to front. Sets
 * `*paid` if enough were hidden to go on this way. */
bool pfi_cull_sprites(pf_view *view, const pfi_pass *pass, const uint32_t *order, size_t count,
                      bool *paid);

#endif
