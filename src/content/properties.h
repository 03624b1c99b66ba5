/* Making sets of properties. */
#ifndef PFI_CONTENT_PROPERTIES_H
#define PFI_CONTENT_PROPERTIES_H

#include "base/arena.h"
#include <playfield/property.h>

struct pf_properties {
    int count;
    const pf_property *items[];
};

/* Each of these puts its result, which is NULL if empty, in `made`, and returns false if memory
 * runs out. The properties are not copied, and must outlive the arena. */

/* The items of a list, in their order. */
bool pfi_properties_list(pfi_arena *arena, const pf_property *const *items, size_t count,
                         const pf_properties **made);
/* A set sorted by name. Of two with one name, the later stays. */
bool pfi_properties_set(pfi_arena *arena, const pf_property *const *items, size_t count,
                        const pf_properties **made);
/* The set `own` laid over the set `inherited`. If either is empty, the other is shared. */
bool pfi_properties_inherit(pfi_arena *arena, const pf_properties *inherited,
                            const pf_properties *own, const pf_properties **made);

/* About the bytes that a copy would take. */
uint64_t pfi_properties_weight(const pf_properties *properties);

#endif
