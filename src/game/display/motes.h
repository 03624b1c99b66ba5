/* Keeps a sprite for each living particle that is in sight of a camera. */
#ifndef PFI_GAME_DISPLAY_MOTES_H
#define PFI_GAME_DISPLAY_MOTES_H

#include "game/display/puppets.h"

typedef struct pfi_mote {
    uint64_t number; /* of its particle */
    pf_sprite sprite;
} pfi_mote;

typedef PFI_ARRAY(pfi_mote) pfi_mote_list;

/* Starts zeroed. */
typedef struct pfi_motes {
    pfi_mote_list shown, spare; /* by number */
    const pf_image *squares[PFI_SQUARES];
} pfi_motes;

/* Call it after the puppets have followed, as it uses their sightlines. */
bool pfi_motes_follow(pfi_motes *motes, const pfi_puppets *puppets, const pfi_scenery *scenery,
                      const pfi_stage *stage, int shot_count, double fraction);

/* The sprites are left to the scene. */
void pfi_motes_free(pfi_motes *motes, pf_context *context);

#endif
