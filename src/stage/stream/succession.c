/* Moves a stage over from a realm's old script to its new one. */
#include "stage/stream/succession.h"

#include "content/tileset.h"
#include "stage/factory.h"

static bool is_current(const pfi_succession *plan)
{
    return plan->index == plan->stage->stream.realm;
}

static pfi_transfer *transfer_of(const pfi_succession *plan, const pfi_entity *entity)
{
    return pfi_succession_transfer(plan, entity->origin, entity->id);
}

/* The new version of an old site's map, if that has been read. */
static const pf_map *fresh_map(const pfi_succession *plan, uint32_t old_site)
{
    uint32_t site = pfi_succession_site(plan, old_site);
    return site == PFI_NONE ? NULL : plan->fresh.script->sites[site].map;
}

static void end_edited_entities(const pfi_succession *plan)
{
    pfi_stage *stage = plan->stage;
    PFI_EACH_ENTITY (entity, stage) {
        const pfi_transfer *transfer = transfer_of(plan, entity);
        if (transfer && !transfer->origin.key && !pfi_is_player(entity))
            pfi_factory_doom(entity, PF_FATE_STAGE_ENDED);
    }
    stage->clearing = true;
    pfi_factory_reap(stage);
    stage->clearing = false;
    if (stage->stream.journey.door) /* it leads to a place in the old files */
        pfi_stream_cancel_journey(stage);
}

static void replace_tileset(const pf_tileset *old, const pf_map *map)
{
    for (int i = 0; old && map && i < map->tileset_count; i++) {
        const pf_tileset *fresh = map->tilesets[i];
        if (!pfi_tileset_of(fresh)->version.lineage && strcmp(old->name, fresh->name) == 0 &&
            strcmp(old->path, fresh->path) == 0) {
            pfi_tileset_replace(old, fresh);
            return;
        }
    }
}

static void replace_tilesets(const pfi_succession *plan)
{
    const pfi_stream *stream = &plan->stage->stream;
    for (size_t i = 0; is_current(plan) && i < stream->laid.count; i++) {
        pfi_laid_map laid = stream->laid.items[i];
        for (int k = 0; laid.map && k < laid.map->tileset_count; k++)
            replace_tileset(laid.map->tilesets[k], fresh_map(plan, laid.site));
    }
    PFI_EACH_ENTITY (entity, plan->stage) {
        const pfi_transfer *transfer = transfer_of(plan, entity);
        if (transfer && entity->object)
            replace_tileset(entity->object->tile.tileset, transfer->map);
    }
}

/* The tile layer that has an old one's name, by choice in the same place; or -1. */
static int find_layer(const pf_map *map, uint64_t name_hash, int index)
{
    int found = -1;
    for (int i = 0; i < map->layer_count; i++)
        if (map->layers[i]->kind == PF_MAP_LAYER_TILES && (found < 0 || i == index) &&
            pfi_hash_string(0, map->layers[i]->name) == name_hash)
            found = i;
    return found;
}

/* A cell that was painted in the editor shows that, whatever the game had set it to. */
static void forget_painted_cells(pfi_edits *edits, const pf_map_layer *old,
                                 const pf_map_layer *fresh)
{
    for (int y = 0; y < PFI_CHUNK_SIDE; y++)
        for (int x = 0; x < PFI_CHUNK_SIDE; x++) {
            int column = edits->x * PFI_CHUNK_SIDE + x;
            int row = edits->y * PFI_CHUNK_SIDE + y;
            if (pfi_hash_tile(0, pf_map_layer_tile(old, column, row)) !=
                pfi_hash_tile(0, pf_map_layer_tile(fresh, column, row)))
                edits->codes[y][x] = 0;
        }
}

static bool revise_edits(const void *user, pfi_edits *edits)
{
    const pfi_succession *plan = user;
    const pfi_terrain *terrain = &plan->stage->terrain;
    uint32_t site = pfi_plot_key_map(edits->plot_key) - plan->old.first_number;
    if (site >= plan->old.script->site_count)
        return true;
    const pfi_site *old = &plan->old.script->sites[site];
    const pf_map *map = fresh_map(plan, site);
    int index = (int)(uint32_t)edits->plot_key;
    int layer =
        map && index < old->layer_count ? find_layer(map, old->layer_names[index], index) : -1;
    if (layer < 0)
        return false;
    for (size_t i = 0; i < terrain->plots.count; i++)
        if (terrain->plots.items[i].key == edits->plot_key)
            forget_painted_cells(edits, &terrain->plots.items[i].source->record,
                                 map->layers[layer]);
    edits->plot_key =
        pfi_plot_key(plan->fresh.first_number + pfi_succession_site(plan, site), layer);
    return true;
}

/* The player goes along with a map that was moved in its world. */
static void carry_players(const pfi_succession *plan)
{
    pfi_script *old = plan->old.script;
    PFI_EACH_ENTITY (entity, plan->stage) {
        if (!pfi_is_player(entity) || !old->site_count ||
            !pfi_script_sites_in(old, pfi_box_at(entity->position)))
            continue;
        pf_point from = old->sites[old->found[0]].at;
        uint32_t site = pfi_succession_site(plan, old->found[0]);
        pf_point to = site == PFI_NONE ? from : plan->fresh.script->sites[site].at;
        if (to.x == from.x && to.y == from.y)
            continue;
        pfi_entity_place(entity,
                         (pf_vec2){pfi_limit(entity->position.x + (to.x - from.x)),
                                   pfi_limit(entity->position.y + (to.y - from.y))},
                         true);
        pfi_cameras_arrive(plan->stage, entity->position, false);
    }
}

static void lay_fresh_maps(const pfi_succession *plan)
{
    pfi_stage *stage = plan->stage;
    pfi_stream *stream = &stage->stream;
    pfi_terrain old = pfi_terrain_set_layers_aside(&stage->terrain);
    pfi_laid_map *laid = stream->laid.items;
    size_t count = stream->laid.count;
    memset(&stream->laid, 0, sizeof stream->laid);
    pfi_stream_set_scene(stage, plan->index);
    for (size_t i = 0; i < count; i++)
        if (fresh_map(plan, laid[i].site))
            pfi_stream_lay_map(stage, pfi_succession_site(plan, laid[i].site));
    pfi_free(stage->cast->memory, laid);
    pfi_terrain_inherit_layers(&stage->terrain, &old);
}

static void move_standings(const pfi_succession *plan)
{
    pf_context *memory = plan->stage->cast->memory;
    pfi_ledger *ledger = &plan->stage->stream.ledger;
    for (size_t i = 0; i < plan->transfers.count; i++) {
        pfi_transfer *one = &plan->transfers.items[i];
        one->standing = one->edited ? PFI_ALIVE : pfi_ledger_standing(ledger, one->old_key);
        pfi_ledger_set(memory, ledger, one->old_key, PFI_AT_HOME);
    }
    for (size_t i = 0; i < plan->transfers.count; i++) {
        const pfi_transfer *one = &plan->transfers.items[i];
        if (one->origin.key)
            pfi_ledger_set(memory, ledger, one->origin.key, one->standing);
        if (one->map)
            pfi_script_meet(plan->fresh.script, one->origin.key,
                            one->origin.number - plan->fresh.first_number, one->map, one->item);
    }
}

static void move_origin(pfi_origin *origin, const pfi_transfer *transfer)
{
    int id = transfer->map ? transfer->item.object->id : origin->id;
    *origin = transfer->origin;
    origin->id = id;
}

static void move_gone(const pfi_succession *plan)
{
    pfi_ledger *ledger = &plan->stage->stream.ledger;
    size_t kept = 0;
    for (size_t i = 0; i < ledger->gone.count; i++) {
        pfi_origin origin = ledger->gone.items[i];
        const pfi_transfer *transfer = pfi_succession_transfer(plan, origin, 0);
        if (transfer)
            move_origin(&origin, transfer);
        if (pfi_ledger_standing(ledger, origin.key) == PFI_GONE)
            ledger->gone.items[kept++] = origin;
    }
    ledger->gone.count = kept;
}

static void move_parked(const pfi_succession *plan)
{
    pfi_ledger *ledger = &plan->stage->stream.ledger;
    for (size_t i = 0; i < ledger->lots.count; i++)
        for (pfi_parked *parked = ledger->lots.items[i], *next; parked; parked = next) {
            next = parked->next;
            const pfi_transfer *transfer = pfi_succession_transfer(plan, parked->origin, 0);
            if (transfer && transfer->origin.key)
                move_origin(&parked->origin, transfer);
            else if (transfer)
                pfi_ledger_unpark(plan->stage->cast->memory, ledger, parked);
        }
}

/* The old object stays in memory, since the game may point into it. */
static void give_new_object(const pfi_succession *plan, pfi_entity *player,
                            const pfi_transfer *transfer)
{
    pfi_stage *stage = plan->stage;
    pf_context *memory = stage->cast->memory;
    void *hold = pfi_sector_hold(memory, pfi_sector_open(transfer->map, transfer->origin.sector));
    if (!hold || !PFI_PUSH(memory, stage->stream.retired, player->origin_hold)) {
        pfi_free(memory, hold);
        return;
    }
    player->origin_hold = hold;
    player->object = transfer->item.object;
    uint32_t number = transfer->origin.number;
    pfi_plot plot =
        pfi_terrain_plot_for(&stage->terrain, transfer->map, transfer->item.layer, number,
                             plan->fresh.script->sites[number - plan->fresh.first_number].at);
    player->home = pfi_object_position(&plot, player->object);
    player->stratum = plot.stratum ? plot.stratum : player->stratum;
}

static void move_entities(const pfi_succession *plan)
{
    PFI_EACH_ENTITY (entity, plan->stage) {
        const pfi_transfer *transfer = transfer_of(plan, entity);
        if (!transfer)
            continue;
        pfi_origin origin = transfer->origin;
        move_origin(&entity->origin, transfer);
        if (!origin.key)
            entity->origin = (pfi_origin){.number = plan->fresh.first_number};
        entity->home_district = entity->home_district && origin.key && !transfer->edited
                                    ? pfi_district_key(origin.number, origin.sector)
                                    : 0;
        if (transfer->map) {
            entity->map_number = origin.number;
            entity->order = pfi_order_of_object(origin.number, transfer->item.index);
        }
        if (transfer->edited)
            give_new_object(plan, entity, transfer);
    }
}

/* Whether objects of a class must wait, as they do behind a door. */
static bool has_visitor(const pfi_succession *plan, const pfi_class *kind)
{
    for (const pfi_entity *one = pfi_chain_first(plan->stage, PFI_CHAIN_CLASS, kind->name_hash);
         one; one = pfi_chain_next(one, PFI_CHAIN_CLASS))
        if (one->origin.key ? !pfi_realm_has(&plan->fresh, one->origin.number) : pfi_is_player(one))
            return true;
    return false;
}

static void admit_newcomers(const pfi_succession *plan)
{
    pfi_stage *stage = plan->stage;
    const pfi_names *classes = &stage->cast->classes->known;
    const pfi_script *script = plan->fresh.script;
    for (size_t i = 0; is_current(plan) && i < classes->entries.count; i++) {
        const pfi_class *kind = classes->entries.items[i].thing;
        if (kind->desc.permanent && !has_visitor(plan, kind))
            for (uint32_t k = 0; k < script->tried_count; k++)
                pfi_stream_admit_class(stage, script->tried[k], kind->desc.name);
    }
    pfi_stream_tick(stage, true);
}

void pfi_succession_enact(pfi_succession *plan)
{
    pfi_stage *stage = plan->stage;
    end_edited_entities(plan);
    pfi_stream_close_districts(stage, true);
    replace_tilesets(plan);
    pfi_terrain_redo_edits(&stage->terrain, revise_edits, plan);
    stage->stream.realms.items[plan->index] = plan->fresh;
    if (is_current(plan)) {
        lay_fresh_maps(plan);
        carry_players(plan);
        pfi_cameras_find_rooms(stage);
    }
    move_standings(plan);
    move_gone(plan);
    move_parked(plan);
    move_entities(plan);
    pfi_art_renew(stage);
    admit_newcomers(plan);
}
