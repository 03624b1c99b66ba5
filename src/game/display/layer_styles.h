/* A hot reload makes a stage's layers anew. This carries over what the game had changed in them
 * through pf_stage_scene, such as hiding one. */
#ifndef PFI_GAME_DISPLAY_LAYER_STYLES_H
#define PFI_GAME_DISPLAY_LAYER_STYLES_H

#include "stage/stage.h"

typedef struct pfi_layer_styles {
    struct pfi_layer_style *items;
    size_t count, capacity;
} pfi_layer_styles;

pfi_layer_styles pfi_layer_styles_note(pf_game *game, const pfi_stage *stage);
/* Frees them too. */
void pfi_layer_styles_restore(pf_game *game, const pfi_stage *stage, pfi_layer_styles *styles);

#endif
