#include "content/pack/decode.h"

#include "content/pack/assets.h"
#include "content/properties.h"
#include "content/varint.h"

enum {
    DEPTH_ABOVE_PROPERTIES = 8
};

bool pfi_decode_fail(pfi_decoder *decoder, const char *cause)
{
    if (!decoder->failed)
        pfi_pack_report_damage(decoder->pack, "%s", cause);
    decoder->failed = true;
    return false;
}

static void fail_field(pfi_decoder *decoder, const pfi_schema *schema, const pfi_field *field)
{
    if (!decoder->failed)
        pfi_pack_report_damage(decoder->pack, "the %s of some %s cannot be right", field->name,
                               schema->name);
    decoder->failed = true;
}

uint64_t pfi_decode_unsigned(pfi_decoder *decoder)
{
    uint64_t value;
    if (!decoder->failed && pfi_varint_read(&decoder->at, decoder->end, &value))
        return value;
    return pfi_decode_fail(decoder, "a record ends too soon");
}

int64_t pfi_decode_signed(pfi_decoder *decoder)
{
    uint64_t value = pfi_decode_unsigned(decoder);
    return (int64_t)(value & 1 ? ~(value >> 1) : value >> 1);
}

/* Of bytes, or of records, each of which takes a byte at least. */
static size_t read_count(pfi_decoder *decoder)
{
    uint64_t count = pfi_decode_unsigned(decoder);
    if (count <= (size_t)(decoder->end - decoder->at))
        return (size_t)count;
    return pfi_decode_fail(decoder, "a record ends too soon");
}

static void *allocate(pfi_decoder *decoder, size_t count, size_t size)
{
    pf_context *context = decoder->pack->context;
    uint64_t limit = context->settings.max_load_bytes;
    if (!decoder->failed && decoder->arena->size + (uint64_t)count * size > limit)
        decoder->failed = !pfi_fail(context, PF_ERROR_LIMIT,
                                    "%s: its records are past the limit of %llu bytes for one load",
                                    decoder->pack->path, (unsigned long long)limit);
    void *memory = decoder->failed ? NULL : pfi_arena_alloc(decoder->arena, count, size);
    decoder->failed = !memory;
    return memory;
}

static double read_double(pfi_decoder *decoder)
{
    double value = 0;
    if (decoder->failed || decoder->end - decoder->at < (ptrdiff_t)sizeof value)
        return pfi_decode_fail(decoder, "a record ends too soon");
    uint64_t bits = pfi_load_le(decoder->at, sizeof bits);
    memcpy(&value, &bits, sizeof value);
    decoder->at += sizeof value;
    return value;
}

static const char *read_string(pfi_decoder *decoder, bool is_path)
{
    size_t size = read_count(decoder);
    const char *bytes = (const char *)decoder->at;
    decoder->at += size;
    if (!size)
        return "";
    if (is_path) {
        const char *path = pfi_pack_path(decoder->pack, decoder->arena, bytes, size);
        decoder->failed = !path;
        return path;
    }
    char *string = allocate(decoder, size + 1, 1);
    return string ? memcpy(string, bytes, size) : NULL;
}

static pfi_piece read_piece(pfi_decoder *decoder)
{
    size_t size = read_count(decoder);
    const uint8_t *end = decoder->at + size;
    uint64_t offset = pfi_decode_unsigned(decoder);
    uint64_t stored = pfi_decode_unsigned(decoder);
    uint64_t plain = pfi_decode_unsigned(decoder);
    if (decoder->at != end || (stored | plain) > UINT32_MAX)
        pfi_decode_fail(decoder, "the place of a piece cannot be right");
    return (pfi_piece){offset, (uint32_t)stored, (uint32_t)plain};
}

/* A picture's own record names no picture, so this goes only one deep. */
/* NOLINTBEGIN(misc-no-recursion) */
static const pf_image *read_image(pfi_decoder *decoder)
{
    pfi_piece piece = read_piece(decoder);
    const pf_image *image = NULL;
    if (!decoder->failed &&
        PFI_RESERVE(decoder->pack->context, decoder->images, decoder->images.count + 1))
        image = pfi_pack_image(decoder->pack, piece);
    decoder->failed = !image;
    if (decoder->images.count && image == decoder->images.items[decoder->images.count - 1])
        pf_image_release(image); /* the tiles of a sheet need only one hold */
    else if (image)
        decoder->images.items[decoder->images.count++] = image;
    return image;
}

/* Records nest no deeper than `max_nesting` allows. */
static const void *read_items(pfi_decoder *decoder, const pfi_schema *schema, size_t count)
{
    char *items = allocate(decoder, count, schema->size);
    for (size_t i = 0; i < count && !decoder->failed; i++)
        pfi_decode_record(decoder, schema, items + i * schema->size);
    return items;
}

/* The pointers follow `head` bytes that are left to the caller. */
static void *read_pointed_items(pfi_decoder *decoder, const pfi_schema *schema, size_t count,
                                size_t head)
{
    const char *items = read_items(decoder, schema, count);
    char *pointers = allocate(decoder, head + count * sizeof items, 1);
    for (size_t i = 0; pointers && i < count; i++, items += schema->size)
        memcpy(pointers + head + i * sizeof items, &items, sizeof items);
    return pointers;
}

static const void *read_list(pfi_decoder *decoder, const pfi_field *field, char *record)
{
    size_t count = read_count(decoder);
    if (!count)
        return NULL;
    if (field->kind == PFI_FIELD_PROPERTIES) {
        pf_properties *set = read_pointed_items(decoder, &pfi_property_schema, count,
                                                offsetof(pf_properties, items));
        if (set)
            set->count = (int)count;
        return set;
    }
    if (field->kind != PFI_FIELD_RECORD)
        *(int *)(record + field->count_offset) = (int)count;
    return field->kind == PFI_FIELD_RECORDS ? read_pointed_items(decoder, field->schema, count, 0)
                                            : read_items(decoder, field->schema, count);
}

static bool is_string(pfi_field_kind kind)
{
    return kind == PFI_FIELD_STRING || kind == PFI_FIELD_PATH || kind == PFI_FIELD_PROPERTY_STRING;
}

/* Each of these is false if the field cannot hold what was read. */

static bool read_whole(pfi_decoder *decoder, const pfi_field *field, void *to)
{
    int64_t value = pfi_decode_signed(decoder);
    bool in_range = (double)value >= field->low && (double)value <= field->high;
    switch (field->kind) {
    case PFI_FIELD_INT:
        *(int *)to = in_range ? (int)value : 0;
        return in_range;
    case PFI_FIELD_DOUBLE:
        *(double *)to = (double)value;
        return in_range;
    case PFI_FIELD_BOOL:
        *(bool *)to = value;
        return (uint64_t)value <= 1;
    case PFI_FIELD_U8:
        *(uint8_t *)to = (uint8_t)value;
        return (uint64_t)value <= UINT8_MAX;
    case PFI_FIELD_U32:
        *(uint32_t *)to = (uint32_t)value;
        return (uint64_t)value <= UINT32_MAX;
    case PFI_FIELD_U64:
        *(uint64_t *)to = (uint64_t)value;
        return true;
    case PFI_FIELD_TILE:
        in_range = (uint64_t)value <= UINT32_MAX && decoder->catalog &&
                   pfi_catalog_has(decoder->catalog, (uint32_t)value);
        if (in_range)
            *(pf_tile *)to = pfi_catalog_tile(decoder->catalog, (uint32_t)value);
        return in_range;
    default:
        return false;
    }
}

static bool read_field(pfi_decoder *decoder, pfi_wire wire, const pfi_field *field, char *record)
{
    void *to = record + field->offset;
    const void *pointer;
    if (wire == PFI_WIRE_WHOLE)
        return read_whole(decoder, field, to);
    if (wire == PFI_WIRE_DOUBLE && field->kind == PFI_FIELD_DOUBLE) {
        double value = *(double *)to = read_double(decoder);
        return value >= field->low && value <= field->high;
    }
    if (wire == PFI_WIRE_BYTES && field->kind == PFI_FIELD_PIECE) {
        *(pfi_piece *)to = read_piece(decoder);
        return true;
    }
    if (wire == PFI_WIRE_BYTES && field->kind == PFI_FIELD_IMAGE)
        pointer = read_image(decoder);
    else if (wire == PFI_WIRE_BYTES && is_string(field->kind))
        pointer = read_string(decoder, field->kind == PFI_FIELD_PATH ||
                                           (field->kind == PFI_FIELD_PROPERTY_STRING &&
                                            ((pf_property *)record)->type == PF_PROPERTY_FILE));
    else if (wire == PFI_WIRE_LIST && field->kind >= PFI_FIELD_PROPERTIES)
        pointer = read_list(decoder, field, record);
    else
        return false;
    memcpy(to, &pointer, sizeof pointer);
    return true;
}

static void skip_field(pfi_decoder *decoder, pfi_wire wire)
{
    static const pfi_schema unknown = {.name = "record"};
    if (wire == PFI_WIRE_WHOLE) {
        pfi_decode_unsigned(decoder);
    } else if (wire == PFI_WIRE_DOUBLE) {
        read_double(decoder);
    } else if (wire == PFI_WIRE_BYTES) {
        size_t size = read_count(decoder);
        decoder->at += size;
    } else {
        for (size_t count = read_count(decoder); count && !decoder->failed; count--)
            pfi_decode_record(decoder, &unknown, NULL);
    }
}

bool pfi_decode_record(pfi_decoder *decoder, const pfi_schema *schema, void *record)
{
    pf_context *context = decoder->pack->context;
    if (++decoder->depth - DEPTH_ABOVE_PROPERTIES > context->settings.max_nesting &&
        !decoder->failed)
        decoder->failed =
            !pfi_fail(context, PF_ERROR_LIMIT, "%s: its properties nest past the limit of %d",
                      decoder->pack->path, context->settings.max_nesting);
    uint64_t tag = pfi_decode_unsigned(decoder);
    for (size_t i = 0; i < schema->field_count; i++) {
        const pfi_field *field = &schema->fields[i];
        if (tag >> 2 == i + 1) {
            if (!read_field(decoder, (pfi_wire)(tag & 3), field, record))
                fail_field(decoder, schema, field);
            tag = pfi_decode_unsigned(decoder);
        } else if (is_string(field->kind)) {
            *(const char **)((char *)record + field->offset) = "";
        }
    }
    for (; tag >> 2 > schema->field_count; tag = pfi_decode_unsigned(decoder))
        skip_field(decoder, (pfi_wire)(tag & 3));
    decoder->depth--;
    return tag ? pfi_decode_fail(decoder, "the fields of a record are out of order")
               : !decoder->failed;
}

bool pfi_decode_piece(pfi_pack *pack, pfi_piece piece, pfi_arena *arena, const pfi_schema *schema,
                      void *record)
{
    uint8_t *bytes = pfi_piece_read(pack, piece);
    if (!bytes)
        return false;
    pfi_decoder decoder = {.pack = pack, .at = bytes, .end = bytes + piece.plain, .arena = arena};
    pfi_decode_record(&decoder, schema, record);
    pfi_free(pack->context, bytes);
    return !decoder.failed;
}
/* NOLINTEND(misc-no-recursion) */
