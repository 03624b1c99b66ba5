/* Mathematics that gives the same bits on every machine, which the C library does not promise. */
#ifndef PLAYFIELD_MATHS_H
#define PLAYFIELD_MATHS_H

#include "types.h"

PF_BEGIN_API

/* Both are exact at multiples of 90 degrees, and within 1e-15 elsewhere. NaN if the angle is not
 * finite. */
PF_API double pf_sin(double degrees);
PF_API double pf_cos(double degrees);
/* The angle of the vector x, y, from -180 to 180; 0 if it has no length. Exact at multiples of 45
 * degrees, and within 1e-13 elsewhere. NaN if either is not finite. */
PF_API double pf_atan2(double y, double x);

/* The length of a vector. */
PF_API double pf_vec2_length(pf_vec2 vector);
/* How far apart two points are. */
PF_API double pf_vec2_distance(pf_vec2 from, pf_vec2 to);
/* The vector of length 1 from one point towards another, or zero if they are the same. */
PF_API pf_vec2 pf_vec2_direction(pf_vec2 from, pf_vec2 to);
/* The vector of that angle and length. 0 degrees is to the right, and 90 is down. */
PF_API pf_vec2 pf_vec2_polar(double degrees, double length);

/* The curve of a change. IN starts gently, OUT ends gently, and IN_OUT does both. BACK and ELASTIC
 * overshoot. */
typedef enum pf_easing {
    PF_EASE_LINEAR,
    PF_EASE_IN_QUAD,
    PF_EASE_OUT_QUAD,
    PF_EASE_IN_OUT_QUAD,
    PF_EASE_IN_CUBIC,
    PF_EASE_OUT_CUBIC,
    PF_EASE_IN_OUT_CUBIC,
    PF_EASE_IN_SINE,
    PF_EASE_OUT_SINE,
    PF_EASE_IN_OUT_SINE,
    PF_EASE_IN_EXPO,
    PF_EASE_OUT_EXPO,
    PF_EASE_IN_OUT_EXPO,
    PF_EASE_IN_BACK,
    PF_EASE_OUT_BACK,
    PF_EASE_IN_OUT_BACK,
    PF_EASE_IN_ELASTIC,
    PF_EASE_OUT_ELASTIC,
    PF_EASE_IN_OUT_ELASTIC,
    PF_EASE_IN_BOUNCE,
    PF_EASE_OUT_BOUNCE,
    PF_EASE_IN_OUT_BOUNCE
} pf_easing;

/* How far along something is when `t`, from 0 to 1, of its time has passed. Exactly 0 up to the
 * start, and 1 from the end. An unknown easing is linear. */
PF_API double pf_ease(pf_easing easing, double t);

PF_END_API

#endif
