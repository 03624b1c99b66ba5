/* Where bodies meet the entities that own them. */
#ifndef PFI_STAGE_BODIES_OWNERS_H
#define PFI_STAGE_BODIES_OWNERS_H

#include "stage/bodies/bodies.h"

/* They are made when they are first needed, which changes nothing that a tick can see. NULL if
 * memory runs out. */
pfi_bodies *pfi_stage_bodies(pfi_stage *stage);

/* NULL if it has none. */
static inline pfi_body *pfi_entity_body(const pfi_entity *entity)
{
    return entity->body == PFI_NONE ? NULL : &entity->stage->bodies->all.items[entity->body];
}

/* A body's name is its entity's handle, so the oldest comes first. */
static inline pf_entity pfi_handle_of_name(uint64_t name)
{
    return (pf_entity){(uint32_t)(name >> 32), (uint32_t)name};
}

/* Replaces any that it has. */
bool pfi_entity_add_body(pfi_entity *entity, pfi_body body);

/* These do nothing if it has none. */
void pfi_entity_remove_body(pfi_entity *entity);
/* It is doomed: from now on nothing finds or meets its body. */
void pfi_entity_retire_body(const pfi_entity *entity);

/* Brings its body to a position that was set for it. A platform that does not jump pushes and
 * carries on the way. */
void pfi_entity_bring_body(const pfi_entity *entity, bool jump);

/* The other way about, after its body has moved at once: also for all that it has shoved. */
void pfi_entity_follow_body(pfi_entity *entity);

/* Moves the bodies by a tick, brings children along, and calls the classes' callbacks. */
void pfi_stage_step_bodies(pfi_stage *stage);

#endif
