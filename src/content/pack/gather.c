/* Imports loose files into a pack. */
#include "base/files.h"
#include "content/importers.h"
#include "content/pack/fonts.h"
#include "content/pack/writer.h"

#include <playfield/sound.h>

/* `part` is of the file that is being imported. False if the program gives up. */
static bool tell_progress(pf_pack_writer *writer, double part, const char *path)
{
    writer->done = pfi_clamp(writer->step_start + part * writer->step_size, writer->done, 1);
    return !writer->settings.progress ||
           writer->settings.progress(writer->settings.user, writer->done, path);
}

static bool draft_parts(pf_pack_writer *writer, const pfi_map *map)
{
    enum {
        PARTS_BETWEEN_REPORTS = 256
    };
    size_t all = map->objects.count;
    for (size_t i = 0; i < map->layers.count; i++)
        all += pfi_map_layer_of(map->layers.items[i])->cells.chunks.count;
    size_t done = 0;
    for (int i = 0; i < map->record.layer_count; i++) {
        const pfi_map_layer *layer = pfi_map_layer_of(map->record.layers[i]);
        size_t chunks = layer->cells.chunks.count;
        for (size_t j = 0; j < chunks + (size_t)layer->record.object_count; j++) {
            int index = (int)(j - chunks);
            if (!(j < chunks ? pfi_map_draft_chunk(writer, i, layer->cells.chunks.items[j])
                             : pfi_map_draft_object(
                                   writer, (pfi_sector_item){&layer->objects[index], i, index})) ||
                (++done % PARTS_BETWEEN_REPORTS == 0 &&
                 !tell_progress(writer, (double)done / (double)all, map->record.path)))
                return false;
        }
    }
    return true;
}

/* Takes over the hold on the map, which is NULL if it failed to load. */
static bool add_map(pf_pack_writer *writer, const pf_map *map, const char *name, pf_file_kind kind)
{
    return map && pfi_map_draft_begin(writer, pfi_map_of(map), name, kind) &&
           draft_parts(writer, pfi_map_of(map)) && pfi_map_draft_finish(writer);
}

static const char *lasting_name(pf_pack_writer *writer, const char *path)
{
    const char *name = pfi_writer_name(writer, path);
    return name ? pfi_arena_string(&writer->arena, name) : NULL;
}

static bool add_entry(pf_pack_writer *writer, const pf_world *world, int index,
                      pf_world_entry *entry)
{
    *entry = *world->entries[index];
    return tell_progress(writer, 0, entry->path) &&
           (entry->path = lasting_name(writer, entry->path)) &&
           (pfi_writer_find(writer, entry->path, PF_FILE_MAP) ||
            add_map(writer, pfi_import_world_map(world, index), entry->path, PF_FILE_MAP));
}

static bool add_world(pf_pack_writer *writer, const char *path, const char *name);

static bool add_part(void *user, const char *path, const char *same_as)
{
    pf_pack_writer *writer = user;
    const char *name = lasting_name(writer, path);
    if (!name || !same_as)
        return name && add_world(writer, path, name);
    const char *real_name = pfi_writer_name(writer, same_as);
    const pfi_packed_file *real =
        real_name ? pfi_writer_find(writer, real_name, PF_FILE_MAP) : NULL;
    if (!real)
        return real_name;
    pfi_packed_file other = *real;
    other.stored.name = name;
    other.stored.same_as = real->stored.name;
    return pfi_writer_list(writer, other);
}

static bool add_world(pf_pack_writer *writer, const char *path, const char *name)
{
    const pf_world *world = pfi_import_world(writer->context, path);
    if (!world)
        return false;
    int count = world->entry_count;
    pfi_stored_entry *entries = pfi_arena_alloc(&writer->arena, (size_t)count, sizeof *entries);
    bool added = entries;
    writer->step_size /= pfi_max(count, 1);
    for (int i = 0; added && i < count; i++, writer->step_start += writer->step_size)
        added = add_entry(writer, world, i, &entries[i].record);
    added = added && pfi_write_world(writer, name, world->properties, entries, count) &&
            pfi_import_parts(world, add_part, writer);
    pfi_import_world_release(world);
    return added;
}

static bool add_picture_or_tileset(pf_pack_writer *writer, const char *path, const char *name,
                                   pf_file_kind kind)
{
    pf_context *context = writer->context;
    const pf_image *image = kind == PF_FILE_PICTURE ? pfi_import_image(context, path) : NULL;
    const pf_tileset *tileset = kind == PF_FILE_TILESET ? pfi_import_tileset(context, path) : NULL;
    pfi_packed_file file = {.stored = {.name = name, .kind = (int)kind}};
    bool written = (image && pfi_write_image(writer, image, &file.stored.body)) ||
                   (tileset && pfi_write_tileset(writer, tileset, &file.stored.body));
    pf_image_release(image);
    pf_tileset_release(tileset);
    return written && pfi_writer_list(writer, file);
}

static bool add_sound(pf_pack_writer *writer, const char *path, const char *name)
{
    const pf_sound *sound = pf_sound_load(writer->context, path);
    bool good = sound;
    pf_sound_release(sound);
    return good && pfi_write_file(writer, path, name, PF_FILE_SOUND);
}

static bool add_as(pf_pack_writer *writer, const char *path, const char *name, pf_file_kind kind)
{
    if (pfi_writer_find(writer, name, (int)kind))
        return true;
    switch (kind) {
    case PF_FILE_NONE:
        return pfi_write_file(writer, path, name, kind);
    case PF_FILE_SOUND:
        return add_sound(writer, path, name);
    case PF_FILE_MAP:
        return add_map(writer, pfi_import_map(writer->context, path), name, kind);
    case PF_FILE_TEMPLATE:
        return add_map(writer, pfi_import_template(writer->context, path), name, kind);
    case PF_FILE_FONT:
        return pfi_write_font_file(writer, path, name);
    case PF_FILE_WORLD:
        return add_world(writer, path, name);
    case PF_FILE_TILESET:
    case PF_FILE_PICTURE:
        return add_picture_or_tileset(writer, path, name, kind);
    }
    return false;
}

static bool add_file(pf_pack_writer *writer, pfi_wanted file)
{
    const char *name = lasting_name(writer, file.path);
    if (!name || !tell_progress(writer, 0, file.path))
        return false;
    if (file.optional && !pfi_file_exists(writer->context, file.path)) {
        if (!pfi_names_find(&writer->files_by_name, name))
            pfi_log(writer->context, PF_LOG_WARNING,
                    "%s: a property names it, but it is no file that can be read, and is left out",
                    file.path);
        return true;
    }
    pf_file_kind kind;
    bool as_data;
    if (!pfi_sort_file(writer->context, file, &kind, &as_data) ||
        !add_as(writer, file.path, name, kind) ||
        (as_data && !add_as(writer, file.path, name, PF_FILE_NONE)))
        return false;
    if (file.optional && kind == PF_FILE_NONE && (*name == '/' || strncmp(name, "../", 3) == 0))
        pfi_log(writer->context, PF_LOG_WARNING,
                "%s: it lies outside %s, but a property names it, so it goes in", file.path,
                writer->settings.root);
    if (file.may_be_main && !writer->main && kind != PF_FILE_NONE)
        writer->main = name;
    return true;
}

bool pfi_writer_want(pf_pack_writer *writer, pfi_wanted file)
{
    if (file.optional && pfi_names_find(&writer->wanted_paths, file.path))
        return true;
    file.path = pfi_arena_string(&writer->arena, file.path);
    return file.path && PFI_PUSH(writer->context, writer->wanted, file) &&
           (pfi_names_find(&writer->wanted_paths, file.path) ||
            pfi_names_add(&writer->wanted_paths, file.path, file.path));
}

bool pfi_writer_gather(pf_pack_writer *writer)
{
    writer->done = 0;
    for (size_t i = 0; i < writer->wanted.count; i++) {
        writer->step_size = 1 / (double)writer->wanted.count;
        writer->step_start = (double)i * writer->step_size;
        if (!add_file(writer, writer->wanted.items[i]))
            return false;
    }
    bool idle = !writer->wanted.count;
    writer->wanted.count = 0;
    writer->step_start = 1;
    return idle || tell_progress(writer, 0, writer->settings.path);
}
