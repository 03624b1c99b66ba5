#include "base/pool.h"

#include <string.h>

enum {
    PAGE_BYTES = 8192
};

pfi_pool pfi_pool_of(size_t item_size)
{
    pfi_pool pool = {.item_size = item_size < 8 ? 8 : (item_size + 7) / 8 * 8, .vacant = PFI_NONE};
    while (pool.item_size <= (size_t)PAGE_BYTES / 2 >> pool.page_shift)
        pool.page_shift++;
    return pool;
}

static bool add_page(pf_context *context, pfi_pool *pool)
{
    if (pool->count >= INT32_MAX)
        return pfi_fail(context, PF_ERROR_LIMIT, "there are over %d things of one kind", INT32_MAX);
    char *page = pfi_alloc(context, (size_t)1 << pool->page_shift, pool->item_size);
    if (page && PFI_PUSH(context, pool->pages, page))
        return true;
    pfi_free(context, page);
    return false;
}

uint32_t pfi_pool_take(pf_context *context, pfi_pool *pool)
{
    uint32_t slot = pool->vacant;
    if (slot != PFI_NONE) {
        void *item = pfi_pool_at(pool, slot);
        memcpy(&pool->vacant, item, sizeof pool->vacant);
        memset(item, 0, sizeof pool->vacant);
        return slot;
    }
    if (pool->count >> pool->page_shift == pool->pages.count && !add_page(context, pool))
        return PFI_NONE;
    return pool->count++;
}

void pfi_pool_give_back(pfi_pool *pool, uint32_t slot)
{
    void *item = memset(pfi_pool_at(pool, slot), 0, pool->item_size);
    memcpy(item, &pool->vacant, sizeof pool->vacant);
    pool->vacant = slot;
}

void pfi_pool_free(pf_context *context, pfi_pool *pool)
{
    for (size_t i = 0; i < pool->pages.count; i++)
        pfi_free(context, pool->pages.items[i]);
    pfi_free(context, pool->pages.items);
}
