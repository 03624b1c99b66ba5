/* The scene that both engines play: boxes that bounce through a map of walls, pass through each
 * other, and report when they begin and cease to overlap. */
#ifndef BENCH_STAGE_ARENA_H
#define BENCH_STAGE_ARENA_H

#include <stdbool.h>

enum {
    ARENA_TILE = 16,
    ARENA_BOX = 12,
    ARENA_TICK_RATE = 60
};

typedef struct arena_box {
    double x, y;             /* of its middle */
    double speed_x, speed_y; /* pixels a second */
} arena_box;

typedef struct arena {
    int side;    /* in tiles */
    bool *walls; /* row by row: the border, and a tenth of the rest */
    int box_count;
    arena_box *boxes;
} arena;

/* At the density of 10,000 boxes on 256x256 tiles. */
arena arena_make(int box_count);
void arena_free(arena *scene);

/* One engine that plays it. */
typedef struct arena_player {
    const char *name;
    void *engine;
    void (*tick)(void *engine);
    arena_box (*box)(const void *engine, int index);
    long (*meetings)(const void *engine); /* the overlaps that have begun so far */
    void (*destroy)(void *engine);
} arena_player;

/* `engine` is NULL if it could not be set up. */
arena_player arena_on_playfield(const arena *scene);
arena_player arena_on_chipmunk(const arena *scene, bool spatial_hash);

#endif
