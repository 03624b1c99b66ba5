/* The one builder that BMFont's three forms feed, a tag at a time. */
#ifndef PFI_IMPORT_FONTS_BMFONT_H
#define PFI_IMPORT_FONTS_BMFONT_H

#include "import/fonts/fonts.h"

enum {
    PFI_BMFONT_MOST_PAGES = 256,
    PFI_BMFONT_MOST_NUMBERS = 10
};

typedef enum pfi_bmfont_kind {
    PFI_BMFONT_INFO,   /* face; size */
    PFI_BMFONT_COMMON, /* lineHeight base packed alphaChnl */
    PFI_BMFONT_PAGE,   /* file; id */
    PFI_BMFONT_CHAR,   /* id x y width height xoffset yoffset xadvance page chnl */
    PFI_BMFONT_KERNING /* first second amount */
} pfi_bmfont_kind;

typedef struct pfi_bmfont_tag {
    pfi_bmfont_kind kind;
    const char *string;
    int numbers[PFI_BMFONT_MOST_NUMBERS];
} pfi_bmfont_tag;

typedef struct pfi_bmfont_pair {
    int left;
    pfi_kerning kerning;
} pfi_bmfont_pair;

/* Starts with the first two set. */
typedef struct pfi_bmfont {
    const pfi_font_file *file;
    pfi_font *font;
    int line; /* that is being read, or 0 */
    bool packed;
    int alpha_content;
    int promised_characters;
    const char *page_paths[PFI_BMFONT_MOST_PAGES];
    PFI_ARRAY(pfi_character) characters; /* a `page` is times four, plus its channel if packed */
    PFI_ARRAY(pfi_bmfont_pair) pairs;
} pfi_bmfont;

/* Reports a fault at the present line, and is false. */
bool pfi_bmfont_fail(const pfi_bmfont *builder, const char *format, ...) PFI_PRINTF(2, 3);
bool pfi_bmfont_add(pfi_bmfont *builder, const pfi_bmfont_tag *tag);
/* Frees the builder. If all was `read`, it first loads the pages and completes the font. */
bool pfi_bmfont_end(pfi_bmfont *builder, bool read);

/* The picture of a page, or if the font is packed of one channel, from 0 for red to 3 for alpha.
 * The caller releases it. */
const pf_image *pfi_bmfont_page(const pfi_bmfont *builder, const char *path, int channel);

#endif
