/* Hands the scenes' art to Playfield. */
#ifndef BENCH_RENDER_SHEET_H
#define BENCH_RENDER_SHEET_H

#include <playfield/playfield.h>

/* `count` tiles that lie one under another. `animation` may be NULL. */
static inline const pf_tileset *cut_sheet(pf_context *context, const pf_pixel *pixels, int width,
                                          int height, int count,
                                          const pf_tile_animation_desc *animation)
{
    const pf_image *image = pf_image_create(
        context, &(pf_image_desc){.width = width, .height = height * count, .pixels = pixels});
    const pf_tileset *tileset =
        pf_tileset_create(context, &(pf_tileset_desc){.image = image,
                                                      .tile_width = width,
                                                      .tile_height = height,
                                                      .tile_animations = animation,
                                                      .tile_animation_count = animation != NULL});
    pf_image_release(image);
    return tileset;
}

#endif
