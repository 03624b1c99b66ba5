#include "content/pack/packed_map.h"

#include "content/grid.h"
#include "content/image.h"
#include "content/pack/assets.h"
#include "content/pack/decode.h"

#include <stdlib.h>

static bool read_tilesets(pfi_map *map)
{
    pfi_packed_map *packed = map->packed;
    for (int i = 0; i < packed->stored.tileset_count; i++) {
        pfi_piece piece = packed->stored.tilesets[i];
        const pf_tileset *tileset = pfi_pack_tileset(packed->pack, piece);
        /* Two tilesets that are alike are stored once, but each has its own numbers. */
        if (tileset && pfi_table_get(&map->catalog.places, (uintptr_t)tileset) != PFI_NONE) {
            pf_tileset_release(tileset);
            tileset = pfi_pack_unshared_tileset(packed->pack, piece);
        }
        bool added = tileset && pfi_catalog_add(map->arena.context, &map->catalog, tileset);
        pf_tileset_release(tileset);
        if (!added)
            return false;
        int side = pfi_min(pfi_max(tileset->tile_width, tileset->tile_height), PF_MAX_IMAGE_SIDE);
        packed->tile_reach = pfi_max(
            packed->tile_reach, side + pfi_max(abs(tileset->offset.x), abs(tileset->offset.y)));
    }
    return true;
}

static bool within_reach(pf_vec2 vector)
{
    return fabs(vector.x) <= PF_MAX_COORDINATE && fabs(vector.y) <= PF_MAX_COORDINATE;
}

static const char *cells_fault(const pfi_map *map, const pfi_map_layer *layer)
{
    pf_rect used = layer->record.cells;
    if (pfi_grid_fault(&layer->record.grid))
        return pfi_grid_fault(&layer->record.grid);
    if (!used.width && !used.height)
        return NULL;
    if (layer->record.kind != PF_MAP_LAYER_TILES || !used.width || !used.height ||
        !pfi_grid_reaches(&layer->record.grid, used.x, used.y, used.width, used.height))
        return "a layer has tiles where there can be none";
    if (!pfi_catalog_has(&map->catalog, layer->cells.lowest_code) ||
        !pfi_catalog_has(&map->catalog, layer->cells.highest_code))
        return "a layer names missing tiles";
    return NULL;
}

/* Gives the layer its group, which must be the layer before it or one of that layer's. */
static const char *link_layer(const pfi_map *map, pfi_map_layer *layer)
{
    const pf_map_layer *group = layer->number > 1 ? map->layers.items[layer->number - 2] : NULL;
    while (group && pfi_map_layer_of(group)->number != layer->group_number)
        group = group->group;
    if (layer->group_number && (!group || group->kind != PF_MAP_LAYER_GROUP))
        return "a layer lies outside its group";
    layer->record.group = group;
    for (int depth = 0; group; group = group->group)
        if (++depth > map->arena.context->settings.max_nesting)
            return "its groups nest past the limit";
    pfi_layer_looks looks = pfi_map_layer_looks(&layer->record);
    if (!within_reach(looks.offset) || !within_reach(looks.parallax))
        return "a layer's offset or parallax is past the limit";
    if ((layer->record.image && layer->record.kind != PF_MAP_LAYER_IMAGE) ||
        (layer->record.object_count && layer->record.kind != PF_MAP_LAYER_OBJECTS))
        return "a layer holds what its kind cannot";
    return cells_fault(map, layer);
}

static bool adopt_layers(pfi_decoder *decoder, pfi_map *map)
{
    for (int i = 0; i < map->record.layer_count; i++) {
        pfi_map_layer *layer = pfi_map_layer_of(map->record.layers[i]);
        if (!PFI_PUSH(map->arena.context, map->layers, &layer->record))
            return false;
        pfi_image_retain(layer->record.image);
        layer->map = map;
        layer->number = i + 1;
        const char *fault = link_layer(map, layer);
        if (fault)
            return pfi_decode_fail(decoder, fault);
        layer->cells.used = pfi_box_of_rect(layer->record.cells);
        layer->cells.rack = pfi_arena_copy(
            &map->arena,
            &(pfi_rack){.pack = decoder->pack, .type = &pfi_chunk_type, .owner = layer}, 1,
            sizeof(pfi_rack));
        if (!layer->cells.rack)
            return false;
    }
    return true;
}

static bool read_map(pfi_decoder *decoder, pfi_map *map)
{
    pf_map *record = &map->record;
    pfi_stored_map *stored = &map->packed->stored;
    if (!pfi_decode_record(decoder, &pfi_map_head_schema, stored) ||
        !pfi_decode_record(decoder, &pfi_map_schema, map))
        return false;
    const char *fault = pfi_grid_fault(&record->grid);
    if (fault || !pfi_grid_reaches(&record->grid, 0, 0, record->width, record->height))
        return pfi_decode_fail(decoder, fault ? fault : "a map is past the limit of coordinates");
    const int farthest = (PF_MAX_COORDINATE >> PFI_SECTOR_SHIFT) + 1;
    if (!pfi_box_holds((pfi_box){-farthest, -farthest, farthest, farthest}, stored->sectors))
        return pfi_decode_fail(decoder, "a map's sectors are past the limit of coordinates");
    map->hash = stored->hash;
    map->sector_box = stored->sectors;
    return read_tilesets(map) && adopt_layers(decoder, map) && pfi_map_measure(map);
}

const pf_map *pfi_pack_map(pfi_pack *pack, const pfi_stored_file *file)
{
    pfi_map *map = pfi_map_new(pack->context);
    if (!map)
        return NULL;
    map->record.path = pfi_arena_string(&map->arena, file->name);
    map->packed = map->record.path ? pfi_arena_alloc(&map->arena, 1, sizeof *map->packed) : NULL;
    if (map->packed)
        *map->packed = (pfi_packed_map){.pack = pfi_pack_retain(pack),
                                        .sectors = {pack, &pfi_sector_type, .owner = map}};
    uint8_t *bytes = map->packed ? pfi_piece_read(pack, file->body) : NULL;
    pfi_decoder decoder = {.pack = pack,
                           .at = bytes,
                           .end = bytes ? bytes + file->body.plain : NULL,
                           .arena = &map->arena};
    bool read = bytes && read_map(&decoder, map);
    if (read && file->kind == PF_FILE_TEMPLATE &&
        (map->record.layer_count != 1 || !pf_map_layer_object(map->record.layers[0], 0)))
        read = pfi_decode_fail(&decoder, "a template has no object");
    for (size_t i = 0; i < decoder.images.count; i++)
        pf_image_release(decoder.images.items[i]);
    pfi_free(pack->context, decoder.images.items);
    pfi_free(pack->context, bytes);
    if (read)
        return &map->record;
    pf_map_release(&map->record);
    return NULL;
}

pfi_pack *pfi_packed_detach(pfi_map *map)
{
    for (size_t i = 0; i < map->layers.count; i++) {
        pfi_rack *chunks = pfi_map_layer_of(map->layers.items[i])->cells.rack;
        if (chunks)
            pfi_rack_free(chunks);
    }
    pfi_rack_free(&map->packed->sectors);
    return map->packed->pack;
}
