#include "render/invalidate.h"

#include "content/grid.h"
#include "render/effects/bend.h"
#include "render/image_pass.h"

void pfi_invalidate_box(const pf_scene *scene, const pfi_layer *layer, pfi_box box,
                        pfi_damage_rule rule)
{
    for (size_t i = 0; i < scene->views.count && pfi_scene_obeys(scene, rule); i++) {
        const pfi_sight *sight = pfi_view_sight(scene->views.items[i], layer);
        if (sight)
            pfi_invalidate_in_view(scene->views.items[i], layer, sight->scroll, box);
    }
}

/* Which of a layer's things a survey damages. */
typedef enum wanted {
    EVERYTHING,
    CHANGED_ART,
    PALETTE_USERS
} wanted;

/* Goes over what one view sees of one layer. */
typedef struct survey {
    pf_view *view;
    const pfi_layer *layer;
    pf_point scroll;
    wanted wanted;
    pf_palette palette; /* for PALETTE_USERS */
} survey;

static bool affected(const survey *over, uint32_t art, pf_palette own)
{
    const pf_scene *scene = over->view->scene;
    if (over->wanted != CHANGED_ART)
        return over->wanted == EVERYTHING || own.id == over->palette.id;
    pfi_damage_rule rule =
        scene->art.all.items[art].stepped ? PFI_RULE_ANIMATION : PFI_RULE_PALETTE;
    pf_palette palette = pfi_palettes_get(&scene->palettes, own) ? own : over->layer->looks.palette;
    return pfi_art_changed(&scene->art, art, palette) && pfi_scene_obeys(scene, rule);
}

/* For images and tiles, which the backdrop may hold. */
static void damage_scenery(pf_view *view, const pfi_layer *layer, pf_point scroll, pfi_box box)
{
    pfi_invalidate_in_view(view, layer, scroll, box);
    if (view->sights.items[layer->slot].in_backdrop)
        pfi_backdrop_forget(&view->buffers.backdrop, pfi_box_moved(box, -scroll.x, -scroll.y));
}

static void survey_scenery(const survey *over, uint32_t art, pfi_box box)
{
    /* The plan sees to the backdrop when a whole layer moves or is restyled. */
    if (over->wanted == EVERYTHING)
        pfi_invalidate_in_view(over->view, over->layer, over->scroll, box);
    else if (affected(over, art, (pf_palette){0}))
        damage_scenery(over->view, over->layer, over->scroll, box);
}

static void survey_tile(void *user, uint32_t art, pf_point foot)
{
    const survey *over = user;
    survey_scenery(over, art, pfi_art_box_at(&over->view->scene->art.all.items[art], foot));
}

static void survey_sprite(void *user, uint32_t slot)
{
    const survey *over = user;
    const pfi_sprites *sprites = &over->view->scene->sprites;
    const pfi_sprite *sprite = &sprites->all.items[slot];
    if (affected(over, sprite->art, sprites->details.items[slot].figure.looks.palette))
        pfi_invalidate_in_view(over->view, over->layer, over->scroll, pfi_sprite_shown_box(sprite));
}

static void run_survey(survey *over)
{
    const pf_scene *scene = over->view->scene;
    const pfi_layer *layer = over->layer;
    const pfi_damage *damage = &over->view->buffers.damage;
    const pfi_tile_cache *tiles = &over->view->sights.items[layer->slot].tiles;
    pfi_box frame = pfi_box_moved(damage->frame, over->scroll.x, over->scroll.y);
    pfi_box scenery =
        over->wanted == EVERYTHING ? frame : pfi_view_surroundings(over->view, over->scroll);
    if (over->wanted == EVERYTHING && damage->whole)
        return;
    if (over->wanted == EVERYTHING && layer->lighting)
        pfi_invalidate_in_view(over->view, layer, over->scroll, frame);
    const pfi_bend *bend = over->view->sights.items[layer->slot].bend;
    if (!bend)
        survey_scenery(over, layer->image_art, pfi_image_extent(layer, &scene->art, scenery));
    else if (over->wanted == EVERYTHING)
        pfi_invalidate_in_view(over->view, layer, over->scroll, bend->extent);
    if (over->wanted == EVERYTHING || (over->wanted == CHANGED_ART && tiles->any_changing))
        pfi_tile_cache_visit(tiles, &layer->tiles.grid, scenery, survey_tile, over);
    if (damage->whole)
        return;
    pfi_crowd_visit(&layer->crowd, &scene->sprites, frame, survey_sprite, over);
    const pfi_call_list *calls = pfi_calls_shown(&layer->calls);
    for (size_t i = 0; i < layer->calls.committed; i++) {
        const pfi_entry *entry = &calls->entries.items[i];
        if (affected(over, entry->art, pfi_entry_palette(calls, entry)))
            pfi_invalidate_in_view(over->view, layer, over->scroll, entry->box);
    }
}

void pfi_invalidate_layer_at(pf_view *view, const pfi_layer *layer, pf_point scroll,
                             pfi_damage_rule rule)
{
    if (pfi_scene_obeys(view->scene, rule))
        run_survey(&(survey){.view = view, .layer = layer, .scroll = scroll});
}

void pfi_invalidate_layer(const pf_scene *scene, const pfi_layer *layer)
{
    for (size_t i = 0; i < scene->views.count; i++) {
        pf_view *view = scene->views.items[i];
        pfi_sight *sight = pfi_view_sight(view, layer);
        if (sight) {
            pfi_invalidate_layer_at(view, layer, sight->scroll, PFI_RULE_LAYER_WITHDRAWN);
            sight->drawn = false;
        }
    }
}

static void survey_scene(const pf_scene *scene, survey over)
{
    for (size_t v = 0; v < scene->views.count; v++)
        for (size_t i = 0; i < scene->order.count; i++) {
            over.view = scene->views.items[v];
            over.layer = scene->order.items[i];
            if (over.wanted == CHANGED_ART && over.layer->slot < over.view->sights.count &&
                over.view->sights.items[over.layer->slot].bend)
                pfi_bend_repaint(over.view, over.layer, &over.view->sights.items[over.layer->slot]);
            const pfi_sight *sight = pfi_view_sight(over.view, over.layer);
            if (sight) {
                over.scroll = sight->scroll;
                run_survey(&over);
            }
        }
}

void pfi_invalidate_changed_art(const pf_scene *scene)
{
    survey_scene(scene, (survey){.wanted = CHANGED_ART});
}

void pfi_invalidate_palette_users(const pf_scene *scene, pf_palette palette)
{
    for (size_t i = 0; i < scene->order.count; i++) {
        pfi_layer *layer = scene->order.items[i];
        if (layer->looks.palette.id == palette.id ||
            pfi_effect_uses_palette(layer->effect, palette))
            pfi_invalidate_layer(scene, layer);
        if (layer->looks.palette.id == palette.id)
            layer->looks.palette = (pf_palette){0};
    }
    survey_scene(scene, (survey){.wanted = PALETTE_USERS, .palette = palette});
}

void pfi_invalidate_view(pf_view *view)
{
    view->buffers.damage.whole = true;
    for (size_t i = 0; i < view->sights.count; i++)
        view->sights.items[i].drawn = false;
}

/* The first copy of a cell from `start` on, along an axis that may repeat. */
static int first_copy(int index, int period, int start)
{
    return period ? start + pfi_floor_mod((int64_t)index - start, period) : index;
}

static void replace_copies(pf_view *view, pfi_layer *layer, pfi_sight *sight, pf_point cell,
                           uint32_t code)
{
    pfi_art_store *store = &view->scene->art;
    pfi_tiles *tiles = &layer->tiles;
    pfi_box cached = sight->tiles.cells;
    pf_point step = {tiles->period.x ? tiles->period.x : PF_MAX_COORDINATE * 4,
                     tiles->period.y ? tiles->period.y : PF_MAX_COORDINATE * 4};
    for (int row = first_copy(cell.y, tiles->period.y, cached.top);
         row >= cached.top && row < cached.bottom; row += step.y)
        for (int column = first_copy(cell.x, tiles->period.x, cached.left);
             column >= cached.left && column < cached.right; column += step.x) {
            uint32_t arts[2] = {*pfi_tile_cache_cell(&sight->tiles, column, row),
                                pfi_tiles_art(tiles, store, code)};
            if (arts[1] == PFI_NONE) { /* the next render tries again */
                sight->tiles.stale = true;
                pfi_invalidate_view(view);
                return;
            }
            pfi_tile_cache_set(&sight->tiles, &tiles->grid, store, column, row, arts[1]);
            pf_point foot = pfi_grid_foot(&tiles->grid, column, row);
            for (int i = 0;
                 i < 2 && sight->drawn && pfi_scene_obeys(view->scene, PFI_RULE_TILE_EDITED); i++)
                damage_scenery(view, layer, sight->scroll,
                               pfi_art_box_at(&store->all.items[arts[i]], foot));
        }
}

void pfi_invalidate_cell(pf_scene *scene, pfi_layer *layer, pf_point cell, uint32_t code, bool grew)
{
    const pfi_tiles *tiles = &layer->tiles;
    bool repeats = tiles->period.x || tiles->period.y;
    if (repeats && grew) /* copies that no cache has room for may have come into sight */
        pfi_invalidate_layer(scene, layer);
    pf_point foot = pfi_grid_foot(&tiles->grid, cell.x, cell.y);
    pfi_box reach = pfi_box_moved(tiles->reach, foot.x, foot.y);
    for (size_t i = 0; i < scene->views.count; i++) {
        pf_view *view = scene->views.items[i];
        if (layer->slot >= view->sights.count)
            continue;
        pfi_sight *sight = &view->sights.items[layer->slot];
        pfi_box one = {cell.x, cell.y, cell.x + 1, cell.y + 1};
        if (sight->bend) {
            sight->bend->edited = repeats ? pfi_box_grown((pfi_box){0}, PF_MAX_COORDINATE)
                                          : pfi_box_union(sight->bend->edited, reach);
        } else if (repeats || pfi_box_holds(sight->tiles.cells, one)) {
            sight->tiles.stale |= repeats && grew;
            replace_copies(view, layer, sight, cell, code);
        } else if (!pfi_box_empty(pfi_box_overlap(reach, sight->tiles.covers))) {
            sight->tiles.stale = true;
            if (sight->drawn && pfi_scene_obeys(scene, PFI_RULE_TILE_EDITED))
                damage_scenery(view, layer, sight->scroll, reach);
        }
    }
}
