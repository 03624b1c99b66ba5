/* The inside of a layer. */
#ifndef PFI_RENDER_LAYER_H
#define PFI_RENDER_LAYER_H

#include "render/calls.h"
#include "render/canvas.h"
#include "render/crowd.h"
#include "render/tiles.h"
#include <playfield/layer.h>

typedef struct pfi_layer {
    uint32_t slot;
    bool visible, overlay;
    bool repeat_x, repeat_y;
    bool has_parallax_origin;
    uint32_t mask;
    pf_sort sort;
    pf_point offset;
    pf_vec2 parallax, parallax_origin;
    pfi_box clip; /* unless empty, the part of the world in which its image and tiles show */
    pfi_looks looks;
    uint32_t image_art;
    pfi_crowd crowd;
    pfi_calls calls;
    pf_canvas canvas;
    pfi_tiles tiles;
    struct pfi_lighting *lighting; /* or NULL; whoever sets it owns it */
    struct pfi_effect *effect;     /* or NULL */
    char *name;
    const pf_map_layer *source; /* whose map it holds */
} pfi_layer;

/* NULL, with the error set in the caller's name, unless the handle is alive. */
pfi_layer *pfi_layer_find(const pf_scene *scene, pf_layer layer, const char *caller);

/* Frees a layer and its sprites, with no regard for the scene's lists or for what was drawn. */
void pfi_layer_free(pf_scene *scene, pfi_layer *layer);

#endif
