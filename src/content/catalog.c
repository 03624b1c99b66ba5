#include "content/catalog.h"

#include "content/tileset.h"

enum {
    NUMBER_LIMIT = 1 << (32 - PFI_FLIP_BITS)
};

static uint32_t next_number(const pfi_catalog *catalog)
{
    for (; catalog; catalog = catalog->base)
        if (catalog->entries.count) {
            const pfi_catalog_entry *last = &catalog->entries.items[catalog->entries.count - 1];
            return last->first + (uint32_t)last->tileset->tile_count;
        }
    return 1;
}

/* There is room for it. */
static void put_entry(pf_context *context, pfi_catalog *catalog, size_t place,
                      pfi_catalog_entry entry)
{
    catalog->entries.items[place] = entry;
    pfi_table_put(context, &catalog->places, (uintptr_t)entry.tileset, (uint32_t)place);
}

uint32_t pfi_catalog_add(pf_context *context, pfi_catalog *catalog, const pf_tileset *tileset)
{
    const pfi_catalog *part = catalog;
    do {
        uint32_t place = pfi_table_get(&part->places, (uintptr_t)tileset);
        if (place != PFI_NONE)
            return part->entries.items[place].first;
        part = part->base;
    } while (part);

    uint32_t count = (uint32_t)tileset->tile_count;
    size_t place = catalog->entries.count;
    uint32_t first = next_number(catalog);
    if (first + count >= NUMBER_LIMIT) { /* dropped tilesets may have left a gap */
        const pfi_catalog_entry *entries = catalog->entries.items;
        first = next_number(catalog->base);
        for (place = 0; place < catalog->entries.count && first + count > entries[place].first;
             place++)
            first = entries[place].first + (uint32_t)entries[place].tileset->tile_count;
    }
    if (first + count >= NUMBER_LIMIT) {
        pfi_report(context, PF_ERROR_LIMIT,
                   "tileset \"%s\" takes its map past the limit of %d tiles", tileset->name,
                   NUMBER_LIMIT - 1);
        return 0;
    }
    if (!PFI_RESERVE(context, catalog->entries, catalog->entries.count + 1) ||
        !pfi_table_reserve(context, &catalog->places, catalog->entries.count + 1))
        return 0;
    for (size_t i = catalog->entries.count++; i > place; i--)
        put_entry(context, catalog, i, catalog->entries.items[i - 1]);
    put_entry(context, catalog, place, (pfi_catalog_entry){pfi_tileset_retain(tileset), first, 0});
    return first;
}

uint32_t pfi_catalog_code(const pfi_catalog *catalog, pf_tile tile)
{
    if (!tile.tileset)
        return 0;
    uint32_t place = pfi_table_get(&catalog->places, (uintptr_t)tile.tileset);
    uint32_t index = (uint32_t)pfi_tileset_index(tile.tileset, tile.id);
    return pfi_cell_code(catalog->entries.items[place].first + index, tile.flips);
}

pfi_catalog_entry *pfi_catalog_own_entry(const pfi_catalog *catalog, uint32_t code)
{
    uint32_t number = code >> PFI_FLIP_BITS;
    if (!catalog->entries.count || number < catalog->entries.items[0].first)
        return NULL;
    size_t low = 0;
    for (size_t high = catalog->entries.count; high - low > 1;) {
        size_t middle = (low + high) / 2;
        if (catalog->entries.items[middle].first <= number)
            low = middle;
        else
            high = middle;
    }
    return &catalog->entries.items[low];
}

bool pfi_catalog_has(const pfi_catalog *catalog, uint32_t code)
{
    uint32_t number = code >> PFI_FLIP_BITS;
    return number && number < next_number(catalog);
}

pf_tile pfi_catalog_tile(const pfi_catalog *catalog, uint32_t code)
{
    uint32_t number = code >> PFI_FLIP_BITS;
    if (!number)
        return (pf_tile){0};
    const pfi_catalog_entry *entry = NULL;
    for (; !entry; catalog = catalog->base)
        entry = pfi_catalog_own_entry(catalog, code);
    return (pf_tile){entry->tileset,
                     pfi_tileset_of(entry->tileset)->tiles[number - entry->first].id,
                     code & PFI_ALL_FLIPS};
}

void pfi_catalog_drop_unused(pf_context *context, pfi_catalog *catalog)
{
    size_t kept = 0;
    for (size_t i = 0; i < catalog->entries.count; i++) {
        pfi_catalog_entry entry = catalog->entries.items[i];
        if (entry.uses) {
            put_entry(context, catalog, kept++, entry);
        } else {
            pfi_table_remove(&catalog->places, (uintptr_t)entry.tileset);
            pf_tileset_release(entry.tileset);
        }
    }
    catalog->entries.count = kept;
}

void pfi_catalog_free(pf_context *context, pfi_catalog *catalog)
{
    for (size_t i = 0; i < catalog->entries.count; i++)
        pf_tileset_release(catalog->entries.items[i].tileset);
    pfi_free(context, catalog->entries.items);
    pfi_table_free(context, &catalog->places);
}
