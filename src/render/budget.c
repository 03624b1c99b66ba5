#include "render/budget.h"

#include "render/scene.h"
#include "render/transforms.h"

#include <limits.h>
#include <stdlib.h>

static bool is_on(const pfi_budget *budget)
{
    return budget->settings.rows || budget->settings.wait_ticks;
}

bool pfi_budget_delays(pf_scene *scene, pfi_subject subject)
{
    pfi_art_key missing;
    return is_on(&scene->budget) && pfi_art_lacks(&scene->art, subject, &missing);
}

/* NULL if the sprite has died. */
static pfi_sprite_detail *detail_of(const pf_scene *scene, pfi_waiter waiter)
{
    return pfi_handles_alive(&scene->sprites.handles, waiter.sprite.id)
               ? &scene->sprites.details.items[(uint32_t)waiter.sprite.id]
               : NULL;
}

/* Drops those that have died or been served, and notes the places of the rest in the order. */
static void tidy_waiters(pf_scene *scene)
{
    pfi_budget *budget = &scene->budget;
    size_t kept = 0;
    for (size_t i = 0; i < budget->waiters.count; i++) {
        pfi_waiter waiter = budget->waiters.items[i];
        const pfi_sprite_detail *detail = detail_of(scene, waiter);
        if (detail && detail->queued)
            budget->waiters.items[kept++] = (pfi_waiter){detail->birth, waiter.sprite};
    }
    budget->waiters.count = kept;
}

bool pfi_budget_reserve(pf_scene *scene)
{
    pfi_budget *budget = &scene->budget;
    if (budget->waiters.count < budget->waiters.capacity)
        return true;
    tidy_waiters(scene);
    return PFI_RESERVE(scene->context, budget->waiters, 2 * budget->waiters.count + 1);
}

void pfi_budget_enqueue(pf_scene *scene, uint32_t slot)
{
    pfi_sprite_detail *detail = &scene->sprites.details.items[slot];
    if (!detail->queued)
        scene->budget.waiters.items[scene->budget.waiters.count++] =
            (pfi_waiter){.sprite = {pfi_handles_id(&scene->sprites.handles, slot)}};
    detail->queued = true;
}

void pfi_budget_mark_needed(pf_scene *scene)
{
    pfi_transforms_mark_needed(scene);
    for (size_t i = 0; i < scene->budget.waiters.count; i++) {
        const pfi_sprite_detail *detail = detail_of(scene, scene->budget.waiters.items[i]);
        pfi_art_key missing;
        if (detail)
            pfi_art_lacks(&scene->art, detail->subject, &missing);
    }
}

void pfi_budget_free(pf_scene *scene)
{
    pfi_transforms_free(scene);
    pfi_art_job_abandon(&scene->art, &scene->budget.job);
    pfi_free(scene->context, scene->budget.waiters.items);
}

/* Spends `rows` on the picture that has been begun. */
static bool go_on_writing(pf_scene *scene, int64_t *rows, bool one_picture)
{
    pfi_art_job *job = &scene->budget.job;
    int left = pfi_picture_rows_left(&job->writer);
    if (left > *rows) {
        pfi_picture_write(&job->writer, (int)*rows);
        *rows = 0;
        return true;
    }
    *rows = one_picture ? 0 : *rows - left;
    return pfi_art_job_finish(&scene->art, job) != PFI_NONE;
}

static bool serve(pf_scene *scene, uint32_t slot, int64_t *rows, bool one_picture)
{
    pfi_sprite_detail *detail = &scene->sprites.details.items[slot];
    pfi_art_key missing;
    while (pfi_art_lacks(&scene->art, detail->subject, &missing)) {
        if (!*rows)
            return true;
        if (!pfi_art_job_begin(&scene->art, &scene->budget.job, &missing) ||
            !go_on_writing(scene, rows, one_picture))
            return false;
    }
    uint32_t art = pfi_art_for_figure(&scene->art, detail->subject);
    if (art == PFI_NONE)
        return false;
    pfi_sprite_show_art(scene, slot, art);
    detail->queued = false;
    return true;
}

static int by_birth(const void *first, const void *second)
{
    const pfi_waiter *a = first;
    const pfi_waiter *b = second;
    return (a->birth > b->birth) - (a->birth < b->birth);
}

static bool write_rows(pf_scene *scene, int64_t rows, bool one_picture)
{
    pfi_budget *budget = &scene->budget;
    /* A picture that was begun is finished even if it is not wanted now. Otherwise a sprite that
     * changes faster than the budget allows would never show any. */
    bool written = !budget->job.art.taken || go_on_writing(scene, &rows, one_picture);
    tidy_waiters(scene);
    if (budget->waiters.count)
        qsort(budget->waiters.items, budget->waiters.count, sizeof(pfi_waiter), by_birth);
    for (size_t i = 0; written && i < budget->waiters.count; i++)
        written = serve(scene, (uint32_t)budget->waiters.items[i].sprite.id, &rows, one_picture);
    tidy_waiters(scene);
    return written;
}

bool pf_scene_prepare(pf_scene *scene)
{
    if (!scene)
        return false;
    pfi_budget *budget = &scene->budget;
    if (budget->settings.affine_rows && !pfi_transforms_write(scene, budget->settings.affine_rows))
        return false;
    if (budget->idle_ticks) {
        budget->idle_ticks--;
        return true;
    }
    if (!budget->waiters.count && !budget->job.art.taken)
        return true;
    budget->idle_ticks = budget->settings.wait_ticks;
    int rows = budget->settings.rows;
    return write_rows(scene, rows ? rows : INT64_MAX, !rows);
}

bool pf_scene_prepare_all(pf_scene *scene)
{
    return scene && write_rows(scene, INT64_MAX, false) && pfi_transforms_write(scene, INT_MAX);
}

int pf_scene_waiting_count(const pf_scene *scene)
{
    size_t count = scene ? pfi_transforms_waiting(scene) : 0;
    for (size_t i = 0; scene && i < scene->budget.waiters.count; i++)
        count += detail_of(scene, scene->budget.waiters.items[i]) != NULL;
    return (int)count;
}

bool pf_scene_set_budget_sized(pf_scene *scene, const pf_budget_desc *desc, size_t desc_size)
{
    pf_budget_desc given;
    pfi_read_desc(&given, sizeof given, desc, desc_size);
    if (!scene)
        return false;
    if (given.rows < 0 || given.wait_ticks < 0 || given.affine_rows < 0)
        return pfi_fail(scene->context, PF_ERROR_ARGUMENT,
                        "pf_scene_set_budget: the rows and the ticks to wait cannot be negative");
    if ((!given.rows && !given.wait_ticks && !write_rows(scene, INT64_MAX, false)) ||
        (!given.affine_rows && !pfi_transforms_write(scene, INT_MAX)))
        return false;
    scene->budget.settings = given;
    scene->budget.idle_ticks = pfi_min(scene->budget.idle_ticks, given.wait_ticks);
    return true;
}
