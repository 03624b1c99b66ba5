#include "probe.h"

#include "base/hash.h"
#include "render/scene.h"

#include <stdio.h>

enum {
    WIDTH = 397,
    HEIGHT = 251,
    SIDE = 64,
    SPRITES = 120,
    FRAMES = 6,
    WORKERS = 3
};

static uint32_t noise(int place)
{
    return (uint32_t)pfi_hash_add(0, (uint64_t)place);
}

/* The kinds are opaque, masked and blended. */
static const pf_image *make_image(pf_context *context, int width, int kind)
{
    pf_color colors[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++)
        colors[i] = kind == 2 ? noise(i) : kind == 1 && noise(i) & 1 ? 0 : noise(i) | 0xff000000U;
    return pf_image_create(context,
                           &(pf_image_desc){.width = width, .height = SIDE, .colors = colors});
}

static void add_sprites(pf_context *context, pf_scene *scene)
{
    pf_layer layer = pf_layer_create(scene, NULL);
    for (int i = 0; i < SPRITES; i++) {
        pf_sprite_desc sprite = {.layer = layer,
                                 .image = make_image(context, 1 + i % SIDE, i % 3),
                                 .position = {noise(i) % WIDTH, noise(-i) % HEIGHT},
                                 .tint = {.value = i % 7 ? 0 : noise(i)},
                                 .flash = i % 11 ? 0 : noise(i),
                                 .blend = i % 5 < 3 ? (pf_blend)(i % 5) : PF_BLEND_NORMAL};
        pf_sprite_create(scene, &sprite);
        pf_image_release(sprite.image);
    }
}

static uint64_t draw(int workers)
{
    pf_context *context = pf_context_create(NULL);
    pf_scene *scene = pf_scene_create(context, NULL);
    EXPECT(pf_scene_set_workers(scene, workers) && scene->crew.count == workers);
    scene->strip_area = 1 << 10; /* so that a small frame is shared */
    const pf_image *ground = make_image(context, SIDE, 0);
    pf_layer bent = pf_layer_create(
        scene, &(pf_layer_desc){.image = ground, .repeat_x = true, .repeat_y = true});
    pf_image_release(ground);
    add_sprites(context, scene);
    pf_view *view = pf_view_create(scene, &(pf_view_desc){.width = WIDTH, .height = HEIGHT});
    uint64_t hash = 0;
    for (int turn = 1; turn <= FRAMES; turn++) {
        pf_matrix matrix = {turn / 4.0, -0.125, 0, 0.125, turn / 4.0, 0};
        pf_layer_set_effect(scene, bent, &(pf_effect_desc){.matrix = matrix});
        const pf_frame *frame = pf_view_render(view);
        EXPECT(pf_context_error(context) == PF_OK);
        for (ptrdiff_t y = 0; y < HEIGHT; y++)
            hash = pfi_hash_bytes(hash, frame->pixels + y * frame->pitch, sizeof(pf_pixel[WIDTH]));
    }
    EXPECT(!workers || scene->crew.shares.capacity);
    if (workers)
        printf("%s\n", pf_scene_simd(scene));
    pf_scene_destroy(scene);
    pf_context_destroy(context);
    return hash;
}

void draw_with_workers(void)
{
    uint64_t alone = draw(0);
    EXPECT(draw(WORKERS) == alone);
    printf("%016llx\n", (unsigned long long)alone);
}
