/* Each kind of chunk in an Aseprite file. */
#include "base/numbers.h"
#include "import/aseprite/reader.h"

#include <string.h>

enum {
    OLD_PALETTE = 0x0004,
    SIX_BIT_PALETTE = 0x0011,
    LAYER = 0x2004,
    CEL = 0x2005,
    CEL_EXTRA = 0x2006,
    COLOR_PROFILE = 0x2007,
    EXTERNAL_FILES = 0x2008,
    MASK = 0x2016,
    PATH = 0x2017,
    TAGS = 0x2018,
    PALETTE = 0x2019,
    USER_DATA = 0x2020,
    SLICE = 0x2022,
    TILESET = 0x2023
};

static int read_short(pfi_ase_stream *from)
{
    return (pfi_ase_word(from) ^ 0x8000) - 0x8000;
}

static int read_long(pfi_ase_stream *from)
{
    return pfi_coordinate((int64_t)(pfi_ase_dword(from) ^ 0x80000000U) - 0x80000000);
}

static pf_rect read_rect(pfi_ase_stream *from)
{
    int numbers[4];
    for (int i = 0; i < 4; i++)
        numbers[i] = read_long(from);
    return (pf_rect){numbers[0], numbers[1], numbers[2], numbers[3]};
}

static pf_color read_color(pfi_ase_stream *from, size_t size)
{
    uint32_t bytes = pfi_ase_number(from, size);
    return PF_RGBA(bytes & 255, bytes >> 8 & 255, bytes >> 16 & 255, size == 3 ? 255 : bytes >> 24);
}

static pfi_ase_bytes take_string(pfi_ase_stream *from)
{
    return pfi_ase_take(from, (size_t)pfi_ase_word(from));
}

static const char *read_string(pfi_ase_sprite *sprite, pfi_ase_stream *from)
{
    pfi_ase_bytes bytes = take_string(from);
    char *string = pfi_arena_alloc(&sprite->sheet.arena, bytes.size + 1, 1);
    return string ? memcpy(string, bytes.at, bytes.size) : NULL;
}

static bool read_layer(const pfi_ase_reader *reader, pfi_ase_stream *chunk)
{
    enum {
        VISIBLE = 1,
        BACKGROUND = 8,
        REFERENCE = 64,
        GROUP = 1,
        TILEMAP = 2
    };
    pfi_ase_sprite *sprite = reader->sprite;
    int flags = pfi_ase_word(chunk);
    int type = pfi_ase_word(chunk);
    pfi_ase_layer layer = {.parent = (int)sprite->layers.count - 1,
                           .depth = pfi_ase_word(chunk),
                           .is_group = type == GROUP,
                           .is_background = flags & BACKGROUND};
    pfi_ase_take(chunk, 4);
    layer.blend = pfi_ase_word(chunk);
    layer.opacity = pfi_ase_byte(chunk);
    pfi_ase_take(chunk, 3);
    take_string(chunk);
    layer.tileset = type == TILEMAP ? pfi_ase_dword(chunk) : PFI_NONE;
    if (layer.is_background || (layer.is_group && !sprite->groups_blend))
        layer.blend = 0;
    if (layer.is_background ||
        !(layer.is_group ? sprite->groups_blend : reader->layers_have_opacity))
        layer.opacity = 255;
    if (type > TILEMAP || layer.blend >= PFI_ASE_BLEND_COUNT)
        return pfi_ase_fail(sprite, PF_ERROR_FORMAT, "layer %zu has an unknown type or blend mode",
                            sprite->layers.count);
    if (layer.depth > sprite->context->settings.max_nesting)
        return pfi_ase_fail(sprite, PF_ERROR_LIMIT, "groups are nested past the limit of %d",
                            sprite->context->settings.max_nesting);
    const pfi_ase_layer *layers = sprite->layers.items;
    while (layer.parent >= 0 && layers[layer.parent].depth >= layer.depth)
        layer.parent = layers[layer.parent].parent;
    if (layer.parent >= 0 && !layers[layer.parent].is_group)
        return pfi_ase_fail(sprite, PF_ERROR_FORMAT, "layer %zu is inside one that is not a group",
                            sprite->layers.count);
    layer.shown = (flags & (VISIBLE | REFERENCE)) == VISIBLE &&
                  (layer.parent < 0 || layers[layer.parent].shown);
    return PFI_PUSH(sprite->context, sprite->layers, layer);
}

static bool read_tile_masks(const pfi_ase_sprite *sprite, pfi_ase_stream *chunk, pfi_ase_cel *cel)
{
    int bits = pfi_ase_word(chunk);
    cel->id_mask = pfi_ase_dword(chunk);
    cel->flip_x_mask = pfi_ase_dword(chunk);
    cel->flip_y_mask = pfi_ase_dword(chunk);
    cel->diagonal_mask = pfi_ase_dword(chunk);
    pfi_ase_take(chunk, 10);
    return bits == 32 || chunk->overrun ||
           pfi_ase_fail(sprite, PF_ERROR_FORMAT, "tiles of %d bits are not supported", bits);
}

static bool read_cel(pfi_ase_sprite *sprite, pfi_ase_stream *chunk)
{
    int frame = (int)sprite->frames.count;
    pfi_ase_cel cel = {.layer = pfi_ase_word(chunk)};
    cel.rect.x = read_short(chunk);
    cel.rect.y = read_short(chunk);
    cel.opacity = pfi_ase_byte(chunk);
    int type = pfi_ase_word(chunk);
    cel.z_index = read_short(chunk);
    pfi_ase_take(chunk, 5);
    if ((size_t)cel.layer >= sprite->layers.count || sprite->layers.items[cel.layer].is_group)
        return pfi_ase_fail(sprite, PF_ERROR_FORMAT, "a cel of frame %d has no layer", frame);
    if (type > PFI_CEL_TILEMAP)
        return pfi_ase_fail(sprite, PF_ERROR_FORMAT, "cels of type %d are not supported", type);
    if (type == PFI_CEL_LINKED) {
        uint32_t place =
            pfi_table_get(&sprite->cel_places, pfi_pair_key(pfi_ase_word(chunk), cel.layer));
        if (place == PFI_NONE)
            return pfi_ase_fail(sprite, PF_ERROR_FORMAT,
                                "a cel of frame %d is linked to one that is not there", frame);
        pfi_ase_cel own = cel;
        cel = sprite->cels.items[place];
        cel.rect = (pf_rect){own.rect.x, own.rect.y, cel.rect.width, cel.rect.height};
        cel.opacity = own.opacity;
        cel.z_index = own.z_index;
    } else {
        cel.type = (pfi_ase_cel_type)type;
        cel.rect.width = pfi_ase_word(chunk);
        cel.rect.height = pfi_ase_word(chunk);
        if (type == PFI_CEL_TILEMAP && !read_tile_masks(sprite, chunk, &cel))
            return false;
        cel.data = chunk->rest;
    }
    return pfi_table_put(sprite->context, &sprite->cel_places, pfi_pair_key(frame, cel.layer),
                         (uint32_t)sprite->cels.count) &&
           PFI_PUSH(sprite->context, sprite->cels, cel);
}

static bool read_tileset(pfi_ase_sprite *sprite, pfi_ase_stream *chunk)
{
    enum {
        LINKED = 1,
        EMBEDDED = 2,
        ZERO_IS_EMPTY = 4
    };
    uint32_t id = pfi_ase_dword(chunk);
    uint32_t flags = pfi_ase_dword(chunk);
    pfi_ase_tileset tileset = {.count = pfi_ase_dword(chunk),
                               .zero_is_empty = flags & ZERO_IS_EMPTY};
    tileset.width = pfi_ase_word(chunk);
    tileset.height = pfi_ase_word(chunk);
    pfi_ase_take(chunk, 16);
    take_string(chunk);
    pfi_ase_take(chunk, flags & LINKED ? 8 : 0);
    if (!(flags & EMBEDDED))
        return true; /* which matters only if it is drawn */
    tileset.data = pfi_ase_take(chunk, pfi_ase_dword(chunk));
    return pfi_table_put(sprite->context, &sprite->tileset_places, id,
                         (uint32_t)sprite->tilesets.count) &&
           PFI_PUSH(sprite->context, sprite->tilesets, tileset);
}

static void set_color(pfi_ase_reader *reader, uint32_t index, pf_color color)
{
    if (index >= 256)
        return;
    reader->palette_changed |= reader->palette.colors[index] != color;
    reader->palette.colors[index] = color;
    reader->palette.size = pfi_max(reader->palette.size, (int)index + 1);
}

static void read_palette(pfi_ase_reader *reader, pfi_ase_stream *chunk)
{
    reader->has_new_palette = true;
    pfi_ase_take(chunk, 4);
    uint32_t first = pfi_ase_dword(chunk);
    uint32_t last = pfi_ase_dword(chunk);
    pfi_ase_take(chunk, 8);
    for (uint32_t i = first; i <= last && !chunk->overrun; i++) {
        bool has_name = pfi_ase_word(chunk) & 1;
        set_color(reader, i, read_color(chunk, 4));
        if (has_name)
            take_string(chunk);
    }
}

static void read_old_palette(pfi_ase_reader *reader, pfi_ase_stream *chunk, bool six_bits)
{
    uint32_t index = 0;
    for (int packets = pfi_ase_word(chunk); packets && !chunk->overrun; packets--) {
        index += (uint32_t)pfi_ase_byte(chunk);
        int count = pfi_ase_byte(chunk);
        for (count = count ? count : 256; count; count--) {
            pf_color color = read_color(chunk, 3);
            if (six_bits)
                color = PF_RGB((color & 0x3f3f3f) << 2 | (color & 0x303030) >> 4);
            set_color(reader, index++, color);
        }
    }
}

static bool read_tags(pfi_ase_sprite *sprite, pfi_ase_stream *chunk)
{
    int count = pfi_ase_word(chunk);
    pfi_ase_take(chunk, 8);
    for (; count && !chunk->overrun; count--) {
        pfi_sheet_tag tag = {.from = pfi_ase_word(chunk)};
        tag.to = pfi_ase_word(chunk);
        int direction = pfi_ase_byte(chunk);
        tag.direction = direction <= PF_PLAY_BACKWARD_AND_FORTH ? (pf_play_direction)direction
                                                                : PF_PLAY_FORWARD;
        tag.repeats = pfi_ase_word(chunk);
        pfi_ase_take(chunk, 10);
        tag.name = read_string(sprite, chunk);
        if (!tag.name || !PFI_PUSH(sprite->context, sprite->sheet.tags, tag))
            return false;
    }
    return true;
}

static bool read_slice(pfi_ase_sprite *sprite, pfi_ase_stream *chunk)
{
    pfi_sheet *sheet = &sprite->sheet;
    pfi_sheet_slice slice = {.first_key = sheet->keys.count, .key_count = pfi_ase_dword(chunk)};
    uint32_t flags = pfi_ase_dword(chunk);
    pfi_ase_take(chunk, 4);
    slice.name = read_string(sprite, chunk);
    for (size_t i = 0; i < slice.key_count && !chunk->overrun; i++) {
        pfi_slice_key key = {
            .frame = read_long(chunk), .has_center = flags & 1, .has_pivot = flags & 2};
        key.bounds = read_rect(chunk);
        if (key.has_center)
            key.center = read_rect(chunk);
        if (key.has_pivot) {
            key.pivot.x = read_long(chunk);
            key.pivot.y = read_long(chunk);
        }
        if (!PFI_PUSH(sprite->context, sheet->keys, key))
            return false;
    }
    return slice.name && PFI_PUSH(sprite->context, sheet->slices, slice);
}

/* The sprite's own follows its first palette. That of layers, tags and tiles is not kept. */
static bool read_user_data(pfi_ase_sprite *sprite, int owner, pfi_ase_stream *chunk)
{
    pfi_sheet *sheet = &sprite->sheet;
    uint32_t flags = pfi_ase_dword(chunk);
    pfi_user_data data = {.text = flags & 1 ? read_string(sprite, chunk) : ""};
    data.color = flags & 2 ? read_color(chunk, 4) : 0;
    if (!data.text)
        return false;
    if (owner == SLICE)
        sheet->slices.items[sheet->slices.count - 1].user_data = data;
    else if ((owner == CEL || owner == CEL_EXTRA) && sprite->cels.count && *data.text)
        sprite->cels.items[sprite->cels.count - 1].event = data.text;
    else if ((owner == PALETTE || owner == OLD_PALETTE) && !sheet->frames.count)
        sheet->user_data = data;
    return true;
}

bool pfi_ase_read_chunk(pfi_ase_reader *reader, int type, pfi_ase_stream *chunk)
{
    int last_type = reader->last_type;
    reader->last_type = type;
    switch (type) {
    case LAYER:
        return read_layer(reader, chunk);
    case CEL:
        return read_cel(reader->sprite, chunk);
    case TILESET:
        return read_tileset(reader->sprite, chunk);
    case TAGS:
        return read_tags(reader->sprite, chunk);
    case SLICE:
        return read_slice(reader->sprite, chunk);
    case USER_DATA:
        return read_user_data(reader->sprite, last_type, chunk);
    case PALETTE:
        read_palette(reader, chunk);
        return true;
    case OLD_PALETTE:
    case SIX_BIT_PALETTE:
        if (!reader->has_new_palette)
            read_old_palette(reader, chunk, type == SIX_BIT_PALETTE);
        return true;
    case CEL_EXTRA:
    case COLOR_PROFILE:
    case EXTERNAL_FILES:
    case MASK:
    case PATH:
        return true;
    default:
        if (!reader->has_warned)
            pfi_log(reader->sprite->context, PF_LOG_WARNING,
                    "%s: chunks of type 0x%04x are not supported, and are ignored",
                    reader->sprite->name, (unsigned)type);
        reader->has_warned = true;
        return true;
    }
}
