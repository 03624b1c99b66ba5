/* A project's tilesets, and one for the values of each IntGrid layer. Its levels share them. */
#include "content/color.h"
#include "content/image.h"
#include "content/properties.h"
#include "import/ldtk/level.h"

#include <stdio.h>
#include <stdlib.h>

/* LDtk capitalises names unless told not to, and the engine's own properties are in lower case. */
static void add_flag(pfi_property_list *list, const char *name)
{
    char *lower = *name ? (char *)pfi_arena_string(list->arena, name) : NULL;
    if (!lower)
        return;
    for (char *at = lower; *at; at++)
        *at = (char)(*at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : *at);
    pfi_list_add(list, (pf_property){.name = name, .type = PF_PROPERTY_BOOL, .number = 1});
    pfi_list_add(list, (pf_property){.name = lower, .type = PF_PROPERTY_BOOL, .number = 1});
}

static void add_to_tile(pfi_tileset *tileset, const json_t *id, const pf_properties *added)
{
    int index = pfi_json_whole(id);
    if (index >= 0 && index < tileset->record.tile_count) /* LDtk keeps those of lost tiles */
        pfi_properties_inherit(&tileset->arena, tileset->tiles[index].properties, added,
                               &tileset->tiles[index].properties);
}

static void read_tile_properties(const pfi_json_reader *in, const json_t *json,
                                 pfi_tileset *tileset)
{
    pfi_property_list list = {.arena = &tileset->arena};
    PFI_EACH_ITEM (tag, in, pfi_json_array(in, json, "enumTags")) {
        add_flag(&list, pfi_json_string(in, tag, "enumValueId"));
        const pf_properties *flags = pfi_list_to_set(&list);
        PFI_EACH_ITEM (id, in, pfi_json_array(in, tag, "tileIds"))
            add_to_tile(tileset, id, flags);
    }
    PFI_EACH_ITEM (custom, in, pfi_json_array(in, json, "customData")) {
        pfi_list_add_string(&list, "data", pfi_json_string(in, custom, "data"));
        add_to_tile(tileset, json_object_get(custom, "tileId"), pfi_list_to_set(&list));
    }
}

/* Unlike Tiled, LDtk counts a tile that the picture's edge cuts short. */
static int tiles_along(const pf_tileset *set, int length)
{
    int step = set->tile_width + set->spacing;
    return pfi_max(length - 2 * set->margin + step - 1, 0) / step;
}

static void cut(const pfi_json_reader *in, const json_t *json, pfi_tileset *tileset)
{
    pf_tileset *set = &tileset->record;
    const pf_image *image = set->image;
    int saved_width = pfi_json_int(in, json, "pxWid", PFI_OPTIONAL(0, PF_MAX_IMAGE_SIDE, 0));
    set->columns = tiles_along(set, saved_width ? saved_width : image->width);
    if (set->columns != tiles_along(set, image->width))
        pfi_json_warn(in,
                      "the picture of tileset \"%s\" was %d pixels wide and is now %d; open "
                      "the project in LDtk and save it",
                      set->name, saved_width, image->width);
    if (!pfi_tileset_make_tiles(tileset, (int64_t)set->columns * tiles_along(set, image->height),
                                in->path))
        return;
    int step = set->tile_width + set->spacing;
    for (int id = 0; id < set->tile_count; id++) {
        int x = set->margin + id % set->columns * step;
        int y = set->margin + id / set->columns * step;
        pfi_box box = pfi_box_overlap((pfi_box){x, y, x + set->tile_width, y + set->tile_height},
                                      (pfi_box){0, 0, image->width, image->height});
        if (!pfi_box_empty(box)) {
            tileset->tiles[id].image = image;
            tileset->tiles[id].rect = pfi_box_to_rect(box);
        }
    }
}

static void read_tileset(const pfi_json_reader *in, const json_t *json, pfi_tileset *tileset)
{
    pf_tileset *set = &tileset->record;
    set->tile_width = set->tile_height = set->shape_grid_width = set->shape_grid_height =
        pfi_json_int(in, json, "tileGridSize", PFI_NEEDED(1, PF_MAX_CELL_SIDE));
    set->margin = pfi_json_int(in, json, "padding", PFI_OPTIONAL(0, PF_MAX_IMAGE_SIDE, 0));
    set->spacing = pfi_json_int(in, json, "spacing", PFI_OPTIONAL(0, PF_MAX_IMAGE_SIDE, 0));
    const pf_image *image = pfi_json_picture(in, pfi_json_string(in, json, "relPath"));
    if (image && pfi_tileset_hold_image(tileset, image)) {
        set->image = image;
        cut(in, json, tileset);
        read_tile_properties(in, json, tileset);
    }
    pf_image_release(image);
}

const pf_tile_info *pfi_ldtk_tile_at(const pf_tileset *tileset, pf_point corner)
{
    int step = tileset->tile_width + tileset->spacing;
    int64_t id = (int64_t)((corner.y - tileset->margin) / step) * tileset->columns +
                 (corner.x - tileset->margin) / step;
    const pf_tile_info *tile = pf_tileset_tile_at(tileset, pfi_coordinate(id));
    return tile && tile->image && tile->rect.x == corner.x && tile->rect.y == corner.y ? tile
                                                                                       : NULL;
}

static int value_of(const pfi_json_reader *in, const json_t *json, size_t place)
{
    /* Before 0.8, a value was its place. */
    return pfi_json_int(in, json, "value", PFI_OPTIONAL(1, INT32_MAX, (double)place + 1));
}

static const pf_properties *describe_value(const pfi_json_reader *in, const json_t *layer,
                                           const json_t *value, pfi_arena *arena)
{
    pfi_property_list list = {.arena = arena};
    add_flag(&list, pfi_json_string(in, value, "identifier"));
    int group_uid = pfi_json_whole(json_object_get(value, "groupUid"));
    PFI_EACH_ITEM (group, in, pfi_json_array(in, layer, "intGridValuesGroups"))
        if (group_uid >= 0 && pfi_json_whole(json_object_get(group, "uid")) == group_uid)
            add_flag(&list, pfi_json_string(in, group, "identifier"));
    pfi_list_add_color(&list, "__color", pfi_json_color(in, value, "color", PF_RGB(0)));
    return pfi_list_to_set(&list);
}

static const pf_image *hold_square(const pfi_json_reader *in, pfi_tileset *tileset, pf_color color)
{
    int side = tileset->record.tile_width;
    pfi_image *image = pfi_ldtk_spend_cells(in, (uint64_t)side * (uint64_t)side)
                           ? pfi_image_new(in->load->context, side, side, 0, in->path)
                           : NULL;
    if (!image)
        return NULL;
    for (int i = 0; i < side * side; i++)
        image->pixels[i] = pfi_premultiply(color);
    bool held = pfi_tileset_hold_image(tileset, &image->record);
    pf_image_release(&image->record);
    return held ? &image->record : NULL;
}

static int by_id(const void *first, const void *second)
{
    int a = ((const pf_tile_info *)first)->id;
    int b = ((const pf_tile_info *)second)->id;
    return (a > b) - (a < b);
}

static void read_values(const pfi_json_reader *in, const json_t *json, pfi_tileset *tileset)
{
    pf_tileset *set = &tileset->record;
    int side = pfi_json_int(in, json, "gridSize", PFI_NEEDED(1, PF_MAX_CELL_SIDE));
    set->tile_width = set->tile_height = set->shape_grid_width = set->shape_grid_height = side;
    json_t *values = pfi_json_array(in, json, "intGridValues");
    if (!pfi_tileset_make_tiles(tileset, (int64_t)json_array_size(values), in->path))
        return;
    PFI_EACH_ITEM (value, in, values) {
        pf_tile_info *tile = &tileset->tiles[value_at];
        tile->id = value_of(in, value, value_at);
        tile->class_name =
            pfi_keep_string(&tileset->arena, pfi_json_string(in, value, "identifier"));
        tile->properties = describe_value(in, json, value, &tileset->arena);
        tile->image = hold_square(in, tileset, pf_properties_color(tile->properties, "__color", 0));
        tile->rect = (pf_rect){0, 0, side, side};
    }
    qsort(tileset->tiles, (size_t)set->tile_count, sizeof *tileset->tiles, by_id);
    for (int i = 1; i < set->tile_count; i++)
        if (tileset->tiles[i].id == tileset->tiles[i - 1].id)
            pfi_json_report(in, PF_ERROR_FORMAT, "the value %d is defined twice",
                            tileset->tiles[i].id);
}

static const pf_tileset *
shared(const pfi_ldtk_builder *build, const json_t *definition, const char *noun,
       void (*read)(const pfi_json_reader *, const json_t *, pfi_tileset *))
{
    pfi_load *load = build->in.load;
    pfi_json_reader project = {load, build->project->path, ""};
    char key[32];
    snprintf(key, sizeof key, "%.8s %d", noun,
             pfi_json_int(&project, definition, "uid", PFI_NEEDED(-1, INT32_MAX)));
    const pf_tileset *known = pfi_names_find(&load->shelf->tilesets, key);
    pfi_tileset *tileset = known || !pfi_load_ok(load) ? NULL : pfi_tileset_new(load->context);
    if (!tileset)
        return known;
    pf_tileset *set = &tileset->record;
    set->name =
        pfi_keep_string(&tileset->arena, pfi_json_string(&project, definition, "identifier"));
    pfi_json_reader in = pfi_json_within(&project, noun, set->name);
    read(&in, definition, tileset);
    if (pfi_load_ok(load) && pfi_names_add(&load->shelf->tilesets, key, set))
        return set;
    pf_tileset_release(set);
    return NULL;
}

const pf_tileset *pfi_ldtk_tileset(const pfi_ldtk_builder *build, const json_t *definition)
{
    return *pfi_json_string(&build->in, definition, "relPath")
               ? shared(build, definition, "tileset", read_tileset)
               : NULL;
}

const pf_tileset *pfi_ldtk_value_tileset(const pfi_ldtk_layer *layer)
{
    if (layer->definition)
        return shared(layer->build, layer->definition, "layer", read_values);
    pfi_json_report(&layer->in, PF_ERROR_FORMAT, "\"layerDefUid\" is missing");
    return NULL;
}
