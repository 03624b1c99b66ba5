/* What is solid on a layer: the rules of docs/bodies.md. */
#ifndef PFI_STAGE_BODIES_SOLIDITY_H
#define PFI_STAGE_BODIES_SOLIDITY_H

#include "stage/bodies/outlines.h"
#include "stage/terrain.h"

/* Adds the terrain's walls that meet the cutter's `wanted`, in an order that the terrain decides.
 */
bool pfi_cut_terrain(pfi_cutter *cutter, const pfi_terrain *terrain);

/* While this is the same, so are the walls in the area. It is made of stamps. */
uint64_t pfi_terrain_signature(const pfi_terrain *terrain, pfi_area area);

/* The shortest side of a cell on any layer that can be solid, or 0 if there is none. */
int pfi_terrain_finest_cell(const pfi_terrain *terrain);

#endif
