/* Particles: sparks, smoke and rain. They touch nothing, and have random numbers of their own, so
 * adding some changes nothing else in a game. They belong to the current stage, and go with it.
 *
 *     pf_particles_burst(game, &(pf_particles_desc){.entity = self, .count = 20}); */
#ifndef PLAYFIELD_PARTICLES_H
#define PLAYFIELD_PARTICLES_H

#include "entity.h"

PF_BEGIN_API

/* The most that a stage has at once. While it is full, no more are made. */
#define PF_MAX_PARTICLES 65536

/* A handle of something that makes particles. */
typedef struct pf_emitter {
    uint32_t id;
    uint32_t check;
} pf_emitter;

/* What particles are like, for a burst or an emitter. Times are in seconds, up to an hour. Other
 * numbers but the position are up to a million. */
typedef struct pf_particles_desc {
    pf_vec2 position; /* on the stage, or from the entity's */
    pf_entity entity; /* that the emitter follows, and ends with */
    pf_vec2 area;     /* the size of a box about the position, anywhere in which they start */

    int count;      /* made at once */
    int limit;      /* the most that it has at once; default: all that the stage has room for */
    double rate;    /* for an emitter: made each second */
    double seconds; /* for an emitter: how long it lasts; default: until it is destroyed */

    double life;          /* of the longest lived; default: 0.5 */
    pf_opt_number speed;  /* of the fastest, in pixels a second; default: 60 */
    pf_opt_number vary;   /* the part of those two that each may lack, 0 to 1; default: 0.5 */
    double direction;     /* 0 is right, and -90 up */
    pf_opt_number spread; /* the whole angle about that; default: 360 */
    pf_vec2 gravity;      /* pixels a second, gained each second */
    double drag;          /* at 1 they keep about a third of their speed after a second */

    pf_tile tile;           /* default: a plain square */
    pf_opt_color color;     /* at birth; it tints a tile. Default: white */
    pf_opt_color end_color; /* at death; default: the same, but clear */
    pf_opt_number size;     /* pixels across at birth; default: 2, or the tile's width */
    pf_opt_number end_size; /* at death; default: the same */
    pf_blend blend;
    int depth; /* as a sprite's. Where they tie with entities they are on top */
    /* Default: that of the entity followed, or of the one that makes them, or else above all. */
    const char *layer;
} pf_particles_desc;

/* Makes `count` particles, with nothing to keep or destroy. Fails if a number is out of range, or
 * the entity, the layer or the tile is missing. */
#define pf_particles_burst(game, ...)                                                              \
    pf_particles_burst_sized((game), (__VA_ARGS__), sizeof(pf_particles_desc))
PF_API bool pf_particles_burst_sized(pf_game *game, const pf_particles_desc *desc,
                                     size_t desc_size);

/* How many are alive on the current stage. */
PF_API int pf_particles_count(const pf_game *game);

/* Makes `count` particles, and then `rate` each second. It fails as a burst does. */
#define pf_emitter_create(game, ...)                                                               \
    pf_emitter_create_sized((game), (__VA_ARGS__), sizeof(pf_particles_desc))
PF_API pf_emitter pf_emitter_create_sized(pf_game *game, const pf_particles_desc *desc,
                                          size_t desc_size);

/* Ends it now. Its particles live out their lives. */
PF_API void pf_emitter_destroy(pf_game *game, pf_emitter emitter);
/* False if it has ended or is null. This is the one call to which that is no error. */
PF_API bool pf_emitter_alive(const pf_game *game, pf_emitter emitter);

/* Makes `count` more now, as far as there is room. */
PF_API bool pf_emitter_burst(pf_game *game, pf_emitter emitter, int count);
/* Ends the lives of its particles now. */
PF_API bool pf_emitter_clear(pf_game *game, pf_emitter emitter);

/* These set the descriptor's fields of the same names, for the particles to come. */
PF_API bool pf_emitter_set_position(pf_game *game, pf_emitter emitter, pf_vec2 position);
PF_API bool pf_emitter_set_direction(pf_game *game, pf_emitter emitter, double degrees);
PF_API bool pf_emitter_set_rate(pf_game *game, pf_emitter emitter, double rate);

PF_END_API

#endif
