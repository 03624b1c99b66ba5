/* Small arithmetic on numbers and rectangles. */
#ifndef PFI_BASE_NUMBERS_H
#define PFI_BASE_NUMBERS_H

#include <math.h>
#include <playfield/grid.h>

static inline int pfi_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int pfi_max(int a, int b)
{
    return a > b ? a : b;
}

static inline double pfi_clamp(double value, double low, double high)
{
    value = value > low ? value : low; /* so NaN gives `low` */
    return value < high ? value : high;
}

/* These round down, where C rounds towards zero. `divisor` is positive. */
static inline int64_t pfi_floor_div(int64_t value, int64_t divisor)
{
    return value / divisor - (value % divisor < 0);
}

static inline int pfi_floor_mod(int64_t value, int divisor)
{
    return (int)(value - pfi_floor_div(value, divisor) * divisor);
}

/* For dividing often by one positive number. */
static inline uint64_t pfi_reciprocal(int divisor)
{
    return ((uint64_t)1 << 32) / (uint64_t)divisor + 1;
}

/* Exact while the value, which is not negative, times the divisor is below 2^32. */
static inline int pfi_divide(int value, uint64_t reciprocal)
{
    return (int)((uint64_t)value * reciprocal >> 32);
}

/* Coordinates stop at the limit, so that a sum of a few cannot overflow. */
static inline int pfi_coordinate(int64_t value)
{
    return value < -PF_MAX_COORDINATE  ? -PF_MAX_COORDINATE
           : value > PF_MAX_COORDINATE ? PF_MAX_COORDINATE
                                       : (int)value;
}

static inline int pfi_floor_in_range(double value)
{
    int whole = (int)value;
    return whole - (whole > value);
}

static inline int pfi_floor(double value)
{
    return pfi_floor_in_range(pfi_clamp(value, -PF_MAX_COORDINATE, PF_MAX_COORDINATE));
}

static inline int pfi_ceil(double value)
{
    return -pfi_floor(-value);
}

static inline int pfi_round(double value)
{
    return pfi_floor(value + 0.5);
}

static inline bool pfi_finite(pf_vec2 vector)
{
    return isfinite(vector.x) && isfinite(vector.y);
}

/* The index of the lowest, or the highest, bit that is set. `bits` is not 0. */
static inline int pfi_lowest_bit(uint64_t bits)
{
#ifdef __GNUC__
    return __builtin_ctzll(bits);
#else
    int index = 0;
    while (!(bits >> index & 1))
        index++;
    return index;
#endif
}

static inline int pfi_highest_bit(uint64_t bits)
{
#ifdef __GNUC__
    return 63 - __builtin_clzll(bits);
#else
    int index = 63;
    while (!(bits >> index & 1))
        index--;
    return index;
#endif
}

/* A rectangle that need not lie on whole pixels. */
typedef struct pfi_area {
    double left, top, right, bottom;
} pfi_area;

/* A rectangle by its edges, of which the right and the bottom lie just outside it. */
typedef struct pfi_box {
    int left, top, right, bottom;
} pfi_box;

static inline bool pfi_box_empty(pfi_box box)
{
    return box.left >= box.right || box.top >= box.bottom;
}

static inline int64_t pfi_box_area(pfi_box box)
{
    return pfi_box_empty(box) ? 0 : (int64_t)(box.right - box.left) * (box.bottom - box.top);
}

static inline pfi_box pfi_box_moved(pfi_box box, int x, int y)
{
    return (pfi_box){box.left + x, box.top + y, box.right + x, box.bottom + y};
}

static inline pfi_box pfi_box_overlap(pfi_box a, pfi_box b)
{
    return (pfi_box){pfi_max(a.left, b.left), pfi_max(a.top, b.top), pfi_min(a.right, b.right),
                     pfi_min(a.bottom, b.bottom)};
}

/* The box around two that are not empty. */
static inline pfi_box pfi_box_around(pfi_box a, pfi_box b)
{
    return (pfi_box){pfi_min(a.left, b.left), pfi_min(a.top, b.top), pfi_max(a.right, b.right),
                     pfi_max(a.bottom, b.bottom)};
}

/* The same, where either may be empty. */
static inline pfi_box pfi_box_union(pfi_box a, pfi_box b)
{
    return pfi_box_empty(a) ? b : pfi_box_empty(b) ? a : pfi_box_around(a, b);
}

static inline bool pfi_box_holds(pfi_box outer, pfi_box inner)
{
    return outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right &&
           outer.bottom >= inner.bottom;
}

static inline bool pfi_box_has(pfi_box box, pf_vec2 point)
{
    return point.x >= box.left && point.x < box.right && point.y >= box.top && point.y < box.bottom;
}

static inline bool pfi_boxes_touch(pfi_box a, pfi_box b)
{
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

static inline pfi_box pfi_box_grown(pfi_box box, int margin)
{
    return (pfi_box){box.left - margin, box.top - margin, box.right + margin, box.bottom + margin};
}

/* The pixel that holds a position. */
static inline pfi_box pfi_box_at(pf_vec2 position)
{
    return pfi_box_moved((pfi_box){0, 0, 1, 1}, pfi_floor(position.x), pfi_floor(position.y));
}

static inline pf_rect pfi_box_to_rect(pfi_box box)
{
    return (pf_rect){box.left, box.top, box.right - box.left, box.bottom - box.top};
}

static inline pfi_box pfi_box_of_rect(pf_rect rect)
{
    return (pfi_box){rect.x, rect.y, rect.x + rect.width, rect.y + rect.height};
}

#endif
