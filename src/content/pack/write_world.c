#include "base/files.h"
#include "content/pack/writer.h"
#include "content/world.h"

static const char *name_as_it_is(pfi_encoder *encoder, const char *name, bool is_property)
{
    return is_property ? pfi_writer_encoder(encoder->user, "").store_path(encoder, name, true)
                       : name;
}

bool pfi_write_world(pf_pack_writer *writer, const char *name, const pf_properties *properties,
                     pfi_stored_entry *entries, int count)
{
    const pf_world_entry **list = pfi_arena_alloc(&writer->arena, (size_t)count, sizeof *list);
    if (!list)
        return false;
    for (int i = 0; i < count; i++) {
        pf_world_entry *entry = &entries[i].record;
        const pfi_packed_file *map = pfi_writer_find(writer, entry->path, PF_FILE_MAP);
        if (!map)
            return pfi_fail(writer->context, PF_ERROR_ARGUMENT, "%s: the pack has no map %s", name,
                            entry->path);
        entries[i].extent = pfi_entry_extent(entry->rect, map->grid_bounds);
        list[i] = entry;
    }
    pfi_encoder encoder = pfi_writer_encoder(writer, name);
    encoder.store_path = name_as_it_is;
    pfi_encode_record(&encoder, &pfi_world_schema,
                      &(pf_world){.properties = properties, .entry_count = count, .entries = list});
    pfi_packed_file file = {.stored = {.name = name, .kind = PF_FILE_WORLD}};
    return pfi_write_encoded(&encoder, &file.stored.body) && pfi_writer_list(writer, file);
}

static bool add_world(pf_pack_writer *writer, const char *name, const pf_pack_placement *maps,
                      int count)
{
    if (!maps || count < 1)
        return pfi_fail(writer->context, PF_ERROR_ARGUMENT,
                        "pf_pack_add_world: no maps were given");
    name = pfi_writer_new_name(writer, name, "pf_pack_add_world");
    pfi_stored_entry *entries =
        name ? pfi_arena_alloc(&writer->arena, (size_t)count, sizeof *entries) : NULL;
    for (int i = 0; entries && i < count; i++) {
        const char *map = pfi_path_resolve(&writer->arena, "", maps[i].map ? maps[i].map : "");
        if (!map)
            return false;
        pf_point at = maps[i].position;
        if (pfi_coordinate(at.x) != at.x || pfi_coordinate(at.y) != at.y)
            return pfi_fail(writer->context, PF_ERROR_LIMIT,
                            "pf_pack_add_world: %s is past the limit of %d pixels from 0,0", map,
                            PF_MAX_COORDINATE);
        entries[i].record = (pf_world_entry){map, {at.x, at.y, 0, 0}};
    }
    return entries && pfi_write_world(writer, name, NULL, entries, count);
}

bool pf_pack_add_world(pf_pack_writer *writer, const char *name, const pf_pack_placement *maps,
                       int count)
{
    return pfi_writer_usable(writer) &&
           pfi_writer_result(writer, add_world(writer, name, maps, count));
}
