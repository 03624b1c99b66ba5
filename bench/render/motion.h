/* Things that bounce about the screen, worked out ahead so that no painter pays for it. */
#ifndef BENCH_RENDER_MOTION_H
#define BENCH_RENDER_MOTION_H

#include "dice.h"

#include <playfield/playfield.h>

enum {
    /* Every scene's world wraps at this size. */
    MAP_WIDTH = 4096,
    MAP_HEIGHT = 2048,
    MOTION_PERIOD = 256 /* the frames after which things are back where they began */
};

/* A top-left corner on the screen. */
typedef struct sprite_place {
    int16_t x, y;
} sprite_place;

/* Writes a thing's place in each frame of the period, `stride` apart. Its middle stays on the
 * screen. */
void plan_path(sprite_place *places, int stride, dice *source, pf_point screen, int side);

/* It starts off the grid, so that tiles are cut at every edge. */
static inline pf_point camera_at(pf_point speed, int frame)
{
    return (pf_point){101 + speed.x * frame, 37 + speed.y * frame};
}

#endif
