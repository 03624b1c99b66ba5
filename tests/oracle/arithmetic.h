/* The roundings that docs/pixels.md uses, in numbers wide enough never to overflow. */
#ifndef ORACLE_ARITHMETIC_H
#define ORACLE_ARITHMETIC_H

#include <playfield/types.h>

#include <math.h>

typedef struct spot {
    int64_t x, y;
} spot;

static inline int64_t nearest(double value)
{
    return (int64_t)floor(value + 0.5);
}

static inline spot nearest_spot(pf_vec2 position)
{
    return (spot){nearest(position.x), nearest(position.y)};
}

/* `divisor` is positive in both of these. */
static inline int64_t modulo(int64_t value, int64_t divisor)
{
    int64_t remainder = value % divisor;
    return remainder < 0 ? remainder + divisor : remainder;
}

static inline int64_t divide_down(int64_t value, int64_t divisor)
{
    return (value - modulo(value, divisor)) / divisor;
}

static inline int64_t lesser(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t greater(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static inline double clamped(double value, double low, double high)
{
    return fmin(fmax(value, low), high);
}

#endif
