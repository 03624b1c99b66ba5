/* A map whose chunks and sectors stay in its pack until they are needed. */
#ifndef PFI_CONTENT_PACK_PACKED_MAP_H
#define PFI_CONTENT_PACK_PACKED_MAP_H

#include "content/map.h"
#include "content/pack/pack.h"

typedef struct pfi_packed_map {
    pfi_pack *pack;
    pfi_stored_map stored;
    pfi_rack sectors; /* each layer's cells have a rack of their own */
    int tile_reach;   /* no tile at its own size is drawn farther from its cell's foot */
} pfi_packed_map;

extern const pfi_cached_type pfi_chunk_type, pfi_sector_type;

/* `file->name` is its whole path. The caller releases the result. */
const pf_map *pfi_pack_map(pfi_pack *pack, const pfi_stored_file *file);
/* Frees what a packed map has beyond a loose one, and gives its pack, for the caller to release. */
pfi_pack *pfi_packed_detach(pfi_map *map);

/* These do the work of the like calls in cells.h and sectors.h, in packed_parts.c. */

const pfi_chunk *pfi_packed_chunk(pfi_rack *rack, pf_point at);

/* False on failure; `*sector` is NULL if it is empty. It does not hold the map. */
bool pfi_packed_open(const pfi_map *map, pf_point at, const pfi_sector **sector);
void pfi_packed_close(const pfi_sector *sector);

bool pfi_packed_expect(const pfi_map *map, pfi_box pixels);

/* And these in packed_search.c. */

/* By PFI_INDEX_IDS or PFI_INDEX_ORDERS. */
bool pfi_packed_locate_number(const pfi_map *map, pfi_map_index index, uint64_t number,
                              pfi_object_place *place);
/* By PFI_INDEX_NAMES or PFI_INDEX_CLASSES. */
bool pfi_packed_locate_word(const pfi_map *map, pfi_map_index index, const char *word,
                            uint64_t from, pfi_object_place *place);
/* An object by its number, whose sector then stays as long as the map. NULL if there is none. */
const pf_object *pfi_packed_pin(const pfi_map *map, pfi_map_index index, uint64_t number);

/* Reads all of the map, and fails at the first damage. */
bool pfi_packed_check(const pfi_map *map);

#endif
