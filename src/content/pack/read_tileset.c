/* Reads a tileset, and checks all that tileset.h promises the renderer. */
#include "content/pack/assets.h"
#include "content/pack/decode.h"
#include "content/tileset.h"

const char *pfi_object_fault(const pf_object *object)
{
    if ((object->shape == PF_SHAPE_TEXT && !object->text) ||
        (object->shape == PF_SHAPE_TILE && !object->tile.tileset))
        return "an object lacks its text or its tile";
    return NULL;
}

static const char *animation_fault(const pf_tileset *tileset, const pf_animation *animation)
{
    for (int i = 0; i < animation->frame_count; i++)
        if (pfi_tileset_index(tileset, animation->frames[i].id) < 0)
            return "an animation names a missing tile";
    return animation->frame_count ? NULL : "an animation has no frames";
}

static const char *frames_fault(const pf_tileset *tileset, const pf_tile_frame *frames, int count)
{
    for (int i = 0; i < count; i++)
        if (pfi_tileset_index(tileset, frames[i].id) < 0)
            return "an animation names a missing tile";
    return NULL;
}

static const char *tile_fault(const pf_tileset *tileset, const pf_tile_info *tile)
{
    pfi_box part = pfi_box_of_rect(tile->rect);
    if (tile->image && (pfi_box_empty(part) || part.right > tile->image->width ||
                        part.bottom > tile->image->height))
        return "a tile is empty, or reaches outside its picture";
    for (int i = 0; i < tile->shape_count; i++)
        if (pfi_object_fault(tile->shapes[i]))
            return pfi_object_fault(tile->shapes[i]);
    return frames_fault(tileset, tile->frames, tile->frame_count);
}

static const char *wang_set_fault(const pf_wang_set *set)
{
    for (int i = 0; i < set->tile_count; i++)
        for (size_t j = 0; j < sizeof set->tiles[i].colors; j++)
            if (set->tiles[i].colors[j] > set->color_count)
                return "a Wang tile names a missing colour";
    return NULL;
}

static const char *fault_in(const pfi_tileset *tileset)
{
    const pf_tileset *set = &tileset->record;
    if (set->image && (!set->tile_width || !set->tile_height))
        return "the tiles of a tileset have no size";
    for (int i = 1; i < set->tile_count; i++)
        if (tileset->tiles[i - 1].id >= tileset->tiles[i].id)
            return "the tiles of a tileset are out of order";
    const char *fault = NULL;
    for (int i = 0; !fault && i < set->tile_count; i++)
        fault = tile_fault(set, &tileset->tiles[i]);
    for (int i = 0; !fault && i < set->wang_set_count; i++)
        fault = wang_set_fault(set->wang_sets[i]);
    for (int i = 0; !fault && i < set->animation_count; i++)
        fault = animation_fault(set, set->animations[i]);
    return fault;
}

const pf_tileset *pfi_pack_unshared_tileset(pfi_pack *pack, pfi_piece piece)
{
    uint8_t *bytes = pfi_piece_read(pack, piece);
    pfi_tileset *tileset = bytes ? pfi_tileset_new(pack->context) : NULL;
    if (!tileset) {
        pfi_free(pack->context, bytes);
        return NULL;
    }
    pfi_decoder decoder = {
        .pack = pack, .at = bytes, .end = bytes + piece.plain, .arena = &tileset->arena};
    const char *fault =
        pfi_decode_record(&decoder, &pfi_tileset_schema, tileset) ? fault_in(tileset) : NULL;
    pfi_free(pack->context, bytes);
    tileset->images.items = decoder.images.items;
    tileset->images.count = tileset->images.capacity = decoder.images.count;
    if (fault ? pfi_decode_fail(&decoder, fault)
              : !decoder.failed &&
                    pfi_tile_count_allowed(pack->context, tileset->record.tile_count, pack->path))
        return &tileset->record;
    pf_tileset_release(&tileset->record);
    return NULL;
}
