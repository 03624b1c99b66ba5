/* The loops that touch pixels, once for each instruction set. */
#ifndef PFI_RENDER_KERNELS_KERNELS_H
#define PFI_RENDER_KERNELS_KERNELS_H

#include "base/context.h"

/* How much of what lies under a picture shows through it. */
typedef enum pfi_cover {
    PFI_OPAQUE,
    PFI_MASKED, /* each alpha is 0 or 255 */
    PFI_BLENDED,
    PFI_EMPTY
} pfi_cover;

/* Kernels work in whole vectors. Right of a rectangle they may read up to PFI_PIXEL_SLACK pixels
 * of the source, and write back as many of the target unchanged. Sizes are at least 1. */
typedef void pfi_blit_fn(pf_pixel *to, ptrdiff_t to_pitch, const pf_pixel *from,
                         ptrdiff_t from_pitch, int width, int height);

enum {
    PFI_STENCIL_SIDE = 16
};

/* A bit for each pixel of a square of a picture: a word to a row, with its left pixel lowest. */
typedef struct pfi_stencil {
    uint16_t ink[PFI_STENCIL_SIDE];   /* not clear */
    uint16_t solid[PFI_STENCIL_SIDE]; /* opaque */
} pfi_stencil;

/* A stencil on its way to be stamped. */
typedef struct pfi_stamping {
    const pfi_stencil *stencil;
    int32_t offset; /* of the left square's first word */
    uint16_t shift;
    uint16_t tag; /* for the caller */
} pfi_stamping;

enum {
    PFI_WALK_SHIFT = 16, /* the bits of a place that are the fraction of a texel */
    /* The most that the steps on both axes may add up to, for each texel of a page's side. */
    PFI_MOST_WALK_PACE = 3 << (PFI_WALK_SHIFT - 2),
    PFI_MOST_WALKED = 1024,
    PFI_WALK_SLACK = 48 /* sound offsets that must follow those of a walk's pages */
};

/* A straight line over square pages of pixels, which goes right and down from inside the first. */
typedef struct pfi_walk {
    const pf_pixel *pixels;
    const uint32_t *pages; /* where each page that it crosses starts in `pixels` */
    uint32_t u, v, du, dv;
    uint32_t mirror; /* the bits to invert in a texel's place in its page */
    int shift;       /* a page's side is 2 to this power, up to 32 */
} pfi_walk;

/* Below 0 if a line leaves its square by the right edge and not the bottom. Each square across adds
 * `dv`, and each square down takes away `du`. A square's side is 2 to the power of `shift`. */
static inline int64_t pfi_walk_lead(int64_t u, int64_t v, uint32_t du, uint32_t dv, int shift)
{
    int64_t side = (int64_t)1 << shift;
    return ((side - u) * dv - (side - v) * du) >> shift;
}

typedef struct pfi_kernels {
    const char *name;
    pfi_blit_fn *blit[PFI_EMPTY]; /* normal blending, by the source's cover */
    pfi_blit_fn *multiply;
    void (*add)(pf_pixel *to, ptrdiff_t to_pitch, const pf_pixel *from, ptrdiff_t from_pitch,
                int width, int height, uint32_t opacity);
    void (*fill)(pf_pixel *to, ptrdiff_t pitch, pf_pixel pixel, int width, int height);
    /* Copies opaque tiles that lie side by side, a whole row of pixels at a time. */
    void (*copy_tiles)(pf_pixel *to, ptrdiff_t pitch, const pf_pixel *const *tiles, int count,
                       int tile_width, int height);
    /* The colour steps of docs/pixels.md, in place. They spoil the slack after the run. */
    void (*wash)(pf_pixel *run, int count);
    void (*tint)(pf_pixel *run, int count, uint32_t factors);
    void (*flash)(pf_pixel *run, int count, pf_color color);
    /* Lays a picture's stencils, up to 8 by 8, `shift` pixels to the right, over squares of hidden
     * pixels that lie `pitch` words apart. If it `hides`, the solid pixels are added to those. For
     * the stencil at x, y it writes `rows[8 * x + y]`, with two bits for each row in which some ink
     * was not hidden, and if there is such a row it sets that bit of the result. */
    uint64_t (*stamp)(uint16_t *words, ptrdiff_t pitch, const pfi_stencil *stencils,
                      pf_point squares, int shift, bool hides, uint32_t *rows);
    /* Stamps pictures of one stencil in turn. Moves the tags of those that showed to the front,
     * writes their rows, and returns how many they are. */
    int (*stamp_many)(uint16_t *words, ptrdiff_t pitch, pfi_stamping *all, uint32_t *rows,
                      int count);
    /* These write just `count` pixels; the second, at most PFI_MOST_WALKED. */
    void (*gather)(pf_pixel *to, int count, const pf_pixel *pixels, const uint32_t *offsets);
    void (*walk)(pf_pixel *to, int count, const pfi_walk *walk);
} pfi_kernels;

#ifdef __wasm_simd128__
#define PFI_HAVE_WASM
extern const pfi_kernels pfi_wasm_kernels;
#endif

#if defined(__x86_64__) || defined(_M_X64) || defined(__SSE2__)
#define PFI_HAVE_SSE2
#ifdef __GNUC__
#define PFI_HAVE_AVX2
#define PFI_HAVE_AVX512
#endif
#endif

#if defined(_M_ARM64) || (defined(__ARM_NEON) && !defined(__ARM_BIG_ENDIAN))
#define PFI_HAVE_NEON
#elif defined(__ARMEL__) && defined(__ARM_FP) && defined(__linux__) && !defined(__clang__)
#define PFI_HAVE_NEON
#define PFI_NEON_IS_OPTIONAL /* GCC can use it in one file of a program for any processor */
#endif

extern const pfi_kernels pfi_neon_kernels;
extern const pfi_kernels pfi_scalar_kernels, pfi_sse2_kernels, pfi_avx2_kernels, pfi_avx512_kernels;

/* The set of that name, or of the environment's choice, or the fastest. NULL on failure. */
const pfi_kernels *pfi_kernels_choose(pf_context *context, const char *name);

#endif
