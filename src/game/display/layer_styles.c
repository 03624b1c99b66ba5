#include "game/display/layer_styles.h"

#include "game/display/mirror.h"
#include "game/game.h"
#include "render/scene.h"

/* A stratum as its map had it, and as it was shown. */
typedef struct pfi_layer_style {
    pfi_stratum saved;
    bool visible;
    pf_vec2 parallax;
    pfi_looks looks;
} pfi_layer_style;

static pfi_mirror *mirror_up_to_date(const pf_game *game, const pfi_stage *stage)
{
    pfi_mirror *mirror = pfi_display_mirror(game, stage);
    return mirror && pfi_scenery_follow(&mirror->scenery, &stage->terrain) ? mirror : NULL;
}

pfi_layer_styles pfi_layer_styles_note(pf_game *game, const pfi_stage *stage)
{
    pfi_layer_styles styles = {0};
    const pfi_mirror *mirror = mirror_up_to_date(game, stage);
    for (size_t i = 0; mirror && i < stage->terrain.strata.count; i++) {
        const pfi_stratum *stratum = &stage->terrain.strata.items[i];
        const pfi_layer *layer = pfi_layer_find(
            mirror->scene, pfi_scenery_stratum(&mirror->scenery, stratum->id)->host, __func__);
        if (layer)
            (void)PFI_PUSH(
                game->context, styles,
                (pfi_layer_style){*stratum, layer->visible, layer->parallax, layer->looks});
    }
    return styles;
}

static void restyle(pf_scene *scene, pf_layer layer, const pfi_layer_style *style)
{
    const pfi_layer_looks *saved = &style->saved.looks;
    if (style->visible != saved->visible)
        pf_layer_set_visible(scene, layer, style->visible);
    if (style->parallax.x != saved->parallax.x || style->parallax.y != saved->parallax.y)
        pf_layer_set_parallax(scene, layer, style->parallax);
    if (style->looks.opacity != pfi_opacity_level(saved->opacity))
        pf_layer_set_opacity(scene, layer, style->looks.opacity / (double)pfi_opacity_level(1));
    if (style->looks.tint != saved->tint)
        pf_layer_set_tint(scene, layer, style->looks.tint);
    if (style->looks.blend != style->saved.blend)
        pf_layer_set_blend(scene, layer, (pf_blend)style->looks.blend);
    if (pfi_palettes_get(&scene->palettes, style->looks.palette))
        pf_layer_set_palette(scene, layer, style->looks.palette);
}

void pfi_layer_styles_restore(pf_game *game, const pfi_stage *stage, pfi_layer_styles *styles)
{
    const pfi_mirror *mirror = mirror_up_to_date(game, stage);
    for (size_t i = 0; mirror && i < styles->count; i++) {
        const pfi_scenery *scenery = &mirror->scenery;
        uint32_t id = styles->items[i].saved.id;
        const pfi_shown_stratum *shown = pfi_scenery_stratum(scenery, id);
        if (shown != &scenery->top && shown->own.id)
            restyle(mirror->scene, shown->own, &styles->items[i]);
        for (size_t k = 0; k < stage->terrain.plots.count; k++) {
            const pfi_plot *plot = &stage->terrain.plots.items[k];
            for (size_t n = 0; plot->stratum == id && n < scenery->plots.count; n++)
                if (scenery->plots.items[n].stamp == plot->stamp)
                    restyle(mirror->scene, scenery->plots.items[n].layer, &styles->items[i]);
        }
    }
    pfi_free(game->context, styles->items);
}
