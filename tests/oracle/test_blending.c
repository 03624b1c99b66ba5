/* The whole-number formulas of docs/pixels.md are those of the W3C's Compositing and Blending. */
#include "reference_color.h"

#include <math.h>

static double screen(double under, double over)
{
    return under + over - under * over;
}

static double hard_light(double under, double over)
{
    return over <= 0.5 ? under * 2 * over : screen(under, 2 * over - 1);
}

static double soft_light(double under, double over)
{
    if (over <= 0.5)
        return under - (1 - 2 * over) * under * (1 - under);
    double lifted = under <= 0.25 ? ((16 * under - 12) * under + 4) * under : sqrt(under);
    return under + (2 * over - 1) * (lifted - under);
}

/* Of two colours with straight alpha, from 0 to 1. */
static double mix(pf_blend blend, double under, double over)
{
    switch (blend) {
    case PF_BLEND_MULTIPLY:
        return under * over;
    case PF_BLEND_SCREEN:
        return screen(under, over);
    case PF_BLEND_OVERLAY:
        return hard_light(over, under);
    case PF_BLEND_DARKEN:
        return fmin(under, over);
    case PF_BLEND_LIGHTEN:
        return fmax(under, over);
    case PF_BLEND_COLOR_DODGE:
        return under == 0 ? 0 : over == 1 ? 1 : fmin(1, under / (1 - over));
    case PF_BLEND_COLOR_BURN:
        return under == 1 ? 1 : over == 0 ? 0 : 1 - fmin(1, (1 - under) / over);
    case PF_BLEND_HARD_LIGHT:
        return hard_light(under, over);
    case PF_BLEND_SOFT_LIGHT:
        return soft_light(under, over);
    case PF_BLEND_DIFFERENCE:
        return fabs(under - over);
    case PF_BLEND_EXCLUSION:
        return under + over - 2 * under * over;
    default:
        return over;
    }
}

/* A premultiplied channel, from 0 to 255. */
static double exact_color(pf_blend blend, int s, int sa, int d, int da)
{
    if (blend == PF_BLEND_ADD)
        return fmin(255, s + d);
    double mixed = sa && da ? mix(blend, (double)d / da, (double)s / sa) : 0;
    return (sa * da * mixed + s * (255 - da) + d * (255 - sa)) / 255;
}

static void check(pf_blend blend, int s, int sa, int d, int da)
{
    /* Half a level for the last rounding, and a little for the division within B. Soft light also
     * rounds D down, by up to a level. */
    double tolerance = 0.5 + 1.0 / 255 + (blend == PF_BLEND_SOFT_LIGHT);
    ink pen = {.tint = WHITE, .opacity = 255, .blend = blend};
    pf_pixel result = ink_apply(&pen, PF_RGBA(s, s, s, sa), PF_RGBA(d, d, d, da));
    pf_pixel level = result & 255;
    pf_pixel alpha = result >> 24;
    double color = exact_color(blend, s, sa, d, da);
    double coverage = exact_color(blend == PF_BLEND_ADD ? blend : PF_BLEND_NORMAL, sa, sa, da, da);
    if (fabs(level - color) > tolerance || fabs(alpha - coverage) > 0.5 || level > alpha ||
        result != PF_RGBA(level, level, level, alpha))
        fail_msg("mode %d, %d/%d on %d/%d: %08lx, not %.2f/%.2f", (int)blend, s, sa, d, da,
                 (unsigned long)result, color, coverage);
}

static void every_mode_is_right_within_rounding(void **state)
{
    (void)state;
    static const int alphas[] = {0, 1, 2, 37, 127, 128, 200, 254, 255};
    for (int blend = PF_BLEND_NORMAL; blend <= PF_BLEND_EXCLUSION; blend++)
        for (int i = 0; i < COUNT(alphas); i++)
            for (int j = 0; j < COUNT(alphas); j++)
                for (int s = 0; s <= alphas[i]; s++)
                    for (int d = 0; d <= alphas[j]; d++)
                        check((pf_blend)blend, s, alphas[i], d, alphas[j]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_mode_is_right_within_rounding)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
