/* Writes pictures, tilesets and data. */
#include "base/files.h"
#include "content/fingerprint.h"
#include "content/pack/writer.h"

/* Gives some bytes of a source, in `room` unless they lie ready. NULL on failure. */
typedef const uint8_t *strip_fn(const void *source, uint64_t offset, size_t size, uint8_t *room);

static bool write_bytes(pf_pack_writer *writer, pfi_stored_bytes stored, strip_fn *strip_of,
                        const void *source, pfi_piece *piece)
{
    size_t count = (size_t)((stored.size + PFI_STRIP_SIZE - 1) / PFI_STRIP_SIZE);
    pfi_piece *strips = pfi_alloc(writer->context, count, sizeof *strips);
    uint8_t *room = strips ? pfi_resize(writer->context, NULL, PFI_STRIP_SIZE, 1) : NULL;
    bool written = room;
    for (size_t i = 0; written && i < count; i++) {
        uint64_t offset = (uint64_t)i * PFI_STRIP_SIZE;
        size_t size = i + 1 < count ? PFI_STRIP_SIZE : (size_t)(stored.size - offset);
        const uint8_t *bytes = strip_of(source, offset, size, room);
        written = bytes && pfi_write_strip(writer, bytes, size, &strips[i]);
    }
    stored.strips = strips;
    stored.strip_count = (int)count;
    written = written &&
              pfi_write_record(writer, writer->settings.path, &pfi_bytes_schema, &stored, piece);
    pfi_free(writer->context, room);
    pfi_free(writer->context, strips);
    return written;
}

static const uint8_t *strip_of_bytes(const void *source, uint64_t offset, size_t size,
                                     uint8_t *room)
{
    return memcpy(room, (const uint8_t *)source + offset, size);
}

static const uint8_t *strip_of_pixels(const void *source, uint64_t offset, size_t size,
                                      uint8_t *room)
{
    const pf_pixel *pixels = (const pf_pixel *)source + offset / sizeof *pixels;
    for (size_t at = 0; at < size; at += sizeof *pixels)
        pfi_store_le(room + at, sizeof *pixels, *pixels++);
    return room;
}

static const uint8_t *strip_of_file(const void *source, uint64_t offset, size_t size, uint8_t *room)
{
    return pfi_file_read(source, offset, room, size) ? room : NULL;
}

static bool find_asset(const pf_pack_writer *writer, uint64_t hash, pfi_piece *piece)
{
    uint32_t place = pfi_table_get(&writer->asset_places, hash);
    if (place != PFI_NONE)
        *piece = writer->assets.items[place];
    return place != PFI_NONE;
}

static bool note_asset(pf_pack_writer *writer, uint64_t hash, pfi_piece piece)
{
    return PFI_PUSH(writer->context, writer->assets, piece) &&
           pfi_table_put(writer->context, &writer->asset_places, hash,
                         (uint32_t)writer->assets.count - 1);
}

bool pfi_write_image(pf_pack_writer *writer, const pf_image *image, pfi_piece *piece)
{
    uint64_t hash = pfi_image_hash(image);
    if (find_asset(writer, hash, piece))
        return true;
    pfi_stored_bytes stored = {.size = (uint64_t)image->width * (uint64_t)image->height *
                                       (image->pixels ? sizeof(pf_pixel) : 1),
                               .width = image->width,
                               .height = image->height,
                               .palette_size = image->palette_size,
                               .palette = image->palette};
    return (image->pixels ? write_bytes(writer, stored, strip_of_pixels, image->pixels, piece)
                          : write_bytes(writer, stored, strip_of_bytes, image->indices, piece)) &&
           note_asset(writer, hash, *piece);
}

bool pfi_write_tileset(pf_pack_writer *writer, const pf_tileset *tileset, pfi_piece *piece)
{
    pfi_encoder encoder = pfi_writer_encoder(writer, tileset->name);
    pfi_encode_record(&encoder, &pfi_tileset_schema, tileset);
    uint64_t hash = pfi_hash_bytes(1, encoder.bytes.items, encoder.bytes.count);
    if (!encoder.failed && find_asset(writer, hash, piece))
        pfi_free(writer->context, encoder.bytes.items);
    else if (!pfi_write_encoded(&encoder, piece) || !note_asset(writer, hash, *piece))
        return false;
    if (!*tileset->path)
        return true;
    const char *name = pfi_writer_name(writer, tileset->path);
    return name && pfi_writer_list(writer, (pfi_packed_file){.stored = {.name = name,
                                                                        .kind = PF_FILE_TILESET,
                                                                        .body = *piece}});
}

bool pfi_write_file(pf_pack_writer *writer, const char *path, const char *name, pf_file_kind kind)
{
    pfi_file file;
    if (!pfi_file_open(writer->context, path, &file))
        return false;
    pfi_packed_file packed = {.stored = {.name = name, .kind = (int)kind}};
    bool written = write_bytes(writer, (pfi_stored_bytes){.size = file.size}, strip_of_file, &file,
                               &packed.stored.body);
    pfi_file_close(&file);
    return written && pfi_writer_list(writer, packed);
}

bool pf_pack_add_data(pf_pack_writer *writer, const char *name, const void *bytes, size_t size)
{
    if (!pfi_writer_usable(writer))
        return false;
    if (size && !bytes)
        return pfi_writer_result(writer, pfi_fail(writer->context, PF_ERROR_ARGUMENT,
                                                  "pf_pack_add_data: no bytes were given"));
    pfi_packed_file packed = {.stored.name = pfi_writer_new_name(writer, name, __func__)};
    return pfi_writer_result(writer, packed.stored.name &&
                                         write_bytes(writer, (pfi_stored_bytes){.size = size},
                                                     strip_of_bytes, bytes, &packed.stored.body) &&
                                         pfi_writer_list(writer, packed));
}
