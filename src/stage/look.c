#include "stage/look.h"

#include "content/tileset.h"
#include "render/object_sprite.h"
#include "stage/stage.h"

#include <string.h>

static const pfi_look plain = {.scale = {1, 1}, .opacity = 1, .tint = PF_RGB(0xffffff)};

const pfi_look *pfi_look_seen(const pfi_entity *entity)
{
    return entity && entity->look ? entity->look : &plain;
}

pfi_look *pfi_look_of(pfi_entity *entity)
{
    if (entity->look)
        return entity->look;
    pfi_stage *stage = entity->stage;
    pfi_cast *cast = stage->cast;
    if (!pfi_roster_reserve(cast->memory, &stage->shown))
        return NULL;
    entity->look_slot = pfi_pool_take(cast->memory, &cast->looks);
    if (entity->look_slot == PFI_NONE)
        return NULL;
    entity->look = pfi_pool_at(&cast->looks, entity->look_slot);
    *entity->look = plain;
    if (entity->shown_at == PFI_NONE)
        entity->previous = entity->position;
    pfi_roster_join(&stage->shown, entity);
    return entity->look;
}

void pfi_look_remove(pfi_entity *entity)
{
    if (entity->look)
        pfi_pool_give_back(&entity->stage->cast->looks, entity->look_slot);
    entity->look = NULL;
}

bool pfi_look_set_tile(pfi_entity *entity, pf_tile tile)
{
    bool kept = !tile.tileset || (entity->look && entity->look->tile.tileset == tile.tileset) ||
                pfi_art_keep(entity->stage, tile.tileset);
    if (!kept || !pfi_look_of(entity))
        return false;
    entity->look->origin_given &= !entity->look->placeholder;
    entity->look->placeholder = false;
    entity->look->tile = tile;
    entity->look->still = false;
    pfi_playback_stop(entity);
    pfi_look_align(entity);
    return true;
}

bool pfi_look_set_sheet(pfi_entity *entity, const pf_tileset *sheet)
{
    sheet = pfi_tileset_latest(sheet);
    pf_tile shown = pfi_look_seen(entity)->tile;
    const pf_tile_info *first = pf_tileset_tile_at(sheet, 0);
    return shown.tileset == sheet ||
           pfi_look_set_tile(entity,
                             (pf_tile){first ? sheet : NULL, first ? first->id : 0, shown.flips});
}

bool pfi_look_of_class(pfi_entity *entity)
{
    const pfi_class *kind = entity->kind;
    if (!kind || !kind->desc.sheet)
        return true;
    if (!pfi_look_set_sheet(entity, kind->desc.sheet))
        return false;
    entity->look->hidden = entity->object && !entity->object->visible;
    const pf_tileset *sheet = entity->look->tile.tileset;
    const pf_animation *animation = sheet == kind->desc.sheet
                                        ? kind->animation
                                        : pf_tileset_find_animation(sheet, kind->desc.animation);
    return !animation || pfi_playback_start(entity, animation);
}

/* Where a point of the tile lies in its flipped picture. */
static pf_vec2 flipped(const pfi_look *look, pf_vec2 point)
{
    if (look->tile.flips & PF_FLIP_DIAGONAL)
        point = (pf_vec2){point.y, point.x};
    return (pf_vec2){look->tile.flips & PF_FLIP_X ? look->size.x - point.x : point.x,
                     look->tile.flips & PF_FLIP_Y ? look->size.y - point.y : point.y};
}

static pf_vec2 usual_origin(const pfi_look *look, const pf_tile_info *tile, const pf_object *object)
{
    const pf_tileset *tileset = look->tile.tileset;
    pf_vec2 anchor, pin;
    bool pivots = pfi_object_pivot(object, &anchor);
    /* An entity from a rectangle with no pivot lies at its corner, with the picture within it. */
    pf_vec2 box = object && !pivots ? object->size : (pf_vec2){0, 0};
    if (box.x == 0 && box.y == 0 && pfi_tile_pivot(tile, &pin))
        return flipped(look, pin);
    if (!pivots)
        anchor = tileset->alignment ? pfi_object_anchor(tileset, NULL) : (pf_vec2){0.5, 0.5};
    return (pf_vec2){pfi_floor((look->size.x - box.x) * anchor.x) - tileset->offset.x,
                     pfi_floor((look->size.y - box.y) * anchor.y) - tileset->offset.y};
}

void pfi_look_align(const pfi_entity *entity)
{
    pfi_look *look = entity->look;
    const pf_tileset *tileset = look->tile.tileset;
    if (!tileset)
        return;
    const pf_tile_info *tile = pf_tileset_find_tile(tileset, look->tile.id);
    pf_rect rect = tile->rect;
    pf_point before = look->size;
    look->size = look->tile.flips & PF_FLIP_DIAGONAL ? (pf_point){rect.height, rect.width}
                                                     : (pf_point){rect.width, rect.height};
    if (look->origin_given) {
        look->origin.x += look->anchor.x * (look->size.x - before.x);
        look->origin.y += look->anchor.y * (look->size.y - before.y);
    } else {
        look->origin = usual_origin(look, tile, entity->object);
    }
}

uint64_t pfi_look_hash(const pfi_look *look, uint64_t hash)
{
    hash = pfi_hash_vec2(pfi_hash_vec2(pfi_hash_tile(hash, look->tile), look->origin), look->scale);
    hash = pfi_hash_double(pfi_hash_double(hash, look->rotation), look->opacity);
    hash = pfi_hash_add(hash, (uint64_t)look->tint << 32 | look->flash);
    return pfi_hash_add(hash,
                        pfi_pair_key(look->depth, look->placeholder << 8 | (int)look->blend << 3 |
                                                      look->origin_given << 2 | look->hidden << 1 |
                                                      look->still));
}

static pfi_area area_between(pf_vec2 a, pf_vec2 b)
{
    return (pfi_area){a.x < b.x ? a.x : b.x, a.y < b.y ? a.y : b.y, a.x < b.x ? b.x : a.x,
                      a.y < b.y ? b.y : a.y};
}

static pfi_area area_with(pfi_area area, double x, double y)
{
    return (pfi_area){x < area.left ? x : area.left, y < area.top ? y : area.top,
                      x > area.right ? x : area.right, y > area.bottom ? y : area.bottom};
}

pfi_area pfi_area_of_object(const pf_object *object)
{
    pfi_area area = area_between((pf_vec2){0, 0}, object->size);
    for (int i = 0; i < object->point_count; i++)
        area = area_with(area, object->points[i].x, object->points[i].y);
    return area;
}

/* From an area of the tile to one about the entity's position. */
static pfi_area area_of_look(const pfi_look *look, pfi_area area)
{
    pf_vec2 ends[2] = {{area.left, area.top}, {area.right, area.bottom}};
    for (int i = 0; i < 2; i++) {
        pf_vec2 point = flipped(look, ends[i]);
        ends[i] = (pf_vec2){(point.x - look->origin.x) * look->scale.x,
                            (point.y - look->origin.y) * look->scale.y};
    }
    return area_between(ends[0], ends[1]);
}

bool pfi_entity_shape_box(const pfi_entity *entity, const char *name, pfi_area *box)
{
    const pfi_look *look = pfi_look_seen(entity);
    const pf_tile_info *tile = pf_tileset_find_tile(look->tile.tileset, look->tile.id);
    pfi_area all = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (int i = 0; tile && i < tile->shape_count; i++) {
        pf_vec2 at = tile->shapes[i]->position;
        pfi_area one = pfi_area_of_object(tile->shapes[i]);
        if (one.left < one.right && one.top < one.bottom &&
            (!name || strcmp(name, tile->shapes[i]->name) == 0))
            all = area_with(area_with(all, at.x + one.left, at.y + one.top), at.x + one.right,
                            at.y + one.bottom);
    }
    if (all.left < all.right)
        *box = area_of_look(look, all);
    return all.left < all.right;
}

static pfi_area box_without_shapes(const pfi_entity *entity)
{
    const pfi_look *look = pfi_look_seen(entity);
    const pf_tile_info *tile = pf_tileset_find_tile(look->tile.tileset, look->tile.id);
    pf_vec2 pivot;
    if (tile && !pfi_object_pivot(entity->object, &pivot))
        return area_of_look(look, (pfi_area){0, 0, tile->rect.width, tile->rect.height});
    if (!entity->object)
        return (pfi_area){0};
    pfi_area area = pfi_area_of_object(entity->object);
    pivot = pfi_object_pivot_offset(entity->object);
    return (pfi_area){area.left - pivot.x, area.top - pivot.y, area.right - pivot.x,
                      area.bottom - pivot.y};
}

bool pfi_entity_default_box(const pfi_entity *entity, pfi_area *box)
{
    if (!pfi_entity_shape_box(entity, "body", box) && !pfi_entity_shape_box(entity, NULL, box))
        *box = box_without_shapes(entity);
    return box->left < box->right && box->top < box->bottom;
}
