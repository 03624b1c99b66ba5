/* The bodies of a stage. It knows nothing of entities: each body has an owner and a name, and it
 * hands back lists of what moved and what happened. Arguments have been checked. */
#ifndef PFI_STAGE_BODIES_BODIES_H
#define PFI_STAGE_BODIES_BODIES_H

#include "render/sort.h"
#include "stage/bodies/index.h"
#include "stage/bodies/walls.h"
#include "stage/stage.h"

typedef enum pfi_contact_kind {
    PFI_LEAVE,
    PFI_ENTER,
    PFI_CRUSH
} pfi_contact_kind;

typedef struct pfi_body_event {
    pfi_contact_kind kind;
    uint64_t self, other; /* names; `other` is 0 for a crush */
} pfi_body_event;

/* A stretch that a body moved, so long that it may have passed clean over another. */
typedef struct pfi_leg {
    uint32_t slot;
    pf_vec2 from, by;
} pfi_leg;

/* The sum of a body's overlaps with a crowd. */
typedef struct pfi_pressure {
    pf_vec2 way; /* out of them */
    double depth;
} pfi_pressure;

typedef PFI_ARRAY(pfi_sort_key) pfi_key_array;

struct pfi_bodies {
    pf_context *memory;
    const pfi_terrain *terrain;
    pfi_walls *walls;
    void *walls_hold;
    bool failed; /* memory ran out during the present call */

    PFI_ARRAY(pfi_body) all; /* by slot */
    uint32_t vacant;         /* the first such slot, or PFI_NONE */
    uint32_t removed_count, separating_count;
    bool disturbed; /* a body was added, removed, changed or moved since contacts were found */
    uint64_t layout_stamp, edits_stamp; /* of the terrain at the last step */
    bool any_crushed;                   /* now or a tick ago */
    pfi_index loose, solid;

    PFI_ARRAY(uint64_t) contacts; /* in order: a listener's slot above that of what it touches */
    pfi_key_array touches;        /* the same for the next tick, so far, in `minor` */
    PFI_ARRAY(pfi_leg) legs;
    PFI_ARRAY(pfi_body_event) events; /* of the last step */
    PFI_ARRAY(uint32_t) shoved;       /* the slots of the bodies that pfi_bodies_move has moved */

    PFI_ARRAY(pfi_pressure) pressures; /* by entry */
    pfi_key_array found, spare;
};

/* The terrain must not move, and must outlive it. */
pfi_bodies *pfi_bodies_create(pf_context *memory, const pfi_terrain *terrain);
void pfi_bodies_destroy(pfi_bodies *bodies);

/* These two take NULL for no bodies. Each body is left to be hashed with its owner. */
uint64_t pfi_bodies_hash(const pfi_bodies *bodies, uint64_t hash);
/* Whether the next step could change anything. */
bool pfi_bodies_restless(const pfi_bodies *bodies);

uint64_t pfi_body_hash(const pfi_body *body, uint64_t hash);

/* A body as the descriptor says, whose box is given in full. */
pfi_body pfi_body_described(const pf_body_desc *desc);

/* Gives its slot, or PFI_NONE. A pointer to a body holds until the next of these. */
uint32_t pfi_bodies_add(pfi_bodies *bodies, const pfi_body *body);
void pfi_bodies_remove(pfi_bodies *bodies, uint32_t slot);

/* These two heed no obstacle. */
void pfi_bodies_place(pfi_bodies *bodies, uint32_t slot, pf_vec2 position, bool jump);
void pfi_bodies_reshape(pfi_bodies *bodies, uint32_t slot, pf_vec2 offset, pf_vec2 half);

/* Moves a body at once, as a step would, but leaves its velocity alone. Fills `shoved`. */
bool pfi_bodies_move(pfi_bodies *bodies, uint32_t slot, pf_vec2 by);
/* Takes it just through the one-way platform that it stands on, if it stands on nothing else. */
bool pfi_bodies_drop(pfi_bodies *bodies, uint32_t slot);

/* A tick is these two. Between them, owners take their bodies' positions, and may place bodies.
 * If memory runs out, some bodies stay where they were, or `events` waits for the next tick. */
bool pfi_bodies_step(pfi_bodies *bodies, double ticks_per_second);
bool pfi_bodies_find_contacts(pfi_bodies *bodies);

/* What the files of this folder share. */

static inline pfi_index *pfi_index_of(pfi_bodies *bodies, const pfi_body *body)
{
    return pfi_body_solid(body) ? &bodies->solid : &bodies->loose;
}

/* Since the last step. */
static inline bool pfi_terrain_changed(const pfi_bodies *bodies)
{
    return bodies->layout_stamp != bodies->terrain->layout_stamp ||
           bodies->edits_stamp != bodies->terrain->edits_stamp;
}

/* Every call that can meet walls lies between these. The second is false if memory ran out. */
void pfi_bodies_begin(pfi_bodies *bodies);
static inline bool pfi_bodies_well(const pfi_bodies *bodies)
{
    return !bodies->failed && !bodies->walls->failed;
}

/* As pfi_index_visit. `visit` must not move anything. */
void pfi_bodies_visit(pfi_bodies *bodies, pfi_index *index, pfi_area area, pfi_slot_fn *visit,
                      void *state);

/* Notes that two bodies touched, for those of them that listen. */
void pfi_bodies_touch(pfi_bodies *bodies, uint32_t a, uint32_t b);

/* Sorts those of the keys that lie after `first`. */
bool pfi_bodies_sort(pfi_bodies *bodies, pfi_key_array *keys, size_t first);

#endif
