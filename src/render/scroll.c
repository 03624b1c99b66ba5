#include "render/scroll.h"

#include "render/effects/bend.h"
#include "render/image_pass.h"
#include "render/invalidate.h"
#include "render/lights/lighting.h"

#include <string.h>

enum {
    MOST_MOTIONS = 8
};

static const double MOST_SHARE_REDRAWN = 0.6;

static int scroll_along(double camera, double parallax, double origin, int size, bool has_origin)
{
    int scroll = pfi_round(camera * parallax);
    return has_origin ? scroll + pfi_round((origin - size / 2.0) * (1 - parallax)) : scroll;
}

static pf_point scroll_of(const pf_view *view, const pfi_layer *layer)
{
    pfi_box frame = view->buffers.damage.frame;
    pf_point scroll = {0, 0};
    if (!layer->overlay && !pfi_layer_floor(layer))
        scroll =
            (pf_point){scroll_along(view->camera.x, layer->parallax.x, layer->parallax_origin.x,
                                    frame.right, layer->has_parallax_origin),
                       scroll_along(view->camera.y, layer->parallax.y, layer->parallax_origin.y,
                                    frame.bottom, layer->has_parallax_origin)};
    return (pf_point){pfi_coordinate(scroll.x - layer->offset.x),
                      pfi_coordinate(scroll.y - layer->offset.y)};
}

static pfi_box seen_of(const pf_view *view, const pfi_sight *sight)
{
    return pfi_box_moved(view->buffers.damage.frame, sight->scroll.x, sight->scroll.y);
}

/* Roughly how much of the frame a layer's image and tiles draw on, where 1 is all of it. */
static double share_of_scenery(const pf_view *view, const pfi_layer *layer, const pfi_sight *sight)
{
    pfi_box seen = seen_of(view, sight);
    pfi_box covered =
        sight->bend ? sight->bend->extent : pfi_image_extent(layer, &view->scene->art, seen);
    double share = (double)pfi_box_area(covered) / (double)pfi_box_area(seen);
    if (sight->tiles.filled_count)
        share += (double)sight->tiles.filled_count * (double)pfi_box_area(sight->tiles.reach) /
                 (double)pfi_box_area(sight->tiles.covers);
    return share + (layer->lighting != NULL);
}

typedef struct tally {
    const pfi_sprites *sprites;
    pfi_box seen;
    int64_t area;
} tally;

static void count_sprite(void *user, uint32_t slot)
{
    tally *sum = user;
    pfi_box box = pfi_sprite_shown_box(&sum->sprites->all.items[slot]);
    sum->area += pfi_box_area(pfi_box_overlap(box, sum->seen));
}

/* The same for its sprites and calls. */
static double share_of_figures(const pf_view *view, const pfi_layer *layer, const pfi_sight *sight)
{
    tally sum = {&view->scene->sprites, seen_of(view, sight), 0};
    int64_t all = pfi_box_area(sum.seen);
    for (size_t i = 0; i < layer->crowd.awake.count && sum.area < all; i++)
        count_sprite(&sum, layer->crowd.awake.items[i]);
    for (size_t i = 0; i < layer->calls.now.entries.count && sum.area < all; i++)
        sum.area += pfi_box_area(pfi_box_overlap(layer->calls.now.entries.items[i].box, sum.seen));
    if (sum.area < all)
        pfi_crowd_visit_resting(&layer->crowd, sum.sprites, sum.seen, count_sprite, &sum);
    return (double)sum.area / (double)all;
}

static bool same_point(pf_point a, pf_point b)
{
    return a.x == b.x && a.y == b.y;
}

/* How much of the picture moves in each way by which the frame can slide. */
typedef struct election {
    pf_point motions[MOST_MOTIONS];
    double shares[MOST_MOTIONS];
    double total;
    int count, best;
} election;

static void vote(election *votes, const pfi_surface *surface, pf_point motion, double share)
{
    int which = 0;
    while (which < votes->count && !same_point(votes->motions[which], motion))
        which++;
    if (which == votes->count && which < MOST_MOTIONS && pfi_surface_can_slide(surface, motion))
        votes->motions[votes->count++] = motion;
    votes->total += share;
    if (which < votes->count) {
        votes->shares[which] += share;
        votes->best = votes->shares[which] > votes->shares[votes->best] ? which : votes->best;
    }
}

/* Scenery is quick to measure, and figures are not. Those that move with `favourite` are left out,
 * unless it is NULL. */
static election hold_election(const pf_view *view, bool figures_count, const pf_point *favourite)
{
    election votes = {.count = 1};
    for (size_t i = 0; i < view->scene->order.count; i++) {
        const pfi_layer *layer = view->scene->order.items[i];
        const pfi_sight *sight = pfi_view_sight(view, layer);
        if (!sight || !sight->wanted)
            continue;
        pf_point motion = pfi_sight_motion(sight);
        double share = share_of_scenery(view, layer, sight);
        if (figures_count && share < 1 && !(favourite && same_point(motion, *favourite)))
            share += share_of_figures(view, layer, sight);
        vote(&votes, &view->buffers.surface, motion, pfi_clamp(share, 0, 1));
    }
    return votes;
}

/* If what does not slide would damage nearly all of the frame, it is all damaged at once, which
 * saves finding out where. */
static pf_point accept(pf_view *view, const election *votes)
{
    view->buffers.damage.whole |= votes->total - votes->shares[votes->best] > MOST_SHARE_REDRAWN;
    return votes->motions[votes->best];
}

/* The motion that most of the picture shares, given the one that most of the scenery does. */
static pf_point elect_slide(pf_view *view, pf_point favourite)
{
    election votes = hold_election(view, true, &favourite);
    if (!same_point(votes.motions[votes.best], favourite))
        votes = hold_election(view, true, NULL);
    return accept(view, &votes);
}

/* A clip's edge is in view only between two maps, so all is redrawn when one moves. */
static void clip_layer(pf_view *view, const pfi_layer *layer, pfi_sight *sight)
{
    pfi_box frame = view->buffers.damage.frame;
    pfi_box clip = pfi_box_overlap(
        frame, pfi_box_moved(layer->clip, -pfi_round(view->camera.x), -pfi_round(view->camera.y)));
    sight->wanted &= !pfi_box_empty(clip);
    if (!sight->wanted || pfi_box_holds(clip, frame))
        clip = (pfi_box){0};
    view->buffers.damage.whole |= memcmp(&clip, &sight->clip, sizeof clip) != 0;
    sight->clip = clip;
}

/* A layer with no bits in its mask is left to the views that name it. */
static bool draws(const pf_view *view, const pfi_layer *layer)
{
    const char *const *name = view->layer_names;
    while (name && *name && strcmp(*name, layer->name) != 0)
        name++;
    return name ? *name && (!layer->mask || layer->mask & view->mask) : layer->mask & view->mask;
}

/* Returns whether any layer moved. */
static bool place_layers(pf_view *view)
{
    const pf_scene *scene = view->scene;
    bool moved = false;
    for (size_t i = 0; i < scene->order.count; i++) {
        const pfi_layer *layer = scene->order.items[i];
        pfi_sight *sight = &view->sights.items[layer->slot];
        sight->wanted = layer->visible && draws(view, layer);
        if (!pfi_box_empty(layer->clip))
            clip_layer(view, layer, sight);
        if (sight->wanted)
            sight->next_scroll = scroll_of(view, layer);
        moved |= sight->wanted && sight->drawn && !same_point(sight->scroll, sight->next_scroll);
    }
    return moved;
}

static bool add_sights(pf_view *view)
{
    size_t count = view->scene->layers.count;
    if (!PFI_RESERVE(view->scene->context, view->sights, count))
        return false;
    while (view->sights.count < count)
        view->sights.items[view->sights.count++] = (pfi_sight){0};
    return true;
}

bool pfi_scroll_begin(pf_view *view, pfi_scroll *scroll)
{
    *scroll = (pfi_scroll){0};
    if (!add_sights(view))
        return false;
    scroll->any_moved = place_layers(view);
    if (scroll->any_moved && !view->buffers.damage.whole) {
        election votes = hold_election(view, false, NULL);
        scroll->slide = accept(view, &votes);
    }
    return true;
}

/* Damages the parts of `box` that lie outside `other`. */
static void damage_outside(pf_view *view, const pfi_layer *layer, pfi_box box, pfi_box other)
{
    pfi_box both = pfi_box_overlap(box, other);
    if (pfi_box_empty(both))
        both = (pfi_box){box.left, box.top, box.left, box.top};
    const pfi_box parts[] = {{box.left, box.top, box.right, both.top},
                             {box.left, both.top, both.left, both.bottom},
                             {both.right, both.top, box.right, both.bottom},
                             {box.left, both.bottom, box.right, box.bottom}};
    for (size_t i = 0; i < PFI_COUNT(parts); i++)
        if (!pfi_box_empty(parts[i]))
            pfi_invalidate_in_view(view, layer, (pf_point){0, 0}, parts[i]);
}

static bool follow_effect(pf_view *view, pfi_layer *layer, pfi_sight *sight, bool slides)
{
    pfi_box old = sight->windowed ? sight->window : PFI_NO_WINDOW;
    sight->windowed = layer->effect && layer->effect->has_window;
    sight->window = pfi_effect_window(layer, sight->next_scroll);
    if (slides && pfi_scene_obeys(view->scene, PFI_RULE_EFFECT_WINDOW)) {
        pf_point slide = pfi_sight_motion(sight);
        pfi_box now = pfi_box_moved(sight->window, -slide.x, -slide.y);
        damage_outside(view, layer, old, now);
        damage_outside(view, layer, now, old);
    }
    return !pfi_layer_bends(layer) || pfi_bend_follow(view, layer, sight, slides);
}

bool pfi_scroll_finish(pf_view *view, pfi_scroll *scroll)
{
    pf_scene *scene = view->scene;
    const pf_point *slide = &scroll->slide;
    scroll->slide = scroll->any_moved && !view->buffers.damage.whole ? elect_slide(view, *slide)
                                                                     : (pf_point){0, 0};
    for (size_t i = 0; i < scene->order.count; i++) {
        pfi_layer *layer = scene->order.items[i];
        pfi_sight *sight = &view->sights.items[layer->slot];
        bool slides = sight->drawn && sight->wanted && same_point(pfi_sight_motion(sight), *slide);
        if (sight->drawn && !slides)
            pfi_invalidate_layer_at(view, layer, sight->scroll,
                                    sight->wanted ? PFI_RULE_PARALLAX_OLD_PLACE
                                                  : PFI_RULE_LAYER_WITHDRAWN);
        if (sight->bend && !(sight->wanted && pfi_layer_bends(layer)))
            pfi_bend_drop(scene, sight);
        if (!sight->wanted)
            continue;
        if ((layer->effect || sight->windowed) && !follow_effect(view, layer, sight, slides))
            return false;
        if (pfi_tiles_have_grid(&layer->tiles) && !sight->bend &&
            !pfi_tile_cache_cover(&sight->tiles, &layer->tiles, &scene->art,
                                  pfi_view_surroundings(view, sight->next_scroll)))
            return false;
        if (layer->lighting &&
            !layer->lighting->gather(layer->lighting,
                                     pfi_box_moved(view->buffers.damage.frame, sight->next_scroll.x,
                                                   sight->next_scroll.y)))
            return false;
        /* Damage is marked on the last frame, so the slide is taken back. */
        if (!slides)
            pfi_invalidate_layer_at(
                view, layer,
                (pf_point){sight->next_scroll.x + slide->x, sight->next_scroll.y + slide->y},
                sight->drawn ? PFI_RULE_PARALLAX_NEW_PLACE : PFI_RULE_LAYER_APPEARED);
    }
    return true;
}
