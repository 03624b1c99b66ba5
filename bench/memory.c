#include "memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum {
    HUGE_PAGE = 2 << 20
};

void *required(void *made)
{
    if (!made) {
        fputs("playfield-bench: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return made;
}

void *allocate(size_t size)
{
    return required(calloc(1, size));
}

void *allocate_huge(size_t size)
{
    size = (size + HUGE_PAGE - 1) / HUGE_PAGE * HUGE_PAGE;
    void *memory = required(aligned_alloc(HUGE_PAGE, size));
#ifdef MADV_HUGEPAGE
    /* Memory that was used before keeps its small pages, unless they are given back first. */
    madvise(memory, size, MADV_DONTNEED);
    madvise(memory, size, MADV_HUGEPAGE);
#endif
    return memset(memory, 0, size);
}

void *resize(void *memory, size_t size)
{
    return required(realloc(memory, size));
}
