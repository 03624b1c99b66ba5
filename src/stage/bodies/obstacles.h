/* What stands in a body's way: the terrain's walls, and other bodies. */
#ifndef PFI_STAGE_BODIES_OBSTACLES_H
#define PFI_STAGE_BODIES_OBSTACLES_H

#include "stage/bodies/bodies.h"

/* A body as it tries places and moves. The body itself is not changed. */
typedef struct pfi_probe {
    pfi_bodies *bodies;
    uint32_t slot;
    pfi_hull hull;
    uint32_t shover; /* the solid that pushes or carries it, or PFI_NONE */
    bool dropping;   /* through one-way platforms */
    bool escaping;   /* from the walls that it is inside, which do not stop it */
} pfi_probe;

static inline pfi_probe pfi_probe_of(pfi_bodies *bodies, uint32_t slot)
{
    return (pfi_probe){bodies,   slot,  pfi_body_hull(&bodies->all.items[slot]),
                       PFI_NONE, false, false};
}

typedef struct pfi_stop {
    pfi_hit hit;
    uint32_t body; /* PFI_NONE for the terrain */
} pfi_stop;

/* Whether anything stops the move, and if so what does first. */
bool pfi_probe_cast(const pfi_probe *probe, pf_vec2 by, pfi_stop *stop);

/* True only if no body that could stop it is in the area. */
bool pfi_probe_clear_of_bodies(const pfi_probe *probe, pfi_area area);

/* Whether it would be inside something if it were `offset` from where it is. A one-way platform
 * counts only if going there would land on it. */
bool pfi_probe_blocked(const pfi_probe *probe, pf_vec2 offset);

/* Moves the hull the shortest way out of what it is inside, if that is no more than its own size
 * and passes through nothing else. */
bool pfi_probe_escape(pfi_probe *probe);

/* A long move is looked at a piece at a time, so that the terrain is needed only along it, and only
 * as far as it gets. Gives the count of pieces. */
static inline int pfi_pieces_of(const pfi_bodies *bodies, pf_vec2 by)
{
    return 1 + (int)(pfi_greater(fabs(by.x), fabs(by.y)) * bodies->walls->per_pixel / 4);
}

static inline pfi_area pfi_piece_area(const pfi_hull *hull, pf_vec2 by, int piece, int pieces)
{
    pf_vec2 step = pfi_scaled(by, 1.0 / pieces);
    pfi_hull there = {pfi_along(hull->center, step, piece), hull->half, false};
    return pfi_hull_area(&there, step, PFI_SKIN);
}

#endif
