#include "import/tiled/build.h"
#include "import/tiled/document.h"
#include "import/tiled/patterns.h"
#include "import/tiled/tiled.h"

typedef struct entry {
    pf_world_entry record;
    int line; /* where the world names it; 0 for a map that is its own world */
} entry;

typedef struct builder {
    pfi_editor_world *world;
    pfi_names paths; /* of the entries */
} builder;

static void add_entry(builder *build, const char *path, pf_rect rect, int line)
{
    pfi_editor_world *world = build->world;
    entry *made = path ? pfi_arena_alloc(&world->arena, 1, sizeof *made) : NULL;
    if (!made || !PFI_PUSH(world->arena.context, world->entries, &made->record))
        return;
    *made = (entry){{path, rect}, line};
    if (!pfi_names_find(&build->paths, path))
        pfi_names_add(&build->paths, path, made);
}

/* A map that is listed, or that an earlier pattern placed, stays where it is. */
static void add_match(void *user, const pfi_node *pattern, const char *name, pf_rect rect)
{
    builder *build = user;
    const char *path = pfi_path_resolve(&build->world->arena, pattern->document->path, name);
    if (path && !pfi_names_find(&build->paths, path))
        add_entry(build, path, rect, pfi_node_line(pattern, "regexp"));
}

static void add_listed(builder *build, const pfi_node *node)
{
    const char *path = pfi_node_path(node, "fileName", &build->world->arena);
    if (!*path)
        pfi_document_report(node->document, node->line, PF_ERROR_FORMAT, "the map has no fileName");
    pf_rect rect = {pfi_round(pfi_node_number(node, "x", 0)),
                    pfi_round(pfi_node_number(node, "y", 0)),
                    pfi_node_int(node, "width", 0, 0, PF_MAX_COORDINATE),
                    pfi_node_int(node, "height", 0, 0, PF_MAX_COORDINATE)};
    add_entry(build, path, rect, pfi_node_line(node, "fileName"));
}

static void read_world(pfi_node *root, pfi_editor_world *world)
{
    builder build = {world, {.arena.context = world->arena.context}};
    if (pfi_node_is(root, "map")) {
        add_entry(&build, world->record.path, (pf_rect){0}, 0);
    } else {
        world->record.properties = pfi_read_properties(root, &world->arena, NULL);
        PFI_EACH_CHILD (node, root, "maps")
            add_listed(&build, node);
        pfi_match_patterns(root, add_match, &build);
    }
    if (!world->entries.count)
        pfi_node_warn(root, "", "the world has no maps");
    pfi_names_free(&build.paths);
}

static const pf_map *load_map(pfi_editor_world *world, pfi_load *load, const pf_world_entry *wanted)
{
    int line = ((const entry *)wanted)->line;
    pfi_document document = {.load = load, .path = world->record.path};
    const pfi_node referrer = {.document = &document, .name = "maps", .line = line};
    return pfi_load_map(load, wanted->path, line ? &referrer : NULL);
}

void pfi_tiled_world(pfi_load *load, pfi_editor_world *world)
{
    world->load_map = load_map;
    pfi_document document = {.load = load, .path = world->record.path};
    pfi_node *root = pfi_document_open(&document, "world");
    if (root)
        read_world(root, world);
    pfi_document_close(&document);
}
