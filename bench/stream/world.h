/* The generated worlds of the stream suite. */
#ifndef BENCH_STREAM_WORLD_H
#define BENCH_STREAM_WORLD_H

#include <stdbool.h>

enum {
    WORLD_TILE = 16
};

typedef struct world {
    const char *name;
    const char *path; /* of its pack */
    int side;         /* in tiles */
    int entities;
} world;

/* Writes the pack, unless it is there from an earlier run. */
bool world_make(const world *wanted);

#endif
