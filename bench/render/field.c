#include "render/field.h"

#include "memory.h"

#include <math.h>
#include <stdlib.h>

enum {
    /* Each layer of hills has tiles of its own. */
    GROUND_TILES = FIRST_BLOB / MOST_LAYERS,
    SLOPE_TILES = (TILE_COUNT - FIRST_SLOPE) / MOST_LAYERS
};

/* A range of hills repeats about once a screen, so that any view is about 40% filled. */
static void fill_hills(field *world, int layer, dice *source)
{
    int period = 1; /* in rows */
    while (2 * period * world->side <= world->height)
        period *= 2;
    double broad_phase = dice_between(source, 0, 2 * M_PI);
    double fine_phase = dice_between(source, 0, 2 * M_PI);
    long heights[MAP_WIDTH / SMALLEST_TILE] = {0};
    for (int column = 0; column < world->columns; column++) {
        double angle = 2 * M_PI * column / (4 * period);
        heights[column] = lround(period * (0.4 + 0.17 * sin(angle * (layer + 2) + broad_phase) +
                                           0.06 * sin(angle * (2 * layer + 7) + fine_phase)));
    }
    for (int row = 0; row < world->rows; row++)
        for (int column = 0; column < world->columns; column++) {
            int level = period - row % period;
            bool buried = level < heights[column] &&
                          level <= heights[(column + 1) % world->columns] &&
                          level <= heights[(column + world->columns - 1) % world->columns];
            int tile = buried ? layer * GROUND_TILES + dice_below(source, GROUND_TILES)
                              : FIRST_SLOPE + layer * SLOPE_TILES + dice_below(source, SLOPE_TILES);
            world->maps[layer][row * world->columns + column] =
                (int16_t)(level > heights[column] ? NO_TILE : tile);
        }
}

static int random_tile(const field_layer *layer, dice *source)
{
    if (layer->fill == FILL_SOLID)
        return dice_below(source, layer->amount);
    return dice_below(source, 100) < layer->amount
               ? FIRST_BLOB + dice_below(source, FIRST_SLOPE - FIRST_BLOB)
               : NO_TILE;
}

static void fill_map(field *world, int layer, dice *source)
{
    const field_layer *recipe = &world->recipe->layers[layer];
    if (recipe->fill == FILL_HILLS) {
        fill_hills(world, layer, source);
        return;
    }
    for (int row = 0; row < world->rows; row++)
        for (int column = 0; column < world->columns; column++)
            world->maps[layer][row * world->columns + column] =
                (int16_t)random_tile(recipe, source);
}

static void plan_motion(field *world, dice *source)
{
    int count = world->recipe->sprite_count;
    world->looks = allocate((size_t)count);
    world->places = allocate_huge((size_t)count * MOTION_PERIOD * sizeof *world->places);
    for (int i = 0; i < count; i++) {
        world->looks[i] = (uint8_t)dice_below(source, SPRITE_LOOKS);
        plan_path(&world->places[i], count, source, (pf_point){world->width, world->height},
                  SPRITE_SIDE);
    }
}

void *field_create(const void *recipe, int width, int height)
{
    field *world = allocate_huge(sizeof *world);
    world->recipe = recipe;
    world->width = width;
    world->height = height;
    world->side = world->recipe->tile_side;
    world->columns = MAP_WIDTH / world->side;
    world->rows = MAP_HEIGHT / world->side;
    dice source = {0x9e3779b97f4a7c15U};
    art_paint(&world->art, &source, world->side, world->recipe->soft_sprites);
    for (int layer = 0; layer < world->recipe->layer_count; layer++)
        fill_map(world, layer, &source);
    plan_motion(world, &source);
    return world;
}

void field_destroy(void *made)
{
    field *world = made;
    for (int i = 0; i <= MOST_LAYERS; i++)
        free(world->planes[i].pixels);
    free(world->looks);
    free(world->places);
    free(world);
}

pf_point field_camera(const field *world, int frame)
{
    return camera_at(world->recipe->camera_speed, frame);
}

pf_point field_scroll(const field *world, int layer, int frame)
{
    pf_point camera = field_camera(world, frame);
    double parallax = world->recipe->layers[layer].parallax;
    return (pf_point){(int)(camera.x * parallax + 0.5), (int)(camera.y * parallax + 0.5)};
}

const sprite_place *field_places(const field *world, int frame)
{
    return &world->places[frame % MOTION_PERIOD * world->recipe->sprite_count];
}

static void reference_layer(const field *world, int layer, int frame, pf_pixel *pixels)
{
    pf_point scroll = field_scroll(world, layer, frame);
    for (int y = scroll.y; y < scroll.y + world->height; y++)
        for (int x = scroll.x; x < scroll.x + world->width; x++, pixels++) {
            int tile = world->maps[layer][y / world->side % world->rows * world->columns +
                                          x / world->side % world->columns];
            int within = y % world->side * world->side + x % world->side;
            if (tile != NO_TILE && world->art.tiles[tile * world->side * world->side + within])
                *pixels = world->art.tiles[tile * world->side * world->side + within];
        }
}

static void reference_sprites(const field *world, int frame, pf_pixel *pixels)
{
    const sprite_place *places = field_places(world, frame);
    for (int i = 0; i < world->recipe->sprite_count; i++) {
        const pf_pixel *texel = &world->art.sprites[world->looks[i] * SPRITE_PIXELS];
        for (int y = places[i].y; y < places[i].y + SPRITE_SIDE; y++)
            for (int x = places[i].x; x < places[i].x + SPRITE_SIDE; x++, texel++)
                if (x >= 0 && y >= 0 && x < world->width && y < world->height) {
                    pf_pixel *under = &pixels[y * world->width + x];
                    *under = *texel + scale_pixel(*under, 255 - (*texel >> 24));
                }
    }
}

static void reference(const void *made, int frame, pf_pixel *pixels)
{
    const field *world = made;
    for (int layer = 0; layer < world->recipe->layer_count; layer++) {
        reference_layer(world, layer, frame, pixels);
        if (layer + 1 == world->recipe->layers_behind)
            reference_sprites(world, frame, pixels);
    }
}

const scene_kind field_kind = {.create = field_create,
                               .destroy = field_destroy,
                               .reference = reference,
                               .playfield = field_playfield,
                               .peer_count = field_peer_count,
                               .peer = field_peer};
