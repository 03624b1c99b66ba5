/* The inside of a map, for those that make or show one. */
#ifndef PFI_CONTENT_MAP_H
#define PFI_CONTENT_MAP_H

#include "base/arena.h"
#include "content/catalog.h"
#include "content/cells.h"
#include "content/sectors.h"

typedef struct pfi_map pfi_map;

typedef struct pfi_map_layer {
    pf_map_layer record; /* the map releases its `image` */
    const pfi_map *map;
    int number, group_number; /* places among the layers, from 1; or 0 for no group */
    pfi_cells cells;          /* coded by the map's catalog */
    const pf_object *objects; /* for its maker: others ask sectors.h or pf_map_layer_object */
} pfi_map_layer;

/* A maker must leave these true, since the renderer does not check them again: the grid has no
 * fault and reaches every cell; every number is finite; every code and tile exists. */
struct pfi_map {
    pf_map record;
    pfi_arena arena; /* for all that the record points to */
    size_t holders;
    pfi_catalog catalog; /* every tileset that its cells or objects use */
    PFI_ARRAY(const pf_map_layer *) layers;
    uint64_t hash; /* 0 until it is asked for */
    pfi_box sector_box;
    struct pfi_packed_map *packed; /* NULL if it is loose, in which case it has the rest */
    PFI_ARRAY(pfi_sector_item) objects;
    pfi_table object_places; /* by id */
    PFI_ARRAY(pfi_sector) sectors;
    pfi_table sector_places;
};

static inline pfi_map *pfi_map_of(const pf_map *map)
{
    return (pfi_map *)map;
}

static inline pfi_map_layer *pfi_map_layer_of(const pf_map_layer *layer)
{
    return (pfi_map_layer *)layer;
}

/* An empty map, with "" for its strings. */
pfi_map *pfi_map_new(pf_context *context);
const pf_map *pfi_map_retain(const pf_map *map);

/* Adds a layer on top, visible and with plain looks. Its address does not change. */
pfi_map_layer *pfi_map_add_layer(pfi_map *map, pf_map_layer_kind kind, const pf_map_layer *group);

/* Works out what follows from the rest: the lists of layers and tilesets, the bounds, each
 * layer's `cells`, and the index of objects, in which the first with an id stays. Bounds and
 * layers' grids that the maker has set stay too. */
bool pfi_map_finish(pfi_map *map);

/* The two halves of that: all but the index of objects, and the index. */
bool pfi_map_measure(pfi_map *map);
bool pfi_map_index_objects(pfi_map *map);

/* Widens `sector_box`. */
void pfi_map_note_sector(pfi_map *map, pf_point at);

/* The place of an object among a sector's items, or -1. */
int pfi_sector_slot(const pfi_sector *sector, uint64_t order);

/* A layer's looks with those of the groups around it applied. */
typedef struct pfi_layer_looks {
    bool visible;
    double opacity;
    pf_color tint;
    pf_vec2 offset, parallax;
} pfi_layer_looks;

pfi_layer_looks pfi_map_layer_looks(const pf_map_layer *layer);

#endif
