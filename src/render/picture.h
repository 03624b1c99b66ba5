/* Pixels that are ready to draw: resized, flipped, trimmed and classed. */
#ifndef PFI_RENDER_PICTURE_H
#define PFI_RENDER_PICTURE_H

#include "base/numbers.h"
#include "render/kernels/kernels.h"
#include "render/warp.h"
#include <playfield/tileset.h>

/* Colours are looked up by index + 1, so that 0 can stand for no pixel. */
enum {
    PFI_LOOKUP_SIZE = 257
};

/* Larger pictures have no stencils. */
enum {
    PFI_STENCIL_MOST_SIDE = 128
};

static inline int pfi_stencils_along(int length)
{
    return (int)(((unsigned)length + PFI_STENCIL_SIDE - 1) / PFI_STENCIL_SIDE);
}

/* A bit for each entry of a palette. */
typedef struct pfi_entry_set {
    uint64_t words[4];
} pfi_entry_set;

static inline bool pfi_entry_sets_meet(const pfi_entry_set *a, const pfi_entry_set *b)
{
    return (a->words[0] & b->words[0]) | (a->words[1] & b->words[1]) | (a->words[2] & b->words[2]) |
           (a->words[3] & b->words[3]);
}

/* Only the `ink` is stored, with no gap between its rows. */
typedef struct pfi_picture {
    const pf_pixel *pixels;
    const uint16_t *lookups; /* if it is indexed */
    pfi_stencil *stencils;   /* of the ink, along its rows; or NULL */
    pfi_box ink;             /* from the top-left corner of the whole picture */
    pfi_cover cover;         /* of `pixels` */
    bool borrowed;           /* `pixels` are the image's own */
    bool has_holes;          /* some lookups stand for no pixel */
} pfi_picture;

/* Steps 2 to 4 of a tile's picture in docs/pixels.md. */
typedef struct pfi_picture_recipe {
    const pf_image *image;
    pf_rect rect;
    pf_point size; /* before flipping */
    bool keep_aspect;
    bool repeats;   /* to fill the size, and is not scaled */
    unsigned flips; /* the three mirrorings */
    int degrees;
    pfi_box reach; /* unless empty, the picture is this part of what `warp` makes of it */
    pfi_warp warp;
} pfi_picture_recipe;

/* Makes a picture a few rows at a time. */
typedef struct pfi_picture_writer {
    pfi_picture_recipe recipe;
    pf_rect resized;  /* where the source lands, before flipping */
    pf_point flipped; /* the size after flipping */
    pfi_box extent;
    uint32_t *samples; /* of the extent: pixels, or lookups; NULL if the image's own will do */
    int next_row;
    /* Of the rows so far: */
    pfi_box ink;
    int64_t opaque_count;
    bool soft;
} pfi_picture_writer;

bool pfi_picture_begin(pf_context *context, pfi_picture_writer *writer,
                       const pfi_picture_recipe *recipe);

static inline int pfi_picture_rows_left(const pfi_picture_writer *writer)
{
    return writer->extent.bottom - writer->next_row;
}

/* `rows` is at most what is left. */
void pfi_picture_write(pfi_picture_writer *writer, int rows);

/* Ends a writer with no rows left, even on failure. An indexed picture still needs
 * pfi_picture_recolor, and adds the entries it uses to `used`. */
bool pfi_picture_finish(pf_context *context, pfi_picture_writer *writer, pfi_picture *picture,
                        pfi_entry_set *used);
void pfi_picture_abandon(pf_context *context, pfi_picture_writer *writer);

void pfi_picture_recolor(pfi_picture *picture, const pf_pixel lookup[PFI_LOOKUP_SIZE],
                         const pfi_entry_set *used);
void pfi_picture_free(pf_context *context, pfi_picture *picture);

/* How much a picture is scaled on each axis to go into a size. */
pf_vec2 pfi_fitting_scale(pf_rect rect, pf_vec2 size, bool keep_aspect);

#endif
