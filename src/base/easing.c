#include "base/numbers.h"

#include <playfield/maths.h>

/* In the order of pf_easing. */
typedef enum curve {
    QUAD,
    CUBIC,
    SINE,
    EXPO,
    BACK,
    ELASTIC,
    BOUNCE
} curve;

/* For an exponent from -10 to 0, by Taylor's series. */
static double power_of_two(double exponent)
{
    double whole = floor(-exponent);
    double x = (exponent + whole) * 0.6931471805599453;
    double sum = 1;
    for (int n = 16; n >= 1; n--)
        sum = 1 + x / n * sum;
    return sum / (1 << (int)whole);
}

/* It doubles ten times, and is stretched to start from 0. */
static double growth(double t)
{
    return (power_of_two(10 * t - 10) * 1024 - 1) / 1023;
}

/* A ball that falls for one unit of time, and rebounds three times, each for half as long. */
static double bounce_out(double t)
{
    double time = t * 2.75;
    double peak = time < 1 ? 0 : time < 2 ? 1.5 : time < 2.5 ? 2.25 : 2.625;
    double half = time < 1 ? 1 : time < 2 ? 0.5 : time < 2.5 ? 0.25 : 0.125;
    return 1 - half * half + (time - peak) * (time - peak);
}

static double ease_in(curve shape, double t)
{
    const double overshoot = 1.70158; /* which makes it go a tenth too far */
    switch (shape) {
    case QUAD:
        return t * t;
    case CUBIC:
        return t * t * t;
    case SINE:
        return 1 - pf_cos(90 * t);
    case EXPO:
        return growth(t);
    case BACK:
        return t * t * (t + overshoot * (t - 1));
    case ELASTIC:
        return growth(t) * pf_cos(1200 * (t - 1));
    case BOUNCE:
        return 1 - bounce_out(1 - t);
    }
    return t;
}

double pf_ease(pf_easing easing, double t)
{
    t = pfi_clamp(t, 0, 1);
    if (t == 0 || t == 1 || easing == PF_EASE_LINEAR || (unsigned)easing > PF_EASE_IN_OUT_BOUNCE)
        return t;
    int number = (int)easing - PF_EASE_IN_QUAD;
    curve shape = (curve)(number / 3);
    if (number % 3 == 0)
        return ease_in(shape, t);
    if (number % 3 == 1)
        return 1 - ease_in(shape, 1 - t);
    return t < 0.5 ? ease_in(shape, 2 * t) / 2 : 1 - ease_in(shape, 2 - 2 * t) / 2;
}
