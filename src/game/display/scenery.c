#include "game/display/scenery.h"

#include "render/map_layers.h"
#include "render/scene.h"

static void drop_plots(pfi_scenery *scenery, const pfi_terrain *terrain)
{
    size_t kept = 0;
    for (size_t i = 0; i < scenery->plots.count; i++) {
        pfi_shown_plot shown = scenery->plots.items[i];
        bool stays = false;
        for (size_t j = 0; j < terrain->plots.count && !stays; j++)
            stays = terrain->plots.items[j].stamp == shown.stamp;
        if (stays)
            scenery->plots.items[kept++] = shown;
        else
            pf_layer_destroy(scenery->scene, shown.layer);
    }
    scenery->plots.count = kept;
}

/* Leaves one for each of the terrain's, whose strata never change places. There is room. */
static void match_strata(pfi_scenery *scenery, const pfi_terrain *terrain)
{
    pfi_shown_stratum *shown = scenery->strata.items;
    size_t kept = 0;
    for (size_t i = 0; i < scenery->strata.count; i++) {
        bool stays = false;
        for (size_t j = 0; j < terrain->strata.count && !stays; j++)
            stays = terrain->strata.items[j].stamp == shown[i].stamp;
        if (stays)
            shown[kept++] = shown[i];
        else
            pf_layer_destroy(scenery->scene, shown[i].own);
    }
    for (size_t i = terrain->strata.count; i-- > 0;) {
        const pfi_stratum *stratum = &terrain->strata.items[i];
        shown[i] = kept && shown[kept - 1].stamp == stratum->stamp
                       ? shown[--kept]
                       : (pfi_shown_stratum){.id = stratum->id, .stamp = stratum->stamp};
    }
    scenery->strata.count = terrain->strata.count;
}

static pf_layer add_plain_layer(const pfi_scenery *scenery, const pfi_stratum *stratum,
                                const pfi_plot *plot, pf_layer below)
{
    const pfi_layer_looks *looks = &stratum->looks;
    pf_layer layer = pf_layer_create(
        scenery->scene, &(pf_layer_desc){.name = stratum->name,
                                         .grid = plot->grid,
                                         .offset = {plot->origin.x, plot->origin.y},
                                         .below = below,
                                         .sort = stratum->sort,
                                         .parallax = PF_SET(looks->parallax.x, looks->parallax.y),
                                         .opacity = PF_SET(looks->opacity),
                                         .tint = PF_SET(looks->tint),
                                         .blend = stratum->blend,
                                         .hidden = !looks->visible});
    /* With an origin, parallax does not depend on the size of the view, which zoom changes. */
    if (layer.id)
        pf_layer_set_parallax_origin(scenery->scene, layer, scenery->screen_middle);
    return layer;
}

static pf_layer add_layer(const pfi_scenery *scenery, const pfi_stratum *stratum,
                          const pfi_plot *plot, pf_layer below)
{
    if (!plot || !plot->source)
        return add_plain_layer(scenery, stratum, plot ? plot : &(pfi_plot){0}, below);
    pf_scene_map_desc place = {.map = &plot->source->map->record,
                               .position = {plot->map_at.x, plot->map_at.y}};
    return pfi_scene_add_map_layer(scenery->scene, &plot->source->record, &place, below);
}

/* Finds a plot's layer, or makes it just under `below`. There is room for it in the list. */
static pf_layer layer_of_plot(pfi_scenery *scenery, const pfi_terrain *terrain,
                              const pfi_stratum *stratum, const pfi_plot *plot, pf_layer below)
{
    for (size_t i = 0; i < scenery->plots.count; i++)
        if (scenery->plots.items[i].stamp == plot->stamp)
            return scenery->plots.items[i].layer;
    pf_layer layer = add_layer(scenery, stratum, plot, below);
    if (!layer.id || !pfi_scenery_apply_edits(scenery->scene, layer, terrain, plot)) {
        pf_layer_destroy(scenery->scene, layer);
        return (pf_layer){0};
    }
    scenery->plots.items[scenery->plots.count++] = (pfi_shown_plot){plot->stamp, layer};
    return layer;
}

/* Makes the layers that a stratum lacks, from `*below` downwards, and moves that to its lowest.
 * Its entities go in its highest layer of tiles, so that they can be sorted among those; objects of
 * all maps share one layer. */
static bool show_stratum(pfi_scenery *scenery, const pfi_terrain *terrain, size_t index,
                         pf_layer *below)
{
    const pfi_stratum *stratum = &terrain->strata.items[index];
    pfi_shown_stratum *shown = &scenery->strata.items[index];
    const pfi_plot *first = NULL;
    if (stratum->kind != PF_MAP_LAYER_OBJECTS) { /* it stood in while no map was there */
        pf_layer_destroy(scenery->scene, shown->own);
        shown->own = (pf_layer){0};
    }
    pf_layer host = shown->own;
    *below = host.id ? host : *below;
    for (size_t i = terrain->plots.count; i-- > 0;) {
        const pfi_plot *plot = &terrain->plots.items[i];
        if (plot->stratum != stratum->id)
            continue;
        first = plot;
        if (stratum->kind == PF_MAP_LAYER_OBJECTS)
            continue;
        *below = layer_of_plot(scenery, terrain, stratum, plot, *below);
        if (!below->id)
            return false;
        if (!host.id) {
            host = *below;
            shown->origin = plot->origin;
        }
    }
    if (!host.id) {
        host = *below = shown->own = add_layer(scenery, stratum, first, *below);
        shown->origin = first ? first->origin : (pf_point){0, 0};
    }
    shown->host = host;
    shown->sorts_by_y = stratum->sort == PF_SORT_Y;
    return host.id;
}

bool pfi_scenery_follow(pfi_scenery *scenery, const pfi_terrain *terrain)
{
    pf_context *context = scenery->scene->context;
    if (scenery->edits_stamp != terrain->edits_stamp) {
        scenery->edits_stamp = UINT64_MAX;
        if (!pfi_scenery_follow_edits(scenery, terrain))
            return false;
        scenery->edits_stamp = terrain->edits_stamp;
    }
    if (scenery->layout_stamp == terrain->layout_stamp)
        return true;
    if (!PFI_RESERVE(context, scenery->strata, terrain->strata.count) ||
        !PFI_RESERVE(context, scenery->plots, terrain->plots.count))
        return false;
    scenery->layout_stamp = UINT64_MAX;
    scenery->layouts++;
    drop_plots(scenery, terrain);
    match_strata(scenery, terrain);
    pf_layer below = scenery->top.host;
    for (size_t i = terrain->strata.count; i-- > 0;)
        if (!show_stratum(scenery, terrain, i, &below))
            return false;
    scenery->layout_stamp = terrain->layout_stamp;
    return true;
}

const pfi_shown_stratum *pfi_scenery_stratum(const pfi_scenery *scenery, uint32_t id)
{
    for (size_t i = 0; id && i < scenery->strata.count; i++)
        if (scenery->strata.items[i].id == id)
            return &scenery->strata.items[i];
    return &scenery->top;
}

void pfi_scenery_free(pfi_scenery *scenery)
{
    pf_context *context = scenery->scene->context;
    for (size_t i = 0; i < scenery->edits.count; i++)
        pfi_free(context, scenery->edits.items[i]);
    pfi_free(context, scenery->edits.items);
    pfi_free(context, scenery->plots.items);
    pfi_free(context, scenery->strata.items);
}
