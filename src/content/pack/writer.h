/* The inside of a pack's writer. Each call that fails has reported why. */
#ifndef PFI_CONTENT_PACK_WRITER_H
#define PFI_CONTENT_PACK_WRITER_H

#include "base/draft.h"
#include "base/names.h"
#include "content/encode.h"
#include "content/map.h"
#include "content/pack/tree.h"

/* A file that is in the pack. */
typedef struct pfi_packed_file {
    pfi_stored_file stored;
    pf_rect grid_bounds;                    /* of a map */
    const struct pfi_packed_file *namesake; /* the same file as another kind, or NULL */
} pfi_packed_file;

/* A file that is still to be imported. */
typedef struct pfi_wanted {
    const char *path;
    bool optional; /* a property names it, so it may be missing */
    bool may_be_main;
} pfi_wanted;

typedef struct pfi_object_note {
    uint64_t key;        /* by which the notes are sorted, before `order` */
    uint64_t order;      /* see sectors.h */
    uint64_t scratch_at; /* where its bytes wait */
    pf_point sector;
    uint32_t size, id, name, class_name;
} pfi_object_note;

/* The map that is being written. Chunks go straight into the pack. Objects wait in a scratch file
 * until the end, when each sector's are known. */
typedef struct pfi_map_draft {
    pfi_map *map; /* NULL if there is none */
    const char *name;
    pf_file_kind kind;
    uint64_t sum_of_parts;
    int highest_id;
    PFI_ARRAY(pfi_tree_entry) chunks;
    PFI_ARRAY(pfi_object_note) objects;
    pfi_draft scratch;
    pfi_encoder encoder;
} pfi_map_draft;

struct pf_pack_writer {
    pf_context *context;
    pf_pack_desc settings; /* with its own strings; `root` is NULL until it is settled */
    pfi_arena arena;
    bool failed;

    pfi_draft draft;
    uint64_t digest;
    PFI_ARRAY(uint8_t) squeezed;
    PFI_ARRAY(char) name; /* the last that pfi_writer_name gave */

    PFI_ARRAY(const pfi_packed_file *) files;
    pfi_names files_by_name; /* the first of each name */
    const char *main;
    PFI_ARRAY(pfi_piece) assets; /* pictures and tilesets, each written once */
    pfi_table asset_places;      /* by hash */

    PFI_ARRAY(pfi_wanted) wanted;
    pfi_names wanted_paths;
    double done, step_start, step_size; /* for the progress, from 0 to 1 */

    pfi_map_draft map;
};

/* Every public call starts with the first, and gives its result through the second. */
static inline bool pfi_writer_usable(const pf_pack_writer *writer)
{
    return writer && !writer->failed;
}

static inline bool pfi_writer_result(pf_pack_writer *writer, bool succeeded)
{
    writer->failed = writer->failed || !succeeded;
    return !writer->failed;
}

/* writer.c */

bool pfi_write_piece(pf_pack_writer *writer, const void *bytes, size_t size, pfi_piece *piece);
/* A piece of a picture or of data. */
bool pfi_write_strip(pf_pack_writer *writer, const void *bytes, size_t size, pfi_piece *piece);
/* One that stores pictures and paths as it meets them. */
pfi_encoder pfi_writer_encoder(pf_pack_writer *writer, const char *subject);
/* Writes what was encoded, unless that failed, and frees it. */
bool pfi_write_encoded(pfi_encoder *encoder, pfi_piece *piece);
bool pfi_write_record(pf_pack_writer *writer, const char *subject, const pfi_schema *schema,
                      const void *record, pfi_piece *piece);

/* The name in the pack of a tidy path. It lasts until the next call. */
const char *pfi_writer_name(pf_pack_writer *writer, const char *path);
/* A maker's name for a new file, tidied. NULL if it is missing or taken. */
const char *pfi_writer_new_name(pf_pack_writer *writer, const char *name, const char *caller);
/* NULL if there is none of that name and kind. */
const pfi_packed_file *pfi_writer_find(const pf_pack_writer *writer, const char *name, int kind);
/* Copies the name. It does nothing if there is a file of that name and kind. */
bool pfi_writer_list(pf_pack_writer *writer, pfi_packed_file file);

/* write_tree.c. The entries come in the order of their keys. */

typedef bool pfi_next_entry_fn(void *source, pfi_tree_entry *entry);
/* `next` is false at the end; it marks the writer as failed if that is why. */
bool pfi_write_tree(pf_pack_writer *writer, pfi_next_entry_fn *next, void *source, pfi_piece *root);
/* Sorts them first. `*repeated` is one whose key comes twice, in which case nothing is reported. */
bool pfi_write_entries(pf_pack_writer *writer, pfi_tree_entry *entries, size_t count,
                       pfi_piece *root, const pfi_tree_entry **repeated);

/* write_assets.c */

bool pfi_write_image(pf_pack_writer *writer, const pf_image *image, pfi_piece *piece);
/* It is also listed under its own path, if it has one. */
bool pfi_write_tileset(pf_pack_writer *writer, const pf_tileset *tileset, pfi_piece *piece);
/* Puts it in as it is. */
bool pfi_write_file(pf_pack_writer *writer, const char *path, const char *name, pf_file_kind kind);

/* write_map.c */

/* Takes over a hold on the map, even on failure. `name` must outlast it. */
bool pfi_map_draft_begin(pf_pack_writer *writer, pfi_map *map, const char *name, pf_file_kind kind);
bool pfi_map_draft_chunk(pf_pack_writer *writer, int layer, const pfi_chunk *chunk);
bool pfi_map_draft_object(pf_pack_writer *writer, pfi_sector_item item);
/* The map has been measured. */
bool pfi_map_draft_finish(pf_pack_writer *writer);
void pfi_map_draft_free(pfi_map_draft *draft);

/* write_world.c. The entries' paths are the names of maps in the pack; it sets their extents. */
bool pfi_write_world(pf_pack_writer *writer, const char *name, const pf_properties *properties,
                     pfi_stored_entry *entries, int count);

/* sorting.c. Gives the kind that a file is imported as, if any, and whether it goes in as it is.
 * One that looks like an editor's but is not named so is both, since a guess must not lose data. */
bool pfi_sort_file(pf_context *context, pfi_wanted file, pf_file_kind *kind, bool *as_data);

/* gather.c */

/* Adds to the files that are to be imported. It copies the path, which is tidy. */
bool pfi_writer_want(pf_pack_writer *writer, pfi_wanted file);
/* Imports those, and the ones that they name in turn. */
bool pfi_writer_gather(pf_pack_writer *writer);

#endif
