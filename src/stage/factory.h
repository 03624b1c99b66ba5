/* Makes and ends entities. Making runs no callback, so that all of a batch exist before any spawns.
 */
#ifndef PFI_STAGE_FACTORY_H
#define PFI_STAGE_FACTORY_H

#include "stage/stage.h"

/* The descriptor at `index` in a caller's array, whose items are `size` bytes each. */
pf_entity_desc pfi_entity_desc_at(const pf_entity_desc *array, size_t index, size_t size);

/* Whether a descriptor and its children can be made, their layers aside. If not, it says why. */
bool pfi_factory_check(const pfi_cast *cast, const pf_entity_desc *desc, size_t size,
                       const char *caller);

/* Makes a checked descriptor and its children, or else none of them. One whose layer is unknown
 * goes in `stratum`, or in its parent's. */
pfi_entity *pfi_factory_make(pfi_stage *stage, const pf_entity_desc *desc, size_t size,
                             pfi_entity *parent, uint32_t stratum);

pf_vec2 pfi_object_position(const pfi_plot *plot, const pf_object *object);

/* Makes the entity of an object, which must outlive it, in a layer that lies as `plot` does. */
pfi_entity *pfi_factory_make_object(pfi_stage *stage, const pfi_plot *plot,
                                    const pf_object *object);

/* Runs the `spawn` of `first`, which may be NULL, and of all that were made after it. */
void pfi_factory_spawn_from(pfi_entity *first);

/* Marks an entity and those under it, for pfi_factory_reap. */
void pfi_factory_doom(pfi_entity *entity, pf_fate fate);
/* Cleans up and frees the doomed, and any that their cleanups doom. */
void pfi_factory_reap(pfi_stage *stage);

#endif
