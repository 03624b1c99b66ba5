/* The geometry of grids that the engine needs beyond the public calls. */
#ifndef PFI_CONTENT_GRID_H
#define PFI_CONTENT_GRID_H

#include "base/numbers.h"

/* Why the grid cannot be used, or NULL. The calls below need one that can. */
const char *pfi_grid_fault(const pf_grid *grid);
/* The same, for only those faults that are a limit being passed. */
const char *pfi_grid_excess(const pf_grid *grid);

/* Whether rows or columns are shifted by turns. */
static inline bool pfi_grid_staggered(const pf_grid *grid)
{
    return grid->orientation == PF_STAGGERED || grid->orientation == PF_HEXAGONAL;
}

/* Whether cells are drawn row by row in the grid's `order`, and not by their place on screen. */
static inline bool pfi_grid_ordered(const pf_grid *grid)
{
    return grid->orientation == PF_ORTHOGONAL || grid->orientation == PF_OBLIQUE;
}

/* Whether a row, or with `stagger_x` a column, is one of the shifted. */
static inline bool pfi_grid_shifted(const pf_grid *grid, int index)
{
    return (index & 1) != grid->stagger_even;
}

/* The bottom-left corner of a cell's box, on which its tile stands. Past PF_MAX_COORDINATE it
 * stops at twice that, out of sight of any view. */
pf_point pfi_grid_foot(const pf_grid *grid, int column, int row);

/* Whether all of a rectangle of cells lies within PF_MAX_COORDINATE pixels of 0,0. */
bool pfi_grid_reaches(const pf_grid *grid, int64_t column, int64_t row, int64_t columns,
                      int64_t rows);

/* A box of cells that has every cell whose foot lies in a box of pixels. */
pfi_box pfi_grid_cells_with_feet_in(const pf_grid *grid, pfi_box pixels);

#endif
