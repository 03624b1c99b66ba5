#include "render/sieve.h"

#include <string.h>

enum {
    CELL_SHIFT = 4,
    CELL_SIDE = 1 << CELL_SHIFT,
    /* Boxes of up to one cell on a side, two cells, and so on. All larger ones pass. */
    SIZE_COUNT = 4,
    BORDER = SIZE_COUNT * CELL_SIDE /* above and left of the frame */
};

/* Sets `count` cells, and writes back up to seven after them. */
PFI_INLINE void set_cells(uint8_t *cells, int count)
{
    static const uint8_t ones_then_zeros[16] = {1, 1, 1, 1, 1, 1, 1, 1};
    for (; count > 0; count -= 8, cells += 8) {
        uint64_t eight;
        uint64_t ones;
        memcpy(&eight, cells, sizeof eight);
        memcpy(&ones, ones_then_zeros + 8 - pfi_min(count, 8), sizeof ones);
        eight |= ones;
        memcpy(cells, &eight, sizeof eight);
    }
}

static void mark_smallest(uint8_t *cells, size_t columns, pfi_box box)
{
    int left = (box.left + BORDER - CELL_SIDE + 1) >> CELL_SHIFT;
    int right = (box.right + BORDER - 1) >> CELL_SHIFT;
    int bottom = (box.bottom + BORDER - 1) >> CELL_SHIFT;
    for (int row = (box.top + BORDER - CELL_SIDE + 1) >> CELL_SHIFT; row <= bottom; row++)
        set_cells(cells + (size_t)row * columns + left, right - left + 1);
}

/* A box that is one cell larger also reaches from one cell further left, or up, or both. */
static void grow_plane(uint8_t *restrict larger, const uint8_t *restrict smaller, size_t count,
                       size_t columns)
{
    for (size_t i = 0; i < count; i++)
        larger[i] = smaller[i] | smaller[i + 1] | smaller[i + columns] | smaller[i + columns + 1];
}

bool pfi_sieve_make(pf_context *context, pfi_sieve *sieve, const pfi_damage *damage)
{
    sieve->columns = (unsigned)(damage->frame.right + BORDER + CELL_SIDE - 1) >> CELL_SHIFT;
    sieve->rows = (unsigned)(damage->frame.bottom + BORDER + CELL_SIDE - 1) >> CELL_SHIFT;
    size_t used = (size_t)sieve->columns * sieve->rows;
    sieve->plane = used + sieve->columns + 8; /* the last ones stay clear */
    if (!PFI_RESERVE(context, sieve->cells, SIZE_COUNT * sieve->plane))
        return false;
    sieve->cells.count = SIZE_COUNT * sieve->plane;
    uint8_t *cells = memset(sieve->cells.items, 0, sieve->plane);
    for (int i = 0; i < damage->box_count; i++)
        mark_smallest(cells, sieve->columns, damage->boxes[i]);
    for (int size = 1; size < SIZE_COUNT; size++, cells += sieve->plane) {
        grow_plane(cells + sieve->plane, cells, used, sieve->columns);
        memset(cells + sieve->plane + used, 0, sieve->plane - used);
    }
    return true;
}

/* No branch here is hard to predict. */
size_t pfi_sieve_sift(const pfi_sieve *sieve, const pfi_entry *entries, size_t count,
                      pf_point scroll, const pfi_entry **near)
{
    const pfi_sieve own = *sieve;
    size_t found = 0;
    for (const pfi_entry *entry = entries; entry < entries + count; entry++) {
        pfi_box box = entry->box;
        unsigned size = (unsigned)(pfi_max(box.right - box.left, box.bottom - box.top) - 1);
        unsigned column = (unsigned)(box.left - scroll.x + BORDER) >> CELL_SHIFT;
        unsigned row = (unsigned)(box.top - scroll.y + BORDER) >> CELL_SHIFT;
        near[found] = entry;
        if (size >= BORDER)
            found++;
        else if (column < own.columns && row < own.rows)
            found += own.cells.items[(size >> CELL_SHIFT) * own.plane + row * own.columns + column];
    }
    return found;
}
