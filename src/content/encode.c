#include "content/encode.h"

#include "content/fingerprint.h"
#include "content/properties.h"
#include "content/varint.h"

/* Room for `size` more bytes, or NULL. */
static uint8_t *room(pfi_encoder *encoder, size_t size)
{
    encoder->failed = encoder->failed ||
                      !PFI_RESERVE(encoder->context, encoder->bytes, encoder->bytes.count + size);
    return encoder->failed ? NULL : encoder->bytes.items + encoder->bytes.count;
}

void pfi_encode_unsigned(pfi_encoder *encoder, uint64_t value)
{
    if (!encoder->context) {
        encoder->hash = pfi_hash_add(encoder->hash, value);
        return;
    }
    uint8_t *bytes = room(encoder, PFI_LONGEST_VARINT);
    if (bytes)
        encoder->bytes.count += pfi_varint_write(bytes, value);
}

void pfi_encode_signed(pfi_encoder *encoder, int64_t value)
{
    pfi_encode_unsigned(encoder, value < 0 ? ~((uint64_t)value << 1) : (uint64_t)value << 1);
}

static void put_raw(pfi_encoder *encoder, const void *data, size_t size)
{
    if (!encoder->context) {
        encoder->hash = pfi_hash_bytes(encoder->hash, data, size);
        return;
    }
    uint8_t *bytes = room(encoder, size);
    if (bytes) {
        memcpy(bytes, data, size);
        encoder->bytes.count += size;
    }
}

static void put_tag(pfi_encoder *encoder, size_t number, pfi_wire wire)
{
    pfi_encode_unsigned(encoder, (uint64_t)number << 2 | wire);
}

static void put_whole(pfi_encoder *encoder, size_t number, int64_t value)
{
    if (value) {
        put_tag(encoder, number, PFI_WIRE_WHOLE);
        pfi_encode_signed(encoder, value);
    }
}

static void put_bytes(pfi_encoder *encoder, size_t number, const void *data, size_t size)
{
    if (size) {
        put_tag(encoder, number, PFI_WIRE_BYTES);
        pfi_encode_unsigned(encoder, size);
        put_raw(encoder, data, size);
    }
}

static void put_number(pfi_encoder *encoder, const pfi_schema *schema, size_t number, double value)
{
    const pfi_field *field = &schema->fields[number - 1];
    if (encoder->context && !encoder->failed && !(value >= field->low && value <= field->high)) {
        pfi_report(encoder->context, PF_ERROR_ARGUMENT,
                   "%s: %g is out of range for the %s of some %s", encoder->subject, value,
                   field->name, schema->name);
        encoder->failed = true;
    }
    if (fabs(value) <= -(double)INT32_MIN && value == floor(value) &&
        (value != 0 || !signbit(value))) {
        put_whole(encoder, number, (int64_t)value);
        return;
    }
    uint64_t bits;
    uint8_t bytes[sizeof bits];
    memcpy(&bits, &value, sizeof bits);
    for (size_t i = 0; i < sizeof bytes; i++)
        bytes[i] = (uint8_t)(bits >> 8 * i);
    put_tag(encoder, number, PFI_WIRE_DOUBLE);
    put_raw(encoder, bytes, sizeof bytes);
}

static void put_string(pfi_encoder *encoder, size_t number, const char *string)
{
    put_bytes(encoder, number, string, string ? strlen(string) : 0);
}

static void put_path(pfi_encoder *encoder, size_t number, const char *path, bool is_property)
{
    if (encoder->failed || !path || !*path)
        return;
    if (!encoder->context) {
        encoder->paths_hash =
            pfi_hash_string(pfi_hash_add(encoder->paths_hash, encoder->hash), path);
        return;
    }
    const char *stored = encoder->store_path(encoder, path, is_property);
    encoder->failed = !stored;
    put_string(encoder, number, stored);
}

static void put_piece(pfi_encoder *encoder, size_t number, pfi_piece piece)
{
    uint8_t bytes[3 * PFI_LONGEST_VARINT];
    size_t size = pfi_varint_write(bytes, piece.offset);
    size += pfi_varint_write(bytes + size, piece.stored);
    size += pfi_varint_write(bytes + size, piece.plain);
    put_bytes(encoder, number, bytes, piece.stored ? size : 0);
}

static void put_image(pfi_encoder *encoder, size_t number, const pf_image *image)
{
    pfi_piece piece;
    if (!image || encoder->failed)
        return;
    if (!encoder->context)
        put_whole(encoder, number, (int64_t)pfi_image_hash(image));
    else if (encoder->store_image(encoder, image, &piece))
        put_piece(encoder, number, piece);
    else
        encoder->failed = true;
}

/* Records nest only as deep as properties do, which `max_nesting` limits. */
/* NOLINTBEGIN(misc-no-recursion) */
static void put_list(pfi_encoder *encoder, size_t number, const pfi_schema *schema,
                     const void *items, int count, bool of_pointers)
{
    if (count <= 0)
        return;
    put_tag(encoder, number, PFI_WIRE_LIST);
    pfi_encode_unsigned(encoder, (uint64_t)count);
    for (size_t i = 0; i < (size_t)count; i++) {
        const void *item;
        if (of_pointers)
            memcpy(&item, (const char *)items + i * sizeof item, sizeof item);
        else
            item = (const char *)items + i * schema->size;
        pfi_encode_record(encoder, schema, item);
    }
}

static void put_pointer(pfi_encoder *encoder, size_t number, const pfi_field *field,
                        const char *record)
{
    const void *pointer;
    memcpy(&pointer, record + field->offset, sizeof pointer);
    switch (field->kind) {
    case PFI_FIELD_STRING:
        put_string(encoder, number, pointer);
        break;
    case PFI_FIELD_PATH:
        put_path(encoder, number, pointer, false);
        break;
    case PFI_FIELD_PROPERTY_STRING:
        if (((const pf_property *)record)->type == PF_PROPERTY_FILE)
            put_path(encoder, number, pointer, true);
        else
            put_string(encoder, number, pointer);
        break;
    case PFI_FIELD_IMAGE:
        put_image(encoder, number, pointer);
        break;
    case PFI_FIELD_PROPERTIES:
        if (pointer)
            put_list(encoder, number, &pfi_property_schema, ((const pf_properties *)pointer)->items,
                     pf_properties_count(pointer), true);
        break;
    case PFI_FIELD_RECORD:
        put_list(encoder, number, field->schema, pointer, pointer != NULL, false);
        break;
    default:
        put_list(encoder, number, field->schema, pointer,
                 *(const int *)(record + field->count_offset), field->kind == PFI_FIELD_RECORDS);
    }
}

void pfi_encode_record(pfi_encoder *encoder, const pfi_schema *schema, const void *record)
{
    for (size_t number = 1; number <= schema->field_count; number++) {
        const pfi_field *field = &schema->fields[number - 1];
        const void *value = (const char *)record + field->offset;
        switch (field->kind) {
        case PFI_FIELD_INT:
            put_number(encoder, schema, number, *(const int *)value);
            break;
        case PFI_FIELD_DOUBLE:
            put_number(encoder, schema, number, *(const double *)value);
            break;
        case PFI_FIELD_BOOL:
            put_whole(encoder, number, *(const bool *)value);
            break;
        case PFI_FIELD_U8:
            put_whole(encoder, number, *(const uint8_t *)value);
            break;
        case PFI_FIELD_U32:
            put_whole(encoder, number, *(const uint32_t *)value);
            break;
        case PFI_FIELD_U64:
            put_whole(encoder, number, *(const int64_t *)value);
            break;
        case PFI_FIELD_TILE:
            put_whole(encoder, number, pfi_catalog_code(encoder->catalog, *(const pf_tile *)value));
            break;
        case PFI_FIELD_PIECE:
            put_piece(encoder, number, *(const pfi_piece *)value);
            break;
        default:
            put_pointer(encoder, number, field, record);
        }
    }
    pfi_encode_unsigned(encoder, 0);
}
/* NOLINTEND(misc-no-recursion) */
