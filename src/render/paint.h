/* Puts pixels on a canvas through the colour steps of docs/pixels.md. */
#ifndef PFI_RENDER_PAINT_H
#define PFI_RENDER_PAINT_H

#include "base/compiler.h"
#include "render/palettes.h"
#include "render/warp.h"

/* What a sprite or a layer does to the colours of its art. It has no padding. */
typedef struct pfi_looks {
    pf_palette palette;
    pf_color tint, flash;
    uint16_t opacity; /* 0 to 255 */
    uint16_t blend;
    uint32_t tint_mode;
} pfi_looks;

#define PFI_PLAIN_LOOKS ((pfi_looks){.tint = 0xffffffffU, .opacity = 255})

static inline bool pfi_looks_plain(const pfi_looks *looks)
{
    return !looks->palette.id && looks->tint == 0xffffffffU && looks->flash >> 24 == 0 &&
           looks->opacity == 255 && looks->blend == PF_BLEND_NORMAL;
}

static inline uint16_t pfi_opacity_level(double opacity)
{
    return (uint16_t)pfi_round(255 * pfi_clamp(opacity, 0, 1));
}

/* Whether a caller's opacity and blend mode can be used. If not, sets the error. */
bool pfi_looks_accept(pf_context *context, double opacity, pf_blend blend, const char *caller);

/* A sprite's looks and its layer's, combined. */
typedef struct pfi_paint {
    const pf_pixel *lookup; /* or NULL for the picture's own colours */
    uint32_t factors;
    pf_color flash;
    uint32_t add_opacity;
    pf_blend blend;
    bool wash;
    bool plain; /* none of the above does anything */
} pfi_paint;

pfi_paint pfi_paint_of(const pfi_palettes *palettes, const pfi_looks *own, const pfi_looks *layer);

/* Its rows are followed by PFI_PIXEL_SLACK pixels that belong to no other row. */
typedef struct pfi_canvas {
    const pfi_kernels *kernels;
    pf_pixel *pixels;
    ptrdiff_t pitch;
} pfi_canvas;

static inline pf_pixel *pfi_canvas_at(const pfi_canvas *canvas, int x, int y)
{
    return canvas->pixels + y * canvas->pitch + x;
}

/* Each of these draws only inside `clip`, which lies on the canvas. */

void pfi_paint_color(const pfi_canvas *canvas, pfi_box clip, pf_color color,
                     const pfi_paint *paint);

/* The warp's pixel 0,0 is at `at`. */
void pfi_paint_warped(const pfi_canvas *canvas, pfi_box clip, const pfi_picture *picture,
                      pf_point at, const pfi_warp *warp, const pfi_paint *paint);

/* `run` has the pixels of `box` with no gaps, and slack after them. It is spoilt. */
void pfi_paint_run(const pfi_canvas *canvas, pfi_box box, pf_pixel *run, pfi_cover cover,
                   const pfi_paint *paint);

/* `box` is the part to draw, and starts `offset` pixels into the picture's ink. */
void pfi_paint_styled(const pfi_canvas *canvas, pfi_box box, const pfi_picture *picture,
                      ptrdiff_t offset, const pfi_paint *paint);

/* The picture's top-left corner is at `x`, `y`. */
PFI_INLINE void pfi_paint_picture(const pfi_canvas *canvas, pfi_box clip,
                                  const pfi_picture *picture, int x, int y, const pfi_paint *paint)
{
    pfi_box ink = pfi_box_moved(picture->ink, x, y);
    pfi_box box = pfi_box_overlap(ink, clip);
    if (pfi_box_empty(box))
        return;
    ptrdiff_t pitch = ink.right - ink.left;
    ptrdiff_t offset = (box.top - ink.top) * pitch + (box.left - ink.left);
    if (!paint->plain)
        pfi_paint_styled(canvas, box, picture, offset, paint);
    else if (picture->cover != PFI_EMPTY)
        canvas->kernels->blit[picture->cover](pfi_canvas_at(canvas, box.left, box.top),
                                              canvas->pitch, picture->pixels + offset, pitch,
                                              box.right - box.left, box.bottom - box.top);
}

#endif
