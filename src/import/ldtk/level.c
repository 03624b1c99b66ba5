#include "import/ldtk/level.h"

#include "content/color.h"
#include "content/grid.h"
#include "import/text.h"

#include <stdio.h>
#include <string.h>

enum {
    INT_GRID,
    ENTITIES
};

static const char layer_types[] = "IntGrid Entities Tiles AutoLayer";

pfi_map_layer *pfi_ldtk_add_layer(pfi_ldtk_layer *layer, pf_map_layer_kind kind)
{
    pfi_map *map = layer->build->map;
    pfi_map_layer *added = pfi_json_ok(&layer->in) ? pfi_map_add_layer(map, kind, NULL) : NULL;
    size_t size = strlen(layer->looks.name) + sizeof "/2147483647";
    char *name = added ? pfi_arena_alloc(&map->arena, size, 1) : NULL;
    if (!name)
        return NULL;
    layer->count++;
    snprintf(name, size, layer->count > 1 ? "%s/%d" : "%s", layer->looks.name, layer->count);
    added->record = layer->looks;
    added->record.id = (int)map->layers.count;
    added->record.name = name;
    added->record.kind = kind;
    return added;
}

bool pfi_ldtk_spend_cells(const pfi_json_reader *in, uint64_t count)
{
    uint64_t limit = in->load->context->settings.max_map_cells;
    in->load->cells += count;
    return in->load->cells <= limit ||
           pfi_json_fail(in, PF_ERROR_LIMIT, "the layers are past the limit of %llu cells",
                         (unsigned long long)limit);
}

void pfi_ldtk_set_cell(const pfi_json_reader *in, pfi_map_layer *layer, pf_point cell,
                       uint32_t code)
{
    size_t chunks = layer->cells.chunks.count;
    if (pfi_cells_write(in->load->context, &layer->cells, cell.x, cell.y, &code, 1))
        pfi_ldtk_spend_cells(in, (layer->cells.chunks.count - chunks) << 2 * PFI_CHUNK_SHIFT);
}

static void read_parallax(pfi_ldtk_layer *layer)
{
    const pfi_json_reader *in = &layer->in;
    double x = pfi_json_number(in, layer->definition, "parallaxFactorX", PFI_OPTIONAL(-99, 99, 0));
    double y = pfi_json_number(in, layer->definition, "parallaxFactorY", PFI_OPTIONAL(-99, 99, 0));
    layer->looks.parallax = (pf_vec2){1 - x, 1 - y};
    if (x != 0 || y != 0) { /* LDtk moves the layers of one level at a time */
        pfi_property_list list = {.arena = &layer->build->map->arena};
        pfi_list_add(&list, (pf_property){"clipped", PF_PROPERTY_BOOL, .number = 1});
        layer->looks.properties = pfi_list_to_set(&list);
    }
    if (x != 0 && pfi_json_bool(in, layer->definition, "parallaxScaling", true))
        pfi_json_warn(in,
                      "layer \"%s\": parallax scaling is not supported, so it keeps its size; "
                      "untick its \"Scale\" in LDtk",
                      layer->looks.name);
}

static void read_looks(pfi_ldtk_layer *layer)
{
    const pfi_json_reader *in = &layer->in;
    pf_map_layer *looks = &layer->looks;
    pfi_range reach = PFI_OPTIONAL(-PF_MAX_COORDINATE, PF_MAX_COORDINATE, 0);
    looks->class_name =
        pfi_keep_string(&layer->build->map->arena, pfi_json_string(in, layer->json, "__type"));
    looks->visible = pfi_json_bool(in, layer->json, "visible", true);
    looks->opacity = pfi_json_number(in, layer->json, "__opacity", PFI_OPTIONAL(0, 1, 1));
    looks->tint = PFI_WHITE;
    looks->offset.x = pfi_json_int(in, layer->json, "__pxTotalOffsetX", reach);
    looks->offset.y = pfi_json_int(in, layer->json, "__pxTotalOffsetY", reach);
    looks->grid.cell_width = looks->grid.cell_height =
        pfi_json_int(in, layer->json, "__gridSize", PFI_NEEDED(1, PF_MAX_CELL_SIDE));
    read_parallax(layer);
}

static void read_layer(pfi_ldtk_builder *build, const pfi_json_reader *in, const json_t *json)
{
    const char *name = pfi_json_string(in, json, "__identifier");
    pfi_ldtk_layer layer = {build, pfi_json_within(in, "layer", name), json, .looks.name = name};
    layer.definition =
        pfi_ldtk_definition(build->project, &layer.in, "layers", json, "layerDefUid");
    read_looks(&layer);
    int type = pfi_word_index(layer_types, layer.looks.class_name);
    if (type < 0)
        pfi_json_warn(in, "layers of type \"%.60s\" are not supported, and are left out",
                      layer.looks.class_name);
    if (type < 0 || !pfi_json_ok(in))
        return;
    if (type == INT_GRID)
        pfi_ldtk_add_int_grid(&layer);
    if (type == ENTITIES)
        pfi_ldtk_add_entities(&layer);
    else
        pfi_ldtk_add_tiles(&layer);
}

/* A map has one grid of its own: that of the top IntGrid layer, or else of the top layer. */
static void choose_grid(pfi_ldtk_builder *build, size_t first_layer)
{
    pf_map *map = &build->map->record;
    map->grid = (pf_grid){.cell_width = 16, .cell_height = 16};
    bool from_values = false;
    for (size_t i = first_layer; i < build->map->layers.count; i++) {
        const pf_map_layer *layer = build->map->layers.items[i];
        bool has_values = pfi_word_index(layer_types, layer->class_name) == INT_GRID;
        if (has_values || !from_values)
            map->grid = layer->grid;
        from_values |= has_values;
    }
    map->width = (map->bounds.width - 1) / map->grid.cell_width + 1;
    map->height = (map->bounds.height - 1) / map->grid.cell_height + 1;
    if (!pfi_grid_reaches(&map->grid, 0, 0, map->width, map->height))
        pfi_json_report(&build->in, PF_ERROR_LIMIT,
                        "its cells are past the limit of %d pixels a side", PF_MAX_COORDINATE);
}

static void add_neighbours(const pfi_ldtk_builder *build, pfi_property_list *list)
{
    const pfi_json_reader *in = &build->in;
    pfi_property_list neighbours = {.arena = list->arena}, members = neighbours;
    PFI_EACH_ITEM (json, in, pfi_json_array(in, build->level->json, "__neighbours")) {
        const pfi_ldtk_level *level = pfi_ldtk_level_of(build->project, in, json);
        if (!level)
            continue;
        pfi_list_add_string(&members, "direction", pfi_json_string(in, json, "dir"));
        pfi_list_add_string(&members, "level", level->name);
        pfi_list_add_class(&neighbours, "", "Neighbour", &members);
    }
    pfi_list_add_list(list, "__neighbours", &neighbours);
}

static const pf_properties *read_properties(pfi_ldtk_builder *build)
{
    const pfi_json_reader *in = &build->in;
    const json_t *json = build->level->json;
    pfi_property_list list = {.arena = &build->map->arena};
    pfi_ldtk_add_fields(build, in, json, NULL, &list);
    pfi_list_add_string(&list, "__level", build->level->name);
    pfi_list_add_string(&list, "__iid", pfi_json_string(in, json, "iid"));
    pfi_list_add_int(&list, "__depth", build->level->depth);
    add_neighbours(build, &list);
    return pfi_list_to_set(&list);
}

const pf_map *pfi_ldtk_build_level(pfi_load *load, pfi_ldtk_project *project,
                                   const pfi_ldtk_level *level)
{
    pfi_map *map = pfi_map_new(load->context);
    if (!map)
        return NULL;
    pfi_ldtk_builder build = {
        pfi_json_within(&(pfi_json_reader){load, project->path, ""}, "level", level->name), project,
        level, .map = map};
    pf_map *record = &map->record;
    pf_rect rect = level->entry.rect;
    record->path = pfi_keep_string(&map->arena, level->entry.path);
    record->class_name = "LDtk level";
    record->bounds = record->grid_bounds = (pf_rect){0, 0, rect.width, rect.height};
    record->parallax_origin = (pf_vec2){rect.width / 2.0, rect.height / 2.0};
    pfi_ldtk_add_background(&build);
    size_t first_layer = map->layers.count;

    pfi_json_reader in = build.in;
    json_t *layers = pfi_ldtk_read_layers(project, level, &in, &map->arena);
    for (size_t i = json_array_size(layers); i-- && pfi_load_ok(load);)
        read_layer(&build, &in, json_array_get(layers, i));
    json_decref(layers);
    pfi_table_free(load->context, &build.object_ids);
    if (pfi_load_ok(load)) {
        choose_grid(&build, first_layer);
        record->properties = read_properties(&build);
        pfi_map_finish(map);
    }
    return record;
}
