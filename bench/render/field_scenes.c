#include "render/field.h"

#define MEADOW                                                                                     \
    .layers = {{FILL_SOLID, FIRST_BLOB, 1}, {FILL_SCATTERED, 30, 1}, {FILL_SCATTERED, 10, 1}},     \
    .tile_side = 16, .layer_count = 3, .layers_behind = 2

static const field_recipe still = {MEADOW, .sprite_count = 16};
static const field_recipe scroll = {MEADOW, .camera_speed = {2, 1}, .sprite_count = 64};
static const field_recipe scroll_copy = {MEADOW, .camera_speed = {2, 1}, .sprite_count = 64,
                                         .copied = true};

#define HILLS                                                                                      \
    .layers = {{FILL_SOLID, 32, 0.25},                                                             \
               {FILL_HILLS, 0, 0.5},                                                               \
               {FILL_HILLS, 0, 0.75},                                                              \
               {FILL_HILLS, 0, 1}},                                                                \
    .layer_count = 4, .layers_behind = 4, .camera_speed = {2, 1}, .sprite_count = 64

static const field_recipe parallax = {HILLS, .tile_side = 16};
static const field_recipe tiles8 = {HILLS, .tile_side = 8};
static const field_recipe tiles32 = {HILLS, .tile_side = 32};

#define SWARM                                                                                      \
    .layers = {{FILL_SOLID, FIRST_BLOB, 1}}, .tile_side = 16, .layer_count = 1,                    \
    .layers_behind = 1, .sprite_count = 10000

static const field_recipe swarm = {SWARM};
static const field_recipe swarm_alpha = {SWARM, .soft_sprites = true};

const render_scene still_scene = {"still", &field_kind, &still, false};
const render_scene scroll_scene = {"scroll", &field_kind, &scroll, true};
const render_scene scroll_copy_scene = {"scroll_copy", &field_kind, &scroll_copy, false};
const render_scene parallax_scene = {"parallax", &field_kind, &parallax, false};
const render_scene tiles8_scene = {"tiles8", &field_kind, &tiles8, false};
const render_scene tiles32_scene = {"tiles32", &field_kind, &tiles32, false};
const render_scene swarm_scene = {"swarm", &field_kind, &swarm, false};
const render_scene swarm_alpha_scene = {"swarm_alpha", &field_kind, &swarm_alpha, false};
