/* One body. */
#ifndef PFI_STAGE_BODIES_BODY_H
#define PFI_STAGE_BODIES_BODY_H

#include "base/compiler.h"
#include "stage/bodies/geometry.h"
#include <playfield/body.h>

typedef enum pfi_body_life {
    PFI_BODY_VACANT,
    PFI_BODY_ALIVE,
    PFI_BODY_REMOVED /* its slot is kept until those that it touched have been told */
} pfi_body_life;

/* What every tick reads comes first. */
typedef struct pfi_body {
    uint8_t life, kind;
    bool round, one_way, walks;
    bool listens; /* its owner wants to hear of contacts */
    bool crushed, was_crushed;
    bool shoving;     /* it is moving others, which must not move it in turn */
    bool in_the_open; /* no wall is in the patches that it covers, unless the terrain has changed */
    uint8_t sides;    /* that were blocked in its last move */
    uint8_t level;    /* of its size, in an index */
    bool strayed;     /* from its entry there */
    uint32_t entry;
    uint32_t layers, mask;
    uint32_t ground; /* the body that it stands on, or PFI_NONE; if vacant, the next that is */
    float separation;
    float crowding;                 /* the part of its speed that a crowd takes in the next tick */
    pf_vec2 position, offset, half; /* its centre is its position plus the offset */
    void *owner;
    pf_vec2 velocity;
    pf_vec2 push;   /* from a crowd, for the next tick */
    pf_vec2 travel; /* how far it has moved since its last step */
    pf_vec2 pace;   /* and over the tick that ended with that step */
    double gravity;

    uint64_t name; /* unique among the living, and the order of what queries find */
    float max_fall, bounce, step_height;
    float max_slope; /* rise over run */
    pf_vec2 ground_normal;
    bool casts_shadow;
} pfi_body;

enum {
    PFI_BODIES_AHEAD = 16
};

/* Bodies are too large for a processor to see a loop over them coming. `slot` may be any number. */
static inline void pfi_body_fetch(const pfi_body *bodies, size_t count, size_t slot)
{
    if (slot < count) {
        PFI_PREFETCH(&bodies[slot]);
        PFI_PREFETCH(&bodies[slot].owner);
    }
}

static inline pfi_hull pfi_body_hull(const pfi_body *body)
{
    return (pfi_hull){pfi_along(body->position, body->offset, 1), body->half, body->round};
}

static inline bool pfi_body_solid(const pfi_body *body)
{
    return body->kind == PF_BODY_SOLID || body->kind == PF_BODY_PLATFORM;
}

/* A solid is a hair larger for contacts, so that what rests against it touches it. */
static inline pf_vec2 pfi_body_touching_half(const pfi_body *body)
{
    double margin = pfi_body_solid(body) ? PFI_STUCK : 0;
    return (pf_vec2){body->half.x + margin, body->half.y + margin};
}

/* Whether anything can stop it. */
static inline bool pfi_body_yields(const pfi_body *body)
{
    return body->kind == PF_BODY_ACTOR || body->kind == PF_BODY_SOLID;
}

static inline bool pfi_bodies_interact(const pfi_body *a, const pfi_body *b)
{
    return a->mask & b->layers && b->mask & a->layers;
}

/* The sign of y in the direction in which it falls. */
static inline double pfi_body_down(const pfi_body *body)
{
    return body->gravity < 0 ? -1 : 1;
}

static inline bool pfi_body_grounded(const pfi_body *body)
{
    return body->sides & (body->gravity < 0 ? PF_SIDE_TOP : PF_SIDE_BOTTOM);
}

#endif
