/* Brings one entity in from a map, an array or the ledger, and sees it off again. */
#include "render/object_sprite.h"
#include "stage/factory.h"
#include "stage/keeper.h"
#include "stage/look.h"

static pfi_entity *admit_object(pfi_stage *stage, const pfi_realm *realm, pfi_origin origin)
{
    const pfi_stream *stream = &stage->stream;
    uint32_t site = origin.number - realm->first_number;
    const pf_map *map = realm == pfi_stream_realm(stream) ? pfi_stream_map(stream, site)
                                                          : pfi_script_map(realm->script, site);
    const pfi_sector *sector = map ? pfi_sector_open(map, origin.sector) : NULL;
    void *hold = pfi_sector_hold(stage->cast->memory, sector);
    pfi_entity *entity = NULL;
    if (sector && hold && origin.slot < sector->count) {
        const pfi_sector_item *item = &sector->items[origin.slot];
        pfi_plot plot = pfi_terrain_plot_for(&stage->terrain, map, item->layer, origin.number,
                                             realm->script->sites[site].at);
        if (pfi_script_meet(realm->script, origin.key, site, map, *item))
            entity = pfi_factory_make_object(stage, &plot, item->object);
        if (entity) {
            pf_vec2 parallax = pfi_map_layer_looks(map->layers[item->layer]).parallax;
            entity->order = pfi_order_of_object(origin.number, item->index);
            entity->origin_hold = hold;
            entity->with_map = parallax.x != 1 || parallax.y != 1;
            entity->permanent |=
                pf_properties_bool(item->object->properties, "always_loaded", false);
            return entity;
        }
    }
    pfi_free(stage->cast->memory, hold);
    return NULL;
}

static pfi_entity *admit_entry(pfi_stage *stage, const pfi_realm *realm, pfi_origin origin)
{
    const pf_entity_desc *entry = &realm->script->desc.entities[origin.slot];
    pfi_entity *entity = pfi_factory_make(stage, entry, sizeof *entry, NULL, 0);
    /* Its place in the drawing must not depend on when it came. */
    uint64_t order = (uint64_t)1 << 62 | (uint64_t)origin.slot << 24;
    for (pfi_entity *one = entity; one; one = pfi_entity_walk(entity, one))
        one->order = order++;
    return entity;
}

static pfi_entity *admit_stray(pfi_stage *stage, const pfi_parked *parked)
{
    pf_entity_desc desc = {.class_name = parked->kind->desc.name,
                           .position = parked->position,
                           .id = parked->given_id,
                           .name = parked->name};
    return pfi_factory_make(stage, &desc, sizeof desc, NULL, 0);
}

static pfi_entity *admit_defined(pfi_stage *stage, pfi_origin origin)
{
    pfi_ledger *ledger = &stage->stream.ledger;
    pf_context *memory = stage->cast->memory;
    if (!pfi_table_reserve(memory, &ledger->standings, ledger->standings.count + 1))
        return NULL;
    const pfi_realm *realm = pfi_stream_realm_of(&stage->stream, origin.number);
    pfi_entity *entity = origin.number == pfi_realm_own_number(realm)
                             ? admit_entry(stage, realm, origin)
                             : admit_object(stage, realm, origin);
    if (entity) {
        entity->origin = origin;
        entity->origin.id = entity->object ? entity->object->id : origin.slot;
        entity->home = entity->position;
        pfi_ledger_set(memory, ledger, origin.key, PFI_ALIVE);
    }
    return entity;
}

static void give_back_data(pfi_entity *entity)
{
    if (entity->parked->size)
        memcpy(entity->data, entity->parked->data, entity->parked->size);
    pfi_keeper_fetch(entity, entity->parked->fields);
}

void pfi_stream_admit(pfi_stage *stage, const pfi_waiting *waiting)
{
    pfi_parked *parked = waiting->parked;
    pfi_origin origin = parked ? parked->origin : waiting->origin;
    pfi_entity *entity =
        parked && !origin.key ? admit_stray(stage, parked) : admit_defined(stage, origin);
    if (!entity)
        return;
    if (!stage->stream.unwelcomed)
        stage->stream.unwelcomed = entity;
    entity->parked = parked;
    if (parked) {
        const pfi_stratum *now = pfi_terrain_stratum(&stage->terrain, entity->stratum);
        if (!now || strcmp(now->name, parked->layer) != 0)
            entity->stratum = pfi_terrain_find_stratum(&stage->terrain, parked->layer);
        pfi_entity_place(entity, parked->position, true);
        entity->permanent = parked->permanent;
        give_back_data(entity);
    }
    bool placed = !pfi_box_empty(waiting->box) && !pfi_box_holds(waiting->box, PFI_EVERYTHING);
    entity->reach = placed ? pfi_box_moved(waiting->box, -pfi_floor(entity->position.x),
                                           -pfi_floor(entity->position.y))
                           : (pfi_box){0};
    entity->home_district = parked ? 0 : waiting->district;
}

void pfi_stream_welcome(pfi_stage *stage)
{
    pfi_entity *first = stage->stream.unwelcomed;
    stage->stream.unwelcomed = NULL;
    pfi_factory_spawn_from(first);
    for (pfi_entity *entity = first; entity; entity = pfi_chain_next(entity, PFI_CHAIN_STAGE)) {
        if (!entity->parked)
            continue;
        give_back_data(entity);
        pfi_ledger_unpark(stage->cast->memory, &stage->stream.ledger, entity->parked);
        entity->parked = NULL;
    }
}

static pfi_box box_of_one(const pfi_entity *entity)
{
    const pfi_look *look = entity->look;
    pfi_box reach = pfi_box_union(entity->reach, pfi_box_at((pf_vec2){0, 0}));
    if (look && look->tile.tileset)
        reach = pfi_box_union(
            reach, pfi_picture_reach(look->tile, look->origin, look->scale, look->rotation));
    return pfi_box_moved(reach, pfi_floor(entity->position.x), pfi_floor(entity->position.y));
}

pfi_box pfi_stream_box_of(const pfi_entity *root)
{
    pfi_box box = {0};
    for (const pfi_entity *one = root; one; one = pfi_entity_walk(root, one))
        box = pfi_box_union(box, box_of_one(one));
    return box;
}

static bool is_open(const pfi_stream *stream, uint64_t district)
{
    return pfi_table_get(&stream->open, district) != PFI_NONE;
}

/* If memory runs out, its district is opened afresh. */
static void wait_again(pfi_stage *stage, pfi_waiting waiting)
{
    pfi_stream *stream = &stage->stream;
    if (is_open(stream, waiting.district) &&
        !PFI_PUSH(stage->cast->memory, stream->waiting, waiting))
        pfi_stream_close_districts(stage, true);
}

/* Whether it will come back at its start. */
static bool unmoved(const pfi_entity *root)
{
    const pfi_stream *stream = &root->stage->stream;
    bool at_home = root->position.x == root->home.x && root->position.y == root->home.y;
    return root->origin.key && (at_home || (root->kind && root->kind->desc.returns_home)) &&
           pfi_stream_realm_of(stream, root->origin.number) == pfi_stream_realm(stream);
}

static bool unchanged(const pfi_entity *root)
{
    bool keeps = root->kind && (root->kind->desc.kept_size || root->kind->desc.keep);
    return root->home_district && !keeps && !root->permanent && unmoved(root);
}

bool pfi_stream_must_park(const pfi_entity *root)
{
    return (root->origin.key || root->permanent) && !root->with_map && !unchanged(root);
}

pfi_parked pfi_stream_describe(const pfi_entity *root, pfi_wire_out *fields)
{
    const pfi_stratum *stratum = pfi_terrain_stratum(&root->stage->terrain, root->stratum);
    const pf_class_desc *kind = root->kind ? &root->kind->desc : &(pf_class_desc){0};
    pf_vec2 at = unmoved(root) ? root->home : root->position;
    pfi_box box = pfi_box_moved(box_of_one(root), pfi_floor(at.x) - pfi_floor(root->position.x),
                                pfi_floor(at.y) - pfi_floor(root->position.y));
    pfi_keeper_store(root, fields);
    return (pfi_parked){.origin = root->origin,
                        .realm = root->stage->stream.realm,
                        .position = at,
                        .box = root->permanent ? PFI_EVERYTHING : box,
                        .permanent = root->permanent,
                        .unmoved = unmoved(root),
                        .fields = pfi_wire_written(fields),
                        .kind = root->kind,
                        .name = root->name,
                        .layer = stratum ? stratum->name : "",
                        .given_id = root->given_id,
                        .size = root->origin.key ? kind->kept_size : kind->data_size};
}

static pfi_parked *park(const pfi_entity *root)
{
    pfi_stream *stream = &root->stage->stream;
    pf_context *memory = root->stage->cast->memory;
    stream->fields.context = memory;
    stream->fields.bytes.count = 0;
    stream->fields.failed = false;
    pfi_parked draft = pfi_stream_describe(root, &stream->fields);
    bool was_looking = pfi_cast_set_looking(root->stage->cast, true); /* for its `hash` */
    pfi_parked *parked = pfi_ledger_park(memory, &stream->ledger, &draft, root->data);
    pfi_cast_set_looking(root->stage->cast, was_looking);
    return parked;
}

void pfi_stream_see_off(pfi_entity *root)
{
    pfi_stage *stage = root->stage;
    pfi_stream *stream = &stage->stream;
    pf_context *memory = stage->cast->memory;
    bool defined = root->origin.key;
    if (root->fate != PF_FATE_STREAMED_OUT) {
        if (defined && root->fate == PF_FATE_DESTROYED)
            pfi_ledger_bury(memory, &stream->ledger, root->origin);
        return;
    }
    pfi_parked *parked = pfi_stream_must_park(root) ? park(root) : NULL;
    if (defined)
        pfi_ledger_set(memory, &stream->ledger, root->origin.key,
                       parked ? PFI_PARKED : PFI_AT_HOME);
    if (parked) {
        uint32_t number = pfi_realm_own_number(pfi_stream_realm(stream));
        wait_again(stage,
                   (pfi_waiting){.box = parked->box,
                                 .district = pfi_district_key(number, pfi_sector_for(parked->box)),
                                 .parked = parked});
    } else if (unchanged(root)) {
        pfi_box box = pfi_box_moved(root->reach, pfi_floor(root->home.x), pfi_floor(root->home.y));
        wait_again(stage, (pfi_waiting){
                              .box = box, .district = root->home_district, .origin = root->origin});
    }
}
