#include "render/view.h"

#include "content/color.h"
#include "content/image.h"
#include "render/commit.h"
#include "render/compose.h"
#include "render/effects/bend.h"
#include "render/invalidate.h"
#include "render/scroll.h"

#include <string.h>

enum {
    SWAMPED_FRAMES = 7
};

static void free_buffers(pf_context *context, pfi_view_buffers *buffers)
{
    pfi_surface_free(context, &buffers->surface);
    pfi_backdrop_free(context, &buffers->backdrop);
    pfi_damage_free(context, &buffers->damage);
    pfi_free(context, buffers->changed);
    pfi_free_aligned(context, buffers->outlined);
}

static bool add_outlined(pf_context *context, pfi_view_buffers *buffers)
{
    const pfi_surface *surface = &buffers->surface;
    buffers->outlined =
        pfi_alloc_aligned(context, (size_t)(surface->pitch * surface->height), sizeof(pf_pixel));
    return buffers->outlined;
}

static bool resize(pf_view *view, int width, int height, const char *caller)
{
    pf_context *context = view->scene->context;
    if (width < 1 || height < 1 || width > PF_MAX_VIEW_SIDE || height > PF_MAX_VIEW_SIDE)
        return pfi_fail(context, width < 1 || height < 1 ? PF_ERROR_ARGUMENT : PF_ERROR_LIMIT,
                        "%s: a view of %dx%d is not within 1 to %d pixels a side", caller, width,
                        height, PF_MAX_VIEW_SIDE);
    pfi_view_buffers made = {0};
    if (pfi_surface_init(context, &made.surface, width, height) &&
        pfi_backdrop_init(context, &made.backdrop, view->scene->kernels, width, height) &&
        pfi_damage_init(context, &made.damage, width, height) &&
        (!view->buffers.outlined || add_outlined(context, &made)))
        made.changed = pfi_alloc(context, pfi_damage_capacity(&made.damage), sizeof(pf_rect));
    if (!made.changed) {
        free_buffers(context, &made);
        return false;
    }
    free_buffers(context, &view->buffers);
    view->buffers = made;
    pfi_invalidate_view(view);
    return true;
}

static bool camera_allowed(const pf_scene *scene, pf_vec2 camera, const char *caller)
{
    return pfi_finite(camera) ||
           pfi_fail(scene->context, PF_ERROR_ARGUMENT, "%s: the camera is not finite", caller);
}

pf_view *pf_view_create_sized(pf_scene *scene, const pf_view_desc *desc, size_t desc_size)
{
    pf_view_desc given;
    pfi_read_desc(&given, sizeof given, desc, desc_size);
    if (!scene || !camera_allowed(scene, given.camera, "pf_view_create") ||
        !PFI_RESERVE(scene->context, scene->views, scene->views.count + 1))
        return NULL;
    pf_view *view = pfi_alloc(scene->context, 1, sizeof *view);
    if (!view)
        return NULL;
    view->scene = scene;
    view->camera = given.camera;
    view->background = pfi_premultiply(given.background);
    view->mask = given.mask ? given.mask : UINT32_MAX;
    if (!resize(view, given.width, given.height, "pf_view_create")) {
        pfi_free(scene->context, view);
        return NULL;
    }
    scene->views.items[scene->views.count++] = view;
    return view;
}

void pfi_sight_free(pf_scene *scene, pfi_sight *sight)
{
    pfi_tile_cache_free(scene->context, &sight->tiles);
    pfi_bend_drop(scene, sight);
}

void pf_view_destroy(pf_view *view)
{
    if (!view)
        return;
    pf_scene *scene = view->scene;
    for (size_t i = 0; i < scene->views.count; i++)
        if (scene->views.items[i] == view)
            scene->views.items[i] = scene->views.items[--scene->views.count];
    for (size_t i = 0; i < view->sights.count; i++)
        pfi_sight_free(scene, &view->sights.items[i]);
    pfi_free(scene->context, view->sights.items);
    scene->art.lost_users = true;
    pfi_plan_free(scene->context, &view->plan);
    pfi_pieces_free(scene->context, &view->pieces);
    pfi_bins_free(scene->context, &view->bins);
    free_buffers(scene->context, &view->buffers);
    pfi_free(scene->context, view);
}

bool pf_view_resize(pf_view *view, int width, int height)
{
    return view &&
           ((width == view->buffers.surface.width && height == view->buffers.surface.height) ||
            resize(view, width, height, __func__));
}

bool pf_view_set_camera(pf_view *view, pf_vec2 camera)
{
    if (!view || !camera_allowed(view->scene, camera, __func__))
        return false;
    view->camera = camera;
    return true;
}

pf_vec2 pf_view_camera(const pf_view *view)
{
    return view ? view->camera : (pf_vec2){0, 0};
}

void pf_view_set_background(pf_view *view, pf_color background)
{
    if (view && view->background != pfi_premultiply(background)) {
        view->background = pfi_premultiply(background);
        pfi_invalidate_view(view);
    }
}

void pf_view_set_mask(pf_view *view, uint32_t mask)
{
    if (view)
        view->mask = mask;
}

bool pf_view_show_damage(pf_view *view, bool show)
{
    if (!view)
        return false;
    /* The copy stays until the next render, since the last frame may point into it. */
    view->shows_damage =
        show && (view->buffers.outlined || add_outlined(view->scene->context, &view->buffers));
    return view->shows_damage == show;
}

static void report_everything(pf_view *view)
{
    view->frame.slide = (pf_point){0, 0};
    view->frame.changed_count = 1;
    view->buffers.changed[0] = pfi_box_to_rect(view->buffers.damage.frame);
}

static void outline_damage(pf_view *view)
{
    const pfi_damage *damage = &view->buffers.damage;
    pfi_canvas copy = {view->scene->kernels, view->buffers.outlined, view->frame.pitch};
    copy.kernels->blit[PFI_OPAQUE](copy.pixels, copy.pitch, view->frame.pixels, copy.pitch,
                                   view->frame.width, view->frame.height);
    for (int i = 0; i < damage->box_count; i++) {
        pfi_box box = damage->boxes[i];
        pfi_figure outline = {.reach = pfi_box_moved(box, -box.left, -box.top),
                              .form = PFI_FORM_RECT_OUTLINE,
                              .looks = {.tint = PF_RGB(0xff00ff)}};
        pfi_figure_draw(&copy, box, &outline, (pf_point){box.left, box.top}, &view->scene->art,
                        &PFI_PLAIN_LOOKS);
    }
    view->frame.pixels = copy.pixels;
}

static void hand_out(pf_view *view, pf_point slide)
{
    const pfi_surface *surface = &view->buffers.surface;
    const pfi_damage *damage = &view->buffers.damage;
    for (int i = 0; i < damage->box_count; i++)
        view->buffers.changed[i] = pfi_box_to_rect(damage->boxes[i]);
    view->frame = (pf_frame){.pixels = surface->memory + surface->start,
                             .width = surface->width,
                             .height = surface->height,
                             .pitch = (int)surface->pitch,
                             .slide = slide,
                             .changed_count = damage->box_count,
                             .changed = view->buffers.changed,
                             .view = view,
                             .number = view->frame.number + 1};
    bool outlines = view->shows_damage && damage->box_count;
    if (outlines)
        outline_damage(view);
    if (outlines || view->outlines_shown)
        report_everything(view);
    view->outlines_shown = outlines;
    if (!view->shows_damage && view->buffers.outlined) {
        pfi_free_aligned(view->scene->context, view->buffers.outlined);
        view->buffers.outlined = NULL;
    }
}

const pf_frame *pf_view_render(pf_view *view)
{
    if (!view)
        return NULL;
    pfi_damage *damage = &view->buffers.damage;
    pfi_scroll scroll;
    bool ready = pfi_scroll_begin(view, &scroll);
    pfi_scene_commit(view->scene);
    ready = ready && pfi_scroll_finish(view, &scroll) && pfi_plan_make(view);
    pf_point slide = scroll.slide;
    if (ready) {
        pfi_damage_finish(damage, slide);
        ready = !damage->box_count || pfi_compose_prepare(view);
    }
    if (!ready) {
        pfi_invalidate_view(view);
        return NULL;
    }
    if (damage->whole) {
        slide = (pf_point){0, 0};
        pfi_surface_align(&view->buffers.surface);
    }
    pfi_surface_slide(&view->buffers.surface, slide);
    if (damage->box_count)
        pfi_compose(view);
    view->commit = view->scene->commit;
    hand_out(view, slide);
    /* Marking is wasted on a swarm, so once it has found one it rests for a few frames. */
    if (damage->swamped)
        view->swamped_frames = SWAMPED_FRAMES;
    else if (view->swamped_frames)
        view->swamped_frames = damage->whole ? view->swamped_frames - 1 : 0;
    pfi_damage_clear(damage);
    return &view->frame;
}

const pf_image *pf_frame_to_image(const pf_frame *frame)
{
    if (!frame || !frame->view)
        return NULL;
    pfi_image *image =
        pfi_image_new(frame->view->scene->context, frame->width, frame->height, 0, __func__);
    for (ptrdiff_t y = 0; image && y < frame->height; y++)
        memcpy(image->pixels + y * frame->width, frame->pixels + y * frame->pitch,
               (size_t)frame->width * sizeof(pf_pixel));
    return image ? &image->record : NULL;
}
