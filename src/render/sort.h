/* Puts the things of a layer in the order in which they are drawn. */
#ifndef PFI_RENDER_SORT_H
#define PFI_RENDER_SORT_H

#include <stddef.h>
#include <stdint.h>

typedef struct pfi_sort_key {
    uint64_t major, minor;
    uint32_t index; /* of the thing */
} pfi_sort_key;

/* A stable sort in linear time. `spare` has room for as many. Returns the one that holds the
 * result. */
const pfi_sort_key *pfi_sort_keys(pfi_sort_key *keys, pfi_sort_key *spare, size_t count);

#endif
