#include "game/display/lamps.h"

#include "game/display/shading.h"
#include "render/invalidate.h"
#include "render/lights/lighting.h"

enum {
    KEPT_FRAMES = 120 /* for which the glow of a light that is out of sight keeps its memory */
};

typedef struct lamp {
    uint32_t id;
    uint32_t entity; /* its id, or 0 */
    bool shadows;
    bool finished;  /* unless it is, no view shows it but where that view is damaged */
    uint64_t walls; /* their hash, when it was finished */
    uint64_t seen;  /* the last frame in which it was */
    pfi_glow glow;
} lamp;

typedef PFI_ARRAY(lamp) lamp_list;

struct pfi_lamps {
    pfi_lighting lighting;
    pf_scene *scene;
    pf_layer handle;
    pfi_layer *layer;
    pfi_shading shading;
    lamp_list all, spare; /* by id */
    uint64_t frame;
};

static bool finish(pfi_lamps *lamps, lamp *one)
{
    if (!pfi_glow_begin(lamps->scene->context, &one->glow) ||
        (one->shadows && !pfi_shading_draw(&lamps->shading, &one->glow, one->entity, &one->walls)))
        return false;
    pfi_glow_finish(&one->glow);
    return one->finished = true;
}

static bool gather(pfi_lighting *lighting, pfi_box seen)
{
    pfi_lamps *lamps = (pfi_lamps *)lighting;
    lighting->glows.count = 0;
    for (size_t i = 0; i < lamps->all.count; i++) {
        lamp *one = &lamps->all.items[i];
        if (!pfi_boxes_touch(pfi_beam_box(&one->glow.beam), seen))
            continue;
        if ((!one->finished && !finish(lamps, one)) ||
            !PFI_PUSH(lamps->scene->context, lighting->glows, &one->glow))
            return false;
        one->seen = lamps->frame;
    }
    return true;
}

static pfi_lamps *create(pf_scene *scene, uint32_t mask)
{
    pf_layer handle = pf_layer_create(scene, &(pf_layer_desc){.mask = mask});
    pfi_lamps *lamps = handle.id ? pfi_alloc(scene->context, 1, sizeof *lamps) : NULL;
    if (!lamps) {
        pf_layer_destroy(scene, handle);
        return NULL;
    }
    *lamps = (pfi_lamps){.lighting = {.gather = gather},
                         .scene = scene,
                         .handle = handle,
                         .layer = pfi_layer_find(scene, handle, __func__),
                         .shading = {.context = scene->context}};
    lamps->layer->lighting = &lamps->lighting;
    return lamps;
}

void pfi_lamps_destroy(pfi_lamps *lamps)
{
    if (!lamps)
        return;
    pf_context *context = lamps->scene->context;
    pf_layer_destroy(lamps->scene, lamps->handle);
    for (size_t i = 0; i < lamps->all.count; i++)
        pfi_glow_free(context, &lamps->all.items[i].glow);
    pfi_shading_free(&lamps->shading);
    pfi_free(context, lamps->lighting.glows.items);
    pfi_free(context, lamps->all.items);
    pfi_free(context, lamps->spare.items);
    pfi_free(context, lamps);
}

static void damage(const pfi_lamps *lamps, const lamp *one)
{
    pfi_invalidate_box(lamps->scene, lamps->layer, pfi_beam_box(&one->glow.beam),
                       PFI_RULE_SPRITE_NEW_PLACE);
}

static void undo(const pfi_lamps *lamps, lamp *one)
{
    if (one->finished)
        damage(lamps, one);
    one->finished = false;
}

static void put_out(const pfi_lamps *lamps, lamp *one)
{
    undo(lamps, one);
    pfi_glow_free(lamps->scene->context, &one->glow);
}

static lamp lamp_of(const pfi_stage *stage, const pfi_light *light, double fraction)
{
    const pfi_entity *entity = pfi_entity_resolve(stage->cast, light->entity);
    pf_vec2 at = pfi_between(light->previous, light->position, fraction);
    if (entity)
        at = pfi_along(at, pfi_shading_anchor(entity, fraction), 1);
    return (lamp){.id = light->id,
                  .entity = light->entity.id,
                  .shadows = !light->no_shadows,
                  .glow = {.beam = {.at = {pfi_round(at.x), pfi_round(at.y)},
                                    .radius = pfi_round(light->radius),
                                    .depth = light->depth,
                                    .direction = light->spread < 360 ? light->direction : 0,
                                    .spread = light->spread},
                           .hue = {light->color, light->bands, light->brightness}}};
}

static bool falls_alike(const lamp *one, const lamp *other)
{
    const pfi_beam *a = &one->glow.beam;
    const pfi_beam *b = &other->glow.beam;
    return one->entity == other->entity && one->shadows == other->shadows && a->at.x == b->at.x &&
           a->at.y == b->at.y && a->radius == b->radius && a->depth == b->depth &&
           a->direction == b->direction && a->spread == b->spread;
}

static bool shadows_hold(pfi_shading *shading, const lamp *one)
{
    pfi_box box = pfi_beam_box(&one->glow.beam);
    for (size_t i = 0; i < shading->changed.count; i++)
        if (pfi_caster_shades(&shading->changed.items[i], box, one->entity))
            return false;
    uint64_t walls;
    return !shading->walls_changed ||
           (pfi_shading_hash_walls(shading, box, &walls) && walls == one->walls);
}

/* An id may be another light's once a snapshot is restored, so everything is compared. */
static void update(pfi_lamps *lamps, lamp *one, const lamp *wanted)
{
    if (one->glow.room && lamps->frame - one->seen > KEPT_FRAMES)
        put_out(lamps, one);
    if (!falls_alike(one, wanted)) {
        undo(lamps, one);
        one->entity = wanted->entity;
        one->shadows = wanted->shadows;
        one->glow.beam = wanted->glow.beam;
        damage(lamps, one);
    }
    if (one->finished && one->shadows && !shadows_hold(&lamps->shading, one))
        undo(lamps, one);
    pfi_hue old = one->glow.hue;
    pfi_hue hue = one->glow.hue = wanted->glow.hue;
    if (one->glow.room &&
        (old.color != hue.color || old.bands != hue.bands || old.brightness != hue.brightness)) {
        pfi_glow_tint(&one->glow);
        damage(lamps, one);
    }
}

static void follow_lights(pfi_lamps *lamps, const pfi_stage *stage, double fraction)
{
    lamp_list old = lamps->all;
    lamp_list now = {lamps->spare.items, 0, lamps->spare.capacity};
    size_t next = 0;
    for (size_t i = 0; i < stage->lights.all.count; i++) {
        const pfi_light *light = &stage->lights.all.items[i];
        if (!pfi_light_shines(stage->cast, light) || light->brightness == 0 ||
            !pfi_round(light->radius))
            continue;
        lamp wanted = lamp_of(stage, light, fraction);
        while (next < old.count && old.items[next].id < light->id)
            put_out(lamps, &old.items[next++]);
        bool known = next < old.count && old.items[next].id == light->id;
        now.items[now.count] = known ? old.items[next++] : (lamp){.id = light->id};
        update(lamps, &now.items[now.count++], &wanted);
    }
    while (next < old.count)
        put_out(lamps, &old.items[next++]);
    lamps->all = now;
    lamps->spare = old;
}

bool pfi_lamps_follow(pfi_lamps **lamps, pf_scene *scene, uint32_t mask, const pfi_stage *stage,
                      double fraction)
{
    const pfi_lights *lights = &stage->lights;
    if (!lights->all.count && !lights->darkness) {
        pfi_lamps_destroy(*lamps);
        *lamps = NULL;
        return true;
    }
    pfi_lamps *own = *lamps = *lamps ? *lamps : create(scene, mask);
    if (!own || !PFI_RESERVE(scene->context, own->spare, lights->all.count) ||
        !pfi_shading_follow(&own->shading, stage, fraction))
        return false;
    pf_layer_reorder(scene, own->handle, (pf_layer){0}); /* the game may have added a layer */
    if (own->lighting.ambient != pfi_lights_ambient(lights))
        pfi_invalidate_layer(scene, own->layer);
    own->lighting.ambient = pfi_lights_ambient(lights);
    own->frame++;
    follow_lights(own, stage, fraction);
    return true;
}
