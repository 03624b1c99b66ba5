/* A render stack, checked and turned into steps. Each step makes one picture from those of earlier
 * steps, so a framebuffer that is drawn into again after it has been read is several. */
#ifndef PFI_GAME_DISPLAY_STACK_PLAN_H
#define PFI_GAME_DISPLAY_STACK_PLAN_H

#include "base/arena.h"
#include "base/memory.h"
#include "base/show.h"
#include <playfield/game_window.h>

typedef enum pfi_step_kind {
    PFI_STEP_ORDINARY,
    PFI_STEP_VIEW,
    PFI_STEP_DRAW,
    PFI_STEP_SHADER,
    PFI_STEP_COATS
} pfi_step_kind;

typedef struct pfi_step {
    pfi_step_kind kind;
    pfi_node node;     /* with no frame */
    pf_pass_desc pass; /* of a view or a drawing; only `layers` of its names are kept */
    bool needed[2];    /* for the picture, without and with OpenGL */
    bool shaded;       /* a shader has a part in it, so with OpenGL it is made there */
    bool uploaded;     /* it is not, but OpenGL reads it */
} pfi_step;

/* It lies outside the heap, and never changes once it is held. */
typedef struct pfi_stack_plan {
    pfi_arena arena;
    uint64_t stamp;
    pfi_step *steps;
    int step_count;
    int picture, overlays[PF_MAX_FRAMEBUFFERS], overlay_count;
    bool shades;
    pf_point size;         /* the logical one */
    pf_window_desc window; /* these two are for a window other than the main one */
    pf_shader *shader;
} pfi_stack_plan;

typedef struct pfi_stack_request {
    const char *caller;
    pf_render_stack_desc desc;
    size_t framebuffer_size, pass_size;
    pf_point size;
    bool takes_ordinary_drawing;
} pfi_stack_request;

/* What the simulation keeps. Both are NULL for no stack. */
typedef struct pfi_held_stack {
    pfi_stack_plan *plan;
    void *hold;
} pfi_held_stack;

/* `memory` is the heap's. If the request is refused, the error says why, and there is no plan. */
pfi_held_stack pfi_stack_plan_create(pf_context *context, pf_context *memory,
                                     const pfi_stack_request *request);

static inline void pfi_held_stack_replace(pf_context *memory, pfi_held_stack *held,
                                          pfi_held_stack by)
{
    pfi_free(memory, held->hold);
    *held = by;
}

#endif
