/* The names of a pack's files. */
#include "base/files.h"
#include "content/pack/assets.h"
#include "content/pack/decode.h"
#include "content/pack/fonts.h"
#include "content/pack/packed_map.h"
#include "content/pack/tree.h"
#include "content/sound/sound.h"
#include "content/world.h"

#include <stdlib.h>

enum {
    MOST_NAMES_COMPARED = 2000
};

static bool read_file(pfi_pack *pack, const pfi_tree_entry *entry, pfi_arena *arena,
                      pfi_stored_file *file)
{
    *file = (pfi_stored_file){0};
    if (!pfi_decode_piece(pack, pfi_entry_piece(entry), arena, &pfi_file_schema, file))
        return false;
    if (!*file->name || pfi_name_key(file->name) != entry->key.major)
        return pfi_pack_damaged(pack, "a file is listed under the wrong name");
    return true;
}

static bool give_path(const pfi_pack *pack, pfi_arena *arena, pfi_stored_file *file)
{
    const char *name = *file->same_as ? file->same_as : file->name;
    file->name = pfi_pack_path(pack, arena, name, strlen(name));
    return file->name;
}

/* Loose files may have worked on a system that ignores letter case. A failure may recur in every
 * frame, so only so many names are read. */
static bool report_missing(pfi_pack *pack, const char *name, pfi_arena *arena)
{
    pfi_tree_entry entry;
    pfi_stored_file file;
    pfi_search search = pfi_tree_seek(pack, pack->root.directory, (pfi_key){0}, &entry);
    for (int i = 0; search == PFI_FOUND && i < MOST_NAMES_COMPARED; i++) {
        if (!read_file(pack, &entry, arena, &file))
            return false;
        if (pfi_names_alike(file.name, name, strlen(name)))
            return pfi_fail(pack->context, PF_ERROR_NOT_FOUND,
                            "%s/%s: no such file in the pack, but there is %s, which differs only "
                            "in letter case",
                            pack->path, name, file.name);
        search = pfi_tree_next(pack, pack->root.directory, &entry);
    }
    return pfi_fail(pack->context, PF_ERROR_NOT_FOUND, "%s/%s: no such file in the pack",
                    pack->path, name);
}

bool pfi_pack_find(pfi_pack *pack, const char *name, int kind, int other, pfi_arena *arena,
                   pfi_stored_file *file)
{
    pf_context *context = pack->context;
    if (!*name && !*pack->root.main)
        return pfi_fail(context, PF_ERROR_NOT_FOUND,
                        "%s: the pack was not made from one map or world, so name a file in it, "
                        "as in %s/level.tmx",
                        pack->path, pack->path);
    name = *name ? pfi_path_resolve(arena, "", name) : pack->root.main;
    if (!name)
        return false;
    pfi_key key = {pfi_name_key(name), 0};
    pfi_tree_entry entry;
    pfi_stored_file first = {0};
    pfi_search search = pfi_tree_seek(pack, pack->root.directory, key, &entry);
    for (; search == PFI_FOUND && entry.key.major == key.major;
         search = pfi_tree_next(pack, pack->root.directory, &entry)) {
        if (!read_file(pack, &entry, arena, file))
            return false;
        if (strcmp(file->name, name) != 0)
            continue;
        if (file->kind == kind || kind == PFI_ANY_KIND)
            return give_path(pack, arena, file);
        if (!first.name || file->kind == other)
            first = *file;
    }
    *file = first;
    if (search == PFI_UNKNOWN)
        return false;
    if (!file->name)
        return report_missing(pack, name, arena);
    if (file->kind == other)
        return give_path(pack, arena, file);
    return pfi_fail(context, PF_ERROR_FORMAT, "%s/%s: this was packed as %s, not as %s", pack->path,
                    name, pfi_kind_noun(file->kind), pfi_kind_noun(kind));
}

typedef struct listing {
    pfi_pack *pack;
    pfi_arena arena;
    PFI_ARRAY(pfi_stored_file) files;
} listing;

static int by_name_then_kind(const void *first, const void *second)
{
    const pfi_stored_file *a = first;
    const pfi_stored_file *b = second;
    int order = strcmp(a->name, b->name);
    return order ? order : (a->kind > b->kind) - (a->kind < b->kind);
}

static bool open_whole(pf_context *context, const char *path, pfi_pack **pack)
{
    const char *name = "";
    if (!pfi_pack_open(context, path, pack, &name))
        return false;
    if (*pack && !*name)
        return true;
    pfi_file file;
    if (!*pack && !pfi_file_open(context, path, &file))
        return false;
    if (!*pack)
        pfi_file_close(&file);
    return pfi_fail(context, PF_ERROR_ARGUMENT, "%s: the name of a pack ends in .pack", path);
}

/* End the listing either way. */
static bool begin_listing(listing *list, pf_context *context, const char *path, const char *caller)
{
    *list = (listing){.arena.context = context};
    if (!context || !path) {
        pfi_report_missing(context, caller, "path");
        return false;
    }
    if (!open_whole(context, path, &list->pack))
        return false;
    pfi_pack *pack = list->pack;
    pfi_tree_entry entry;
    pfi_search search = pfi_tree_seek(pack, pack->root.directory, (pfi_key){0}, &entry);
    for (; search == PFI_FOUND; search = pfi_tree_next(pack, pack->root.directory, &entry)) {
        pfi_stored_file file;
        if (!read_file(pack, &entry, &list->arena, &file) ||
            (!*file.same_as &&
             (!give_path(pack, &list->arena, &file) || !PFI_PUSH(context, list->files, file))))
            return false;
    }
    if (list->files.count)
        qsort(list->files.items, list->files.count, sizeof *list->files.items, by_name_then_kind);
    return search == PFI_ABSENT;
}

static void end_listing(listing *list)
{
    pfi_free(list->arena.context, list->files.items);
    pfi_arena_free(&list->arena);
    pfi_pack_release(list->pack);
}

bool pf_pack_list(pf_context *context, const char *path, pf_pack_visit_fn *visit, void *user)
{
    listing list;
    bool listed = begin_listing(&list, context, path, __func__);
    for (size_t i = 0; listed && visit && i < list.files.count; i++)
        visit(user, list.files.items[i].name, (pf_file_kind)list.files.items[i].kind);
    end_listing(&list);
    return listed;
}

static bool check_map(pfi_pack *pack, const pfi_stored_file *file)
{
    const pf_map *map = pfi_pack_map(pack, file);
    bool sound = map && pfi_packed_check(pfi_map_of(map));
    pf_map_release(map);
    return sound;
}

static bool check_font(pfi_pack *pack, const pfi_stored_file *file)
{
    const pf_font *font = pfi_pack_font(pack, file);
    bool sound = font;
    pf_font_release(font);
    return sound;
}

static bool check_sound(pfi_pack *pack, const pfi_stored_file *file)
{
    const pf_sound *sound = pfi_sound_read(pack->context, pfi_pack_data(pack, file), file->name);
    bool good = sound;
    pf_sound_release(sound);
    return good;
}

static bool check_file(pfi_pack *pack, const pfi_stored_file *file)
{
    if (file->kind == PF_FILE_MAP || file->kind == PF_FILE_TEMPLATE)
        return check_map(pack, file);
    if (file->kind == PF_FILE_FONT)
        return check_font(pack, file);
    if (file->kind == PF_FILE_SOUND)
        return check_sound(pack, file);
    const pf_data *data = file->kind == PF_FILE_NONE ? pfi_pack_data(pack, file) : NULL;
    const pf_world *world = file->kind == PF_FILE_WORLD ? pfi_pack_world(pack, file) : NULL;
    const pf_image *image = file->kind == PF_FILE_PICTURE ? pfi_pack_image(pack, file->body) : NULL;
    const pf_tileset *tileset =
        file->kind == PF_FILE_TILESET ? pfi_pack_tileset(pack, file->body) : NULL;
    bool sound = data || world || image || tileset || file->kind > PF_FILE_PICTURE;
    if (file->kind > PF_FILE_PICTURE)
        pfi_log(pack->context, PF_LOG_WARNING, "%s: it is %s, and was not checked", file->name,
                pfi_kind_noun(file->kind));
    pf_data_release(data);
    pf_world_release(world);
    pf_image_release(image);
    pf_tileset_release(tileset);
    pfi_shared_trim(pack);
    return sound;
}

bool pf_pack_check(pf_context *context, const char *path)
{
    listing list;
    bool sound = begin_listing(&list, context, path, __func__);
    for (size_t i = 0; sound && i < list.files.count; i++)
        sound = check_file(list.pack, &list.files.items[i]);
    end_listing(&list);
    return sound;
}
