/* The kernels, written once over vectors of LANES pixels. An instruction set's file defines `vec`,
 * LANES, TARGET and these operations, and then includes this, or blits.h, which does:
 *
 *   v_load, v_store, v_splat, v_and, v_or, v_not   with no alignment needed
 *   v_add, v_min                                   on bytes; the sums never carry
 *   v_cover(s, d)                                  s where its alpha is 255, d where s is 0
 *   v_even, v_odd, v_join                          between bytes and two vectors of 16-bit lanes
 *   v_alpha                                        each pixel's alpha, in both of its 16-bit lanes
 *   v_add16, v_mul16, v_div255                     on 16-bit lanes
 *   v_shift_up16, v_shift_down16                   on 16-bit lanes, by 0 to 16
 *   v_nonzero16                                    two bits for each 16-bit lane that is not 0
 *
 * A set that can multiply bytes also defines `v_scale`, as a macro, and `v_alpha_bytes`.
 */
#include "render/kernels/kernels.h"

#define STEP TARGET PFI_INLINE

/* All ones in the first `count` lanes, for a count from -LANES to 2 * LANES. */
STEP vec first_lanes(int count)
{
    static const pf_pixel ramp[32] = {~0U, ~0U, ~0U, ~0U, ~0U, ~0U, ~0U, ~0U,
                                      ~0U, ~0U, ~0U, ~0U, ~0U, ~0U, ~0U, ~0U};
    return v_load(ramp + 16 - count);
}

enum {
    LINE_PIXELS = 16,
    ROWS_AHEAD = 4
};

/* Stores miss the cache one at a time, and no processor foresees the next row, so kernels ask for
 * their target early. It may lie past the canvas, which does no harm. */
STEP void fetch_run(const pf_pixel *run, int count)
{
    for (int x = 0; LANES > 1 && x < count; x += LINE_PIXELS)
        PFI_PREFETCH(run + x);
}

STEP void fetch_edges(const pf_pixel *run, int count)
{
    fetch_run(run, 1);
    fetch_run(run + count - 1, 1);
}

STEP vec choose(vec mask, vec inside, vec outside)
{
    return v_or(v_and(mask, inside), v_and(v_not(mask), outside));
}

STEP vec scale(vec pixels, vec even_factors, vec odd_factors)
{
    return v_join(v_div255(v_mul16(v_even(pixels), even_factors)),
                  v_div255(v_mul16(v_odd(pixels), odd_factors)));
}

/* Scales all of each pixel by the alpha of the same pixel in `by`. */
STEP vec scale_by_alpha(vec pixels, vec by)
{
#ifdef v_scale
    return v_scale(pixels, v_alpha_bytes(by));
#else
    return scale(pixels, v_alpha(by), v_alpha(by));
#endif
}

typedef enum mixing {
    COPY,
    COVER,
    OVER,
    ADD,
    MULTIPLY
} mixing;

STEP vec multiply_lanes(vec s, vec d, vec s_clear, vec d_clear)
{
    return v_div255(v_add16(v_mul16(s, v_add16(d, d_clear)), v_mul16(d, s_clear)));
}

/* `how` is always a constant, so each caller gets only its own case. */
STEP vec mix(mixing how, vec s, vec d, vec opacity)
{
    vec s_clear = v_alpha(v_not(s));
    vec d_clear = v_alpha(v_not(d));
    switch (how) {
    case COPY:
        return s;
    case COVER:
        return v_cover(s, d);
    case OVER:
        return v_add(s, scale_by_alpha(d, v_not(s)));
    case ADD:
        return v_add(d, scale(v_min(s, v_not(d)), opacity, opacity));
    default:
        return v_join(multiply_lanes(v_even(s), v_even(d), s_clear, d_clear),
                      multiply_lanes(v_odd(s), v_odd(d), s_clear, d_clear));
    }
}

/* A clear source changes nothing, except when it is copied. */
STEP vec mix_lanes(mixing how, vec s, vec d, vec opacity, vec lanes)
{
    return how == COPY ? choose(lanes, s, d) : mix(how, v_and(s, lanes), d, opacity);
}

STEP void mix_row(mixing how, pf_pixel *to, const pf_pixel *from, int before_last, vec last_lanes,
                  vec opacity)
{
    for (int x = 0; x < before_last; x += LANES)
        v_store(to + x, mix(how, v_load(from + x), v_load(to + x), opacity));
    v_store(to + before_last, mix_lanes(how, v_load(from + before_last), v_load(to + before_last),
                                        opacity, last_lanes));
}

STEP void mix_rows(mixing how, pf_pixel *to, ptrdiff_t to_pitch, const pf_pixel *from,
                   ptrdiff_t from_pitch, int before_last, vec last_lanes, int height, vec opacity)
{
    for (; height > 0; height--, to += to_pitch, from += from_pitch) {
        fetch_edges(to + ROWS_AHEAD * to_pitch, before_last + LANES);
        mix_row(how, to, from, before_last, last_lanes, opacity);
    }
}

STEP void mix_rect(mixing how, pf_pixel *to, ptrdiff_t to_pitch, const pf_pixel *from,
                   ptrdiff_t from_pitch, int width, int height, vec opacity)
{
    int before_last = (width - 1) & -LANES;
    vec lanes = first_lanes(width - before_last);
    /* Most pictures are narrow, and a constant width takes the inner loop away. */
    if (before_last == LANES)
        mix_rows(how, to, to_pitch, from, from_pitch, LANES, lanes, height, opacity);
    else if (before_last == 0)
        mix_rows(how, to, to_pitch, from, from_pitch, 0, lanes, height, opacity);
    else if (before_last == 2 * LANES)
        mix_rows(how, to, to_pitch, from, from_pitch, 2 * LANES, lanes, height, opacity);
    else if (before_last == 3 * LANES)
        mix_rows(how, to, to_pitch, from, from_pitch, 3 * LANES, lanes, height, opacity);
    else
        mix_rows(how, to, to_pitch, from, from_pitch, before_last, lanes, height, opacity);
}

TARGET static void blit_multiply(pf_pixel *to, ptrdiff_t to_pitch, const pf_pixel *from,
                                 ptrdiff_t from_pitch, int width, int height)
{
    mix_rect(MULTIPLY, to, to_pitch, from, from_pitch, width, height, v_splat(0));
}

TARGET static void blit_add(pf_pixel *to, ptrdiff_t to_pitch, const pf_pixel *from,
                            ptrdiff_t from_pitch, int width, int height, uint32_t opacity)
{
    mix_rect(ADD, to, to_pitch, from, from_pitch, width, height, v_splat(opacity * 0x10001));
}

TARGET static void wash(pf_pixel *run, int count)
{
    for (int i = 0; i < count; i += LANES) {
        vec s = v_load(run + i);
        vec clear = v_alpha(v_not(s));
        v_store(run + i, scale_by_alpha(v_add(s, v_join(clear, clear)), s));
    }
}

TARGET static void tint(pf_pixel *run, int count, uint32_t factors)
{
    vec even = v_even(v_splat(factors));
    vec odd = v_odd(v_splat(factors));
    for (int i = 0; i < count; i += LANES)
        v_store(run + i, scale(v_load(run + i), even, odd));
}

STEP vec between(vec from, vec to, vec kept, vec taken)
{
    return v_div255(v_add16(v_mul16(from, kept), v_mul16(to, taken)));
}

TARGET static void flash(pf_pixel *run, int count, pf_color color)
{
    vec taken = v_alpha(v_splat(color));
    vec kept = v_alpha(v_splat(~color));
    vec solid = v_splat(color | 0xff000000U);
    for (int i = 0; i < count; i += LANES) {
        vec s = v_load(run + i);
        vec target = scale_by_alpha(solid, s);
        v_store(run + i, v_join(between(v_even(s), v_even(target), kept, taken),
                                between(v_odd(s), v_odd(target), kept, taken)));
    }
}

STEP uint32_t rows_seen(const uint16_t *ink, vec here, vec next, int shift)
{
    vec hidden = v_or(v_shift_down16(here, shift), v_shift_up16(next, 16 - shift));
    return v_nonzero16(v_and(v_load(ink), v_not(hidden)));
}

STEP uint32_t stamp_one(uint16_t *left, uint16_t *right, const uint16_t *ink, const uint16_t *solid,
                        int shift)
{
    uint32_t rows = 0;
    for (int row = 0; row < PFI_STENCIL_SIDE; row += 2 * LANES) {
        vec here = v_load(left + row);
        vec next = v_load(right + row);
        uint32_t seen = rows_seen(ink + row, here, next, shift);
        if (LANES < 8 && !seen) /* for one vector, a wrong guess would cost more than the work */
            continue;
        vec added = v_load(solid + row);
        v_store(left + row, v_or(here, v_shift_up16(added, shift)));
        v_store(right + row, v_or(next, v_shift_down16(added, 16 - shift)));
        rows |= seen << 2 * row;
    }
    return rows;
}

STEP uint64_t stamp_squares(uint16_t *words, ptrdiff_t pitch, const pfi_stencil *stencils,
                            pf_point squares, int shift, vec kept, uint32_t *rows)
{
    uint64_t shown = 0;
    for (ptrdiff_t y = 0; y < squares.y; y++, stencils += squares.x)
        for (int row = 0; row < PFI_STENCIL_SIDE; row += 2 * LANES) {
            uint16_t *left = words + y * PFI_STENCIL_SIDE + row;
            vec here = v_load(left);
            for (ptrdiff_t x = 0; x < squares.x; x++, left += pitch) {
                vec next = v_load(left + pitch);
                uint32_t seen = rows_seen(stencils[x].ink + row, here, next, shift);
                vec added = v_and(v_load(stencils[x].solid + row), kept);
                v_store(left, v_or(here, v_shift_up16(added, shift)));
                here = v_or(next, v_shift_down16(added, 16 - shift));
                rows[8 * x + y] = (row ? rows[8 * x + y] : 0) | seen << 2 * row;
                shown |= (uint64_t)(seen != 0) << (8 * x + y);
            }
            v_store(left, here);
        }
    return shown;
}

TARGET static uint64_t stamp(uint16_t *words, ptrdiff_t pitch, const pfi_stencil *stencils,
                             pf_point squares, int shift, bool hides, uint32_t *rows)
{
    vec kept = v_splat(hides ? ~0U : 0);
    if (squares.x == 1 && squares.y == 1)
        return stamp_squares(words, pitch, stencils, (pf_point){1, 1}, shift, kept, rows);
    if (squares.x == 2 && squares.y == 2)
        return stamp_squares(words, pitch, stencils, (pf_point){2, 2}, shift, kept, rows);
    return stamp_squares(words, pitch, stencils, squares, shift, kept, rows);
}

TARGET static int stamp_many(uint16_t *words, ptrdiff_t pitch, pfi_stamping *all, uint32_t *rows,
                             int count)
{
    ptrdiff_t shown = 0;
    for (const pfi_stamping *each = all; each < all + count; each++) {
        uint16_t *left = words + each->offset;
        uint32_t seen =
            stamp_one(left, left + pitch, each->stencil->ink, each->stencil->solid, each->shift);
        all[shown].tag = each->tag;
        rows[shown] = seen;
        shown += seen != 0;
    }
    return (int)shown;
}

#define KERNELS(label)                                                                             \
    {                                                                                              \
        .name = (label), .blit = {blit_opaque, blit_masked, blit_blended},                         \
        .multiply = blit_multiply, .add = blit_add, .fill = fill, .copy_tiles = copy_tiles,        \
        .wash = wash, .tint = tint, .flash = flash, .stamp = stamp, .stamp_many = stamp_many,      \
        .gather = gather, .walk = walk_line                                                        \
    }
