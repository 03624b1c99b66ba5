#include "content/world.h"

#include "content/importers.h"
#include "content/pack/assets.h"
#include "content/pack/decode.h"
#include "content/pack/packed_map.h"

typedef struct any_world {
    pf_world record;
    pfi_arena arena;
    const pf_world *imported;
    pfi_pack *pack;
    bool has_extents; /* its entries are pfi_stored_entry */
} any_world;

static any_world *new_world(pf_context *context)
{
    any_world *world = pfi_alloc(context, 1, sizeof *world);
    if (world)
        world->arena.context = context;
    return world;
}

static const pf_world *finish(any_world *world, bool made)
{
    if (made)
        return &world->record;
    pf_world_release(&world->record);
    return NULL;
}

const pf_world *pfi_loose_world(pf_context *context, const char *path)
{
    any_world *world = new_world(context);
    if (!world)
        return NULL;
    world->imported = pfi_import_world(context, path);
    if (world->imported)
        world->record = *world->imported;
    return finish(world, world->imported);
}

static bool make_lone_entry(any_world *world)
{
    const pf_world_entry *entry = pfi_arena_copy(
        &world->arena, &(pf_world_entry){.path = world->record.path}, 1, sizeof *entry);
    world->record.entries = entry ? pfi_arena_copy(&world->arena, &entry, 1, sizeof entry) : NULL;
    world->record.entry_count = 1;
    return world->record.entries;
}

static bool read_entries(any_world *world, pfi_piece body)
{
    pfi_pack *pack = world->pack;
    if (!pfi_decode_piece(pack, body, &world->arena, &pfi_world_schema, &world->record))
        return false;
    for (int i = 0; i < world->record.entry_count; i++)
        if (strncmp(world->record.entries[i]->path, world->record.path, strlen(pack->path) + 1) !=
            0)
            return pfi_pack_damaged(pack, "a map of a world has no name");
    return world->has_extents = true;
}

const pf_world *pfi_pack_world(pfi_pack *pack, const pfi_stored_file *file)
{
    any_world *world = new_world(pack->context);
    if (!world)
        return NULL;
    world->pack = pfi_pack_retain(pack);
    world->record.path = pfi_arena_string(&world->arena, file->name);
    return finish(world, world->record.path &&
                             (file->kind == PF_FILE_MAP ? make_lone_entry(world)
                                                        : read_entries(world, file->body)));
}

static const pf_map *load_packed_map(const any_world *inside, const char *path)
{
    const char *name = path + strlen(inside->pack->path) + 1;
    pfi_arena arena = {.context = inside->arena.context};
    pfi_stored_file file;
    const pf_map *map = pfi_pack_find(inside->pack, name, PF_FILE_MAP, PF_FILE_MAP, &arena, &file)
                            ? pfi_pack_map(inside->pack, &file)
                            : NULL;
    pfi_arena_free(&arena);
    return map;
}

const pf_map *pf_world_load_map(const pf_world *world, int index)
{
    const any_world *inside = (const any_world *)world;
    if (!inside)
        return NULL;
    pf_context *context = inside->arena.context;
    if (index < 0 || index >= world->entry_count) {
        pfi_report(context, PF_ERROR_ARGUMENT, "%s: %s has no entry %d", __func__, world->path,
                   index);
        return NULL;
    }
    const char *path = world->entries[index]->path;
    bool metering = pfi_meter_begin(context, path);
    const pf_map *map = inside->imported ? pfi_import_world_map(inside->imported, index)
                                         : load_packed_map(inside, path);
    pfi_meter_end(context, metering);
    return map;
}

void pf_world_release(const pf_world *world)
{
    any_world *inside = (any_world *)world;
    if (!inside)
        return;
    if (inside->imported)
        pfi_import_world_release(inside->imported);
    pfi_pack_release(inside->pack);
    pfi_arena_free(&inside->arena);
    pfi_free(inside->arena.context, inside);
}

static bool has_size(pf_rect rect)
{
    return rect.width > 0 && rect.height > 0;
}

pfi_box pfi_entry_extent(pf_rect rect, pf_rect grid_bounds)
{
    pfi_box box = has_size(rect) ? pfi_box_of_rect(rect)
                                 : pfi_box_moved(pfi_box_of_rect(grid_bounds), rect.x, rect.y);
    return (pfi_box){pfi_coordinate(box.left), pfi_coordinate(box.top), pfi_coordinate(box.right),
                     pfi_coordinate(box.bottom)};
}

bool pfi_world_extent(const pf_world *world, int index, pfi_box *extent)
{
    if (((const any_world *)world)->has_extents) {
        *extent = ((const pfi_stored_entry *)world->entries[index])->extent;
        return true;
    }
    pf_rect rect = world->entries[index]->rect;
    const pf_map *map = has_size(rect) ? NULL : pf_world_load_map(world, index);
    if (!map && !has_size(rect))
        return false;
    *extent = pfi_entry_extent(rect, map ? map->grid_bounds : rect);
    pf_map_release(map);
    return true;
}
