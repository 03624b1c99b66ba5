/* The worlds and levels of an LDtk project, and the paths that name them. */
#include "import/ldtk/ldtk.h"
#include "import/ldtk/level.h"

#include <stdio.h>
#include <string.h>

static bool has_ending(const char *path, size_t length, const char *ending)
{
    size_t size = strlen(ending);
    for (size_t i = 0; size <= length && i < size; i++) {
        char c = path[length - size + i];
        if ((c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c) != ending[i])
            return false;
    }
    return size <= length;
}

size_t pfi_ldtk_file_length(const char *path)
{
    const char *mark = strrchr(path, '#');
    size_t length = mark && !strpbrk(mark, "/\\") ? (size_t)(mark - path) : 0;
    return has_ending(path, length, ".ldtk") || has_ending(path, length, ".json") ? length
                                                                                  : strlen(path);
}

bool pfi_ldtk_named(const char *path)
{
    size_t length = pfi_ldtk_file_length(path);
    return path[length] || has_ending(path, length, ".ldtk");
}

bool pfi_ldtk_starts(const char *text)
{
    const char *const keys[] = {"__header__", "jsonVersion", "appBuildId", "defs", "pxWid"};
    for (size_t i = 0; i < PFI_COUNT(keys); i++)
        if (pfi_json_find(pfi_json_start(text), keys[i]).at)
            return true;
    return false;
}

/* What a path names: a world, or one level of it. */
typedef struct part {
    size_t world;
    const pfi_ldtk_level *level;
} part;

static part find_part(pfi_load *load, const pfi_ldtk_project *project, const char *path)
{
    const char *name = path + pfi_ldtk_file_length(path);
    if (!project || !*name++)
        return (part){0};
    for (size_t i = 0; project->worlds.count > 1 && i < project->worlds.count; i++)
        if (strcmp(project->worlds.items[i].identifier, name) == 0)
            return (part){i, NULL};
    for (size_t i = 0; i < project->levels.count; i++) {
        const pfi_ldtk_level *level = project->levels.items[i];
        if (strcmp(level->name, name) == 0 || strcmp(level->identifier, name) == 0)
            return (part){level->world, level};
    }
    if (!*name || strcmp(project->worlds.items[0].identifier, name) != 0)
        pfi_report(load->context, PF_ERROR_NOT_FOUND, "%s: there is no level or world \"%s\"",
                   project->path, name);
    return (part){0};
}

pf_file_kind pfi_ldtk_identify(pfi_load *load, const char *path)
{
    pfi_ldtk_project *project = pfi_ldtk_open(load, path);
    pf_file_kind kind = find_part(load, project, path).level ? PF_FILE_MAP : PF_FILE_WORLD;
    pfi_ldtk_close(project);
    return kind;
}

const pf_map *pfi_ldtk_map(pfi_load *load, const char *path)
{
    pfi_ldtk_project *project = pfi_ldtk_open(load, path);
    if (!project)
        return NULL;
    part wanted = find_part(load, project, path);
    for (size_t i = 0; !wanted.level && i < project->levels.count; i++)
        if (project->levels.items[i]->world == wanted.world)
            wanted.level = project->levels.items[i];
    if (!wanted.level)
        pfi_report(load->context, PF_ERROR_FORMAT, "%s: there are no levels", path);
    const pf_map *map = wanted.level && pfi_load_ok(load)
                            ? pfi_ldtk_build_level(load, project, wanted.level)
                            : NULL;
    pfi_ldtk_close(project);
    return map;
}

static void add_enums(pfi_property_list *enums, const pfi_json_reader *in, json_t *definitions)
{
    PFI_EACH_ITEM (definition, in, definitions) {
        pfi_property_list values = {.arena = enums->arena};
        PFI_EACH_ITEM (value, in, pfi_json_array(in, definition, "values"))
            pfi_list_add_string(&values, "", pfi_json_string(in, value, "id"));
        pfi_list_add_list(enums, pfi_json_string(in, definition, "identifier"), &values);
    }
}

static const pf_properties *describe(pfi_load *load, const pfi_ldtk_project *project,
                                     pfi_arena *arena)
{
    pfi_json_reader in = {load, project->path, ""};
    pfi_property_list all = {.arena = arena}, members = all;
    const json_t *defs = json_object_get(project->root, "defs");
    add_enums(&members, &in, pfi_json_array(&in, defs, "enums"));
    add_enums(&members, &in, pfi_json_array(&in, defs, "externalEnums"));
    pfi_list_add_class(&all, "__enums", "", &members);
    if (project->worlds.count > 1) {
        for (size_t i = 0; i < project->worlds.count; i++)
            pfi_list_add(&members, (pf_property){.type = PF_PROPERTY_FILE,
                                                 .string = project->worlds.items[i].path});
        pfi_list_add_list(&all, "__worlds", &members);
    }
    return pfi_list_to_set(&all);
}

static const pf_map *load_map(pfi_editor_world *world, pfi_load *load, const pf_world_entry *entry)
{
    return pfi_ldtk_build_level(load, world->project, (const pfi_ldtk_level *)entry);
}

static void add_lone_level(pfi_editor_world *world, const pfi_ldtk_level *level)
{
    pfi_ldtk_level *lone = pfi_arena_copy(&world->arena, level, 1, sizeof *level);
    if (!lone)
        return;
    lone->entry = (pf_world_entry){world->record.path,
                                   {0, 0, level->entry.rect.width, level->entry.rect.height}};
    (void)PFI_PUSH(world->arena.context, world->entries, &lone->entry);
}

/* A world's path also names its first level. In a project of several worlds, so does a level's
 * identifier alone. */
static bool list_parts(pfi_editor_world *world, pfi_part_fn *visit, void *user)
{
    const pfi_ldtk_project *project = world->project;
    bool several = project->worlds.count > 1;
    bool whole = strcmp(world->record.path, project->path) == 0;
    for (size_t i = 0; several && whole && i < project->worlds.count; i++)
        if (!visit(user, project->worlds.items[i].path, NULL))
            return false;
    if (world->entries.count && !visit(user, world->record.path, world->entries.items[0]->path))
        return false;
    for (size_t i = 0; several && i < world->entries.count; i++) {
        const pfi_ldtk_level *level = (const pfi_ldtk_level *)world->entries.items[i];
        size_t size = strlen(project->path) + strlen(level->identifier) + sizeof "#";
        char *path = pfi_arena_alloc(&world->arena, size, 1);
        if (!path)
            return false;
        snprintf(path, size, "%s#%s", project->path, level->identifier);
        if (strcmp(path, level->entry.path) != 0 && !visit(user, path, level->entry.path))
            return false;
    }
    return true;
}

void pfi_ldtk_world(pfi_load *load, pfi_editor_world *world)
{
    pfi_ldtk_project *project = pfi_ldtk_open(load, world->record.path);
    if (!project)
        return;
    world->project = project;
    world->free_project = pfi_ldtk_close;
    world->load_map = load_map;
    world->list_parts = list_parts;
    world->record.properties = describe(load, project, &world->arena);
    part wanted = find_part(load, project, world->record.path);
    if (wanted.level)
        add_lone_level(world, wanted.level);
    for (size_t i = 0; !wanted.level && i < project->levels.count; i++)
        if (project->levels.items[i]->world == wanted.world)
            (void)PFI_PUSH(load->context, world->entries, &project->levels.items[i]->entry);
    if (!world->entries.count)
        pfi_load_warn(load, project->path, 0, "the world has no levels");
}
