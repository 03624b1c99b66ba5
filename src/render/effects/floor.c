/* The perspective of a floor, for its rows and for what stands on it. */
#include "render/effects/effect.h"
#include "render/scene.h"

#include <playfield/maths.h>

enum {
    DEPTHS_TO_A_PIXEL = 16
};

const char *pfi_floor_read(pfi_floor_view *floor, const pf_floor_desc *desc, size_t desc_size)
{
    pf_floor_desc *given = &floor->given;
    pfi_read_desc(given, sizeof *given, desc, desc_size);
    double *const lengths[] = {&given->height, &given->focal_length, &given->range};
    static const double defaults[] = {32, 200, 2048};
    for (size_t i = 0; i < PFI_COUNT(lengths); i++) {
        if (!(*lengths[i] >= 0 && *lengths[i] <= PF_MAX_COORDINATE))
            return "the floor's height, focal length or range is not from 0 to the limit";
        *lengths[i] = *lengths[i] > 0 ? *lengths[i] : defaults[i];
    }
    if (!pfi_finite(given->eye) || !pfi_finite(given->horizon) || !isfinite(given->angle))
        return "the floor's eye, angle or horizon is not finite";
    floor->ahead = (pf_vec2){pf_cos(given->angle), pf_sin(given->angle)};
    return NULL;
}

static pf_color fog_at(const pf_floor_desc *given, double distance)
{
    pf_color alpha = (pf_color)pfi_round((given->fog >> 24) * distance / given->range);
    return alpha ? alpha << 24 | (given->fog & 0xffffff) : 0;
}

bool pfi_floor_row(const pfi_floor_view *floor, double y, pf_matrix *matrix, pf_color *fog)
{
    const pf_floor_desc *given = &floor->given;
    if (y <= given->horizon.y)
        return false;
    double step = given->height / (y - given->horizon.y);
    double distance = given->focal_length * step;
    if (distance > given->range)
        return false;
    *matrix = (pf_matrix){.xx = -floor->ahead.y * step, .yx = floor->ahead.x * step};
    matrix->x0 = given->eye.x + floor->ahead.x * distance - matrix->xx * given->horizon.x;
    matrix->y0 = given->eye.y + floor->ahead.y * distance - matrix->yx * given->horizon.x;
    *fog = fog_at(given, distance);
    return true;
}

/* Gives the distance along the line of sight, or 0 if the place cannot be seen. */
static double project(const pfi_floor_view *floor, pf_vec2 position, pf_vec2 *on_screen)
{
    const pf_floor_desc *given = &floor->given;
    pf_vec2 from_eye = {position.x - given->eye.x, position.y - given->eye.y};
    double distance = from_eye.x * floor->ahead.x + from_eye.y * floor->ahead.y;
    double aside = from_eye.y * floor->ahead.x - from_eye.x * floor->ahead.y;
    if (!(distance >= 1 && distance <= given->range))
        return 0;
    double scale = given->focal_length / distance;
    *on_screen =
        (pf_vec2){given->horizon.x + aside * scale, given->horizon.y + given->height * scale};
    return distance;
}

double pf_floor_project_sized(const pf_floor_desc *floor, pf_vec2 position, pf_vec2 *on_screen,
                              size_t floor_size)
{
    pfi_floor_view view;
    pf_vec2 unwanted;
    double distance = pfi_floor_read(&view, floor, floor_size)
                          ? 0
                          : project(&view, position, on_screen ? on_screen : &unwanted);
    return distance > 0 ? view.given.focal_length / distance : 0;
}

bool pfi_floor_stand(const pfi_layer *layer, pf_sprite_desc *sprite)
{
    const pfi_floor_view *floor = &layer->effect->floor;
    pf_vec2 at = {0, 0};
    double distance = project(floor, sprite->position, &at);
    if (distance == 0)
        return false;
    double size = floor->given.focal_length / distance;
    pf_vec2 scale = pfi_opt_vec2(sprite->scale, (pf_vec2){1, 1});
    sprite->position = (pf_vec2){at.x - layer->offset.x, at.y - layer->offset.y};
    sprite->scale = (pf_opt_vec2)PF_SET(scale.x * size, scale.y * size);
    sprite->depth = pfi_round(sprite->depth - distance * DEPTHS_TO_A_PIXEL);
    if (sprite->flash >> 24 == 0)
        sprite->flash = fog_at(&floor->given, distance);
    return true;
}

bool pf_sprite_stand(pf_scene *scene, pf_sprite sprite, pf_vec2 position, double size)
{
    uint32_t slot =
        scene ? pfi_handles_find(&scene->sprites.handles, sprite.id, __func__) : PFI_NONE;
    if (slot == PFI_NONE)
        return false;
    const pfi_layer *layer = scene->layers.items[scene->sprites.details.items[slot].layer];
    if (!pfi_layer_floor(layer) || !pfi_finite(position) || !isfinite(size))
        return pfi_fail(scene->context, PF_ERROR_ARGUMENT, "%s: %s", __func__,
                        pfi_layer_floor(layer) ? "the position or the size is not finite"
                                               : "the sprite's layer has no floor");
    size = pfi_clamp(size, -PF_MAX_COORDINATE, PF_MAX_COORDINATE);
    pf_sprite_desc shown = {.position = position, .scale = PF_SET(size, size)};
    if (!pfi_floor_stand(layer, &shown))
        return pf_sprite_set_visible(scene, sprite, false);
    return pf_sprite_set_position(scene, sprite, shown.position) &&
           pf_sprite_set_scale(scene, sprite, (pf_vec2){shown.scale.x, shown.scale.y}) &&
           pf_sprite_set_depth(scene, sprite, shown.depth) &&
           pf_sprite_set_flash(scene, sprite, shown.flash) &&
           pf_sprite_set_visible(scene, sprite, true);
}
