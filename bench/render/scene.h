/* What the render suite needs of a scene. To add one, define it and list it in suite.c. */
#ifndef BENCH_RENDER_SCENE_H
#define BENCH_RENDER_SCENE_H

#include <playfield/playfield.h>

/* One way of drawing a scene's frames. */
typedef struct painter {
    const char *library;
    const char *setup;
    void *state;
    void (*paint)(void *state, int frame);
    /* Where the last frame painted lies, with the pixels from one row to the next. */
    const pf_pixel *(*pixels)(const void *state, int *pitch);
    void (*destroy)(void *state);
    int tolerance;   /* the levels by which a channel may differ from the reference */
    pf_scene *scene; /* NULL for a peer */
} painter;

/* Scenes of one kind differ only in their recipes. */
typedef struct scene_kind {
    void *(*create)(const void *recipe, int width, int height);
    void (*destroy)(void *world);
    /* Draws a frame in the plainest way. Its rows follow each other with no gap. */
    void (*reference)(const void *world, int frame, pf_pixel *pixels);
    painter (*playfield)(const void *world);
    /* Counts the peers' set-ups that can draw this world, and makes one of them. */
    int (*peer_count)(const void *world);
    painter (*peer)(void *world, int index);
} scene_kind;

typedef struct render_scene {
    const char *name;
    const scene_kind *kind;
    const void *recipe;
    /* Playfield slides its frame here, and now and then pays to move it back. */
    bool slides;
} render_scene;

extern const render_scene still_scene, scroll_scene, scroll_copy_scene, parallax_scene,
    tiles8_scene, tiles32_scene, swarm_scene, swarm_alpha_scene, affine_scene, mixed_scene,
    isometric_scene, immediate_scene;

#endif
