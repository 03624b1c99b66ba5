#include "content/pack/format.h"

#include "content/catalog.h"

enum {
    SEALED_SIZE = PFI_HEADER_SIZE - PFI_CHECKSUM_SIZE
};

void pfi_header_write(const pfi_pack_header *header, uint8_t bytes[PFI_HEADER_SIZE])
{
    pfi_store_le(bytes, 8, pfi_load_le((const uint8_t *)PFI_PACK_MAGIC, 8));
    pfi_store_le(bytes + 8, 4, header->version);
    pfi_store_le(bytes + 12, 8, header->size);
    pfi_store_le(bytes + 20, 8, header->root.offset);
    pfi_store_le(bytes + 28, 4, header->root.stored);
    pfi_store_le(bytes + 32, 4, header->root.plain);
    pfi_store_le(bytes + 36, 8, header->digest);
    pfi_store_le(bytes + SEALED_SIZE, PFI_CHECKSUM_SIZE, pfi_hash_bytes(0, bytes, SEALED_SIZE));
}

bool pfi_header_read(const uint8_t bytes[PFI_HEADER_SIZE], pfi_pack_header *header)
{
    *header =
        (pfi_pack_header){.version = (uint32_t)pfi_load_le(bytes + 8, 4),
                          .size = pfi_load_le(bytes + 12, 8),
                          .root = {pfi_load_le(bytes + 20, 8), (uint32_t)pfi_load_le(bytes + 28, 4),
                                   (uint32_t)pfi_load_le(bytes + 32, 4)},
                          .digest = pfi_load_le(bytes + 36, 8)};
    return pfi_load_le(bytes + SEALED_SIZE, PFI_CHECKSUM_SIZE) ==
           (uint32_t)pfi_hash_bytes(0, bytes, SEALED_SIZE);
}

uint32_t pfi_piece_checksum(pfi_piece piece, const uint8_t *stored)
{
    return (uint32_t)pfi_hash_bytes(pfi_hash_add(pfi_hash_add(0, piece.offset), piece.plain),
                                    stored, piece.stored);
}

/* The flips go to the top, so that the low bytes of neighbouring cells are alike. */
void pfi_chunk_to_planes(const pfi_chunk *chunk, uint8_t planes[PFI_CHUNK_SIZE])
{
    for (int y = 0; y < PFI_CHUNK_SIDE; y++)
        for (int x = 0; x < PFI_CHUNK_SIDE; x++, planes++) {
            uint32_t code = chunk->codes[y][x];
            code = code >> PFI_FLIP_BITS | code << (32 - PFI_FLIP_BITS);
            planes[0] = (uint8_t)code;
            planes[PFI_CHUNK_CELLS] = (uint8_t)(code >> 8);
            planes[2 * PFI_CHUNK_CELLS] = (uint8_t)(code >> 16);
            planes[3 * PFI_CHUNK_CELLS] = (uint8_t)(code >> 24);
        }
}

void pfi_chunk_from_planes(pfi_chunk *chunk, const uint8_t planes[PFI_CHUNK_SIZE])
{
    for (int y = 0; y < PFI_CHUNK_SIDE; y++)
        for (int x = 0; x < PFI_CHUNK_SIDE; x++, planes++) {
            uint32_t code = planes[0] | (uint32_t)planes[PFI_CHUNK_CELLS] << 8 |
                            (uint32_t)planes[2 * PFI_CHUNK_CELLS] << 16 |
                            (uint32_t)planes[3 * PFI_CHUNK_CELLS] << 24;
            chunk->codes[y][x] = code << PFI_FLIP_BITS | code >> (32 - PFI_FLIP_BITS);
        }
}

uint64_t pfi_place_key(pf_point place)
{
    uint64_t key = 0;
    for (int bit = 0; bit < 32; bit++)
        key |= (uint64_t)(((uint32_t)place.x >> bit & 1) | ((uint32_t)place.y >> bit & 1) << 1)
               << 2 * bit;
    return key;
}

pf_point pfi_key_place(uint64_t key)
{
    uint32_t x = 0;
    uint32_t y = 0;
    for (int bit = 0; bit < 32; bit++, key >>= 2) {
        x |= (uint32_t)(key & 1) << bit;
        y |= (uint32_t)(key >> 1 & 1) << bit;
    }
    return (pf_point){(int)x, (int)y};
}

uint64_t pfi_name_key(const char *name)
{
    return pfi_hash_string(0, name);
}

uint32_t pfi_word_key(const char *word)
{
    return *word ? (uint32_t)pfi_hash_string(0, word) | 1 : 0;
}

#define COORDINATE(type, member) PFI_RANGE(type, member, INT, -PF_MAX_COORDINATE, PF_MAX_COORDINATE)

static const pfi_field piece_fields[] = {{.name = "piece", .kind = PFI_FIELD_PIECE}};
static const pfi_schema piece_schema = PFI_SCHEMA("piece", pfi_piece, piece_fields);

static const pfi_field color_fields[] = {{.name = "color", .kind = PFI_FIELD_U32}};
static const pfi_schema color_schema = PFI_SCHEMA("colour", pf_color, color_fields);

static const pfi_field root_fields[] = {PFI_FIELD(pfi_stored_root, directory, PIECE),
                                        PFI_FIELD(pfi_stored_root, main, STRING)};
const pfi_schema pfi_root_schema = PFI_SCHEMA("root", pfi_stored_root, root_fields);

static const pfi_field file_fields[] = {
    PFI_FIELD(pfi_stored_file, name, STRING),
    PFI_RANGE(pfi_stored_file, kind, INT, 0, INT32_MAX),
    PFI_FIELD(pfi_stored_file, body, PIECE),
    PFI_FIELD(pfi_stored_file, same_as, STRING),
};
const pfi_schema pfi_file_schema = PFI_SCHEMA("file", pfi_stored_file, file_fields);

static const pfi_field bytes_fields[] = {
    PFI_FIELD(pfi_stored_bytes, size, U64),
    PFI_LIST(pfi_stored_bytes, strips, VALUES, strip_count, piece_schema),
    PFI_RANGE(pfi_stored_bytes, width, INT, 0, PF_MAX_IMAGE_SIDE),
    PFI_RANGE(pfi_stored_bytes, height, INT, 0, PF_MAX_IMAGE_SIDE),
    PFI_LIST(pfi_stored_bytes, palette, VALUES, palette_size, color_schema),
};
const pfi_schema pfi_bytes_schema = PFI_SCHEMA("picture or data", pfi_stored_bytes, bytes_fields);

static const pfi_field map_head_fields[] = {
    PFI_FIELD(pfi_stored_map, hash, U64),
    PFI_LIST(pfi_stored_map, tilesets, VALUES, tileset_count, piece_schema),
    COORDINATE(pfi_stored_map, sectors.left),
    COORDINATE(pfi_stored_map, sectors.top),
    COORDINATE(pfi_stored_map, sectors.right),
    COORDINATE(pfi_stored_map, sectors.bottom),
    PFI_FIELD(pfi_stored_map, indexes[PFI_INDEX_CHUNKS], PIECE),
    PFI_FIELD(pfi_stored_map, indexes[PFI_INDEX_SECTORS], PIECE),
    PFI_FIELD(pfi_stored_map, indexes[PFI_INDEX_IDS], PIECE),
    PFI_FIELD(pfi_stored_map, indexes[PFI_INDEX_ORDERS], PIECE),
    PFI_FIELD(pfi_stored_map, indexes[PFI_INDEX_NAMES], PIECE),
    PFI_FIELD(pfi_stored_map, indexes[PFI_INDEX_CLASSES], PIECE),
};
const pfi_schema pfi_map_head_schema = PFI_SCHEMA("map", pfi_stored_map, map_head_fields);

static const pfi_field entry_fields[] = {
    PFI_FIELD(pf_world_entry, path, PATH),
    COORDINATE(pf_world_entry, rect.x),
    COORDINATE(pf_world_entry, rect.y),
    PFI_RANGE(pf_world_entry, rect.width, INT, 0, PF_MAX_COORDINATE),
    PFI_RANGE(pf_world_entry, rect.height, INT, 0, PF_MAX_COORDINATE),
    COORDINATE(pfi_stored_entry, extent.left),
    COORDINATE(pfi_stored_entry, extent.top),
    COORDINATE(pfi_stored_entry, extent.right),
    COORDINATE(pfi_stored_entry, extent.bottom),
};
static const pfi_schema entry_schema = PFI_SCHEMA("world entry", pfi_stored_entry, entry_fields);

static const pfi_field world_fields[] = {
    PFI_FIELD(pf_world, properties, PROPERTIES),
    PFI_LIST(pf_world, entries, RECORDS, entry_count, entry_schema),
};
const pfi_schema pfi_world_schema = PFI_SCHEMA("world", pf_world, world_fields);

const char *pfi_kind_noun(int kind)
{
    static const char *const nouns[] = {
        [PF_FILE_NONE] = "data",           [PF_FILE_MAP] = "a map",
        [PF_FILE_WORLD] = "a world",       [PF_FILE_TILESET] = "a tileset",
        [PF_FILE_TEMPLATE] = "a template", [PF_FILE_PICTURE] = "a picture",
        [PF_FILE_FONT] = "a font",         [PF_FILE_SOUND] = "a sound"};
    return (size_t)kind < PFI_COUNT(nouns) ? nouns[kind] : "a file of a newer kind";
}
