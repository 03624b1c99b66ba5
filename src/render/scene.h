/* The inside of a scene.
 *
 * Changes reach views in two ways. One that takes something away damages its old place at once
 * (invalidate.h). Whatever is new or has moved waits for the commit with which any view's render
 * begins (commit.h). Either way each view is damaged where the thing lies in its last frame. */
#ifndef PFI_RENDER_SCENE_H
#define PFI_RENDER_SCENE_H

#include "render/budget.h"
#include "render/crew.h"
#include "render/damage_rules.h"
#include "render/layer.h"
#include "render/stamp_cache.h"
#include <playfield/view.h>

typedef PFI_ARRAY(char) pfi_text_room;

struct pf_scene {
    pf_context *context;
    const pfi_kernels *kernels;
    size_t cache_bytes;
    int strip_area;  /* the pixels that are composed together, so that they stay in the cache */
    uint64_t commit; /* how many there have been */
    pfi_crew crew;
    pfi_clock clock;
    pfi_art_store art;
    pfi_budget budget;
    pfi_palettes palettes;
    pfi_sprites sprites;
    pfi_handles layer_handles;
    PFI_ARRAY(pfi_layer *) layers; /* by slot, NULL where vacant */
    PFI_ARRAY(pfi_layer *) order;  /* bottom first */
    PFI_ARRAY(pf_view *) views;
    pfi_text_room text, marks, struck_format; /* see text/draw_text.c */
    pfi_stamp_cache glyphs, panels;
    bool sweep_due;       /* art has lost many of its users */
    uint64_t next_census; /* the commit before which art that may be unused is not looked for */
    unsigned omitted_rules;
};

static inline bool pfi_scene_obeys(const pf_scene *scene, pfi_damage_rule rule)
{
    return !(scene->omitted_rules >> rule & 1);
}

#endif
