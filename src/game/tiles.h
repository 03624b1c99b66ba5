/* The cells of a stage, by a layer's name and a position, in whichever map is there. */
#ifndef PFI_GAME_TILES_H
#define PFI_GAME_TILES_H

#include "stage/stage.h"

typedef struct pfi_spot {
    pfi_plot plot;
    pf_point cell;
} pfi_spot;

/* False if no tile layer there has the name. */
bool pfi_spot_find(const pfi_stage *stage, const char *layer, pf_vec2 position, pfi_spot *spot);
/* The same, but it reports that, or a cell that is too far out to be set. */
bool pfi_spot_require(const pf_game *game, const char *layer, pf_vec2 position, pfi_spot *spot,
                      const char *caller);

static inline pf_tile pfi_spot_tile(const pfi_stage *stage, const pfi_spot *spot)
{
    return pfi_terrain_tile(&stage->terrain, &spot->plot, spot->cell.x, spot->cell.y);
}

#endif
