/* A bit for each pixel of the frame that nearer things hide, laid out as stencils are. It has a
 * border that counts as hidden, so that no stencil needs clipping. */
#ifndef PFI_RENDER_COVERAGE_H
#define PFI_RENDER_COVERAGE_H

#include "render/pieces.h"
#include "render/plan.h"

typedef struct pfi_coverage {
    const pfi_kernels *kernels;
    uint16_t *words; /* at the frame's top-left corner */
    ptrdiff_t rows;  /* to a strip */
} pfi_coverage;

/* Nothing is hidden at first. The memory is that of `pieces`. */
bool pfi_coverage_begin(const pf_scene *scene, pfi_pieces *pieces, pfi_box frame,
                        pfi_coverage *made);

/* For a stencil that starts at `at`, and touches the frame. */
static inline pfi_stamping pfi_coverage_stamping(pfi_coverage hidden, const pfi_stencil *stencil,
                                                 pf_point at, int tag)
{
    return (pfi_stamping){stencil, (at.x >> 4) * (int32_t)hidden.rows + at.y, (uint16_t)(at.x & 15),
                          (uint16_t)tag};
}

/* Adds a piece of a pass, if that is `entire`, and trims it to the rows that can be seen. False if
 * there are none. */
bool pfi_coverage_add(const pfi_coverage *hidden, const pfi_art_store *store, const pfi_pass *pass,
                      pfi_piece *piece);

#endif
