/* Which art a store holds, and what that weighs. */
#include "render/art_store.h"

#include "content/image.h"

#include <string.h>

static const pfi_art nothing = {.picture = {.cover = PFI_EMPTY}};

bool pfi_art_store_init(pfi_art_store *store, pf_context *context, const pfi_palettes *palettes,
                        pfi_clock *clock)
{
    *store = (pfi_art_store){.context = context, .palettes = palettes, .clock = clock};
    return PFI_PUSH(context, store->all, nothing);
}

static bool same_key(const pfi_art_key *a, const pfi_art_key *b)
{
    return a->tileset == b->tileset && a->image == b->image && a->id == b->id &&
           a->flips == b->flips && a->size.x == b->size.x && a->size.y == b->size.y &&
           a->hexagonal == b->hexagonal && a->frame == b->frame && a->warping == b->warping;
}

/* Two keys with one hash only cost the older its place in the table. */
static uint64_t hash_of(const pfi_art_key *key)
{
    uint64_t ways = (uint64_t)key->size.x << 40 | (uint64_t)key->size.y << 8 | key->flips << 2 |
                    (unsigned)key->hexagonal << 1 | key->frame;
    uint64_t source = (uintptr_t)key->tileset | (uintptr_t)key->image;
    return pfi_hash_add(pfi_hash_number(source) + pfi_pair_key(key->id, (int)key->warping),
                        pfi_hash_number(ways));
}

void pfi_art_release(pfi_art_store *store, pfi_art *art)
{
    if (!art->frames)
        pfi_picture_free(store->context, &art->picture);
    pfi_free(store->context, art->frames);
    pf_tileset_release(art->key.tileset);
    pf_image_release(art->key.image);
    *art = nothing;
}

uint32_t pfi_art_find(const pfi_art_store *store, const pfi_art_key *key)
{
    uint32_t index = pfi_table_get(&store->by_key, hash_of(key));
    return index != PFI_NONE && same_key(&store->all.items[index].key, key) ? index : PFI_NONE;
}

static size_t own_bytes(const pfi_art *art)
{
    bool has_pixels = !art->frames && !art->picture.borrowed;
    size_t pixel_bytes = sizeof(pf_pixel) + (art->picture.lookups ? sizeof(uint16_t) : 0);
    return sizeof *art + (has_pixels ? (size_t)pfi_box_area(art->reach) * pixel_bytes : 0);
}

/* An image weighs on the cache too, since its art may be all that keeps it alive. There is room in
 * `images_counted`. */
static size_t weigh(pfi_art_store *store, const pfi_art *art)
{
    const pf_image *image = art->image;
    if (!image || pfi_table_get(&store->images_counted, (uintptr_t)image) != PFI_NONE)
        return own_bytes(art);
    pfi_table_put(store->context, &store->images_counted, (uintptr_t)image, 0);
    return own_bytes(art) +
           (size_t)image->width * (size_t)image->height * (image->pixels ? sizeof(pf_pixel) : 1);
}

uint32_t pfi_art_admit(pfi_art_store *store, pfi_art *art, bool made)
{
    pf_context *context = store->context;
    size_t most = store->all.count + 1;
    if (!made || !PFI_RESERVE(context, store->all, most) ||
        !PFI_RESERVE(context, store->vacant, most) ||
        !PFI_RESERVE(context, store->animated, most) ||
        !pfi_table_reserve(context, &store->images_counted, store->images_counted.count + 1) ||
        !pfi_table_reserve(context, &store->by_key, most)) {
        pfi_art_release(store, art);
        return PFI_NONE;
    }
    uint32_t index = store->vacant.count ? store->vacant.items[--store->vacant.count]
                                         : (uint32_t)store->all.count++;
    if (art->frames)
        store->animated.items[store->animated.count++] = index;
    else
        art->current = index;
    store->all.items[index] = *art;
    store->bytes += weigh(store, art);
    pfi_table_put(context, &store->by_key, hash_of(&art->key), index);
    return index;
}

void pfi_art_store_census(pfi_art_store *store)
{
    pfi_art *all = store->all.items;
    for (size_t i = 0; i < store->animated.count; i++) {
        const pfi_art *art = &all[store->animated.items[i]];
        for (int frame = 0; art->needed && frame < art->frame_count; frame++)
            all[art->frames[frame]].needed = true;
    }
    pfi_table_clear(&store->images_counted);
    store->used_bytes = 0;
    for (size_t i = 0; i < store->all.count; i++)
        if (all[i].taken && all[i].needed)
            store->used_bytes += weigh(store, &all[i]);
    store->lost_users = false;
}

void pfi_art_store_sweep(pfi_art_store *store, bool free_unneeded)
{
    pfi_art *all = store->all.items;
    store->bytes = store->used_bytes;
    if (free_unneeded)
        memset(store->recent, 0, sizeof store->recent);
    store->animated.count = 0;
    for (uint32_t i = 0; i < store->all.count; i++) {
        if (all[i].taken && !all[i].needed && free_unneeded) {
            pfi_table_remove(&store->by_key, hash_of(&all[i].key));
            pfi_art_release(store, &all[i]);
            store->vacant.items[store->vacant.count++] = i;
        }
        if (all[i].taken && !all[i].needed)
            store->bytes += weigh(store, &all[i]);
        if (all[i].frames)
            store->animated.items[store->animated.count++] = i;
        all[i].needed = false;
    }
}

void pfi_art_store_free(pfi_art_store *store)
{
    for (size_t i = 0; i < store->all.count; i++)
        pfi_art_release(store, &store->all.items[i]);
    pfi_free(store->context, store->all.items);
    pfi_free(store->context, store->vacant.items);
    pfi_free(store->context, store->animated.items);
    pfi_table_free(store->context, &store->by_key);
    pfi_table_free(store->context, &store->images_counted);
}
