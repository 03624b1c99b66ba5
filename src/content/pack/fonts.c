#include "content/pack/fonts.h"

#include "content/font.h"
#include "content/importers.h"
#include "content/pack/decode.h"
#include "content/pack/writer.h"

const pf_font *pfi_pack_font(pfi_pack *pack, const pfi_stored_file *file)
{
    uint8_t *bytes = pfi_piece_read(pack, file->body);
    pfi_font *font = bytes ? pfi_font_new(pack->context) : NULL;
    if (!font) {
        pfi_free(pack->context, bytes);
        return NULL;
    }
    pfi_decoder decoder = {
        .pack = pack, .at = bytes, .end = bytes + file->body.plain, .arena = &font->arena};
    bool read = pfi_decode_record(&decoder, &pfi_font_schema, font) &&
                pfi_character_count_allowed(pack->context, (size_t)font->record.character_count,
                                            file->name);
    pfi_free(pack->context, bytes);
    font->images.items = decoder.images.items;
    font->images.count = font->images.capacity = decoder.images.count;
    if (read && font->stored_paths.stored) {
        font->paths = pfi_piece_read(pack, font->stored_paths);
        font->paths_size = font->stored_paths.plain;
        read = font->paths;
    }
    return pfi_font_finish(font, read, file->name);
}

bool pfi_write_font_file(pf_pack_writer *writer, const char *path, const char *name)
{
    pfi_font *font = pfi_font_of(pfi_import_font(writer->context, path));
    if (!font)
        return false;
    pfi_packed_file file = {.stored = {.name = name, .kind = PF_FILE_FONT}};
    bool written = (!font->paths_size ||
                    pfi_write_piece(writer, font->paths, font->paths_size, &font->stored_paths)) &&
                   pfi_write_record(writer, path, &pfi_font_schema, font, &file.stored.body);
    pf_font_release(&font->record);
    return written && pfi_writer_list(writer, file);
}
