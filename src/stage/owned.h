/* Things that have a handle and die with their owner, which keeps a list of them, newest first. */
#ifndef PFI_STAGE_OWNED_H
#define PFI_STAGE_OWNED_H

#include "base/pool.h"

/* The first field of each such thing. */
typedef struct pfi_owned {
    uint32_t slot;
    uint32_t id; /* 0 while the slot is free */
    struct pfi_owned *next;
    struct pfi_owned **link; /* what points to it */
} pfi_owned;

/* All those of one kind in a game. */
typedef struct pfi_owned_pool {
    pfi_pool pool;
    uint32_t births;
} pfi_owned_pool;

/* A thing that is zero after its first field, or NULL. The list's head must never move. */
void *pfi_owned_make(pf_context *memory, pfi_owned_pool *kind, pfi_owned **list);
void pfi_owned_free(pfi_owned_pool *kind, pfi_owned *thing);
/* NULL, with no error, if it is gone. */
void *pfi_owned_find(const pfi_owned_pool *kind, uint32_t id, uint32_t slot);

#endif
