/* A frame inside a larger buffer, so that it can slide without its pixels being copied. */
#ifndef PFI_RENDER_SURFACE_H
#define PFI_RENDER_SURFACE_H

#include "base/memory.h"
#include "base/numbers.h"

typedef struct pfi_surface {
    pf_pixel *memory;
    ptrdiff_t pitch;
    ptrdiff_t start, last_start; /* of the frame within `memory`, and the most that it can be */
    int width, height;
} pfi_surface;

/* A pitch for rows of that width which leaves the kernels their slack. */
ptrdiff_t pfi_pitch_for(int width);

bool pfi_surface_init(pf_context *context, pfi_surface *surface, int width, int height);
void pfi_surface_free(pf_context *context, pfi_surface *surface);

static inline bool pfi_surface_can_slide(const pfi_surface *surface, pf_point slide)
{
    return slide.x > -surface->width && slide.x < surface->width &&
           slide.y >= -surface->height / 2 && slide.y <= surface->height / 2;
}

/* Moves the picture right and down. The strips that this lays bare hold rubbish. */
void pfi_surface_slide(pfi_surface *surface, pf_point slide);

/* Puts the frame on a cache line, and gives up its picture. */
void pfi_surface_align(pfi_surface *surface);

#endif
