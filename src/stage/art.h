/* Keeps alive the tilesets that a stage's entities show. Holding each once for the stage, and not
 * for each entity, lets a bullet be made without allocating. */
#ifndef PFI_STAGE_ART_H
#define PFI_STAGE_ART_H

#include "stage/entities.h"

typedef struct pfi_kept_art {
    const pf_tileset *tileset;
    void *hold;
    bool in_use;
} pfi_kept_art;

/* Starts zeroed. */
typedef struct pfi_stage_art {
    PFI_ARRAY(pfi_kept_art) kept;
    pfi_table places; /* by address */
} pfi_stage_art;

bool pfi_art_keep(pfi_stage *stage, const pf_tileset *tileset);
/* Lets go of those that no entity or emitter shows. With none left, it frees the store. */
void pfi_art_sweep(pfi_stage *stage);
/* After a hot reload: entities go over to the latest versions of their tilesets. */
void pfi_art_renew(pfi_stage *stage);

#endif
