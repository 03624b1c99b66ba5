/* Marks the pixels of a glow that a wall covers. */
#ifndef PFI_GAME_DISPLAY_SILHOUETTE_H
#define PFI_GAME_DISPLAY_SILHOUETTE_H

#include "render/lights/glow.h"
#include "stage/bodies/geometry.h"

/* Those are the ones whose middles are in it, or all that it passes through if it is only a line.
 * The glow has been begun. */
void pfi_silhouette_draw(pfi_glow *glow, const pfi_wall *wall);

#endif
