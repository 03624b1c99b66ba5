/* BMFont's binary form, version 3: blocks of little-endian numbers, one kind of tag to each. */
#include "import/fonts/bmfont.h"

#include <string.h>

enum {
    VERSION = 3,
    FILE_HEADER = 4,
    BLOCK_HEADER = 5,
    FACE_AT = 14,
    COMMON_SIZE = 15,
    CHAR_SIZE = 20,
    PAIR_SIZE = 10
};

static int u16(const uint8_t *at)
{
    return at[0] | at[1] << 8;
}

static int s16(const uint8_t *at)
{
    return (int16_t)u16(at);
}

static uint32_t u32(const uint8_t *at)
{
    return (uint32_t)u16(at) | (uint32_t)u16(at + 2) << 16;
}

/* Reads the tag at the start of `size` bytes. Gives how many it took, or 0 if they are too few. */
static size_t read_tag(const uint8_t *at, size_t size, int index, pfi_bmfont_tag *tag)
{
    switch (tag->kind) {
    case PFI_BMFONT_INFO:
        if (size <= FACE_AT || !memchr(at + FACE_AT, 0, size - FACE_AT))
            return 0;
        *tag = (pfi_bmfont_tag){tag->kind, (const char *)at + FACE_AT, {s16(at)}};
        return size;
    case PFI_BMFONT_COMMON:
        if (size < COMMON_SIZE)
            return 0;
        /* The specification's "bit 7" is the lowest as BMFont writes it, and the highest to others.
         */
        *tag = (pfi_bmfont_tag){tag->kind, "", {u16(at), u16(at + 2), at[10] & 0x81, at[11]}};
        return size;
    case PFI_BMFONT_PAGE:
        *tag = (pfi_bmfont_tag){tag->kind, (const char *)at, {index}};
        return memchr(at, 0, size) ? strlen(tag->string) + 1 : 0;
    case PFI_BMFONT_CHAR:
        if (size < CHAR_SIZE)
            return 0;
        *tag = (pfi_bmfont_tag){tag->kind,
                                "",
                                {(int)u32(at), u16(at + 4), u16(at + 6), u16(at + 8), u16(at + 10),
                                 s16(at + 12), s16(at + 14), s16(at + 16), at[18], at[19]}};
        return CHAR_SIZE;
    case PFI_BMFONT_KERNING:
        break;
    }
    if (size < PAIR_SIZE)
        return 0;
    *tag = (pfi_bmfont_tag){tag->kind, "", {(int)u32(at), (int)u32(at + 4), s16(at + 8)}};
    return PAIR_SIZE;
}

static bool read_block(pfi_bmfont *builder, int type, const uint8_t *at, size_t size)
{
    if (type < 1 || type > PFI_BMFONT_KERNING + 1)
        return pfi_bmfont_fail(builder, "a block is of the unknown type %d", type);
    for (int index = 0; size; index++) {
        pfi_bmfont_tag tag = {.kind = (pfi_bmfont_kind)(type - 1)};
        size_t taken = read_tag(at, size, index, &tag);
        if (!taken)
            return pfi_bmfont_fail(builder, "block %d ends in the middle of a record", type);
        if (!pfi_bmfont_add(builder, &tag))
            return false;
        at += taken;
        size -= taken;
    }
    return true;
}

bool pfi_read_bmfont_binary(const pfi_font_file *file, pfi_font *font)
{
    pfi_bmfont builder = {.file = file, .font = font};
    const uint8_t *bytes = (const uint8_t *)file->bytes;
    bool read =
        bytes[3] == VERSION ||
        pfi_bmfont_fail(&builder, "it is a binary BMFont of version %d, and only %d is read",
                        bytes[3], VERSION);
    for (size_t at = FILE_HEADER; read && at < file->size;) {
        size_t left = file->size - at;
        size_t size = left < BLOCK_HEADER ? 0 : u32(bytes + at + 1);
        read = left < BLOCK_HEADER || size > left - BLOCK_HEADER
                   ? pfi_bmfont_fail(&builder, "the file is cut short within block %d", bytes[at])
                   : read_block(&builder, bytes[at], bytes + at + BLOCK_HEADER, size);
        at += BLOCK_HEADER + size;
    }
    return pfi_bmfont_end(&builder, read);
}
