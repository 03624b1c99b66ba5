/* A frame's pieces, sorted into the strips in which it is composed. */
#ifndef PFI_RENDER_BINS_H
#define PFI_RENDER_BINS_H

#include "render/pieces.h"

/* Starts zeroed, and keeps its memory from frame to frame. */
typedef struct pfi_bins {
    PFI_ARRAY(uint32_t) pieces; /* indices, rising within each strip */
    PFI_ARRAY(size_t) ends;     /* into `pieces`, for each strip */
} pfi_bins;

/* The strips start at `top`, and are 2 to the power of `shift` high. */
bool pfi_bins_fill(pf_context *context, pfi_bins *bins, const pfi_pieces *pieces, int top,
                   int shift, size_t count);
void pfi_bins_free(pf_context *context, pfi_bins *bins);

#endif
