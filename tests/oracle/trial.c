#include "trial.h"

#include "changes.h"
#include "reference.h"
#include "render/effects/bend.h"
#include "render/view.h"

#include <stdio.h>

trial *trial_begin(int seed, const char *simd)
{
    trial *t = test_calloc(1, sizeof *t);
    t->seed = seed;
    t->random = (uint64_t)seed * 0x9e3779b97f4a7c15U;
    t->mood = temperament_draw(&t->random);
    watch_begin(&t->watch, NULL);
    size_t cache_bytes = t->mood.rates[TINY_CACHE] ? (size_t)1 << random_int(&t->random, 0, 14) : 0;
    t->scene = pf_scene_create(t->watch.context,
                               &(pf_scene_desc){.simd = simd, .cache_bytes = cache_bytes});
    assert_non_null(t->scene);
    if (seed % 4) /* so that small frames are cut up as large ones are */
        t->scene->strip_area = 1 << (10 + seed % 4);
    if (t->mood.rates[BUDGETS])
        pf_scene_set_budget(t->scene, &(pf_budget_desc){.rows = seed % 20,
                                                        .wait_ticks = seed % 3,
                                                        .affine_rows = seed % 5 * 4});
    return t;
}

void trial_end(trial *t)
{
    for (int i = 0; i < t->view_count; i++)
        mirror_clear(&t->views[i].mirror);
    model_clear(&t->model);
    pf_scene_destroy(t->scene);
    watch_end(&t->watch);
    test_free(t);
}

void film_clear(film *frames)
{
    for (size_t i = 0; i < frames->count; i++)
        test_free(frames->frames[i]);
    if (frames->frames)
        test_free(frames->frames);
    *frames = (film){0};
}

static const pf_pixel *next_reference(trial *t, film *expected, const model_view *view)
{
    if (t->frames_checked == expected->count) {
        expected->frames =
            test_realloc(expected->frames, (expected->count + 1) * sizeof *expected->frames);
        expected->frames[expected->count++] = reference_render(&t->model, view);
    }
    return expected->frames[t->frames_checked++];
}

static bool view_fault(trial *t, const trial_view *view, const char *cause)
{
    snprintf(t->fault, sizeof t->fault, "view %d (%dx%d, camera %.2f,%.2f): %s",
             (int)(view - t->views), view->model.width, view->model.height, view->model.camera.x,
             view->model.camera.y, cause);
    return false;
}

static bool frame_equals(trial *t, const trial_view *view, const pf_frame *frame,
                         const pf_pixel *pixels, const char *whose)
{
    int wrong = 0;
    pf_point first = {0, 0};
    for (int y = 0; y < frame->height; y++)
        for (int x = 0; x < frame->width; x++)
            if (frame->pixels[y * frame->pitch + x] != pixels[y * frame->width + x] && !wrong++)
                first = (pf_point){x, y};
    if (!wrong)
        return true;
    char cause[256];
    snprintf(cause, sizeof cause,
             "%d pixels differ, first at %d,%d: the frame has %08lx and the %s %08lx "
             "(slide %d,%d, %d changed rectangles)",
             wrong, first.x, first.y,
             (unsigned long)frame->pixels[first.y * frame->pitch + first.x], whose,
             (unsigned long)pixels[first.y * frame->width + first.x], frame->slide.x,
             frame->slide.y, frame->changed_count);
    return view_fault(t, view, cause);
}

static void count_short_cuts(trial *t, const pf_view *view)
{
    const pfi_damage *damage = &view->buffers.damage;
    bool whole = damage->area == pfi_box_area(damage->frame);
    if (damage->box_count && view->pieces.any_culled)
        t->frames_taking[whole ? CULLED_IN_WHOLE_FRAME : CULLED_IN_PART_OF_FRAME]++;
    t->frames_taking[CULLED_AS_THRONG] += damage->box_count && view->pieces.any_throng;
    t->frames_taking[VEILED] += damage->box_count && damage->in_bands && view->pieces.veil;
    t->frames_taking[COMPOSED_IN_STRIPS] += damage->in_bands && view->bins.ends.capacity;
    t->frames_taking[SHIELDED] += view->plan.shield_count > 0;
    for (size_t i = 0; i < view->plan.passes.count; i++) {
        const pfi_pass *pass = &view->plan.passes.items[i];
        if (pass->kind != PFI_PASS_BEND)
            continue;
        t->frames_taking[SLID_WHILE_BENT] += view->frame.slide.x || view->frame.slide.y;
        t->frames_taking[PAGES_MADE_SMALLER] +=
            pass->bend->pages.shift < pfi_pages_best_shift(pass->layer);
    }
}

static bool check_view(trial *t, film *expected, trial_view *view)
{
    const pf_frame *frame = pf_view_render(view->given);
    if (!frame)
        return view_fault(t, view, "the render failed");
    count_short_cuts(t, view->given);
    if (frame->width != view->model.width || frame->height != view->model.height ||
        frame->view != view->given)
        return view_fault(t, view, "the frame has the wrong size or view");
    if (!view->shows_damage &&
        !frame_equals(t, view, frame, next_reference(t, expected, &view->model), "reference"))
        return false;
    const char *fault = mirror_follow(&view->mirror, frame);
    if (fault)
        return view_fault(t, view, fault);
    return frame_equals(t, view, frame, view->mirror.pixels, "mirror");
}

/* Renders frames that are not checked while sprites wait, so that later ones build on them. */
static void spend_budget(trial *t)
{
    for (int tick = 0; tick < 6 && pf_scene_waiting_count(t->scene); tick++) {
        pf_scene_prepare(t->scene);
        const pf_frame *frame = pf_view_render(t->views[0].given);
        assert_non_null(frame);
        assert_null(mirror_follow(&t->views[0].mirror, frame));
    }
    if (t->step % 2 || pf_scene_waiting_count(t->scene))
        pf_scene_prepare_all(t->scene);
}

static bool check_step(trial *t, film *expected)
{
    spend_budget(t);
    /* Every call made is valid, and one that fails is logged. */
    if (t->watch.errors || t->watch.warnings) {
        snprintf(t->fault, sizeof t->fault, "the library logged: %.400s", t->watch.log);
        return false;
    }
    for (int i = 0; i < t->view_count; i++)
        if (random_int(&t->random, 0, 99) < t->views[i].render_rate &&
            !check_view(t, expected, &t->views[i]))
            return false;
    return true;
}

bool trial_run(trial *t, film *expected)
{
    populate_scene(t);
    while (check_step(t, expected)) {
        if (++t->step == t->mood.steps)
            return true;
        change_scene(t);
    }
    return false;
}

static void report_layer(const model_layer *layer)
{
    print_error(
        "  layer %llx%s%s: orientation %d, order %d, cells %dx%d (%d set), image %d, "
        "repeat %d,%d, sort %d, parallax %g,%g, opacity %g, tint %08lx, blend %d, %d calls\n",
        (unsigned long long)layer->handle.id, layer->overlay ? " (overlay)" : "",
        layer->visible ? "" : " (hidden)", (int)layer->grid.orientation, (int)layer->grid.order,
        layer->grid.cell_width, layer->grid.cell_height, layer->cell_count, layer->image != NULL,
        layer->repeat_x, layer->repeat_y, (int)layer->sort, layer->parallax.x, layer->parallax.y,
        layer->opacity, (unsigned long)layer->tint, (int)layer->blend, layer->call_count);
}

void trial_report(const trial *t)
{
    print_error("Seed %d (%s), %s kernels, step %d: %s\n", t->seed, t->mood.name,
                pf_scene_simd(t->scene), t->step, t->fault);
    print_error("The scene, with %d sprites, at %g s:\n", t->model.sprite_count, t->model.seconds);
    for (int i = 0; i < t->model.layer_count; i++)
        report_layer(t->model.layers[i]);
    print_error("The last changes:\n");
    for (int i = t->note_count > NOTES_KEPT ? t->note_count - NOTES_KEPT : 0; i < t->note_count;
         i++)
        print_error("  %s\n", t->notes[i % NOTES_KEPT]);
}
