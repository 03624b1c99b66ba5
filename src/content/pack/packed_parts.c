/* The chunks and sectors of a packed map. */
#include "content/grid.h"
#include "content/pack/assets.h"
#include "content/pack/decode.h"
#include "content/pack/packed_map.h"
#include "content/pack/tree.h"

enum {
    READS_AHEAD_WITH_NO_WORKER = 8 /* for each hint */
};

static pf_point place_of(const pfi_cached *cached)
{
    return (pf_point){(int)(uint32_t)cached->key, (int)(uint32_t)(cached->key >> 32)};
}

/* Whether all its tiles lie in the layer's box, and in its range of codes. */
static bool fits(const pfi_chunk *chunk, const pfi_cells *cells)
{
    pfi_cells own = {0};
    pfi_cells_note_chunk(&own, chunk);
    return pfi_box_empty(own.used) ||
           (pfi_box_holds(cells->used, own.used) && own.lowest_code >= cells->lowest_code &&
            own.highest_code <= cells->highest_code);
}

static bool decode_chunk(pfi_cached *cached, const uint8_t *bytes)
{
    const pfi_pack *pack = cached->rack->pack;
    const pfi_map_layer *layer = cached->rack->owner;
    if (cached->piece.plain != PFI_CHUNK_SIZE)
        return pfi_pack_damaged(pack, "a chunk has the wrong size");
    pfi_chunk *chunk = pfi_resize(pack->context, NULL, 1, sizeof *chunk);
    if (!chunk)
        return false;
    chunk->x = place_of(cached).x;
    chunk->y = place_of(cached).y;
    pfi_chunk_from_planes(chunk, bytes);
    if (!fits(chunk, &layer->cells)) {
        pfi_free(pack->context, chunk);
        return pfi_pack_damaged(pack, "a chunk of layer \"%s\" has tiles that the layer lacks",
                                layer->record.name);
    }
    cached->content = chunk;
    cached->size = sizeof *chunk;
    pack->context->pack_usage.chunks++;
    return true;
}

static void destroy_chunk(pfi_cached *cached)
{
    pf_context *context = cached->rack->pack->context;
    context->pack_usage.chunks--;
    pfi_free(context, cached->content);
}

const pfi_cached_type pfi_chunk_type = {decode_chunk, destroy_chunk};

typedef struct packed_sector {
    pfi_sector sector;
    pfi_cached *cached;
    pfi_arena arena; /* which holds this too */
} packed_sector;

static bool decode_item(pfi_decoder *decoder, const pfi_sector *sector, pfi_sector_item *item)
{
    const pf_map *map = sector->map;
    uint64_t layer = pfi_decode_unsigned(decoder);
    uint64_t index = pfi_decode_unsigned(decoder);
    if (layer >= (uint64_t)map->layer_count || index >= (uint64_t)map->layers[layer]->object_count)
        return pfi_decode_fail(decoder, "a sector has an object that no layer has");
    pf_object *object = pfi_arena_alloc(decoder->arena, 1, sizeof *object);
    if (!object || !pfi_decode_record(decoder, &pfi_object_schema, object))
        return false;
    *item = (pfi_sector_item){object, (int)layer, (int)index};
    pf_point home = pfi_sector_of(map->layers[layer], object);
    if (home.x != sector->at.x || home.y != sector->at.y ||
        (item > sector->items && pfi_object_order(item[-1].layer, item[-1].index) >=
                                     pfi_object_order(item->layer, item->index)))
        return pfi_decode_fail(decoder, "an object is out of its place");
    return !pfi_object_fault(object) || pfi_decode_fail(decoder, pfi_object_fault(object));
}

static bool decode_items(pfi_decoder *decoder, pfi_sector *sector)
{
    const size_t smallest_item = 3;
    uint64_t count = pfi_decode_unsigned(decoder);
    if (!count || count > (size_t)(decoder->end - decoder->at) / smallest_item)
        return pfi_decode_fail(decoder, "a sector has the wrong size");
    pfi_sector_item *items = pfi_arena_alloc(decoder->arena, (size_t)count, sizeof *items);
    sector->items = items;
    sector->count = (int)count;
    bool sound = items;
    for (int i = 0; sound && i < sector->count; i++)
        sound = decode_item(decoder, sector, &items[i]);
    return sound;
}

static bool decode_sector(pfi_cached *cached, const uint8_t *bytes)
{
    pfi_pack *pack = cached->rack->pack;
    const pfi_map *map = cached->rack->owner;
    pfi_arena arena = {.context = pack->context};
    pfi_decoder decoder = {pack, bytes, bytes + cached->piece.plain, &arena,
                           .catalog = &map->catalog};
    pfi_sector sector = {.map = &map->record, .at = place_of(cached)};
    packed_sector *made =
        decode_items(&decoder, &sector) ? pfi_arena_alloc(&arena, 1, sizeof *made) : NULL;
    if (!made) {
        pfi_arena_free(&arena);
        return false;
    }
    *made = (packed_sector){sector, cached, arena};
    cached->content = made;
    cached->size = arena.size;
    pack->context->pack_usage.sectors++;
    return true;
}

static void destroy_sector(pfi_cached *cached)
{
    pfi_arena arena = ((const packed_sector *)cached->content)->arena;
    arena.context->pack_usage.sectors--;
    pfi_arena_free(&arena);
}

const pfi_cached_type pfi_sector_type = {decode_sector, destroy_sector};

/* NULL unless it is ready. `major` is the first half of its key in the index. */
static pfi_cached *fetch(pfi_rack *rack, pfi_piece index, int major, pf_point at, pfi_ahead *ahead)
{
    pfi_cached *cached = pfi_rack_find(rack, pfi_pair_key(at.x, at.y));
    if (!cached) {
        pfi_tree_entry entry;
        pfi_key key = {(uint64_t)major, pfi_place_key(at)};
        pfi_search search = pfi_tree_find(rack->pack, index, key, ahead, &entry);
        if (search != PFI_UNKNOWN)
            cached = pfi_rack_add(rack, pfi_pair_key(at.x, at.y),
                                  search == PFI_FOUND ? pfi_entry_piece(&entry) : (pfi_piece){0});
    }
    return cached && pfi_cached_load(cached, ahead) ? cached : NULL;
}

static pfi_box chunks_under(pfi_box cells)
{
    if (pfi_box_empty(cells))
        return (pfi_box){0};
    return (pfi_box){cells.left >> PFI_CHUNK_SHIFT, cells.top >> PFI_CHUNK_SHIFT,
                     ((cells.right - 1) >> PFI_CHUNK_SHIFT) + 1,
                     ((cells.bottom - 1) >> PFI_CHUNK_SHIFT) + 1};
}

static bool has_point(pfi_box box, pf_point at)
{
    return at.x >= box.left && at.x < box.right && at.y >= box.top && at.y < box.bottom;
}

const pfi_chunk *pfi_packed_chunk(pfi_rack *rack, pf_point at)
{
    const pfi_map_layer *layer = rack->owner;
    if (!has_point(chunks_under(layer->cells.used), at))
        return NULL;
    const pfi_cached *cached = fetch(rack, layer->map->packed->stored.indexes[PFI_INDEX_CHUNKS],
                                     layer->number - 1, at, NULL);
    return cached ? cached->content : NULL;
}

bool pfi_packed_open(const pfi_map *map, pf_point at, const pfi_sector **sector)
{
    *sector = NULL;
    if (!has_point(map->sector_box, at) && (at.x != PFI_EVERYWHERE.x || at.y != PFI_EVERYWHERE.y))
        return true;
    pfi_cached *cached =
        fetch(&map->packed->sectors, map->packed->stored.indexes[PFI_INDEX_SECTORS], 0, at, NULL);
    if (cached && cached->content) {
        pfi_cached_hold(cached);
        *sector = cached->content;
    }
    return cached;
}

void pfi_packed_close(const pfi_sector *sector)
{
    pfi_cached_let_go(((const packed_sector *)sector)->cached);
}

typedef struct hint {
    pfi_ahead ahead;
    int64_t places_left; /* so that one hint cannot push out what it has just brought in */
} hint;

static void fetch_box(pfi_rack *rack, pfi_piece index, int major, pfi_box box, hint *given)
{
    for (int y = box.top; y < box.bottom && box.left < box.right && given->places_left > 0; y++)
        for (int x = box.left; x < box.right && given->places_left-- > 0; x++)
            fetch(rack, index, major, (pf_point){x, y}, &given->ahead);
}

/* The cells whose tiles a layer shows in a box of pixels, where the camera is at its middle. */
static pfi_box cells_seen(const pfi_map_layer *layer, pfi_box pixels)
{
    const pf_map *map = &layer->map->record;
    pfi_layer_looks looks = pfi_map_layer_looks(&layer->record);
    pf_vec2 middle = {(pixels.left + (double)pixels.right) / 2 - map->parallax_origin.x,
                      (pixels.top + (double)pixels.bottom) / 2 - map->parallax_origin.y};
    double x = middle.x * (looks.parallax.x - 1) - looks.offset.x;
    double y = middle.y * (looks.parallax.y - 1) - looks.offset.y;
    const pf_grid *grid = &layer->record.grid;
    int reach =
        pfi_max(layer->map->packed->tile_reach, pfi_max(grid->cell_width, grid->cell_height));
    pfi_box feet = {pfi_floor(x + pixels.left - reach), pfi_floor(y + pixels.top - reach),
                    pfi_ceil(x + pixels.right + reach), pfi_ceil(y + pixels.bottom + reach)};
    return pfi_box_overlap(pfi_grid_cells_with_feet_in(grid, feet), layer->cells.used);
}

bool pfi_packed_expect(const pfi_map *map, pfi_box pixels)
{
    const pfi_piece *indexes = map->packed->stored.indexes;
    uint64_t places = map->arena.context->settings.pack_cache_bytes / 2 / sizeof(pfi_chunk);
    hint given = {{.reads_left = READS_AHEAD_WITH_NO_WORKER},
                  (int64_t)(places > PFI_CACHE_FLOOR / 2 ? places : PFI_CACHE_FLOOR / 2)};
    fetch_box(&map->packed->sectors, indexes[PFI_INDEX_SECTORS], 0,
              pfi_box_overlap(pfi_sectors_under(pixels), map->sector_box), &given);
    for (int i = 0; i < map->record.layer_count; i++) {
        const pfi_map_layer *layer = pfi_map_layer_of(map->record.layers[i]);
        if (!pfi_box_empty(layer->cells.used))
            fetch_box(layer->cells.rack, indexes[PFI_INDEX_CHUNKS], i,
                      chunks_under(cells_seen(layer, pixels)), &given);
    }
    return !given.ahead.unfinished;
}
