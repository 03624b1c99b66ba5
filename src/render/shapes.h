/* Draws rectangles, lines, circles and the characters of the built-in font. */
#ifndef PFI_RENDER_SHAPES_H
#define PFI_RENDER_SHAPES_H

#include "render/figure.h"

/* `clip` lies within the shape's reach. */
void pfi_shape_draw(const pfi_canvas *canvas, pfi_box clip, const pfi_figure *shape, pf_point at,
                    const pfi_paint *paint);

#endif
