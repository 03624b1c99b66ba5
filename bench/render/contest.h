/* Checks and times Playfield and its peers on one scene at one size. */
#ifndef BENCH_RENDER_CONTEST_H
#define BENCH_RENDER_CONTEST_H

#include "render/scene.h"
#include "suite.h"

typedef struct outcome {
    double ours, peer;           /* microseconds a frame */
    const char *library, *setup; /* of the best peer, or NULL if none was run */
} outcome;

/* Returns false, having said why, if a picture is wrong. */
bool run_contest(const render_scene *scene, int width, int height, const options *asked,
                 outcome *result);

void run_for_profiler(const render_scene *scene, int width, int height, int frames);

#endif
