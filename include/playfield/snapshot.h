/* Snapshots and the hash: the whole of a game at one tick. Neither covers C globals. */
#ifndef PLAYFIELD_SNAPSHOT_H
#define PLAYFIELD_SNAPSHOT_H

#include "entity.h"

PF_BEGIN_API

/* Opaque: a copy of a game. */
typedef struct pf_snapshot pf_snapshot;

/* Copies all that ticks depend on. The result lasts until it or its game is destroyed, and cannot
 * leave the process. NULL inside a tick, or if memory runs out. */
PF_API pf_snapshot *pf_game_snapshot(pf_game *game);
/* Puts the game back, as often as you like, and runs no callback. Handles and data pointers of that
 * time hold again. Refused inside a tick, and for another game's snapshot. It ends a recording,
 * fails a replay, and clears the history. */
PF_API bool pf_game_restore(pf_game *game, const pf_snapshot *snapshot);
/* Frees it. NULL does nothing. */
PF_API void pf_snapshot_destroy(pf_snapshot *snapshot);

/* Equal for equal games, on every machine. It covers the engine's fields, and the data of the game,
 * a state or a class if that has a `hash` callback. */
PF_API uint64_t pf_game_hash(const pf_game *game);

/* These are for `hash` callbacks. Add fields one by one: a struct's padding differs between
 * machines. */
PF_API void pf_hash_int(pf_hasher *hasher, int64_t value);
PF_API void pf_hash_number(pf_hasher *hasher, double value);
PF_API void pf_hash_entity(pf_hasher *hasher, pf_entity entity);
PF_API void pf_hash_bytes(pf_hasher *hasher, const void *bytes, size_t size);

PF_END_API

#endif
