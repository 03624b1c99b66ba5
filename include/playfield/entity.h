/* Entities: the things on a stage. Each is made from a registered class, or from a map's object.
 * They form a tree, in which children follow their parent and die with it. */
#ifndef PLAYFIELD_ENTITY_H
#define PLAYFIELD_ENTITY_H

#include "game.h"

PF_BEGIN_API

/* A handle. Entities are numbered by birth, the same on every machine, so compare them by `id`. */
typedef struct pf_entity {
    uint32_t id;
    uint32_t check;
} pf_entity;

/* A callback about one entity. */
typedef void pf_entity_fn(pf_game *game, pf_entity self);
/* A callback about two entities whose bodies meet or part. */
typedef void pf_contact_fn(pf_game *game, pf_entity self, pf_entity other);

/* Why an entity is going. */
typedef enum pf_fate {
    PF_FATE_DESTROYED,    /* by pf_entity_destroy, on it or on a parent */
    PF_FATE_STREAMED_OUT, /* it is far from every camera */
    PF_FATE_STAGE_ENDED
} pf_fate;

/* A kind of entity: its data and its callbacks, any of which may be NULL. */
typedef struct pf_class_desc {
    const char *name;
    size_t data_size; /* an entity's data starts with its arguments, and is zero after them */

    pf_entity_fn *spawn;
    pf_entity_fn *tick; /* once a tick, oldest entity first, from the tick after its birth */
    /* Once for every spawn, at the end of the tick, after those of its children. */
    void (*cleanup)(pf_game *game, pf_entity self, pf_fate fate);
    /* Once a frame, unless the entity is hidden. The canvas has the entity's position at its 0,0,
     * and lies over the sprites of its layer. */
    void (*draw)(const pf_game *game, pf_entity self, pf_canvas *canvas);
    /* See message.h. Animations, timers and tweens send them too. */
    void (*message)(pf_game *game, pf_entity self, const pf_message *message);
    /* For an entity with a body (body.h): another that it heeds has begun to touch it, or has
     * ceased to. The other may be doomed, and in `leave` it may be gone. */
    pf_contact_fn *enter, *leave;
    pf_entity_fn *crush; /* a platform or a wall has begun to leave it no room */
    pf_hash_fn *hash;

    /* What its entities show from their birth, unless a Tiled map gives them a tile; and the
     * animation of it that they then play. The class keeps the sheet alive. */
    const pf_tileset *sheet;
    const char *animation;

    bool permanent; /* its entities load wherever they are, and never stream out */
    /* This much of the start of its data survives streaming out. It is there when `spawn` runs
     * again, and is put back once more after it, so `spawn` may set defaults. */
    size_t kept_size;
    /* Names the fields of its data that survive streaming out and also go into saves, with the
     * calls of save.h. They are fetched both before and after `spawn`, likewise. */
    void (*keep)(pf_keeper *keeper, void *data);
    /* After streaming out, and in a save, its entities are back at their start, as suits a patrol.
     * Default: they are where they last stood. */
    bool returns_home;
} pf_class_desc;

/* Adds a class, for as long as the game lasts. Register it before loading a stage that uses it.
 * Fails if the name is missing or taken, or the sheet has no such animation. */
#define pf_class_register(game, ...)                                                               \
    pf_class_register_sized((game), (__VA_ARGS__), sizeof(pf_class_desc))
PF_API bool pf_class_register_sized(pf_game *game, const pf_class_desc *desc, size_t desc_size);

/* An entity to make. An array of these ends with one that has no class. */
typedef struct pf_entity_desc {
    const char *class_name;
    pf_vec2 position; /* on the stage, or for a child from its parent's position */
    int id;           /* for pf_entity_find_id; default: none */
    const char *name;
    const struct pf_entity_desc *children; /* an array */
    pf_bytes args;                         /* no larger than the class's data */
    bool permanent;                        /* as a class can be */
    /* Where it is drawn. Default: in the layer of its parent, or of the entity that makes it, or
     * else above all layers. */
    const char *layer;
    pf_entity parent; /* only for pf_entity_spawn */
} pf_entity_desc;

/* Makes an entity and its children on the current stage, or on its parent's, and then runs their
 * `spawn` callbacks, parents first. Fails if a class or layer is unknown, or arguments do not fit.
 * Under a doomed parent, or while the stage ends, it gives a null handle with no error. */
#define pf_entity_spawn(game, ...)                                                                 \
    pf_entity_spawn_sized((game), (__VA_ARGS__), sizeof(pf_entity_desc))
PF_API pf_entity pf_entity_spawn_sized(pf_game *game, const pf_entity_desc *desc, size_t desc_size);

/* Dooms an entity and its children, so anything may destroy anything at any time. From now on they
 * do not tick and are not found, but their handles and data hold until the tick ends. */
PF_API void pf_entity_destroy(pf_game *game, pf_entity entity);

/* False if it is doomed, gone or null. This is the one call to which that is no error. */
PF_API bool pf_entity_alive(const pf_game *game, pf_entity entity);
/* Whether it is alive and of that class. */
PF_API bool pf_entity_is(const pf_game *game, pf_entity entity, const char *class_name);

/* Both give its data, which does not move. NULL, with an error, if the entity is not of that
 * class. */
PF_API void *pf_entity_data(pf_game *game, pf_entity entity, const char *class_name);
PF_API const void *pf_entity_const_data(const pf_game *game, pf_entity entity,
                                        const char *class_name);

/* These give the name of its class, and its own, or "" if it has none. They last as long as the
 * entity. */
PF_API const char *pf_entity_class(const pf_game *game, pf_entity entity);
PF_API const char *pf_entity_name(const pf_game *game, pf_entity entity);
/* These give the map's object that it came from, and that object's properties; or NULL. */
PF_API const pf_object *pf_entity_object(const pf_game *game, pf_entity entity);
PF_API const pf_properties *pf_entity_properties(const pf_game *game, pf_entity entity);

/* Where it is on the stage, also for a child. That of a map's object starts as the point that the
 * editor shows as its x and y. */
PF_API pf_vec2 pf_entity_position(const pf_game *game, pf_entity entity);
/* Both move it and its children, through anything. The first is drawn as motion over the tick, and
 * the second as a jump. A position past PF_MAX_COORDINATE is refused. */
PF_API bool pf_entity_set_position(pf_game *game, pf_entity entity, pf_vec2 position);
PF_API bool pf_entity_teleport(pf_game *game, pf_entity entity, pf_vec2 position);

/* A permanent entity never streams out. Children go with their root, so this marks the root. */
PF_API bool pf_entity_set_permanent(pf_game *game, pf_entity entity, bool permanent);

/* Finding. Each looks among the living on the current stage, oldest first, and gives a null handle
 * with no error if there is none. */

/* By its name. */
PF_API pf_entity pf_entity_find(const pf_game *game, const char *name);
/* By its object's or descriptor's id. Each map of a Tiled world has its own ids: the callback of a
 * map's entity finds those of its own map, and none of another. LDtk's hold in all levels. */
PF_API pf_entity pf_entity_find_id(const pf_game *game, int id);

/* These go through the entities of a class, or all if that is NULL. Any may be destroyed meanwhile:
 *
 *     for (pf_entity e = pf_entity_first(game, "bat"); e.id; e = pf_entity_next(game, e, "bat"))
 *         pf_entity_destroy(game, e); */
PF_API pf_entity pf_entity_first(const pf_game *game, const char *class_name);
PF_API pf_entity pf_entity_next(const pf_game *game, pf_entity after, const char *class_name);
/* How many there are of a class, or of all if that is NULL. */
PF_API int pf_entity_count(const pf_game *game, const char *class_name);

/* These walk the tree. Each gives a null handle if there is no such entity. */
PF_API pf_entity pf_entity_parent(const pf_game *game, pf_entity entity);
PF_API pf_entity pf_entity_first_child(const pf_game *game, pf_entity entity);
PF_API pf_entity pf_entity_next_sibling(const pf_game *game, pf_entity entity);

PF_END_API

#endif
