/* Keeps a scene's layers and cells the same as a stage's terrain. */
#ifndef PFI_GAME_DISPLAY_SCENERY_H
#define PFI_GAME_DISPLAY_SCENERY_H

#include "stage/terrain.h"

typedef struct pfi_shown_stratum {
    uint32_t id;
    uint64_t stamp;
    pf_layer own;    /* if it has needed a layer that is no plot's */
    pf_layer host;   /* in which its entities are drawn */
    pf_point origin; /* where the host's 0,0 lies on the stage */
    bool sorts_by_y;
} pfi_shown_stratum;

typedef struct pfi_shown_plot {
    uint64_t stamp;
    pf_layer layer;
} pfi_shown_plot;

/* Starts zeroed, but for its first three fields. */
typedef struct pfi_scenery {
    pf_scene *scene;
    pf_vec2 screen_middle;
    pfi_shown_stratum top;               /* above all the others; only its host is set */
    PFI_ARRAY(pfi_shown_stratum) strata; /* bottom first */
    PFI_ARRAY(pfi_shown_plot) plots;     /* those with tiles or an image */
    PFI_ARRAY(pfi_edits *) edits;        /* copies of the terrain's, as the layers have them */
    uint64_t layout_stamp, edits_stamp;
    uint64_t layouts; /* counts the times that hosts may have changed */
} pfi_scenery;

/* If memory runs out, the next call goes on from where this one stopped. */
bool pfi_scenery_follow(pfi_scenery *scenery, const pfi_terrain *terrain);

/* Gives `top` for stratum 0, and for one that is gone. */
const pfi_shown_stratum *pfi_scenery_stratum(const pfi_scenery *scenery, uint32_t id);

/* The layers are left to the scene. */
void pfi_scenery_free(pfi_scenery *scenery);

/* In scenery_edits.c. */

bool pfi_scenery_follow_edits(pfi_scenery *scenery, const pfi_terrain *terrain);
/* Gives a new layer the edits that its plot already has. */
bool pfi_scenery_apply_edits(pf_scene *scene, pf_layer layer, const pfi_terrain *terrain,
                             const pfi_plot *plot);

#endif
