/* Keeps the light of a scene the same as a stage's. It lies in a layer above all but the overlays,
 * so every view of the scene is lit. A light's shadows are cast only when a view can see it. */
#ifndef PFI_GAME_DISPLAY_LAMPS_H
#define PFI_GAME_DISPLAY_LAMPS_H

#include "stage/stage.h"

typedef struct pfi_lamps pfi_lamps;

/* `*lamps` starts as NULL, and is NULL whenever the stage has no lights and no darkness. `mask` is
 * the layer's. If memory runs out, the next call makes up for it. */
bool pfi_lamps_follow(pfi_lamps **lamps, pf_scene *scene, uint32_t mask, const pfi_stage *stage,
                      double fraction);

/* Takes the layer out of the scene too. NULL is fine. */
void pfi_lamps_destroy(pfi_lamps *lamps);

#endif
