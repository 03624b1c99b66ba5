/* Shows a map in a scene. */
#include "render/map_layers.h"

#include "render/object_sprite.h"
#include "render/scene.h"

#include <stdlib.h>

typedef struct numbered_object {
    const pf_object *object;
    int index;
} numbered_object;

static int by_y(const void *first, const void *second)
{
    const numbered_object *a = first;
    const numbered_object *b = second;
    if (a->object->position.y != b->object->position.y)
        return a->object->position.y < b->object->position.y ? -1 : 1;
    return (a->index > b->index) - (a->index < b->index);
}

static bool add_objects(pf_scene *scene, pf_layer layer, const pfi_map_layer *source, pf_vec2 shift)
{
    size_t count = (size_t)source->record.object_count;
    numbered_object *objects = pfi_alloc(scene->context, count, sizeof *objects);
    bool added = objects;
    for (int i = 0; i < source->record.object_count && added; i++) {
        objects[i] = (numbered_object){pf_map_layer_object(&source->record, i), i};
        added = objects[i].object;
    }
    if (added && source->record.sort_by_y)
        qsort(objects, count, sizeof *objects, by_y);
    for (size_t i = 0; i < count && added; i++) {
        pf_sprite_desc sprite;
        if (!pfi_object_sprite(objects[i].object, &source->map->record.grid, shift, &sprite) ||
            sprite.hidden)
            continue;
        sprite.layer = layer;
        added = pf_sprite_create(scene, &sprite).id;
    }
    pfi_free(scene->context, objects);
    return added;
}

pf_layer pfi_scene_add_map_layer(pf_scene *scene, const pf_map_layer *source,
                                 const pf_scene_map_desc *desc, pf_layer below)
{
    const pf_map *map = desc->map;
    pfi_layer_looks looks = pfi_map_layer_looks(source);
    pf_vec2 offset = {looks.offset.x + desc->position.x, looks.offset.y + desc->position.y};
    if (desc->no_parallax)
        looks.parallax = (pf_vec2){1, 1};
    /* Where the saved y is not the y on screen, the order in which the sprites are made decides. */
    bool by_screen_y = source->sort_by_y && map->grid.orientation != PF_ISOMETRIC &&
                       !(map->grid.orientation == PF_OBLIQUE && map->grid.skew_y);
    pf_layer handle = pf_layer_create(
        scene,
        &(pf_layer_desc){
            .name = source->name,
            .below = below,
            .grid = source->kind == PF_MAP_LAYER_TILES ? source->grid : (pf_grid){0},
            .image = source->image,
            .repeat_x = source->image && source->repeat_x,
            .repeat_y = source->image && source->repeat_y,
            .sort = source->kind == PF_MAP_LAYER_OBJECTS && by_screen_y ? PF_SORT_Y : PF_SORT_DEPTH,
            .offset = offset,
            .parallax = PF_SET(looks.parallax.x, looks.parallax.y),
            .opacity = PF_SET(looks.opacity),
            .tint = PF_SET(looks.tint),
            .tint_mode = map->tint_mode,
            .blend = source->blend,
            .hidden = !looks.visible});
    if (!handle.id)
        return handle;
    pfi_layer *layer = pfi_layer_find(scene, handle, __func__);
    pfi_map_retain(map);
    layer->source = source;
    layer->has_parallax_origin = true;
    layer->parallax_origin = (pf_vec2){map->parallax_origin.x + desc->position.x,
                                       map->parallax_origin.y + desc->position.y};
    if (source->kind != PF_MAP_LAYER_OBJECTS &&
        pf_properties_bool(source->properties, "clipped", false))
        layer->clip = pfi_box_moved(pfi_box_of_rect(map->grid_bounds), pfi_round(desc->position.x),
                                    pfi_round(desc->position.y));
    if (source->kind == PF_MAP_LAYER_TILES)
        pfi_tiles_borrow(&layer->tiles, pfi_map_layer_of(source));
    return handle;
}

static pf_layer add_layer(pf_scene *scene, const pf_map_layer *source,
                          const pf_scene_map_desc *desc)
{
    pf_layer handle = pfi_scene_add_map_layer(scene, source, desc, (pf_layer){0});
    pf_vec2 offset = pfi_map_layer_looks(source).offset;
    offset = (pf_vec2){offset.x + desc->position.x, offset.y + desc->position.y};
    if (!handle.id || !source->object_count ||
        add_objects(scene, handle, pfi_map_layer_of(source),
                    (pf_vec2){offset.x - pfi_round(offset.x), offset.y - pfi_round(offset.y)}))
        return handle;
    pf_layer_destroy(scene, handle);
    return (pf_layer){0};
}

bool pf_scene_add_map_sized(pf_scene *scene, const pf_scene_map_desc *desc, size_t desc_size)
{
    pf_scene_map_desc given;
    pfi_read_desc(&given, sizeof given, desc, desc_size);
    if (!scene || !given.map) {
        pfi_report_missing(scene ? scene->context : NULL, "pf_scene_add_map", "map");
        return false;
    }
    int count = given.map->layer_count;
    pf_layer *added = pfi_alloc(scene->context, (size_t)count, sizeof *added);
    bool whole = added;
    for (int i = 0; whole && i < count; i++)
        if (given.map->layers[i]->kind != PF_MAP_LAYER_GROUP) {
            added[i] = add_layer(scene, given.map->layers[i], &given);
            whole = added[i].id;
        }
    for (int i = count - 1; added && !whole && i >= 0; i--)
        pf_layer_destroy(scene, added[i]);
    pfi_free(scene->context, added);
    return whole;
}
