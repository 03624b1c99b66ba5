#include "content/fingerprint.h"

#include "content/encode.h"
#include "content/image.h"
#include "content/tileset.h"

static uint64_t hash_words(uint64_t hash, const uint32_t *words, size_t count)
{
    for (size_t i = 0; i + 1 < count; i += 2)
        hash = pfi_hash_add(hash, (uint64_t)words[i + 1] << 32 | words[i]);
    return count % 2 ? pfi_hash_add(hash, words[count - 1]) : hash;
}

uint64_t pfi_image_hash(const pf_image *image)
{
    pfi_image *inside = pfi_image_of(image);
    if (inside->hash)
        return inside->hash;
    size_t area = (size_t)image->width * (size_t)image->height;
    uint64_t hash = pfi_hash_add(pfi_pair_key(image->width, image->height), !image->pixels);
    if (image->pixels)
        hash = hash_words(hash, image->pixels, area);
    else
        hash = pfi_hash_bytes(hash_words(hash, image->palette, (size_t)image->palette_size),
                              image->indices, area);
    return inside->hash = hash;
}

uint64_t pfi_tileset_hash(const pf_tileset *tileset)
{
    pfi_tileset *inside = pfi_tileset_of(tileset);
    if (!inside->hash) {
        pfi_encoder hasher = {0};
        pfi_encode_record(&hasher, &pfi_tileset_schema, inside);
        inside->hash = hasher.hash;
        inside->paths_hash = hasher.paths_hash;
    }
    return inside->hash;
}

uint64_t pfi_chunk_hash(int layer, const pfi_chunk *chunk)
{
    if (pfi_chunk_empty(chunk))
        return 0;
    uint64_t hash =
        pfi_hash_add(pfi_hash_add(0, pfi_pair_key(chunk->x, chunk->y)), (uint64_t)layer);
    for (int y = 0; y < PFI_CHUNK_SIDE; y++)
        hash = hash_words(hash, chunk->codes[y], PFI_CHUNK_SIDE);
    return hash;
}

uint64_t pfi_item_hash(const pfi_map *map, pfi_sector_item item)
{
    pfi_encoder hasher = {.catalog = &map->catalog};
    pfi_encode_unsigned(&hasher, pfi_object_order(item.layer, item.index));
    pfi_encode_record(&hasher, &pfi_object_schema, item.object);
    return hasher.hash;
}

uint64_t pfi_map_hash_with(const pfi_map *map, uint64_t sum_of_parts)
{
    pfi_encoder hasher = {.hash = sum_of_parts};
    pfi_encode_record(&hasher, &pfi_map_schema, map);
    for (int i = 0; i < map->record.tileset_count; i++)
        pfi_encode_unsigned(&hasher, pfi_tileset_hash(map->record.tilesets[i]));
    return hasher.hash;
}

uint64_t pfi_map_hash(const pf_map *map)
{
    pfi_map *inside = pfi_map_of(map);
    if (inside->hash || inside->packed)
        return inside->hash;
    uint64_t sum = 0;
    for (int i = 0; i < map->layer_count; i++) {
        const pfi_map_layer *layer = pfi_map_layer_of(map->layers[i]);
        for (size_t j = 0; j < layer->cells.chunks.count; j++)
            sum += pfi_chunk_hash(i, layer->cells.chunks.items[j]);
    }
    for (size_t i = 0; i < inside->sectors.count; i++)
        for (int j = 0; j < inside->sectors.items[i].count; j++)
            sum += pfi_item_hash(inside, inside->sectors.items[i].items[j]);
    return inside->hash = pfi_map_hash_with(inside, sum);
}
