/* Finds the files that a path stands for, in an order that is the same on every machine. */
#include "base/files.h"
#include "content/pack/writer.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct search {
    pf_pack_writer *writer;
    const char *folder;
    PFI_ARRAY(const char *) paths; /* that are still to be looked at; the last comes first */
    bool failed;
} search;

/* Hidden files, packs, half-written files, and the levels that an LDtk project brings in itself. */
static bool is_left_out(const char *name)
{
    const char *ending = strrchr(name, '.');
    return *name == '.' || pfi_pack_prefix(name, 0) ||
           (ending && (strcmp(ending, ".part") == 0 || strcmp(ending, ".ldtkl") == 0));
}

static void note_name(void *visitor, const char *name)
{
    search *found = visitor;
    if (found->failed || is_left_out(name))
        return;
    size_t size = strlen(found->folder) + strlen(name) + 2;
    char *joined = pfi_arena_alloc(&found->writer->arena, size, 1);
    if (joined)
        snprintf(joined, size, "%s/%s", found->folder, name);
    const char *path = joined ? pfi_path_resolve(&found->writer->arena, "", joined) : NULL;
    found->failed = !path || !PFI_PUSH(found->writer->context, found->paths, path);
}

static int backwards(const void *first, const void *second)
{
    return strcmp(*(const char *const *)second, *(const char *const *)first);
}

/* False if it is no folder. A file that cannot be opened is reported when it is imported. */
static bool list_folder(search *found, const char *path)
{
    const pf_context *context = found->writer->context;
    size_t before = found->paths.count;
    found->folder = path;
    if (pfi_file_exists(context, path) || pfi_hook_list(context, path, note_name, found))
        return false;
    if (found->paths.count > before)
        qsort(found->paths.items + before, found->paths.count - before, sizeof path, backwards);
    return true;
}

static bool is_loose(pf_context *context, const char *path)
{
    pfi_pack *pack;
    const char *name;
    if (!pfi_pack_open(context, path, &pack, &name))
        return false;
    bool loose = !pack;
    pfi_pack_release(pack);
    return loose ||
           pfi_fail(context, PF_ERROR_ARGUMENT, "%s: only loose files can be packed", path);
}

static bool want_all(search *found, const char *path)
{
    pf_pack_writer *writer = found->writer;
    bool is_folder = list_folder(found, path);
    if (!writer->settings.root)
        writer->settings.root = is_folder ? path : pfi_path_resolve(&writer->arena, path, ".");
    if (!writer->settings.root)
        return false;
    if (!is_folder)
        return is_loose(writer->context, path) &&
               pfi_writer_want(writer, (pfi_wanted){path, .may_be_main = true});
    while (found->paths.count && !found->failed) {
        path = found->paths.items[--found->paths.count];
        if (!list_folder(found, path) && !pfi_writer_want(writer, (pfi_wanted){.path = path}))
            return false;
    }
    return !found->failed;
}

bool pf_pack_add(pf_pack_writer *writer, const char *path)
{
    if (!pfi_writer_usable(writer))
        return false;
    if (!path || writer->map.map)
        return pfi_writer_result(
            writer, pfi_fail(writer->context, PF_ERROR_ARGUMENT, "pf_pack_add: %s",
                             path ? "end the map that is begun first" : "no path was given"));
    search found = {.writer = writer};
    path = pfi_path_resolve(&writer->arena, "", path);
    bool wanted = path && want_all(&found, path);
    pfi_free(writer->context, found.paths.items);
    return pfi_writer_result(writer, wanted && pfi_writer_gather(writer));
}
