#include "render/art.h"
#include "render/town.h"

#include "memory.h"

#include <stdlib.h>

static picture blank(int width, int height, coverage covers)
{
    size_t bytes = (size_t)(width * height) * sizeof(pf_pixel);
    return (picture){width, height, covers, allocate(bytes), allocate(bytes)};
}

/* A column on a diamond as wide as the picture, which is that diamond alone if it is no taller. */
static void paint_block(const picture *block, dice *source)
{
    pf_color hue = random_hue(source);
    for (int x = 0; x < block->width; x++) {
        int inset = abs(2 * x + 1 - block->width) / 4;
        for (int y = inset; y < block->height - inset; y++)
            block->pixels[y * block->width + x] = speckled(source, hue);
    }
}

/* Fills the places after a tile with its mirror images. */
static void add_flips(picture *tile)
{
    for (unsigned flips = 1; flips < FLIPS; flips++) {
        tile[flips] = blank(tile->width, tile->height, tile->covers);
        for (int y = 0; y < tile->height; y++)
            for (int x = 0; x < tile->width; x++)
                tile[flips].pixels[y * tile->width + x] =
                    tile->pixels[(flips & PF_FLIP_Y ? tile->height - 1 - y : y) * tile->width +
                                 (flips & PF_FLIP_X ? tile->width - 1 - x : x)];
    }
}

static void paint_tiles(const town *world, picture *tiles, int count, dice *source, bool props)
{
    for (picture *tile = tiles; tile < tiles + count * FLIPS; tile += FLIPS) {
        if (world->recipe->isometric) {
            *tile = blank(world->step.x, world->step.y * (props ? 6 : 2), COVERS_PART);
            paint_block(tile, source);
        } else {
            *tile = blank(world->step.x, world->step.y, props ? COVERS_PART : COVERS_ALL);
            paint_tile(tile->pixels, source, tile->width, props ? FIRST_BLOB : 0);
        }
        add_flips(tile);
    }
}

static pf_pixel tinted(pf_pixel pixel, pf_color tint)
{
    pf_pixel result = pixel & 0xff000000U;
    for (int shift = 0; shift < 24; shift += 8)
        result |= scale_pixel(pixel & 255U << shift, tint >> shift & 255);
    return result;
}

static look paint_look(const town_recipe *recipe, dice *source, int number)
{
    static const int sides[] = {8, 8, 12, 12, 16, 16, 16, 16, 24, 24, 32, 32, 48, 48, 64, 96};
    look made = {.tint = PF_RGB(0xffffff), .is_rect = recipe->immediate && number % 4 == 0};
    int side = recipe->varied      ? sides[number % 16]
               : made.is_rect      ? 4 + number * 3 / 4
               : recipe->isometric ? 24
                                   : 16;
    bool soft = recipe->varied && number % 5 == 1;
    if (made.is_rect || (recipe->varied && number % 5 == 3))
        made.tint = random_hue(source);
    made.plain = blank(side, side, soft ? COVERS_SOFTLY : COVERS_PART);
    made.tinted = blank(side, side, made.plain.covers);
    paint_disc(made.plain.pixels, made.plain.straight, source, side, side / 2.0, soft);
    for (int i = 0; i < side * side; i++) {
        made.tinted.pixels[i] = made.is_rect ? made.tint : tinted(made.plain.pixels[i], made.tint);
        made.tinted.straight[i] = tinted(made.plain.straight[i], made.tint);
    }
    return made;
}

/* A row of gauges along the top of the screen. */
static void paint_hud(town *world, dice *source)
{
    picture *hud = &world->hud;
    *hud = blank(world->width / 2, world->height / 12, COVERS_PART);
    pf_color hue = random_hue(source);
    for (int y = 4; y < hud->height; y++)
        for (int x = 0; x < hud->width; x++)
            hud->pixels[y * hud->width + x] = x % 60 < 4 ? 0 : speckled(source, hue);
}

void town_paint_art(town *world, dice *source)
{
    paint_tiles(world, world->ground_tiles, GROUND_TILES, source, false);
    paint_tiles(world, world->prop_tiles, PROP_TILES, source, true);
    for (int i = 0; i < LOOKS; i++)
        world->looks[i] = paint_look(world->recipe, source, i);
    if (world->recipe->varied)
        paint_hud(world, source);
}

static void free_pictures(picture *pictures, int count)
{
    for (int i = 0; i < count; i++) {
        free(pictures[i].pixels);
        free(pictures[i].straight);
    }
}

void town_free_art(town *world)
{
    free_pictures(world->ground_tiles, GROUND_TILES * FLIPS);
    free_pictures(world->prop_tiles, PROP_TILES * FLIPS);
    free_pictures(&world->hud, 1);
    for (int i = 0; i < LOOKS; i++) {
        free_pictures(&world->looks[i].plain, 1);
        free_pictures(&world->looks[i].tinted, 1);
    }
}
