/* Loading a stage, and going through doors. */
#include "base/heap.h"
#include "stage/factory.h"
#include "stage/stream/memoir.h"

enum {
    SMALL_SIDE = 4096,
    LOAD_PADDING = 128,
    UNLOAD_PADDING = 128,
    POLLS_PER_TICK = 256
};

void pfi_stream_cancel_journey(pfi_stage *stage)
{
    pfi_journey *journey = &stage->stream.journey;
    pfi_free(stage->cast->memory, journey->load.hold);
    pfi_free(stage->cast->memory, journey->memoir);
    pfi_free(stage->cast->memory, journey->travellers.items);
    *journey = (pfi_journey){0};
}

void pfi_stream_clear(pfi_stage *stage)
{
    pfi_stream *stream = &stage->stream;
    pf_context *memory = stage->cast->memory;
    pfi_stream_close_districts(stage, true);
    for (size_t i = 0; i < stream->realms.count; i++)
        pfi_free(memory, stream->realms.items[i].hold);
    for (size_t i = 0; i < stream->retired.count; i++)
        pfi_free(memory, stream->retired.items[i]);
    pfi_free(memory, stream->retired.items);
    pfi_free(memory, stream->realms.items);
    pfi_free(memory, stream->laid.items);
    pfi_free(memory, stream->anchors.items);
    pfi_free(memory, stream->districts.items);
    pfi_free(memory, stream->waiting.items);
    pfi_free(memory, stream->fields.bytes.items);
    pfi_table_free(memory, &stream->open);
    pfi_ledger_free(memory, &stream->ledger);
    if (stream->journey.door)
        pfi_stream_cancel_journey(stage);
    *stream = (pfi_stream){.journey = stream->journey};
}

pfi_realm pfi_stream_new_realm(pfi_stage *stage, const pf_stage_desc *desc, size_t entity_size,
                               pf_watch *watch, const char *caller)
{
    pfi_script *script = pfi_script_new(stage->cast, desc, entity_size, watch, caller);
    void *hold = script ? pfi_heap_hold(stage->cast->memory, script, pfi_script_free) : NULL;
    return (pfi_realm){.script = hold ? script : NULL, .hold = hold};
}

bool pfi_stream_plan_load(pfi_stage *stage, const pf_stage_desc *desc, size_t entity_size,
                          pfi_wire_in memoir, const char *assets)
{
    pf_context *memory = stage->cast->memory;
    pfi_journey journey = {
        .load = pfi_stream_new_realm(stage, desc, entity_size, NULL, "pf_stage_load"),
        .memoir_size = memoir.left,
        .assets = assets};
    if (!journey.load.script ||
        (memoir.left && !(journey.memoir = pfi_alloc(memory, memoir.left, 1)))) {
        pfi_free(memory, journey.load.hold);
        return false;
    }
    if (journey.memoir)
        memcpy(journey.memoir, memoir.at, memoir.left);
    pfi_stream_cancel_journey(stage);
    stage->stream.journey = journey;
    return true;
}

/* There is room for it. */
static void append_realm(pfi_stream *stream, pfi_realm realm)
{
    realm.first_number = pfi_stream_unused_number(stream);
    stream->realms.items[stream->realms.count++] = realm;
}

static pfi_realm realm_behind_door(pfi_stage *stage, const char *path)
{
    return pfi_stream_new_realm(stage, &(pf_stage_desc){.map = path}, sizeof(pf_entity_desc), NULL,
                                "pf_stage_enter");
}

bool pfi_stream_add_realm(pfi_stage *stage, const char *path)
{
    pfi_stream *stream = &stage->stream;
    if (!PFI_RESERVE(stage->cast->memory, stream->realms, stream->realms.count + 1))
        return false;
    pfi_realm realm = realm_behind_door(stage, path);
    if (realm.script)
        append_realm(stream, realm);
    return realm.script;
}

/* Sets the realm, and the site or else PFI_NONE for any. False if the path is new to the stage. */
static bool find_path(const pfi_stream *stream, const char *path, pfi_journey *journey)
{
    for (journey->realm = 0; journey->realm < stream->realms.count; journey->realm++) {
        const pfi_script *script = stream->realms.items[journey->realm].script;
        for (journey->site = 0; journey->site < script->site_count; journey->site++)
            if (strcmp(script->world->entries[journey->site]->path, path) == 0)
                return true;
        journey->site = PFI_NONE;
        if (script->desc.map && strcmp(script->desc.map, path) == 0)
            return true;
    }
    journey->site = PFI_NONE;
    return false;
}

static bool find_arrival(pfi_script *script, const char *name, pfi_journey *journey)
{
    uint32_t end = journey->site == PFI_NONE ? script->site_count : journey->site + 1;
    for (journey->site = journey->site == PFI_NONE ? 0 : journey->site; journey->site < end;
         journey->site++) {
        pfi_script_forget(script, script->site_count > 1 ? 2 : INT32_MAX);
        const pf_map *map = pfi_script_map(script, journey->site);
        if (map && pfi_map_locate_name(map, name, 0, &journey->arrival))
            return true;
    }
    return pfi_fail(script->arena.context, PF_ERROR_ARGUMENT,
                    "pf_stage_enter: %s has no object named \"%s\"",
                    script->desc.map ? script->desc.map : "the stage", name);
}

bool pfi_stream_plan_door(pfi_stage *stage, const pf_door_desc *desc)
{
    pfi_stream *stream = &stage->stream;
    pf_context *memory = stage->cast->memory;
    pfi_journey journey = {.door = true, .realm = stream->realm, .site = PFI_NONE};
    pfi_realm realm = {0};
    if (desc->map && !find_path(stream, desc->map, &journey))
        realm = realm_behind_door(stage, desc->map);
    pfi_script *script = journey.realm < stream->realms.count
                             ? stream->realms.items[journey.realm].script
                             : realm.script;
    size_t count = (size_t)desc->entity_count;
    if (!script || !find_arrival(script, desc->object, &journey) ||
        !PFI_RESERVE(memory, stream->realms, stream->realms.count + 1) ||
        !PFI_RESERVE(memory, journey.travellers, count)) {
        pfi_free(memory, realm.hold);
        return false;
    }
    if (realm.script)
        append_realm(stream, realm);
    while (journey.travellers.count < count) {
        journey.travellers.items[journey.travellers.count] =
            desc->entities[journey.travellers.count];
        journey.travellers.count++;
    }
    pfi_stream_cancel_journey(stage);
    stream->journey = journey;
    return true;
}

void pfi_stream_admit_class(pfi_stage *stage, uint32_t site, const char *name)
{
    const pfi_stream *stream = &stage->stream;
    const pf_map *map = pfi_stream_map(stream, site);
    uint32_t number = pfi_stream_realm(stream)->first_number + site;
    pfi_object_place place;
    for (uint64_t from = 0; map && pfi_map_locate_class(map, name, from, &place);
         from = place.order + 1) {
        pfi_waiting waiting = {.origin =
                                   pfi_origin_of(number, place.sector, place.slot, place.order)};
        if (pfi_ledger_standing(&stream->ledger, waiting.origin.key) != PFI_AT_HOME)
            continue;
        pfi_stream_lay_map(stage, site);
        pfi_stream_admit(stage, &waiting);
    }
}

/* A class that has come through the door is not made again, so every map may have its own player.
 */
static void admit_permanent(pfi_stage *stage)
{
    const pfi_realm *realm = pfi_stream_realm(&stage->stream);
    const pfi_names *classes = &stage->cast->classes->known;
    uint32_t births = stage->cast->births;
    for (uint32_t site = 0; site < realm->script->site_count; site++)
        for (size_t i = 0; i < classes->entries.count; i++) {
            const pfi_class *kind = classes->entries.items[i].thing;
            const pfi_entity *oldest = pfi_chain_first(stage, PFI_CHAIN_CLASS, kind->name_hash);
            if (!kind->desc.permanent || (oldest && oldest->id <= births))
                continue;
            pfi_script_forget(realm->script,
                              realm->script->site_count > 1 ? PFI_MOST_IDLE_MAPS : INT32_MAX);
            pfi_stream_admit_class(stage, site, kind->desc.name);
        }
}

static void arrive(pfi_stage *stage)
{
    admit_permanent(stage);
    /* A small stage comes in one batch. On a large one the permanent come first, to aim the camera.
     */
    if (pfi_box_empty(stage->stream.whole)) {
        if (pfi_stream_realm(&stage->stream)->script->site_count == 1)
            pfi_stream_lay_map(stage, 0);
        pfi_stream_admit_permanent(stage);
        pfi_stream_welcome(stage);
    }
    pfi_stream_tick(stage, true);
}

void pfi_stream_set_scene(pfi_stage *stage, uint32_t realm)
{
    pfi_stream *stream = &stage->stream;
    const pf_stage_desc *desc = pfi_stream_settings(stream);
    const pfi_script *script = stream->realms.items[realm].script;
    stream->realm = realm;
    stream->load_padding = pfi_ceil(pfi_opt_number(desc->load_padding, LOAD_PADDING));
    stream->unload_padding = pfi_ceil(pfi_opt_number(desc->unload_padding, UNLOAD_PADDING));
    stream->polls_per_tick = desc->polls_per_tick ? desc->polls_per_tick : POLLS_PER_TICK;
    bool padded = pfi_opt_number(desc->load_padding, -1) >= 0 ||
                  pfi_opt_number(desc->unload_padding, -1) >= 0;
    pfi_box all = pfi_box_union(script->bounds, script->entry_bounds);
    bool small = all.right - all.left <= SMALL_SIDE && all.bottom - all.top <= SMALL_SIDE;
    stream->whole = small && !padded ? all : (pfi_box){0};
    stream->has_background = desc->background.set || desc->background.value;
    stage->background = pfi_opt_color(desc->background, PF_RGB(0));
    stage->bounds = script->bounds;
    stage->particle_removal_ticks = desc->particle_removal_ticks;
}

/* Those that were permanent or followed come first, as if they had come through a door. */
static void admit_remembered(pfi_stage *stage)
{
    pfi_stream *stream = &stage->stream;
    pfi_script *script = pfi_stream_realm(stream)->script;
    for (const pfi_parked *parked =
             pfi_ledger_first_parked(&stream->ledger, stream->realm, PFI_EVERYWHERE);
         parked; parked = parked->next)
        if (pfi_script_sites_in(script, pfi_box_at(parked->position)))
            pfi_stream_lay_map(stage, script->found[0]);
    pfi_stream_admit_permanent(stage);
}

/* A misspelled name would otherwise show only as a player who falls through the floor. */
static void warn_of_missing_walls(const pfi_stage *stage)
{
    const pf_stage_desc *desc = pfi_stream_settings(&stage->stream);
    if (!desc->solid_layer || !stage->terrain.plots.count)
        return;
    for (size_t i = 0; i < stage->terrain.plots.count; i++)
        if (stage->terrain.plots.items[i].named_solid)
            return;
    pfi_log(stage->cast->memory, PF_LOG_WARNING,
            "pf_stage_load: the `solid_layer` is \"%s\", but no layer of tiles or objects has that "
            "name where the stage starts",
            desc->solid_layer);
}

static void load(pfi_stage *stage, const pfi_journey *journey)
{
    pfi_stage_clear(stage);
    if (!PFI_PUSH(stage->cast->memory, stage->stream.realms, journey->load)) {
        pfi_free(stage->cast->memory, journey->load.hold);
        return;
    }
    pfi_wire_in memoir = {.at = journey->memoir, .left = journey->memoir_size};
    pfi_stream_set_scene(stage, pfi_memoir_read(stage, journey->assets, memoir));
    if (journey->memoir)
        admit_remembered(stage);
    arrive(stage);
    warn_of_missing_walls(stage);
}

static bool travels(const pfi_journey *journey, const pfi_entity *root)
{
    for (size_t i = 0; i < journey->travellers.count; i++)
        if (journey->travellers.items[i].id == root->id)
            return true;
    return false;
}

static void leave_realm(pfi_stage *stage, const pfi_journey *journey)
{
    pfi_stream_close_districts(stage, true);
    stage->clearing = true;
    for (pfi_entity *entity = pfi_chain_first(stage, PFI_CHAIN_STAGE, 0); entity;
         entity = pfi_chain_next(entity, PFI_CHAIN_STAGE))
        if (!entity->parent && !travels(journey, entity))
            pfi_factory_doom(entity, PF_FATE_STREAMED_OUT);
    pfi_factory_reap(stage);
    stage->clearing = false;
    pfi_lights_leave_behind(stage);
    stage->stream.anchors.count = 0;
    pfi_stream_lift_maps(stage, true);
    pfi_terrain_clear_layers(&stage->terrain);
}

/* The first comes to the object, and the others stand as they did from the first. */
static void move_travellers(pfi_stage *stage, const pfi_journey *journey, bool new_realm)
{
    const pfi_realm *realm = pfi_stream_realm(&stage->stream);
    pfi_stream_lay_map(stage, journey->site);
    const pf_map *map = pfi_stream_map(&stage->stream, journey->site);
    const pfi_sector *sector = map ? pfi_sector_open(map, journey->arrival.sector) : NULL;
    if (sector && journey->arrival.slot < sector->count) {
        const pfi_sector_item *item = &sector->items[journey->arrival.slot];
        pfi_plot plot = pfi_terrain_plot_for(&stage->terrain, map, item->layer,
                                             realm->first_number + journey->site,
                                             realm->script->sites[journey->site].at);
        pf_vec2 arrival = pfi_object_position(&plot, item->object);
        const pfi_entity *leader = NULL;
        pf_vec2 left = {0, 0};
        for (size_t i = 0; i < journey->travellers.count; i++) {
            pfi_entity *root = pfi_entity_resolve(stage->cast, journey->travellers.items[i]);
            if (!root)
                continue;
            left = leader ? left : root->position;
            leader = leader ? leader : root;
            pfi_entity_place(root,
                             (pf_vec2){pfi_limit(arrival.x + (root->position.x - left.x)),
                                       pfi_limit(arrival.y + (root->position.y - left.y))},
                             true);
            for (pfi_entity *one = root; one && new_realm; one = pfi_entity_walk(root, one))
                one->stratum = one->stratum ? plot.stratum : 0;
        }
        if (new_realm)
            pfi_particles_leave_behind(stage, plot.stratum);
        pfi_cameras_arrive(stage, arrival, new_realm);
    }
    pfi_sector_close(sector);
}

bool pfi_stream_travel(pfi_stage *stage)
{
    if (stage->stream.journey.held)
        return false;
    pfi_journey journey = stage->stream.journey;
    stage->stream.journey = (pfi_journey){0};
    if (journey.load.script) {
        load(stage, &journey);
        pfi_free(stage->cast->memory, journey.memoir);
    } else if (journey.door) {
        bool new_realm = journey.realm != stage->stream.realm;
        if (new_realm) {
            leave_realm(stage, &journey);
            pfi_stream_set_scene(stage, journey.realm);
        }
        move_travellers(stage, &journey, new_realm);
        if (new_realm)
            arrive(stage);
        else
            pfi_stream_tick(stage, true);
        pfi_free(stage->cast->memory, journey.travellers.items);
    }
    return journey.load.script || journey.door;
}
