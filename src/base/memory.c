#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

#ifdef __linux__
#include <sys/mman.h>
#endif

enum {
    CACHE_LINE = 64,
    HUGE_PAGE = 2 << 20
};

void *pfi_system_allocate(void *user, void *memory, size_t size)
{
    (void)user;
    if (size)
        return realloc(memory, size);
    free(memory);
    return NULL;
}

static bool fits(size_t count, size_t size)
{
    return !size || count <= SIZE_MAX / 2 / size;
}

void *pfi_resize(pf_context *context, void *memory, size_t count, size_t size)
{
    void *resized = NULL;
    if (fits(count, size))
        resized = context->settings.allocate(context->settings.user, memory,
                                             count && size ? count * size : 1);
    if (!resized)
        pfi_report(context, PF_ERROR_MEMORY, "out of memory: needed %.0f bytes",
                   (double)count * (double)size);
    return resized;
}

void *pfi_alloc(pf_context *context, size_t count, size_t size)
{
    void *memory = pfi_resize(context, NULL, count, size);
    return memory ? memset(memory, 0, count * size) : NULL;
}

void pfi_free(pf_context *context, const void *memory)
{
    if (memory)
        context->settings.allocate(context->settings.user, (void *)memory, 0);
}

char *pfi_copy_string(pf_context *context, const char *string)
{
    size_t size = strlen(string) + 1;
    char *copy = pfi_resize(context, NULL, size, 1);
    return copy ? memcpy(copy, string, size) : NULL;
}

bool pfi_meter_begin(pf_context *context, const char *path)
{
    if (context->loading)
        return false;
    context->loading = path;
    context->loaded_bytes = 0;
    return true;
}

void pfi_meter_end(pf_context *context, bool outermost)
{
    if (outermost)
        context->loading = NULL;
}

bool pfi_meter_charge(pf_context *context, uint64_t bytes)
{
    uint64_t limit = context->settings.max_load_bytes;
    if (context->loading && bytes > limit - context->loaded_bytes)
        return pfi_fail(context, PF_ERROR_LIMIT,
                        "%s: with all that it refers to, it is past the limit of %llu bytes of "
                        "memory for one load",
                        context->loading, (unsigned long long)limit);
    context->loaded_bytes += bytes;
    return true;
}

bool pfi_grow(pf_context *context, void *items, size_t *capacity, size_t needed, size_t size)
{
    size_t wanted = *capacity + *capacity / 2 + 8;
    if (wanted < needed)
        wanted = needed;
    void *memory;
    memcpy(&memory, items, sizeof memory);
    memory = pfi_resize(context, memory, wanted, size);
    if (!memory)
        return false;
    memcpy(items, &memory, sizeof memory);
    *capacity = wanted;
    return true;
}

void *pfi_alloc_aligned(pf_context *context, size_t count, size_t size)
{
    if (!fits(count, size))
        return pfi_resize(context, NULL, count, size); /* which reports it */
    size_t bytes = count * size;
    size_t alignment = CACHE_LINE;
#ifdef MADV_HUGEPAGE
    /* A column of a large frame touches a page for each row, which would overrun the TLB. */
    if (bytes >= HUGE_PAGE && context->settings.allocate == pfi_system_allocate)
        alignment = HUGE_PAGE;
#endif
    char *block = pfi_resize(context, NULL, bytes + alignment + sizeof block, 1);
    if (!block)
        return NULL;
    char *memory = block + sizeof block;
    memory += -(uintptr_t)memory & (alignment - 1);
    memcpy(memory - sizeof block, &block, sizeof block);
#ifdef MADV_HUGEPAGE
    if (alignment == HUGE_PAGE)
        madvise(memory, bytes, MADV_HUGEPAGE);
#endif
    return memory;
}

void pfi_free_aligned(pf_context *context, const void *memory)
{
    if (!memory)
        return;
    char *block;
    memcpy(&block, (const char *)memory - sizeof block, sizeof block);
    pfi_free(context, block);
}
