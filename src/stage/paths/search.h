/* A*: a cheapest way from one cell to another. */
#ifndef PFI_STAGE_PATHS_SEARCH_H
#define PFI_STAGE_PATHS_SEARCH_H

#include "stage/paths/board.h"
#include "stage/paths/frontier.h"
#include <playfield/path.h>

typedef struct pfi_visit {
    pf_point cell;
    uint64_t cost; /* of the cheapest way here so far */
    uint32_t from; /* the visit before it on that way */
    int steps;
    bool settled;
} pfi_visit;

/* Starts zeroed. Only its memory is kept from one search to the next. */
typedef struct pfi_search {
    PFI_ARRAY(pfi_visit) visits;
    pfi_table places;
    pfi_frontier frontier;
} pfi_search;

/* `desc` is valid, and has its defaults. */
pf_path pfi_search_run(pfi_search *search, pfi_board *board, const pf_path_desc *desc,
                       pf_vec2 *points, int capacity);

void pfi_search_free(pf_context *context, pfi_search *search);

#endif
