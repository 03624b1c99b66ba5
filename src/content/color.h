/* Arithmetic on colours and pixels, as docs/pixels.md defines it. */
#ifndef PFI_CONTENT_COLOR_H
#define PFI_CONTENT_COLOR_H

#include <playfield/types.h>

#define PFI_WHITE 0xffffffffU

/* Rounds to nearest, for any value up to 255 * 255. */
static inline uint32_t pfi_div255(uint32_t value)
{
    return (value + 128) * 257 >> 16;
}

static inline uint32_t pfi_mul255(uint32_t a, uint32_t b)
{
    return pfi_div255(a * b);
}

/* Each channel times `factor`, two channels at a time. */
static inline uint32_t pfi_scale_channels(uint32_t channels, uint32_t factor)
{
    uint32_t even = (channels & 0xff00ffU) * factor + 0x800080U;
    uint32_t odd = (channels >> 8 & 0xff00ffU) * factor + 0x800080U;
    return ((even + (even >> 8 & 0xff00ffU)) >> 8 & 0xff00ffU) |
           ((odd + (odd >> 8 & 0xff00ffU)) & 0xff00ff00U);
}

static inline uint32_t pfi_multiply_channels(uint32_t a, uint32_t b)
{
    uint32_t product = 0;
    for (int shift = 0; shift < 32; shift += 8)
        product |= pfi_mul255(a >> shift & 255, b >> shift & 255) << shift;
    return product;
}

static inline pf_pixel pfi_premultiply(pf_color color)
{
    return pfi_scale_channels(color | 0xff000000U, color >> 24);
}

/* Premultiplying the result gives `pixel` again. */
static inline pf_color pfi_unpremultiply(pf_pixel pixel)
{
    uint32_t alpha = pixel >> 24;
    if (alpha == 0 || alpha == 255)
        return pixel;
    pf_color color = alpha << 24;
    for (int shift = 0; shift < 24; shift += 8)
        color |= ((pixel >> shift & 255) * 255 + alpha / 2) / alpha << shift;
    return color;
}

#endif
