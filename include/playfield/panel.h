/* Nine-patch panels: a picture drawn at any size, whose corners stay as they are. docs/menus.md is
 * the manual. */
#ifndef PLAYFIELD_PANEL_H
#define PLAYFIELD_PANEL_H

#include "draw.h"

PF_BEGIN_API

/* The most pixels on a side of a panel. */
#define PF_MAX_PANEL_SIDE 4096

/* A panel's picture, and how it is cut. */
typedef struct pf_panel_desc {
    pf_tile tile;          /* its plain picture, with no flips or animation */
    const pf_image *image; /* or else a whole image */
    /* A slice of the tile. Default: its first that is a nine-patch, or else all of it. */
    const char *slice;
    /* The borders, in pixels. If all are 0, they are the slice's, or else a third of each side. */
    int left, top, right, bottom;
    bool stretch;      /* the edges and the middle; default: they repeat */
    pf_opt_color tint; /* multiplies each channel; default: opaque white */
} pf_panel_desc;

/* Draws it from its top-left corner. Fails if there is no such picture or slice, the borders leave
 * no middle, or a side is past PF_MAX_PANEL_SIDE. */
#define pf_draw_panel(canvas, ...) pf_draw_panel_sized((canvas), __VA_ARGS__, sizeof(pf_panel_desc))
PF_API bool pf_draw_panel_sized(pf_canvas *canvas, pf_vec2 position, pf_vec2 size,
                                const pf_panel_desc *desc, size_t desc_size);

PF_END_API

#endif
