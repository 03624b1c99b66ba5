/* What lights should show, found the slow way: a ray to each pixel. It knows the stage only through
 * the public queries, and shares no code with what it checks. */
#ifndef TESTS_LIGHTS_RAYS_H
#define TESTS_LIGHTS_RAYS_H

#include "display/viewer.h"

/* The layer of the bodies that cast shadows. */
#define CASTERS 2U

/* A light with every field given, at a whole pixel of the stage, and a radius of up to 80. */
typedef struct shining {
    pf_point at;
    int radius, depth;
    pf_color color;
    double brightness, direction, spread;
    bool no_shadows;
    pf_entity entity; /* that it is on, or null */
} shining;

pf_light_desc desc_of(const pf_game *game, const shining *light);

/* Asserts that a viewport of the glass shows a plain colour under those lights and the ambient one.
 * `corner` is the pixel of the stage at its top-left. Gives how many pixels lay in shadow. */
int assert_lit(const viewer *with, pf_rect viewport, pf_point corner, pf_color ground,
               const shining *lights, int count);

#endif
