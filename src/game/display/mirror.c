#include "game/display/mirror.h"

#include "game/game.h"
#include "render/view.h"

#define SCREEN_MASK 0x80000000U

pfi_mirror *pfi_mirror_create(pf_context *context, const pfi_stage *stage)
{
    pf_scene *scene = pf_scene_create(context, NULL);
    pf_layer top = pf_layer_create(scene, NULL);
    pf_layer screen =
        pf_layer_create(scene, &(pf_layer_desc){.overlay = true, .mask = SCREEN_MASK});
    pfi_mirror *mirror = top.id && screen.id ? pfi_alloc(context, 1, sizeof *mirror) : NULL;
    if (!mirror) {
        pf_scene_destroy(scene);
        return NULL;
    }
    *mirror = (pfi_mirror){.stamp = stage->stamp,
                           .scene = scene,
                           .scenery = {.scene = scene,
                                       .screen_middle = {stage->cast->view_size.x / 2.0,
                                                         stage->cast->view_size.y / 2.0},
                                       .top = {.host = top}},
                           .screen = screen};
    return mirror;
}

void pfi_mirror_destroy(pfi_mirror *mirror)
{
    pf_context *context = mirror->scene->context;
    pfi_free(context, mirror->keys.items);
    pfi_puppets_free(&mirror->puppets, context);
    pfi_motes_free(&mirror->motes, context);
    pfi_lamps_destroy(mirror->lamps);
    pfi_scenery_free(&mirror->scenery);
    pf_scene_destroy(mirror->scene);
    pfi_free(context, mirror);
}

static bool follow_budget(pfi_mirror *mirror, const pfi_stage *stage)
{
    const pf_stage_desc *settings = pfi_stream_settings(&stage->stream);
    pf_budget_desc budget = {.rows = settings->picture_rows,
                             .wait_ticks = settings->picture_wait_ticks,
                             .affine_rows = settings->affine_rows};
    if (budget.rows == mirror->budget.rows && budget.wait_ticks == mirror->budget.wait_ticks &&
        budget.affine_rows == mirror->budget.affine_rows)
        return true;
    mirror->budget = budget;
    return pf_scene_set_budget(mirror->scene, &budget);
}

bool pfi_mirror_follow(pfi_mirror *mirror, pf_game *game, pfi_state *state, double fraction)
{
    const pfi_stage *stage = &state->stage;
    pfi_shot shots[PF_MAX_CAMERAS];
    int count = 0;
    for (int i = 0; i < PF_MAX_CAMERAS; i++)
        if (pfi_camera_on(&stage->cameras[i]))
            shots[count++] = pfi_camera_shot(&stage->cameras[i], fraction);
    pf_scene_set_time(mirror->scene, (double)stage->ticks / game->settings.tick_rate);
    if (!follow_budget(mirror, stage) || !pfi_scenery_follow(&mirror->scenery, &stage->terrain))
        return false;
    pfi_mirror_run_effects(mirror, game, state);
    /* A whole tick must look the same whatever frames came before it, so no picture waits then. */
    return pfi_puppets_follow(&mirror->puppets, &mirror->scenery, stage, shots, count, fraction) &&
           pfi_motes_follow(&mirror->motes, &mirror->puppets, &mirror->scenery, stage, count,
                            fraction) &&
           pfi_lamps_follow(&mirror->lamps, mirror->scene, ~SCREEN_MASK, stage, fraction) &&
           (fraction < 1 || pf_scene_prepare_all(mirror->scene)) &&
           pfi_mirror_run_callbacks(mirror, game, state, fraction);
}

/* How many pixels a view has beyond each end of its viewport, so that it fills that when it is
 * magnified. It goes in steps, so that a zoom seldom resizes the view. */
static int margin_for(int size, double zoom)
{
    double step = zoom == floor(zoom) ? zoom : PF_MIN_CAMERA_ZOOM;
    while (step * 1.25 <= zoom)
        step *= 1.25;
    return pfi_min(pfi_ceil((size / step - size) / 2), (PF_MAX_VIEW_SIDE - size) / 2);
}

static bool render_view(pf_scene *scene, pf_view **view, pfi_shot shot, pf_color background,
                        uint32_t mask, const char *const *layers, pfi_sheet *sheet)
{
    pf_point margin = {margin_for(shot.viewport.width, shot.zoom),
                       margin_for(shot.viewport.height, shot.zoom)};
    pf_view_desc desc = {.width = shot.viewport.width + 2 * margin.x,
                         .height = shot.viewport.height + 2 * margin.y};
    if (!*view)
        *view = pf_view_create(scene, &desc);
    if (!pf_view_resize(*view, desc.width, desc.height))
        return false;
    pf_view_set_camera(*view, (pf_vec2){shot.corner.x - margin.x, shot.corner.y - margin.y});
    pf_view_set_background(*view, background);
    pf_view_set_mask(*view, mask);
    (*view)->layer_names = layers;
    *sheet = (pfi_sheet){
        .frame = pf_view_render(*view), .place = pfi_box_of_rect(shot.viewport), .zoom = shot.zoom};
    (*view)->layer_names = NULL;
    return sheet->frame;
}

bool pfi_mirror_render_shot(pfi_mirror *mirror, pf_view **view, pfi_shot shot, pf_color background,
                            const char *const *layers, pfi_sheet *sheet)
{
    return render_view(mirror->scene, view, shot, background, ~SCREEN_MASK, layers, sheet);
}

void pfi_mirror_drop_view(pf_view **view)
{
    pf_view_destroy(*view);
    *view = NULL;
}

bool pfi_mirror_render(pfi_mirror *mirror, const pfi_stage *stage, double fraction,
                       bool over_another, pfi_sheet *sheets, size_t *sheet_count)
{
    pf_rect screen = {0, 0, stage->cast->view_size.x, stage->cast->view_size.y};
    pf_color background = over_another && stage->background >> 24 == 255 ? 0 : stage->background;
    int last = PF_MAX_CAMERAS - 1;
    while (last >= 0 && !pfi_camera_on_screen(&stage->cameras[last]))
        last--;
    bool screen_shown = false;
    for (int i = 0; i < PF_MAX_CAMERAS; i++) {
        if (!pfi_camera_on_screen(&stage->cameras[i])) {
            pfi_mirror_drop_view(&mirror->views[i]);
            continue;
        }
        pfi_shot shot = pfi_camera_shot(&stage->cameras[i], fraction);
        screen_shown = i == last && shot.zoom == 1 && shot.viewport.width == screen.width &&
                       shot.viewport.height == screen.height;
        if (!render_view(mirror->scene, &mirror->views[i], shot, background,
                         screen_shown ? UINT32_MAX : ~SCREEN_MASK, NULL, &sheets[(*sheet_count)++]))
            return false;
    }
    if (screen_shown)
        pfi_mirror_drop_view(&mirror->screen_view);
    return screen_shown ||
           render_view(mirror->scene, &mirror->screen_view, (pfi_shot){screen, {0, 0}, 1}, 0,
                       SCREEN_MASK, NULL, &sheets[(*sheet_count)++]);
}
