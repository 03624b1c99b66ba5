/* Making, ordering and destroying layers, and their cells. */
#include "render/layer.h"

#include "content/color.h"
#include "content/grid.h"
#include "render/effects/effect.h"
#include "render/invalidate.h"

#include <string.h>

pfi_layer *pfi_layer_find(const pf_scene *scene, pf_layer layer, const char *caller)
{
    uint32_t slot = scene ? pfi_handles_find(&scene->layer_handles, layer.id, caller) : PFI_NONE;
    return slot == PFI_NONE ? NULL : scene->layers.items[slot];
}

/* Layers come and go mostly at the top. */
static size_t place_in_order(const pf_scene *scene, const pfi_layer *layer)
{
    size_t place = scene->order.count - 1;
    while (scene->order.items[place] != layer)
        place--;
    return place;
}

static void leave_order(pf_scene *scene, const pfi_layer *layer)
{
    size_t place = place_in_order(scene, layer);
    pfi_layer **order = scene->order.items;
    memmove(order + place, order + place + 1, (--scene->order.count - place) * sizeof *order);
}

/* There is room for it. */
static void join_order(pf_scene *scene, pfi_layer *layer, const pfi_layer *below)
{
    pfi_layer **order = scene->order.items;
    size_t place = below ? place_in_order(scene, below) : scene->order.count;
    while (!layer->overlay && place > 0 && order[place - 1]->overlay)
        place--;
    while (layer->overlay && place < scene->order.count && !order[place]->overlay)
        place++;
    memmove(order + place + 1, order + place, (scene->order.count++ - place) * sizeof *order);
    order[place] = layer;
}

static const char *fault_in_repeat(const pf_layer_desc *desc)
{
    if ((desc->repeat_x && desc->columns < 1) || (desc->repeat_y && desc->rows < 1))
        return "tiles that repeat need their number of columns or rows";
    bool odd = desc->grid.stagger_x ? desc->repeat_x && desc->columns % 2
                                    : desc->repeat_y && desc->rows % 2;
    return pfi_grid_staggered(&desc->grid) && odd
               ? "a staggered axis can only repeat after an even number of cells"
               : NULL;
}

static const char *fault_in(const pf_layer_desc *desc)
{
    if (!pfi_finite(desc->offset) || !pfi_finite((pf_vec2){desc->parallax.x, desc->parallax.y}))
        return "the offset or the parallax is not finite";
    if ((unsigned)desc->sort > PF_SORT_Y || (unsigned)desc->tint_mode > PF_TINT_WASH)
        return "the sort or the tint mode is unknown";
    if (!desc->grid.cell_width && !desc->grid.cell_height)
        return NULL;
    const char *fault = pfi_grid_fault(&desc->grid);
    return fault ? fault : fault_in_repeat(desc);
}

static const char *excess_in(const pf_layer_desc *desc)
{
    if (desc->columns > PF_MAX_COORDINATE || desc->rows > PF_MAX_COORDINATE)
        return "the columns or rows are past the limit of coordinates";
    return pfi_grid_excess(&desc->grid);
}

static bool desc_allowed(pf_scene *scene, const pf_layer_desc *desc, const char *caller)
{
    const char *excess = excess_in(desc);
    if (excess)
        return pfi_fail(scene->context, PF_ERROR_LIMIT, "%s: %s", caller, excess);
    const char *fault = fault_in(desc);
    if (fault)
        return pfi_fail(scene->context, PF_ERROR_ARGUMENT, "%s: %s", caller, fault);
    return pfi_looks_accept(scene->context, desc->opacity.value, desc->blend, caller) &&
           pfi_palettes_accept(&scene->palettes, desc->palette, caller) &&
           (!desc->below.id || pfi_layer_find(scene, desc->below, caller));
}

static pfi_layer layer_of(const pf_layer_desc *desc)
{
    return (pfi_layer){
        .visible = !desc->hidden,
        .overlay = desc->overlay,
        .repeat_x = desc->repeat_x,
        .repeat_y = desc->repeat_y,
        .mask = desc->mask ? desc->mask : 1,
        .sort = desc->sort,
        .offset = {pfi_round(desc->offset.x), pfi_round(desc->offset.y)},
        .parallax = pfi_opt_vec2(desc->parallax, (pf_vec2){1, 1}),
        .looks = {.palette = desc->palette,
                  .tint = pfi_opt_color(desc->tint, PFI_WHITE),
                  .opacity = pfi_opacity_level(pfi_opt_number(desc->opacity, 1)),
                  .blend = (uint16_t)desc->blend,
                  .tint_mode = desc->tint_mode},
        .tiles = {.grid = desc->grid,
                  .period = {desc->repeat_x ? desc->columns : 0, desc->repeat_y ? desc->rows : 0}}};
}

pf_layer pf_layer_create_sized(pf_scene *scene, const pf_layer_desc *desc, size_t desc_size)
{
    pf_layer_desc given;
    pfi_read_desc(&given, sizeof given, desc, desc_size);
    if (!scene || !desc_allowed(scene, &given, "pf_layer_create"))
        return (pf_layer){0};
    pf_context *context = scene->context;
    pfi_layer made = layer_of(&given);
    made.image_art = pfi_art_for_layer(&scene->art, given.image, given.repeat_x, given.repeat_y);
    if (made.image_art == PFI_NONE ||
        !PFI_RESERVE(context, scene->layers, scene->layers.count + 1) ||
        !PFI_RESERVE(context, scene->order, scene->order.count + 1))
        return (pf_layer){0};
    made.name = pfi_copy_string(context, given.name ? given.name : "");
    pfi_layer *layer = made.name ? pfi_alloc(context, 1, sizeof *layer) : NULL;
    made.slot = layer ? pfi_handles_take(&scene->layer_handles) : PFI_NONE;
    if (made.slot == PFI_NONE) {
        pfi_free(context, layer);
        pfi_free(context, made.name);
        return (pf_layer){0};
    }
    *layer = made;
    scene->layers.items[made.slot] = layer;
    scene->layers.count = scene->layer_handles.checks.count;
    join_order(scene, layer, given.below.id ? scene->layers.items[(uint32_t)given.below.id] : NULL);
    return (pf_layer){pfi_handles_id(&scene->layer_handles, made.slot)};
}

void pfi_layer_free(pf_scene *scene, pfi_layer *layer)
{
    pfi_crowd_free(scene->context, &layer->crowd, &scene->sprites);
    pfi_calls_free(scene->context, &layer->calls);
    pfi_tiles_free(scene->context, &layer->tiles);
    pfi_effect_destroy(scene->context, layer->effect);
    if (layer->source)
        pf_map_release(&pfi_map_layer_of(layer->source)->map->record);
    pfi_free(scene->context, layer->name);
    pfi_free(scene->context, layer);
}

void pf_layer_destroy(pf_scene *scene, pf_layer layer)
{
    pfi_layer *found = layer.id ? pfi_layer_find(scene, layer, __func__) : NULL;
    if (!found)
        return;
    pfi_invalidate_layer(scene, found);
    for (size_t i = 0; i < scene->views.count; i++) {
        pf_view *view = scene->views.items[i];
        if (found->slot < view->sights.count)
            pfi_sight_free(scene, &view->sights.items[found->slot]);
    }
    leave_order(scene, found);
    scene->layers.items[found->slot] = NULL;
    pfi_handles_give_back(&scene->layer_handles, found->slot);
    pfi_layer_free(scene, found);
    scene->sweep_due = true;
}

bool pf_layer_reorder(pf_scene *scene, pf_layer layer, pf_layer below)
{
    pfi_layer *found = pfi_layer_find(scene, layer, __func__);
    const pfi_layer *other = found && below.id ? pfi_layer_find(scene, below, __func__) : NULL;
    if (!found || (below.id && !other))
        return false;
    if (found == other)
        return true;
    size_t place = place_in_order(scene, found);
    leave_order(scene, found);
    join_order(scene, found, other);
    if (scene->order.items[place] != found)
        pfi_invalidate_layer(scene, found);
    return true;
}

const char *pf_layer_name(const pf_scene *scene, pf_layer layer)
{
    const pfi_layer *found = pfi_layer_find(scene, layer, __func__);
    return found ? found->name : "";
}

const pf_map_layer *pf_layer_source(const pf_scene *scene, pf_layer layer)
{
    const pfi_layer *found = pfi_layer_find(scene, layer, __func__);
    return found ? found->source : NULL;
}

pf_tile pf_layer_tile(const pf_scene *scene, pf_layer layer, int column, int row)
{
    const pfi_layer *found = pfi_layer_find(scene, layer, __func__);
    if (!found || !pfi_tiles_have_grid(&found->tiles))
        return (pf_tile){0};
    pf_point cell = pfi_tiles_original(&found->tiles, column, row);
    return pfi_catalog_tile(&found->tiles.catalog,
                            pfi_cells_get(&found->tiles.cells, cell.x, cell.y));
}

bool pf_layer_set_tile(pf_scene *scene, pf_layer layer, int column, int row, pf_tile tile)
{
    pfi_layer *found = pfi_layer_find(scene, layer, __func__);
    if (!found || !pfi_tile_accept(scene->context, tile, __func__))
        return false;
    pfi_tiles *tiles = &found->tiles;
    if (!pfi_tiles_have_grid(tiles))
        return pfi_fail(scene->context, PF_ERROR_ARGUMENT, "%s: layer \"%s\" has no grid", __func__,
                        found->name);
    pf_point cell = pfi_tiles_original(tiles, column, row);
    if (!pfi_grid_reaches(&tiles->grid, cell.x, cell.y, 1, 1))
        return pfi_fail(scene->context, PF_ERROR_LIMIT,
                        "%s: cell %d,%d is past the limit of %d pixels from 0,0", __func__, column,
                        row, PF_MAX_COORDINATE);
    uint32_t code;
    if (!pfi_tiles_encode(scene->context, tiles, tile, &code))
        return false;
    uint32_t old = pfi_cells_get(&tiles->cells, cell.x, cell.y);
    if (code == old)
        return true;
    pfi_box extent = pfi_tiles_extent(tiles);
    pfi_box reach = tiles->reach;
    if (!pfi_tiles_write(scene->context, tiles, cell, old, code))
        return false;
    scene->art.lost_users |= old != 0;
    tiles->reach = pfi_box_union(
        reach,
        pfi_tile_reach(tile.tileset, pf_tileset_find_tile(tile.tileset, tile.id), &tiles->grid));
    pfi_invalidate_cell(scene, found, cell, code,
                        !pfi_box_holds(reach, tiles->reach) ||
                            !pfi_box_holds(extent, pfi_tiles_extent(tiles)));
    return true;
}
