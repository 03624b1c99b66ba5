/* The kernels that sample pages along a line. They are written over vectors of WORDS numbers of 32
 * bits, so an instruction set's file first defines `words`, WORDS and these operations:
 *
 *   w_load, w_store, w_splat, w_add, w_sub, w_and, w_xor
 *   w_up, w_down             shifts
 *   w_ramp(first, step)      first, first + step, and so on
 *   w_nearby(array, at)      array[at] in each lane; `at` does not fall, and rises by at most 4
 *                            over 4 lanes, or by under WORDS over more
 */
#include "base/numbers.h"

#include <string.h>

enum {
    /* A walk among texels counts them in 8 bits, and has the rest for the fraction. */
    STAIR_SHIFT = 24,
    MOST_STAIRS = 256,
    LEAST_STAIR_PIXELS = 256
};

/* Plain loads are as quick as Intel's gathering instructions, and far quicker than AMD's. */
STEP void look_up(pf_pixel *to, int count, const pf_pixel *pixels, const uint32_t *offsets)
{
    ptrdiff_t x = 0;
    for (; x + 4 <= count; x += 4) {
        to[x] = pixels[offsets[x]];
        to[x + 1] = pixels[offsets[x + 1]];
        to[x + 2] = pixels[offsets[x + 2]];
        to[x + 3] = pixels[offsets[x + 3]];
    }
    for (; x < count; x++)
        to[x] = pixels[offsets[x]];
}

TARGET static void gather(pf_pixel *to, int count, const pf_pixel *pixels, const uint32_t *offsets)
{
    look_up(to, count, pixels, offsets);
}

/* `u` and `v` are in whole texels. Every edge that a line meets takes it to the next page. */
STEP words offsets_at(const pfi_walk *walk, words u, words v)
{
    words within = w_splat((1U << walk->shift) - 1);
    words page = w_nearby(walk->pages, w_add(w_down(u, walk->shift), w_down(v, walk->shift)));
    words place = w_add(w_up(w_and(v, within), walk->shift), w_and(u, within));
    return w_add(page, w_xor(place, w_splat(walk->mirror)));
}

STEP words take(const pfi_walk *walk, const pf_pixel *stairs, words u, words v)
{
    words column = w_down(u, PFI_WALK_SHIFT);
    words row = w_down(v, PFI_WALK_SHIFT);
    return stairs ? w_nearby(stairs, w_add(column, row)) : offsets_at(walk, column, row);
}

/* Writes pixels from `stairs`, the list of the texels that the line meets, or else offsets. */
STEP void walk_pixels(uint32_t *to, ptrdiff_t count, const pfi_walk *walk, const pf_pixel *stairs)
{
    uint32_t kept = stairs ? (1U << PFI_WALK_SHIFT) - 1 : UINT32_MAX;
    words u = w_ramp(walk->u & kept, walk->du);
    words v = w_ramp(walk->v & kept, walk->dv);
    words du = w_splat(walk->du * WORDS);
    words dv = w_splat(walk->dv * WORDS);
    ptrdiff_t whole = count & -WORDS;
    for (ptrdiff_t x = 0; x < whole; x += WORDS, u = w_add(u, du), v = w_add(v, dv))
        w_store(to + x, take(walk, stairs, u, v));
    if (whole < count) {
        uint32_t last[WORDS];
        w_store(last, take(walk, stairs, u, v));
        memcpy(to + whole, last, (size_t)(count - whole) * sizeof *to);
    }
}

/* Lists the texels that a line meets in `count` pixels. Of its first k steps from one to the next,
 * (k * du + dv - 1 - lead) / pace go across. Rounded up to 24 bits, the two fractions in that are
 * out by less than 1 / pace over 256 steps, so the quotient is exact. */
STEP void list_stairs(pf_pixel *stairs, int count, const pfi_walk *walk)
{
    uint32_t fraction = (1U << PFI_WALK_SHIFT) - 1;
    uint32_t u = walk->u & fraction;
    uint32_t v = walk->v & fraction;
    uint32_t last = (uint32_t)count - 1;
    uint32_t steps =
        ((u + last * walk->du) >> PFI_WALK_SHIFT) + ((v + last * walk->dv) >> PFI_WALK_SHIFT);
    uint64_t pace = walk->du + walk->dv;
    int64_t start = (int64_t)walk->dv - 1 - pfi_walk_lead(u, v, walk->du, walk->dv, PFI_WALK_SHIFT);
    uint32_t share = (uint32_t)((((uint64_t)walk->du << STAIR_SHIFT) + pace - 1) / pace);
    words sum = w_ramp(
        (uint32_t)((((uint64_t)(start > 0 ? start : 0) << STAIR_SHIFT) + pace - 1) / pace), share);
    words row_and_steps = w_ramp(walk->v >> PFI_WALK_SHIFT, 1);
    words column = w_splat(walk->u >> PFI_WALK_SHIFT);
    uint32_t k = 0;
    for (; k <= steps; k += WORDS) {
        words across = w_down(sum, STAIR_SHIFT);
        w_store(stairs + k, offsets_at(walk, w_add(column, across), w_sub(row_and_steps, across)));
        sum = w_add(sum, w_splat(share * WORDS));
        row_and_steps = w_add(row_and_steps, w_splat(WORDS));
    }
    w_store(stairs + k, w_splat(0));
    look_up(stairs, (int)steps + 1, walk->pixels, stairs);
}

/* Gathering is slow, so a magnified line gathers each texel once, and then spreads them out. */
TARGET static void walk_line(pf_pixel *to, int count, const pfi_walk *given)
{
    pfi_walk walk = *given;
    uint32_t pace = walk.du + walk.dv;
    if (!pace || pace > PFI_MOST_WALK_PACE) {
        uint32_t offsets[PFI_MOST_WALKED];
        walk_pixels(offsets, count, &walk, NULL);
        look_up(to, count, walk.pixels, offsets);
        return;
    }
    int most = LEAST_STAIR_PIXELS;
    for (; most < count && 2 * pace <= PFI_MOST_WALK_PACE; pace *= 2)
        most *= 2;
    for (int x = 0; x < count; x += most) {
        pf_pixel stairs[MOST_STAIRS];
        list_stairs(stairs, pfi_min(count - x, most), &walk);
        walk_pixels(to + x, pfi_min(count - x, most), &walk, stairs);
        walk.u += (uint32_t)most * walk.du;
        walk.v += (uint32_t)most * walk.dv;
    }
}
