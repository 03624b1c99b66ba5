#include "render/transforms.h"

#include "render/scene.h"

#include <limits.h>

enum {
    /* A larger one is mostly out of sight, so drawing it as it is costs less than its picture. */
    MOST_AREA = 1 << 22
};

static bool in_use(const pf_scene *scene, const pfi_transform *transform)
{
    return pfi_handles_alive(&scene->sprites.handles, transform->sprite.id) &&
           scene->sprites.details.items[(uint32_t)transform->sprite.id].transform == transform;
}

static bool same_picture(const pfi_figure *a, const pfi_figure *b)
{
    return a->art == b->art && memcmp(&a->warp, &b->warp, sizeof a->warp) == 0;
}

static void drop_unused(pf_scene *scene, bool all)
{
    pfi_budget *budget = &scene->budget;
    size_t kept = 0;
    for (size_t i = 0; i < budget->transforms.count; i++) {
        pfi_transform *transform = budget->transforms.items[i];
        if (!all && in_use(scene, transform)) {
            budget->transforms.items[kept++] = transform;
        } else {
            pfi_art_job_abandon(&scene->art, &transform->job);
            pfi_free(scene->context, transform);
        }
    }
    budget->transforms.count = kept;
}

static pfi_transform *add_transform(pf_scene *scene, uint32_t slot)
{
    pfi_budget *budget = &scene->budget;
    if (budget->transforms.count == budget->transforms.capacity) {
        drop_unused(scene, false);
        if (!PFI_RESERVE(scene->context, budget->transforms, 2 * budget->transforms.count + 1))
            return NULL;
    }
    pfi_transform *made = pfi_alloc(scene->context, 1, sizeof *made);
    if (made) {
        made->sprite.id = pfi_handles_id(&scene->sprites.handles, slot);
        budget->transforms.items[budget->transforms.count++] = made;
    }
    return made;
}

static void take_picture(pfi_figure *figure, const pfi_figure *from)
{
    pfi_looks looks = figure->looks;
    *figure = *from;
    figure->looks = looks;
}

void pfi_transforms_recall(const pf_scene *scene, uint32_t slot, pfi_figure *figure)
{
    take_picture(figure, &scene->sprites.details.items[slot].transform->wanted);
}

void pfi_transforms_defer(pf_scene *scene, uint32_t slot, pfi_figure *figure,
                          const pfi_figure *shown)
{
    pfi_transform **transform = &scene->sprites.details.items[slot].transform;
    int rows = scene->budget.settings.affine_rows;
    bool over = rows && figure->form == PFI_FORM_WARPED &&
                figure->reach.bottom - figure->reach.top > rows &&
                pfi_box_area(figure->reach) <= MOST_AREA &&
                !scene->art.all.items[figure->art].frames;
    /* With no memory to wait in, it is drawn at once. */
    *transform = !over ? NULL : *transform ? *transform : add_transform(scene, slot);
    if (*transform) {
        (*transform)->wanted = *figure;
        take_picture(figure, shown);
    }
}

static bool waits(const pfi_transform *transform)
{
    return !same_picture(&transform->wanted, &transform->finished);
}

static bool go_on(pf_scene *scene, pfi_transform *transform, int rows)
{
    pfi_art_job *job = &transform->job;
    /* Otherwise a picture that was begun is finished, so that a sprite that never rests has some.
     */
    if (!waits(transform) ||
        (rows == INT_MAX && !same_picture(&transform->begun, &transform->wanted)))
        pfi_art_job_abandon(&scene->art, job);
    if (!waits(transform))
        return true;
    if (!job->art.taken) {
        transform->begun = transform->wanted;
        if (!pfi_art_job_begin_warped(&scene->art, job, transform->begun.art,
                                      &transform->begun.warp, transform->begun.reach))
            return false;
    }
    if (pfi_picture_rows_left(&job->writer) > rows) {
        pfi_picture_write(&job->writer, rows);
        return true;
    }
    uint32_t art = pfi_art_job_finish(&scene->art, job);
    if (art == PFI_NONE)
        return false;
    transform->finished = transform->begun;
    pfi_sprite_show_transformed(scene, (uint32_t)transform->sprite.id, art);
    return true;
}

bool pfi_transforms_write(pf_scene *scene, int rows)
{
    drop_unused(scene, false);
    bool written = true;
    for (size_t i = 0; written && i < scene->budget.transforms.count; i++)
        written = go_on(scene, scene->budget.transforms.items[i], rows);
    return written;
}

size_t pfi_transforms_waiting(const pf_scene *scene)
{
    size_t count = 0;
    for (size_t i = 0; i < scene->budget.transforms.count; i++) {
        const pfi_transform *transform = scene->budget.transforms.items[i];
        count += in_use(scene, transform) && waits(transform) &&
                 !scene->sprites.details.items[(uint32_t)transform->sprite.id].queued;
    }
    return count;
}

void pfi_transforms_mark_needed(pf_scene *scene)
{
    drop_unused(scene, false);
    pfi_art *all = scene->art.all.items;
    for (size_t i = 0; i < scene->budget.transforms.count; i++) {
        const pfi_transform *transform = scene->budget.transforms.items[i];
        all[transform->wanted.art].needed = all[transform->begun.art].needed =
            all[transform->finished.art].needed = true;
    }
}

void pfi_transforms_free(pf_scene *scene)
{
    drop_unused(scene, true);
    pfi_free(scene->context, scene->budget.transforms.items);
}
