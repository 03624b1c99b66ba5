/* What a view draws this frame, as a list of passes from the bottom up. */
#ifndef PFI_RENDER_PLAN_H
#define PFI_RENDER_PLAN_H

#include "render/layer.h"
#include "render/tile_cache.h"
#include <playfield/view.h>

typedef enum pfi_pass_kind {
    PFI_PASS_IMAGE,
    PFI_PASS_TILES,
    PFI_PASS_LIGHT,
    PFI_PASS_BEND,  /* the image and the tiles, through an effect */
    PFI_PASS_PIECES /* sprites, the tiles that are sorted with them, and immediate calls */
} pfi_pass_kind;

typedef struct pfi_pass {
    pfi_pass_kind kind;
    const pfi_layer *layer;
    const pfi_tile_cache *tiles;
    const struct pfi_bend *bend;
    pf_point scroll;
    bool clipped;
    pfi_box clip;    /* if so, the part of the frame to which it is kept */
    pfi_paint paint; /* the layer's looks alone */
    bool hides;      /* parts of it may cover all that is below */
    size_t pieces_end;
    /* While a band is composed, the parts of it in which this pass can be seen. */
    const pfi_box *boxes;
    int box_count;
} pfi_pass;

enum {
    PFI_MOST_SHIELDS = 8
};

typedef struct pfi_plan {
    PFI_ARRAY(pfi_pass) passes;
    size_t backdrop_count; /* the first passes, which the backdrop holds */
    uint64_t backdrop_identity;
    bool backdrop_new; /* it was wholly forgotten since the last frame */
    /* Where opaque overlays cover the frame, so that what changes under them can be skipped. */
    pfi_box shields[PFI_MOST_SHIELDS];
    int shield_count;
    bool shields_moved;         /* so what changed under the old ones may lie outside the damage */
    PFI_ARRAY(pfi_box) visible; /* room for the passes' `boxes`: `count` for each thread */
} pfi_plan;

static inline bool pfi_plan_shields(const pfi_plan *plan, const pfi_layer *layer, pfi_box box)
{
    for (int i = 0; i < plan->shield_count; i++)
        if (!layer->overlay && pfi_box_holds(plan->shields[i], box))
            return true;
    return false;
}

/* Plans the layers that are `wanted`, and moves their sights and the backdrop on to this frame. */
bool pfi_plan_make(pf_view *view);
void pfi_plan_free(pf_context *context, pfi_plan *plan);

#endif
