/* Gathering properties one by one, during a load. If memory runs out, that is the load's error. */
#ifndef PFI_IMPORT_PROPERTY_LIST_H
#define PFI_IMPORT_PROPERTY_LIST_H

#include "base/arena.h"
#include "base/memory.h"
#include <playfield/property.h>

/* Starts with its `arena` alone set, which takes the properties and copies of their strings. */
typedef struct pfi_property_list {
    pfi_arena *arena;
    PFI_ARRAY(const pf_property *) items;
} pfi_property_list;

/* Its strings may be NULL. */
void pfi_list_add(pfi_property_list *list, pf_property property);
void pfi_list_add_string(pfi_property_list *list, const char *name, const char *string);
void pfi_list_add_int(pfi_property_list *list, const char *name, double number);
void pfi_list_add_color(pfi_property_list *list, const char *name, pf_color color);
/* These two empty `members`, and add them as a list, or as a class. */
void pfi_list_add_list(pfi_property_list *list, const char *name, pfi_property_list *members);
void pfi_list_add_class(pfi_property_list *list, const char *name, const char *type_name,
                        pfi_property_list *members);

/* Empties the list, and gives what it held as a set. */
const pf_properties *pfi_list_to_set(pfi_property_list *list);

/* A copy in the arena, or "" if memory runs out. */
const char *pfi_keep_string(pfi_arena *arena, const char *string);
/* The same for its first `length` bytes. */
const char *pfi_keep_part(pfi_arena *arena, const char *string, size_t length);

#endif
