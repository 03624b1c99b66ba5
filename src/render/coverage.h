/* A bit for each pixel of the frame that nearer things hide, laid out as stencils are. It has a
 * border that counts as hidden, so that no stencil needs clipping. */
#ifndef PFI_RENDER_COVERAGE_H
#define PFI_RENDER_COVERAGE_H

#include "base/memory.h"
#include "render/picture.h"

enum {
    PFI_MOST_STENCILS_ALONG = PFI_STENCIL_MOST_SIDE / PFI_STENCIL_SIDE
};

/* Starts zeroed, and keeps its memory from frame to frame. */
typedef struct pfi_coverage {
    PFI_ARRAY(uint16_t) memory;
    const pfi_kernels *kernels;
    uint16_t *words; /* at the frame's top-left corner */
    ptrdiff_t rows;  /* to a strip */
    int width;
} pfi_coverage;

/* Nothing is hidden at first. */
bool pfi_coverage_begin(pf_context *context, pfi_coverage *hidden, const pfi_kernels *kernels,
                        pfi_box frame);

/* For a stencil that starts at `at`, and touches the frame. */
static inline pfi_stamping pfi_coverage_stamping(ptrdiff_t rows, const pfi_stencil *stencil,
                                                 pf_point at, int tag)
{
    return (pfi_stamping){stencil, (at.x >> 4) * (int32_t)rows + at.y, (uint16_t)(at.x & 15),
                          (uint16_t)tag};
}

/* Lays a picture that has stencils, and whose ink starts at `at` and touches the frame, under what
 * is there. Writes boxes, side by side, around what can be seen of it, and returns their number. */
int pfi_coverage_add(const pfi_coverage *hidden, const pfi_picture *picture, pf_point at,
                     bool hides, pfi_box seen[PFI_MOST_STENCILS_ALONG]);

/* Writes the parts of a box that are not hidden, at least `least_apart` pixels from each other, and
 * returns their end. */
pfi_box *pfi_coverage_gaps(const pfi_coverage *hidden, pfi_box box, int least_apart, pfi_box *gaps);

#endif
