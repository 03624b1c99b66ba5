/* Keeps a sprite for each entity that is in sight of a camera, and none for the others. */
#ifndef PFI_GAME_DISPLAY_PUPPETS_H
#define PFI_GAME_DISPLAY_PUPPETS_H

#include "game/display/scenery.h"
#include "stage/look.h"
#include "stage/stage.h"

typedef struct pfi_puppet {
    pf_sprite sprite;
    uint64_t frame;   /* in which its entity was last in sight */
    uint64_t layouts; /* the scenery's, when it was last dressed */
    uint64_t order;
    const pf_object *object;
    uint32_t slot, stratum;
    pfi_look look; /* as the sprite has it */
} pfi_puppet;

/* What the cameras see of a stratum, in the stage's pixels. */
typedef struct pfi_sightlines {
    pfi_area areas[PF_MAX_CAMERAS];
    const struct pfi_layer *floor; /* its host, if that has a floor; then the areas hold all */
} pfi_sightlines;

/* Starts zeroed. */
typedef struct pfi_puppets {
    PFI_ARRAY(pfi_puppet) all;
    PFI_ARRAY(uint32_t) places;            /* in `all`, by an entity's slot; or PFI_NONE */
    PFI_ARRAY(pfi_sightlines) sightlines;  /* by the scenery's strata, and then for its top */
    PFI_ARRAY(const pfi_entity *) drawers; /* the entities met that have a `draw` to be called */
    uint64_t frame;
} pfi_puppets;

/* `shots` are those of the cameras that are on. */
bool pfi_puppets_follow(pfi_puppets *puppets, const pfi_scenery *scenery, const pfi_stage *stage,
                        const pfi_shot *shots, int shot_count, double fraction);

/* As they were when the puppets last followed. */
static inline const pfi_sightlines *pfi_puppets_sightlines(const pfi_puppets *puppets,
                                                           const pfi_scenery *scenery,
                                                           const pfi_shown_stratum *stratum)
{
    return puppets->sightlines.items + (stratum == &scenery->top
                                            ? scenery->strata.count
                                            : (size_t)(stratum - scenery->strata.items));
}

/* Stands a sprite whose position is the stage's on a stratum's `floor`. False if it is unseen. */
bool pfi_puppets_stand(const pfi_sightlines *sightlines, const pfi_shown_stratum *stratum,
                       pf_sprite_desc *sprite);

/* The sprites are left to the scene. */
void pfi_puppets_free(pfi_puppets *puppets, pf_context *context);

#endif
