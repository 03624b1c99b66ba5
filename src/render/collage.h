/* Lays frames over each other to make one, redrawing only where they changed. */
#ifndef PFI_RENDER_COLLAGE_H
#define PFI_RENDER_COLLAGE_H

#include "render/damage.h"
#include <playfield/view.h>

/* A frame, magnified about its middle, which lies at the middle of `place`. It reaches all of
 * `place`, which lies within the collage. */
typedef struct pfi_sheet {
    const pf_frame *frame;
    pfi_box place;
    double zoom; /* or 0 to stretch it over `place` */
    pf_blend blend;
    int transparency; /* 0 to 255 */
} pfi_sheet;

/* Where a part of its frame lies on the collage. */
pfi_box pfi_sheet_place(const pfi_sheet *sheet, pf_rect part);

static inline pfi_sheet pfi_sheet_stretched(const pf_frame *frame, pf_rect place)
{
    return (pfi_sheet){.frame = frame,
                       .place = pfi_box_of_rect(place),
                       .zoom = frame->width == place.width && frame->height == place.height};
}

/* What a sheet was when it was last laid. */
typedef struct pfi_laid_sheet {
    const pf_view *view;
    uint64_t number;
    pfi_box place;
    double zoom;
} pfi_laid_sheet;

/* Starts zeroed. */
typedef struct pfi_collage {
    pf_scene *scene;
    pf_view *identity; /* what its frames name as their view */
    pf_frame frame;
    pf_pixel ground;
    PFI_ARRAY(pfi_laid_sheet) laid;
    /* These are made when it first has to copy anything. */
    pf_pixel *pixels;
    pf_pixel *row; /* of one sheet, magnified */
    int *columns;  /* of a sheet's frame, for each of the collage's */
    pf_rect *changed;
    pfi_damage damage;
    pf_rect everything;
} pfi_collage;

bool pfi_collage_init(pfi_collage *collage, pf_context *context, int width, int height,
                      pf_pixel ground);
void pfi_collage_free(pfi_collage *collage);

/* Lays sheets, bottom first, over the ground; each keeps its blend mode and transparency from one
 * call to the next. One sheet that fits exactly is passed on with no copying, so the result holds
 * only as long as the sheets' frames do. NULL if memory runs out. */
const pf_frame *pfi_collage_lay(pfi_collage *collage, const pfi_sheet *sheets, size_t count);

/* Call if views may have been rendered or destroyed since it last laid their frames. */
static inline void pfi_collage_forget(pfi_collage *collage)
{
    collage->laid.count = 0;
}

#endif
