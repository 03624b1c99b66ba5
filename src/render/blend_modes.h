/* The blend modes that are too rare to have kernels. */
#ifndef PFI_RENDER_BLEND_MODES_H
#define PFI_RENDER_BLEND_MODES_H

#include <playfield/types.h>

/* For any mode but normal and add. */
void pfi_blend_row(pf_blend mode, pf_pixel *to, const pf_pixel *from, int count);

#endif
