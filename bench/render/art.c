#include "render/art.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

pf_pixel scale_pixel(pf_pixel pixel, unsigned level)
{
    pf_pixel scaled = 0;
    for (int shift = 0; shift < 32; shift += 8)
        scaled |= ((pixel >> shift & 255) * level + 127) / 255 << shift;
    return scaled;
}

pf_color random_hue(dice *source)
{
    pf_color hue = 255;
    for (int i = 0; i < 3; i++)
        hue = hue << 8 | (pf_color)(60 + dice_below(source, 196));
    return hue;
}

pf_color speckled(dice *source, pf_color hue)
{
    return PF_RGB(scale_pixel(hue, (unsigned)(180 + dice_below(source, 76))));
}

/* A surface over the tile, with a rough finish: wavy for a blob, and tilted for a slope. */
static void raise_surface(double *heights, dice *source, int side, bool wavy)
{
    double wave_x = dice_between(source, 0.25, 0.65) * 16 / side;
    double wave_y = dice_between(source, 0.25, 0.65) * 16 / side;
    double phase_x = dice_between(source, 0, 2 * M_PI);
    double phase_y = dice_between(source, 0, 2 * M_PI);
    double tilt = dice_between(source, -0.8, 0.8);
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++) {
            double smooth =
                wavy ? sin(wave_x * x + phase_x) + sin(wave_y * y + phase_y) : y + tilt * x;
            *heights++ = smooth + dice_between(source, 0, 0.3);
        }
}

static int by_height(const void *first, const void *second)
{
    double a = *(const double *)first;
    double b = *(const double *)second;
    return (a > b) - (a < b);
}

static void cut_lower_half(pf_pixel *tile, const double *heights, size_t count)
{
    double sorted[LARGEST_TILE * LARGEST_TILE];
    qsort(memcpy(sorted, heights, count * sizeof *heights), count, sizeof *heights, by_height);
    for (size_t i = 0; i < count; i++)
        if (heights[i] < sorted[count / 2])
            tile[i] = 0;
}

void paint_tile(pf_pixel *tile, dice *source, int side, int id)
{
    pf_color hue = random_hue(source);
    for (int i = 0; i < side * side; i++)
        tile[i] = speckled(source, hue);
    if (id < FIRST_BLOB)
        return;
    double heights[LARGEST_TILE * LARGEST_TILE] = {0};
    raise_surface(heights, source, side, id < FIRST_SLOPE);
    cut_lower_half(tile, heights, (size_t)side * (size_t)side);
}

void paint_disc(pf_pixel *pixels, pf_color *straight, dice *source, int side, double radius,
                bool soft)
{
    const double middle = (side - 1) / 2.0;
    pf_color hue = random_hue(source);
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++) {
            double depth = radius - hypot(x - middle, y - middle);
            double cover = soft ? fmin(fmax((depth + 0.5) / 2, 0), 1) : depth >= 0;
            unsigned alpha = (unsigned)(255 * cover);
            pf_color color = speckled(source, hue);
            *pixels++ = scale_pixel(color, alpha);
            *straight++ = alpha ? alpha << 24 | (color & 0xffffff) : 0;
        }
}

void art_paint(art *sheets, dice *source, int tile_side, bool soft)
{
    for (int id = 0; id < TILE_COUNT; id++)
        paint_tile(&sheets->tiles[id * tile_side * tile_side], source, tile_side, id);
    for (int look = 0; look < SPRITE_LOOKS; look++)
        paint_disc(&sheets->sprites[look * SPRITE_PIXELS],
                   &sheets->straight_sprites[look * SPRITE_PIXELS], source, SPRITE_SIDE,
                   SPRITE_SIDE / 2.0 - 1 + (double)look / (SPRITE_LOOKS - 1), soft);
}
