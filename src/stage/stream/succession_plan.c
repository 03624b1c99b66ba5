/* Reads a realm's files again, and finds in them what the stage remembers. */
#include "stage/stream/succession.h"

static bool same_path(const pfi_succession *plan, uint32_t old_site, uint32_t site)
{
    return site < plan->fresh.script->site_count &&
           strcmp(plan->old.script->world->entries[old_site]->path,
                  plan->fresh.script->world->entries[site]->path) == 0;
}

uint32_t pfi_succession_site(const pfi_succession *plan, uint32_t site)
{
    if (same_path(plan, site, site))
        return site;
    for (uint32_t other = 0; other < plan->fresh.script->site_count; other++)
        if (same_path(plan, site, other))
            return other;
    return PFI_NONE;
}

bool pfi_is_player(const pfi_entity *entity)
{
    const pfi_stage *stage = entity->stage;
    if (!entity->kind || entity->parent)
        return false;
    for (int i = 0; i < PF_MAX_CAMERAS; i++)
        if (pfi_entity_resolve(stage->cast, stage->cameras[i].pursuit.target))
            return pfi_cameras_watch(stage, entity);
    return entity->kind->desc.permanent;
}

/* A player whose object was deleted has no key, and is known by its id. Keys are odd. */
static uint64_t key_of(pfi_origin origin, uint32_t entity_id)
{
    return origin.key ? origin.key : (uint64_t)entity_id << 1;
}

pfi_transfer *pfi_succession_transfer(const pfi_succession *plan, pfi_origin origin,
                                      uint32_t entity_id)
{
    uint32_t place = pfi_table_get(&plan->places, key_of(origin, entity_id));
    return place == PFI_NONE ? NULL : &plan->transfers.items[place];
}

static pfi_transfer *add_transfer(pfi_succession *plan, uint64_t key)
{
    pf_context *context = plan->old.script->arena.context;
    uint32_t place = (uint32_t)plan->transfers.count;
    return PFI_PUSH(context, plan->transfers, (pfi_transfer){.old_key = key}) &&
                   pfi_table_put(context, &plan->places, key, place) &&
                   pfi_table_reserve(context, &plan->claimed, plan->transfers.count)
               ? &plan->transfers.items[place]
               : NULL;
}

/* Gives a transfer an object, unless another has it, or it differs from a `print` that is not 0. */
static bool claim(pfi_succession *plan, pfi_transfer *transfer, uint32_t site,
                  pfi_object_place place, uint64_t print)
{
    pfi_script *script = plan->fresh.script;
    const pf_map *map = script->sites[site].map;
    pfi_origin origin =
        pfi_origin_of(plan->fresh.first_number + site, place.sector, place.slot, place.order);
    const pfi_sector *sector = pfi_sector_open(map, place.sector);
    bool fits = sector && pfi_table_get(&plan->claimed, origin.key) == PFI_NONE &&
                (!print || print == pfi_script_print(script, site, map, sector->items[place.slot]));
    if (fits) {
        pfi_table_put(script->arena.context, &plan->claimed, origin.key, 0);
        transfer->origin = origin;
        transfer->map = map;
        transfer->item = sector->items[place.slot];
    }
    pfi_sector_close(sector);
    return fits;
}

/* False if the map is still in the world, and cannot be read. */
static bool read_map(const pfi_succession *plan, uint32_t old_site)
{
    uint32_t site = pfi_succession_site(plan, old_site);
    return site == PFI_NONE || pfi_script_map(plan->fresh.script, site);
}

static bool read_maps_in_use(const pfi_succession *plan)
{
    const pfi_stream *stream = &plan->stage->stream;
    const pfi_terrain *terrain = &plan->stage->terrain;
    bool read = true;
    for (size_t i = 0; read && plan->index == stream->realm && i < stream->laid.count; i++)
        read = read_map(plan, stream->laid.items[i].site);
    for (size_t i = 0; read && i < terrain->edits.count; i++) {
        uint32_t site =
            pfi_plot_key_map(terrain->edits.items[i]->plot_key) - plan->old.first_number;
        read = site >= plan->old.script->site_count || read_map(plan, site);
    }
    return read;
}

static bool match_objects(pfi_succession *plan)
{
    const pfi_script *old = plan->old.script;
    for (size_t i = 0; i < old->acquaintances.count; i++) {
        const pfi_acquaintance *known = &old->acquaintances.items[i];
        if (pfi_ledger_standing(&plan->stage->stream.ledger, known->key) == PFI_AT_HOME)
            continue;
        pfi_transfer *transfer = add_transfer(plan, known->key);
        if (!transfer || !read_map(plan, known->site))
            return false;
        uint32_t site = pfi_succession_site(plan, known->site);
        pfi_object_place place;
        if (site != PFI_NONE &&
            pfi_map_locate_id(plan->fresh.script->sites[site].map, known->id, &place))
            claim(plan, transfer, site, place, known->print);
    }
    return true;
}

static pfi_origin origin_of_entry(const pfi_realm *realm, size_t entry)
{
    return pfi_origin_of(pfi_realm_own_number(realm),
                         pfi_sector_for(realm->script->entry_boxes[entry]), (int)entry, entry);
}

static bool match_entries(pfi_succession *plan)
{
    for (size_t i = 0; i < plan->old.script->entry_squares.count; i++) {
        pfi_transfer *transfer = add_transfer(plan, origin_of_entry(&plan->old, i).key);
        if (!transfer)
            return false;
        transfer->origin = origin_of_entry(&plan->fresh, i);
    }
    return true;
}

/* A player takes an object of its class that nothing has claimed, so that it is not made twice:
 * by choice the one with its id, though cutting and pasting gives it another. */
static void find_object_for(pfi_succession *plan, pfi_transfer *transfer, const pfi_entity *player)
{
    const pfi_script *script = plan->fresh.script;
    for (int pass = 0; pass < 2; pass++)
        for (uint32_t i = 0; i < script->tried_count; i++) {
            const pf_map *map = script->sites[script->tried[i]].map;
            pfi_object_place place;
            for (uint64_t from = 0;
                 map && pfi_map_locate_class(map, player->kind->desc.name, from, &place);
                 from = place.order + 1) {
                pfi_object_place own;
                bool wanted = pass || (pfi_map_locate_id(map, player->object->id, &own) &&
                                       own.order == place.order);
                transfer->edited = wanted && claim(plan, transfer, script->tried[i], place, 0);
                if (transfer->edited)
                    return;
            }
        }
}

static bool match_players(pfi_succession *plan)
{
    PFI_EACH_ENTITY (entity, plan->stage) {
        if (!entity->object || !pfi_realm_has(&plan->old, entity->origin.number))
            continue;
        pfi_transfer *transfer = entity->origin.key
                                     ? pfi_succession_transfer(plan, entity->origin, 0)
                                     : add_transfer(plan, key_of(entity->origin, entity->id));
        if (!transfer)
            return false;
        if (!transfer->origin.key && pfi_is_player(entity))
            find_object_for(plan, transfer, entity);
    }
    return true;
}

bool pfi_succession_plan(pfi_succession *plan, pfi_stage *stage, uint32_t realm)
{
    const pfi_stream *stream = &stage->stream;
    *plan = (pfi_succession){.stage = stage, .index = realm, .old = stream->realms.items[realm]};
    const pfi_script *old = plan->old.script;
    plan->fresh = pfi_stream_new_realm(stage, &old->desc, sizeof(pf_entity_desc), old->watch,
                                       "pf_stage_load");
    if (!plan->fresh.script)
        return false;
    uint32_t unused = pfi_stream_unused_number(stream);
    bool fits = plan->fresh.script->site_count <= old->site_count ||
                pfi_realm_own_number(&plan->old) + 1 == unused;
    plan->fresh.first_number = fits ? plan->old.first_number : unused;
    if (read_maps_in_use(plan) && match_objects(plan) && match_entries(plan) && match_players(plan))
        return true;
    pfi_succession_end(plan);
    return false;
}

void pfi_succession_end(pfi_succession *plan)
{
    pf_context *memory = plan->stage->cast->memory;
    bool enacted = plan->stage->stream.realms.count <= plan->index ||
                   plan->stage->stream.realms.items[plan->index].hold != plan->old.hold;
    pfi_free(memory, enacted ? plan->old.hold : plan->fresh.hold);
    pfi_free(memory->owner, plan->transfers.items);
    pfi_table_free(memory->owner, &plan->places);
    pfi_table_free(memory->owner, &plan->claimed);
}
