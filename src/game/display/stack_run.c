#include "game/display/stack_run.h"

#include "content/color.h"
#include "content/image.h"
#include "game/game.h"

#include <string.h>

/* What a step keeps. */
typedef struct station {
    pf_view *view;   /* of the mirror's scene, or of its own */
    pf_scene *scene; /* of a drawing */
    pf_layer layer;
    pfi_collage collage;
    const pf_frame *frame;
} station;

struct pfi_stack_run {
    pf_context *context;
    uint64_t plan_stamp, serial;
    const pfi_mirror *mirror; /* in whose scene its views are, or NULL */
    station *stations;
    int count;
    pfi_node *nodes; /* one for each step, and one for the tools */
    int overlays[PFI_MOST_OVERLAYS];
    pfi_collage flat; /* without OpenGL: the picture, with all that goes over it */
    pf_frame dot;
    pf_pixel dot_pixels[1 + PFI_PIXEL_SLACK];
};

pfi_stack_run *pfi_stack_run_create(pf_context *context, const pfi_stack_plan *plan,
                                    uint64_t serial)
{
    pfi_stack_run *run = pfi_alloc(context, 1, sizeof *run);
    if (!run)
        return NULL;
    *run = (pfi_stack_run){.context = context, .plan_stamp = plan->stamp, .serial = serial};
    run->stations = pfi_alloc(context, (size_t)plan->step_count, sizeof *run->stations);
    run->nodes = pfi_alloc(context, (size_t)plan->step_count + 1, sizeof *run->nodes);
    if (!run->stations || !run->nodes) {
        pfi_stack_run_destroy(run);
        return NULL;
    }
    run->count = plan->step_count;
    return run;
}

void pfi_stack_run_leave(pfi_stack_run *run, const pfi_mirror *mirror)
{
    if (!run || run->mirror != mirror)
        return;
    for (station *at = run->stations; at < run->stations + run->count; at++)
        if (!at->scene)
            pfi_mirror_drop_view(&at->view);
    run->mirror = NULL;
}

void pfi_stack_run_destroy(pfi_stack_run *run)
{
    if (!run)
        return;
    for (int i = 0; i < run->count; i++) {
        pf_view_destroy(run->stations[i].view);
        pf_scene_destroy(run->stations[i].scene);
        pfi_collage_free(&run->stations[i].collage);
    }
    pfi_collage_free(&run->flat);
    pfi_free(run->context, run->stations);
    pfi_free(run->context, run->nodes);
    pfi_free(run->context, run);
}

bool pfi_stack_run_follows(const pfi_stack_run *run, const pfi_stack_plan *plan)
{
    return run && plan && run->plan_stamp == plan->stamp;
}

static const pf_frame *lay(pf_context *context, pfi_collage *collage, pf_point size,
                           const pfi_sheet *sheets, int count)
{
    return collage->scene || pfi_collage_init(collage, context, size.x, size.y, 0)
               ? pfi_collage_lay(collage, sheets, (size_t)count)
               : NULL;
}

static const pf_frame *render_view(station *at, const pfi_step *step, const pfi_stack_job *job)
{
    const pfi_stage *stage = &job->state->stage;
    const pfi_camera *camera = &stage->cameras[step->pass.camera];
    pf_point size = step->node.size;
    if (!pfi_camera_on(camera)) {
        pfi_mirror_drop_view(&at->view);
        return lay(job->game->context, &at->collage, size, NULL, 0);
    }
    pfi_sheet sheet;
    if (!pfi_mirror_render_shot(job->mirror, &at->view, pfi_camera_shot(camera, job->fraction),
                                step->pass.layers ? 0 : stage->background, step->pass.layers,
                                &sheet))
        return NULL;
    sheet.place = (pfi_box){0, 0, size.x, size.y};
    sheet.zoom *=
        fmax((double)size.x / camera->viewport.width, (double)size.y / camera->viewport.height);
    return lay(job->game->context, &at->collage, size, &sheet, 1);
}

static const pf_frame *render_drawing(station *at, const pfi_step *step, const pfi_stack_job *job)
{
    pf_game *game = job->game;
    if (!at->scene) {
        at->scene = pf_scene_create(game->context, NULL);
        at->layer = pf_layer_create(at->scene, NULL);
        at->view = pf_view_create(
            at->scene, &(pf_view_desc){.width = step->node.size.x, .height = step->node.size.y});
    }
    pf_canvas *canvas = at->view ? pf_layer_canvas(at->scene, at->layer) : NULL;
    if (!canvas)
        return NULL;
    pf_scene_set_time(at->scene, (double)job->state->stage.ticks / game->settings.tick_rate);
    pf_canvas_clear(canvas);
    pfi_turn turn = pfi_turn_begin(&job->state->stage, NULL);
    game->looking = true;
    step->pass.draw(game, canvas);
    game->looking = false;
    pfi_turn_end(turn);
    return pf_view_render(at->view);
}

static const pf_frame *render_coats(pfi_stack_run *run, station *at, const pfi_node *node)
{
    pfi_sheet sheets[PF_MAX_PASSES + 1];
    for (int i = 0; i < node->coat_count; i++) {
        const pfi_coat *coat = &node->coats[i];
        sheets[i] = pfi_sheet_stretched(run->stations[coat->node].frame, coat->place);
        sheets[i].blend = coat->blend;
        sheets[i].transparency = 255 - coat->opacity;
    }
    return lay(run->context, &at->collage, node->size, sheets, node->coat_count);
}

static const pf_frame *render_step(pfi_stack_run *run, int index, const pfi_stack_job *job)
{
    const pfi_step *step = &job->plan->steps[index];
    station *at = &run->stations[index];
    switch (step->kind) {
    case PFI_STEP_ORDINARY:
        return job->ordinary;
    case PFI_STEP_VIEW:
        return render_view(at, step, job);
    case PFI_STEP_DRAW:
        return render_drawing(at, step, job);
    case PFI_STEP_SHADER:
        return run->stations[step->node.stand_in].frame;
    default:
        return render_coats(run, at, &step->node);
    }
}

/* One pixel: the veil, or what stands in for the tools. */
static const pf_frame *dot_frame(pfi_stack_run *run, pf_pixel pixel)
{
    static const pf_rect all = {0, 0, 1, 1};
    run->dot = (pf_frame){.pixels = run->dot_pixels,
                          .width = 1,
                          .height = 1,
                          .changed = &all,
                          .changed_count = pixel != run->dot_pixels[0],
                          .number = run->dot.number + 1};
    run->dot_pixels[0] = pixel;
    return &run->dot;
}

/* It is as large as the largest of them, so that none loses detail. */
static const pf_frame *flatten(pfi_stack_run *run, const pfi_stack_job *job)
{
    const pfi_stack_plan *plan = job->plan;
    const pf_frame *frames[PFI_MOST_OVERLAYS + 2] = {run->stations[plan->picture].frame};
    int count = 1;
    for (int i = 0; i < plan->overlay_count; i++)
        frames[count++] = run->stations[plan->overlays[i]].frame;
    pf_point size = {0, 0};
    for (int i = 0; i < count; i++)
        if (frames[i]->width * frames[i]->height > size.x * size.y)
            size = (pf_point){frames[i]->width, frames[i]->height};
    if (job->tools)
        frames[count++] = job->tools;
    if (job->veil >> 24)
        frames[count++] = dot_frame(run, pfi_premultiply(job->veil));
    pfi_sheet sheets[PFI_COUNT(frames)];
    for (int i = 0; i < count; i++)
        sheets[i] = pfi_sheet_stretched(frames[i], (pf_rect){0, 0, size.x, size.y});
    return lay(run->context, &run->flat, size, sheets, count);
}

bool pfi_stack_run_frame(pfi_stack_run *run, const pfi_stack_job *job, pfi_show *show)
{
    const pfi_stack_plan *plan = job->plan;
    if (run->mirror != job->mirror)
        pfi_stack_run_leave(run, run->mirror);
    run->mirror = job->mirror;
    for (int i = 0; i < run->count; i++) {
        const pfi_step *step = &plan->steps[i];
        run->nodes[i] = (pfi_node){0};
        if (!step->needed[job->with_gl])
            continue;
        if (job->with_gl && step->shaded)
            run->nodes[i] = step->node;
        else if (!(run->stations[i].frame = render_step(run, i, job)))
            return false;
        else if (step->uploaded)
            run->nodes[i].frame = run->stations[i].frame;
    }
    *show = (pfi_show){.identity = 2 * run->serial + job->with_gl,
                       .nodes = run->nodes,
                       .node_count = 1,
                       .logical_size = plan->size};
    if (!job->with_gl) {
        run->nodes[0] = (pfi_node){.frame = flatten(run, job)};
        return run->nodes[0].frame;
    }
    memcpy(run->overlays, plan->overlays, (size_t)plan->overlay_count * sizeof *run->overlays);
    run->overlays[plan->overlay_count] = run->count;
    run->nodes[run->count].frame = job->tools ? job->tools : dot_frame(run, 0);
    show->node_count = run->count + 1;
    show->picture = plan->picture;
    show->overlays = run->overlays;
    show->overlay_count = plan->overlay_count + (job->tools != NULL);
    show->veil = pfi_premultiply(job->veil);
    return true;
}
