/* The entities that take part in one job, in the order in which they joined. */
#ifndef PFI_STAGE_ROSTER_H
#define PFI_STAGE_ROSTER_H

#include "stage/entities.h"

typedef struct pfi_roster {
    PFI_ARRAY(pfi_entity *) members; /* NULL where one has left */
    size_t gaps;
    size_t place_field; /* the offset of the field in which an entity keeps its place */
} pfi_roster;

#define PFI_ROSTER(field) ((pfi_roster){.place_field = offsetof(pfi_entity, field)})

/* After this, one more can join without failing. */
bool pfi_roster_reserve(pf_context *memory, pfi_roster *roster);
/* These do nothing if the entity is in, or out, already. */
void pfi_roster_join(pfi_roster *roster, pfi_entity *entity);
void pfi_roster_leave(pfi_roster *roster, pfi_entity *entity);

/* Closes the gaps if they are many. Not while the roster is being walked. */
void pfi_roster_tidy(pfi_roster *roster);

#endif
