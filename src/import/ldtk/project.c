#include "import/ldtk/project.h"

#include "base/numbers.h"
#include "import/property_list.h"

#include <stdio.h>
#include <string.h>

enum {
    NUMBER_ROOM = 24
};

typedef struct walk {
    pfi_ldtk_project *project;
    char *outline; /* a copy of the text */
} walk;

/* Visits each object in the array under a key. */
static void each_item(walk *through, pfi_json_cursor object, const char *key,
                      void (*visit)(walk *, pfi_json_cursor))
{
    pfi_json_cursor item = pfi_json_find(object, key);
    if (!item.at || *item.at != '[')
        return;
    pfi_json_cursor after = item;
    const char *end = item.at + pfi_json_skip(&after);
    for (pfi_json_enter(&item); item.at < end && *item.at == '{'; pfi_json_skip(&item))
        visit(through, item);
}

/* The layers are nearly all of a project, and jansson's tree is many times the size of its text. */
static void set_layers_aside(walk *through, pfi_json_cursor level)
{
    pfi_ldtk_project *project = through->project;
    pfi_json_cursor layers = pfi_json_find(level, "layerInstances");
    if (!layers.at || *layers.at != '[')
        return;
    pfi_ldtk_span span = {(size_t)(layers.at - project->text), 0, layers.line};
    span.size = pfi_json_skip(&layers);
    if (span.size < NUMBER_ROOM || !*layers.at ||
        !PFI_PUSH(project->arena.context, project->spans, span))
        return;
    char *at = through->outline + span.start;
    char number[NUMBER_ROOM];
    size_t length = (size_t)snprintf(number, sizeof number, "%zu", project->spans.count - 1);
    size_t lines = 0;
    for (size_t i = 0; i < span.size; i++)
        lines += at[i] == '\n';
    memset(at, ' ', span.size);
    memset(at + span.size - lines, '\n', lines);
    memcpy(at, number, length);
}

static void set_world_aside(walk *through, pfi_json_cursor world)
{
    each_item(through, world, "levels", set_layers_aside);
}

static char *read_text(pfi_load *load, const char *path, size_t *size)
{
    pfi_file file;
    if (!pfi_load_ok(load) || !pfi_file_open(load->context, path, &file))
        return NULL;
    char *text = pfi_json_read_text(load, &file, "; save its levels to separate files");
    *size = (size_t)file.size;
    pfi_file_close(&file);
    return text;
}

static void parse_outline(pfi_load *load, pfi_ldtk_project *project)
{
    size_t size = 0;
    project->text = read_text(load, project->path, &size);
    walk through = {project, project->text ? pfi_resize(load->context, NULL, size + 1, 1) : NULL};
    if (!through.outline)
        return;
    memcpy(through.outline, project->text, size + 1);
    pfi_json_cursor root = pfi_json_start(project->text);
    if (*root.at == '{') {
        set_world_aside(&through, root);
        each_item(&through, root, "worlds", set_world_aside);
    }
    project->root = pfi_json_parse(load, project->path, 1, through.outline, size);
    pfi_free(load->context, through.outline);
}

typedef struct uid_name {
    char text[40];
} uid_name;

static uid_name name_of_uid(const pfi_json_reader *in, const char *kind, const json_t *object,
                            const char *key)
{
    uid_name name;
    snprintf(name.text, sizeof name.text, "%.16s %d", kind,
             pfi_json_int(in, object, key, PFI_OPTIONAL(-1, INT32_MAX, -1)));
    return name;
}

static void add_name(pfi_names *names, const char *name, const void *thing)
{
    if (*name && !pfi_names_find(names, name))
        pfi_names_add(names, name, thing);
}

static const char *joined(pfi_arena *arena, const char *start, char between, const char *end)
{
    size_t size = strlen(start) + strlen(end) + 2;
    char *whole = pfi_arena_alloc(arena, size, 1);
    if (whole)
        snprintf(whole, size, "%s%c%s", start, between, end);
    return whole ? whole : "";
}

static pf_rect place_level(const pfi_json_reader *in, const json_t *level, const char *layout,
                           pf_rect last)
{
    pf_rect rect = {0};
    rect.width = pfi_json_int(in, level, "pxWid", PFI_NEEDED(1, PF_MAX_COORDINATE));
    rect.height = pfi_json_int(in, level, "pxHei", PFI_NEEDED(1, PF_MAX_COORDINATE));
    if (strcmp(layout, "LinearHorizontal") == 0) {
        rect.x = pfi_coordinate(last.x + last.width);
    } else if (strcmp(layout, "LinearVertical") == 0) {
        rect.y = pfi_coordinate(last.y + last.height);
    } else {
        pfi_range reach = PFI_OPTIONAL(-PF_MAX_COORDINATE, PF_MAX_COORDINATE, 0);
        rect.x = pfi_json_int(in, level, "worldX", reach);
        rect.y = pfi_json_int(in, level, "worldY", reach);
    }
    return rect;
}

static int depth_of(const pfi_json_reader *in, const json_t *level)
{
    return pfi_json_int(in, level, "worldDepth", PFI_OPTIONAL(INT32_MIN, INT32_MAX, 0));
}

/* Levels at different depths overlap, so each depth but one is a world of its own. That one is 0,
 * or failing that the first level's. */
static int main_depth(const pfi_json_reader *in, json_t *levels)
{
    PFI_EACH_ITEM (level, in, levels)
        if (!depth_of(in, level))
            return 0;
    return depth_of(in, json_array_get(levels, 0));
}

/* The number of the world for a further depth. `owner` is NULL if the project has only one. */
static size_t world_of_depth(pfi_ldtk_project *project, pfi_table *known, const char *owner,
                             int depth)
{
    pfi_arena *arena = &project->arena;
    uint32_t number = pfi_table_get(known, (uint32_t)depth);
    if (number != PFI_NONE)
        return number;
    char text[sizeof "Depth_-2147483648"];
    snprintf(text, sizeof text, "Depth_%d", depth);
    pfi_ldtk_world_name name = {.identifier = owner ? joined(arena, owner, '.', text)
                                                    : pfi_keep_string(arena, text)};
    name.path = joined(arena, project->path, '#', name.identifier);
    number = (uint32_t)project->worlds.count;
    if (PFI_PUSH(arena->context, project->worlds, name))
        pfi_table_put(arena->context, known, (uint32_t)depth, number);
    return number;
}

/* It becomes part of a path. LDtk itself allows only letters, digits and "_". */
static const char *read_identifier(const pfi_json_reader *in, const json_t *json)
{
    const char *identifier = pfi_json_string(in, json, "identifier");
    if (strpbrk(identifier, "/\\#"))
        pfi_json_report(in, PF_ERROR_FORMAT, "the identifier \"%.60s\" holds a /, a \\ or a #",
                        identifier);
    return identifier;
}

static void list_world(const pfi_json_reader *in, pfi_ldtk_project *project, const json_t *world,
                       bool one_of_several)
{
    pfi_arena *arena = &project->arena;
    pfi_ldtk_world_name name = {.identifier = read_identifier(in, world)};
    if (!*name.identifier) /* as LDtk calls the only one */
        name.identifier = "World";
    name.path = joined(arena, project->path, '#', name.identifier);
    size_t number = project->worlds.count;
    if (!PFI_PUSH(arena->context, project->worlds, name))
        return;
    json_t *levels = pfi_json_array(in, world, "levels");
    int usual_depth = main_depth(in, levels);
    pfi_table depths = {0};
    pf_rect last = {0};
    PFI_EACH_ITEM (json, in, levels) {
        const char *identifier = read_identifier(in, json);
        pfi_json_reader inside = pfi_json_within(in, "level", identifier);
        last = place_level(&inside, json, pfi_json_string(in, world, "worldLayout"), last);
        pfi_ldtk_level *level = pfi_arena_alloc(arena, 1, sizeof *level);
        if (!level || !PFI_PUSH(arena->context, project->levels, level))
            break;
        int depth = depth_of(&inside, json);
        *level = (pfi_ldtk_level){
            .entry.rect = last,
            .identifier = identifier,
            .depth = depth,
            .world = depth == usual_depth
                         ? number
                         : world_of_depth(project, &depths, one_of_several ? name.identifier : NULL,
                                          depth),
            .json = json};
        level->name = one_of_several ? joined(arena, name.identifier, '.', identifier) : identifier;
        level->entry.path = joined(arena, project->path, '#', level->name);
        add_name(&project->levels_by_id, pfi_json_string(&inside, json, "iid"), level);
        add_name(&project->levels_by_id, name_of_uid(&inside, "", json, "uid").text, level);
    }
    pfi_table_free(arena->context, &depths);
}

static void list_contents(const pfi_json_reader *in, pfi_ldtk_project *project)
{
    const json_t *root = project->root;
    const json_t *defs = pfi_json_object(in, root, "defs");
    if (!defs)
        pfi_json_report(in, PF_ERROR_FORMAT,
                        json_object_get(root, "layerInstances")
                            ? "this is one level of an LDtk project; load the project instead"
                            : "not an LDtk project: \"defs\" is missing");
    const char *const kinds[] = {"layers", "entities", "tilesets"};
    for (size_t i = 0; i < PFI_COUNT(kinds); i++)
        PFI_EACH_ITEM (definition, in, pfi_json_array(in, defs, kinds[i]))
            add_name(&project->definitions, name_of_uid(in, kinds[i], definition, "uid").text,
                     definition);
    json_t *worlds = pfi_json_array(in, root, "worlds");
    if (!json_array_size(worlds))
        list_world(in, project, root, false);
    PFI_EACH_ITEM (world, in, worlds)
        list_world(in, project, world, json_array_size(worlds) > 1);
}

pfi_ldtk_project *pfi_ldtk_open(pfi_load *load, const char *path)
{
    pf_context *context = load->context;
    pfi_ldtk_project *project = pfi_alloc(context, 1, sizeof *project);
    if (!project)
        return NULL;
    project->arena.context = context;
    project->levels_by_id.arena.context = project->definitions.arena.context = context;
    project->path = pfi_keep_part(&project->arena, path, pfi_ldtk_file_length(path));
    parse_outline(load, project);
    if (project->root)
        list_contents(&(pfi_json_reader){load, project->path, ""}, project);
    if (pfi_load_ok(load))
        return project;
    pfi_ldtk_close(project);
    return NULL;
}

void pfi_ldtk_close(void *project)
{
    pfi_ldtk_project *inside = project;
    if (!inside)
        return;
    pf_context *context = inside->arena.context;
    json_decref(inside->root);
    pfi_free(context, inside->text);
    pfi_free(context, inside->spans.items);
    pfi_free(context, inside->worlds.items);
    pfi_free(context, inside->levels.items);
    pfi_names_free(&inside->levels_by_id);
    pfi_names_free(&inside->definitions);
    pfi_arena_free(&inside->arena);
    pfi_free(context, inside);
}

static json_t *read_level_file(pfi_json_reader *in, const char *reference, pfi_arena *arena)
{
    const char *path = pfi_path_resolve(arena, in->path, reference);
    size_t size = 0;
    char *text = path ? read_text(in->load, path, &size) : NULL;
    if (!text) {
        pfi_place_error(arena->context, in->path, 0);
        return NULL;
    }
    in->path = path;
    json_t *level = pfi_json_parse(in->load, path, 1, text, size);
    json_t *layers = json_incref(pfi_json_array(in, level, "layerInstances"));
    json_decref(level);
    pfi_free(arena->context, text);
    return layers;
}

json_t *pfi_ldtk_read_layers(pfi_ldtk_project *project, const pfi_ldtk_level *level,
                             pfi_json_reader *in, pfi_arena *arena)
{
    const char *reference = pfi_json_string(in, level->json, "externalRelPath");
    const json_t *number = json_object_get(level->json, "layerInstances");
    json_t *layers = NULL;
    if (json_is_integer(number) && (uint64_t)json_integer_value(number) < project->spans.count) {
        pfi_ldtk_span span = project->spans.items[json_integer_value(number)];
        layers =
            pfi_json_parse(in->load, in->path, span.line, project->text + span.start, span.size);
    } else {
        layers = json_incref(pfi_json_array(in, level->json, "layerInstances"));
    }
    if (!layers && *reference && pfi_json_ok(in))
        layers = read_level_file(in, reference, arena);
    if (!layers)
        pfi_json_report(in, PF_ERROR_FORMAT, "\"layerInstances\" is missing");
    return layers;
}

json_t *pfi_ldtk_definition(const pfi_ldtk_project *project, const pfi_json_reader *in,
                            const char *kind, const json_t *referrer, const char *key)
{
    const json_t *uid = json_object_get(referrer, key);
    if (!uid || json_is_null(uid))
        return NULL;
    json_t *definition =
        (json_t *)pfi_names_find(&project->definitions, name_of_uid(in, kind, referrer, key).text);
    if (!definition)
        pfi_json_report(in, PF_ERROR_FORMAT, "\"%s\" is %.0f, which is none of the project's %s",
                        key, json_number_value(uid), kind);
    return definition;
}

const pfi_ldtk_level *pfi_ldtk_level_of(const pfi_ldtk_project *project, const pfi_json_reader *in,
                                        const json_t *referrer)
{
    const char *iid = pfi_json_string(in, referrer, "levelIid");
    return pfi_names_find(&project->levels_by_id,
                          *iid ? iid : name_of_uid(in, "", referrer, "levelUid").text);
}
