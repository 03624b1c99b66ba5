#include "render/object_sprite.h"

#include "render/picture.h"

#include <playfield/maths.h>

pf_vec2 pfi_object_anchor(const pf_tileset *tileset, const pf_grid *grid)
{
    int alignment = (int)tileset->alignment;
    if (alignment == PF_ALIGN_DEFAULT)
        alignment = grid->orientation == PF_ISOMETRIC ? PF_ALIGN_BOTTOM : PF_ALIGN_BOTTOM_LEFT;
    int column = (alignment - PF_ALIGN_TOP_LEFT) % 3;
    int row = (alignment - PF_ALIGN_TOP_LEFT) / 3;
    return (pf_vec2){column / 2.0, row / 2.0};
}

static bool read_point(const pf_properties *properties, const char *x, const char *y,
                       pf_vec2 *point)
{
    *point = (pf_vec2){0, 0};
    if (!pf_properties_find(properties, x))
        return false;
    *point = (pf_vec2){
        pfi_clamp(pf_properties_number(properties, x, 0), -PF_MAX_COORDINATE, PF_MAX_COORDINATE),
        pfi_clamp(pf_properties_number(properties, y, 0), -PF_MAX_COORDINATE, PF_MAX_COORDINATE)};
    return true;
}

bool pfi_object_pivot(const pf_object *object, pf_vec2 *pivot)
{
    return read_point(object ? object->properties : NULL, "__pivot_x", "__pivot_y", pivot);
}

pf_vec2 pfi_object_pivot_offset(const pf_object *object)
{
    pf_vec2 pivot;
    return pfi_object_pivot(object, &pivot)
               ? (pf_vec2){pivot.x * object->size.x, pivot.y * object->size.y}
               : pivot;
}

bool pfi_tile_pivot(const pf_tile_info *tile, pf_vec2 *pivot)
{
    return read_point(tile->properties, "pivot_x", "pivot_y", pivot);
}

pf_vec2 pfi_turned(pf_vec2 vector, double degrees)
{
    double cosine = pf_cos(degrees);
    double sine = pf_sin(degrees);
    return (pf_vec2){vector.x * cosine - vector.y * sine, vector.x * sine + vector.y * cosine};
}

static pf_sprite_desc sprite_of(const pf_object *object, const pf_tile_info *tile,
                                const pf_grid *grid, pf_vec2 shift)
{
    const pf_tileset *tileset = object->tile.tileset;
    pf_vec2 size = object->size;
    pf_vec2 picture = {tile->rect.width, tile->rect.height};
    pf_vec2 scale = pfi_fitting_scale(tile->rect, size, tileset->keep_aspect);
    pf_vec2 anchor = pfi_object_anchor(tileset, grid);
    /* The middle of the picture, from the object's position and before the object is turned. */
    pf_vec2 middle = {(0.5 - anchor.x) * size.x + tileset->offset.x * scale.x,
                      (0.5 - anchor.y) * size.y + tileset->offset.y * scale.y};
    pf_vec2 pivot, pin;
    if (pfi_object_pivot(object, &pivot) && pfi_tile_pivot(tile, &pin)) { /* it keeps its size */
        scale = (pf_vec2){1, 1};
        middle = (pf_vec2){pivot.x * size.x - pin.x + picture.x / 2,
                           pivot.y * size.y - pin.y + picture.y / 2};
    }
    pf_sprite_desc sprite = {.tile = object->tile, .rotation = object->rotation};
    if (grid->orientation == PF_HEXAGONAL) {
        double turn = (sprite.tile.flips & PF_FLIP_DIAGONAL ? 60 : 0) +
                      (sprite.tile.flips & PF_TURN_120 ? 120 : 0);
        sprite.tile.flips &= PF_FLIP_X | PF_FLIP_Y;
        sprite.rotation += turn;
        middle = pfi_turned(middle, -turn);
    } else if (sprite.tile.flips & PF_FLIP_DIAGONAL) { /* it stays on its bottom-left corner */
        middle = (pf_vec2){middle.x + (size.y - size.x) / 2, middle.y + (size.y - size.x) / 2};
        picture = (pf_vec2){picture.y, picture.x};
        scale = (pf_vec2){scale.y, scale.x};
    }
    /* A sprite lies on a whole pixel, so what an object's position has beyond that joins the
     * origin. */
    pf_vec2 exact = pf_grid_project(grid, object->position);
    exact = (pf_vec2){exact.x + shift.x, exact.y + shift.y};
    sprite.position = (pf_vec2){pfi_round(exact.x), pfi_round(exact.y)};
    pf_vec2 rest = pfi_turned((pf_vec2){exact.x - sprite.position.x, exact.y - sprite.position.y},
                              -sprite.rotation);
    sprite.origin = (pf_vec2){picture.x / 2 - (middle.x + rest.x) / scale.x,
                              picture.y / 2 - (middle.y + rest.y) / scale.y};
    sprite.scale = (pf_opt_vec2)PF_SET(scale.x, scale.y);
    sprite.opacity = (pf_opt_number)PF_SET(object->opacity);
    return sprite;
}

bool pfi_object_sprite(const pf_object *object, const pf_grid *grid, pf_vec2 shift,
                       pf_sprite_desc *sprite)
{
    const pf_tile_info *tile = pf_tileset_find_tile(object->tile.tileset, object->tile.id);
    if (!tile || !tile->image)
        return false;
    *sprite = sprite_of(object, tile, grid, shift);
    sprite->hidden = !object->visible;
    return pfi_finite(sprite->origin); /* it is not, for an object with no width or height */
}

pfi_box pfi_picture_reach(pf_tile tile, pf_vec2 origin, pf_vec2 scale, double rotation)
{
    const pf_tile_info *info = pf_tileset_find_tile(tile.tileset, tile.id);
    pf_vec2 size = info ? (pf_vec2){info->rect.width, info->rect.height} : (pf_vec2){0, 0};
    if (tile.flips & PF_FLIP_DIAGONAL)
        size = (pf_vec2){size.y, size.x};
    pfi_box reach = {0};
    for (int corner = 0; corner < 4; corner++) {
        pf_vec2 point = {((corner & 1 ? size.x : 0) - origin.x) * scale.x,
                         ((corner & 2 ? size.y : 0) - origin.y) * scale.y};
        reach =
            pfi_box_union(reach, pfi_box_at(rotation != 0 ? pfi_turned(point, rotation) : point));
    }
    return reach;
}
