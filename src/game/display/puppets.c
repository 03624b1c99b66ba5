#include "game/display/puppets.h"

#include "game/display/text_objects.h"
#include "render/effects/effect.h"
#include "render/scene.h"

enum {
    MARGIN = 32 /* pixels around a view: more than rounding and parallax can move a sprite */
};

#define AHEAD ((size_t)8) /* entities, in a pass over them */

/* One pass over a stage's entities. */
typedef struct survey {
    pfi_puppets *puppets;
    const pfi_scenery *scenery;
    int shot_count;
    double fraction;
    size_t in_sight;
    /* Of the last entity, since its neighbours are mostly in the same one: */
    const pfi_shown_stratum *stratum;
    uint32_t stratum_id;
    const pfi_sightlines *sightlines;
} survey;

/* Along one axis, the place in a layer that is in the middle of a camera's view. */
static double middle_in_layer(int corner, int size, double parallax, double origin)
{
    return (corner + size / 2.0) * parallax + origin * (1 - parallax);
}

static pfi_area area_in_sight(const pfi_layer *layer, pf_point origin, const pfi_shot *shot)
{
    if (pfi_layer_floor(layer))
        return (pfi_area){-INFINITY, -INFINITY, INFINITY, INFINITY};
    pf_vec2 half = {shot->viewport.width / shot->zoom / 2 + MARGIN,
                    shot->viewport.height / shot->zoom / 2 + MARGIN};
    double x = middle_in_layer(shot->corner.x, shot->viewport.width, layer->parallax.x,
                               layer->parallax_origin.x) -
               layer->offset.x + origin.x;
    double y = middle_in_layer(shot->corner.y, shot->viewport.height, layer->parallax.y,
                               layer->parallax_origin.y) -
               layer->offset.y + origin.y;
    return (pfi_area){x - half.x, y - half.y, x + half.x, y + half.y};
}

static bool find_sightlines(pfi_puppets *puppets, const pfi_scenery *scenery, const pfi_shot *shots,
                            int shot_count)
{
    if (!PFI_RESERVE(scenery->scene->context, puppets->sightlines, scenery->strata.count + 1))
        return false;
    for (size_t i = 0; i <= scenery->strata.count; i++) {
        const pfi_shown_stratum *stratum =
            i < scenery->strata.count ? &scenery->strata.items[i] : &scenery->top;
        const pfi_layer *layer = pfi_layer_find(scenery->scene, stratum->host, "pf_game_render");
        if (!layer)
            return false;
        puppets->sightlines.items[i].floor = pfi_layer_floor(layer) ? layer : NULL;
        for (int k = 0; k < shot_count; k++)
            puppets->sightlines.items[i].areas[k] =
                area_in_sight(layer, stratum->origin, &shots[k]);
    }
    return true;
}

bool pfi_puppets_stand(const pfi_sightlines *sightlines, const pfi_shown_stratum *stratum,
                       pf_sprite_desc *sprite)
{
    sprite->position.x += sightlines->floor->offset.x - stratum->origin.x;
    sprite->position.y += sightlines->floor->offset.y - stratum->origin.y;
    return pfi_floor_stand(sightlines->floor, sprite);
}

static void enter_stratum(survey *over, uint32_t id)
{
    const pfi_scenery *scenery = over->scenery;
    over->stratum_id = id;
    over->stratum = pfi_scenery_stratum(scenery, id);
    over->sightlines = pfi_puppets_sightlines(over->puppets, scenery, over->stratum);
}

static bool near_sight(const survey *over, pf_vec2 at, double reach)
{
    for (int i = 0; i < over->shot_count; i++) {
        const pfi_area *area = &over->sightlines->areas[i];
        if (at.x + reach > area->left && at.x - reach < area->right && at.y + reach > area->top &&
            at.y - reach < area->bottom)
            return true;
    }
    return false;
}

/* It errs towards yes, so that it need not know how the picture is flipped or turned. */
static bool reaches_into_sight(const survey *over, const pfi_look *look, pf_vec2 at)
{
    const pf_tileset *tileset = look->tile.tileset;
    double scale_x = fabs(look->scale.x);
    double scale_y = fabs(look->scale.y);
    double reach =
        (fabs(look->origin.x) + fabs(look->origin.y) + tileset->tile_width + tileset->tile_height) *
        (scale_x > scale_y ? scale_x : scale_y);
    return near_sight(over, at, reach);
}

static bool in_sight(const survey *over, const pfi_look *look, pf_vec2 at)
{
    const pfi_area *first = over->sightlines->areas;
    return (over->shot_count && at.x > first->left && at.x < first->right && at.y > first->top &&
            at.y < first->bottom) ||
           reaches_into_sight(over, look, at);
}

/* An entity's order, in the 62 bits that a sprite has for it. The objects of a sorted layer tie as
 * the editor has them: by their saved y first. */
static uint64_t order_of(const pfi_entity *entity, const pfi_shown_stratum *stratum)
{
    uint64_t order = entity->order;
    uint64_t kind = order >> 62; /* 0 for a map's object */
    if (kind || !stratum->sorts_by_y || !entity->object)
        return (kind ? 3 + kind : 0) << 59 | (order & (((uint64_t)1 << 59) - 1));
    float y = (float)pfi_limit(entity->object->position.y);
    uint32_t bits;
    memcpy(&bits, &y, sizeof bits);
    bits = y < 0 ? ~bits : bits | 1U << 31; /* which sort as the numbers do */
    return (uint64_t)(bits >> 3) << 32 | (order >> 32 & 0xff) << 24 | (order & 0xffffff);
}

static pf_sprite_desc sprite_of(const survey *over, const pfi_look *look, pf_vec2 position)
{
    bool has_palette = pfi_palettes_get(&over->scenery->scene->palettes, look->palette);
    return (pf_sprite_desc){.layer = over->stratum->host,
                            .tile = look->tile,
                            .position = position,
                            .origin = look->origin,
                            .rotation = look->rotation,
                            .scale = PF_SET(look->scale.x, look->scale.y),
                            .opacity = PF_SET(look->opacity),
                            .tint = PF_SET(look->tint),
                            .flash = look->flash,
                            .blend = look->blend,
                            .palette = has_palette ? look->palette : (pf_palette){0},
                            .depth = look->depth,
                            .still = look->still};
}

static void destroy_sprite(pf_scene *scene, pfi_puppet *puppet)
{
    if (pfi_handles_alive(&scene->sprites.handles, puppet->sprite.id)) /* its layer may have gone */
        pf_sprite_destroy(scene, puppet->sprite);
    *puppet = (pfi_puppet){.slot = puppet->slot};
}

/* Makes the puppet's sprite like the entity, whatever it was. */
static bool dress(const survey *over, pfi_puppet *puppet, const pfi_entity *entity,
                  pf_vec2 position)
{
    pf_scene *scene = over->scenery->scene;
    pf_sprite_desc desc = sprite_of(over, entity->look, position);
    if (over->sightlines->floor)
        pfi_puppets_stand(over->sightlines, over->stratum, &desc);
    uint64_t order = order_of(entity, over->stratum);
    if (pfi_handles_alive(&scene->sprites.handles, puppet->sprite.id) &&
        pfi_sprite_order(scene, puppet->sprite) == order) {
        if (!pfi_sprite_renew(scene, puppet->sprite, &desc))
            return false;
    } else {
        destroy_sprite(scene, puppet);
        puppet->sprite = pf_sprite_create(scene, &desc);
        if (!puppet->sprite.id)
            return false;
        pfi_sprite_set_order(scene, puppet->sprite, order);
    }
    /* On a floor it is not as its look says. */
    puppet->layouts = over->sightlines->floor ? UINT64_MAX : over->scenery->layouts;
    puppet->order = entity->order;
    puppet->object = entity->object;
    puppet->stratum = entity->stratum;
    memcpy(&puppet->look, entity->look, sizeof puppet->look);
    return true;
}

static bool dressed_as(const survey *over, const pfi_puppet *puppet, const pfi_entity *entity)
{
    /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): a false alarm only dresses it again */
    return memcmp(&puppet->look, entity->look, sizeof puppet->look) == 0 &&
           puppet->order == entity->order && puppet->object == entity->object &&
           puppet->stratum == entity->stratum && puppet->layouts == over->scenery->layouts;
}

static bool show(survey *over, const pfi_entity *entity, pf_vec2 at)
{
    pfi_puppets *puppets = over->puppets;
    pf_scene *scene = over->scenery->scene;
    bool stands = over->sightlines->floor;
    if (stands &&
        !pfi_puppets_stand(over->sightlines, over->stratum, &(pf_sprite_desc){.position = at}))
        return true;
    uint32_t *place = &puppets->places.items[entity->slot];
    if (*place == PFI_NONE) {
        if (!PFI_PUSH(scene->context, puppets->all, (pfi_puppet){.slot = entity->slot}))
            return false;
        *place = (uint32_t)puppets->all.count - 1;
    }
    pfi_puppet *puppet = &puppets->all.items[*place];
    pf_point origin = over->stratum->origin;
    if ((origin.x || origin.y) && !stands) /* it is rounded where the camera rounds it */
        at = (pf_vec2){pfi_round(at.x) - origin.x, pfi_round(at.y) - origin.y};
    bool shown = !stands && dressed_as(over, puppet, entity)
                     ? pf_sprite_set_position(scene, puppet->sprite, at)
                     : dress(over, puppet, entity, at);
    puppet->frame = puppets->frame;
    over->in_sight++;
    return shown;
}

static bool text_in_sight(survey *over, const pfi_entity *entity)
{
    enter_stratum(over, entity->stratum);
    return near_sight(over, pfi_between(entity->previous, entity->position, over->fraction),
                      pfi_text_object_reach(entity->object));
}

static bool meet(survey *over, const pfi_entity *entity)
{
    const pfi_look *look = entity->look;
    if (look && look->hidden)
        return true;
    bool draws = (entity->kind && entity->kind->desc.draw) ||
                 (pfi_shows_text(entity) && text_in_sight(over, entity));
    if (draws && !PFI_PUSH(over->scenery->scene->context, over->puppets->drawers, entity))
        return false;
    if (!look || !look->tile.tileset)
        return true;
    if (entity->stratum != over->stratum_id)
        enter_stratum(over, entity->stratum);
    pf_vec2 at = pfi_between(entity->previous, entity->position, over->fraction);
    return !in_sight(over, look, at) || show(over, entity, at);
}

static void drop_unseen(pfi_puppets *puppets, pf_scene *scene)
{
    for (size_t i = puppets->all.count; i-- > 0;) {
        pfi_puppet *puppet = &puppets->all.items[i];
        if (puppet->frame == puppets->frame)
            continue;
        uint32_t slot = puppet->slot;
        destroy_sprite(scene, puppet);
        *puppet = puppets->all.items[--puppets->all.count];
        puppets->places.items[puppet->slot] = (uint32_t)i;
        puppets->places.items[slot] = PFI_NONE;
    }
}

/* Births and deaths scatter a crowd over memory. Either entity may be NULL. */
PFI_INLINE void fetch(const pfi_puppets *puppets, const pfi_entity *later, const pfi_entity *sooner)
{
    if (later) {
        PFI_PREFETCH(later);
        PFI_PREFETCH(&later->order);
    }
    if (!sooner || !sooner->look)
        return;
    PFI_PREFETCH(sooner->look);
    PFI_PREFETCH(&sooner->look->hidden);
    uint32_t place = puppets->places.items[sooner->slot];
    if (place != PFI_NONE) {
        PFI_PREFETCH(&sooner->object);
        PFI_PREFETCH(&puppets->all.items[place]);
        PFI_PREFETCH(&puppets->all.items[place].look.scale);
        PFI_PREFETCH(&puppets->all.items[place].look.hidden);
    }
}

bool pfi_puppets_follow(pfi_puppets *puppets, const pfi_scenery *scenery, const pfi_stage *stage,
                        const pfi_shot *shots, int shot_count, double fraction)
{
    size_t slots = stage->shown.members.count ? stage->cast->entities.count : 0;
    if (!find_sightlines(puppets, scenery, shots, shot_count) ||
        !PFI_RESERVE(scenery->scene->context, puppets->places, slots))
        return false;
    while (puppets->places.count < slots)
        puppets->places.items[puppets->places.count++] = PFI_NONE;
    puppets->frame++;
    puppets->drawers.count = 0;
    survey over = {
        .puppets = puppets, .scenery = scenery, .shot_count = shot_count, .fraction = fraction};
    enter_stratum(&over, 0);
    pfi_entity *const *members = stage->shown.members.items;
    for (size_t i = 0, count = stage->shown.members.count; i < count; i++) {
        const pfi_entity *entity = members[i];
        if (i + 2 * AHEAD < count)
            fetch(puppets, members[i + 2 * AHEAD], members[i + AHEAD]);
        if (entity && !entity->doomed && !meet(&over, entity))
            return false;
    }
    if (over.in_sight < puppets->all.count)
        drop_unseen(puppets, scenery->scene);
    return true;
}

void pfi_puppets_free(pfi_puppets *puppets, pf_context *context)
{
    pfi_free(context, puppets->all.items);
    pfi_free(context, puppets->places.items);
    pfi_free(context, puppets->sightlines.items);
    pfi_free(context, puppets->drawers.items);
}
