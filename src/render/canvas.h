/* The inside of a canvas: where immediate calls go. */
#ifndef PFI_RENDER_CANVAS_H
#define PFI_RENDER_CANVAS_H

#include "render/figure.h"
#include "render/kernels/rounding.h"
#include <playfield/draw.h>

/* Any number of them may draw into one layer. */
struct pf_canvas {
    pf_scene *scene;
    struct pfi_layer *layer;
    pf_point origin; /* the layer's pixel at the canvas's 0,0 */
    pf_text_style_desc text_style;
    pf_canvas *world, *screen; /* or NULL for itself */
};

/* False if the place is far out or not a number. */
PFI_INLINE bool pfi_canvas_place_usual(const pf_canvas *canvas, pf_vec2 position, pf_point *at)
{
    if (!pfi_round_usual(position, at))
        return false;
    *at = (pf_point){at->x + canvas->origin.x, at->y + canvas->origin.y};
    return ((unsigned)(at->x + PF_MAX_COORDINATE) | (unsigned)(at->y + PF_MAX_COORDINATE)) <
           2U * PF_MAX_COORDINATE;
}

static inline pf_point pfi_canvas_place(const pf_canvas *canvas, pf_vec2 position)
{
    pf_point at;
    if (pfi_canvas_place_usual(canvas, position, &at))
        return at;
    return (pf_point){pfi_coordinate(pfi_round(position.x) + canvas->origin.x),
                      pfi_coordinate(pfi_round(position.y) + canvas->origin.y)};
}

/* A call that reaches no pixel is left out. */
struct pfi_call;
bool pfi_canvas_add(const pf_canvas *canvas, const struct pfi_call *call);

#endif
