#include "content/grid.h"
#include "import/text.h"
#include "import/tiled/build.h"
#include "import/tiled/document.h"
#include "import/tiled/tiled.h"

/* In the orders of pf_orientation and pf_cell_order. */
static const char orientations[] = "orthogonal isometric staggered hexagonal oblique";
static const char orders[] = "right-down right-up left-down left-up";

static int read_grid_length(const pfi_node *root, const char *name, int low)
{
    return pfi_node_int(root, name, 0, low, PF_MAX_CELL_SIDE);
}

static bool read_grid(const pfi_node *root, pf_map *map)
{
    const char *name = pfi_node_string(root, "orientation");
    int orientation = *name ? pfi_word_index(orientations, name) : PF_ORTHOGONAL;
    if (orientation < 0)
        return pfi_node_fail(root, "orientation", PF_ERROR_FORMAT,
                             "the orientation \"%.60s\" is not supported", name);
    map->infinite = pfi_node_bool(root, "infinite", false);
    map->width = pfi_node_int(root, "width", 0, 0, PF_MAX_COORDINATE);
    map->height = pfi_node_int(root, "height", 0, 0, PF_MAX_COORDINATE);
    map->grid = (pf_grid){.cell_width = read_grid_length(root, "tilewidth", 1),
                          .cell_height = read_grid_length(root, "tileheight", 1),
                          .orientation = (pf_orientation)orientation,
                          .order = (pf_cell_order)pfi_node_choice(root, "renderorder", orders),
                          .hex_side = read_grid_length(root, "hexsidelength", -PF_MAX_CELL_SIDE),
                          .stagger_x = pfi_node_choice(root, "staggeraxis", "y x"),
                          .stagger_even = pfi_node_choice(root, "staggerindex", "odd even"),
                          .skew_x = read_grid_length(root, "skewx", -PF_MAX_CELL_SIDE),
                          .skew_y = read_grid_length(root, "skewy", -PF_MAX_CELL_SIDE)};
    if (orientation == PF_ISOMETRIC)
        map->grid.origin_x = pfi_coordinate((int64_t)map->height * map->grid.cell_width / 2);
    const char *fault = pfi_grid_fault(&map->grid);
    return fault ? pfi_node_fail(root, "", PF_ERROR_FORMAT, "%s", fault) : pfi_node_ok(root);
}

static bool check_size(const pfi_node *root, const pf_map *map)
{
    uint64_t limit = root->document->load->context->settings.max_map_cells;
    if (!map->infinite && (uint64_t)map->width * (uint64_t)map->height > limit)
        return pfi_node_fail(root, "width", PF_ERROR_LIMIT,
                             "a map of %dx%d cells is past the limit of %llu", map->width,
                             map->height, (unsigned long long)limit);
    if (!pfi_grid_reaches(&map->grid, 0, 0, map->width, map->height))
        return pfi_node_fail(root, "width", PF_ERROR_LIMIT,
                             "a map of %dx%d cells is past the limit of %d pixels a side",
                             map->width, map->height, PF_MAX_COORDINATE);
    return true;
}

/* Hands out ids to what was saved without one, or with one that is taken. */
typedef struct numbering {
    const pfi_node *root;
    const char *noun;
    pfi_table taken;
    int last;
} numbering;

static void note_id(numbering *ids, int *id)
{
    if (*id > 0 && pfi_table_get(&ids->taken, (uint32_t)*id) != PFI_NONE) {
        pfi_node_warn(ids->root, "", "some %s share an id, so the later ones get new ids",
                      ids->noun);
        *id = 0;
    }
    if (*id > 0)
        pfi_table_put(ids->root->document->load->context, &ids->taken, (uint32_t)*id, 0);
    ids->last = pfi_max(ids->last, *id);
}

static void fill_id(numbering *ids, int *id)
{
    while (*id <= 0) {
        ids->last = ids->last == INT32_MAX ? 1 : ids->last + 1;
        if (pfi_table_get(&ids->taken, (uint32_t)ids->last) == PFI_NONE)
            *id = ids->last;
    }
}

static numbering start_numbering(const pfi_node *root, const char *noun, const char *next_id)
{
    int next = pfi_node_rounded(root, next_id, 1);
    return (numbering){.root = root, .noun = noun, .last = pfi_max(next, 1) - 1};
}

static void number_layers_and_objects(const pfi_node *root, pfi_map *map)
{
    numbering layers = start_numbering(root, "layers", "nextlayerid");
    numbering objects = start_numbering(root, "objects", "nextobjectid");
    void (*const passes[])(numbering *, int *) = {note_id, fill_id};
    for (size_t pass = 0; pass < PFI_COUNT(passes); pass++)
        for (size_t i = 0; i < map->layers.count && pfi_node_ok(root); i++) {
            pfi_map_layer *layer = pfi_map_layer_of(map->layers.items[i]);
            passes[pass](&layers, &layer->record.id);
            for (int j = 0; j < layer->record.object_count; j++)
                passes[pass](&objects, &((pf_object *)layer->objects)[j].id);
        }
    pfi_table_free(map->arena.context, &layers.taken);
    pfi_table_free(map->arena.context, &objects.taken);
}

static void read_map(pfi_node *root, pfi_map *map)
{
    pf_map *record = &map->record;
    if (!read_grid(root, record) || !check_size(root, record))
        return;
    record->class_name = pfi_node_copy(root, "class", &map->arena);
    record->background = pfi_node_color(root, "backgroundcolor", 0);
    record->parallax_origin = (pf_vec2){pfi_node_number(root, "parallaxoriginx", 0),
                                        pfi_node_number(root, "parallaxoriginy", 0)};
    record->properties = pfi_read_properties(root, &map->arena, NULL);
    pfi_object_reader objects = {.arena = &map->arena,
                                 .templates.arena.context = map->arena.context,
                                 .gids = pfi_read_gids(root, &map->catalog),
                                 .read_gids = pfi_read_gids};
    pfi_read_layers(root, map, &objects);
    pfi_names_free(&objects.templates);
}

static void read_template(pfi_node *root, pfi_map *map)
{
    map->record.grid = (pf_grid){.cell_width = 1, .cell_height = 1};
    pfi_map_layer *layer = pfi_map_add_layer(map, PF_MAP_LAYER_OBJECTS, NULL);
    if (!layer)
        return;
    pfi_object_reader objects = {
        .arena = &map->arena, .gids.catalog = &map->catalog, .read_gids = pfi_read_gids};
    layer->objects = pfi_read_lone_template(&objects, root);
    layer->record.object_count = layer->objects != NULL;
}

/* `kind` is "map" or "template". */
static const pf_map *load_as_map(pfi_load *load, const char *path, const char *kind,
                                 const pfi_node *referrer)
{
    pfi_document document = {.load = load, .path = path, .referrer = referrer};
    pfi_node *root = pfi_document_open(&document, kind);
    pfi_map *map = root ? pfi_map_new(load->context) : NULL;
    if (map) {
        map->record.path = pfi_arena_string(&map->arena, path);
        map->record.tint_mode = PF_TINT_WASH;
        (pfi_node_is(root, "map") ? read_map : read_template)(root, map);
        number_layers_and_objects(root, map);
        if (pfi_load_ok(load))
            pfi_map_finish(map);
    }
    pfi_document_close(&document);
    const pf_map *record = map ? &map->record : NULL;
    if (pfi_load_ok(load))
        return record;
    pf_map_release(record);
    return NULL;
}

const pf_map *pfi_load_map(pfi_load *load, const char *path, const pfi_node *referrer)
{
    return load_as_map(load, path, "map", referrer);
}

const pf_map *pfi_tiled_map(pfi_load *load, const char *path)
{
    return load_as_map(load, path, "map", NULL);
}

const pf_map *pfi_tiled_template(pfi_load *load, const char *path)
{
    return load_as_map(load, path, "template", NULL);
}
