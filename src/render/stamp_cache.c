#include "render/stamp_cache.h"

enum {
    CACHE_BYTES = 16 << 20
};

/* What is being shown is held by the scene's art, and stays. */
static void empty(pfi_stamp_cache *cache)
{
    while (cache->stamps.count) {
        const pfi_stamp *stamp = &cache->stamps.items[--cache->stamps.count];
        if (stamp->image)
            pf_image_release(&stamp->image->record);
        pf_image_release(stamp->source);
    }
    pfi_table_clear(&cache->places);
    cache->bytes = 0;
}

const pfi_stamp *pfi_stamp_cache_get(pf_context *context, pfi_stamp_cache *cache, uint64_t hash,
                                     pfi_stamp_maker *make, const void *key)
{
    uint32_t place = pfi_table_get(&cache->places, hash);
    if (place != PFI_NONE)
        return &cache->stamps.items[place];
    if (cache->bytes > CACHE_BYTES)
        empty(cache);
    size_t count = cache->stamps.count;
    pfi_stamp stamp;
    if (!PFI_RESERVE(context, cache->stamps, count + 1) ||
        !pfi_table_reserve(context, &cache->places, count + 1) || !make(context, key, &stamp))
        return NULL;
    const pf_image *image = stamp.image ? &stamp.image->record : NULL;
    cache->bytes += sizeof(pfi_image) +
                    (image ? (size_t)image->width * (size_t)image->height * sizeof(pf_pixel) : 0);
    pfi_table_put(context, &cache->places, hash, (uint32_t)count);
    cache->stamps.items[cache->stamps.count++] = stamp;
    return &cache->stamps.items[count];
}

void pfi_stamp_cache_free(pf_context *context, pfi_stamp_cache *cache)
{
    empty(cache);
    pfi_free(context, cache->stamps.items);
    pfi_table_free(context, &cache->places);
}
