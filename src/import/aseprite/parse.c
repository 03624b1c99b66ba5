/* The header and the frames of an Aseprite file, by its docs/ase-file-specs.md. */
#include "import/aseprite/reader.h"

#include <stdarg.h>
#include <stdio.h>

enum {
    HEADER_SIZE = 128,
    FRAME_MAGIC = 0xf1fa,
    LAYER_OPACITY_VALID = 1,
    GROUPS_BLEND = 2
};

void pfi_ase_report(const pfi_ase_sprite *sprite, pf_error error, const char *format, ...)
{
    char cause[PFI_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    pfi_report(sprite->context, error, "%s: the Aseprite file cannot be read: %s", sprite->name,
               cause);
}

/* The part whose size, which counts itself, comes next. */
static pfi_ase_stream take_sized(pfi_ase_stream *from)
{
    uint32_t size = pfi_ase_dword(from);
    from->overrun |= size < 4;
    pfi_ase_bytes part = pfi_ase_take(from, size < 4 ? 0 : size - 4);
    return (pfi_ase_stream){part, from->overrun};
}

static const char *last_event(const pfi_ase_sprite *sprite, size_t first_cel)
{
    for (size_t i = sprite->cels.count; i-- > first_cel;)
        if (sprite->cels.items[i].event)
            return sprite->cels.items[i].event;
    return NULL;
}

static bool read_frame(pfi_ase_reader *reader, pfi_ase_stream *file, int default_milliseconds)
{
    pfi_ase_sprite *sprite = reader->sprite;
    size_t number = sprite->frames.count;
    pfi_ase_stream frame = take_sized(file);
    if (frame.overrun)
        return pfi_ase_fail(sprite, PF_ERROR_FORMAT, "it is cut short in frame %zu", number);
    if (pfi_ase_word(&frame) != FRAME_MAGIC)
        return pfi_ase_fail(sprite, PF_ERROR_FORMAT, "frame %zu is damaged", number);
    uint32_t old_count = (uint32_t)pfi_ase_word(&frame);
    int milliseconds = pfi_ase_word(&frame);
    pfi_ase_take(&frame, 2);
    uint32_t count = pfi_ase_dword(&frame);
    size_t first_cel = sprite->cels.count;
    for (count = count ? count : old_count; count; count--) {
        pfi_ase_stream chunk = take_sized(&frame);
        int type = pfi_ase_word(&chunk);
        if (!chunk.overrun && !pfi_ase_read_chunk(reader, type, &chunk))
            return false;
        if (chunk.overrun)
            return pfi_ase_fail(sprite, PF_ERROR_FORMAT, "a chunk of frame %zu is cut short",
                                number);
    }
    if (reader->palette_changed || !number)
        reader->kept_palette =
            pfi_arena_copy(&sprite->sheet.arena, &reader->palette, 1, sizeof reader->palette);
    reader->palette_changed = false;
    return reader->kept_palette &&
           PFI_PUSH(sprite->context, sprite->sheet.frames,
                    (pfi_sheet_frame){milliseconds ? milliseconds : default_milliseconds,
                                      last_event(sprite, first_cel)}) &&
           PFI_PUSH(
               sprite->context, sprite->frames,
               (pfi_ase_frame){first_cel, sprite->cels.count - first_cel, reader->kept_palette});
}

bool pfi_ase_parse(pfi_ase_sprite *sprite, pf_context *context, const void *bytes, size_t size,
                   const char *name)
{
    *sprite = (pfi_ase_sprite){.context = context, .name = name, .sheet.arena.context = context};
    pfi_ase_stream file = {.rest = {bytes, size}};
    pfi_ase_stream header = {.rest = pfi_ase_take(&file, HEADER_SIZE)};
    if (file.overrun)
        return pfi_ase_fail(sprite, PF_ERROR_FORMAT, "it is cut short in its header");
    pfi_ase_take(&header, 6);
    int frame_count = pfi_ase_word(&header);
    sprite->width = pfi_ase_word(&header);
    sprite->height = pfi_ase_word(&header);
    int depth = pfi_ase_word(&header);
    uint32_t flags = pfi_ase_dword(&header);
    int milliseconds = pfi_ase_word(&header);
    pfi_ase_take(&header, 8);
    sprite->transparent_index = pfi_ase_byte(&header);
    sprite->pixel_size = depth / 8;
    sprite->groups_blend = flags & GROUPS_BLEND;
    if (depth != 8 && depth != 16 && depth != 32)
        return pfi_ase_fail(sprite, PF_ERROR_FORMAT, "%d bits a pixel are not supported", depth);
    if (!frame_count)
        return pfi_ase_fail(sprite, PF_ERROR_FORMAT, "it has no frames");
    pfi_ase_reader reader = {.sprite = sprite, .layers_have_opacity = flags & LAYER_OPACITY_VALID};
    bool ok = pfi_image_size_allowed(context, sprite->width, sprite->height, name);
    for (int i = 0; ok && i < frame_count; i++)
        ok = read_frame(&reader, &file, milliseconds);
    return ok;
}

void pfi_ase_free(pfi_ase_sprite *sprite)
{
    pf_context *context = sprite->context;
    for (size_t i = 0; i < sprite->tilesets.count; i++)
        pfi_free(context, sprite->tilesets.items[i].pixels);
    pfi_free(context, sprite->layers.items);
    pfi_free(context, sprite->frames.items);
    pfi_free(context, sprite->cels.items);
    pfi_free(context, sprite->tilesets.items);
    pfi_table_free(context, &sprite->cel_places);
    pfi_table_free(context, &sprite->tileset_places);
    pfi_sheet_free(&sprite->sheet);
}
