/* A kind of scene that is more like a game: ground, props that stand on it, and actors of many
 * looks. */
#ifndef BENCH_RENDER_TOWN_H
#define BENCH_RENDER_TOWN_H

#include "render/blitter.h"
#include "render/motion.h"
#include "render/scene.h"

enum {
    /* A cell holds one of these tiles, times FLIPS, plus its flips. */
    GROUND_TILES = 64,
    FIRST_WATER = GROUND_TILES - 4, /* its frames are the last ground tiles */
    PROP_TILES = 32,
    FLIPS = 4,
    EMPTY_CELL = -1,
    CELL_COUNT = 32768,
    WATER_MILLISECONDS = 150,
    FRAME_MILLISECONDS = 16,
    LOOKS = 32,
    MOST_ACTORS = 2000
};

typedef struct town_recipe {
    bool isometric; /* with tall props, among which the actors are sorted */
    bool varied;    /* water, flipped tiles, sorted actors of many sizes, and a HUD */
    bool immediate; /* the actors are immediate calls, and some are rectangles */
    int prop_percentage;
    pf_point camera_speed;
    int actor_count;
    int one_moves_in;
} town_recipe;

typedef struct picture {
    int width, height;
    coverage covers;
    pf_pixel *pixels;
    pf_color *straight; /* the same with straight alpha, if it is soft */
} picture;

typedef struct look {
    picture plain;
    pf_color tint;
    picture tinted; /* as it is drawn */
    bool is_rect;   /* of the tint's colour */
} look;

/* Cells are kept by their rows on the screen, of which an isometric map shifts every other. */
typedef struct town {
    const town_recipe *recipe;
    int width, height;
    pf_point step; /* from a cell to the next, and from a row to the next */
    int columns, rows;
    int16_t ground[CELL_COUNT], props[CELL_COUNT];
    picture ground_tiles[GROUND_TILES * FLIPS], prop_tiles[PROP_TILES * FLIPS];
    look looks[LOOKS];
    picture hud;
    uint8_t actor_looks[MOST_ACTORS];
    sprite_place *places; /* of each actor, frame after frame */
    bitmap planes[2];     /* drawn when a peer first asks: the ground, and that with the props */
} town;

extern const scene_kind town_kind;

static inline int town_cell(const town *world, int column, int row)
{
    return (row & (world->rows - 1)) * world->columns + (column & (world->columns - 1));
}

/* Where a picture lies when it stands in a cell. */
static inline box town_cell_box(const town *world, int column, int row, const picture *tile,
                                pf_point camera)
{
    bool isometric = world->recipe->isometric;
    int left =
        column * world->step.x - (isometric && row % 2 == 0 ? world->step.x / 2 : 0) - camera.x;
    int bottom = (row + 1 + isometric) * world->step.y - camera.y;
    return (box){left, bottom - tile->height, left + tile->width, bottom};
}

/* At least the cells in which pictures of that size touch a box of the screen. */
box town_cells_near(const town *world, box clip, const picture *tile, pf_point camera);

static inline const sprite_place *town_places(const town *world, int frame)
{
    return &world->places[frame % MOTION_PERIOD * world->recipe->actor_count];
}

static inline box town_actor_box(const town *world, const sprite_place *places, int actor)
{
    const picture *shown = &world->looks[world->actor_looks[actor]].tinted;
    return (box){places[actor].x, places[actor].y, places[actor].x + shown->width,
                 places[actor].y + shown->height};
}

/* A tall prop hides the actors whose feet are above this, on the screen. */
static inline int town_row_middle(const town *world, int row, pf_point camera)
{
    return (row + 1) * world->step.y - camera.y;
}

/* The picture that a cell of the ground shows in a frame. */
static inline int town_ground_now(int held, int frame)
{
    int step = frame * FRAME_MILLISECONDS / WATER_MILLISECONDS % (GROUND_TILES - FIRST_WATER);
    return held / FLIPS == FIRST_WATER ? held + step * FLIPS : held;
}

/* Sorts actors by their feet, and then by their numbers. It is quick if they are nearly in order.
 */
void town_sort(const town *world, const sprite_place *places, int *order);

/* The town owns the pixels. */
bitmap town_plane(town *world, bool with_props);

/* The parts of `town_kind` that have files of their own. `made` is a town. */
void town_paint_art(town *world, dice *source);
void town_free_art(town *world);
painter town_playfield(const void *made);
int town_peer_count(const void *made);
painter town_peer(void *made, int index);

#endif
