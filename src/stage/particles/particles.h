/* A stage's particles and their emitters. They are part of the simulation. */
#ifndef PFI_STAGE_PARTICLES_PARTICLES_H
#define PFI_STAGE_PARTICLES_PARTICLES_H

#include "stage/entities.h"
#include <playfield/particles.h>
#include <playfield/sprite.h>

/* How an emitter's particles look. Of each pair, the first is at birth and the second at death. */
typedef struct pfi_particle_style {
    pf_tile tile; /* none for a square */
    pf_color colors[2];
    double sizes[2];
    pf_blend blend;
    uint32_t stratum;
    int depth;
} pfi_particle_style;

/* It never moves, and outlasts its handle for as long as it has particles. */
typedef struct pfi_emitter {
    uint32_t slot;
    uint32_t id; /* 0 while the slot is free */
    bool ended;
    int held; /* its particles, the discarded included */
    int limit;
    int ticks_left; /* 0 if it has no end */
    pf_entity entity;
    pf_vec2 position, area;
    double rate;
    double owed; /* the part of a particle that the rate has left over */
    uint64_t random;

    int life; /* in ticks */
    double speed, vary, direction, spread;
    pf_vec2 gain; /* of velocity in a tick */
    double kept;  /* the part of its velocity that a particle keeps over a tick */
    pfi_particle_style style;
} pfi_emitter;

typedef struct pfi_particle {
    pf_vec2 position, velocity;
    pfi_emitter *emitter;
    uint64_t number; /* counts the births on its stage */
    int age, life;   /* in ticks */
} pfi_particle;

/* Starts zeroed. */
typedef struct pfi_particles {
    pfi_pool pool;
    PFI_ARRAY(pfi_emitter *) emitters; /* oldest first */
    PFI_ARRAY(pfi_particle) all;       /* oldest first */
    uint64_t births;
    int living;
    size_t due; /* how many of `all` were there when the tick began */
} pfi_particles;

/* One that is not alive is discarded: it is hidden, and waits to be deleted. */
static inline bool pfi_particle_alive(const pfi_particle *particle)
{
    return particle->age < particle->life;
}

/* Adds a copy of `model`, gives it its id, and makes its first `count` particles. NULL if memory
 * runs out. */
pfi_emitter *pfi_emitter_add(pfi_stage *stage, const pfi_emitter *model, uint64_t seed, int count);

pf_emitter pfi_emitter_handle(const pfi_stage *stage, const pfi_emitter *emitter);
/* NULL, with no error, if it has ended or is not of this stage. */
pfi_emitter *pfi_emitter_resolve(const pfi_stage *stage, pf_emitter handle);

/* Makes as many of `count` as there is room for, or none if memory runs out. */
bool pfi_emitter_emit(pfi_stage *stage, pfi_emitter *emitter, int count);
void pfi_emitter_discard_all(pfi_stage *stage, const pfi_emitter *emitter);

/* After all else has moved. */
void pfi_particles_tick(pfi_stage *stage);
bool pfi_particles_restless(const pfi_particles *particles);

/* At a door: deletes every particle, and ends the emitters that follow no entity. Those that are
 * left draw in `stratum`. */
void pfi_particles_leave_behind(pfi_stage *stage, uint32_t stratum);
/* Back to none. This also frees them. */
void pfi_particles_clear(pfi_stage *stage);

uint64_t pfi_particles_hash(const pfi_particles *particles, uint64_t hash);

/* In appearance.c. */

enum {
    PFI_SQUARES = 8
};

/* The size of a particle that is given none. */
pf_vec2 pfi_particle_own_size(pf_tile tile);

/* All but the layer of a living particle, when `progress`, 0 to 1, of the latest tick is shown.
 * `squares` are white, with sides from 1 up: one that needs no scaling is quicker to draw. */
pf_sprite_desc pfi_particle_sprite(const pfi_stage *stage, const pfi_particle *particle,
                                   double progress, const pf_image *const squares[PFI_SQUARES]);

#endif
