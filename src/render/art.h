/* A scene's store of art: each tile or image that it draws, prepared once for each way it is used.
 */
#ifndef PFI_RENDER_ART_H
#define PFI_RENDER_ART_H

#include "render/palettes.h"

/* Art is named by its index in the store. This one is always there, and draws nothing. */
#define PFI_NO_ART 0U

typedef struct pfi_art_key {
    const pf_tileset *tileset;
    const pf_image *image; /* if it is no tile */
    int id;
    unsigned flips;
    pf_point size; /* before flipping; an image is repeated to fill it */
    bool hexagonal;
    bool frame;       /* a step of an animation, whose own animation does not count */
    uint32_t warping; /* if it is scaled or turned, a number that no other art has */
} pfi_art_key;

typedef struct pfi_art {
    pfi_picture picture; /* if animated, a copy of the current frame's */
    pf_point from_foot;  /* in a cell, where its top-left corner lies */
    pfi_box reach;       /* around the ink of all its frames */
    bool solid;          /* all its frames cover the whole of `reach` */
    bool stepped;        /* it went to another frame in the last update */
    bool taken, needed;
    int frame_count;
    int64_t until; /* if animated, when the current frame ends */
    uint32_t *frames;
    uint32_t current;      /* the art whose picture it shows: a frame, or itself */
    const pf_image *image; /* that its picture was made from */
    pfi_entry_set used;
    pfi_art_key key;
} pfi_art;

/* A tile that a figure showed lately. */
typedef struct pfi_recent_art {
    pf_tile tile;
    uint32_t art;
} pfi_recent_art;

enum {
    PFI_RECENT_ART_BITS = 9
};

typedef struct pfi_art_store {
    pf_context *context;
    const pfi_palettes *palettes;
    pfi_clock *clock;
    PFI_ARRAY(pfi_art) all;
    PFI_ARRAY(uint32_t) vacant;
    PFI_ARRAY(uint32_t) animated;
    pfi_table by_key;
    pfi_table images_counted;
    size_t bytes;      /* that all its art takes, or keeps alive */
    size_t used_bytes; /* of those, what was needed at the last census */
    uint32_t warpings;
    bool lost_users;                                    /* some of that may no longer be */
    pfi_recent_art recent[1 << PFI_RECENT_ART_BITS][2]; /* emptied when art is freed */
} pfi_art_store;

/* The two places in which a tile may be, the later one first. */
static inline pfi_recent_art *pfi_art_recent_places(pfi_art_store *store, pf_tile tile)
{
    uint64_t set = (uintptr_t)tile.tileset * 0x9e3779b97f4a7c15U >> (64 - PFI_RECENT_ART_BITS);
    return store->recent[(set + (unsigned)tile.id + tile.flips * 61) % PFI_COUNT(store->recent)];
}

/* What pfi_art_for_figure gave for a tile that is not `still`, or PFI_NO_ART if it is forgotten. */
static inline uint32_t pfi_art_recent(pfi_art_store *store, pf_tile tile)
{
    const pfi_recent_art *known = pfi_art_recent_places(store, tile);
    for (int i = 0; i < 2; i++, known++)
        if (known->tile.tileset == tile.tileset && known->tile.id == tile.id &&
            known->tile.flips == tile.flips)
            return known->art;
    return PFI_NO_ART;
}

bool pfi_art_store_init(pfi_art_store *store, pf_context *context, const pfi_palettes *palettes,
                        pfi_clock *clock);
void pfi_art_store_free(pfi_art_store *store);

/* What a sprite or a call shows: the image with the tile's flips, or else the tile. */
typedef struct pfi_subject {
    pf_tile tile;
    const pf_image *image;
    bool still; /* the tile's animation does not count */
} pfi_subject;

/* These give PFI_NONE on failure, and may move `all`. The tile must exist, or have no tileset. */
uint32_t pfi_art_for_cell(pfi_art_store *store, pf_tile tile, const pf_grid *grid);
uint32_t pfi_art_for_figure(pfi_art_store *store, pfi_subject subject);
/* A small image that repeats becomes a block of its copies, which is quicker to draw. */
uint32_t pfi_art_for_layer(pfi_art_store *store, const pf_image *image, bool repeat_x,
                           bool repeat_y);

/* Whether a subject needs a picture that has not been made, and if so the first. The frames before
 * it are set `needed`. */
bool pfi_art_lacks(pfi_art_store *store, pfi_subject subject, pfi_art_key *missing);

/* Still art in the making, whose owner may write some of its rows. Starts zeroed. */
typedef struct pfi_art_job {
    pfi_art art; /* `taken` from the beginning until the end */
    pfi_picture_writer writer;
} pfi_art_job;

bool pfi_art_job_begin(pfi_art_store *store, pfi_art_job *job, const pfi_art_key *key);
/* The same for the pixels within `reach` of still art that is drawn through a warp. */
bool pfi_art_job_begin_warped(pfi_art_store *store, pfi_art_job *job, uint32_t art,
                              const pfi_warp *warp, pfi_box reach);
/* Writes the rows that are left, and ends the job. PFI_NONE on failure. */
uint32_t pfi_art_job_finish(pfi_art_store *store, pfi_art_job *job);
void pfi_art_job_abandon(pfi_art_store *store, pfi_art_job *job);

/* A box, from a cell's foot, that holds a tile however it is flipped. Nothing is prepared. */
pfi_box pfi_tile_reach(const pf_tileset *tileset, const pf_tile_info *tile, const pf_grid *grid);

/* Whether a tile exists, or is no tile at all. If not, sets the error. */
bool pfi_tile_accept(pf_context *context, pf_tile tile, const char *caller);

typedef struct pfi_art_news {
    bool stepped; /* some animation moved on */
    bool unsolid; /* some art that was solid no longer is */
} pfi_art_news;

/* Brings animations up to the time and, if asked, indexed art up to its palette. */
pfi_art_news pfi_art_store_update(pfi_art_store *store, bool recolor_indexed);

/* Whether the last update changed how art looks, when drawn with `palette` or else its own. */
bool pfi_art_changed(const pfi_art_store *store, uint32_t art, pf_palette palette);

/* Sets `used_bytes` from the art that has been set `needed`, and its frames. */
void pfi_art_store_census(pfi_art_store *store);

/* Ends a census, freeing the art that is not needed if asked to. */
void pfi_art_store_sweep(pfi_art_store *store, bool free_unneeded);

#endif
