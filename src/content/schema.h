/* The fields of each record of content, listed once for all that walks them: writing a pack,
 * reading one, and hashing. A field's place in its list is its number in docs/pack-format.md, so a
 * new field goes at the end, and none is ever taken out. */
#ifndef PFI_CONTENT_SCHEMA_H
#define PFI_CONTENT_SCHEMA_H

#include "base/compiler.h"
#include <playfield/types.h>

/* Where a piece of a pack lies. A `stored` of 0 is no piece. */
typedef struct pfi_piece {
    uint64_t offset;
    uint32_t stored, plain; /* its bytes in the file, without the checksum, and once unpacked */
} pfi_piece;

typedef enum pfi_field_kind {
    PFI_FIELD_INT, /* or an enum */
    PFI_FIELD_BOOL,
    PFI_FIELD_U8,
    PFI_FIELD_U32,
    PFI_FIELD_U64,
    PFI_FIELD_DOUBLE,
    PFI_FIELD_STRING,
    PFI_FIELD_PATH,
    PFI_FIELD_PROPERTY_STRING, /* a path if its property is a FILE */
    PFI_FIELD_TILE,
    PFI_FIELD_IMAGE,
    PFI_FIELD_PIECE,
    PFI_FIELD_PROPERTIES,
    PFI_FIELD_RECORD,  /* a pointer to one, or NULL */
    PFI_FIELD_VALUES,  /* a pointer to an array, and an int that counts it */
    PFI_FIELD_RECORDS, /* a pointer to an array of pointers, and an int that counts it */
} pfi_field_kind;

typedef struct pfi_schema pfi_schema;

typedef struct pfi_field {
    const char *name;
    size_t offset;
    pfi_field_kind kind;
    double low, high; /* INT, DOUBLE */
    const pfi_schema *schema;
    size_t count_offset;
} pfi_field;

struct pfi_schema {
    const char *name;
    size_t size;
    const pfi_field *fields;
    size_t field_count;
};

#define PFI_FIELD(type, member, its_kind)                                                          \
    {                                                                                              \
        .name = #member, .offset = offsetof(type, member), .kind = PFI_FIELD_##its_kind            \
    }
#define PFI_RANGE(type, member, its_kind, lowest, highest)                                         \
    {                                                                                              \
        .name = #member, .offset = offsetof(type, member), .kind = PFI_FIELD_##its_kind,           \
        .low = (lowest), .high = (highest)                                                         \
    }
#define PFI_LIST(type, member, its_kind, count, item_schema)                                       \
    {                                                                                              \
        .name = #member, .offset = offsetof(type, member), .kind = PFI_FIELD_##its_kind,           \
        .schema = &(item_schema), .count_offset = offsetof(type, count)                            \
    }
#define PFI_SCHEMA(name, type, fields)                                                             \
    {                                                                                              \
        (name), sizeof(type), (fields), PFI_COUNT(fields)                                          \
    }

/* A field starts with its number times four, plus one of these. A 0 ends the record. */
typedef enum pfi_wire {
    PFI_WIRE_WHOLE,
    PFI_WIRE_DOUBLE,
    PFI_WIRE_BYTES,
    PFI_WIRE_LIST
} pfi_wire;

/* Of pf_property, pf_object, pfi_tileset and pfi_map. A map's leaves out its tilesets, cells and
 * objects. */
extern const pfi_schema pfi_property_schema, pfi_object_schema, pfi_tileset_schema, pfi_map_schema;

#endif
