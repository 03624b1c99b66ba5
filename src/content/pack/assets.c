#include "content/pack/assets.h"

#include "content/data.h"
#include "content/image.h"
#include "content/pack/decode.h"
#include "content/tileset.h"

static bool has_strips_for(const pfi_pack *pack, const pfi_stored_bytes *stored, uint64_t size)
{
    uint64_t left = size;
    int count = 0;
    while (count < stored->strip_count && stored->strips[count].plain <= left)
        left -= stored->strips[count++].plain;
    return (stored->size == size && count == stored->strip_count && !left) ||
           pfi_pack_damaged(pack, "the strips of a picture or of data do not add up");
}

static bool read_strips(const pfi_pack *pack, const pfi_stored_bytes *stored, uint8_t *to)
{
    for (int i = 0; i < stored->strip_count; i++) {
        uint8_t *strip = pfi_piece_read(pack, stored->strips[i]);
        if (!strip)
            return false;
        memcpy(to, strip, stored->strips[i].plain);
        to += stored->strips[i].plain;
        pfi_free(pack->context, strip);
    }
    return true;
}

const pf_data *pfi_pack_data(pfi_pack *pack, const pfi_stored_file *file)
{
    pfi_arena arena = {.context = pack->context};
    pfi_stored_bytes stored = {0};
    pfi_data *data = NULL;
    if (pfi_decode_piece(pack, file->body, &arena, &pfi_bytes_schema, &stored) &&
        has_strips_for(pack, &stored, stored.size))
        data = pfi_data_new(pack->context, stored.size, file->name);
    if (data && !read_strips(pack, &stored, data->bytes)) {
        pf_data_release(&data->record);
        data = NULL;
    }
    pfi_arena_free(&arena);
    return data ? &data->record : NULL;
}

/* The kernels count on no channel being above its alpha. */
static bool settle_pixels(const pfi_pack *pack, pf_pixel *pixels, size_t count)
{
    bool too_bright = false;
    for (size_t i = 0; i < count; i++) {
        const uint8_t *bytes = (const uint8_t *)&pixels[i];
        too_bright |= (bytes[0] > bytes[3]) | (bytes[1] > bytes[3]) | (bytes[2] > bytes[3]);
        pixels[i] = PF_RGBA(bytes[2], bytes[1], bytes[0], bytes[3]);
    }
    return !too_bright || pfi_pack_damaged(pack, "a picture is not premultiplied");
}

static const pf_image *make_image(const pfi_pack *pack, const pfi_stored_bytes *stored)
{
    size_t area = (size_t)stored->width * (size_t)stored->height;
    if (!area || stored->palette_size > 256) {
        pfi_pack_report_damage(pack, "a picture has no pixels, or too many colours");
        return NULL;
    }
    if (!has_strips_for(pack, stored, (uint64_t)area * (stored->palette_size ? 1 : 4)))
        return NULL;
    pfi_image *image = pfi_image_new(pack->context, stored->width, stored->height,
                                     stored->palette_size, pack->path);
    if (!image)
        return NULL;
    if (image->palette)
        memcpy(image->palette, stored->palette, (size_t)stored->palette_size * sizeof(pf_color));
    if (image->palette ? read_strips(pack, stored, image->indices)
                       : read_strips(pack, stored, (uint8_t *)image->pixels) &&
                             settle_pixels(pack, image->pixels, area))
        return &image->record;
    pf_image_release(&image->record);
    return NULL;
}

static size_t bytes_of(const pf_image *image)
{
    return image ? (size_t)image->width * (size_t)image->height * (image->pixels ? 4 : 1) : 0;
}

static const pfi_shared *find_shared(const pfi_pack *pack, uint64_t key)
{
    uint32_t place = pfi_table_get(&pack->shared_places, key);
    return place == PFI_NONE ? NULL : &pack->shared.items[place];
}

static void release_shared(pfi_shared shared)
{
    pf_image_release(shared.image);
    pf_tileset_release(shared.tileset);
}

/* Takes over the caller's hold, even on failure. */
static const pfi_shared *share(pfi_pack *pack, pfi_shared shared)
{
    size_t place = pack->shared.count;
    if ((!shared.image && !shared.tileset) ||
        !PFI_RESERVE(pack->context, pack->shared, place + 1) ||
        !pfi_table_put(pack->context, &pack->shared_places, shared.key, (uint32_t)place)) {
        release_shared(shared);
        return NULL;
    }
    pack->context->pack_usage.picture_bytes += bytes_of(shared.image);
    pack->shared.items[pack->shared.count++] = shared;
    return &pack->shared.items[place];
}

static void unshare(pfi_pack *pack, size_t place)
{
    pfi_shared leaving = pack->shared.items[place];
    pfi_shared last = pack->shared.items[place] = pack->shared.items[--pack->shared.count];
    pfi_table_put(pack->context, &pack->shared_places, last.key, (uint32_t)place);
    pfi_table_remove(&pack->shared_places, leaving.key);
    pack->context->pack_usage.picture_bytes -= bytes_of(leaving.image);
    release_shared(leaving);
}

void pfi_shared_trim(pfi_pack *pack)
{
    if (pack->context->pack_usage.picture_bytes <= pack->context->settings.pack_cache_bytes)
        return;
    /* Tilesets go first, since they hold pictures. */
    for (int pass = 0; pass < 2; pass++)
        for (size_t i = pack->shared.count; i--;) {
            pfi_shared shared = pack->shared.items[i];
            if (shared.image ? pfi_image_of(shared.image)->holders == 1
                             : pfi_tileset_of(shared.tileset)->holders == 1)
                unshare(pack, i);
        }
}

void pfi_shared_free(pfi_pack *pack)
{
    while (pack->shared.count)
        unshare(pack, pack->shared.count - 1);
    pfi_free(pack->context, pack->shared.items);
    pfi_table_free(pack->context, &pack->shared_places);
}

const pf_image *pfi_pack_image(pfi_pack *pack, pfi_piece piece)
{
    uint64_t key = piece.offset << 1;
    const pfi_shared *shared = find_shared(pack, key);
    if (!shared) {
        pfi_arena arena = {.context = pack->context};
        pfi_stored_bytes stored = {0};
        if (pfi_decode_piece(pack, piece, &arena, &pfi_bytes_schema, &stored))
            shared = share(pack, (pfi_shared){key, .image = make_image(pack, &stored)});
        pfi_arena_free(&arena);
    }
    return shared ? pfi_image_retain(shared->image) : NULL;
}

const pf_tileset *pfi_pack_tileset(pfi_pack *pack, pfi_piece piece)
{
    uint64_t key = piece.offset << 1 | 1;
    const pfi_shared *shared = find_shared(pack, key);
    if (!shared) {
        const pf_tileset *read = pfi_pack_unshared_tileset(pack, piece);
        shared = share(pack, (pfi_shared){key, .tileset = pfi_tileset_share(read)});
    }
    return shared ? pfi_tileset_retain(shared->tileset) : NULL;
}
