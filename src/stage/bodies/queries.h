/* Questions about what is where. Each is false, or finds nothing, if memory runs out. */
#ifndef PFI_STAGE_BODIES_QUERIES_H
#define PFI_STAGE_BODIES_QUERIES_H

#include "stage/bodies/bodies.h"

/* Which bodies count. */
typedef struct pfi_body_filter {
    uint32_t mask;
    uint32_t except; /* a slot, or PFI_NONE */
} pfi_body_filter;

/* Fills `found` with the slots, in `index`, of those that overlap the hull, in the order of their
 * names. Solid bodies overlap what they only touch. */
bool pfi_bodies_find(pfi_bodies *bodies, const pfi_hull *hull, pfi_body_filter filter);

/* The slot of the one whose centre is nearest, and within `reach`; or PFI_NONE. */
uint32_t pfi_bodies_nearest(pfi_bodies *bodies, pf_vec2 point, double reach,
                            pfi_body_filter filter);

typedef struct pfi_ray {
    pf_vec2 from, by;
    pfi_body_filter filter;
    bool sensors; /* they stop it too */
    bool through_walls, through_one_way;

    /* What it hit. */
    double time;
    pf_vec2 end;
    pf_vec2 normal; /* zero if it starts inside */
    uint32_t body;  /* PFI_NONE for the terrain */
} pfi_ray;

bool pfi_bodies_cast_ray(pfi_bodies *bodies, pfi_ray *ray);

/* Whether a wall of the terrain, other than a one-way platform, reaches into a box or circle, or
 * holds a point. To ask of a cell, give its box. It is true if memory runs out. */
bool pfi_terrain_blocks(pfi_bodies *bodies, const pfi_hull *hull);

#endif
