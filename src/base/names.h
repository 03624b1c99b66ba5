/* Things found by name, in the order in which they were added. */
#ifndef PFI_BASE_NAMES_H
#define PFI_BASE_NAMES_H

#include "base/arena.h"
#include "base/memory.h"
#include "base/table.h"

typedef struct pfi_named {
    const char *name;
    const void *thing;
} pfi_named;

/* Starts as `{.arena.context = context}`. */
typedef struct pfi_names {
    pfi_arena arena; /* holds copies of the names */
    PFI_ARRAY(pfi_named) entries;
    pfi_table places;
} pfi_names;

/* NULL if nothing has that name. */
const void *pfi_names_find(const pfi_names *names, const char *name);
/* The name must be new, or its thing NULL. */
bool pfi_names_add(pfi_names *names, const char *name, const void *thing);
void pfi_names_free(pfi_names *names);

#endif
