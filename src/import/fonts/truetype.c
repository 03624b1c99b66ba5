/* TrueType and OpenType, through FreeType. Curves are taken as they are, with no size or hints. */
#include "base/numbers.h"
#include "base/table.h"
#include "content/utf8.h"
#include "content/varint.h"
#include "import/fonts/kerning.h"

#include <freetype/freetype.h>
#include <freetype/ftoutln.h>
#include <freetype/tttables.h>
#include <freetype/tttags.h>
#include <string.h>

enum {
    DIRECTORY_AT = 12, /* of a file's tables, each a tag, a checksum, an offset and a size */
    ENTRY_SIZE = 16
};

typedef struct reader {
    const pfi_font_file *file;
    pfi_font *font;
    FT_Face face;
    PFI_ARRAY(pfi_character) characters;
    PFI_ARRAY(uint8_t) paths;
    pfi_table seen; /* from a glyph to the first character that shows it */
    FT_Vector last;
    bool failed; /* and has said why */
} reader;

/* FreeType gives its messages only as a list of macros. */
static const char *cause_of(FT_Error error)
{
#undef FTERRORS_H_
#define FT_ERROR_START_LIST switch (FT_ERROR_BASE(error)) {
#define FT_ERRORDEF(name, value, message)                                                          \
    case value:                                                                                    \
        return message;
#define FT_ERROR_END_LIST }
#include <freetype/fterrors.h>
    return "an unknown fault";
}

static uint64_t signed_bits(int64_t value)
{
    return value < 0 ? ~((uint64_t)value << 1) : (uint64_t)value << 1;
}

/* Gives 0 on success, as FreeType's callbacks do. */
static int add_point(reader *from, const FT_Vector *point, pfi_point_kind kind)
{
    pf_context *context = from->file->context;
    /* Characters may share their curves, so a small file can hold any amount. */
    from->failed |= !pfi_meter_charge(context, 2 * PFI_LONGEST_VARINT) ||
                    !PFI_RESERVE(context, from->paths, from->paths.count + 2 * PFI_LONGEST_VARINT);
    if (from->failed)
        return 1;
    uint8_t *end = from->paths.items + from->paths.count;
    end += pfi_varint_write(end, signed_bits((int64_t)point->x - from->last.x) << 2 | kind);
    end += pfi_varint_write(end, signed_bits((int64_t)point->y - from->last.y));
    from->paths.count = (size_t)(end - from->paths.items);
    from->last = *point;
    return 0;
}

static int move_to(const FT_Vector *to, void *from)
{
    return add_point(from, to, PFI_POINT_START);
}

static int line_to(const FT_Vector *to, void *from)
{
    return add_point(from, to, PFI_POINT_ON);
}

static int conic_to(const FT_Vector *control, const FT_Vector *to, void *from)
{
    return add_point(from, control, PFI_POINT_CONTROL) || line_to(to, from);
}

static int cubic_to(const FT_Vector *first, const FT_Vector *second, const FT_Vector *to,
                    void *from)
{
    return add_point(from, first, PFI_POINT_CONTROL) || conic_to(second, to, from);
}

static int length_of(FT_Pos length, int least)
{
    return (int)pfi_clamp((double)length, least, PFI_MAX_FONT_LENGTH);
}

static bool read_glyph(reader *from, pfi_character *character)
{
    static const FT_Outline_Funcs steps = {move_to, line_to, conic_to, cubic_to, 0, 0};
    FT_GlyphSlot glyph = from->face->glyph;
    character->path_at = (int)from->paths.count;
    from->last = (FT_Vector){0, 0};
    FT_Error error = FT_Load_Glyph(from->face, (FT_UInt)character->kerning_id, FT_LOAD_NO_SCALE);
    if (!error)
        error = FT_Outline_Decompose(&glyph->outline, &steps, from);
    if (error)
        return !from->failed &&
               pfi_fail(from->file->context, PF_ERROR_FORMAT,
                        "%s: the character U+%04X cannot be read: %s", from->file->path,
                        (unsigned)character->code, cause_of(error));
    character->path_size = (int)from->paths.count - character->path_at;
    character->advance = length_of(glyph->metrics.horiAdvance, -PFI_MAX_FONT_LENGTH);
    if (character->code == 'x')
        from->font->x_height = length_of(glyph->metrics.horiBearingY, 0);
    if (character->code == 'H')
        from->font->cap_height = length_of(glyph->metrics.horiBearingY, 0);
    return true;
}

static bool add_character(reader *from, int code, FT_UInt glyph)
{
    pf_context *context = from->file->context;
    pfi_character character = {.code = code, .kerning_id = (int)glyph};
    uint32_t twin = pfi_table_get(&from->seen, glyph);
    if (twin != PFI_NONE)
        character = from->characters.items[twin];
    else if (!read_glyph(from, &character) ||
             !pfi_table_put(context, &from->seen, glyph, (uint32_t)from->characters.count))
        return false;
    character.code = code;
    return PFI_PUSH(context, from->characters, character);
}

static bool read_characters(reader *from)
{
    /* Old fonts of symbols keep what is typed as Latin-1 from U+F000 on. */
    bool symbols = FT_Select_Charmap(from->face, FT_ENCODING_UNICODE) != 0;
    if (symbols && FT_Select_Charmap(from->face, FT_ENCODING_MS_SYMBOL))
        return pfi_fail(from->file->context, PF_ERROR_FORMAT,
                        "%s: the font has no map from Unicode to its characters", from->file->path);
    FT_UInt glyph;
    for (FT_ULong code = FT_Get_First_Char(from->face, &glyph);
         glyph && code <= PFI_LAST_CODE &&
         from->characters.count <= pfi_most_characters(from->file->context);
         code = FT_Get_Next_Char(from->face, code, &glyph))
        if (!add_character(from, (int)(symbols && code >> 8 == 0xf0 ? code & 255 : code), glyph))
            return false;
    return true;
}

/* A table that is missing is empty. The caller frees its bytes. */
static bool load_table(const reader *from, FT_ULong tag, pfi_font_table *table)
{
    FT_ULong size = 0;
    if (FT_Load_Sfnt_Table(from->face, tag, 0, NULL, &size))
        return true;
    table->bytes = pfi_alloc(from->file->context, size, 1);
    if (table->bytes && !FT_Load_Sfnt_Table(from->face, tag, 0, table->bytes, &size))
        table->size = size;
    return table->bytes;
}

static bool read_kerning(const reader *from)
{
    pfi_kerning_source source = {.file = from->file,
                                 .characters = from->characters.items,
                                 .character_count = from->characters.count};
    bool read = load_table(from, TTAG_GPOS, &source.gpos) &&
                load_table(from, TTAG_kern, &source.kern) && pfi_read_kerning(&source, from->font);
    pfi_free(from->file->context, source.gpos.bytes);
    pfi_free(from->file->context, source.kern.bytes);
    return read;
}

static bool read_face(reader *from)
{
    FT_Face face = from->face;
    pfi_font *font = from->font;
    if (!FT_IS_SCALABLE(face))
        return pfi_fail(from->file->context, PF_ERROR_FORMAT,
                        "%s: the font has no curves: it is cut short, or holds only pictures",
                        from->file->path);
    font->record.scalable = true;
    font->record.name = pfi_arena_string(&font->arena, face->family_name);
    font->em = face->units_per_EM;
    font->ascent = face->ascender;
    font->line_height = face->height > 0 ? face->height : font->em;
    return font->record.name && read_characters(from) && read_kerning(from) &&
           pfi_font_set_characters(font, from->characters.items, from->characters.count,
                                   from->file->path);
}

static uint64_t big_endian(const uint8_t *at)
{
    return (uint32_t)at[0] << 24 | (uint32_t)at[1] << 16 | (uint32_t)at[2] << 8 | at[3];
}

/* FreeType passes over a table that the file lacks, and the font would quietly lose its kerning. */
static bool is_cut_short(const pfi_font_file *file)
{
    const uint8_t *bytes = (const uint8_t *)file->bytes;
    if (file->size < DIRECTORY_AT || memcmp(bytes, "ttcf", 4) == 0 || memcmp(bytes, "wOFF", 4) == 0)
        return false;
    size_t end = DIRECTORY_AT + ENTRY_SIZE * (size_t)(big_endian(bytes + 4) >> 16);
    for (size_t at = DIRECTORY_AT; end <= file->size && at < end; at += ENTRY_SIZE)
        if (big_endian(bytes + at + 8) + big_endian(bytes + at + 12) > file->size)
            return true;
    return end > file->size;
}

bool pfi_read_truetype(const pfi_font_file *file, pfi_font *font)
{
    if (is_cut_short(file))
        return pfi_fail(file->context, PF_ERROR_FORMAT,
                        "%s: the font is cut short: its tables reach past its %zu bytes",
                        file->path, file->size);
    reader from = {.file = file, .font = font};
    FT_Library library = NULL;
    FT_Error error = FT_Init_FreeType(&library);
    if (!error)
        error = FT_New_Memory_Face(library, (const FT_Byte *)file->bytes, (FT_Long)file->size, 0,
                                   &from.face);
    bool read =
        error ? pfi_fail(file->context, PF_ERROR_FORMAT, "%s: the font is broken or cut short: %s",
                         file->path, cause_of(error))
              : read_face(&from);
    FT_Done_FreeType(library);
    font->paths = from.paths.items;
    font->paths_size = from.paths.count;
    pfi_free(file->context, from.characters.items);
    pfi_table_free(file->context, &from.seen);
    return read;
}
