/* The inside of a tileset, for those that make one. */
#ifndef PFI_CONTENT_TILESET_H
#define PFI_CONTENT_TILESET_H

#include "base/arena.h"
#include "content/lineage.h"
#include <playfield/tileset.h>

enum {
    PFI_MAX_TILE_OFFSET = 1 << 15 /* either way */
};

/* A maker must leave these true, since the renderer does not check them again: the tiles are in
 * the order of their ids; each rect lies inside its image and is not empty; each animation frame
 * names a tile of the set and has a time of 0 or more; a named animation has at least one frame;
 * the offset is within the limit. */
typedef struct pfi_tileset {
    pf_tileset record;
    pfi_arena arena; /* for all that the record points to */
    size_t holders;
    uint64_t hash;       /* 0 until it is asked for */
    uint64_t paths_hash; /* of its `file` properties, which that leaves out; made with it */
    pf_tile_info *tiles; /* `record.tile_count` of them */
    PFI_ARRAY(const pf_image *) images;
    PFI_ARRAY(const pf_animation *) animations; /* those added with pfi_tileset_add_animation */
    pfi_version version;
    struct pfi_tileset *older, **link; /* its place in the context's list, if it is in that */
} pfi_tileset;

static inline pfi_tileset *pfi_tileset_of(const pf_tileset *tileset)
{
    return (pfi_tileset *)tileset;
}

/* An empty tileset, with "" for its strings. */
pfi_tileset *pfi_tileset_new(pf_context *context);
const pf_tileset *pfi_tileset_retain(const pf_tileset *tileset);

/* Takes over a tileset that has just been read, or NULL, and gives a hold on it, or else on one in
 * use that has the same path and content. So a file's tileset has one address, whoever reads it. */
const pf_tileset *pfi_tileset_share(const pf_tileset *read);

/* As pf_tileset_create, for a descriptor that has an image. An error starts with `name`. */
const pf_tileset *pfi_tileset_create(pf_context *context, const pf_tileset_desc *desc,
                                     size_t tile_animation_size, size_t animation_size,
                                     const char *name);

/* Keeps an image alive for as long as the tileset. */
bool pfi_tileset_hold_image(pfi_tileset *tileset, const pf_image *image);

/* Makes `count` tiles with no pictures, numbered from 0. An error starts with `name`. */
bool pfi_tileset_make_tiles(pfi_tileset *tileset, int64_t count, const char *name);

/* How many tiles of a size fit along `length` pixels. The margin is needed before them only. */
int pfi_tiles_that_fit(int length, int tile_size, int margin, int spacing);

/* Holds the image and makes the tiles that fit in it, by the record's tile size, margin and
 * spacing, which must be valid. Tiles with no pictures follow, up to `at_least` in all. */
bool pfi_tileset_cut(pfi_tileset *tileset, const pf_image *image, int at_least, const char *name);

/* Adds a named animation, with a copy of the name, that plays forward for ever. The caller fills in
 * `*frames`, whose events start as "". NULL on failure. */
pf_animation *pfi_tileset_add_animation(pfi_tileset *tileset, const char *name, int frame_count,
                                        pf_animation_frame **frames);
/* The event for a frame that shows the tile, or "". */
const char *pfi_tileset_event_of(const pfi_tileset *tileset, const pf_tile_info *tile);
/* Adds a maker's list, whose items are `stride` bytes apart. An error starts with `name`. */
bool pfi_tileset_add_animations(pfi_tileset *tileset, const pf_animation_desc *list, size_t stride,
                                const char *name);

/* The place of a tile among `tiles`, or -1. */
int pfi_tileset_index(const pf_tileset *tileset, int id);

/* See lineage.h. A tile that the latest version lacks stays as it is. */
void pfi_tileset_replace(const pf_tileset *old, const pf_tileset *fresh);

static inline const pf_tileset *pfi_tileset_latest(const pf_tileset *tileset)
{
    return tileset ? pfi_version_latest(&pfi_tileset_of(tileset)->version, tileset) : NULL;
}

static inline pf_tile pfi_tile_latest(pf_tile tile)
{
    const pf_tileset *latest = pfi_tileset_latest(tile.tileset);
    if (latest != tile.tileset && pfi_tileset_index(latest, tile.id) >= 0)
        tile.tileset = latest;
    return tile;
}

/* Reports a count that is past `max_tiles`. */
bool pfi_tile_count_allowed(pf_context *context, int64_t count, const char *name);

#endif
