/* Memory for many small things that all die together. */
#ifndef PFI_BASE_ARENA_H
#define PFI_BASE_ARENA_H

#include "base/context.h"

/* Starts as `{.context = context}`. */
typedef struct pfi_arena {
    pf_context *context;
    struct pfi_arena_block *newest;
    size_t used, capacity; /* of the newest block */
    size_t size;           /* of all the blocks */
    bool unmetered;        /* it grows only with a file's size, which has its own limit */
} pfi_arena;

/* `count` items, zeroed. */
void *pfi_arena_alloc(pfi_arena *arena, size_t count, size_t size);
void *pfi_arena_copy(pfi_arena *arena, const void *items, size_t count, size_t size);
/* NULL is copied as "". */
const char *pfi_arena_string(pfi_arena *arena, const char *string);
/* Points a string at a copy of itself. NULL stays NULL. */
static inline bool pfi_arena_keep_string(pfi_arena *arena, const char **string)
{
    return !*string || (*string = pfi_arena_string(arena, *string));
}

void pfi_arena_free(pfi_arena *arena);

#endif
