/* A map's objects by place. Every answer is the same for a loose map and for its pack, which reads
 * only what is asked for. */
#ifndef PFI_CONTENT_SECTORS_H
#define PFI_CONTENT_SECTORS_H

#include "base/numbers.h"
#include <playfield/world.h>

/* A sector is a square of the map's pixels. An object belongs to the one that holds its projected
 * position, with its layer's offset added. */
enum {
    PFI_SECTOR_SHIFT = 9,
    PFI_SECTOR_SIDE = 1 << PFI_SECTOR_SHIFT
};

/* One more sector holds the objects whose place does not tell when they are needed: those whose
 * size or points reach past a sector's side, those on a layer with parallax, and those with the
 * bool property `always_loaded`. */
#define PFI_EVERYWHERE ((pf_point){-PF_MAX_COORDINATE, -PF_MAX_COORDINATE})

typedef struct pfi_sector_item {
    const pf_object *object;
    int layer; /* among the map's layers */
    int index; /* among that layer's objects */
} pfi_sector_item;

typedef struct pfi_sector {
    const pf_map *map; /* NULL if the sector is empty */
    pf_point at;       /* in sectors; not set if it is empty */
    int count;
    const pfi_sector_item *items; /* in the file's order */
} pfi_sector;

/* A number that grows along the file. */
static inline uint64_t pfi_object_order(int layer, int index)
{
    return (uint64_t)layer << 32 | (uint32_t)index;
}

pf_point pfi_sector_of(const pf_map_layer *layer, const pf_object *object);

/* The sectors that a box of the map's pixels touches. */
static inline pfi_box pfi_sectors_under(pfi_box pixels)
{
    if (pfi_box_empty(pixels))
        return (pfi_box){0};
    return (pfi_box){pixels.left >> PFI_SECTOR_SHIFT, pixels.top >> PFI_SECTOR_SHIFT,
                     ((pixels.right - 1) >> PFI_SECTOR_SHIFT) + 1,
                     ((pixels.bottom - 1) >> PFI_SECTOR_SHIFT) + 1};
}

/* The box of the sectors that have objects, apart from PFI_EVERYWHERE. */
pfi_box pfi_map_sectors(const pf_map *map);

/* Those of them whose objects could reach into a box of pixels, however they are turned. */
pfi_box pfi_map_sectors_reaching(const pf_map *map, pfi_box pixels);

/* Keeps a sector's objects, and the map, in memory until it is closed as often as it was opened.
 * Any sector can be opened. NULL on failure, which is reported; a damaged one only once. */
const pfi_sector *pfi_sector_open(const pf_map *map, pf_point at);
/* `sector` may be NULL. */
void pfi_sector_close(const pfi_sector *sector);

typedef struct pfi_object_place {
    pf_point sector;
    int slot;       /* among the sector's items */
    uint64_t order; /* see pfi_object_order */
} pfi_object_place;

/* Each is false if there is no such object, or if it cannot be read. */
bool pfi_map_locate_id(const pf_map *map, int id, pfi_object_place *place);
/* These give the first whose order is `from` or more: start at 0, and go on from `order + 1`. No
 * object is found by "". */
bool pfi_map_locate_name(const pf_map *map, const char *name, uint64_t from,
                         pfi_object_place *place);
bool pfi_map_locate_class(const pf_map *map, const char *class_name, uint64_t from,
                          pfi_object_place *place);

/* Says that the tiles and objects seen in a box of the map's pixels will soon be needed. It never
 * waits for a worker, and changes no answer. Each call takes the reading one step further, so give
 * it every tick. It gives true once no reading is left to do, as a loose map does at once. */
bool pfi_map_expect(const pf_map *map, pfi_box pixels);

/* A hash of the tiles, objects, properties, tilesets and pictures, but of no path. A pack has it
 * stored; a loose map works it out the first time. */
uint64_t pfi_map_hash(const pf_map *map);

/* The pixels of the world that an entry covers: its rect, or if the world gives no size, its map's
 * grid. A pack has that stored; a loose world loads the map each time, so keep the answer. */
bool pfi_world_extent(const pf_world *world, int index, pfi_box *extent);

#endif
