/* The rest of the kernels, for instruction sets that have no quick masked store. */
#include "render/kernels/loops.h"

/* The last vector overlaps the one before, so that the target need not be read. */
STEP void copy_row(pf_pixel *to, const pf_pixel *from, int before_last, int width)
{
    for (int x = 0; x < before_last; x += LANES)
        v_store(to + x, v_load(from + x));
    v_store(to + width - LANES, v_load(from + width - LANES));
}

STEP void copy_rows(pf_pixel *to, ptrdiff_t to_pitch, const pf_pixel *from, ptrdiff_t from_pitch,
                    int before_last, int width, int height)
{
    for (; height > 0; height--, to += to_pitch, from += from_pitch) {
        fetch_edges(to + ROWS_AHEAD * to_pitch, width);
        copy_row(to, from, before_last, width);
    }
}

STEP void copy_wide_rows(pf_pixel *to, ptrdiff_t to_pitch, const pf_pixel *from,
                         ptrdiff_t from_pitch, int width, int height)
{
    for (; height > 0; height--, to += to_pitch, from += from_pitch) {
        for (ptrdiff_t x = 0; x < width - 4 * LANES; x += 4 * LANES) {
            fetch_run(to + to_pitch + x, 4 * LANES);
            copy_row(to + x, from + x, 3 * LANES, 4 * LANES);
        }
        copy_row(to + width - 4 * LANES, from + width - 4 * LANES, 3 * LANES, 4 * LANES);
    }
}

TARGET static void blit_opaque(pf_pixel *to, ptrdiff_t to_pitch, const pf_pixel *from,
                               ptrdiff_t from_pitch, int width, int height)
{
    if (width < LANES)
        mix_rows(COPY, to, to_pitch, from, from_pitch, 0, first_lanes(width), height, v_splat(0));
    else if (width <= 2 * LANES)
        copy_rows(to, to_pitch, from, from_pitch, LANES, width, height);
    else if (width <= 3 * LANES)
        copy_rows(to, to_pitch, from, from_pitch, 2 * LANES, width, height);
    else if (width <= 4 * LANES)
        copy_rows(to, to_pitch, from, from_pitch, 3 * LANES, width, height);
    else
        copy_wide_rows(to, to_pitch, from, from_pitch, width, height);
}

TARGET static void blit_masked(pf_pixel *to, ptrdiff_t to_pitch, const pf_pixel *from,
                               ptrdiff_t from_pitch, int width, int height)
{
    mix_rect(COVER, to, to_pitch, from, from_pitch, width, height, v_splat(0));
}

TARGET static void blit_blended(pf_pixel *to, ptrdiff_t to_pitch, const pf_pixel *from,
                                ptrdiff_t from_pitch, int width, int height)
{
    mix_rect(OVER, to, to_pitch, from, from_pitch, width, height, v_splat(0));
}

TARGET static void fill(pf_pixel *to, ptrdiff_t pitch, pf_pixel pixel, int width, int height)
{
    vec pixels = v_splat(pixel);
    for (ptrdiff_t y = 0; y < height; y++) {
        pf_pixel *row = to + y * pitch;
        for (int x = 0; x < width - LANES; x += LANES)
            v_store(row + x, pixels);
        if (width >= LANES)
            v_store(row + width - LANES, pixels);
        else
            v_store(row, choose(first_lanes(width), pixels, v_load(row)));
    }
}

STEP void copy_tile_rows(pf_pixel *to, ptrdiff_t pitch, const pf_pixel *const *tiles,
                         ptrdiff_t count, int width, int height)
{
    for (ptrdiff_t y = 0; y < height; y++, to += pitch)
        for (ptrdiff_t i = 0; i < count; i++) {
            fetch_run(to + pitch + i * width, width);
            copy_row(to + i * width, tiles[i] + y * width, width - LANES, width);
        }
}

TARGET static void copy_tiles(pf_pixel *to, ptrdiff_t pitch, const pf_pixel *const *tiles,
                              int count, int tile_width, int height)
{
    if (tile_width == 16)
        copy_tile_rows(to, pitch, tiles, count, 16, height);
    else if (tile_width == 8)
        copy_tile_rows(to, pitch, tiles, count, 8, height);
    else if (tile_width == 32)
        copy_tile_rows(to, pitch, tiles, count, 32, height);
    else if (tile_width >= LANES)
        copy_tile_rows(to, pitch, tiles, count, tile_width, height);
    else
        for (ptrdiff_t i = 0; i < count; i++)
            blit_opaque(to + i * tile_width, pitch, tiles[i], tile_width, tile_width, height);
}
