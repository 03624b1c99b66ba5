/* Draws a layer's tiles, and finds where they hide what is below. */
#ifndef PFI_RENDER_TILE_PASS_H
#define PFI_RENDER_TILE_PASS_H

#include "render/plan.h"

/* The least width worth cutting a box in two for. */
enum {
    PFI_LEAST_HIDDEN_WIDTH = 32
};

void pfi_tile_pass_draw(const pfi_canvas *canvas, const pfi_box *boxes, int count,
                        const pfi_pass *pass, pf_point scroll, const pfi_art_store *store);

/* Writes the parts of `box`, each of its full height, in which what lies below a pass that `hides`
 * can still be seen. Returns the end of what it wrote. */
pfi_box *pfi_tile_pass_gaps(const pfi_pass *pass, pfi_box box, pfi_box *gaps);

/* Whether such a pass hides the whole of a box. */
bool pfi_tile_pass_covers(const pfi_pass *pass, pfi_box box);

#endif
