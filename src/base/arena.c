#include "base/arena.h"

#include "base/memory.h"

#include <string.h>

enum {
    SMALLEST_BLOCK = 1 << 10,
    LARGEST_SHARED_BLOCK = 1 << 18
};

/* The strictest alignment among the things that arenas hold. */
typedef union aligned {
    double number;
    uint64_t integer;
    void *pointer;
} aligned;

struct pfi_arena_block {
    struct pfi_arena_block *older;
    aligned memory[];
};

void *pfi_arena_alloc(pfi_arena *arena, size_t count, size_t size)
{
    if (size && count > SIZE_MAX / 2 / size)
        return pfi_alloc(arena->context, count, size); /* which reports it */
    size_t bytes = (count * size + sizeof(aligned) - 1) / sizeof(aligned) * sizeof(aligned);
    if (!arena->newest || bytes > arena->capacity - arena->used) {
        size_t capacity = arena->capacity < LARGEST_SHARED_BLOCK / 2
                              ? arena->capacity * 2 + SMALLEST_BLOCK
                              : LARGEST_SHARED_BLOCK;
        if (capacity < bytes)
            capacity = bytes;
        if (!arena->unmetered && !pfi_meter_charge(arena->context, capacity))
            return NULL;
        struct pfi_arena_block *block = pfi_alloc(arena->context, 1, sizeof *block + capacity);
        if (!block)
            return NULL;
        block->older = arena->newest;
        *arena = (pfi_arena){arena->context,         block,           0, capacity,
                             arena->size + capacity, arena->unmetered};
    }
    void *memory = (char *)arena->newest->memory + arena->used;
    arena->used += bytes;
    return memory;
}

void *pfi_arena_copy(pfi_arena *arena, const void *items, size_t count, size_t size)
{
    void *copy = pfi_arena_alloc(arena, count, size);
    return copy && count ? memcpy(copy, items, count * size) : copy;
}

const char *pfi_arena_string(pfi_arena *arena, const char *string)
{
    return string && *string ? pfi_arena_copy(arena, string, strlen(string) + 1, 1) : "";
}

void pfi_arena_free(pfi_arena *arena)
{
    while (arena->newest) {
        struct pfi_arena_block *block = arena->newest;
        arena->newest = block->older;
        pfi_free(arena->context, block);
    }
    arena->used = arena->capacity = arena->size = 0;
}
