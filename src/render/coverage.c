#include "render/coverage.h"

#include <string.h>

_Static_assert(PFI_MOST_STENCILS_ALONG == 8, "the kernel gives a byte for each column");

enum {
    BORDER = PFI_STENCIL_MOST_SIDE,
    /* Drawing a picture in one more part costs about as much as this many pixels. */
    PART_COST = 128
};

bool pfi_coverage_begin(pf_context *context, pfi_coverage *hidden, const pfi_kernels *kernels,
                        pfi_box frame)
{
    ptrdiff_t rows = frame.bottom + 2 * BORDER + PFI_STENCIL_SIDE;
    size_t count = (size_t)(((frame.right + 2 * BORDER) / PFI_STENCIL_SIDE + 2) * rows);
    if (!PFI_RESERVE(context, hidden->memory, count))
        return false;
    uint16_t *words = hidden->memory.items;
    if (hidden->width != frame.right || hidden->rows != rows)
        memset(words, 0xff, count * sizeof *words); /* the border stays as it is from then on */
    hidden->width = frame.right;
    hidden->kernels = kernels;
    hidden->words = words + BORDER / PFI_STENCIL_SIDE * rows + BORDER;
    hidden->rows = rows;
    for (int x = 0; x < frame.right; x += PFI_STENCIL_SIDE) {
        uint16_t *strip = hidden->words + x / PFI_STENCIL_SIDE * rows;
        uint16_t beyond = (uint16_t)(0xffffU << pfi_min(frame.right - x, PFI_STENCIL_SIDE));
        for (int y = 0; y < frame.bottom; y++)
            strip[y] = beyond;
    }
    return true;
}

static int area_of(pfi_box box)
{
    return (box.right - box.left) * (box.bottom - box.top);
}

int pfi_coverage_add(const pfi_coverage *hidden, const pfi_picture *picture, pf_point at,
                     bool hides, pfi_box seen[PFI_MOST_STENCILS_ALONG])
{
    int width = picture->ink.right - picture->ink.left;
    pf_point squares = {pfi_stencils_along(width),
                        pfi_stencils_along(picture->ink.bottom - picture->ink.top)};
    uint32_t rows[PFI_MOST_STENCILS_ALONG * PFI_MOST_STENCILS_ALONG];
    uint64_t shown =
        hidden->kernels->stamp(hidden->words + (at.x >> 4) * hidden->rows + at.y, hidden->rows,
                               picture->stencils, squares, at.x & 15, hides, rows);
    int count = 0;
    pfi_box run = {0};
    while (shown) {
        int first = pfi_lowest_bit(shown);
        uint64_t column = shown & (uint64_t)255 << (first & -8);
        int last = pfi_highest_bit(column);
        shown ^= column;
        int left = at.x + (first >> 3) * PFI_STENCIL_SIDE;
        pfi_box part = {
            left, at.y + (first & 7) * PFI_STENCIL_SIDE + (pfi_lowest_bit(rows[first]) >> 1),
            pfi_min(left + PFI_STENCIL_SIDE, at.x + width),
            at.y + (last & 7) * PFI_STENCIL_SIDE + (pfi_highest_bit(rows[last]) >> 1) + 1};
        pfi_box both = pfi_box_around(run, part);
        bool joins = count && area_of(both) <= area_of(run) + area_of(part) + PART_COST;
        run = joins ? both : part;
        count += !joins;
        seen[count - 1] = run;
    }
    return count;
}

/* It looks at 16 rows at a time, so some below the last may count. */
static bool all_hidden(const uint16_t *strip, int top, int bottom)
{
    uint64_t all = UINT64_MAX;
    for (int y = top; y < bottom; y += PFI_STENCIL_SIDE) {
        uint64_t fours[4];
        memcpy(fours, strip + y, sizeof fours);
        all &= fours[0] & fours[1] & fours[2] & fours[3];
    }
    return all == UINT64_MAX;
}

pfi_box *pfi_coverage_gaps(const pfi_coverage *hidden, pfi_box box, int least_apart, pfi_box *gaps)
{
    pfi_box *end = gaps;
    for (int x = box.left & -PFI_STENCIL_SIDE; x < box.right; x += PFI_STENCIL_SIDE) {
        if (all_hidden(hidden->words + (x >> 4) * hidden->rows, box.top, box.bottom))
            continue;
        if (end == gaps || x - end[-1].right >= least_apart)
            *end++ = (pfi_box){pfi_max(x, box.left), box.top, 0, box.bottom};
        end[-1].right = pfi_min(x + PFI_STENCIL_SIDE, box.right);
    }
    return end;
}
