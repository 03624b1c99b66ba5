/* Which pixels a light can see. A pixel is seen if the ray to its middle touches no solid pixel,
 * not even at a corner. Each quarter is swept row by row, away from the light, with a list of the
 * wedges that are still open. Slopes are fractions of whole numbers, so nothing is rounded. */
#include "render/lights/glow.h"

#include <string.h>

enum {
    STRENGTH = PFI_GLOW_SOLID - 1
};

/* Columns for each row. With no rows it is endless. */
typedef struct slope {
    int columns, rows;
} slope;

/* The rays between two slopes, without those two. */
typedef struct wedge {
    slope low, high;
} wedge;

/* Its columns and rows count from 0 at the light. */
typedef struct quarter {
    uint8_t *levels;
    pfi_glow_row *rows;
    ptrdiff_t column_step, row_step, level_row_step;
    int side; /* of the rows' reach */
    int radius;
    uint8_t open; /* the strength of a pixel that is seen */
} quarter;

/* A solid pixel hides at least a radius-th of a radian, so few wedges fit between such. */
static size_t most_wedges(int radius)
{
    return 2 * (size_t)radius + 8;
}

size_t pfi_shadows_room(int radius)
{
    return 2 * most_wedges(radius) * sizeof(wedge);
}

static bool less(slope a, slope b)
{
    return a.columns * b.rows < b.columns * a.rows;
}

static int times_floor(slope of, int count)
{
    return of.columns * count / of.rows;
}

static int times_ceil(slope of, int count)
{
    return of.rows ? (of.columns * count + of.rows - 1) / of.rows : INT16_MAX;
}

/* How many of a row's pixels have their middles within the radius, if it is at most `most`. */
static int width_of(const quarter *in, int row, int most)
{
    int room = 4 * in->radius * in->radius - (2 * row + 1) * (2 * row + 1);
    while (most > 0 && (2 * most - 1) * (2 * most - 1) >= room)
        most--;
    return most;
}

static int16_t *reach_of(const quarter *in, int row)
{
    return &in->rows[row * in->row_step].reach[in->side];
}

/* Lights the pixels before `end` whose middles are in the wedge. */
static void light(const quarter *in, int row, wedge rays, int end)
{
    int start = (times_floor(rays.low, 2 * row + 1) + 1) / 2;
    end = pfi_min(end, times_ceil(rays.high, 2 * row + 1) / 2);
    if (start >= end)
        return;
    memset(in->levels + row * in->level_row_step + (in->side ? start : 1 - end), in->open,
           (size_t)(end - start));
    *reach_of(in, row) = (int16_t)end;
}

static int skip(const uint8_t *levels, ptrdiff_t step, int column, int end, unsigned solid)
{
    enum {
        WORD = sizeof(uint64_t)
    };
    const uint64_t each = 0x0101010101010101U;
    for (; column + WORD <= end; column += WORD) {
        uint64_t word;
        memcpy(&word, levels + (step > 0 ? column : 1 - WORD - column), WORD);
        if ((word & each * PFI_GLOW_SOLID) != each * solid)
            break;
    }
    while (column < end && (levels[column * step] & PFI_GLOW_SOLID) == solid)
        column++;
    return column;
}

/* Takes a wedge through a row, and adds what is left of it at `next`. Gives the new end of that. */
static wedge *cross_row(const quarter *in, int row, int width, wedge rays, wedge *next)
{
    const uint8_t *levels = in->levels + row * in->level_row_step;
    int end = pfi_min(width, times_ceil(rays.high, row + 1));
    for (int column = times_floor(rays.low, row); column < width;) {
        column = skip(levels, in->column_step, column, end, 0);
        light(in, row, rays, column);
        if (column >= end) {
            *next++ = rays;
            break;
        }
        slope shadow = {column, row + 1};
        if (less(rays.low, shadow))
            *next++ = (wedge){rays.low, shadow};
        column = skip(levels, in->column_step, column, end, PFI_GLOW_SOLID);
        rays.low = (slope){column, row};
        if (!less(rays.low, rays.high))
            break;
    }
    return next;
}

static void sweep(const quarter *in, wedge *room)
{
    wedge *lists[2] = {room, room + most_wedges(in->radius)};
    lists[0][0] = (wedge){{0, 1}, {1, 0}};
    ptrdiff_t count = 1;
    int width = in->radius;
    for (int row = 0; row < in->radius && count; row++) {
        const wedge *open = lists[row & 1];
        wedge *next = lists[~row & 1];
        width = width_of(in, row, width);
        for (ptrdiff_t i = 0; i < count; i++)
            next = cross_row(in, row, width, open[i], next);
        count = next - lists[~row & 1];
    }
}

/* Of a pixel in another quarter, whose walls may or may not have been done. */
static int strength_if_open(uint8_t level)
{
    return level & PFI_GLOW_SOLID ? 0 : level;
}

/* Each solid pixel takes one less than the stronger of its two neighbours towards the light. */
static void soak_walls(const quarter *in)
{
    ptrdiff_t step = in->column_step;
    int width = in->radius;
    int last_reach = width;
    for (int row = 0; row < in->radius; row++) {
        uint8_t *levels = in->levels + row * in->level_row_step;
        const uint8_t *last = levels - in->level_row_step;
        int reach = *reach_of(in, row);
        width = width_of(in, row, width);
        int end = pfi_min(pfi_max(reach, last_reach), width);
        int before = strength_if_open(levels[-step]);
        for (int column = 0; column < end || (column < width && before > 1); column++) {
            if (!(levels[column * step] & PFI_GLOW_SOLID)) {
                column = skip(levels, step, column + 1, end, 0) - 1;
                before = levels[column * step];
                continue;
            }
            uint8_t above = last[column * step];
            before = pfi_max(pfi_max(before, row ? above & STRENGTH : strength_if_open(above)), 1);
            levels[column * step] = (uint8_t)(PFI_GLOW_SOLID | --before);
            reach = before && column >= reach ? column + 1 : reach;
        }
        *reach_of(in, row) = (int16_t)reach;
        last_reach = reach;
    }
}

void pfi_shadows_cast(pfi_glow *glow, void *room)
{
    int radius = glow->beam.radius;
    ptrdiff_t pitch = 2 * radius;
    memset(glow->rows, 0, (size_t)pitch * sizeof *glow->rows);
    quarter quarters[4];
    for (int i = 0; i < 4; i++) {
        int right = i & 1;
        int down = i >> 1;
        quarters[i] =
            (quarter){.levels = glow->levels + (radius - 1 + down) * pitch + radius - 1 + right,
                      .rows = glow->rows + radius - 1 + down,
                      .column_step = right ? 1 : -1,
                      .row_step = down ? 1 : -1,
                      .level_row_step = down ? pitch : -pitch,
                      .side = right,
                      .radius = radius,
                      .open = (uint8_t)(glow->beam.depth + 1)};
        sweep(&quarters[i], room);
    }
    for (int i = 0; i < 4; i++)
        soak_walls(&quarters[i]);
}
