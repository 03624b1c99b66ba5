/* The calls that change how a layer looks and where it lies. A view finds out for itself when a
 * layer has moved, or has come into or gone out of its sight. */
#include "render/invalidate.h"

#include <string.h>

bool pf_layer_visible(const pf_scene *scene, pf_layer layer)
{
    const pfi_layer *found = pfi_layer_find(scene, layer, __func__);
    return found && found->visible;
}

bool pf_layer_set_visible(pf_scene *scene, pf_layer layer, bool visible)
{
    pfi_layer *found = pfi_layer_find(scene, layer, __func__);
    if (found)
        found->visible = visible;
    return found;
}

bool pf_layer_set_mask(pf_scene *scene, pf_layer layer, uint32_t mask)
{
    pfi_layer *found = pfi_layer_find(scene, layer, __func__);
    if (found)
        found->mask = mask;
    return found;
}

static pfi_layer *find_to_place(pf_scene *scene, pf_layer layer, pf_vec2 value, const char *caller)
{
    pfi_layer *found = pfi_layer_find(scene, layer, caller);
    if (!found || pfi_finite(value))
        return found;
    pfi_report(scene->context, PF_ERROR_ARGUMENT, "%s: a coordinate is not finite", caller);
    return NULL;
}

bool pf_layer_set_offset(pf_scene *scene, pf_layer layer, pf_vec2 offset)
{
    pfi_layer *found = find_to_place(scene, layer, offset, __func__);
    if (found)
        found->offset = (pf_point){pfi_round(offset.x), pfi_round(offset.y)};
    return found;
}

bool pf_layer_set_parallax(pf_scene *scene, pf_layer layer, pf_vec2 parallax)
{
    pfi_layer *found = find_to_place(scene, layer, parallax, __func__);
    if (found)
        found->parallax = parallax;
    return found;
}

bool pf_layer_set_parallax_origin(pf_scene *scene, pf_layer layer, pf_vec2 origin)
{
    pfi_layer *found = find_to_place(scene, layer, origin, __func__);
    if (found) {
        found->parallax_origin = origin;
        found->has_parallax_origin = true;
    }
    return found;
}

/* Sets one field of a layer, and redraws the layer if that changes it. Always true. */
static bool restyle(pf_scene *scene, pfi_layer *layer, void *field, const void *value, size_t size)
{
    if (memcmp(field, value, size) != 0) {
        pfi_invalidate_layer(scene, layer);
        memcpy(field, value, size);
    }
    return true;
}

bool pf_layer_set_opacity(pf_scene *scene, pf_layer layer, double opacity)
{
    pfi_layer *found = pfi_layer_find(scene, layer, __func__);
    uint16_t level = pfi_opacity_level(opacity);
    return found && pfi_looks_accept(scene->context, opacity, PF_BLEND_NORMAL, __func__) &&
           restyle(scene, found, &found->looks.opacity, &level, sizeof level);
}

bool pf_layer_set_tint(pf_scene *scene, pf_layer layer, pf_color tint)
{
    pfi_layer *found = pfi_layer_find(scene, layer, __func__);
    return found && restyle(scene, found, &found->looks.tint, &tint, sizeof tint);
}

bool pf_layer_set_blend(pf_scene *scene, pf_layer layer, pf_blend blend)
{
    pfi_layer *found = pfi_layer_find(scene, layer, __func__);
    uint16_t mode = (uint16_t)blend;
    return found && pfi_looks_accept(scene->context, 1, blend, __func__) &&
           restyle(scene, found, &found->looks.blend, &mode, sizeof mode);
}

bool pf_layer_set_palette(pf_scene *scene, pf_layer layer, pf_palette palette)
{
    pfi_layer *found = pfi_layer_find(scene, layer, __func__);
    return found && pfi_palettes_accept(&scene->palettes, palette, __func__) &&
           restyle(scene, found, &found->looks.palette, &palette, sizeof palette);
}

bool pf_layer_set_sort(pf_scene *scene, pf_layer layer, pf_sort sort)
{
    pfi_layer *found = pfi_layer_find(scene, layer, __func__);
    if (found && (unsigned)sort > PF_SORT_Y)
        return pfi_fail(scene->context, PF_ERROR_ARGUMENT, "%s: there is no sort %d", __func__,
                        (int)sort);
    return found && restyle(scene, found, &found->sort, &sort, sizeof sort);
}

bool pf_layer_set_image(pf_scene *scene, pf_layer layer, const pf_image *image)
{
    pfi_layer *found = pfi_layer_find(scene, layer, __func__);
    uint32_t art =
        found ? pfi_art_for_layer(&scene->art, image, found->repeat_x, found->repeat_y) : PFI_NONE;
    if (art == PFI_NONE)
        return false;
    scene->art.lost_users |= art != found->image_art;
    return restyle(scene, found, &found->image_art, &art, sizeof art);
}
