/* The inside of a canvas: where immediate calls go. */
#ifndef PFI_RENDER_CANVAS_H
#define PFI_RENDER_CANVAS_H

#include "render/figure.h"
#include <playfield/draw.h>

/* Any number of them may draw into one layer. */
struct pf_canvas {
    pf_scene *scene;
    struct pfi_layer *layer;
    pf_point origin; /* the layer's pixel at the canvas's 0,0 */
    pf_text_style_desc text_style;
    pf_canvas *world, *screen; /* or NULL for itself */
};

static inline pf_point pfi_canvas_place(const pf_canvas *canvas, pf_vec2 position)
{
    pf_point at = pfi_well_in_range(position)
                      ? pfi_round_in_range(position)
                      : (pf_point){pfi_round(position.x), pfi_round(position.y)};
    at = (pf_point){at.x + canvas->origin.x, at.y + canvas->origin.y};
    if (((unsigned)(at.x + PF_MAX_COORDINATE) | (unsigned)(at.y + PF_MAX_COORDINATE)) <
        2U * PF_MAX_COORDINATE)
        return at;
    return (pf_point){pfi_coordinate(at.x), pfi_coordinate(at.y)};
}

/* A call that reaches no pixel is left out. */
struct pfi_call;
bool pfi_canvas_add(const pf_canvas *canvas, const struct pfi_call *call);

#endif
