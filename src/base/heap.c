#include "base/heap.h"

#include <string.h>

/* A block outlives its freeing for as long as a copy has it, so its address is not used again. */
struct pfi_heap_block {
    _Alignas(PFI_MOST_ALIGNMENT) pfi_heap_block *older;
    pfi_heap_block *newer;
    size_t size;
    size_t holders; /* the copies that have it, and the heap while it is allocated */
    pfi_release_fn *release;
};

static void *allocate_outside(const pfi_heap *heap, void *block, size_t size)
{
    const pf_context_desc *outside = &heap->memory.owner->settings;
    return outside->allocate(outside->user, block, size);
}

static void let_go(const pfi_heap *heap, pfi_heap_block *block)
{
    if (--block->holders)
        return;
    if (block->release)
        block->release(*(void **)(block + 1));
    allocate_outside(heap, block, 0);
}

static void link_block(pfi_heap *heap, pfi_heap_block *block)
{
    block->older = heap->newest;
    block->newer = NULL;
    if (heap->newest)
        heap->newest->newer = block;
    heap->newest = block;
    heap->block_count++;
    heap->byte_count += block->size;
}

static void unlink_block(pfi_heap *heap, const pfi_heap_block *block)
{
    if (block->older)
        block->older->newer = block->newer;
    *(block->newer ? &block->newer->older : &heap->newest) = block->older;
    heap->block_count--;
    heap->byte_count -= block->size;
}

static void *allocate(void *user, void *memory, size_t size)
{
    pfi_heap *heap = user;
    pfi_heap_block *old = memory ? (pfi_heap_block *)memory - 1 : NULL;
    pfi_heap_block *block = NULL;
    if (size) {
        block = allocate_outside(heap, NULL, sizeof *block + size);
        if (!block)
            return NULL;
        *block = (pfi_heap_block){.size = size, .holders = 1};
        if (old)
            memcpy(block + 1, memory, old->size < size ? old->size : size);
        link_block(heap, block);
    }
    if (old) {
        unlink_block(heap, old);
        let_go(heap, old);
    }
    return block ? block + 1 : NULL;
}

void pfi_heap_init(pfi_heap *heap, pf_context *context)
{
    *heap =
        (pfi_heap){.memory = {.settings = {.user = heap, .allocate = allocate}, .owner = context}};
}

void pfi_heap_free(pfi_heap *heap)
{
    pfi_heap_block *block = heap->newest;
    heap->newest = NULL;
    heap->block_count = heap->byte_count = 0;
    while (block) {
        pfi_heap_block *older = block->older;
        let_go(heap, block);
        block = older;
    }
}

uint64_t pfi_heap_stamp(pf_context *memory)
{
    return ++((pfi_heap *)memory->settings.user)->stamps;
}

void *pfi_heap_hold(pf_context *memory, const void *resource, pfi_release_fn *release)
{
    const void **hold = pfi_alloc(memory, 1, sizeof *hold);
    if (!hold) {
        release((void *)resource);
        return NULL;
    }
    *hold = resource;
    ((pfi_heap_block *)hold - 1)->release = release;
    return (void *)hold;
}

static void empty_copy(const pfi_heap *heap, pfi_heap_copy *copy)
{
    for (size_t i = 0; i < copy->blocks.count; i++)
        let_go(heap, copy->blocks.items[i]);
    copy->blocks.count = copy->bytes.count = 0;
}

bool pfi_heap_save(pfi_heap *heap, pfi_heap_copy *copy)
{
    pf_context *context = heap->memory.owner;
    if (!PFI_RESERVE(context, copy->blocks, heap->block_count) ||
        !PFI_RESERVE(context, copy->bytes, heap->byte_count))
        return false;
    empty_copy(heap, copy);
    for (pfi_heap_block *block = heap->newest; block; block = block->older) {
        block->holders++;
        copy->blocks.items[copy->blocks.count++] = block;
        memcpy(copy->bytes.items + copy->bytes.count, block + 1, block->size);
        copy->bytes.count += block->size;
    }
    return true;
}

void pfi_heap_restore(pfi_heap *heap, const pfi_heap_copy *copy)
{
    pfi_heap_free(heap);
    size_t at = copy->bytes.count;
    for (size_t i = copy->blocks.count; i-- > 0;) {
        pfi_heap_block *block = copy->blocks.items[i];
        block->holders++;
        at -= block->size;
        memcpy(block + 1, copy->bytes.items + at, block->size);
        link_block(heap, block);
    }
}

void pfi_heap_copy_free(pfi_heap *heap, pfi_heap_copy *copy)
{
    empty_copy(heap, copy);
    pfi_free(heap->memory.owner, copy->blocks.items);
    pfi_free(heap->memory.owner, copy->bytes.items);
    *copy = (pfi_heap_copy){0};
}
