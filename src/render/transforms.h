/* Spreads the scaling and turning of large sprites over ticks. Each is written into a picture of
 * its own, and shows the last one that was whole. */
#ifndef PFI_RENDER_TRANSFORMS_H
#define PFI_RENDER_TRANSFORMS_H

#include "render/figure.h"

typedef struct pfi_transform {
    pf_sprite sprite; /* it may have died, or given this up, since */
    /* What the sprite should show, what the job is for, and what the last job was for. */
    pfi_figure wanted, begun, finished;
    pfi_art_job job;
} pfi_transform;

/* Gives a figure the art and the pose that a sprite is waiting for, if it is. */
void pfi_transforms_recall(const pf_scene *scene, uint32_t slot, pfi_figure *figure);

/* Call with the figure that a sprite is to have. If that is over the budget, it is noted, and
 * `figure` is given the art and the pose of `shown`. */
void pfi_transforms_defer(pf_scene *scene, uint32_t slot, pfi_figure *figure,
                          const pfi_figure *shown);

/* Writes some rows for each sprite. With INT_MAX, none is left waiting. */
bool pfi_transforms_write(pf_scene *scene, int rows);

size_t pfi_transforms_waiting(const pf_scene *scene);
void pfi_transforms_mark_needed(pf_scene *scene);
void pfi_transforms_free(pf_scene *scene);

#endif
