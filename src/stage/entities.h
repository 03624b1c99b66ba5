/* Entities: where they are kept, how they are found, and their tree. factory.h makes and ends them.
 */
#ifndef PFI_STAGE_ENTITIES_H
#define PFI_STAGE_ENTITIES_H

#include "base/numbers.h"
#include "base/pool.h"
#include "stage/classes.h"
#include "stage/owned.h"

typedef struct pfi_stage pfi_stage;
typedef struct pfi_look pfi_look;

/* Lists of entities in the order of their birth. */
typedef enum pfi_chain {
    PFI_CHAIN_STAGE,
    PFI_CHAIN_CLASS,
    PFI_CHAIN_NAME,
    PFI_CHAIN_ID,
    PFI_CHAIN_SIBLINGS,
    PFI_CHAIN_COUNT
} pfi_chain;

/* Slots. The last has no `next`, and is the first one's `previous`. */
typedef struct pfi_links {
    uint32_t previous, next;
} pfi_links;

/* Where in a stage's maps or array an entity is defined: see stream/stream.h. */
typedef struct pfi_origin {
    uint64_t key; /* 0 for one that was made at run time */
    uint32_t number;
    int slot;
    pf_point sector;
    int id; /* as saves know it: its object's, or its place in the array. Set once it is admitted */
} pfi_origin;

/* It never moves. What every tick touches comes first. */
typedef struct pfi_entity {
    uint32_t slot;
    uint32_t id; /* 0 while the slot is free */
    pf_vec2 position;
    const pfi_class *kind; /* NULL for a map's object that only shows, or marks a place */
    pfi_stage *stage;
    void *data;
    uint32_t body; /* PFI_NONE if it has none */
    bool doomed, spawned, permanent;
    uint8_t fate;

    pfi_look *look;   /* NULL if it has none */
    pf_vec2 previous; /* where this tick found it; kept only while it is shown */
    uint32_t stratum; /* in which it is drawn */
    uint32_t first_child;
    uint64_t order; /* of drawing, where all else ties: maps' objects as saved, then by birth */

    struct pfi_entity *parent;
    pf_vec2 offset;  /* from its parent */
    pf_vec2 carried; /* where its parent last put it, so that its own moves can be told */

    const char *name;
    const pf_object *object; /* that it came from, or NULL */
    uint32_t map_number;     /* of that object, or PFI_NONE */
    int given_id;
    bool owns_name;

    bool with_map; /* it has parallax, so it stays for as long as its map does */
    pfi_origin origin;
    void *origin_hold; /* on its object */
    pf_vec2 home;
    uint64_t home_district;    /* 0 if it cannot go back to waiting at home */
    pfi_box reach;             /* of what it was defined as, from its position */
    struct pfi_parked *parked; /* from which it is coming back */

    uint32_t data_slot, look_slot;
    uint32_t playback;                          /* its place among the stage's, from 1; or 0 */
    uint32_t ticking_at, shown_at, carrying_at; /* its places in the rosters, or PFI_NONE */
    pfi_owned *timers, *arrays;
    struct pfi_entity *next_doomed;
    pfi_links links[PFI_CHAIN_COUNT];
} pfi_entity;

/* What the stages of a game share. It is in the heap. */
typedef struct pfi_cast {
    pf_game *game;
    pf_context *memory;
    pfi_classes *classes;
    /* Is shown each map that is laid, so that a replay can tell other content. */
    bool (*admit_map)(pf_game *game, const char *path, const pf_map *map);
    double tick_seconds;
    int tick_rate;
    pf_point view_size;
    bool watches_files; /* for hot reloading */
    struct pfi_stopwatch *stopwatch;
    bool *looking; /* the game's: while it is set, the game refuses to be changed */

    pfi_pool entities, looks;
    PFI_ARRAY(pfi_pool) data; /* by the number of the class */
    pfi_owned_pool timers, arrays;
    uint32_t births, salt;
    uint32_t emitter_births, light_births;

    pfi_stage *acting_stage; /* whose callback is running, or NULL */
    pfi_entity *acting;
} pfi_cast;

/* For around a callback that is given no game, but may have one in a global. Gives what it was. */
static inline bool pfi_cast_set_looking(const pfi_cast *cast, bool looking)
{
    bool was = *cast->looking;
    *cast->looking = looking;
    return was;
}

/* The first fields are left to the game. */
void pfi_cast_init(pfi_cast *cast, pf_context *memory);

static inline pfi_entity *pfi_entity_at(const pfi_cast *cast, uint32_t slot)
{
    return slot == PFI_NONE ? NULL : pfi_pool_at(&cast->entities, slot);
}

/* Null for NULL. The salt tells the handles of one game from those of another. */
static inline pf_entity pfi_entity_handle(const pfi_cast *cast, const pfi_entity *entity)
{
    return entity ? (pf_entity){entity->id, entity->slot ^ cast->salt} : (pf_entity){0};
}

/* The entity, which may be doomed, or NULL with no error. */
static inline pfi_entity *pfi_entity_resolve(const pfi_cast *cast, pf_entity handle)
{
    uint32_t slot = handle.check ^ cast->salt;
    if (!handle.id || slot >= cast->entities.count)
        return NULL;
    pfi_entity *entity = pfi_pool_at(&cast->entities, slot);
    return entity->id == handle.id ? entity : NULL;
}

/* Chains. Linking cannot fail once the stage's table has room for PFI_CHAIN_COUNT more. */

void pfi_entity_link(pfi_entity *entity);
void pfi_entity_unlink(pfi_entity *entity);

/* The first in a chain, doomed or not, or NULL. Its value is 0, a class's `name_hash`, the
 * pfi_hash_string of a name from 0, or an id. Names whose hashes are equal share one. */
pfi_entity *pfi_chain_first(const pfi_stage *stage, pfi_chain chain, uint64_t value);
pfi_entity *pfi_chain_next(const pfi_entity *entity, pfi_chain chain);

/* NOLINTBEGIN(bugprone-macro-parentheses): it declares `entity` */
#define PFI_EACH_ENTITY(entity, stage)                                                             \
    for (pfi_entity *entity = pfi_chain_first((stage), PFI_CHAIN_STAGE, 0); entity;                \
         entity = pfi_chain_next(entity, PFI_CHAIN_STAGE))
/* NOLINTEND(bugprone-macro-parentheses) */

/* The tree. */

pfi_entity *pfi_entity_root(pfi_entity *entity);
/* The one after `entity` in a walk over `root` and all under it, parents first; or NULL. */
pfi_entity *pfi_entity_walk(const pfi_entity *root, const pfi_entity *entity);

/* Moves an entity, and those under it. A jump is not drawn as motion. */
void pfi_entity_place(pfi_entity *entity, pf_vec2 position, bool jump);
/* After its `position` has been written: brings those under it along. */
void pfi_entity_carry(pfi_entity *entity);

#endif
