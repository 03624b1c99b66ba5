/* Finds when the passing of time next changes what a view shows. */
#include "render/effects/bend.h"
#include "render/image_pass.h"
#include "render/view.h"

/* Goes over what one view sees of one layer. */
typedef struct search {
    const pf_view *view;
    const pfi_layer *layer;
    pfi_box seen; /* in the layer's pixels */
    int64_t earliest;
} search;

static int64_t next_change_of(const pf_scene *scene, uint32_t index, pf_palette own,
                              pf_palette of_layer)
{
    const pfi_art *art = &scene->art.all.items[index];
    const pfi_art *shown = &scene->art.all.items[art->current];
    int64_t until = art->frames ? art->until : INT64_MAX;
    if (!shown->picture.lookups)
        return until;
    const pfi_palette *palette = pfi_palettes_get(&scene->palettes, own);
    if (!palette)
        palette = pfi_palettes_get(&scene->palettes, of_layer);
    if (!palette)
        palette = pfi_palettes_of_image(&scene->palettes, shown->image);
    int64_t step = palette ? pfi_palette_next_step(palette, &shown->used) : INT64_MAX;
    return step < until ? step : until;
}

static void consider(search *over, uint32_t art, pf_palette own, pfi_box box)
{
    box = pfi_box_moved(pfi_box_overlap(box, over->seen), -over->seen.left, -over->seen.top);
    if (pfi_box_empty(box) || pfi_plan_shields(&over->view->plan, over->layer, box))
        return;
    int64_t until = next_change_of(over->view->scene, art, own, over->layer->looks.palette);
    over->earliest = until < over->earliest ? until : over->earliest;
}

static void consider_tile(void *user, uint32_t art, pf_point foot)
{
    search *over = user;
    consider(over, art, (pf_palette){0},
             pfi_art_box_at(&over->view->scene->art.all.items[art], foot));
}

static void consider_sprite(void *user, uint32_t slot)
{
    search *over = user;
    const pfi_sprites *sprites = &over->view->scene->sprites;
    consider(over, sprites->all.items[slot].art, sprites->details.items[slot].figure.looks.palette,
             pfi_sprite_shown_box(&sprites->all.items[slot]));
}

static void search_trail(search *over, const pfi_bend *bend, const pfi_trail *trail)
{
    const pfi_page *last = NULL;
    for (uint32_t i = 0; trail->has & PFI_HAS_CHANGING && i < trail->count; i++) {
        const pfi_page *page = pfi_page_at(&bend->pages, bend->offsets.items[trail->first + i]);
        for (uint32_t item = 0; page != last && item < page->item_count; item++)
            consider(over, bend->pages.items.items[page->first_item + item].art, page->palette,
                     over->seen);
        last = page;
    }
}

static void search_layer(search *over, const pfi_sight *sight)
{
    const pf_scene *scene = over->view->scene;
    const pfi_layer *layer = over->layer;
    over->seen = pfi_box_moved(over->view->buffers.damage.frame, sight->scroll.x, sight->scroll.y);
    for (size_t y = 0; sight->bend && y < sight->bend->trails.count; y++)
        search_trail(over, sight->bend, &sight->bend->trails.items[y]);
    if (!sight->bend)
        consider(over, layer->image_art, (pf_palette){0},
                 pfi_image_extent(layer, &scene->art, over->seen));
    if (sight->tiles.any_changing)
        pfi_tile_cache_visit(&sight->tiles, &layer->tiles.grid, over->seen, consider_tile, over);
    pfi_crowd_visit(&layer->crowd, &scene->sprites, over->seen, consider_sprite, over);
    const pfi_call_list *calls = pfi_calls_shown(&layer->calls);
    for (size_t i = 0; i < layer->calls.committed; i++) {
        const pfi_entry *entry = &calls->entries.items[i];
        consider(over, entry->art, pfi_entry_palette(calls, entry), entry->box);
    }
}

double pf_scene_next_change(const pf_scene *scene)
{
    search over = {.earliest = INT64_MAX};
    /* Nothing changes before the clock stops being steady, so the search can end there. */
    for (size_t v = 0; scene && v < scene->views.count; v++)
        for (size_t i = 0; i < scene->order.count && over.earliest > scene->clock.steady_until;
             i++) {
            over.view = scene->views.items[v];
            over.layer = scene->order.items[i];
            const pfi_sight *sight = pfi_view_sight(over.view, over.layer);
            if (sight)
                search_layer(&over, sight);
        }
    return over.earliest == INT64_MAX ? INFINITY : (double)over.earliest / 1000;
}
