/* What the reader and the writer of packs agree on. docs/pack-format.md specifies it. */
#ifndef PFI_CONTENT_PACK_FORMAT_H
#define PFI_CONTENT_PACK_FORMAT_H

#include "content/cells.h"
#include "content/schema.h"
#include <playfield/file.h>
#include <playfield/world.h>

#define PFI_PACK_MAGIC "PFPACK\r\n"

enum {
    PFI_PACK_VERSION = 1,
    PFI_HEADER_SIZE = 48,
    PFI_CHECKSUM_SIZE = 4,
    PFI_LARGEST_PIECE = 1 << 28,
    PFI_STRIP_SIZE = 1 << 18, /* pictures and data are cut into pieces of this many bytes */
    PFI_CHUNK_CELLS = PFI_CHUNK_SIDE * PFI_CHUNK_SIDE,
    PFI_CHUNK_SIZE = 4 * PFI_CHUNK_CELLS
};

static inline uint64_t pfi_load_le(const uint8_t *bytes, size_t size)
{
    uint64_t value = 0;
    for (size_t i = 0; i < size; i++)
        value |= (uint64_t)bytes[i] << 8 * i;
    return value;
}

static inline void pfi_store_le(uint8_t *bytes, size_t size, uint64_t value)
{
    for (size_t i = 0; i < size; i++)
        bytes[i] = (uint8_t)(value >> 8 * i);
}

typedef struct pfi_pack_header {
    uint32_t version;
    uint64_t size; /* of the file */
    pfi_piece root;
    uint64_t digest; /* of every piece, to tell one pack from another */
} pfi_pack_header;

void pfi_header_write(const pfi_pack_header *header, uint8_t bytes[PFI_HEADER_SIZE]);
/* False if the checksum is wrong. */
bool pfi_header_read(const uint8_t bytes[PFI_HEADER_SIZE], pfi_pack_header *header);

/* It covers where the piece lies, so one that is read from the wrong place fails. */
uint32_t pfi_piece_checksum(pfi_piece piece, const uint8_t *stored);

void pfi_chunk_to_planes(const pfi_chunk *chunk, uint8_t planes[PFI_CHUNK_SIZE]);
void pfi_chunk_from_planes(pfi_chunk *chunk, const uint8_t planes[PFI_CHUNK_SIZE]);

/* The key of a chunk or a sector, which keeps neighbours on one page of an index. */
uint64_t pfi_place_key(pf_point place);
pf_point pfi_key_place(uint64_t key);
/* The key of a file's name; and of an object's name or class, which is 0 for "". */
uint64_t pfi_name_key(const char *name);
uint32_t pfi_word_key(const char *word);

/* The records that only packs have. */

typedef struct pfi_stored_root {
    pfi_piece directory;
    const char *main; /* the name that the pack's own path stands for, or "" */
} pfi_stored_root;

typedef struct pfi_stored_file {
    const char *name;
    int kind; /* a pf_file_kind, perhaps of a later version */
    pfi_piece body;
    const char *same_as; /* the name of the file with that body, if this is only another for it */
} pfi_stored_file;

/* The body of a picture, or of data. */
typedef struct pfi_stored_bytes {
    uint64_t size;
    int strip_count;
    const pfi_piece *strips;
    int width, height, palette_size;
    const pf_color *palette;
} pfi_stored_bytes;

typedef enum pfi_map_index {
    PFI_INDEX_CHUNKS,
    PFI_INDEX_SECTORS,
    PFI_INDEX_IDS,
    PFI_INDEX_ORDERS,
    PFI_INDEX_NAMES,
    PFI_INDEX_CLASSES,
    PFI_INDEX_COUNT
} pfi_map_index;

/* The body of a map is this, and then the map's own record. */
typedef struct pfi_stored_map {
    uint64_t hash;
    int tileset_count;
    const pfi_piece *tilesets;
    pfi_box sectors;
    pfi_piece indexes[PFI_INDEX_COUNT];
} pfi_stored_map;

typedef struct pfi_stored_entry {
    pf_world_entry record;
    pfi_box extent;
} pfi_stored_entry;

/* A world is stored as a pf_world whose entries are pfi_stored_entry. */
extern const pfi_schema pfi_root_schema, pfi_file_schema, pfi_bytes_schema, pfi_map_head_schema,
    pfi_world_schema;

/* "a map", "data" and so on. */
const char *pfi_kind_noun(int kind);

#endif
