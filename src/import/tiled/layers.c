#include "content/color.h"
#include "content/grid.h"
#include "import/text.h"
#include "import/tiled/build.h"

/* In the orders of pf_map_layer_kind and pf_blend. */
static const char kinds[] = "layer objectgroup imagelayer group";
static const char blend_modes[] = "normal add multiply screen overlay darken lighten color-dodge "
                                  "color-burn hard-light soft-light difference exclusion";

static bool within_reach(pf_vec2 vector)
{
    return fabs(vector.x) <= PF_MAX_COORDINATE && fabs(vector.y) <= PF_MAX_COORDINATE;
}

static void read_looks(pfi_node *node, pfi_arena *arena, pf_map_layer *layer)
{
    layer->id = pfi_node_rounded(node, "id", 0);
    layer->name = pfi_node_copy(node, "name", arena);
    layer->class_name = pfi_node_copy(node, "class", arena);
    layer->visible = pfi_node_bool(node, "visible", true);
    layer->locked = pfi_node_bool(node, "locked", false);
    layer->opacity = pfi_clamp(pfi_node_number(node, "opacity", 1), 0, 1);
    layer->tint = pfi_node_color(node, "tintcolor", PFI_WHITE);
    layer->blend = (pf_blend)pfi_node_choice(node, "mode", blend_modes);
    layer->offset =
        (pf_vec2){pfi_node_number(node, "offsetx", 0), pfi_node_number(node, "offsety", 0)};
    /* Before 0.15, an image layer was placed by these. */
    if (layer->kind == PF_MAP_LAYER_IMAGE && !pfi_node_attribute(node, "offsetx") &&
        !pfi_node_attribute(node, "offsety"))
        layer->offset = (pf_vec2){pfi_node_number(node, "x", 0), pfi_node_number(node, "y", 0)};
    layer->parallax =
        (pf_vec2){pfi_node_number(node, "parallaxx", 1), pfi_node_number(node, "parallaxy", 1)};
    layer->properties = pfi_read_properties(node, arena, NULL);
    pfi_layer_looks looks = pfi_map_layer_looks(layer);
    if (!within_reach(looks.offset) || !within_reach(looks.parallax))
        pfi_document_report(
            node->document, node->line, PF_ERROR_LIMIT,
            "layer \"%s\": with its groups, its offset or parallax is past the limit of %d",
            layer->name, PF_MAX_COORDINATE);
}

static void read_tile_layer(pfi_node *node, const pfi_gids *gids, pfi_map_layer *layer)
{
    pfi_gids_take_cells(gids, node, &layer->cells);
    pf_rect used = pfi_box_to_rect(layer->cells.used);
    if (used.width > 0 &&
        !pfi_grid_reaches(&layer->map->record.grid, used.x, used.y, used.width, used.height))
        pfi_document_report(node->document, node->line, PF_ERROR_LIMIT,
                            "layer \"%s\" has tiles past the limit of %d pixels from the origin",
                            layer->record.name, PF_MAX_COORDINATE);
}

static void read_content(pfi_node *node, pfi_object_reader *objects, pfi_map_layer *layer)
{
    pf_map_layer *record = &layer->record;
    if (record->kind == PF_MAP_LAYER_TILES) {
        read_tile_layer(node, &objects->gids, layer);
    } else if (record->kind == PF_MAP_LAYER_OBJECTS) {
        record->color = pfi_node_color(node, "color", PF_RGB(0xa0a0a4));
        record->sort_by_y = pfi_node_choice(node, "draworder", "topdown index") == 0;
        layer->objects = pfi_read_objects(objects, node, &record->object_count);
    } else if (record->kind == PF_MAP_LAYER_IMAGE) {
        record->repeat_x = pfi_node_bool(node, "repeatx", false);
        record->repeat_y = pfi_node_bool(node, "repeaty", false);
        record->image = pfi_read_image(pfi_node_find(node->first, "image"), true);
    }
}

void pfi_read_layers(pfi_node *root, pfi_map *map, pfi_object_reader *objects)
{
    const pf_map_layer *group = NULL;
    int group_depth = 0;
    for (pfi_node *node = root->first; node && pfi_node_ok(node);
         node = pfi_node_after(node, root, pfi_node_is(node, "group"))) {
        int kind = pfi_word_index(kinds, node->name);
        if (kind < 0)
            continue;
        for (; group && group_depth > node->parent->depth; group_depth--)
            group = group->group;
        pfi_map_layer *layer = pfi_map_add_layer(map, (pf_map_layer_kind)kind, group);
        if (!layer)
            return;
        node->used = true;
        read_looks(node, &map->arena, &layer->record);
        read_content(node, objects, layer);
        if (kind == PF_MAP_LAYER_GROUP) {
            group = &layer->record;
            group_depth++;
        }
    }
}
