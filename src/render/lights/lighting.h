/* The light of a layer, by which all that lies under that layer is multiplied. Its owner damages
 * what it changes. */
#ifndef PFI_RENDER_LIGHTS_LIGHTING_H
#define PFI_RENDER_LIGHTS_LIGHTING_H

#include "render/lights/glow.h"
#include "render/paint.h"

typedef struct pfi_lighting {
    pf_color ambient;
    /* As a view's render begins, this makes `glows` those that reach the layer's pixels that it
     * sees, each of them finished. False on failure. */
    bool (*gather)(struct pfi_lighting *lighting, pfi_box seen);
    PFI_ARRAY(const pfi_glow *) glows;
} pfi_lighting;

/* `box` is on the canvas, at whose 0,0 lies the layer's pixel `scroll`. */
void pfi_lighting_draw(const pfi_lighting *lighting, const pfi_canvas *canvas, pfi_box box,
                       pf_point scroll);

#endif
