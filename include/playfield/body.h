/* Bodies: boxes and circles that move entities, and collide with the stage's walls and each other.
 * An entity has one at the most, and the entity's position is the body's. Bodies move once a tick,
 * after the entities' own ticks; then their classes' `leave`, `enter` and `crush` are called.
 *
 * Velocities are in pixels a second. Every call but pf_body_add and pf_body_exists fails, with an
 * error, if the entity has no body or a number is out of range. */
#ifndef PLAYFIELD_BODY_H
#define PLAYFIELD_BODY_H

#include "entity.h"

PF_BEGIN_API

/* On either axis: the greatest speed, and the longest move that is made at once. */
#define PF_MAX_SPEED 1048576
#define PF_MAX_MOVE 1048576
/* The longest side of an actor or a solid. That of the other kinds is PF_MAX_MOVE. */
#define PF_MAX_BODY_SIDE 2048

/* A body is on some of 31 layers, one bit each, and heeds those in its mask. It hears of the bodies
 * that it heeds; two stop, carry or part from each other only if each heeds the other. */
#define PF_ALL_LAYERS 0x7fffffffU
#define PF_NO_LAYERS 0x80000000U /* for where 0 means the default */

/* What stops a body, and what it stops. */
typedef enum pf_body_kind {
    PF_BODY_ACTOR,   /* is stopped by walls, solids and platforms, but not by other actors */
    PF_BODY_SENSOR,  /* passes through everything: a coin, a trigger */
    PF_BODY_SOLID,   /* is stopped by all but sensors, and carries what stands on it: a crate */
    PF_BODY_PLATFORM /* stops at nothing, and carries, pushes and crushes: a lift, a door */
} pf_body_kind;

/* Flags, for pf_body_blocked_sides. */
#define PF_SIDE_LEFT 1U
#define PF_SIDE_RIGHT 2U
#define PF_SIDE_TOP 4U
#define PF_SIDE_BOTTOM 8U

/* A body to add. With all defaults it is an actor with no gravity, as large as its entity. */
typedef struct pf_body_desc {
    pf_body_kind kind;
    /* From the entity's position. Default: its tile's shape called "body", or else the box round
     * all its shapes, or else its LDtk entity, its picture, or its map's object. */
    pf_box box;
    double radius; /* makes it a circle about the middle of that box, or else about the position */

    pf_vec2 velocity;
    double gravity;  /* downwards, in pixels a second each second; below 0 it falls upwards */
    double max_fall; /* the speed at which gravity stops adding; default: PF_MAX_SPEED */
    double bounce;   /* from 0 to 1: how much of its speed into an obstacle it gets back */

    /* A body that walks keeps its speed in x on slopes, holds to the ground, and rides on what it
     * stands on. One with gravity always does. Others slide along whatever they meet. */
    bool walks;
    pf_opt_number max_slope;   /* that is still ground, from 0 to 85 degrees; default: 50 */
    pf_opt_number step_height; /* of an edge that it walks up and down, up to 256; default: 1 */

    bool one_way; /* a solid or platform that stops only what comes down on it */
    /* From 0 to 1: how firmly an actor or sensor eases away from others that have any, and is
     * slowed while it is deep among them. */
    double separation;
    uint32_t layers;   /* default: 1 */
    uint32_t mask;     /* default: PF_ALL_LAYERS */
    bool casts_shadow; /* as a wall does: see light.h */
} pf_body_desc;

/* Gives the entity a body, in place of any that it has. Fails if it has no size, given or by
 * default, or a setting is out of range. One that starts in a wall moves out at its first move. */
#define pf_body_add(game, entity, ...)                                                             \
    pf_body_add_sized((game), (entity), (__VA_ARGS__), sizeof(pf_body_desc))
PF_API bool pf_body_add_sized(pf_game *game, pf_entity entity, const pf_body_desc *desc,
                              size_t desc_size);
/* Takes its body away. The entity stays where it is. */
PF_API void pf_body_remove(pf_game *game, pf_entity entity);
/* Whether it has a body. False also if the entity is gone or null. */
PF_API bool pf_body_exists(const pf_game *game, pf_entity entity);

/* These give and set it, in pixels a second. What runs into an obstacle loses that part of its
 * velocity. Being carried adds nothing to it. */
PF_API pf_vec2 pf_body_velocity(const pf_game *game, pf_entity entity);
PF_API bool pf_body_set_velocity(pf_game *game, pf_entity entity, pf_vec2 velocity);
/* In pixels a second each second. Any but 0 makes an actor or a solid walk from then on. */
PF_API bool pf_body_set_gravity(pf_game *game, pf_entity entity, double gravity);
/* Sets the layers that it is on, and those that it heeds. Here 0 means none. */
PF_API bool pf_body_set_layers(pf_game *game, pf_entity entity, uint32_t layers, uint32_t mask);

/* Its box, from the entity's position. */
PF_API pf_box pf_body_box(const pf_game *game, pf_entity entity);
/* Resizes it. A circle becomes the largest that fits in the middle of the box. If the body would
 * then be inside an obstacle, as when it stands up under a low roof, this gives false with no
 * error. */
PF_API bool pf_body_set_box(pf_game *game, pf_entity entity, pf_box box);

/* What its last move met, whether that was by its velocity or by pf_body_move_by. */

/* The PF_SIDE_ flags of its sides that were stopped. */
PF_API unsigned pf_body_blocked_sides(const pf_game *game, pf_entity entity);
/* Whether it stands on ground: a wall, a solid or a platform. */
PF_API bool pf_body_on_ground(const pf_game *game, pf_entity entity);
/* A vector of length 1 that points out of the ground; zero in the air. */
PF_API pf_vec2 pf_body_ground_normal(const pf_game *game, pf_entity entity);
/* These give the entity that a walker stands on, and how fast that has moved over the last tick. A
 * null handle and zero if it is in the air or on the stage's own ground. */
PF_API pf_entity pf_body_ground(const pf_game *game, pf_entity entity);
PF_API pf_vec2 pf_body_ground_velocity(const pf_game *game, pf_entity entity);

/* Moves it at once, as its velocity would, and gives how far it went. The velocity is left alone.
 * To pass through obstacles, set the entity's position instead. */
PF_API pf_vec2 pf_body_move_by(pf_game *game, pf_entity entity, pf_vec2 by);

/* Whether it would be inside an obstacle if it were that far from where it is. A one-way platform
 * counts only if going there would land on it. Nothing blocks a sensor or a platform. */
PF_API bool pf_body_blocked_at(const pf_game *game, pf_entity entity, pf_vec2 offset);

/* Lets it down through the one-way platform that it stands on. False, with no error, if it stands
 * on none, or on anything else too. */
PF_API bool pf_body_drop(pf_game *game, pf_entity entity);

PF_END_API

#endif
