/* What a watched script notes of its maps, to find things again once the files have changed. */
#include "base/watch.h"
#include "content/encode.h"
#include "stage/stream/script.h"
#include "stage/terrain.h"

static uint64_t hash_object(uint64_t hash, pf_object object)
{
    pfi_encoder hasher = {.hash = pfi_hash_tile(hash, object.tile)};
    object.tile = (pf_tile){0};
    pfi_encode_record(&hasher, &pfi_object_schema, &object);
    return hasher.hash;
}

/* Not its pixels, which can change under a living entity; but what places and sizes the entity. */
static uint64_t hash_tile_shape(uint64_t hash, pf_tile tile)
{
    const pf_tile_info *info = pf_tileset_find_tile(tile.tileset, tile.id);
    if (!info)
        return hash;
    hash = pfi_hash_add(hash, pfi_pair_key(info->rect.width, info->rect.height));
    hash = pfi_hash_add(hash, pfi_pair_key(tile.tileset->offset.x, tile.tileset->offset.y));
    for (int i = 0; i < info->shape_count; i++)
        hash = hash_object(hash, *info->shapes[i]);
    return pfi_hash_add(hash, (uint64_t)tile.tileset->alignment);
}

uint64_t pfi_script_print(const pfi_script *script, uint32_t site, const pf_map *map,
                          pfi_sector_item item)
{
    const pf_map_layer *layer = map->layers[item.layer];
    pfi_layer_looks looks = pfi_map_layer_looks(layer);
    pf_point at = script->sites[site].at;
    uint64_t hash = pfi_hash_string(pfi_pair_key(at.x, at.y), layer->name);
    hash = pfi_hash_vec2(pfi_hash_vec2(hash, looks.offset), looks.parallax);
    hash = pfi_hash_vec2(hash, pf_grid_project(&map->grid, item.object->position));
    return hash_object(hash_tile_shape(hash, item.object->tile), *item.object) | 1;
}

bool pfi_script_meet(pfi_script *script, uint64_t key, uint32_t site, const pf_map *map,
                     pfi_sector_item item)
{
    pf_context *context = script->arena.context;
    size_t count = script->acquaintances.count;
    if (!pfi_watch_has_files(script->watch))
        return true;
    uint32_t place = pfi_table_get(&script->acquaintance_places, key);
    if (place == PFI_NONE) {
        place = (uint32_t)count;
        if (!PFI_RESERVE(context, script->acquaintances, count + 1) ||
            !pfi_table_put(context, &script->acquaintance_places, key, place))
            return false;
        script->acquaintances.count++;
    }
    script->acquaintances.items[place] =
        (pfi_acquaintance){key, pfi_script_print(script, site, map, item), site, item.object->id};
    return true;
}

void pfi_script_note_layers(pfi_script *script, pfi_site *site)
{
    if (!site->map || site->layer_names || !pfi_watch_has_files(script->watch))
        return;
    site->layer_names =
        pfi_arena_alloc(&script->arena, (size_t)site->map->layer_count, sizeof *site->layer_names);
    site->layer_count = site->layer_names ? site->map->layer_count : 0;
    for (int i = 0; i < site->layer_count; i++)
        site->layer_names[i] = pfi_hash_string(0, site->map->layers[i]->name);
}
