/* How one view sees a layer whose effect bends it: each row of the frame is a straight line across
 * the layer, with a list of the pages that it crosses. */
#ifndef PFI_RENDER_EFFECTS_BEND_H
#define PFI_RENDER_EFFECTS_BEND_H

#include "render/effects/effect.h"
#include "render/effects/pages.h"
#include "render/plan.h"

#define PFI_ONE_TEXEL (1 << PFI_WALK_SHIFT)

/* It has no padding, so it compares as bytes. All zeros is a row that shows nothing. */
typedef struct pfi_line {
    int64_t u, v;       /* the place in the layer that the first pixel shows */
    int32_t du, dv;     /* what each pixel adds */
    pf_palette palette; /* alive or null */
    pf_color tint, flash;
} pfi_line;

/* A line's part of the list of offsets. */
typedef struct pfi_trail {
    uint32_t first, count;
    uint32_t has; /* all that its pages have */
    bool by_page; /* it has the offset of each page crossed; otherwise, of each pixel */
} pfi_trail;

/* What a column of the frame shows, where mosaic or scrolling columns break the lines up. */
typedef struct pfi_column {
    int back; /* how many pixels to the left it takes its place from */
    int down;
} pfi_column;

typedef struct pfi_bend {
    pfi_pages pages;
    PFI_ARRAY(pfi_line) lines, old_lines;
    PFI_ARRAY(pfi_column) columns, old_columns; /* empty if the lines are not broken up */
    PFI_ARRAY(pfi_trail) trails;
    PFI_ARRAY(uint32_t) offsets; /* into the pages' pixels */
    pfi_box extent;              /* of the rows that draw, moved by `scroll` */
    /* What it was made from: */
    uint64_t stamp;
    pf_point scroll, offset;
    uint32_t image_art;
    pf_palette palette;
    pfi_box edited; /* since then, in the layer's pixels */
    bool stale;     /* the trails must be made again */
} pfi_bend;

struct pfi_sight;

/* Brings a sight's bend up to its `next_scroll` and the layer. If the layer `slides` with the
 * frame, this damages what differs, and otherwise the caller does. */
bool pfi_bend_follow(pf_view *view, pfi_layer *layer, struct pfi_sight *sight, bool slides);
void pfi_bend_drop(pf_scene *scene, struct pfi_sight *sight);

/* In bend_trails.c. */

/* Makes the trails of the lines. */
bool pfi_bend_trace(pf_scene *scene, pfi_layer *layer, pfi_bend *bend, int width);

/* A line along one axis, mirrored if need be so that it does not run backwards. */
typedef struct pfi_course {
    int64_t at; /* from the start of its first page */
    uint32_t step;
    int page, page_step;
} pfi_course;

static inline pfi_course pfi_course_of(int64_t at, int32_t step, int shift)
{
    int64_t within = ((int64_t)PFI_ONE_TEXEL << shift) - 1;
    return (pfi_course){(step < 0 ? ~at : at) & within, (uint32_t)(step < 0 ? -step : step),
                        (int)(at >> (PFI_WALK_SHIFT + shift)), step < 0 ? -1 : 1};
}

/* In bend_damage.c. */

/* Damages where the old lines and columns, moved by `slide`, differ from the new. */
void pfi_bend_damage_differences(pf_view *view, const pfi_layer *layer, const pfi_bend *bend,
                                 pf_point slide);
/* Damages where the lines cross the `edited` box. */
void pfi_bend_damage_edits(pf_view *view, const pfi_layer *layer, const pfi_bend *bend);
/* Call after an update has changed art. */
void pfi_bend_repaint(pf_view *view, const pfi_layer *layer, struct pfi_sight *sight);

/* In bend_pass.c. */

void pfi_bend_draw(const pfi_canvas *canvas, pfi_box box, const pfi_pass *pass,
                   const pfi_palettes *palettes);
/* Whether each row of `box` is opaque, before the layer's own looks. */
bool pfi_bend_covers(const pfi_bend *bend, pfi_box box);

#endif
