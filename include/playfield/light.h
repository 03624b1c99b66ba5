/* Lights: they brighten what is near them, and walls cast their shadows. They belong to the current
 * stage, and go with it. What is drawn on the screen's canvas is neither lit nor darkened.
 *
 *     pf_stage_set_ambient(game, PF_RGB(0x202030));
 *     pf_light_create(game, &(pf_light_desc){.entity = self, .radius = PF_SET(120)}); */
#ifndef PLAYFIELD_LIGHT_H
#define PLAYFIELD_LIGHT_H

#include "entity.h"

PF_BEGIN_API

/* The most lights on one stage, and the greatest radius in pixels. */
#define PF_MAX_LIGHTS 4096
#define PF_MAX_LIGHT_RADIUS 1024

/* A handle of a light. */
typedef struct pf_light {
    uint32_t id;
    uint32_t check;
} pf_light;

/* These set and give the light that is everywhere; its alpha is not used. It is white at first, and
 * again when a stage is loaded. */
PF_API bool pf_stage_set_ambient(pf_game *game, pf_color color);
PF_API pf_color pf_stage_ambient(const pf_game *game);

/* A light to create. */
typedef struct pf_light_desc {
    pf_vec2 position; /* on the stage, or from the entity's. It shines from the nearest pixel */
    pf_entity entity; /* that it follows and ends with, and whose body does not shade it */

    pf_opt_number radius;     /* at which it has faded to nothing; default: 100 */
    pf_opt_color color;       /* its alpha is not used; default: white */
    pf_opt_number brightness; /* multiplies the colour, from 0 to 16; default: 1 */

    double direction;     /* of a cone: 0 is right, and -90 up */
    pf_opt_number spread; /* the whole angle about that; default: 360 */

    /* How many pixels it reaches into the face of a wall, fading, up to 120. Default: 16. */
    pf_opt_number depth;
    int bands;       /* it fades in this many steps, up to 255; default: smoothly */
    bool no_shadows; /* it shines through everything */
} pf_light_desc;

/* Adds a light to the current stage. Fails if a number is out of range, the entity is gone, or the
 * stage has PF_MAX_LIGHTS. */
#define pf_light_create(game, ...)                                                                 \
    pf_light_create_sized((game), (__VA_ARGS__), sizeof(pf_light_desc))
PF_API pf_light pf_light_create_sized(pf_game *game, const pf_light_desc *desc, size_t desc_size);

/* Ends it now. */
PF_API void pf_light_destroy(pf_game *game, pf_light light);
/* False if it has ended or is null. This is the one call to which that is no error. */
PF_API bool pf_light_alive(const pf_game *game, pf_light light);

/* These set the descriptor's fields of the same names, and refuse what is out of range. Setting
 * what is already set costs no redrawing. A light with a brightness or a radius of 0 is off. */
PF_API bool pf_light_set_position(pf_game *game, pf_light light, pf_vec2 position);
PF_API bool pf_light_set_radius(pf_game *game, pf_light light, double radius);
PF_API bool pf_light_set_color(pf_game *game, pf_light light, pf_color color);
PF_API bool pf_light_set_brightness(pf_game *game, pf_light light, double brightness);
PF_API bool pf_light_set_direction(pf_game *game, pf_light light, double degrees);
PF_API bool pf_light_set_spread(pf_game *game, pf_light light, double degrees);

PF_END_API

#endif
