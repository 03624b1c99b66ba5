/* The named animations that a stage's entities play. Only an entity that has played has one. */
#ifndef PFI_STAGE_PLAYBACK_H
#define PFI_STAGE_PLAYBACK_H

#include "stage/entities.h"

enum {
    PFI_NORMAL_SPEED = 1000
};

/* Time is counted in units of which a tick has 1000 times the speed, so that it is exact. */
typedef struct pfi_playback {
    int64_t time_left; /* in this frame */
    int speed;
    bool running;
    bool fresh; /* its first frame's event is still to come */
    bool finished;
    bool backward;
    int frame;
    int passes_left;               /* from end to end, counting this one; 0 if it is endless */
    int64_t started;               /* by the stage's clock */
    const pf_animation *animation; /* of the look's tileset, or NULL */
    pfi_entity *entity;
} pfi_playback;

typedef struct pfi_playbacks {
    pfi_playback *items;
    size_t count, capacity;
} pfi_playbacks;

/* NULL if the entity has none. It moves when another is made. */
pfi_playback *pfi_playback_find(const pfi_entity *entity);
/* Makes an idle one if need be. NULL if memory runs out. */
pfi_playback *pfi_playback_of(pfi_entity *entity);
void pfi_playback_remove(pfi_entity *entity);

/* The animation is one of the tileset that the entity shows. */
bool pfi_playback_start(pfi_entity *entity, const pf_animation *animation);
void pfi_playback_stop(const pfi_entity *entity);

void pfi_playbacks_tick(pfi_stage *stage);
bool pfi_playbacks_restless(const pfi_stage *stage);
uint64_t pfi_playback_hash(const pfi_entity *entity, uint64_t hash);

#endif
