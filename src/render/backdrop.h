/* The bottom layers, flattened, so that the ground under a sprite comes back in one copy. It is a
 * ring of blocks a little larger than the frame, each drawn when it is first needed. */
#ifndef PFI_RENDER_BACKDROP_H
#define PFI_RENDER_BACKDROP_H

#include "render/paint.h"

enum {
    PFI_BLOCK_SHIFT = 5,
    PFI_BLOCK_SIDE = 1 << PFI_BLOCK_SHIFT,
    /* How far outside the frame a block can reach. */
    PFI_BACKDROP_MARGIN = 2 * PFI_BLOCK_SIDE
};

typedef struct pfi_backdrop {
    pfi_canvas ring;
    int columns, rows; /* of blocks */
    pf_point origin;   /* where in the ring the frame's top-left corner lies */
    uint8_t *drawn;    /* for each block */
} pfi_backdrop;

bool pfi_backdrop_init(pf_context *context, pfi_backdrop *backdrop, const pfi_kernels *kernels,
                       int width, int height);
void pfi_backdrop_free(pf_context *context, pfi_backdrop *backdrop);

/* Boxes are in the frame's coordinates. */
void pfi_backdrop_forget(pfi_backdrop *backdrop, pfi_box box);
void pfi_backdrop_forget_all(pfi_backdrop *backdrop);

/* Follows layers that have moved right and down. */
void pfi_backdrop_slide(pfi_backdrop *backdrop, pf_point slide);

/* Draws the layers in `box` of the ring, whose pixel 0,0 stands for the frame's pixel `corner`. */
typedef void pfi_backdrop_fill_fn(void *user, const pfi_canvas *ring, pfi_box box, pf_point corner);

/* Copies boxes to the frame, if there is one, first having `fill` draw the blocks that are missing.
 */
void pfi_backdrop_copy(pfi_backdrop *backdrop, const pfi_canvas *frame, const pfi_box *boxes,
                       int count, pfi_backdrop_fill_fn *fill, void *user);

#endif
