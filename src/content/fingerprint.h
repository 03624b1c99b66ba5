/* Hashes of content by what it is, and not by where it came from. */
#ifndef PFI_CONTENT_FINGERPRINT_H
#define PFI_CONTENT_FINGERPRINT_H

#include "content/map.h"

/* Each is worked out once. */
uint64_t pfi_image_hash(const pf_image *image);
uint64_t pfi_tileset_hash(const pf_tileset *tileset);

/* A map's chunks and objects are hashed one by one and summed, so that their order is free. A chunk
 * with no tiles gives 0. */
uint64_t pfi_chunk_hash(int layer, const pfi_chunk *chunk);
uint64_t pfi_item_hash(const pfi_map *map, pfi_sector_item item);
uint64_t pfi_map_hash_with(const pfi_map *map, uint64_t sum_of_parts);

#endif
