/* The path of one body among obstacles that stand still. */
#ifndef PFI_STAGE_BODIES_SLIDE_H
#define PFI_STAGE_BODIES_SLIDE_H

#include "stage/bodies/obstacles.h"

typedef struct pfi_slide {
    pfi_probe probe;     /* its hull ends where the body should */
    pf_vec2 velocity;    /* which obstacles change */
    double bounce;       /* how much of its speed into them it gets back */
    double least_bounce; /* the speed below which it does not */

    /* What it met. */
    bool stuck; /* it started inside something, and found no way out */
    uint8_t sides;
    uint32_t ground;
    pf_vec2 ground_normal;
} pfi_slide;

/* Notes the bodies that it touches and the long legs of its path, but does not move the body. */
void pfi_slide_by(pfi_slide *slide, pf_vec2 by);

/* Notes a leg if it is longer than the body. */
void pfi_note_leg(const pfi_probe *probe, pf_vec2 by);

#endif
