/* A layer's image and tiles, flattened into small squares as they are asked for. Squares that are
 * made of the same art in the same places are one page, so a map of any size mostly takes the
 * memory of its tileset, and an animated tile is painted once. */
#ifndef PFI_RENDER_EFFECTS_PAGES_H
#define PFI_RENDER_EFFECTS_PAGES_H

#include "render/layer.h"

/* What a page, or a row of them, has in it. */
enum {
    PFI_HAS_CLEAR = 1,
    PFI_HAS_INK = 2,
    PFI_HAS_SOFT = 4,
    PFI_HAS_CHANGING = 8 /* animated or indexed art */
};

typedef struct pfi_page_item {
    uint32_t art;
    pf_point at;
} pfi_page_item;

typedef struct pfi_page {
    pf_palette palette;
    uint32_t first_item, item_count;
    uint32_t has;
    bool changed; /* by the last repainting */
} pfi_page;

/* Which page a square of the layer shows. */
typedef struct pfi_square {
    uint64_t key;
    uint32_t offset; /* of the page's pixels */
    uint32_t has;
} pfi_square;

/* Starts zeroed. */
typedef struct pfi_pages {
    int shift; /* a side is 2 to this power */
    PFI_ARRAY(pfi_page) all;
    PFI_ARRAY(pfi_page_item) items;
    PFI_ARRAY(pf_pixel) pixels;
    pfi_table by_recipe;
    size_t most_bytes;
    bool full; /* a page was refused because of that */
    /* The squares asked for lately. Each has one place, which others may take. */
    PFI_ARRAY(pfi_square) squares;
    uint32_t stride, mask;
    size_t misses;
} pfi_pages;

/* The side at which a layer's pages repeat most. */
int pfi_pages_best_shift(const pfi_layer *layer);

/* Drops every page. Call it before anything else. */
bool pfi_pages_reset(pf_context *context, pfi_pages *pages, int shift);
void pfi_pages_free(pf_context *context, pfi_pages *pages);

/* Makes more places for squares if many were missed since the last call. */
bool pfi_pages_adapt(pf_context *context, pfi_pages *pages);

/* Call when the pixels in `box` may have changed. */
void pfi_pages_forget(pfi_pages *pages, pfi_box box);

static inline pfi_square *pfi_pages_place(const pfi_pages *pages, int x, int y)
{
    return &pages->squares.items[((uint32_t)x + (uint32_t)y * pages->stride) & pages->mask];
}

/* Fills the place of the square at `x`, `y`. False on failure, or if the pages are `full`. */
bool pfi_pages_fetch(pf_scene *scene, pfi_layer *layer, pfi_pages *pages, int x, int y);

/* Changes an offset to that of the same page in another palette. Fails likewise. */
bool pfi_pages_recolor(const pf_scene *scene, pfi_pages *pages, uint32_t *offset,
                       pf_palette palette);

static inline pfi_page *pfi_page_at(const pfi_pages *pages, uint32_t offset)
{
    return &pages->all.items[offset >> 2 * pages->shift];
}

typedef struct pfi_page_news {
    bool changed;
    bool reclassed; /* what some page `has` changed too */
} pfi_page_news;

/* Brings the pages up to the art that the last update changed. */
pfi_page_news pfi_pages_repaint(const pf_scene *scene, pfi_pages *pages);

#endif
