/* A stage: the terrain and the entities of one state. It is in the heap, and never moves. */
#ifndef PFI_STAGE_STAGE_H
#define PFI_STAGE_STAGE_H

#include "base/numbers.h"
#include "stage/art.h"
#include "stage/camera.h"
#include "stage/lights.h"
#include "stage/mail.h"
#include "stage/particles/particles.h"
#include "stage/playback.h"
#include "stage/roster.h"
#include "stage/stream/stream.h"
#include "stage/timers.h"

typedef struct pfi_bodies pfi_bodies;

struct pfi_stage {
    pfi_cast *cast;
    uint64_t stamp; /* tells it from every other stage, past or present */
    pfi_terrain terrain;
    pfi_box bounds; /* of its maps */
    pf_color background;
    pfi_camera cameras[PF_MAX_CAMERAS];
    int64_t ticks; /* that it has run, which its animated tiles follow */
    bool ticked;   /* it ran in the last one */

    pfi_table chains;    /* the first slot of each */
    pfi_roster ticking;  /* those whose class has a `tick` */
    pfi_roster shown;    /* those that are drawn */
    pfi_roster carrying; /* roots that have had children */
    size_t tickers_due;  /* how much of `ticking` was there when the tick began */
    pfi_entity *first_doomed, *last_doomed;
    pfi_bodies *bodies; /* NULL until they are needed */
    pfi_stage_art art;
    pfi_particles particles;
    int particle_removal_ticks;
    pfi_lights lights;

    int64_t clock; /* the ticks that it has begun, so what starts in a tick waits for the next */
    pfi_playbacks playbacks;
    pfi_agenda agenda;
    pfi_mail mail;
    pfi_owned *arrays; /* its state's */

    pfi_stream stream;

    int busy;      /* above 0 while no entity may be freed, because one is being worked on */
    bool clearing; /* its entities are going, and no more are made */
};

void pfi_stage_init(pfi_stage *stage, pfi_cast *cast, pfi_catalog *catalog);
/* Ends its entities, and forgets its maps and layers. */
void pfi_stage_clear(pfi_stage *stage);
void pfi_stage_free(pfi_stage *stage);

/* A tick has three parts: before any state's update, after its own, and after all of them. The
 * first and the last are for every stage, also one that stands still. */
void pfi_stage_begin_tick(pfi_stage *stage);
void pfi_stage_tick(pfi_stage *stage);
void pfi_stage_end_tick(pfi_stage *stage);

/* Brings every child along with its parent. */
void pfi_stage_carry_children(const pfi_stage *stage);

/* Whether it would change in a tick with no input, apart from what the game's callbacks do. */
bool pfi_stage_restless(const pfi_stage *stage);

/* The pixels that its cameras see in this tick, without shake. Gives their count, at least 1. */
int pfi_stage_views(const pfi_stage *stage, pfi_box views[PFI_MOST_VIEWS]);

uint64_t pfi_stage_hash(const pfi_stage *stage, uint64_t hash);
uint64_t pfi_entity_hash(const pfi_entity *entity, uint64_t hash);

struct pf_hasher {
    uint64_t hash;
};

/* Adds what a game's callback, which may be NULL, says of its data. */
uint64_t pfi_hash_data(uint64_t hash, pf_hash_fn *callback, const void *data);

/* Every callback of the game's runs inside a turn, so that calls know whose it is. The entity is
 * NULL for a state's own. */
typedef struct pfi_turn {
    pfi_stage *stage, *outer_stage;
    pfi_entity *entity, *outer_entity;
} pfi_turn;

static inline pfi_turn pfi_turn_begin(pfi_stage *stage, pfi_entity *entity)
{
    pfi_cast *cast = stage->cast;
    pfi_turn turn = {stage, cast->acting_stage, entity, cast->acting};
    cast->acting_stage = stage;
    cast->acting = entity;
    stage->busy += entity != NULL;
    return turn;
}

static inline void pfi_turn_end(pfi_turn turn)
{
    turn.stage->cast->acting_stage = turn.outer_stage;
    turn.stage->cast->acting = turn.outer_entity;
    turn.stage->busy -= turn.entity != NULL;
}

/* False for NaN too. */
static inline bool pfi_on_stage(pf_vec2 position)
{
    return fabs(position.x) <= PF_MAX_COORDINATE && fabs(position.y) <= PF_MAX_COORDINATE;
}

static inline double pfi_limit(double coordinate)
{
    return pfi_clamp(coordinate, -PF_MAX_COORDINATE, PF_MAX_COORDINATE);
}

#endif
