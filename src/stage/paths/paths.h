/* All that a game keeps for finding ways. It lies outside the heap. */
#ifndef PFI_STAGE_PATHS_PATHS_H
#define PFI_STAGE_PATHS_PATHS_H

#include "stage/paths/flow.h"
#include "stage/paths/search.h"

typedef struct pfi_paths {
    pfi_board board;
    pfi_search search;
    pfi_flows flows;
} pfi_paths;

#endif
