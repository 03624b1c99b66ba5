/* The places that a search has yet to look at, cheapest first. */
#ifndef PFI_STAGE_PATHS_FRONTIER_H
#define PFI_STAGE_PATHS_FRONTIER_H

#include "base/memory.h"

/* Ordered by each field in turn, so that no tie is left to chance. */
typedef struct pfi_lead {
    uint64_t cost;
    uint32_t rank, place;
} pfi_lead;

/* A binary heap. Starts zeroed. */
typedef PFI_ARRAY(pfi_lead) pfi_frontier;

/* There must be room for it. */
void pfi_frontier_add(pfi_frontier *frontier, pfi_lead lead);
/* There must be one. */
pfi_lead pfi_frontier_take(pfi_frontier *frontier);

#endif
