#include "content/map.h"

#include "content/color.h"
#include "content/pack/assets.h"
#include "content/pack/packed_map.h"

#include <string.h>

/* An infinite map's size is counted in blocks of this many cells a side. */
enum {
    BLOCK_SIDE = 16
};

pfi_map *pfi_map_new(pf_context *context)
{
    pfi_map *map = pfi_alloc(context, 1, sizeof *map);
    if (map)
        *map = (pfi_map){
            .record = {.path = "", .class_name = ""}, .arena = {.context = context}, .holders = 1};
    return map;
}

const pf_map *pfi_map_retain(const pf_map *map)
{
    if (map)
        pfi_map_of(map)->holders++;
    return map;
}

void pf_map_release(const pf_map *map)
{
    pfi_map *inside = pfi_map_of(map);
    if (!inside || --inside->holders)
        return;
    pf_context *context = inside->arena.context;
    pfi_pack *pack = inside->packed ? pfi_packed_detach(inside) : NULL;
    for (size_t i = 0; i < inside->layers.count; i++) {
        pf_image_release(inside->layers.items[i]->image);
        pfi_cells_free(context, &pfi_map_layer_of(inside->layers.items[i])->cells);
    }
    pfi_free(context, inside->layers.items);
    pfi_free(context, inside->objects.items);
    pfi_table_free(context, &inside->object_places);
    pfi_free(context, inside->sectors.items);
    pfi_table_free(context, &inside->sector_places);
    pfi_catalog_free(context, &inside->catalog);
    pfi_arena_free(&inside->arena);
    pfi_free(context, inside);
    if (pack)
        pfi_shared_trim(pack);
    pfi_pack_release(pack);
}

pfi_map_layer *pfi_map_add_layer(pfi_map *map, pf_map_layer_kind kind, const pf_map_layer *group)
{
    pfi_map_layer *layer = pfi_arena_alloc(&map->arena, 1, sizeof *layer);
    if (!layer || !PFI_PUSH(map->arena.context, map->layers, &layer->record))
        return NULL;
    layer->map = map;
    layer->number = (int)map->layers.count;
    layer->group_number = group ? pfi_map_layer_of(group)->number : 0;
    layer->record = (pf_map_layer){.name = "",
                                   .class_name = "",
                                   .kind = kind,
                                   .group = group,
                                   .visible = true,
                                   .opacity = 1,
                                   .tint = PFI_WHITE,
                                   .parallax = {1, 1}};
    return layer;
}

pfi_layer_looks pfi_map_layer_looks(const pf_map_layer *layer)
{
    pfi_layer_looks looks = {.visible = true, .opacity = 1, .tint = PFI_WHITE, .parallax = {1, 1}};
    for (; layer; layer = layer->group) {
        looks.visible = looks.visible && layer->visible;
        looks.opacity *= layer->opacity;
        looks.tint = pfi_multiply_channels(looks.tint, layer->tint);
        looks.offset.x += layer->offset.x;
        looks.offset.y += layer->offset.y;
        looks.parallax.x *= layer->parallax.x;
        looks.parallax.y *= layer->parallax.y;
    }
    return looks;
}

static pf_rect cells_of_grid(const pf_map *map)
{
    if (!map->infinite)
        return (pf_rect){0, 0, map->width, map->height};
    pfi_box used = {0};
    for (int i = 0; i < map->layer_count; i++)
        used = pfi_box_union(used, pfi_box_of_rect(map->layers[i]->cells));
    if (pfi_box_empty(used))
        return (pf_rect){0, 0, 1, 1};
    return pfi_box_to_rect((pfi_box){used.left & -BLOCK_SIDE, used.top & -BLOCK_SIDE,
                                     (used.right + BLOCK_SIDE - 1) & -BLOCK_SIDE,
                                     (used.bottom + BLOCK_SIDE - 1) & -BLOCK_SIDE});
}

static pfi_box widened_for_image(pfi_box bounds, const pf_map_layer *layer, pf_vec2 offset)
{
    if (!layer->repeat_x) {
        bounds.left = pfi_min(bounds.left, pfi_floor(offset.x));
        bounds.right = pfi_max(bounds.right, pfi_ceil(offset.x + layer->image->width));
    }
    if (!layer->repeat_y) {
        bounds.top = pfi_min(bounds.top, pfi_floor(offset.y));
        bounds.bottom = pfi_max(bounds.bottom, pfi_ceil(offset.y + layer->image->height));
    }
    return bounds;
}

static pf_rect widened_bounds(const pf_map *map)
{
    pfi_box bounds = pfi_box_of_rect(map->grid_bounds);
    pfi_box offsets = {0};
    for (int i = 0; i < map->layer_count; i++) {
        const pf_map_layer *layer = map->layers[i];
        pf_vec2 offset = pfi_map_layer_looks(layer).offset;
        if (layer->image)
            bounds = widened_for_image(bounds, layer, offset);
        if (layer->kind == PF_MAP_LAYER_TILES)
            offsets = pfi_box_around(offsets, (pfi_box){pfi_floor(offset.x), pfi_floor(offset.y),
                                                        pfi_ceil(offset.x), pfi_ceil(offset.y)});
    }
    return pfi_box_to_rect((pfi_box){bounds.left + offsets.left, bounds.top + offsets.top,
                                     bounds.right + offsets.right, bounds.bottom + offsets.bottom});
}

bool pfi_map_measure(pfi_map *map)
{
    pf_map *record = &map->record;
    const pf_tileset **tilesets =
        pfi_arena_alloc(&map->arena, map->catalog.entries.count, sizeof(pf_tileset *));
    if (!tilesets)
        return false;
    for (size_t i = 0; i < map->catalog.entries.count; i++)
        tilesets[i] = map->catalog.entries.items[i].tileset;
    record->tilesets = tilesets;
    record->tileset_count = (int)map->catalog.entries.count;
    record->layers = map->layers.items;
    record->layer_count = (int)map->layers.count;
    for (size_t i = 0; i < map->layers.count; i++) {
        pfi_map_layer *layer = pfi_map_layer_of(map->layers.items[i]);
        if (!layer->record.grid.cell_width)
            layer->record.grid = record->grid;
        layer->record.cells = pfi_box_to_rect(layer->cells.used);
    }
    if (!record->bounds.width) {
        record->grid_bounds = pf_grid_bounds(&record->grid, cells_of_grid(record));
        record->bounds = widened_bounds(record);
    }
    return true;
}

bool pfi_map_finish(pfi_map *map)
{
    return pfi_map_measure(map) && pfi_map_index_objects(map);
}

const pf_map_layer *pf_map_find_layer(const pf_map *map, const char *name)
{
    for (int i = 0; map && name && i < map->layer_count; i++)
        if (strcmp(map->layers[i]->name, name) == 0)
            return map->layers[i];
    return NULL;
}

const pf_object *pf_map_find_object(const pf_map *map, int id)
{
    if (map && pfi_map_of(map)->packed)
        return pfi_packed_pin(pfi_map_of(map), PFI_INDEX_IDS, (uint32_t)id);
    uint32_t place = map ? pfi_table_get(&pfi_map_of(map)->object_places, (uint32_t)id) : PFI_NONE;
    return place == PFI_NONE ? NULL : pfi_map_of(map)->objects.items[place].object;
}

pf_tile pf_map_layer_tile(const pf_map_layer *layer, int column, int row)
{
    if (!layer)
        return (pf_tile){0};
    const pfi_map_layer *inside = pfi_map_layer_of(layer);
    return pfi_catalog_tile(&inside->map->catalog, pfi_cells_get(&inside->cells, column, row));
}

const pf_object *pf_map_layer_object(const pf_map_layer *layer, int index)
{
    if (!layer || index < 0 || index >= layer->object_count)
        return NULL;
    const pfi_map_layer *inside = pfi_map_layer_of(layer);
    if (inside->map->packed)
        return pfi_packed_pin(inside->map, PFI_INDEX_ORDERS,
                              pfi_object_order(inside->number - 1, index));
    return &inside->objects[index];
}
