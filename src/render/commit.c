#include "render/commit.h"

#include "render/invalidate.h"
#include "render/sweep.h"

#include <stdlib.h>

static bool changed(const pfi_sprite *sprite)
{
    return !sprite->shown || sprite->at.x != sprite->shown_at.x ||
           sprite->at.y != sprite->shown_at.y;
}

enum {
    LEAST_SWARM = 128,
    SAMPLES = 16
};

static bool swarms(const pfi_crowd *crowd, const pfi_sprites *sprites)
{
    if (crowd->awake.count < LEAST_SWARM)
        return false;
    int moving = 0;
    for (size_t i = 0; i < SAMPLES; i++)
        moving +=
            changed(&sprites->all.items[crowd->awake.items[crowd->awake.count / SAMPLES * i]]);
    return 4 * moving >= 3 * SAMPLES;
}

static void damage_changed_sprites(pf_view *view, const pfi_layer *layer, pf_point scroll)
{
    const pf_scene *scene = view->scene;
    const pfi_crowd *crowd = &layer->crowd;
    view->buffers.damage.whole |= view->swamped_frames && swarms(crowd, &scene->sprites);
    for (size_t i = 0; i < crowd->awake.count && !view->buffers.damage.whole; i++) {
        const pfi_sprite *sprite = &scene->sprites.all.items[crowd->awake.items[i]];
        if (!changed(sprite) || pfi_box_empty(sprite->reach))
            continue;
        pfi_box old = pfi_sprite_shown_box(sprite);
        pfi_box now = pfi_box_moved(sprite->reach, sprite->at.x, sprite->at.y);
        if (sprite->shown && pfi_scene_obeys(scene, PFI_RULE_SPRITE_OLD_PLACE)) {
            /* After a short step, one box around both places is the cheaper. */
            if (2 * abs(now.left - old.left) <= now.right - now.left &&
                2 * abs(now.top - old.top) <= now.bottom - now.top)
                now = pfi_box_around(old, now);
            else
                pfi_invalidate_in_view(view, layer, scroll, old);
        }
        if (pfi_scene_obeys(scene, PFI_RULE_SPRITE_NEW_PLACE))
            pfi_invalidate_in_view(view, layer, scroll, now);
    }
}

static void commit_sprites(pf_scene *scene, pfi_layer *layer)
{
    pfi_crowd *crowd = &layer->crowd;
    pfi_crowd_tidy(crowd, &scene->sprites);
    for (size_t i = 0; i < scene->views.count; i++) {
        const pfi_sight *sight = pfi_view_sight(scene->views.items[i], layer);
        if (sight)
            damage_changed_sprites(scene->views.items[i], layer, sight->scroll);
    }
    uint64_t commit = scene->commit;
    for (size_t i = 0; i < crowd->awake.count; i++) {
        pfi_sprite *sprite = &scene->sprites.all.items[crowd->awake.items[i]];
        sprite->changed_at = changed(sprite) ? commit : sprite->changed_at;
        sprite->shown = true;
        sprite->shown_at = sprite->at;
        if (pfi_crowd_drowsy(crowd, sprite, commit))
            pfi_crowd_rest(crowd, &scene->sprites, crowd->awake.items[i]);
    }
    pfi_crowd_tidy(crowd, &scene->sprites);
}

typedef struct call_owner {
    pf_scene *scene;
    const pfi_layer *layer;
} call_owner;

static void damage_call(void *user, pfi_box box, bool added)
{
    const call_owner *owner = user;
    owner->scene->art.lost_users |= !added;
    pfi_invalidate_box(owner->scene, owner->layer, box,
                       added ? PFI_RULE_CALL_ADDED : PFI_RULE_CALL_REMOVED);
}

static void commit_art(pf_scene *scene)
{
    pfi_clock_widen(&scene->clock);
    bool recolored = pfi_palettes_update(&scene->palettes, &scene->clock);
    pfi_art_news news = pfi_art_store_update(&scene->art, recolored);
    if (recolored || news.stepped)
        pfi_invalidate_changed_art(scene);
    for (size_t v = 0; news.unsolid && v < scene->views.count; v++)
        for (size_t i = 0; i < scene->views.items[v]->sights.count; i++)
            scene->views.items[v]->sights.items[i].tiles.stale = true;
}

void pfi_scene_commit(pf_scene *scene)
{
    scene->commit++;
    for (size_t i = 0; i < scene->order.count; i++) {
        pfi_layer *layer = scene->order.items[i];
        if (layer->crowd.awake.count)
            commit_sprites(scene, layer);
        if (pfi_calls_edited(&layer->calls))
            pfi_calls_commit(scene->context, &layer->calls, damage_call,
                             &(call_owner){scene, layer});
        if (layer->tiles.has_unused_tilesets)
            pfi_tiles_drop_unused_tilesets(scene->context, &layer->tiles);
    }
    pfi_scene_sweep(scene);
    if (scene->palettes.edited || !pfi_clock_steady(&scene->clock))
        commit_art(scene);
}
