#include "render/plan.h"

#include "render/image_pass.h"
#include "render/slabs.h"
#include "render/view.h"

#include <string.h>

static bool has_pieces(const pfi_layer *layer, const pfi_sight *sight)
{
    return layer->crowd.count || layer->calls.now.entries.count ||
           (layer->sort == PF_SORT_Y && sight->tiles.filled_count);
}

static pfi_pass *add_pass(pf_view *view, pfi_pass_kind kind, const pfi_layer *layer,
                          const pfi_sight *sight)
{
    pfi_pass *pass = &view->plan.passes.items[view->plan.passes.count++];
    pass->kind = kind;
    pass->layer = layer;
    pass->tiles = &sight->tiles;
    pass->bend = sight->bend;
    pass->scroll = sight->next_scroll;
    pass->clipped = sight->windowed;
    pass->clip = sight->window;
    if (kind != PFI_PASS_PIECES && !pfi_box_empty(layer->clip) && !pfi_box_empty(sight->clip)) {
        pass->clipped = true;
        pass->clip = sight->windowed ? pfi_box_overlap(sight->clip, sight->window) : sight->clip;
    }
    pass->hides = false;
    if (pfi_looks_plain(&layer->looks))
        pass->paint = (pfi_paint){.plain = true};
    else
        pass->paint = pfi_paint_of(&view->scene->palettes, &PFI_PLAIN_LOOKS, &layer->looks);
    return pass;
}

/* A tint leaves opaque pixels opaque, but another palette or a clip may not. */
static bool keeps_opaque(const pfi_pass *pass)
{
    const pfi_paint *paint = &pass->paint;
    return !pass->clipped && (paint->plain || (paint->factors >> 24 == 255 && !paint->lookup &&
                                               paint->blend == PF_BLEND_NORMAL));
}

static void add_shield(pfi_plan *plan, pfi_box box)
{
    if (!pfi_box_empty(box) && plan->shield_count < PFI_MOST_SHIELDS)
        plan->shields[plan->shield_count++] = box;
}

static void add_tile_pass(pf_view *view, const pfi_layer *layer, pfi_sight *sight)
{
    pfi_pass *pass = add_pass(view, PFI_PASS_TILES, layer, sight);
    pass->hides = sight->tiles.regular && sight->tiles.any_solid && keeps_opaque(pass);
    if (!layer->overlay || !pass->hides)
        return;
    pfi_slabs_find(&sight->tiles, &layer->tiles.grid);
    for (int i = 0; i < PFI_MOST_SLABS; i++) {
        pfi_box slab = pfi_box_moved(sight->tiles.slabs[i], -pass->scroll.x, -pass->scroll.y);
        add_shield(&view->plan, pfi_box_overlap(slab, view->buffers.damage.frame));
    }
}

static void add_image_pass(pf_view *view, const pfi_layer *layer, const pfi_sight *sight)
{
    const pfi_art_store *art = &view->scene->art;
    if (pfi_box_empty(
            pfi_image_extent(layer, art, pfi_view_surroundings(view, sight->next_scroll))))
        return;
    pfi_pass *pass = add_pass(view, PFI_PASS_IMAGE, layer, sight);
    pfi_box cover = pfi_image_cover(layer, art, pass->scroll, view->buffers.damage.frame);
    pass->hides = keeps_opaque(pass) && !pfi_box_empty(cover);
    if (layer->overlay && pass->hides)
        add_shield(&view->plan, cover);
}

static void add_passes(pf_view *view, const pfi_layer *layer, pfi_sight *sight)
{
    if (sight->bend) {
        pfi_pass *pass = add_pass(view, PFI_PASS_BEND, layer, sight);
        pass->hides = keeps_opaque(pass);
    } else if (layer->image_art != PFI_NO_ART) {
        add_image_pass(view, layer, sight);
    }
    if (sight->tiles.filled_count && layer->sort != PF_SORT_Y)
        add_tile_pass(view, layer, sight);
    if (layer->lighting)
        add_pass(view, PFI_PASS_LIGHT, layer, sight);
    if (has_pieces(layer, sight))
        add_pass(view, PFI_PASS_PIECES, layer, sight);
}

static bool moves_alike(const pfi_layer *a, const pfi_layer *b)
{
    return a->overlay == b->overlay && a->parallax.x == b->parallax.x &&
           a->parallax.y == b->parallax.y;
}

/* The backdrop takes the images and tiles from the bottom up, for as long as they move together. */
static void plan_backdrop(pf_view *view)
{
    pfi_plan *plan = &view->plan;
    const pfi_pass *passes = plan->passes.items;
    uint64_t identity = 0;
    bool intact = true;
    pf_point slide = {0, 0};
    size_t count = 0;
    for (; count < plan->passes.count && passes[count].kind < PFI_PASS_LIGHT &&
           !passes[count].clipped && moves_alike(passes[0].layer, passes[count].layer);
         count++) {
        pfi_sight *sight = &view->sights.items[passes[count].layer->slot];
        pf_point motion = pfi_sight_motion(sight);
        if (!count)
            slide = motion;
        intact &= sight->drawn && motion.x == slide.x && motion.y == slide.y;
        identity =
            pfi_hash_add(identity, (uint64_t)passes[count].layer->slot << 2 | passes[count].kind);
        sight->in_backdrop = true;
    }
    plan->backdrop_new = !intact || identity != plan->backdrop_identity;
    plan->backdrop_count = count;
    plan->backdrop_identity = identity;
    if (plan->backdrop_new)
        pfi_backdrop_forget_all(&view->buffers.backdrop);
    else
        pfi_backdrop_slide(&view->buffers.backdrop, slide);
}

bool pfi_plan_make(pf_view *view)
{
    const pf_scene *scene = view->scene;
    pfi_plan *plan = &view->plan;
    if (!PFI_RESERVE(scene->context, plan->passes, 4 * scene->order.count))
        return false;
    plan->passes.count = 0;
    pfi_box old_shields[PFI_MOST_SHIELDS];
    int old_count = plan->shield_count;
    memcpy(old_shields, plan->shields, sizeof old_shields);
    plan->shield_count = 0;
    for (size_t i = 0; i < scene->order.count; i++) {
        pfi_sight *sight = &view->sights.items[scene->order.items[i]->slot];
        sight->in_backdrop = false;
        if (sight->wanted)
            add_passes(view, scene->order.items[i], sight);
    }
    plan->shields_moved =
        old_count && (old_count != plan->shield_count ||
                      memcmp(old_shields, plan->shields, sizeof old_shields) != 0);
    plan_backdrop(view);
    for (size_t i = 0; i < scene->order.count; i++) {
        pfi_sight *sight = &view->sights.items[scene->order.items[i]->slot];
        sight->drawn = sight->wanted;
        sight->scroll = sight->next_scroll;
    }
    return true;
}

void pfi_plan_free(pf_context *context, pfi_plan *plan)
{
    pfi_free(context, plan->passes.items);
    pfi_free(context, plan->visible.items);
}
