/* Cuts the shapes that editors draw into walls. */
#ifndef PFI_STAGE_BODIES_OUTLINES_H
#define PFI_STAGE_BODIES_OUTLINES_H

#include "base/memory.h"
#include "stage/bodies/geometry.h"
#include <playfield/map.h>

/* Where a shape's 0,0 goes, and its steps of one pixel to the right and down. */
typedef struct pfi_placing {
    pf_vec2 origin, right, down;
} pfi_placing;

static inline pf_vec2 pfi_placed(const pfi_placing *placing, pf_vec2 point)
{
    return pfi_along(pfi_along(placing->origin, placing->right, point.x), placing->down, point.y);
}

/* Starts zeroed, but for `context`. Its arrays are used again and again. */
typedef struct pfi_cutter {
    pf_context *context;
    pfi_area wanted; /* walls that miss it are left out */
    pfi_area limit;  /* corners beyond it are drawn in to it */
    bool one_way;
    PFI_ARRAY(pf_vec2) corners;
    PFI_ARRAY(pfi_wall) walls; /* the calls below add to these */
} pfi_cutter;

/* A rectangle, ellipse, capsule, polygon or polyline; other objects give nothing. It is projected
 * on `grid`, if that is not NULL, and then placed. */
bool pfi_cut_object(pfi_cutter *cutter, const pf_object *object, const pf_grid *grid,
                    const pfi_placing *placing);

/* The whole of a cell, on a grid whose 0,0 lies at `origin`. */
bool pfi_cut_cell(pfi_cutter *cutter, const pf_grid *grid, pf_point origin, int column, int row);

void pfi_cutter_free(pfi_cutter *cutter);

#endif
