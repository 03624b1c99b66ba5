/* Grids: where the cells of a tile layer lie. */
#ifndef PLAYFIELD_GRID_H
#define PLAYFIELD_GRID_H

#include "types.h"

PF_BEGIN_API

/* The shape of a grid's cells, as Tiled names them. */
typedef enum pf_orientation {
    PF_ORTHOGONAL,
    PF_ISOMETRIC,
    PF_STAGGERED,
    PF_HEXAGONAL,
    PF_OBLIQUE
} pf_orientation;

/* The order in which the cells of orthogonal and oblique grids are drawn, always row by row. The
 * others are drawn from the top of the screen down, and from left to right. */
typedef enum pf_cell_order {
    PF_RIGHT_DOWN,
    PF_RIGHT_UP,
    PF_LEFT_DOWN,
    PF_LEFT_UP
} pf_cell_order;

/* The most pixels on a side of a cell, and the farthest from 0 that anything can be drawn. */
#define PF_MAX_CELL_SIDE 8192
#define PF_MAX_COORDINATE 268435456

/* A value. Most grids need only the cell size: `{.cell_width = 16, .cell_height = 16}`. */
typedef struct pf_grid {
    int cell_width, cell_height;
    pf_orientation orientation;
    pf_cell_order order;
    int origin_x;       /* isometric: the x of the top corner of cell 0,0 */
    int hex_side;       /* hexagonal: the length of the edges that lie along the staggered axis */
    bool stagger_x;     /* staggered, hexagonal: columns are shifted down, not rows right */
    bool stagger_even;  /* staggered, hexagonal: the even ones are shifted, not the odd */
    int skew_x, skew_y; /* oblique: the shift to the right for each row, and down for each column */
} pf_grid;

/* The box of a cell. A tile stands on its bottom-left corner. Empty if the grid is not valid. */
PF_API pf_rect pf_grid_cell_rect(const pf_grid *grid, int column, int row);

/* The cell whose shape holds a position: x is its column and y its row. */
PF_API pf_point pf_grid_cell_at(const pf_grid *grid, pf_vec2 position);

/* The pixels that a rectangle of cells covers. */
PF_API pf_rect pf_grid_bounds(const pf_grid *grid, pf_rect cells);

/* Where an object's position is drawn. Isometric and oblique maps keep their objects in the
 * coordinates of the unslanted grid; for the others this changes nothing. */
PF_API pf_vec2 pf_grid_project(const pf_grid *grid, pf_vec2 position);

PF_END_API

#endif
