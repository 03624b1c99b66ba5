/* Setting text: which glyph each letter is, where it lies, and where lines end. It allocates
 * nothing and uses whole numbers only, so a tick may depend on it. Lengths are in dots, each of
 * which is the style's `scale` pixels. */
#ifndef PFI_RENDER_TEXT_LAYOUT_H
#define PFI_RENDER_TEXT_LAYOUT_H

#include "content/font.h"
#include <playfield/draw.h>

enum {
    PFI_BUILT_IN_ASCENT = 10
};

typedef struct pfi_typesetting {
    pf_text_style_desc style; /* with the defaults filled in */
    const char *text;
    /* For PF_MARKUP_IN_FORMAT, a copy that differs where the format itself starts a tag. */
    const char *marks;
    int ascent, line_height;
    int64_t wrap_width; /* 0 for none */
} pfi_typesetting;

typedef struct pfi_letter {
    int code;
    const pfi_font *font; /* NULL for the built-in one */
    const pfi_character *character;
    int64_t x;
    int advance, gap; /* the gap is the part of the advance that a line's last letter lacks */
    bool blank;       /* it has no glyph */
} pfi_letter;

/* A walk along a line. */
typedef struct pfi_pen {
    const char *at;
    int64_t letters; /* read since the start of the text */
    pf_opt_color span;
    pfi_letter letter; /* the last that was read */
    int64_t next_x, width;
    int spaces;
    int64_t ink_width; /* these two are as of the last letter that was no space */
    int inner_spaces;
    bool inked;
} pfi_pen;

typedef struct pfi_line {
    pfi_pen start, next;
    const char *end;
    int64_t width;
    int inner_spaces;
    bool wrapped, last;
} pfi_line;

/* Why a style cannot be used, or NULL. */
const char *pfi_style_fault(const pf_text_style_desc *style);

pfi_typesetting pfi_typeset(const pf_text_style_desc *style, const char *text, const char *marks);

/* Reads a letter. False at the end of a paragraph. */
bool pfi_pen_advance(const pfi_typesetting *set, pfi_pen *pen);
/* Moves a line, which starts zeroed, on to the next. False after the last. */
bool pfi_next_line(const pfi_typesetting *set, pfi_line *line);

/* In pixels. */
pf_text_metrics pfi_text_metrics(const pfi_typesetting *set);

/* How many dots a pixel of a font of pictures takes; NULL is the built-in one. */
int pfi_magnification(const pfi_font *font, int size);

/* How much wider bold letters are, and how thick an underline is. */
static inline int pfi_stroke_width(int size)
{
    return size < 32 ? 1 : size / 16;
}

#endif
