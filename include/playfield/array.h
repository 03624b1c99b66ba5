/* Arrays that grow, for the data of a game, a state or an entity, which keeps only the handle.
 * Snapshots hold their items. */
#ifndef PLAYFIELD_ARRAY_H
#define PLAYFIELD_ARRAY_H

#include "entity.h"

PF_BEGIN_API

/* A handle of an array. */
typedef struct pf_array {
    uint32_t id;
    uint32_t check;
} pf_array;

/* An array to create. */
typedef struct pf_array_desc {
    size_t item_size;
    /* It is freed with its owner, after that one's cleanup. The owner is this entity; or the game,
     * if that has not started; or else the current state. */
    pf_entity entity;
    pf_hash_fn *hash; /* for each item; without it, the game's hash has only their count */
} pf_array_desc;

/* Makes an empty array. Fails if the items have no size. */
#define pf_array_create(game, ...)                                                                 \
    pf_array_create_sized((game), (__VA_ARGS__), sizeof(pf_array_desc))
PF_API pf_array pf_array_create_sized(pf_game *game, const pf_array_desc *desc, size_t desc_size);
/* Frees it now, and not with its owner. */
PF_API void pf_array_destroy(pf_game *game, pf_array array);

/* How many items it has; 0 if the handle is stale. */
PF_API int pf_array_count(const pf_game *game, pf_array array);
/* Both give the items, one after another, or NULL if there are none. They may move when the array
 * grows. */
PF_API void *pf_array_items(pf_game *game, pf_array array);
PF_API const void *pf_array_const_items(const pf_game *game, pf_array array);

/* Adds an item at the end. `item` is copied, and may be one of its own; NULL stands for zeros. Any
 * call that grows an array fails if memory runs out, or past 2 GiB. */
PF_API bool pf_array_push(pf_game *game, pf_array array, const void *item);
/* Both keep the order of the others, and fail if the index is out of range. */
PF_API bool pf_array_insert(pf_game *game, pf_array array, int index, const void *item);
PF_API bool pf_array_remove(pf_game *game, pf_array array, int index);
/* Sets how many items it has. New items are zeroed. It keeps its memory when it shrinks. */
PF_API bool pf_array_resize(pf_game *game, pf_array array, int count);

PF_END_API

#endif
