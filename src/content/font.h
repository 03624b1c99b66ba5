/* The inside of a font. A scalable one keeps its curves, so a pack has it at every size. */
#ifndef PFI_CONTENT_FONT_H
#define PFI_CONTENT_FONT_H

#include "base/arena.h"
#include "base/numbers.h"
#include "content/lineage.h"
#include "content/schema.h"
#include <playfield/font.h>
#include <playfield/image.h>

enum {
    PFI_MAX_FONT_LENGTH = 65535, /* in a font's units, either way */
    PFI_SCALABLE_SIZE = 16
};

/* A path is a run of points. Each is two signed varints, of how far it lies right of and above the
 * last; the first is times four, plus one of these. Contours close by themselves. */
typedef enum pfi_point_kind {
    PFI_POINT_START,
    PFI_POINT_ON,
    PFI_POINT_CONTROL /* one makes a quadratic curve, and two a cubic */
} pfi_point_kind;

typedef struct pfi_character {
    int code;
    int kerning_id; /* by which pairs name it */
    int advance;
    int first_pair, pair_count; /* those in which it is on the left, in the order of `right` */
    int path_at, path_size;     /* scalable: among the font's `paths` */
    int page;                   /* otherwise: its picture, */
    pf_rect rect;
    pf_point offset; /* and where that lies from the pen, which is on the baseline */
} pfi_character;

typedef struct pfi_kerning {
    int right, amount;
} pfi_kerning;

typedef struct pfi_font_page {
    const pf_image *image;
} pfi_font_page;

/* Lengths are in units, of which `em` make the size. For a font of pictures they are pixels. */
typedef struct pfi_font {
    pf_font record;
    pfi_arena arena; /* for the name and the three arrays */
    size_t holders;
    uint64_t hash; /* of all that it draws */
    int em, ascent, line_height;
    int x_height, cap_height;        /* 0 if unknown */
    int gap;                         /* the part of each advance that the last of a line lacks */
    const pfi_character *characters; /* in the order of their codes */
    const pfi_kerning *pairs;
    const pfi_font_page *pages;
    int pair_count, page_count;
    uint8_t *paths;
    size_t paths_size;
    pfi_piece stored_paths;
    PFI_ARRAY(const pf_image *) images; /* its holds on the pages */
    pfi_version version;
} pfi_font;

extern const pfi_schema pfi_font_schema;

static inline pfi_font *pfi_font_of(const pf_font *font)
{
    return (pfi_font *)font;
}

/* What has replaced a font, which may be NULL, or else itself: see lineage.h. */
static inline const pf_font *pfi_font_latest(const pf_font *font)
{
    return font ? pfi_version_latest(&pfi_font_of(font)->version, font) : NULL;
}

pfi_font *pfi_font_new(pf_context *context);
const pf_font *pfi_font_retain(const pf_font *font);
/* Takes over a hold on the image, even on failure. NULL fails quietly. */
bool pfi_font_hold_image(pfi_font *font, const pf_image *image);

/* Copies characters that are in any order. Of those with one code, the first counts. */
bool pfi_font_set_characters(pfi_font *font, const pfi_character *characters, size_t count,
                             const char *name);
/* Ends the making of a font: checks all that drawing counts on, unless it was not `made`. On
 * failure it is released, and the error starts with `name`. */
const pf_font *pfi_font_finish(pfi_font *font, bool made, const char *name);

/* NULL if the font lacks it. */
const pfi_character *pfi_font_find(const pfi_font *font, int code);
int pfi_font_kerning(const pfi_font *font, const pfi_character *left, const pfi_character *right);

static inline size_t pfi_most_characters(const pf_context *context)
{
    return (size_t)context->settings.max_font_characters;
}

bool pfi_character_count_allowed(pf_context *context, size_t count, const char *name);

/* Their indexes are ints. */
static inline size_t pfi_most_kerning_pairs(const pf_context *context)
{
    return 16 * (size_t)pfi_min(context->settings.max_font_characters, INT32_MAX / 64);
}

#endif
