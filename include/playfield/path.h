/* Finding ways round the walls of the current stage, from cell to cell of its tiles.
 *
 * A cell is closed if a wall, other than a one-way platform, reaches into it, or if it is empty and
 * lies outside the maps that have streamed in. Entering a cell costs 1 for each cell's length
 * walked, or else the number property `cost`, 1 to 255, of its highest tile that has one. No step
 * cuts a corner. Edits of tiles count at once.
 *
 * The cells are those of the tile layer that has the smallest, and must be orthogonal. Each call
 * fails if they are not, if the stage has no tile layer, or if a number is out of range. */
#ifndef PLAYFIELD_PATH_H
#define PLAYFIELD_PATH_H

#include "game.h"

PF_BEGIN_API

/* The most cells that a search looks at, and the greatest radius of a flow field in cells. */
#define PF_MAX_PATH_CELLS 1048576
#define PF_MAX_FLOW_CELLS 256

/* A way to look for, between two positions on the stage. */
typedef struct pf_path_desc {
    pf_vec2 from, to;
    bool four_ways; /* no diagonal steps */
    /* The search gives up after this many cells, up to PF_MAX_PATH_CELLS. Default: 10,000. */
    int max_cells;
} pf_path_desc;

/* A value: what a search found. All zero on failure. */
typedef struct pf_path {
    bool arrives; /* otherwise it leads to the searched cell that is nearest to `to` */
    int count;    /* of the points that were written */
    int steps;    /* in all of it; more than `count` if the array was too short */
    double cost;  /* of all of it */
} pf_path;

/* Finds a cheapest way, by A*, and writes the middle of each cell that it enters, as far as there
 * is room. It may start in a closed cell. That there is no way is not an error. */
#define pf_path_find(game, points, capacity, ...)                                                  \
    pf_path_find_sized((game), (points), (capacity), (__VA_ARGS__), sizeof(pf_path_desc))
PF_API pf_path pf_path_find_sized(const pf_game *game, pf_vec2 *points, int capacity,
                                  const pf_path_desc *desc, size_t desc_size);

/* Where a chaser is, and where its target is, on the stage. */
typedef struct pf_flow_desc {
    pf_vec2 from, to;
    bool four_ways;
    /* Ways stay within so many pixels of `to`, across and down. Up to the size of PF_MAX_FLOW_CELLS
     * cells. Default: that of 32. */
    double radius;
} pf_flow_desc;

/* For many chasers of one target. The first call works out a flow field, the ways to `to` from
 * everywhere near, and the rest only look theirs up, until `to` is in another cell or tiles near it
 * change. Up to 32 fields are kept at once. Either end may be in a closed cell. */

/* Which way to walk: a vector of length 1. It is 0,0 at `to`, if there is no way, or on failure. */
#define pf_flow_direction(game, ...)                                                               \
    pf_flow_direction_sized((game), (__VA_ARGS__), sizeof(pf_flow_desc))
PF_API pf_vec2 pf_flow_direction_sized(const pf_game *game, const pf_flow_desc *desc,
                                       size_t desc_size);

/* What the way from cell to cell costs. Infinity if there is none, or on failure. */
#define pf_flow_cost(game, ...) pf_flow_cost_sized((game), (__VA_ARGS__), sizeof(pf_flow_desc))
PF_API double pf_flow_cost_sized(const pf_game *game, const pf_flow_desc *desc, size_t desc_size);

PF_END_API

#endif
