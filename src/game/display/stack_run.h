/* Carries out a stack's plan, frame after frame. It keeps each step's picture, and redraws only
 * what changed in it. */
#ifndef PFI_GAME_DISPLAY_STACK_RUN_H
#define PFI_GAME_DISPLAY_STACK_RUN_H

#include "game/display/mirror.h"

typedef struct pfi_stack_run pfi_stack_run;

/* No other run has had that `serial`, which is above 0. It keeps no pointer to the plan. */
pfi_stack_run *pfi_stack_run_create(pf_context *context, const pfi_stack_plan *plan,
                                    uint64_t serial);
void pfi_stack_run_destroy(pfi_stack_run *run);

/* Whether it was made for that plan. Either may be NULL. */
bool pfi_stack_run_follows(const pfi_stack_run *run, const pfi_stack_plan *plan);
/* Call before a mirror is destroyed. */
void pfi_stack_run_leave(pfi_stack_run *run, const pfi_mirror *mirror);

/* What one frame is made from. */
typedef struct pfi_stack_job {
    pf_game *game;
    const pfi_stack_plan *plan;
    pfi_state *state;   /* at which the passes look */
    pfi_mirror *mirror; /* which has followed it */
    double fraction;
    const pf_frame *ordinary;
    const pf_frame *tools; /* to go over the overlays, or NULL */
    pf_color veil;
    bool with_gl; /* otherwise the show is one frame alone */
} pfi_stack_job;

/* Fills in all of `show` but its shader. If memory runs out, destroy the run. */
bool pfi_stack_run_frame(pfi_stack_run *run, const pfi_stack_job *job, pfi_show *show);

#endif
