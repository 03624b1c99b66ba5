/* The shapes that collide, and how one that moves meets one that stands still. */
#ifndef PFI_STAGE_BODIES_GEOMETRY_H
#define PFI_STAGE_BODIES_GEOMETRY_H

#include "base/numbers.h"

/* A wall is in the way only if the path leads deeper into it than this. So rounding cannot make a
 * body that slides along a row of tiles catch on the edge of the next. */
#define PFI_SKIN (1.0 / 4096)
/* A body that is deeper in a wall than this is inside it. */
#define PFI_STUCK (4 * PFI_SKIN)

/* Unlike fmin and fmax, these compile to one instruction. */
static inline double pfi_lesser(double a, double b)
{
    return a < b ? a : b;
}

static inline double pfi_greater(double a, double b)
{
    return a > b ? a : b;
}

/* `from`, plus `by` so many times. */
static inline pf_vec2 pfi_along(pf_vec2 from, pf_vec2 by, double times)
{
    return (pf_vec2){from.x + by.x * times, from.y + by.y * times};
}

static inline pf_vec2 pfi_scaled(pf_vec2 vector, double times)
{
    return (pf_vec2){vector.x * times, vector.y * times};
}

static inline double pfi_dot(pf_vec2 a, pf_vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

static inline bool pfi_zero(pf_vec2 vector)
{
    return vector.x == 0 && vector.y == 0;
}

/* On both axes. False for NaN too. */
static inline bool pfi_within(pf_vec2 vector, double limit)
{
    return fabs(vector.x) <= limit && fabs(vector.y) <= limit;
}

static inline bool pfi_areas_meet(pfi_area a, pfi_area b)
{
    return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

/* A box or a circle; with no size, a point. */
typedef struct pfi_hull {
    pf_vec2 center, half;
    bool round;
} pfi_hull;

/* All that a hull passes over as it moves, and a margin. */
static inline pfi_area pfi_hull_area(const pfi_hull *hull, pf_vec2 by, double margin)
{
    return (pfi_area){hull->center.x - hull->half.x + pfi_lesser(by.x, 0) - margin,
                      hull->center.y - hull->half.y + pfi_lesser(by.y, 0) - margin,
                      hull->center.x + hull->half.x + pfi_greater(by.x, 0) + margin,
                      hull->center.y + hull->half.y + pfi_greater(by.y, 0) + margin};
}

/* Whether two hulls that lie `apart` share more than their edges. */
static inline bool pfi_hulls_overlap(pf_vec2 apart, pf_vec2 half_a, bool round_a, pf_vec2 half_b,
                                     bool round_b)
{
    double x = fabs(apart.x) - half_a.x - half_b.x;
    double y = fabs(apart.y) - half_a.y - half_b.y;
    if (pfi_greater(x, y) >= 0)
        return false;
    double radius = (round_a ? half_a.x : 0) + (round_b ? half_b.x : 0);
    x = pfi_greater(x + radius, 0);
    y = pfi_greater(y + radius, 0);
    return radius == 0 || x * x + y * y < radius * radius;
}

/* The part of `by` that a hull moves before it overlaps another, or 1 if it never does. Unlike a
 * sweep, this is exact for circles. `normal` is the other's there, or zero if they start so. */
double pfi_hull_reaches(const pfi_hull *hull, pf_vec2 by, const pfi_hull *other, pf_vec2 *normal);

/* A trapezoid with upright sides, into which any outline can be cut. */
typedef struct pfi_wall {
    double left, right;
    double top[2], bottom[2]; /* at the left and at the right */
    bool one_way;             /* it stops only what comes down on it */
    bool round;               /* it is the circle in that box */
} pfi_wall;

static inline pfi_area pfi_wall_area(const pfi_wall *wall)
{
    return (pfi_area){wall->left, pfi_lesser(wall->top[0], wall->top[1]), wall->right,
                      pfi_greater(wall->bottom[0], wall->bottom[1])};
}

static inline pfi_wall pfi_wall_of(const pfi_hull *hull, bool one_way)
{
    pfi_area area = pfi_hull_area(hull, (pf_vec2){0, 0}, 0);
    return (pfi_wall){area.left, area.right, {area.top, area.top}, {area.bottom, area.bottom},
                      one_way,   hull->round};
}

typedef struct pfi_hit {
    double time; /* the part of the move that is made before they touch */
    double rank; /* when the skin would be pierced: of several hits, the lowest is the real one */
    pf_vec2 normal; /* out of the wall */
    pf_vec2 rest;   /* the hull's centre when they touch */
    bool stuck;     /* it started inside */
} pfi_hit;

/* In these a circle is the octagon around it. */

/* Whether the wall stops the move. A point has no skin, so it cannot slip between two tiles. */
bool pfi_sweep(const pfi_hull *hull, pf_vec2 by, const pfi_wall *wall, pfi_hit *hit);
/* How far the hull is inside the wall; if it is outside, less than 0. */
double pfi_depth(const pfi_hull *hull, const pfi_wall *wall);
/* How many times `way` a hull that is inside must move to be out. */
double pfi_way_out(const pfi_hull *hull, pf_vec2 way, const pfi_wall *wall);

#endif
