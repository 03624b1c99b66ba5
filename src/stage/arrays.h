/* The arrays that a game's data refers to by handle. */
#ifndef PFI_STAGE_ARRAYS_H
#define PFI_STAGE_ARRAYS_H

#include "stage/entities.h"
#include <playfield/array.h>

/* It never moves. */
typedef struct pfi_array {
    pfi_owned owned;
    size_t item_size;
    pf_hash_fn *hash;
    int count;
    char *bytes;
    size_t capacity; /* in bytes */
} pfi_array;

void pfi_array_free(pfi_cast *cast, pfi_array *array);
/* Frees all that one owner has. */
void pfi_arrays_free(pfi_cast *cast, pfi_owned **list);
uint64_t pfi_arrays_hash(const pfi_owned *list, uint64_t hash);

#endif
