/* Worlds: maps laid out side by side. */
#ifndef PLAYFIELD_WORLD_H
#define PLAYFIELD_WORLD_H

#include "map.h"

PF_BEGIN_API

/* A record: one map of a world. */
typedef struct pf_world_entry {
    const char *path;
    pf_rect rect; /* where its 0,0 lies, and its size if the world says, or else 0 by 0 */
} pf_world_entry;

/* A record: where the maps of a world lie. */
typedef struct pf_world {
    const char *path;
    const pf_properties *properties;
    int entry_count;
    const pf_world_entry *const *entries;
} pf_world;

/* Reads a Tiled world or an LDtk project, but none of its maps. Of several worlds in a project it
 * gives the first, or the one named as "game.ldtk#Caves". Given a map, it makes a world of that
 * one. The caller releases the result. */
PF_API const pf_world *pf_world_load(pf_context *context, const char *path);

/* Reads the map of an entry. The maps of a world share their tilesets and pictures. The caller
 * releases the result, which may outlive the world. Fails if `index` is out of range, or the map
 * cannot be read. */
PF_API const pf_map *pf_world_load_map(const pf_world *world, int index);

/* Gives up the caller's hold on the world. */
PF_API void pf_world_release(const pf_world *world);

PF_END_API

#endif
