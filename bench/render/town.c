#include "render/town.h"

#include "memory.h"
#include "render/art.h"

#include <limits.h>
#include <stdlib.h>

static void fill_cells(town *world, dice *source)
{
    bool varied = world->recipe->varied;
    for (int i = 0; i < CELL_COUNT; i++) {
        bool water = varied && dice_below(source, 100) < 5;
        int ground = (water ? FIRST_WATER : dice_below(source, FIRST_WATER)) * FLIPS;
        int prop = dice_below(source, PROP_TILES) * FLIPS;
        int flips = varied ? dice_below(source, FLIPS) : 0;
        bool bare = water || dice_below(source, 100) >= world->recipe->prop_percentage;
        world->ground[i] = (int16_t)(ground + flips);
        world->props[i] = (int16_t)(bare ? EMPTY_CELL : prop + flips);
    }
}

static void plan_actors(town *world, dice *source)
{
    int count = world->recipe->actor_count;
    world->places = allocate_huge((size_t)count * MOTION_PERIOD * sizeof *world->places);
    for (int i = 0; i < count; i++) {
        world->actor_looks[i] = (uint8_t)dice_below(source, LOOKS);
        plan_path(&world->places[i], count, source, (pf_point){world->width, world->height},
                  world->looks[world->actor_looks[i]].plain.width);
        bool still = dice_below(source, world->recipe->one_moves_in) > 0;
        for (int frame = 1; still && frame < MOTION_PERIOD; frame++)
            world->places[frame * count + i] = world->places[i];
    }
}

static void *create(const void *recipe, int width, int height)
{
    town *world = allocate(sizeof *world);
    world->recipe = recipe;
    world->width = width;
    world->height = height;
    world->step = world->recipe->isometric ? (pf_point){32, 8} : (pf_point){16, 16};
    world->columns = MAP_WIDTH / world->step.x;
    world->rows = MAP_HEIGHT / world->step.y;
    dice source = {0x9e3779b97f4a7c15U};
    town_paint_art(world, &source);
    fill_cells(world, &source);
    plan_actors(world, &source);
    return world;
}

static void destroy(void *made)
{
    town *world = made;
    town_free_art(world);
    free(world->planes[0].pixels);
    free(world->planes[1].pixels);
    free(world->places);
    free(world);
}

box town_cells_near(const town *world, box clip, const picture *tile, pf_point camera)
{
    int slant = world->recipe->isometric;
    return (box){(clip.left + camera.x) / world->step.x,
                 (clip.top + camera.y) / world->step.y - slant,
                 (clip.right - 1 + camera.x + slant * world->step.x / 2) / world->step.x + 1,
                 (clip.bottom - 1 + camera.y + tile->height) / world->step.y - slant};
}

void town_sort(const town *world, const sprite_place *places, int *order)
{
    int keys[MOST_ACTORS];
    for (int i = 0; i < world->recipe->actor_count; i++) {
        int actor = order[i];
        int key = town_actor_box(world, places, actor).bottom * MOST_ACTORS + actor;
        int place = i;
        for (; place > 0 && keys[place - 1] > key; place--) {
            keys[place] = keys[place - 1];
            order[place] = order[place - 1];
        }
        keys[place] = key;
        order[place] = actor;
    }
}

static void stamp(bitmap onto, const picture *shown, box place)
{
    box seen = overlap(place, (box){0, 0, onto.width, onto.height});
    for (int y = seen.top; y < seen.bottom; y++)
        for (int x = seen.left; x < seen.right; x++) {
            pf_pixel over = shown->pixels[(y - place.top) * shown->width + x - place.left];
            pf_pixel *under = &onto.pixels[y * onto.pitch + x];
            if (over)
                *under = over >> 24 == 255 ? over : over + scale_pixel(*under, 255 - (over >> 24));
        }
}

static void stamp_row(const town *world, bitmap onto, bool props, int row, pf_point camera,
                      int frame)
{
    const picture *tiles = props ? world->prop_tiles : world->ground_tiles;
    box cells = town_cells_near(world, (box){0, 0, onto.width, onto.height}, tiles, camera);
    for (int column = cells.left; column < cells.right; column++) {
        int cell = town_cell(world, column, row);
        int held = props ? world->props[cell] : town_ground_now(world->ground[cell], frame);
        if (held != EMPTY_CELL)
            stamp(onto, &tiles[held], town_cell_box(world, column, row, tiles, camera));
    }
}

static box cells_on(const town *world, bitmap onto, pf_point camera)
{
    return town_cells_near(world, (box){0, 0, onto.width, onto.height}, world->prop_tiles, camera);
}

bitmap town_plane(town *world, bool with_props)
{
    bitmap *plane = &world->planes[with_props];
    if (plane->pixels)
        return *plane;
    int pitch = MAP_WIDTH + 16; /* rows a power of two apart would compete for the cache */
    *plane = (bitmap){allocate_huge(sizeof(pf_pixel) * (size_t)pitch * MAP_HEIGHT), MAP_WIDTH,
                      MAP_HEIGHT, pitch};
    pf_point camera = {MAP_WIDTH, MAP_HEIGHT};
    box cells = cells_on(world, *plane, camera);
    for (int props = 0; props <= with_props; props++)
        for (int row = cells.top; row < cells.bottom; row++)
            stamp_row(world, *plane, props, row, camera, 0);
    return *plane;
}

static void reference(const void *made, int frame, pf_pixel *pixels)
{
    const town *world = made;
    const town_recipe *recipe = world->recipe;
    bitmap onto = {NULL, world->width, world->height, world->width};
    onto.pixels = pixels;
    pf_point camera = camera_at(recipe->camera_speed, frame);
    const sprite_place *places = town_places(world, frame);
    int order[MOST_ACTORS] = {0};
    for (int i = 0; i < recipe->actor_count; i++)
        order[i] = i;
    if (!recipe->immediate)
        town_sort(world, places, order);
    box cells = cells_on(world, onto, camera);
    for (int row = cells.top; row < cells.bottom; row++)
        stamp_row(world, onto, false, row, camera, frame);
    for (int row = cells.top, next = 0; row < cells.bottom || next < recipe->actor_count;) {
        box actor = next < recipe->actor_count ? town_actor_box(world, places, order[next])
                                               : (box){.bottom = INT_MAX};
        if (row < cells.bottom &&
            (!recipe->isometric || town_row_middle(world, row, camera) <= actor.bottom))
            stamp_row(world, onto, true, row++, camera, frame);
        else
            stamp(onto, &world->looks[world->actor_looks[order[next++]]].tinted, actor);
    }
    stamp(onto, &world->hud, (box){0, 0, world->hud.width, world->hud.height});
}

const scene_kind town_kind = {.create = create,
                              .destroy = destroy,
                              .reference = reference,
                              .playfield = town_playfield,
                              .peer_count = town_peer_count,
                              .peer = town_peer};

static const town_recipe mixed = {.varied = true,
                                  .prop_percentage = 20,
                                  .camera_speed = {2, 1},
                                  .actor_count = 300,
                                  .one_moves_in = 1};
static const town_recipe isometric = {.isometric = true,
                                      .prop_percentage = 10,
                                      .camera_speed = {2, 1},
                                      .actor_count = 200,
                                      .one_moves_in = 1};
static const town_recipe immediate = {
    .immediate = true, .actor_count = MOST_ACTORS, .one_moves_in = 20};

const render_scene mixed_scene = {"mixed", &town_kind, &mixed, false};
const render_scene isometric_scene = {"isometric", &town_kind, &isometric, false};
const render_scene immediate_scene = {"immediate", &town_kind, &immediate, false};
