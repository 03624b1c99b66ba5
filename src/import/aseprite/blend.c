/* Aseprite's blend modes. They work on straight alpha and round in their own way, so the renderer's
 * would not give the same pixels. */
#include "base/numbers.h"
#include "import/aseprite/sprite.h"

#include <stdlib.h>

enum {
    NORMAL,
    MULTIPLY,
    SCREEN,
    OVERLAY,
    DARKEN,
    LIGHTEN,
    COLOR_DODGE,
    COLOR_BURN,
    HARD_LIGHT,
    SOFT_LIGHT,
    DIFFERENCE,
    EXCLUSION,
    HUE,
    SATURATION,
    COLOR,
    LUMINOSITY,
    ADDITION,
    SUBTRACT,
    DIVIDE
};

enum {
    RED,
    GREEN,
    BLUE,
    ALPHA
};

typedef struct channels {
    int of[4];
} channels;

/* `a` may be negative. */
static int times(int a, int b)
{
    int64_t product = a * b + 128;
    return (int)pfi_floor_div(pfi_floor_div(product, 256) + product, 256);
}

static int ratio(int a, int b)
{
    return a == 0 ? 0 : a >= b ? 255 : (a * 255 + b / 2) / b;
}

static int screen(int a, int b)
{
    return a + b - times(a, b);
}

static int hard_light(int lit, int light)
{
    return light < 128 ? times(lit, 2 * light) : screen(lit, 2 * light - 255);
}

static int soft_light(int lit, int light)
{
    double b = lit / 255.0;
    double s = light / 255.0;
    double lifted = b <= 0.25 ? ((16 * b - 12) * b + 4) * b : sqrt(b);
    return pfi_round(255 *
                     (s <= 0.5 ? b - (1 - 2 * s) * b * (1 - b) : b + (2 * s - 1) * (lifted - b)));
}

static int mix_channel(int below, int above, int blend)
{
    switch (blend) {
    case MULTIPLY:
        return times(below, above);
    case SCREEN:
        return screen(below, above);
    case OVERLAY:
        return hard_light(above, below);
    case DARKEN:
        return pfi_min(below, above);
    case LIGHTEN:
        return pfi_max(below, above);
    case COLOR_DODGE:
        return ratio(below, 255 - above);
    case COLOR_BURN:
        return 255 - ratio(255 - below, above);
    case HARD_LIGHT:
        return hard_light(below, above);
    case SOFT_LIGHT:
        return soft_light(below, above);
    case DIFFERENCE:
        return abs(below - above);
    case EXCLUSION:
        return below + above - 2 * times(below, above);
    case ADDITION:
        return pfi_min(below + above, 255);
    case SUBTRACT:
        return pfi_max(below - above, 0);
    default:
        return ratio(below, above);
    }
}

/* From 0 to 1. */
typedef struct shade {
    double of[3];
} shade;

static double lowest(shade c)
{
    return fmin(c.of[RED], fmin(c.of[GREEN], c.of[BLUE]));
}

static double highest(shade c)
{
    return fmax(c.of[RED], fmax(c.of[GREEN], c.of[BLUE]));
}

static double luminosity(shade c)
{
    return 0.3 * c.of[RED] + 0.59 * c.of[GREEN] + 0.11 * c.of[BLUE];
}

static shade with_luminosity_of(shade c, shade model)
{
    double change = luminosity(model) - luminosity(c);
    for (int i = 0; i < 3; i++)
        c.of[i] += change;
    double level = luminosity(c), low = lowest(c), high = highest(c);
    for (int i = 0; i < 3; i++) {
        if (low < 0)
            c.of[i] = level + (c.of[i] - level) * level / (level - low);
        if (high > 1)
            c.of[i] = level + (c.of[i] - level) * (1 - level) / (high - level);
    }
    return c;
}

static shade with_saturation_of(shade c, shade model)
{
    double saturation = highest(model) - lowest(model);
    double low = lowest(c), high = highest(c);
    /* Where green ties for lowest, Aseprite leaves one of the two as it was. */
    int kept = c.of[GREEN] != low ? -1 : c.of[RED] == low ? RED : c.of[BLUE] == low ? GREEN : -1;
    for (int i = 0; i < 3; i++)
        if (i != kept)
            c.of[i] = c.of[i] == low    ? 0
                      : c.of[i] == high ? saturation
                                        : (c.of[i] - low) * saturation / (high - low);
    return c;
}

static shade shade_of(channels c)
{
    return (shade){{c.of[RED] / 255.0, c.of[GREEN] / 255.0, c.of[BLUE] / 255.0}};
}

static shade mix_shades(shade below, shade above, int blend)
{
    if (blend == LUMINOSITY)
        return with_luminosity_of(below, above);
    return with_luminosity_of(blend == HUE          ? with_saturation_of(above, below)
                              : blend == SATURATION ? with_saturation_of(below, above)
                                                    : above,
                              below);
}

/* `above`, in the colour that the mode makes of the two. */
static channels mixed(channels below, channels above, int blend)
{
    if (blend >= HUE && blend <= LUMINOSITY) {
        shade result = mix_shades(shade_of(below), shade_of(above), blend);
        for (int i = 0; i < 3; i++)
            above.of[i] = (int)pfi_clamp(255 * result.of[i], 0, 255);
    } else {
        for (int i = 0; i < 3; i++)
            above.of[i] = mix_channel(below.of[i], above.of[i], blend);
    }
    return above;
}

/* `below` is not clear. */
static channels laid_over(channels below, channels above)
{
    int alpha = screen(below.of[ALPHA], above.of[ALPHA]);
    for (int i = 0; i < 3; i++)
        below.of[i] += (above.of[i] - below.of[i]) * above.of[ALPHA] / alpha;
    below.of[ALPHA] = alpha;
    return below;
}

static channels towards(channels from, channels to, int share)
{
    for (int i = 0; i < 4; i++)
        from.of[i] += times(to.of[i] - from.of[i], share);
    return from;
}

static channels channels_of(pf_color c)
{
    return (channels){{(int)(c >> 16 & 255), (int)(c >> 8 & 255), (int)(c & 255), (int)(c >> 24)}};
}

pf_color pfi_ase_blend(pf_color under, pf_color over, int blend, int opacity)
{
    if (!(over >> 24))
        return under;
    if (over >> 24 == 255 && opacity == 255 && blend == NORMAL)
        return over;
    channels below = channels_of(under);
    channels above = channels_of(over);
    above.of[ALPHA] = times(above.of[ALPHA], opacity);
    channels result = below.of[ALPHA] ? laid_over(below, above) : above;
    if (below.of[ALPHA] && blend != NORMAL) {
        channels blended = laid_over(below, mixed(below, above, blend));
        result = towards(towards(result, blended, below.of[ALPHA]), blended,
                         times(below.of[ALPHA], above.of[ALPHA]));
    }
    return PF_RGBA(result.of[RED], result.of[GREEN], result.of[BLUE], result.of[ALPHA]);
}
