#include "reference_picture.h"

#include "arithmetic.h"
#include "reference_color.h"

static int current_frame(const model_animation *animation, int64_t now)
{
    int period = 0;
    for (int i = 0; i < animation->frame_count; i++)
        period += animation->frames[i].milliseconds;
    const pf_tile_frame *frame = animation->frames;
    if (period)
        for (int64_t left = modulo(now, period); left >= frame->milliseconds; frame++)
            left -= frame->milliseconds;
    return frame->id;
}

static pf_rect tile_source(const model_tileset *tileset, int id, int64_t now)
{
    int shown = id;
    for (int i = 0; i < tileset->animation_count; i++)
        if (tileset->animations[i].id == id)
            shown = current_frame(&tileset->animations[i], now);
    return (pf_rect){
        tileset->margin + shown % tileset->columns * (tileset->tile_width + tileset->spacing),
        tileset->margin + shown / tileset->columns * (tileset->tile_height + tileset->spacing),
        tileset->tile_width, tileset->tile_height};
}

static picture plain(const model_image *image, pf_rect source, const model_palette *palette,
                     int64_t now)
{
    return (picture){.width = source.width,
                     .height = source.height,
                     .image = image,
                     .palette = palette ? palette : &image->palette,
                     .now = now,
                     .source = source,
                     .fitted = {0, 0, source.width, source.height}};
}

static void fit(picture *art, int width, int height, bool keep_aspect)
{
    pf_vec2 ratio = {(double)width / art->width, (double)height / art->height};
    art->fitted = (pf_rect){0, 0, width, height};
    if (keep_aspect) {
        ratio.x = ratio.y = fmin(ratio.x, ratio.y);
        int inner_width = (int)greater(1, nearest(art->width * ratio.x));
        int inner_height = (int)greater(1, nearest(art->height * ratio.y));
        art->fitted = (pf_rect){(width - inner_width + 1) / 2, (height - inner_height + 1) / 2,
                                inner_width, inner_height};
    }
    art->offset =
        (pf_point){(int)nearest(art->offset.x * ratio.x), (int)nearest(art->offset.y * ratio.y)};
    art->width = width;
    art->height = height;
}

static picture flipped(picture art, unsigned flips)
{
    art.flips = flips;
    if (flips & PF_FLIP_DIAGONAL) {
        int width = art.width;
        art.width = art.height;
        art.height = width;
    }
    return art;
}

picture picture_of_image(const model_image *image, unsigned flips, const model_palette *palette,
                         int64_t now)
{
    return flipped(plain(image, (pf_rect){0, 0, image->width, image->height}, palette, now), flips);
}

picture picture_of_tile(model_tile tile, const pf_grid *grid, const model_palette *palette,
                        int64_t now)
{
    const model_tileset *tileset = tile.tileset;
    picture art = plain(tileset->image, tile_source(tileset, tile.id, now), palette, now);
    if (!grid)
        return flipped(art, tile.flips);
    art.offset = tileset->offset;
    if (tileset->fit_cells)
        fit(&art, grid->cell_width, grid->cell_height, tileset->keep_aspect);
    return flipped(art,
                   grid->orientation == PF_HEXAGONAL ? tile.flips & ~PF_FLIP_DIAGONAL : tile.flips);
}

/* Which of `m` pixels gives pixel `i` of `n`. */
static int resized(int i, int n, int m)
{
    return n == m ? i : ((2 * i + 1) * m - 1) / (2 * n);
}

/* Undoes the steps, last first. */
pf_pixel picture_texel(const picture *art, int64_t x, int64_t y)
{
    if (x < 0 || y < 0 || x >= art->width || y >= art->height)
        return 0;
    if (art->flips & PF_FLIP_Y)
        y = art->height - 1 - y;
    if (art->flips & PF_FLIP_X)
        x = art->width - 1 - x;
    int u = (int)(art->flips & PF_FLIP_DIAGONAL ? y : x) - art->fitted.x;
    int v = (int)(art->flips & PF_FLIP_DIAGONAL ? x : y) - art->fitted.y;
    if (u < 0 || v < 0 || u >= art->fitted.width || v >= art->fitted.height)
        return 0;
    u = art->source.x + resized(u, art->fitted.width, art->source.width);
    v = art->source.y + resized(v, art->fitted.height, art->source.height);
    uint32_t texel = art->image->texels[v * art->image->width + u];
    return premultiplied(
        art->image->palette_size ? palette_color(art->palette, (int)texel, art->now) : texel);
}
