/* Where layers, cells and shapes lie, by the section "Place" of docs/pixels.md. */
#ifndef ORACLE_REFERENCE_PLACE_H
#define ORACLE_REFERENCE_PLACE_H

#include "arithmetic.h"
#include "model.h"

/* Both corners belong to it. */
typedef struct area {
    spot first, last;
} area;

/* The pixels of a layer that a view shows. */
area area_in_view(const model_layer *layer, const model_view *view);
area area_grown(area pixels, int64_t margin);

/* The bottom-left corner of a cell's box. */
spot cell_corner(const pf_grid *grid, int64_t column, int64_t row);

/* Columns and rows that take in every cell whose corner is among the pixels, and some more. */
area cells_around(const pf_grid *grid, area pixels);

/* Whether the grid is drawn row by row in its `order`, and not from the top of the screen down. */
bool follows_cell_order(const pf_grid *grid);

bool shape_holds(const model_call *shape, spot pixel);

#endif
