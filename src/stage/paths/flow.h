/* Flow fields: the cheapest ways to one cell from all those near it. A field depends only on its
 * aim and the board, so which ones are kept changes no answer. */
#ifndef PFI_STAGE_PATHS_FLOW_H
#define PFI_STAGE_PATHS_FLOW_H

#include "stage/paths/board.h"
#include "stage/paths/frontier.h"

enum {
    PFI_MOST_FIELDS = 32
};

typedef struct pfi_aim {
    pf_point target; /* a cell */
    pf_point reach;  /* in cells, either side of it */
    int ways;        /* 4 or 8 */
} pfi_aim;

typedef struct pfi_flow_cell {
    uint64_t cost; /* UINT64_MAX if there is no way */
    pfi_toll toll;
    uint8_t way;   /* to the next cell */
    bool in_sight; /* the box from it to the target is all plain ground */
    bool straight; /* that, and no wall is beside it to catch on */
} pfi_flow_cell;

typedef struct pfi_field {
    pfi_aim aim;
    pfi_box box; /* the cells in reach, and a closed border */
    PFI_ARRAY(pfi_flow_cell) cells;
    uint64_t layout_stamp, signature;
    uint64_t checked; /* the board's `version` at which it was last known to be right, or 0 */
    int64_t used;     /* the tick in which it was last needed */
} pfi_field;

/* Starts zeroed. */
typedef struct pfi_flows {
    pfi_field fields[PFI_MOST_FIELDS];
    int count;
    uint64_t made; /* counts the fields that were worked out */
    pfi_frontier frontier;
} pfi_flows;

/* Good until the next call. NULL if memory runs out. */
const pfi_field *pfi_flows_field(pfi_flows *flows, pfi_board *board, const pfi_aim *aim,
                                 int64_t tick);
void pfi_flows_free(pf_context *context, pfi_flows *flows);

/* In field.c. */

/* Works out the cells of a field that has its aim and its box. */
bool pfi_field_fill(pfi_field *field, pfi_board *board, pfi_frontier *frontier);

/* `to` lies in the field's target. */
pf_vec2 pfi_field_direction(const pfi_field *field, const pfi_board *board, pf_vec2 from,
                            pf_vec2 to);
double pfi_field_cost(const pfi_field *field, const pfi_board *board, pf_vec2 from);

#endif
