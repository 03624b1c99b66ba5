#include "base/files.h"
#include "content/grid.h"
#include "content/tileset.h"
#include "stage/factory.h"
#include "stage/stream/memoir.h"

#include <limits.h>

typedef struct reader {
    pfi_stage *stage;
    pfi_stream *stream;
    pfi_wire_in in;
    pfi_arena arena;
    const char *assets;
    uint32_t *realms; /* for each of the memoir's, the stage's or PFI_NONE */
    int realm_count;
    int misfits;

    /* What the last map record named. With no realm, it is lost. With no map, it is the array. */
    const pfi_realm *realm;
    uint32_t site;
    const pf_map *map;
} reader;

static const char *read_path(reader *from)
{
    const char *path = pfi_wire_string(&from->in);
    path = *path ? pfi_path_resolve(&from->arena, from->assets, path) : "";
    return path ? path : "";
}

static uint32_t read_realm(reader *from)
{
    return from->realms[pfi_wire_int(&from->in, 0, from->realm_count - 1)];
}

static bool read_realms(reader *from)
{
    int most = from->in.left < INT_MAX ? (int)from->in.left : INT_MAX;
    from->realm_count = pfi_wire_int(&from->in, 1, most);
    const char *first = from->stream->realms.items[0].script->desc.map;
    if (strcmp(read_path(from), first ? first : "") != 0 || from->in.failed)
        return false;
    from->realms = pfi_arena_alloc(&from->arena, (size_t)from->realm_count, sizeof *from->realms);
    for (int i = 1; from->realms && i < from->realm_count; i++) {
        const char *path = read_path(from);
        bool added = !from->in.failed && pfi_stream_add_realm(from->stage, path);
        from->realms[i] = added ? (uint32_t)from->stream->realms.count - 1 : PFI_NONE;
    }
    return from->realms;
}

static void read_map(reader *from)
{
    uint32_t realm = read_realm(from);
    uint32_t hint = (uint32_t)pfi_wire_int(&from->in, 0, INT_MAX);
    const char *path = read_path(from);
    from->realm = realm == PFI_NONE ? NULL : &from->stream->realms.items[realm];
    from->map = NULL;
    if (!from->realm)
        return;
    pfi_script *script = from->realm->script;
    from->site = script->site_count;
    if (!*path)
        return;
    pfi_script_forget(script, PFI_MOST_IDLE_MAPS);
    for (uint32_t i = 0; !from->map && i < script->site_count; i++) {
        from->site = (hint + i) % script->site_count;
        if (strcmp(script->world->entries[from->site]->path, path) == 0)
            from->map = pfi_script_map(script, from->site);
    }
    from->realm = from->map ? from->realm : NULL;
}

static pfi_plot plot_of(const reader *from, int layer)
{
    return pfi_terrain_plot_for(&from->stage->terrain, from->map, layer,
                                from->realm->first_number + from->site,
                                from->realm->script->sites[from->site].at);
}

static bool locate_object(const reader *from, int id, pfi_parked *found)
{
    pfi_object_place place;
    const pfi_sector *sector =
        pfi_map_locate_id(from->map, id, &place) ? pfi_sector_open(from->map, place.sector) : NULL;
    if (!sector)
        return false;
    const pfi_sector_item *item = &sector->items[place.slot];
    pfi_plot plot = plot_of(from, item->layer);
    found->origin = pfi_origin_of(plot.map_number, place.sector, place.slot, place.order);
    found->position = pfi_object_position(&plot, item->object);
    bool met =
        pfi_script_meet(from->realm->script, found->origin.key, from->site, from->map, *item);
    pfi_sector_close(sector);
    return met;
}

static bool locate_entry(const reader *from, int index, pfi_parked *found)
{
    const pfi_script *script = from->realm->script;
    if (index < 0 || (size_t)index >= script->entry_squares.count)
        return false;
    found->origin = pfi_origin_of(pfi_realm_own_number(from->realm),
                                  pfi_sector_for(script->entry_boxes[index]), index, (size_t)index);
    found->position = script->desc.entities[index].position;
    return true;
}

/* Sets the origin, and the position to its home. */
static bool read_origin(reader *from, pfi_parked *found)
{
    int id = pfi_wire_int(&from->in, INT_MIN, INT_MAX);
    bool located = from->realm && (from->map ? locate_object : locate_entry)(from, id, found);
    found->origin.id = id;
    return located && pfi_ledger_standing(&from->stream->ledger, found->origin.key) == PFI_AT_HOME;
}

/* One that had not moved follows its home, if the map has been edited. */
static bool read_place(reader *from, pfi_parked *parked)
{
    pfi_wire_in *in = &from->in;
    parked->realm = read_realm(from);
    pf_vec2 position = {.x = pfi_wire_double(in)};
    position.y = pfi_wire_double(in);
    int sides[4];
    for (size_t i = 0; i < PFI_COUNT(sides); i++)
        sides[i] = pfi_wire_int(in, PFI_EVERYTHING.left, PFI_EVERYTHING.right);
    parked->box = (pfi_box){sides[0], sides[1], sides[2], sides[3]};
    parked->permanent = pfi_wire_int(in, 0, 1);
    parked->layer = pfi_wire_string(in);
    parked->fields = pfi_wire_block(in);
    if (in->failed || parked->realm == PFI_NONE || !pfi_on_stage(position))
        return false;
    if (!parked->unmoved)
        parked->position = position;
    if (!pfi_box_holds(parked->box, PFI_EVERYTHING))
        parked->box = pfi_box_union(
            pfi_box_at(parked->position),
            parked->position.x == position.x && parked->position.y == position.y ? parked->box
                                                                                 : (pfi_box){0});
    return true;
}

static bool read_gone(reader *from)
{
    pfi_parked found = {0};
    return read_origin(from, &found) &&
           pfi_ledger_bury(from->stage->cast->memory, &from->stream->ledger, found.origin);
}

static bool read_kept(reader *from)
{
    pf_context *memory = from->stage->cast->memory;
    pfi_ledger *ledger = &from->stream->ledger;
    pfi_parked parked = {.name = ""};
    bool located = read_origin(from, &parked);
    parked.unmoved = pfi_wire_int(&from->in, 0, 1);
    return read_place(from, &parked) && located &&
           pfi_table_reserve(memory, &ledger->standings, ledger->standings.count + 1) &&
           pfi_ledger_park(memory, ledger, &parked, NULL) &&
           pfi_ledger_set(memory, ledger, parked.origin.key, PFI_PARKED);
}

static bool read_stray(reader *from)
{
    const pfi_cast *cast = from->stage->cast;
    pfi_parked parked = {.kind = pfi_classes_find(cast->classes, pfi_wire_string(&from->in))};
    parked.name = pfi_wire_string(&from->in);
    parked.given_id = pfi_wire_int(&from->in, INT_MIN, INT_MAX);
    return read_place(from, &parked) && parked.kind &&
           pfi_ledger_park(cast->memory, &from->stream->ledger, &parked, NULL);
}

/* The map's, or one that the game has used, or its file. NULL if it is none of them. */
static const pf_tileset *read_tileset(reader *from)
{
    const char *name = pfi_wire_string(&from->in);
    const char *path = read_path(from);
    pfi_catalog *catalog = from->stage->terrain.catalog;
    for (int i = 0; from->map && i < from->map->tileset_count; i++)
        if (strcmp(from->map->tilesets[i]->name, name) == 0)
            return from->map->tilesets[i];
    const pfi_names *classes = &from->stage->cast->classes->known;
    for (size_t i = 0; !*path && i < classes->entries.count; i++) {
        const pf_tileset *sheet = ((const pfi_class *)classes->entries.items[i].thing)->desc.sheet;
        if (sheet && strcmp(sheet->name, name) == 0)
            return pfi_tileset_latest(sheet);
    }
    for (size_t i = 0; *path && i < catalog->entries.count; i++)
        if (strcmp(catalog->entries.items[i].tileset->path, path) == 0)
            return pfi_tileset_latest(catalog->entries.items[i].tileset);
    const pf_tileset *loaded = *path ? pf_tileset_load(from->arena.context, path) : NULL;
    bool held = loaded && pfi_catalog_add(from->arena.context, catalog, loaded);
    pf_tileset_release(loaded);
    return held ? loaded : NULL;
}

/* -1 if the map has no such tile layer. */
static int read_layer(reader *from)
{
    int hint = pfi_wire_int(&from->in, 0, INT_MAX / 2);
    const char *name = pfi_wire_string(&from->in);
    for (int i = 0; from->map && i < from->map->layer_count; i++) {
        int index = (hint + i) % from->map->layer_count;
        const pf_map_layer *layer = from->map->layers[index];
        if (layer->kind == PF_MAP_LAYER_TILES && strcmp(layer->name, name) == 0)
            return index;
    }
    return -1;
}

static bool read_tiles(reader *from)
{
    pfi_wire_in *in = &from->in;
    int layer = read_layer(from);
    pfi_plot plot = layer < 0 ? (pfi_plot){0} : plot_of(from, layer);
    const pf_tileset *tileset = NULL;
    bool all = true;
    for (int mark; (mark = pfi_wire_int(in, 0, 2));) {
        tileset = mark == 2 ? read_tileset(from) : tileset;
        int column = pfi_wire_int(in, INT_MIN, INT_MAX);
        int row = pfi_wire_int(in, INT_MIN, INT_MAX);
        pf_tile tile = {.id = pfi_wire_int(in, -1, INT_MAX)};
        tile.flips = (unsigned)pfi_wire_int(in, 0, PFI_ALL_FLIPS);
        tile.tileset = tile.id < 0 ? NULL : tileset;
        all &= layer >= 0 && !in->failed && pfi_grid_reaches(&plot.grid, column, row, 1, 1) &&
               (tile.id < 0 || (tileset && pfi_tileset_index(tileset, tile.id) >= 0)) &&
               pfi_terrain_set_tile(&from->stage->terrain, &plot, column, row, tile);
    }
    return all;
}

static void read_records(reader *from)
{
    static bool (*const readers[])(reader *) = {[PFI_MEMOIR_GONE] = read_gone,
                                                [PFI_MEMOIR_KEPT] = read_kept,
                                                [PFI_MEMOIR_STRAY] = read_stray,
                                                [PFI_MEMOIR_TILES] = read_tiles};
    while (from->in.left) {
        int record = pfi_wire_int(&from->in, PFI_MEMOIR_MAP, PFI_MEMOIR_TILES);
        if (record == PFI_MEMOIR_MAP)
            read_map(from);
        else
            from->misfits += !readers[record](from);
    }
}

uint32_t pfi_memoir_read(pfi_stage *stage, const char *assets, pfi_wire_in in)
{
    pf_context *context = stage->cast->memory->owner;
    reader from = {.stage = stage,
                   .stream = &stage->stream,
                   .in = in,
                   .arena.context = context,
                   .assets = assets};
    uint32_t realm = PFI_NONE;
    if (in.left && read_realms(&from)) {
        realm = read_realm(&from);
        read_records(&from);
    }
    if (from.misfits || from.in.failed)
        pfi_log(context, PF_LOG_WARNING,
                "the save remembers things that the game no longer has; %d are left out",
                from.misfits + from.in.failed);
    pfi_arena_free(&from.arena);
    return realm == PFI_NONE ? 0 : realm;
}
