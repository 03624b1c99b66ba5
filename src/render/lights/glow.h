/* One light as it is drawn: how much of it falls on each pixel of the square around it. */
#ifndef PFI_RENDER_LIGHTS_GLOW_H
#define PFI_RENDER_LIGHTS_GLOW_H

#include "base/memory.h"
#include "base/numbers.h"

/* All that decides where a light falls, but for what is in its way. */
typedef struct pfi_beam {
    pf_point at; /* it shines from the top-left corner of this pixel */
    int radius, depth;
    double direction, spread;
} pfi_beam;

/* What it adds where it falls. */
typedef struct pfi_hue {
    pf_color color;
    int bands;
    double brightness;
} pfi_hue;

/* Light is summed with red, green and blue in one number, each in a field of this many bits. 255
 * shows a colour as it is. */
enum {
    PFI_LIGHT_BITS = 21,
    PFI_MOST_LIGHT = 510
};

/* How far the levels of a row reach from its middle. Those beyond hold rubbish. */
typedef struct pfi_glow_row {
    int16_t reach[2]; /* to the left, and to the right; one is negative if they all lie aside */
} pfi_glow_row;

/* Starts zeroed, but for its first two fields. */
typedef struct pfi_glow {
    pfi_beam beam;
    pfi_hue hue;
    /* These lie in one block, which starts with `amounts`. */
    uint64_t *amounts; /* of light, for each level */
    pfi_glow_row *rows;
    uint8_t *levels; /* two radii on a side */
    int room;        /* the radius that the block can hold */
} pfi_glow;

static inline pfi_box pfi_beam_box(const pfi_beam *beam)
{
    return pfi_box_grown((pfi_box){beam->at.x, beam->at.y, beam->at.x, beam->at.y}, beam->radius);
}

/* A glow is made in three steps: begin, which clears its levels; marking with PFI_GLOW_SOLID the
 * levels of the pixels that are in the way; and finish. */
enum {
    PFI_GLOW_SOLID = 0x80
};

bool pfi_glow_begin(pf_context *context, pfi_glow *glow);
void pfi_glow_finish(pfi_glow *glow);
/* Works out the amounts anew, after the hue of a glow that was begun has changed. */
void pfi_glow_tint(pfi_glow *glow);
void pfi_glow_free(pf_context *context, pfi_glow *glow);

/* In shadows.c. */

/* The bytes of room that the call below needs. */
size_t pfi_shadows_room(int radius);

/* Sets `rows`, and adds to each level how much farther the light can go into a wall from there,
 * plus one: 0 in shadow, and one more than the depth in the open. */
void pfi_shadows_cast(pfi_glow *glow, void *room);

#endif
