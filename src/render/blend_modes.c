#include "render/blend_modes.h"

#include "base/numbers.h"
#include "content/color.h"

#include <stdlib.h>

/* In each of these `s` and `d` are a channel of the source and the target, and `sa` and `da` their
 * alphas, which are not 0. The result is B of docs/pixels.md. */

static int hard_light(int s, int sa, int d, int da)
{
    return 2 * s <= sa ? 2 * s * d : sa * da - 2 * (da - d) * (sa - s);
}

static int color_dodge(int s, int sa, int d, int da)
{
    if (d == 0)
        return 0;
    return s == sa ? sa * da : pfi_min(sa * da, d * sa * sa / (sa - s));
}

static int soft_light(int s, int sa, int d, int da)
{
    if (2 * s <= sa)
        return d * sa - (sa - 2 * s) * d * (da - d) / da;
    int lifted =
        4 * d <= da ? ((16 * d - 12 * da) * d + 4 * da * da) * d / (da * da) : (int)sqrt(d * da);
    return d * sa + (2 * s - sa) * (lifted - d);
}

static int overlap(pf_blend mode, int s, int sa, int d, int da)
{
    switch (mode) {
    case PF_BLEND_SCREEN:
        return s * da + d * sa - s * d;
    case PF_BLEND_OVERLAY:
        return hard_light(d, da, s, sa);
    case PF_BLEND_DARKEN:
        return pfi_min(s * da, d * sa);
    case PF_BLEND_LIGHTEN:
        return pfi_max(s * da, d * sa);
    case PF_BLEND_COLOR_DODGE:
        return color_dodge(s, sa, d, da);
    case PF_BLEND_COLOR_BURN:
        return sa * da - color_dodge(sa - s, sa, da - d, da);
    case PF_BLEND_HARD_LIGHT:
        return hard_light(s, sa, d, da);
    case PF_BLEND_SOFT_LIGHT:
        return soft_light(s, sa, d, da);
    case PF_BLEND_DIFFERENCE:
        return abs(s * da - d * sa);
    case PF_BLEND_EXCLUSION:
        return s * da + d * sa - 2 * s * d;
    default:
        return s * d;
    }
}

void pfi_blend_row(pf_blend mode, pf_pixel *to, const pf_pixel *from, int count)
{
    for (int x = 0; x < count; x++) {
        int sa = (int)(from[x] >> 24);
        int da = (int)(to[x] >> 24);
        if (!sa)
            continue;
        int alpha = sa + (int)pfi_mul255((uint32_t)da, (uint32_t)(255 - sa));
        pf_pixel mixed = (pf_pixel)alpha << 24;
        for (int shift = 0; shift < 24; shift += 8) {
            int s = (int)(from[x] >> shift & 255);
            int d = (int)(to[x] >> shift & 255);
            int sum = (da ? overlap(mode, s, sa, d, da) : 0) + s * (255 - da) + d * (255 - sa);
            mixed |= (pf_pixel)pfi_min((sum + 127) / 255, alpha) << shift;
        }
        to[x] = mixed;
    }
}
