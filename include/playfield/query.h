/* Queries: which bodies and walls of the current stage are where, at this moment.
 *
 * A `mask` names the layers of the bodies that count, and 0 stands for all. A query fails, with an
 * error and finding nothing, if a position is past PF_MAX_COORDINATE or a size is below 0. */
#ifndef PLAYFIELD_QUERY_H
#define PLAYFIELD_QUERY_H

#include "body.h"

PF_BEGIN_API

/* These find the entities whose bodies overlap a shape, or for solids and platforms touch it. They
 * write the oldest, oldest first, to `found`, and give how many they wrote. If `found` is NULL they
 * give the count of all. A shape with no size is a point. */
PF_API int pf_query_box(const pf_game *game, pf_box box, uint32_t mask, pf_entity *found,
                        int capacity);
PF_API int pf_query_circle(const pf_game *game, pf_vec2 center, double radius, uint32_t mask,
                           pf_entity *found, int capacity);
/* The shape is the entity's body, on its own stage, and the entity itself is left out. */
PF_API int pf_query_body(const pf_game *game, pf_entity entity, uint32_t mask, pf_entity *found,
                         int capacity);

/* The entity, other than `except`, whose body's middle is nearest, and no farther than `reach`,
 * which may be infinite. Of several, the oldest. A null handle if there is none. */
PF_API pf_entity pf_query_nearest(const pf_game *game, pf_vec2 position, double reach,
                                  uint32_t mask, pf_entity except);

/* These three heed the stage's walls, but neither one-way platforms nor bodies. */

/* Whether a wall covers that place. */
PF_API bool pf_query_wall_at(const pf_game *game, pf_vec2 position);
/* Whether a wall reaches into the box, whose sides are up to PF_MAX_CELL_SIDE. To ask whether a
 * cell is solid, give its box. */
PF_API bool pf_query_wall_in(const pf_game *game, pf_box box);
/* Whether no wall lies between the two, which are up to PF_MAX_MOVE apart on either axis. */
PF_API bool pf_query_line_of_sight(const pf_game *game, pf_vec2 from, pf_vec2 to);

/* A ray to cast. */
typedef struct pf_ray_desc {
    pf_vec2 from, to;     /* up to PF_MAX_MOVE apart on either axis */
    uint32_t mask;        /* PF_NO_LAYERS for walls alone */
    pf_entity except;     /* such as the one that shoots */
    bool sensors;         /* they stop it too */
    bool through_walls;   /* only bodies stop it */
    bool through_one_way; /* which otherwise stop a ray that comes from above */
} pf_ray_desc;

/* A value: what a ray met. */
typedef struct pf_ray_hit {
    bool hit;
    pf_entity entity; /* null for a wall */
    pf_vec2 position; /* where the ray ends, also if it hits nothing */
    pf_vec2 normal;   /* of length 1, out of what it hit; zero if it started inside */
    double distance;
} pf_ray_hit;

/* What a ray hits first. */
#define pf_query_ray(game, ...) pf_query_ray_sized((game), (__VA_ARGS__), sizeof(pf_ray_desc))
PF_API pf_ray_hit pf_query_ray_sized(const pf_game *game, const pf_ray_desc *desc,
                                     size_t desc_size);

PF_END_API

#endif
