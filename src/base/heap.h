/* Memory that can be saved and put back. A block returns at the address that it had, so pointers
 * between blocks stay right, and no module needs code of its own for snapshots. */
#ifndef PFI_BASE_HEAP_H
#define PFI_BASE_HEAP_H

#include "base/memory.h"

typedef struct pfi_heap_block pfi_heap_block;

/* It must not move once it has been set up. */
typedef struct pfi_heap {
    pf_context memory; /* allocate through this, and use it for nothing else but errors */
    pfi_heap_block *newest;
    size_t block_count, byte_count;
    uint64_t stamps;
} pfi_heap;

void pfi_heap_init(pfi_heap *heap, pf_context *context);
/* Frees whatever is still allocated. Free its copies first. */
void pfi_heap_free(pfi_heap *heap);

/* A number above 0 that the heap has never given before, even if it was put back since. What is
 * outside the heap compares stamps to learn whether something inside is still the same. Stamps
 * differ from run to run, so they must not reach the simulation or its hash. */
uint64_t pfi_heap_stamp(pf_context *memory);

/* A block that owns something outside the heap, such as a map. Free it like any other. `release`
 * is called once neither the heap nor a copy has the block, or at once if this fails. It must not
 * touch the heap. */
typedef void pfi_release_fn(void *resource);
void *pfi_heap_hold(pf_context *memory, const void *resource, pfi_release_fn *release);

/* Starts zeroed. */
typedef struct pfi_heap_copy {
    PFI_ARRAY(pfi_heap_block *) blocks;
    PFI_ARRAY(char) bytes;
} pfi_heap_copy;

/* Replaces what `copy` held, and uses its memory again. On failure it is left as it was. */
bool pfi_heap_save(pfi_heap *heap, pfi_heap_copy *copy);
void pfi_heap_restore(pfi_heap *heap, const pfi_heap_copy *copy);
void pfi_heap_copy_free(pfi_heap *heap, pfi_heap_copy *copy);

#endif
