/* A stage as searches see it: a grid of tolls, kept for the places where they were last needed. It
 * lies outside the heap, follows the terrain's stamps, and says only what the terrain does. */
#ifndef PFI_STAGE_PATHS_BOARD_H
#define PFI_STAGE_PATHS_BOARD_H

#include "stage/bodies/outlines.h"
#include "stage/stage.h"

/* What entering a cell costs, in whole numbers so that ties are exact. */
typedef uint16_t pfi_toll;

enum {
    PFI_CLOSED = 0,
    PFI_PLAIN_TOLL = 16,
    PFI_SIDE_LENGTH = 70, /* of a cell's longer side: a square's diagonal is then 98.99 */
    PFI_PLAIN_STEP = PFI_PLAIN_TOLL * PFI_SIDE_LENGTH,
    PFI_TRACT_SHIFT = 4,
    PFI_TRACT_SIDE = 1 << PFI_TRACT_SHIFT
};

/* The four straight ways come first, clockwise from the right. Way 4 + n lies between ways n and
 * n + 1, and way n ^ 2 is the opposite of way n. */
static const pf_point PFI_WAYS[8] = {{1, 0}, {0, 1},  {-1, 0},  {0, -1},
                                     {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

/* Whether a step may be taken, given the tolls of the neighbours up to the one that it leads to. */
static inline bool pfi_way_open(const pfi_toll around[8], int way)
{
    return around[way] && (way < 4 || (around[way - 4] && around[(way - 3) & 3]));
}

typedef struct pfi_tract {
    pf_point place; /* in tracts */
    uint64_t signature;
    uint64_t checked; /* the `version` at which it was last known to be right */
    pfi_toll tolls[PFI_TRACT_SIDE][PFI_TRACT_SIDE];
} pfi_tract;

/* Starts zeroed, but for the cutter's context. */
typedef struct pfi_board {
    const pfi_stage *stage;
    uint64_t layout_stamp, edits_stamp;
    uint64_t version; /* goes up when those change */
    pf_point origin, cell_size;
    uint32_t lengths[8]; /* of the ways */
    bool failed;         /* memory ran out, and cells were given as closed */
    bool warned;

    PFI_ARRAY(pfi_tract) tracts;
    pfi_table places;
    size_t latest; /* the tract that was last used */
    uint64_t latest_key;
    pfi_cutter cutter;
} pfi_board;

/* Call this before the others, whenever the stage may have changed. Fails if it has no grid that
 * can be used. */
bool pfi_board_follow(pfi_board *board, const pfi_stage *stage, const char *caller);

pfi_toll pfi_board_toll(pfi_board *board, pf_point cell);

void pfi_board_free(pfi_board *board);

static inline pf_point pfi_board_cell(const pfi_board *board, pf_vec2 position)
{
    return (pf_point){pfi_floor_in_range((position.x - board->origin.x) / board->cell_size.x),
                      pfi_floor_in_range((position.y - board->origin.y) / board->cell_size.y)};
}

static inline pf_vec2 pfi_board_middle(const pfi_board *board, pf_point cell)
{
    return (pf_vec2){board->origin.x + (cell.x + 0.5) * board->cell_size.x,
                     board->origin.y + (cell.y + 0.5) * board->cell_size.y};
}

/* In survey.c, which reads the terrain. */

/* While this and the layout are the same, so are the tolls of the cells. */
uint64_t pfi_board_signature(const pfi_board *board, pfi_box cells);
/* Works out the tolls of a tract that has its place. */
bool pfi_board_survey(pfi_board *board, pfi_tract *tract);

/* Whether a plot has tiles that lie where they are seen, unlike those of a backdrop. */
bool pfi_plot_is_ground(const pfi_plot *plot);

static inline pfi_box pfi_tract_cells(pf_point place)
{
    return pfi_box_moved((pfi_box){0, 0, PFI_TRACT_SIDE, PFI_TRACT_SIDE}, place.x * PFI_TRACT_SIDE,
                         place.y * PFI_TRACT_SIDE);
}

#endif
