/* Finding the objects of a packed map through its indexes, and checking those. */
#include "content/fingerprint.h"
#include "content/pack/packed_map.h"
#include "content/pack/tree.h"

/* Gives the object of an entry, with its sector open; or NULL on failure. */
static const pf_object *open_object(const pfi_map *map, const pfi_tree_entry *entry,
                                    pfi_object_place *place, const pfi_sector **sector)
{
    place->sector = (pf_point){(int)(uint32_t)entry->values[0], (int)(uint32_t)entry->values[1]};
    place->order = entry->values[2];
    if (!pfi_packed_open(map, place->sector, sector))
        return NULL;
    place->slot = *sector ? pfi_sector_slot(*sector, place->order) : -1;
    if (place->slot >= 0)
        return (*sector)->items[place->slot].object;
    if (*sector)
        pfi_packed_close(*sector);
    pfi_pack_report_damage(map->packed->pack, "an index names an object that is not there");
    return NULL;
}

static pfi_key key_in(pfi_map_index index, const pf_object *object, uint64_t order)
{
    if (index == PFI_INDEX_IDS || index == PFI_INDEX_ORDERS)
        return (pfi_key){0, index == PFI_INDEX_IDS ? (uint32_t)object->id : order};
    return (pfi_key){pfi_word_key(index == PFI_INDEX_NAMES ? object->name : object->class_name),
                     order};
}

/* The same, once it is sure that the object is the one that the key promises. */
static const pf_object *open_entry(const pfi_map *map, pfi_map_index index,
                                   const pfi_tree_entry *entry, pfi_object_place *place,
                                   const pfi_sector **sector)
{
    const pf_object *object = open_object(map, entry, place, sector);
    if (!object || !pfi_key_compare(key_in(index, object, place->order), entry->key))
        return object;
    pfi_packed_close(*sector);
    pfi_pack_report_damage(map->packed->pack, "an index names the wrong object");
    return NULL;
}

static const pf_object *open_number(const pfi_map *map, pfi_map_index index, uint64_t number,
                                    pfi_object_place *place, const pfi_sector **sector)
{
    pfi_tree_entry entry;
    if (pfi_tree_find(map->packed->pack, map->packed->stored.indexes[index], (pfi_key){0, number},
                      NULL, &entry) != PFI_FOUND)
        return NULL;
    return open_entry(map, index, &entry, place, sector);
}

bool pfi_packed_locate_number(const pfi_map *map, pfi_map_index index, uint64_t number,
                              pfi_object_place *place)
{
    const pfi_sector *sector;
    if (!open_number(map, index, number, place, &sector))
        return false;
    pfi_packed_close(sector);
    return true;
}

const pf_object *pfi_packed_pin(const pfi_map *map, pfi_map_index index, uint64_t number)
{
    pfi_object_place place;
    const pfi_sector *sector;
    return open_number(map, index, number, &place, &sector);
}

bool pfi_packed_locate_word(const pfi_map *map, pfi_map_index index, const char *word,
                            uint64_t from, pfi_object_place *place)
{
    pfi_pack *pack = map->packed->pack;
    pfi_piece root = map->packed->stored.indexes[index];
    pfi_key key = {pfi_word_key(word), from};
    pfi_tree_entry entry;
    for (pfi_search search = pfi_tree_seek(pack, root, key, &entry);
         search == PFI_FOUND && entry.key.major == key.major;
         search = pfi_tree_next(pack, root, &entry)) {
        const pfi_sector *sector;
        const pf_object *object = open_entry(map, index, &entry, place, &sector);
        if (!object)
            return false;
        bool same = strcmp(index == PFI_INDEX_NAMES ? object->name : object->class_name, word) == 0;
        pfi_packed_close(sector);
        if (same)
            return true;
    }
    return false;
}

/* Sums over a map's parts and over the entries that its indexes have, or should have. */
typedef struct tally {
    uint64_t parts;
    uint64_t entries[PFI_INDEX_COUNT], objects;
} tally;

static uint64_t entry_hash(pfi_key key, pf_point sector, uint64_t order)
{
    uint64_t hash = pfi_hash_add(pfi_hash_add(0, key.major), key.minor);
    return pfi_hash_add(pfi_hash_add(hash, pfi_pair_key(sector.x, sector.y)), order);
}

static bool tally_chunk(const pfi_map *map, pfi_key key, tally *sums)
{
    if (key.major >= (uint64_t)map->record.layer_count)
        return pfi_pack_damaged(map->packed->pack, "a chunk lies on a missing layer");
    const pfi_cells *cells = &pfi_map_layer_of(map->record.layers[key.major])->cells;
    const pfi_chunk *chunk = pfi_packed_chunk(cells->rack, pfi_key_place(key.minor));
    sums->parts += chunk ? pfi_chunk_hash((int)key.major, chunk) : 0;
    return true;
}

static bool tally_sector(const pfi_map *map, pfi_key key, tally *sums)
{
    const pfi_sector *sector;
    if (!pfi_packed_open(map, pfi_key_place(key.minor), &sector))
        return false;
    for (int i = 0; sector && i < sector->count; i++) {
        pfi_sector_item item = sector->items[i];
        uint64_t order = pfi_object_order(item.layer, item.index);
        sums->parts += pfi_item_hash(map, item);
        sums->objects++;
        for (pfi_map_index index = PFI_INDEX_IDS; index < PFI_INDEX_COUNT; index++) {
            pfi_key its = key_in(index, item.object, order);
            if (its.major || index < PFI_INDEX_NAMES)
                sums->entries[index] += entry_hash(its, sector->at, order);
        }
    }
    if (sector)
        pfi_packed_close(sector);
    return true;
}

static bool tally_index(const pfi_map *map, pfi_map_index index, tally *sums)
{
    pfi_pack *pack = map->packed->pack;
    pfi_piece root = map->packed->stored.indexes[index];
    pfi_tree_entry entry;
    pfi_search search = pfi_tree_seek(pack, root, (pfi_key){0}, &entry);
    for (; search == PFI_FOUND; search = pfi_tree_next(pack, root, &entry)) {
        pf_point sector = {(int)(uint32_t)entry.values[0], (int)(uint32_t)entry.values[1]};
        if (index >= PFI_INDEX_IDS)
            sums->entries[index] -= entry_hash(entry.key, sector, entry.values[2]);
        else if (!(index == PFI_INDEX_CHUNKS ? tally_chunk : tally_sector)(map, entry.key, sums) ||
                 pack->context->error_held)
            return false;
    }
    return search == PFI_ABSENT;
}

static bool adds_up(const pfi_map *map, tally sums)
{
    for (int i = 0; i < map->record.layer_count; i++)
        sums.objects -= (uint64_t)map->record.layers[i]->object_count;
    bool agrees = !sums.objects && pfi_map_hash_with(map, sums.parts) == map->hash;
    for (int index = 0; index < PFI_INDEX_COUNT; index++)
        agrees = agrees && !sums.entries[index];
    return agrees;
}

bool pfi_packed_check(const pfi_map *map)
{
    tally sums = {0};
    bool read = true;
    pfi_hold_errors(map->arena.context); /* a chunk that fails says so only there */
    for (pfi_map_index index = 0; read && index < PFI_INDEX_COUNT; index++)
        read = tally_index(map, index, &sums);
    if (!read || !adds_up(map, sums))
        pfi_pack_report_damage(map->packed->pack, "%s does not agree with its hash or its indexes",
                               map->record.path);
    return pfi_release_errors(map->arena.context);
}
