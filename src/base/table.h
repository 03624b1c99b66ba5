/* A hash table from numbers to indices. */
#ifndef PFI_BASE_TABLE_H
#define PFI_BASE_TABLE_H

#include "base/context.h"
#include "base/hash.h"

#define PFI_NONE UINT32_MAX

typedef struct pfi_table_slot {
    uint64_t key;
    uint32_t value; /* PFI_NONE if the slot is free */
} pfi_table_slot;

/* Starts zeroed. */
typedef struct pfi_table {
    pfi_table_slot *slots;
    size_t count, capacity;
} pfi_table;

static inline size_t pfi_table_home(const pfi_table *table, uint64_t key)
{
    return (size_t)pfi_hash_number(key) & (table->capacity - 1);
}

/* The slot that holds the key, or else the free one where it belongs. */
static inline pfi_table_slot *pfi_table_probe(const pfi_table *table, uint64_t key)
{
    size_t at = pfi_table_home(table, key);
    while (table->slots[at].value != PFI_NONE && table->slots[at].key != key)
        at = (at + 1) & (table->capacity - 1);
    return &table->slots[at];
}

/* PFI_NONE if the key is missing. */
static inline uint32_t pfi_table_get(const pfi_table *table, uint64_t key)
{
    return table->count ? pfi_table_probe(table, key)->value : PFI_NONE;
}

/* After this, putting keys cannot fail until the table holds `count`. */
bool pfi_table_reserve(pf_context *context, pfi_table *table, size_t count);
/* Adds the key, or replaces its value, which cannot fail. */
bool pfi_table_put(pf_context *context, pfi_table *table, uint64_t key, uint32_t value);
void pfi_table_remove(pfi_table *table, uint64_t key);
/* Empties the table and keeps its memory. */
void pfi_table_clear(pfi_table *table);
void pfi_table_free(pf_context *context, pfi_table *table);

#endif
