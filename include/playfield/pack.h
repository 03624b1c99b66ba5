/* Packs: a game's content in one file, already imported, and read only as it is needed.
 *
 * A path that goes through a pack, such as "game.pack/levels/1.tmx", works in every call that
 * loads a file, and "game.pack" alone is the map or world that it was made from. So most games
 * need nothing from this header: it is for making packs, and for looking into them. */
#ifndef PLAYFIELD_PACK_H
#define PLAYFIELD_PACK_H

#include "file.h"
#include "world.h"

PF_BEGIN_API

/* `path` goes through the pack, and lasts only for the call. A game's own data is PF_FILE_NONE. */
typedef void pf_pack_visit_fn(void *user, const char *path, pf_file_kind kind);

/* Calls `visit` for each file of a pack, in the order of their paths. */
PF_API bool pf_pack_list(pf_context *context, const char *path, pf_pack_visit_fn *visit,
                         void *user);

/* Reads all of a pack, and fails at the first damage. */
PF_API bool pf_pack_check(pf_context *context, const char *path);

/* A record: what a context keeps of its packs, and what it has read since it was made. */
typedef struct pf_pack_usage {
    int chunks, sectors;  /* of tiles, and of objects */
    size_t bytes;         /* of those and of the indexes that find them */
    size_t picture_bytes; /* of the pictures that the maps of open packs share */
    uint64_t reads_ahead; /* pieces that were read before they were needed */
    uint64_t waits;       /* pieces that a call had to wait for */
} pf_pack_usage;

/* What the context has of packs. It stays up to date, and lives as long as the context. */
PF_API const pf_pack_usage *pf_context_pack_usage(const pf_context *context);

/* Writing. Once a call on a writer has failed, the later ones fail quietly, and so does
 * pf_pack_finish. The same calls give the same bytes. */

/* Opaque: a pack that is being written. */
typedef struct pf_pack_writer pf_pack_writer;

/* `done` grows from 0 to 1 in each pf_pack_add. Return false to give up, which sets no error. */
typedef bool pf_pack_progress_fn(void *user, double done, const char *path);

/* A pack to write. */
typedef struct pf_pack_desc {
    const char *path; /* it must end in ".pack" */
    /* Files are named by their paths from this folder. Default: the folder that is added first, or
     * that of the file that is; or if a generated map comes first, the current one. */
    const char *root;
    pf_pack_progress_fn *progress;
    void *user;
    /* Leaves pictures and data uncompressed. Such a pack is larger, but smaller once zipped. */
    bool for_zipping;
} pf_pack_desc;

/* Starts a pack, or gives NULL. End it with pf_pack_finish or pf_pack_cancel. A file at `path`
 * stays as it is until then. */
#define pf_pack_begin(context, ...)                                                                \
    pf_pack_begin_sized((context), (__VA_ARGS__), sizeof(pf_pack_desc))
PF_API pf_pack_writer *pf_pack_begin_sized(pf_context *context, const pf_pack_desc *desc,
                                           size_t desc_size);

/* Puts the whole pack in place, or on failure nothing. Frees the writer either way. */
PF_API bool pf_pack_finish(pf_pack_writer *writer);
/* Frees the writer, and leaves no file. */
PF_API void pf_pack_cancel(pf_pack_writer *writer);

/* Imports a file with all that it refers to, or every file under a folder but for hidden ones and
 * packs. A file that no importer knows goes in as it is. */
PF_API bool pf_pack_add(pf_pack_writer *writer, const char *path);

/* Adds bytes for pf_data_load. A `name` is a path within the pack that is not yet taken. */
PF_API bool pf_pack_add_data(pf_pack_writer *writer, const char *name, const void *bytes,
                             size_t size);

/* Generated maps. Each is begun, given its layers, chunks and objects in any order, and ended. */

/* A property of a generated map, layer or object. */
typedef struct pf_property_desc {
    const char *name;
    pf_property_type type; /* not CLASS or LIST */
    const char *string;    /* a FILE is a path that can be opened now, and is packed too */
    double number;
    pf_color color;
} pf_property_desc;

/* A map to generate. */
typedef struct pf_pack_map_desc {
    const char *name; /* within the pack */
    pf_grid grid;
    int width, height; /* in cells; default: infinite */
    pf_color background;
    const pf_property_desc *properties;
    int property_count;
} pf_pack_map_desc;

/* Fails if another is begun, the name is taken, or the grid or the size is not valid. */
#define pf_pack_begin_map(writer, ...)                                                             \
    pf_pack_begin_map_sized((writer), (__VA_ARGS__), sizeof(pf_pack_map_desc),                     \
                            sizeof(pf_property_desc))
PF_API bool pf_pack_begin_map_sized(pf_pack_writer *writer, const pf_pack_map_desc *desc,
                                    size_t desc_size, size_t property_size);
/* Writes the map that is begun. Fails if a chunk of a layer, or an id, was given twice. */
PF_API bool pf_pack_end_map(pf_pack_writer *writer);

/* A layer of a generated map. */
typedef struct pf_pack_layer_desc {
    const char *name;
    const char *class_name;
    pf_map_layer_kind kind; /* not GROUP */
    bool hidden;
    bool sort_by_y;
    pf_vec2 offset;
    pf_opt_vec2 parallax;  /* default: 1,1 */
    const pf_image *image; /* IMAGE */
    bool repeat_x, repeat_y;
    const pf_property_desc *properties;
    int property_count;
} pf_pack_layer_desc;

/* Adds a layer on top of the map that is begun. Gives its index, or -1 on failure. */
#define pf_pack_add_layer(writer, ...)                                                             \
    pf_pack_add_layer_sized((writer), (__VA_ARGS__), sizeof(pf_pack_layer_desc),                   \
                            sizeof(pf_property_desc))
PF_API int pf_pack_add_layer_sized(pf_pack_writer *writer, const pf_pack_layer_desc *desc,
                                   size_t desc_size, size_t property_size);

/* The cells on a side of a chunk. */
#define PF_CHUNK_SIDE 32

/* Adds tiles to the tile layer of that index. `tiles` has PF_CHUNK_SIDE rows of as many, and its
 * first lies in the cell `chunk` times PF_CHUNK_SIDE. Those outside a map that has a size must be
 * none. */
PF_API bool pf_pack_add_chunk(pf_pack_writer *writer, int layer, pf_point chunk,
                              const pf_tile *tiles);

/* An object of a generated map. */
typedef struct pf_pack_object_desc {
    int id; /* default: one more than the highest so far */
    const char *name;
    const char *class_name; /* default: its tile's */
    pf_shape shape;         /* not TEXT; TILE if it has a tile */
    pf_vec2 position;
    pf_vec2 size; /* default: its tile's */
    double rotation;
    bool hidden;
    pf_tile tile;
    const pf_vec2 *points;
    int point_count;
    const pf_property_desc *properties; /* laid over its tile's */
    int property_count;
} pf_pack_object_desc;

/* Adds an object to the layer of that index. Fails unless that is an object layer. */
#define pf_pack_add_object(writer, layer, ...)                                                     \
    pf_pack_add_object_sized((writer), (layer), (__VA_ARGS__), sizeof(pf_pack_object_desc),        \
                             sizeof(pf_property_desc))
PF_API bool pf_pack_add_object_sized(pf_pack_writer *writer, int layer,
                                     const pf_pack_object_desc *desc, size_t desc_size,
                                     size_t property_size);

/* A value: where a map lies in a world, in pixels. */
typedef struct pf_pack_placement {
    const char *map; /* the name of one that is in the pack already */
    pf_point position;
} pf_pack_placement;

/* Adds a world that lays maps of the pack side by side. */
PF_API bool pf_pack_add_world(pf_pack_writer *writer, const char *name,
                              const pf_pack_placement *maps, int count);

PF_END_API

#endif
