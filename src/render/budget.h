/* Spreads the preparing of sprites' pictures over ticks. */
#ifndef PFI_RENDER_BUDGET_H
#define PFI_RENDER_BUDGET_H

#include "render/art.h"

typedef struct pfi_waiter {
    uint64_t birth;
    pf_sprite sprite; /* it may have died since */
} pfi_waiter;

/* Starts zeroed, which is off. */
typedef struct pfi_budget {
    pf_budget_desc settings;
    int idle_ticks; /* before the next write */
    PFI_ARRAY(pfi_waiter) waiters;
    pfi_art_job job;
    PFI_ARRAY(struct pfi_transform *) transforms; /* see transforms.h */
} pfi_budget;

/* Whether a sprite must wait for a subject. */
bool pfi_budget_delays(pf_scene *scene, pfi_subject subject);

/* After reserving, one sprite can be put in the list without fail. */
bool pfi_budget_reserve(pf_scene *scene);
void pfi_budget_enqueue(pf_scene *scene, uint32_t slot);

/* Sets `needed` the frames that are ready of animations that are not. */
void pfi_budget_mark_needed(pf_scene *scene);

void pfi_budget_free(pf_scene *scene);

#endif
