/* Opens the sectors near the cameras, and lists what waits in them. */
#include "base/heap.h"
#include "render/object_sprite.h"
#include "stage/look.h"
#include "stage/stage.h"

/* Districts are looked at again only when the view has crossed a line of this grid. */
enum {
    STEP_SHIFT = 6,
    STEP = 1 << STEP_SHIFT
};

uint64_t pfi_district_key(uint32_t number, pf_point sector)
{
    return pfi_hash_add(pfi_hash_number(number), pfi_pair_key(sector.x, sector.y));
}

static pfi_origin origin_of_item(uint32_t number, const pfi_sector *sector, pf_point at, int slot)
{
    const pfi_sector_item *item = &sector->items[slot];
    return pfi_origin_of(number, at, slot, pfi_object_order(item->layer, item->index));
}

/* From the object's projected position. */
static pfi_box reach_of(const pf_object *object, const pf_grid *grid)
{
    pf_sprite_desc sprite;
    if (pfi_object_sprite(object, grid, (pf_vec2){0, 0}, &sprite))
        return pfi_picture_reach(sprite.tile, sprite.origin,
                                 (pf_vec2){sprite.scale.x, sprite.scale.y}, sprite.rotation);
    pfi_area area = pfi_area_of_object(object);
    pfi_box reach = pfi_box_at((pf_vec2){0, 0});
    pf_vec2 zero = pf_grid_project(grid, (pf_vec2){0, 0});
    for (int corner = 0; corner < 4; corner++) {
        pf_vec2 point = pf_grid_project(grid, (pf_vec2){corner & 1 ? area.right : area.left,
                                                        corner & 2 ? area.bottom : area.top});
        reach = pfi_box_around(reach,
                               pfi_box_at(pfi_turned((pf_vec2){point.x - zero.x, point.y - zero.y},
                                                     object->rotation)));
    }
    return reach;
}

static pfi_box box_of_item(const pfi_stage *stage, const pf_map *map, pf_point at,
                           const pfi_sector_item *item)
{
    const pf_object *object = item->object;
    const pfi_class *kind = pfi_classes_find(stage->cast->classes, object->class_name);
    if (kind && kind->desc.permanent)
        return (pfi_box){0}; /* it was looked for on arrival */
    pfi_layer_looks looks = pfi_map_layer_looks(map->layers[item->layer]);
    if (looks.parallax.x != 1 || looks.parallax.y != 1 ||
        pf_properties_bool(object->properties, "always_loaded", false))
        return PFI_EVERYTHING;
    pf_vec2 position = pf_grid_project(&map->grid, object->position);
    return pfi_box_moved(reach_of(object, &map->grid),
                         pfi_floor(position.x + looks.offset.x + at.x),
                         pfi_floor(position.y + looks.offset.y + at.y));
}

static bool add_waiting(pfi_stage *stage, pfi_waiting waiting)
{
    pfi_stream *stream = &stage->stream;
    if (!waiting.parked &&
        (pfi_box_empty(waiting.box) ||
         pfi_ledger_standing(&stream->ledger, waiting.origin.key) != PFI_AT_HOME))
        return true;
    stream->polls_left++;
    return PFI_PUSH(stage->cast->memory, stream->waiting, waiting);
}

static void close_sector(void *sector)
{
    pfi_sector_close(sector);
}

void *pfi_sector_hold(pf_context *memory, const pfi_sector *sector)
{
    return sector ? pfi_heap_hold(memory, sector, close_sector) : NULL;
}

/* One that cannot be read is open and empty, and is tried again when a camera comes back. */
static bool list_objects(pfi_stage *stage, pfi_district *district, uint64_t key, const pf_map *map,
                         pf_point at)
{
    const pfi_sector *sector = pfi_sector_open(map, district->sector);
    if (!sector || !sector->count) {
        pfi_sector_close(sector);
        return true;
    }
    district->hold = pfi_sector_hold(stage->cast->memory, sector);
    bool whole = district->hold;
    for (int i = 0; whole && i < sector->count; i++)
        whole = add_waiting(
            stage,
            (pfi_waiting){.box = box_of_item(stage, map, at, &sector->items[i]),
                          .district = key,
                          .origin = origin_of_item(district->number, sector, district->sector, i)});
    return whole;
}

static bool list_own(pfi_stage *stage, const pfi_district *district, uint64_t key)
{
    pfi_stream *stream = &stage->stream;
    const pfi_script *script = pfi_stream_realm(stream)->script;
    const pfi_squares *squares = &script->entry_squares;
    uint64_t square = pfi_pair_key(district->sector.x, district->sector.y);
    bool whole = true;
    for (size_t i = pfi_squares_find(squares, square);
         whole && i < squares->count && squares->items[i].square == square; i++) {
        uint32_t entry = squares->items[i].item;
        whole = add_waiting(
            stage, (pfi_waiting){.box = script->entry_boxes[entry],
                                 .district = key,
                                 .origin = pfi_origin_of(district->number, district->sector,
                                                         (int)entry, entry)});
    }
    for (pfi_parked *parked =
             pfi_ledger_first_parked(&stream->ledger, stream->realm, district->sector);
         whole && parked; parked = parked->next)
        whole = add_waiting(stage,
                            (pfi_waiting){.box = parked->box, .district = key, .parked = parked});
    return whole;
}

/* `map` is NULL for the realm's own number. */
static void open_district(pfi_stage *stage, uint32_t number, pf_point sector, const pf_map *map,
                          pf_point at)
{
    pfi_stream *stream = &stage->stream;
    pf_context *memory = stage->cast->memory;
    uint64_t key = pfi_district_key(number, sector);
    if (pfi_table_get(&stream->open, key) != PFI_NONE)
        return;
    pfi_district district = {.number = number, .sector = sector};
    size_t waiting_count = stream->waiting.count;
    if (PFI_RESERVE(memory, stream->districts, stream->districts.count + 1) &&
        (map ? list_objects(stage, &district, key, map, at) : list_own(stage, &district, key)) &&
        pfi_table_put(memory, &stream->open, key, 0)) {
        stream->districts.items[stream->districts.count++] = district;
        return;
    }
    stream->waiting.count = waiting_count;
    stream->opened.count = 0;
    pfi_free(memory, district.hold);
}

static void open_near(pfi_stage *stage, const pfi_region *views, uint32_t number, const pf_map *map,
                      pf_point at)
{
    open_district(stage, number, PFI_EVERYWHERE, map, at);
    for (int i = 0; i < views->count; i++) {
        pfi_box near = pfi_box_grown(views->boxes[i], stage->stream.load_padding + PFI_OVERHANG);
        pfi_box sectors = pfi_sectors_under(pfi_box_moved(near, -at.x, -at.y));
        sectors = map ? pfi_box_overlap(sectors, pfi_map_sectors(map)) : sectors;
        for (int y = sectors.top; y < sectors.bottom; y++)
            for (int x = sectors.left; x < sectors.right; x++)
                open_district(stage, number, (pf_point){x, y}, map, at);
    }
}

static void open_all_near(pfi_stage *stage, const pfi_region *views)
{
    const pfi_stream *stream = &stage->stream;
    const pfi_realm *realm = pfi_stream_realm(stream);
    for (size_t i = 0; i < stream->laid.count; i++) {
        pfi_laid_map laid = stream->laid.items[i];
        if (laid.map)
            open_near(stage, views, realm->first_number + laid.site, laid.map,
                      realm->script->sites[laid.site].at);
    }
    open_near(stage, views, pfi_realm_own_number(realm), NULL, (pf_point){0, 0});
}

void pfi_stream_open_everywhere(pfi_stage *stage)
{
    open_all_near(stage, &(pfi_region){0});
}

void pfi_stream_open_districts(pfi_stage *stage)
{
    pfi_stream *stream = &stage->stream;
    pfi_region views = {.count = stream->seen.count};
    for (int i = 0; i < views.count; i++) {
        pfi_box box = stream->seen.boxes[i];
        views.boxes[i] = (pfi_box){box.left & -STEP, box.top & -STEP,
                                   (box.right + STEP - 1) & -STEP, (box.bottom + STEP - 1) & -STEP};
    }
    if (pfi_regions_equal(&views, &stream->opened))
        return;
    stream->opened = views;
    pfi_stream_close_districts(stage, false);
    open_all_near(stage, &views);
}

static bool far(const pfi_stream *stream, const pfi_district *district)
{
    if (district->sector.x == PFI_EVERYWHERE.x && district->sector.y == PFI_EVERYWHERE.y)
        return false;
    const pfi_realm *realm = pfi_stream_realm(stream);
    uint32_t site = district->number - realm->first_number;
    pf_point at =
        site < realm->script->site_count ? realm->script->sites[site].at : (pf_point){0, 0};
    int left = at.x + district->sector.x * PFI_SECTOR_SIDE;
    int top = at.y + district->sector.y * PFI_SECTOR_SIDE;
    return !pfi_region_touches(&stream->opened,
                               (pfi_box){left, top, left + PFI_SECTOR_SIDE, top + PFI_SECTOR_SIDE},
                               stream->load_padding + PFI_OVERHANG + 2 * STEP);
}

/* Those that are far, or with `all` any; but only of one number, unless that is PFI_NONE. */
static void close_districts(pfi_stage *stage, bool all, uint32_t number)
{
    pfi_stream *stream = &stage->stream;
    size_t kept = 0;
    for (size_t i = 0; i < stream->districts.count; i++) {
        pfi_district district = stream->districts.items[i];
        if ((number == PFI_NONE || district.number == number) && (all || far(stream, &district))) {
            pfi_table_remove(&stream->open, pfi_district_key(district.number, district.sector));
            pfi_free(stage->cast->memory, district.hold);
        } else {
            stream->districts.items[kept++] = district;
        }
    }
    if (kept == stream->districts.count)
        return;
    stream->districts.count = kept;
    size_t next_to_poll = stream->next_to_poll;
    kept = 0;
    for (size_t i = 0; i < stream->waiting.count; i++) {
        if (pfi_table_get(&stream->open, stream->waiting.items[i].district) != PFI_NONE)
            stream->waiting.items[kept++] = stream->waiting.items[i];
        else
            stream->next_to_poll -= i < next_to_poll;
    }
    stream->waiting.count = kept;
}

void pfi_stream_close_districts(pfi_stage *stage, bool all)
{
    close_districts(stage, all, PFI_NONE);
    if (all)
        stage->stream.opened.count = 0;
}

void pfi_stream_close_map(pfi_stage *stage, uint32_t number)
{
    close_districts(stage, true, number);
}
