#include "reference_color.h"

#include "arithmetic.h"

#include <stdlib.h>

enum {
    ALPHA = 3
};

/* Blue, green, red and alpha. */
typedef struct channels {
    int of[4];
} channels;

static inline channels split(uint32_t packed)
{
    return (channels){{(int)(packed & 255), (int)(packed >> 8 & 255), (int)(packed >> 16 & 255),
                       (int)(packed >> 24)}};
}

static inline uint32_t join(channels c)
{
    return PF_RGBA(c.of[2], c.of[1], c.of[0], c.of[ALPHA]);
}

static inline int over_255(int value)
{
    return (value + 127) / 255;
}

static inline int mul(int a, int b)
{
    return over_255(a * b);
}

pf_pixel premultiplied(pf_color color)
{
    channels c = split(color);
    for (int i = 0; i < ALPHA; i++)
        c.of[i] = mul(c.of[i], c.of[ALPHA]);
    return join(c);
}

pf_color palette_color(const model_palette *palette, int entry, int64_t now)
{
    for (int i = 0; i < palette->cycle_count; i++) {
        model_cycle cycle = palette->cycles[i];
        int place = entry - cycle.first;
        if (place < 0 || place >= cycle.count)
            continue;
        int64_t steps = divide_down(now, abs(cycle.milliseconds));
        int64_t set_at = cycle.milliseconds > 0 ? place - steps : place + steps;
        return palette->colors[cycle.first + modulo(set_at, cycle.count)];
    }
    return palette->colors[entry];
}

static int opacity_level(double opacity)
{
    return (int)nearest(255 * clamped(opacity, 0, 1));
}

ink ink_of(const model_layer *layer, const model_sprite *sprite)
{
    static const model_sprite unstyled = {.opacity = 1, .tint = WHITE};
    if (!sprite)
        sprite = &unstyled;
    channels tint = split(sprite->tint);
    for (int i = 0; i <= ALPHA; i++)
        tint.of[i] = mul(tint.of[i], split(layer->tint).of[i]);
    return (ink){.wash = layer->tint_mode == PF_TINT_WASH && layer->tint != WHITE,
                 .tint = join(tint),
                 .flash = sprite->flash,
                 .opacity = mul(opacity_level(sprite->opacity), opacity_level(layer->opacity)),
                 .blend = sprite->blend == PF_BLEND_NORMAL ? layer->blend : sprite->blend};
}

static channels styled(const ink *pen, channels s)
{
    channels t = split(pen->tint);
    channels f = split(pen->flash);
    int k = pen->blend == PF_BLEND_ADD ? t.of[ALPHA] : mul(t.of[ALPHA], pen->opacity);
    int tinted_alpha = mul(s.of[ALPHA], k);
    for (int i = 0; i < ALPHA; i++) {
        int level = s.of[i];
        if (pen->wash)
            level = mul(level + 255 - s.of[ALPHA], s.of[ALPHA]);
        level = mul(level, mul(t.of[i], k));
        s.of[i] = over_255(level * (255 - f.of[ALPHA]) + mul(f.of[i], tinted_alpha) * f.of[ALPHA]);
    }
    s.of[ALPHA] = tinted_alpha;
    return s;
}

static int soft_light(int s, int sa, int d, int da)
{
    if (2 * s <= sa)
        return d * sa - (sa - 2 * s) * d * (da - d) / da;
    int lifted =
        4 * d <= da ? ((16 * d - 12 * da) * d + 4 * da * da) * d / (da * da) : (int)sqrt(d * da);
    return d * sa + (2 * s - sa) * (lifted - d);
}

/* The term that the page calls B. */
static int mixture(pf_blend blend, int s, int sa, int d, int da)
{
    if (!sa || !da)
        return 0;
    switch (blend) {
    case PF_BLEND_MULTIPLY:
        return s * d;
    case PF_BLEND_SCREEN:
        return s * da + d * sa - s * d;
    case PF_BLEND_OVERLAY:
        return 2 * d <= da ? 2 * s * d : sa * da - 2 * (da - d) * (sa - s);
    case PF_BLEND_HARD_LIGHT:
        return 2 * s <= sa ? 2 * s * d : sa * da - 2 * (da - d) * (sa - s);
    case PF_BLEND_DARKEN:
        return (int)lesser(s * da, d * sa);
    case PF_BLEND_LIGHTEN:
        return (int)greater(s * da, d * sa);
    case PF_BLEND_COLOR_DODGE:
        if (d == 0)
            return 0;
        return s == sa ? sa * da : (int)lesser(sa * da, d * sa * sa / (sa - s));
    case PF_BLEND_COLOR_BURN:
        if (d == da)
            return sa * da;
        return s == 0 ? 0 : sa * da - (int)lesser(sa * da, (da - d) * sa * sa / s);
    case PF_BLEND_SOFT_LIGHT:
        return soft_light(s, sa, d, da);
    case PF_BLEND_DIFFERENCE:
        return abs(s * da - d * sa);
    default:
        return s * da + d * sa - 2 * s * d;
    }
}

static int blended(const ink *pen, bool is_alpha, int s, int sa, int d, int da)
{
    if (pen->blend == PF_BLEND_ADD)
        return d + mul((int)lesser(s, 255 - d), pen->opacity);
    if (pen->blend == PF_BLEND_NORMAL || is_alpha)
        return s + mul(d, 255 - sa);
    int level = over_255(mixture(pen->blend, s, sa, d, da) + s * (255 - da) + d * (255 - sa));
    return (int)lesser(level, sa + mul(da, 255 - sa));
}

/* The two early returns give what the formulas give. They let the test try far more seeds. */
pf_pixel ink_apply(const ink *pen, pf_pixel texel, pf_pixel under)
{
    bool unstyled = !pen->wash && pen->tint == WHITE && pen->opacity == 255 && !pen->flash;
    if (!texel)
        return under;
    if (unstyled && pen->blend == PF_BLEND_NORMAL && texel >> 24 == 255)
        return texel;
    channels s = unstyled ? split(texel) : styled(pen, split(texel));
    channels d = split(under);
    channels result;
    for (int i = 0; i <= ALPHA; i++)
        result.of[i] = blended(pen, i == ALPHA, s.of[i], s.of[ALPHA], d.of[i], d.of[ALPHA]);
    return join(result);
}
