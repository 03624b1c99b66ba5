/* A scene holds layers, sprites and palettes. Views draw it. It needs no window and no game. */
#ifndef PLAYFIELD_SCENE_H
#define PLAYFIELD_SCENE_H

#include "map.h"

PF_BEGIN_API

/* Opaque. A game has one for each stage, which pf_stage_scene gives. */
typedef struct pf_scene pf_scene;

/* A handle of a layer: see layer.h. */
typedef struct pf_layer {
    uint64_t id;
} pf_layer;

/* A handle of a sprite: see sprite.h. */
typedef struct pf_sprite {
    uint64_t id;
} pf_sprite;

/* A handle of a palette: see palette.h. */
typedef struct pf_palette {
    uint64_t id;
} pf_palette;

/* A scene's settings. */
typedef struct pf_scene_desc {
    /* The drawing kernels: "scalar", "sse2", "avx2", "avx512" or "neon"; in a browser, only "wasm".
     * Default: the environment's PLAYFIELD_SIMD, or else the fastest that the processor has. All
     * give the same pixels. */
    const char *simd;
    /* How much prepared art is kept after its last use. Default: 8 MiB. */
    size_t cache_bytes;
} pf_scene_desc;

/* Makes an empty scene, which the caller destroys. Fails if the kernels asked for are unknown, or
 * this processor cannot run them. */
#define pf_scene_create(context, ...)                                                              \
    pf_scene_create_sized((context), (__VA_ARGS__), sizeof(pf_scene_desc))
PF_API pf_scene *pf_scene_create_sized(pf_context *context, const pf_scene_desc *desc,
                                       size_t desc_size);

/* Destroys a scene, with its layers, sprites, palettes and views. */
PF_API void pf_scene_destroy(pf_scene *scene);

/* The name of the kernels in use. */
PF_API const char *pf_scene_simd(const pf_scene *scene);

/* The most threads that help a scene to draw. */
#define PF_MAX_WORKERS 15

/* Shares large redraws with that many more threads, which gives the same pixels. A scene starts
 * with none, and gets fewer than it asks for where there are no more to be had. Fails unless
 * `count` is from 0 to PF_MAX_WORKERS. */
PF_API bool pf_scene_set_workers(pf_scene *scene, int count);

/* Sets the clock that animated tiles and palette cycles follow. It starts at 0, and may go back. */
PF_API void pf_scene_set_time(pf_scene *scene, double seconds);
/* The earliest time at which an animation or a palette cycle in view moves on, or infinity: how
 * long a loop with nothing else to do may sleep. Ask straight after rendering. */
PF_API double pf_scene_next_change(const pf_scene *scene);

/* A picture is prepared for drawing when it is first used. A budget spreads that work, for sprites,
 * over ticks. Until a sprite's picture is whole, the sprite shows its last one, or nothing. */
typedef struct pf_budget_desc {
    int rows;       /* of pixels, written each time. Default: one whole picture */
    int wait_ticks; /* in which nothing is written, after each time */
    /* The rows of each sprite that are scaled or turned in a tick. One that comes out higher keeps
     * its last whole picture until the next is done. Default: no limit. */
    int affine_rows;
} pf_budget_desc;

/* NULL, or all zeros, turns the budget off, as it is at first, and prepares all that is waiting. */
#define pf_scene_set_budget(scene, ...)                                                            \
    pf_scene_set_budget_sized((scene), (__VA_ARGS__), sizeof(pf_budget_desc))
PF_API bool pf_scene_set_budget_sized(pf_scene *scene, const pf_budget_desc *desc,
                                      size_t desc_size);

/* Does one tick's share of the waiting work: one picture after another, oldest sprite first. Skip
 * it in a tick with no time to spare. If memory runs out it fails, and the sprites go on waiting.
 */
PF_API bool pf_scene_prepare(pf_scene *scene);
/* Does all of it, as before a screenshot. */
PF_API bool pf_scene_prepare_all(pf_scene *scene);
/* How many sprites are waiting for a picture. */
PF_API int pf_scene_waiting_count(const pf_scene *scene);

/* A map to show, and where. */
typedef struct pf_scene_map_desc {
    const pf_map *map;
    pf_vec2 position; /* of the map's 0,0 */
    bool no_parallax; /* every layer moves with the camera */
} pf_scene_map_desc;

/* Puts a layer on top of the scene for each tile, image and object layer of a map, hidden ones
 * included, with a sprite for each tile object. Tiles are not copied. The background colour is
 * left to the view. */
#define pf_scene_add_map(scene, ...)                                                               \
    pf_scene_add_map_sized((scene), (__VA_ARGS__), sizeof(pf_scene_map_desc))
PF_API bool pf_scene_add_map_sized(pf_scene *scene, const pf_scene_map_desc *desc,
                                   size_t desc_size);

/* These give the layers in the order in which they are drawn. A null handle if `index` is out of
 * range. */
PF_API int pf_scene_layer_count(const pf_scene *scene);
PF_API pf_layer pf_scene_layer_at(const pf_scene *scene, int index);
/* The lowest layer of that name, or a null handle. */
PF_API pf_layer pf_scene_find_layer(const pf_scene *scene, const char *name);

PF_END_API

#endif
