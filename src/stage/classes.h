/* The registered classes. They are outside the heap, and only grow. */
#ifndef PFI_STAGE_CLASSES_H
#define PFI_STAGE_CLASSES_H

#include "base/names.h"
#include <playfield/entity.h>

typedef struct pfi_class {
    pf_class_desc desc;
    uint32_t number; /* from 0, in the order of registering */
    uint64_t name_hash;
    const pf_animation *animation; /* that `desc` names, or NULL */
} pfi_class;

typedef struct pfi_classes {
    pfi_names known;
    pfi_names warned_of; /* the unknown ones that maps have named, and those that named an unknown
                            layer */
} pfi_classes;

void pfi_classes_init(pfi_classes *classes, pf_context *context);
void pfi_classes_free(pfi_classes *classes);

bool pfi_classes_add(pfi_classes *classes, const pf_class_desc *desc);

/* NULL, with no error, if there is none of that name. */
static inline const pfi_class *pfi_classes_find(const pfi_classes *classes, const char *name)
{
    return pfi_names_find(&classes->known, name);
}

/* The same for a map's object, with a warning the first time that a class is unknown. */
const pfi_class *pfi_classes_of_object(pfi_classes *classes, const pf_map *map,
                                       const pf_object *object);

/* Warns, the first time, that an entity was to be made in a layer that is not there. */
void pfi_classes_warn_of_layer(pfi_classes *classes, const char *class_name, const char *layer);

#endif
