/* A hot reload: the script of a realm gives way to one that was read from newer files.
 *
 * Keys and numbers follow places in files, which an edit shifts. So maps are matched by their
 * paths, layers by their names and objects by their ids, and all that the stage remembers is moved
 * over. An object that was not edited keeps its entity, or stays gone. One that was starts afresh,
 * unless it is the player's. */
#ifndef PFI_STAGE_STREAM_SUCCESSION_H
#define PFI_STAGE_STREAM_SUCCESSION_H

#include "stage/stage.h"

/* What becomes of one entry of the ledger. */
typedef struct pfi_transfer {
    uint64_t old_key;
    pfi_standing standing;
    pfi_origin origin; /* with no key if it is forgotten */
    bool edited;       /* it is the player's, and has another object now */
    const pf_map *map; /* these two unless it is from the array of entities */
    pfi_sector_item item;
} pfi_transfer;

typedef struct pfi_succession {
    pfi_stage *stage;
    uint32_t index; /* of the realm */
    pfi_realm old, fresh;
    PFI_ARRAY(pfi_transfer) transfers;
    pfi_table places;  /* among those, by the old key */
    pfi_table claimed; /* the new keys */
} pfi_succession;

/* succession_plan.c */

/* Reads a realm's files again, and changes nothing in the simulation. On failure there is nothing
 * to end. No journey may be waiting. */
bool pfi_succession_plan(pfi_succession *plan, pfi_stage *stage, uint32_t realm);
void pfi_succession_end(pfi_succession *plan);

/* Where an old site's map is in the new script, or PFI_NONE. */
uint32_t pfi_succession_site(const pfi_succession *plan, uint32_t site);
/* What becomes of an entity of the realm, living or parked. NULL for any other. */
pfi_transfer *pfi_succession_transfer(const pfi_succession *plan, pfi_origin origin,
                                      uint32_t entity_id);
/* The roots that a camera follows, or if there is none, those of permanent classes. */
bool pfi_is_player(const pfi_entity *entity);

/* succession.c */

/* Carries the plan out, between ticks. It runs `cleanup` and `spawn` callbacks. */
void pfi_succession_enact(pfi_succession *plan);

#endif
