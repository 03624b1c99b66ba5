#include <playfield/maths.h>

#include <math.h>

/* Taylor's series, nested from its last term: 1 - x²/(n(n+1)) * (1 - x²/((n+2)(n+3)) * ...). It
 * uses only operations that IEEE 754 rounds the same everywhere. */
static double series(double radians, int first)
{
    double sum = 1;
    for (int n = first + 16; n >= first && radians != 0; n -= 2)
        sum = 1 - radians * radians / (n * (n + 1)) * sum;
    return sum;
}

/* The sine of an angle plus some quarter turns. The reduction to ±45 degrees is exact. */
static double sine(double degrees, int quarters)
{
    if (!isfinite(degrees))
        return NAN;
    degrees = fmod(degrees, 360);
    double nearest = floor(degrees / 90 + 0.5);
    double radians = (degrees - 90 * nearest) * 0.017453292519943295;
    quarters += (int)nearest + 4;
    double value = quarters % 2 ? series(radians, 1) : radians * series(radians, 2);
    return quarters % 4 < 2 ? value : 0 - value;
}

double pf_sin(double degrees)
{
    return sine(degrees, 0);
}

double pf_cos(double degrees)
{
    return sine(degrees, 1);
}

/* In degrees, for a slope from 0 to 1. */
static double arctangent(double slope)
{
    if (slope == 1)
        return 45;
    /* Halving the angle twice makes the series short. */
    for (int i = 0; i < 2; i++)
        slope /= 1 + sqrt(1 + slope * slope);
    double sum = 0;
    for (int n = 23; n >= 1; n -= 2)
        sum = 1.0 / n - slope * slope * sum;
    return 4 * slope * sum * 57.29577951308232;
}

double pf_atan2(double y, double x)
{
    if (!isfinite(x) || !isfinite(y))
        return NAN;
    double angle = 0;
    if (fabs(y) > fabs(x))
        angle = 90 - arctangent(fabs(x / y));
    else if (y != 0)
        angle = arctangent(fabs(y / x));
    angle = x < 0 ? 180 - angle : angle;
    return y < 0 ? 0 - angle : angle;
}

double pf_vec2_length(pf_vec2 vector)
{
    return sqrt(vector.x * vector.x + vector.y * vector.y);
}

double pf_vec2_distance(pf_vec2 from, pf_vec2 to)
{
    return pf_vec2_length((pf_vec2){to.x - from.x, to.y - from.y});
}

pf_vec2 pf_vec2_direction(pf_vec2 from, pf_vec2 to)
{
    double distance = pf_vec2_distance(from, to);
    if (distance == 0)
        return (pf_vec2){0, 0};
    return (pf_vec2){(to.x - from.x) / distance, (to.y - from.y) / distance};
}

pf_vec2 pf_vec2_polar(double degrees, double length)
{
    return (pf_vec2){pf_cos(degrees) * length, pf_sin(degrees) * length};
}
