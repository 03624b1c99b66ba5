/* Applies a stage's tilings. They keep nothing of their own: what a cell is, they read from its
 * tile. Neighbours are found by position, so they may lie in another map. */
#ifndef PFI_GAME_TILING_RETILE_H
#define PFI_GAME_TILING_RETILE_H

#include "game/tiles.h"

/* Brings up to date all that depends on a cell, which was just set. */
bool pfi_retile(pfi_stage *stage, const pfi_spot *changed);

/* For a tiling of PF_TILING_WANG. `spot` is the cell of its layer that holds the position. */
bool pfi_paint_terrain(pfi_stage *stage, const pfi_tiling *tiling, const pfi_spot *spot,
                       pf_vec2 position, uint8_t color);
int pfi_read_terrain(const pfi_stage *stage, const pfi_tiling *tiling, const pfi_spot *spot,
                     pf_vec2 position);

#endif
