#include "base/files.h"
#include "stage/keeper.h"
#include "stage/stream/memoir.h"

typedef struct writer {
    const pfi_stage *stage;
    const pfi_stream *stream;
    pfi_wire_out *out;
    pfi_arena arena;
    const char *folder;
    uint32_t number; /* that the last map record named */
} writer;

static void put_path(writer *to, const char *path)
{
    char *relative = NULL;
    if (path && *path) {
        relative = pfi_arena_alloc(&to->arena, pfi_path_relative_room(to->folder, path), 1);
        to->out->failed |= !relative;
    }
    if (relative)
        pfi_path_relative(to->folder, path, relative);
    pfi_wire_put_string(to->out, relative ? relative : "");
}

/* Begins a record about something of a map's, or of the array of entities. */
static void begin_in(writer *to, uint32_t number, pfi_memoir_record record)
{
    if (number != to->number) {
        const pfi_realm *realm = pfi_stream_realm_of(to->stream, number);
        uint32_t site = number - realm->first_number;
        bool own = number == pfi_realm_own_number(realm);
        pfi_wire_put_int(to->out, PFI_MEMOIR_MAP);
        pfi_wire_put_int(to->out, realm - to->stream->realms.items);
        pfi_wire_put_int(to->out, site);
        put_path(to, own ? NULL : realm->script->world->entries[site]->path);
    }
    to->number = number;
    pfi_wire_put_int(to->out, record);
}

static void put_gone(writer *to, pfi_origin origin)
{
    begin_in(to, origin.number, PFI_MEMOIR_GONE);
    pfi_wire_put_int(to->out, origin.id);
}

static void put_parked(writer *to, const pfi_parked *parked)
{
    pfi_wire_out *out = to->out;
    const pfi_class *kind = parked->kind;
    if (parked->origin.key) {
        begin_in(to, parked->origin.number, PFI_MEMOIR_KEPT);
        pfi_wire_put_int(out, parked->origin.id);
        pfi_wire_put_int(out, parked->unmoved);
    } else {
        pfi_wire_put_int(out, PFI_MEMOIR_STRAY);
        pfi_wire_put_string(out, kind->desc.name);
        pfi_wire_put_string(out, parked->name);
        pfi_wire_put_int(out, parked->given_id);
    }
    pfi_wire_put_int(out, parked->realm);
    pfi_wire_put_double(out, parked->position.x);
    pfi_wire_put_double(out, parked->position.y);
    const int sides[] = {parked->box.left, parked->box.top, parked->box.right, parked->box.bottom};
    for (size_t i = 0; i < PFI_COUNT(sides); i++)
        pfi_wire_put_int(out, sides[i]);
    pfi_wire_put_int(out, parked->permanent);
    pfi_wire_put_string(out, parked->layer);
    pfi_wire_put_block(out, parked->fields.at, parked->fields.left);
}

static void put_root(writer *to, const pfi_entity *root)
{
    bool followed = pfi_cameras_watch(to->stage, root);
    if (root->doomed && root->fate == PF_FATE_DESTROYED) {
        if (root->origin.key)
            put_gone(to, root->origin);
    } else if (!root->parked && pfi_stream_must_park(root)) {
        pfi_wire_out fields = {.context = to->out->context};
        pfi_parked parked = pfi_stream_describe(root, &fields);
        parked.box = followed ? PFI_EVERYTHING : parked.box; /* it must come first, to be seen */
        put_parked(to, &parked);
        to->out->failed |= fields.failed;
        pfi_free(fields.context, fields.bytes.items);
    }
}

static void put_tiles(writer *to, const pfi_edits *edits)
{
    pfi_wire_out *out = to->out;
    uint32_t number = pfi_plot_key_map(edits->plot_key);
    int layer = (int)(uint32_t)edits->plot_key;
    const pfi_realm *realm = pfi_stream_realm_of(to->stream, number);
    pfi_script_forget(realm->script, PFI_MOST_IDLE_MAPS);
    const pf_map *map = pfi_script_map(realm->script, number - realm->first_number);
    out->failed |= !map;
    if (!map || layer >= map->layer_count)
        return;
    begin_in(to, number, PFI_MEMOIR_TILES);
    pfi_wire_put_int(out, layer);
    pfi_wire_put_string(out, map->layers[layer]->name);
    const pf_tileset *named = NULL;
    for (int y = 0; y < PFI_CHUNK_SIDE; y++)
        for (int x = 0; x < PFI_CHUNK_SIDE; x++) {
            if (!edits->codes[y][x])
                continue;
            pf_tile tile = pfi_catalog_tile(to->stage->terrain.catalog, edits->codes[y][x]);
            bool new_tileset = tile.tileset && tile.tileset != named;
            pfi_wire_put_int(out, new_tileset ? 2 : 1);
            if (new_tileset) {
                named = tile.tileset;
                pfi_wire_put_string(out, named->name);
                put_path(to, named->path);
            }
            pfi_wire_put_int(out, (int64_t)edits->x * PFI_CHUNK_SIDE + x);
            pfi_wire_put_int(out, (int64_t)edits->y * PFI_CHUNK_SIDE + y);
            pfi_wire_put_int(out, tile.tileset ? tile.id : -1);
            pfi_wire_put_int(out, tile.tileset ? tile.flips : 0);
        }
    pfi_wire_put_int(out, 0);
}

static void put_all(writer *to)
{
    const pfi_stream *stream = to->stream;
    const pfi_ledger *ledger = &stream->ledger;
    const pfi_terrain *terrain = &to->stage->terrain;
    pfi_wire_put_int(to->out, (int64_t)stream->realms.count);
    for (size_t i = 0; i < stream->realms.count; i++)
        put_path(to, stream->realms.items[i].script->desc.map);
    pfi_wire_put_int(to->out, stream->realm);
    for (size_t i = 0; i < ledger->gone.count; i++)
        put_gone(to, ledger->gone.items[i]);
    for (size_t i = 0; i < ledger->lots.count; i++)
        for (const pfi_parked *parked = ledger->lots.items[i]; parked; parked = parked->next)
            put_parked(to, parked);
    for (const pfi_entity *entity = pfi_chain_first(to->stage, PFI_CHAIN_STAGE, 0); entity;
         entity = pfi_chain_next(entity, PFI_CHAIN_STAGE))
        if (!entity->parent)
            put_root(to, entity);
    for (size_t i = 0; i < terrain->edits.count; i++)
        if (pfi_plot_key_map(terrain->edits.items[i]->plot_key) != PFI_NONE)
            put_tiles(to, terrain->edits.items[i]);
}

void pfi_memoir_write(const pfi_stage *stage, const char *assets, pfi_wire_out *out)
{
    writer to = {.stage = stage,
                 .stream = &stage->stream,
                 .out = out,
                 .arena.context = out->context,
                 .number = PFI_NONE};
    to.folder = pfi_path_resolve(&to.arena, assets, ".");
    out->failed |= !to.folder;
    if (to.folder)
        put_all(&to);
    pfi_arena_free(&to.arena);
}
