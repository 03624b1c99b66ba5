/* Fonts, for pf_text_set_style. A font never changes once made. docs/text.md is the manual. */
#ifndef PLAYFIELD_FONT_H
#define PLAYFIELD_FONT_H

#include "context.h"

PF_BEGIN_API

/* A record: what a font holds. */
typedef struct pf_font {
    const char *name; /* of its family, or "" */
    bool scalable;    /* it is made of curves, and not of pictures */
    int size;         /* in pixels, at which it is drawn unless a style gives another */
    int character_count;
} pf_font;

/* Reads a TrueType or OpenType font, or a BMFont with its pictures. The caller releases the result.
 */
PF_API const pf_font *pf_font_load(pf_context *context, const char *path);

/* A picture with a character in each cell. Draw them in white, so that they can take any colour. */
typedef struct pf_grid_font_desc {
    const char *path;
    int cell_width, cell_height;
    int margin, spacing; /* around the cells, and between them */
    /* UTF-8, along the rows of cells; "\n" goes to the next row. Default: from the space on. */
    const char *characters;
    bool proportional; /* each is as wide as its ink, with one pixel after it */
    int baseline;      /* from the top of a cell; default: the bottom */
    const char *name;  /* by which a text object can ask for it */
} pf_grid_font_desc;

/* Reads a picture as a font. The caller releases the result. Also fails if no cell fits, or there
 * are too few of them. */
#define pf_font_load_grid(context, ...)                                                            \
    pf_font_load_grid_sized((context), (__VA_ARGS__), sizeof(pf_grid_font_desc))
PF_API const pf_font *pf_font_load_grid_sized(pf_context *context, const pf_grid_font_desc *desc,
                                              size_t desc_size);

/* Gives up the caller's hold on the font. What has been drawn with it stays. */
PF_API void pf_font_release(const pf_font *font);

PF_END_API

#endif
