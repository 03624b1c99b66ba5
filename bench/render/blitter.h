/* A peer: a library that copies and blends rectangles of pixels. */
#ifndef BENCH_RENDER_BLITTER_H
#define BENCH_RENDER_BLITTER_H

#include <playfield/playfield.h>

typedef enum coverage {
    COVERS_NOTHING,
    COVERS_ALL,
    COVERS_PART,  /* every pixel is opaque or 0 */
    COVERS_SOFTLY /* any alphas, in the form that the blitter asks for */
} coverage;

/* Pixels that outlive whatever is made from them. */
typedef struct bitmap {
    pf_pixel *pixels;
    int width, height, pitch;
} bitmap;

/* Which pictures are run-length encoded, where the library can do that. */
typedef enum encoding {
    ENCODE_NONE,
    ENCODE_HOLED,
    ENCODE_ALL
} encoding;

typedef struct blitter {
    const char *name;
    bool straight_alpha;
    int soft_tolerance; /* the levels by which its blending may be off */
    void *(*open_target)(bitmap frame);
    void *(*open_source)(void *target, bitmap art, coverage covers, encoding encode);
    /* `part` is within the source, and lies within the target once moved to `x`, `y`. */
    void (*blit)(void *target, void *source, pf_rect part, int x, int y);
    void (*fill)(void *target, pf_rect place, pf_color color);
    /* Closes a target or a source. */
    void (*close)(void *opened);
} blitter;

extern const blitter sdl_blitter, pixman_blitter;

typedef struct box {
    int left, top, right, bottom;
} box;

static inline box overlap(box a, box b)
{
    return (box){a.left > b.left ? a.left : b.left, a.top > b.top ? a.top : b.top,
                 a.right < b.right ? a.right : b.right, a.bottom < b.bottom ? a.bottom : b.bottom};
}

static inline bool touch(box a, box b)
{
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/* Draws the part in `clip` of a source that lies at `whole`. The two touch. */
static inline void blit_clipped(const blitter *library, void *target, void *source, box whole,
                                box clip)
{
    box seen = overlap(whole, clip);
    pf_rect part = {seen.left - whole.left, seen.top - whole.top, seen.right - seen.left,
                    seen.bottom - seen.top};
    library->blit(target, source, part, seen.left, seen.top);
}

#endif
