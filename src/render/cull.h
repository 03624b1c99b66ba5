/* Drops what nearer things wholly hide, when there are many over each pixel. */
#ifndef PFI_RENDER_CULL_H
#define PFI_RENDER_CULL_H

#include "render/plan.h"

/* Moves the view's pieces that are left to the end of `all`, and updates `first` and the passes. */
bool pfi_cull_pieces(pf_view *view);

/* For a frame that is wholly redrawn: adds the pieces of a pass's awake sprites, but for those that
 * others of them hide, which cost less this way than as pieces. `order` has their slots from back
 * to front, and there is room for as many pieces. Sets `*hidden_count`. */
bool pfi_cull_sprites(pf_view *view, const pfi_pass *pass, const uint32_t *order, size_t count,
                      size_t *hidden_count);

#endif
