#include "render/panel.h"

#include "content/color.h"
#include "content/tileset.h"
#include "render/scene.h"

#include <playfield/map.h>

/* A descriptor that has been checked. It does not hold its image. */
typedef struct nine_patch {
    const pf_image *image;
    pf_rect rect;
    pfi_box borders;
    bool stretch;
    pf_color tint;
} nine_patch;

static const pf_object *find_slice(const pf_tile_info *tile, const char *name)
{
    for (int i = 0; i < tile->shape_count; i++) {
        const pf_object *shape = tile->shapes[i];
        if (name ? strcmp(shape->name, name) == 0 : !!pf_properties_find(shape->properties, "left"))
            return shape;
    }
    return NULL;
}

static int border_of(const pf_object *slice, const char *side, int length)
{
    return pfi_round(
        pf_properties_number(slice ? slice->properties : NULL, side, floor(length / 3.0)));
}

static bool leaves_a_middle(int first, int last, int length)
{
    return first >= 0 && last >= 0 && last < length && first < length - last;
}

static bool describe(pf_context *context, nine_patch *patch, const pf_panel_desc *desc,
                     const char *caller)
{
    pf_tile latest = pfi_tile_latest(desc->tile);
    if (!pfi_tile_accept(context, latest, caller))
        return false;
    const pf_tile_info *tile = pf_tileset_find_tile(latest.tileset, latest.id);
    const pf_image *image = tile ? tile->image : pfi_image_latest(desc->image);
    if (!image || (tile && desc->image))
        return pfi_fail(context, PF_ERROR_ARGUMENT,
                        "%s: a panel needs one picture, a tile's or an image", caller);
    const pf_object *slice = tile ? find_slice(tile, desc->slice) : NULL;
    if (desc->slice && !slice)
        return pfi_fail(context, PF_ERROR_ARGUMENT, "%s: the panel's picture has no slice \"%s\"",
                        caller, desc->slice);
    pf_rect whole = tile ? tile->rect : (pf_rect){0, 0, image->width, image->height};
    pf_rect rect = whole;
    if (slice)
        rect = (pf_rect){whole.x + pfi_round(slice->position.x),
                         whole.y + pfi_round(slice->position.y), pfi_round(slice->size.x),
                         pfi_round(slice->size.y)};
    if (rect.x < whole.x || rect.y < whole.y || rect.x + rect.width > whole.x + whole.width ||
        rect.y + rect.height > whole.y + whole.height)
        return pfi_fail(context, PF_ERROR_ARGUMENT,
                        "%s: the panel's slice reaches outside its picture", caller);
    pfi_box borders = {desc->left, desc->top, desc->right, desc->bottom};
    if (!desc->left && !desc->top && !desc->right && !desc->bottom)
        borders = (pfi_box){
            border_of(slice, "left", rect.width), border_of(slice, "top", rect.height),
            border_of(slice, "right", rect.width), border_of(slice, "bottom", rect.height)};
    if (!leaves_a_middle(borders.left, borders.right, rect.width) ||
        !leaves_a_middle(borders.top, borders.bottom, rect.height))
        return pfi_fail(context, PF_ERROR_ARGUMENT,
                        "%s: the panel's borders are negative, or leave no middle in %dx%d", caller,
                        rect.width, rect.height);
    *patch =
        (nine_patch){image, rect, borders, desc->stretch, pfi_opt_color(desc->tint, PFI_WHITE)};
    return true;
}

bool pfi_panel_accept(pf_context *context, const pf_panel_desc *desc, const char *caller)
{
    return describe(context, &(nine_patch){0}, desc, caller);
}

/* One axis of a panel. */
typedef struct axis {
    int drawn, source, first, last;
} axis;

static int source_of(axis along, int at, bool stretch)
{
    int borders = along.first + along.last;
    /* Borders that do not fit share what room there is. */
    if (along.drawn < borders ? at * borders < along.first * along.drawn : at < along.first)
        return at;
    if (at >= along.drawn - along.last)
        return along.source - (along.drawn - at);
    int middle = along.source - borders;
    at -= along.first;
    return along.first +
           (stretch ? (2 * at + 1) * middle / (2 * (along.drawn - borders)) : at % middle);
}

typedef struct panel_key {
    const nine_patch *patch;
    pf_point size;
} panel_key;

static bool put_together(pf_context *context, const void *key, pfi_stamp *stamp)
{
    const nine_patch *patch = ((const panel_key *)key)->patch;
    pf_point size = ((const panel_key *)key)->size;
    pfi_image *image = pfi_image_new(context, size.x, size.y, 0, "pf_draw_panel");
    if (!image)
        return false;
    axis across = {size.x, patch->rect.width, patch->borders.left, patch->borders.right};
    axis down = {size.y, patch->rect.height, patch->borders.top, patch->borders.bottom};
    pf_pixel *to = image->pixels;
    for (int y = 0; y < size.y; y++) {
        int row = patch->rect.y + source_of(down, y, patch->stretch);
        for (int x = 0; x < size.x; x++)
            *to++ = pfi_image_pixel_at(patch->image,
                                       patch->rect.x + source_of(across, x, patch->stretch), row);
    }
    *stamp = (pfi_stamp){.image = image, .source = pfi_image_retain(patch->image)};
    return true;
}

static uint64_t hash_of(const nine_patch *patch, pf_point size)
{
    uint64_t hash = pfi_hash_add(pfi_hash_number((uintptr_t)patch->image), patch->stretch);
    hash = pfi_hash_bytes(hash, &patch->rect, sizeof patch->rect);
    hash = pfi_hash_bytes(hash, &patch->borders, sizeof patch->borders);
    return pfi_hash_add(hash, pfi_pair_key(size.x, size.y));
}

static bool draw_patch(pf_canvas *canvas, pf_vec2 position, pf_point size, const nine_patch *patch)
{
    pf_scene *scene = canvas->scene;
    if (size.x < 1 || size.y < 1)
        return true;
    if (size.x > PF_MAX_PANEL_SIDE || size.y > PF_MAX_PANEL_SIDE)
        return pfi_fail(scene->context, PF_ERROR_LIMIT,
                        "pf_draw_panel: %dx%d is past the limit of %d pixels a side", size.x,
                        size.y, PF_MAX_PANEL_SIDE);
    const pfi_stamp *stamp =
        pfi_stamp_cache_get(scene->context, &scene->panels, hash_of(patch, size), put_together,
                            &(panel_key){patch, size});
    return stamp && pf_draw_sprite(canvas, &(pf_sprite_desc){.image = &stamp->image->record,
                                                             .position = position,
                                                             .tint = PF_SET(patch->tint)});
}

bool pf_draw_panel_sized(pf_canvas *canvas, pf_vec2 position, pf_vec2 size,
                         const pf_panel_desc *desc, size_t desc_size)
{
    static const char caller[] = "pf_draw_panel";
    pf_panel_desc given;
    pfi_read_desc(&given, sizeof given, desc, desc_size);
    nine_patch patch;
    return canvas && pfi_position_accept(canvas->scene->context, position, caller) &&
           pfi_position_accept(canvas->scene->context, size, caller) &&
           describe(canvas->scene->context, &patch, &given, caller) &&
           draw_patch(canvas, position, (pf_point){pfi_round(size.x), pfi_round(size.y)}, &patch);
}
