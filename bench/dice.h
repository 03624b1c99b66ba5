/* Seeded random numbers, so that every run times the same scenes. */
#ifndef BENCH_DICE_H
#define BENCH_DICE_H

#include <stdint.h>

typedef struct dice {
    uint64_t state; /* not 0 */
} dice;

/* From 0 up to, but not including, 1. */
static inline double dice_fraction(dice *source)
{
    source->state ^= source->state << 13;
    source->state ^= source->state >> 7;
    source->state ^= source->state << 17;
    return (double)(source->state >> 11) / (double)(UINT64_C(1) << 53);
}

static inline double dice_between(dice *source, double low, double high)
{
    return low + (high - low) * dice_fraction(source);
}

static inline int dice_below(dice *source, int limit)
{
    return (int)(dice_fraction(source) * limit);
}

#endif
