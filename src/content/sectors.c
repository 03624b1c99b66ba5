#include "content/sectors.h"

#include "content/pack/packed_map.h"

#include <stdlib.h>
#include <string.h>

static bool reaches_far(pf_vec2 extent)
{
    return fabs(extent.x) > PFI_SECTOR_SIDE || fabs(extent.y) > PFI_SECTOR_SIDE;
}

pf_point pfi_sector_of(const pf_map_layer *layer, const pf_object *object)
{
    pfi_layer_looks looks = pfi_map_layer_looks(layer);
    bool everywhere = looks.parallax.x != 1 || looks.parallax.y != 1 || reaches_far(object->size) ||
                      pf_properties_bool(object->properties, "always_loaded", false);
    for (int i = 0; i < object->point_count && !everywhere; i++)
        everywhere = reaches_far(object->points[i]);
    if (everywhere)
        return PFI_EVERYWHERE;
    pf_vec2 at = pf_grid_project(&pfi_map_layer_of(layer)->map->record.grid, object->position);
    return (pf_point){pfi_floor(at.x + looks.offset.x) >> PFI_SECTOR_SHIFT,
                      pfi_floor(at.y + looks.offset.y) >> PFI_SECTOR_SHIFT};
}

void pfi_map_note_sector(pfi_map *map, pf_point at)
{
    if (at.x != PFI_EVERYWHERE.x)
        map->sector_box = pfi_box_union(map->sector_box, (pfi_box){at.x, at.y, at.x + 1, at.y + 1});
}

/* The sector of a loose map, made if it is new. NULL on failure. */
static pfi_sector *sector_for(pfi_map *map, pf_point at)
{
    pf_context *context = map->arena.context;
    uint32_t place = pfi_table_get(&map->sector_places, pfi_pair_key(at.x, at.y));
    if (place != PFI_NONE)
        return &map->sectors.items[place];
    place = (uint32_t)map->sectors.count;
    if (!PFI_PUSH(context, map->sectors, (pfi_sector){.map = &map->record, .at = at}) ||
        !pfi_table_put(context, &map->sector_places, pfi_pair_key(at.x, at.y), place))
        return NULL;
    pfi_map_note_sector(map, at);
    return &map->sectors.items[place];
}

/* Counts each sector's objects, and lists them once it has room for them. */
static bool deal_objects(pfi_map *map)
{
    for (int i = 0; i < map->record.layer_count; i++) {
        const pfi_map_layer *layer = pfi_map_layer_of(map->record.layers[i]);
        for (int j = 0; j < layer->record.object_count; j++) {
            pfi_sector *sector = sector_for(map, pfi_sector_of(&layer->record, &layer->objects[j]));
            if (!sector)
                return false;
            if (sector->items)
                ((pfi_sector_item *)sector->items)[sector->count] =
                    (pfi_sector_item){&layer->objects[j], i, j};
            sector->count++;
        }
    }
    return true;
}

static bool index_ids(pfi_map *map)
{
    pf_context *context = map->arena.context;
    for (int i = 0; i < map->record.layer_count; i++) {
        const pfi_map_layer *layer = pfi_map_layer_of(map->record.layers[i]);
        for (int j = 0; j < layer->record.object_count; j++) {
            uint32_t id = (uint32_t)layer->objects[j].id;
            uint32_t place = (uint32_t)map->objects.count;
            if (pfi_table_get(&map->object_places, id) == PFI_NONE &&
                !(PFI_PUSH(context, map->objects, (pfi_sector_item){&layer->objects[j], i, j}) &&
                  pfi_table_put(context, &map->object_places, id, place)))
                return false;
        }
    }
    return true;
}

bool pfi_map_index_objects(pfi_map *map)
{
    if (!index_ids(map) || !deal_objects(map))
        return false;
    for (size_t i = 0; i < map->sectors.count; i++) {
        pfi_sector *sector = &map->sectors.items[i];
        sector->items = pfi_arena_alloc(&map->arena, (size_t)sector->count, sizeof *sector->items);
        sector->count = 0;
        if (!sector->items)
            return false;
    }
    return deal_objects(map);
}

pfi_box pfi_map_sectors(const pf_map *map)
{
    return pfi_map_of(map)->sector_box;
}

pfi_box pfi_map_sectors_reaching(const pf_map *map, pfi_box pixels)
{
    pf_vec2 home = pf_grid_project(&map->grid, (pf_vec2){0, 0});
    int reach = 0;
    for (int sign = -1; sign <= 1; sign += 2) {
        pf_vec2 corner =
            pf_grid_project(&map->grid, (pf_vec2){PFI_SECTOR_SIDE, sign * PFI_SECTOR_SIDE});
        pf_vec2 span = {corner.x - home.x, corner.y - home.y};
        reach = pfi_max(reach, pfi_ceil(sqrt(span.x * span.x + span.y * span.y)) + 1);
    }
    pfi_box wide = {pixels.left - reach, pixels.top - reach, pixels.right + reach,
                    pixels.bottom + reach};
    return pfi_box_overlap(pfi_sectors_under(wide), pfi_map_sectors(map));
}

const pfi_sector *pfi_sector_open(const pf_map *map, pf_point at)
{
    static const pfi_sector empty = {0};
    const pfi_map *inside = pfi_map_of(map);
    uint32_t place = pfi_table_get(&inside->sector_places, pfi_pair_key(at.x, at.y));
    const pfi_sector *sector = place == PFI_NONE ? NULL : &inside->sectors.items[place];
    if (inside->packed && !pfi_packed_open(inside, at, &sector))
        return NULL;
    if (!sector)
        return &empty;
    pfi_map_retain(sector->map);
    return sector;
}

void pfi_sector_close(const pfi_sector *sector)
{
    const pf_map *map = sector ? sector->map : NULL;
    if (map && pfi_map_of(map)->packed)
        pfi_packed_close(sector);
    pf_map_release(map);
}

static int order_against_item(const void *order, const void *item)
{
    const pfi_sector_item *found = item;
    uint64_t wanted = *(const uint64_t *)order;
    uint64_t its = pfi_object_order(found->layer, found->index);
    return (wanted > its) - (wanted < its);
}

int pfi_sector_slot(const pfi_sector *sector, uint64_t order)
{
    const pfi_sector_item *found = sector->count
                                       ? bsearch(&order, sector->items, (size_t)sector->count,
                                                 sizeof *found, order_against_item)
                                       : NULL;
    return found ? (int)(found - sector->items) : -1;
}

static bool place_of(const pf_map *map, pfi_sector_item item, pfi_object_place *place)
{
    place->sector = pfi_sector_of(map->layers[item.layer], item.object);
    place->order = pfi_object_order(item.layer, item.index);
    const pfi_map *inside = pfi_map_of(map);
    uint32_t sector =
        pfi_table_get(&inside->sector_places, pfi_pair_key(place->sector.x, place->sector.y));
    place->slot = pfi_sector_slot(&inside->sectors.items[sector], place->order);
    return true;
}

bool pfi_map_locate_id(const pf_map *map, int id, pfi_object_place *place)
{
    const pfi_map *inside = pfi_map_of(map);
    if (inside->packed)
        return pfi_packed_locate_number(inside, PFI_INDEX_IDS, (uint32_t)id, place);
    uint32_t found = pfi_table_get(&inside->object_places, (uint32_t)id);
    return found != PFI_NONE && place_of(map, inside->objects.items[found], place);
}

static bool locate_word(const pf_map *map, bool by_class, const char *word, uint64_t from,
                        pfi_object_place *place)
{
    if (!*word)
        return false;
    if (pfi_map_of(map)->packed)
        return pfi_packed_locate_word(
            pfi_map_of(map), by_class ? PFI_INDEX_CLASSES : PFI_INDEX_NAMES, word, from, place);
    uint32_t index = (uint32_t)from;
    for (uint64_t i = from >> 32; i < (uint64_t)map->layer_count; i++, index = 0) {
        const pfi_map_layer *layer = pfi_map_layer_of(map->layers[i]);
        for (; index < (uint32_t)layer->record.object_count; index++) {
            const pf_object *object = &layer->objects[index];
            if (strcmp(by_class ? object->class_name : object->name, word) == 0)
                return place_of(map, (pfi_sector_item){object, (int)i, (int)index}, place);
        }
    }
    return false;
}

bool pfi_map_locate_name(const pf_map *map, const char *name, uint64_t from,
                         pfi_object_place *place)
{
    return locate_word(map, false, name, from, place);
}

bool pfi_map_locate_class(const pf_map *map, const char *class_name, uint64_t from,
                          pfi_object_place *place)
{
    return locate_word(map, true, class_name, from, place);
}

bool pfi_map_expect(const pf_map *map, pfi_box pixels)
{
    return !pfi_map_of(map)->packed || pfi_box_empty(pixels) ||
           pfi_packed_expect(pfi_map_of(map), pixels);
}
