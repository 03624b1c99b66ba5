/* Numbered items of one size, which never move. */
#ifndef PFI_BASE_POOL_H
#define PFI_BASE_POOL_H

#include "base/memory.h"
#include "base/table.h"

typedef struct pfi_pool {
    size_t item_size;
    int page_shift;
    PFI_ARRAY(char *) pages;
    uint32_t count;  /* of the slots that were ever taken */
    uint32_t vacant; /* the slot that was last given back, which starts with the one before */
} pfi_pool;

/* Items are aligned for any type of that size. */
pfi_pool pfi_pool_of(size_t item_size);

static inline void *pfi_pool_at(const pfi_pool *pool, uint32_t slot)
{
    return pool->pages.items[slot >> pool->page_shift] +
           (slot & ((1U << pool->page_shift) - 1)) * pool->item_size;
}

/* The slot of a zeroed item, or PFI_NONE. */
uint32_t pfi_pool_take(pf_context *context, pfi_pool *pool);
/* Zeroes the item, but for its first four bytes. */
void pfi_pool_give_back(pfi_pool *pool, uint32_t slot);
void pfi_pool_free(pf_context *context, pfi_pool *pool);

#endif
