/* A small scene, and exact assertions on its frames. */
#ifndef TESTS_RENDER_RIG_H
#define TESTS_RENDER_RIG_H

#include "support/testing.h"

enum {
    WIDTH = 320,
    HEIGHT = 192,
    TILE = 16
};

#define RED PF_RGB(0xff0000)
#define GREEN PF_RGB(0x00ff00)
#define BLUE PF_RGB(0x0000ff)
#define WHITE PF_RGB(0xffffff)

/* Tile N of the rig's tileset is filled with entry N of its indexed image. */
enum {
    GRASS, /* green */
    BRICK, /* red */
    WATER, /* blue for 100 ms, and then FOAM for 150 */
    FOAM,  /* white */
    TILE_COUNT
};

typedef struct rig {
    watched watch;
    pf_context *context;
    const pf_tileset *tileset;
    pf_scene *scene;
    pf_layer ground; /* grass, in the cells from -32 to 31 on both axes */
    pf_layer actors; /* empty, with no grid */
    pf_view *view;   /* at 0,0, and rendered once */
} rig;

/* For cmocka: `*state` is a `rig *`. */
int rig_setup(void **state);
int rig_teardown(void **state);
#define rig_test(test) cmocka_unit_test_setup_teardown(test, rig_setup, rig_teardown)

/* The caller releases these. They are NULL on failure. */
const pf_tileset *make_tileset(pf_context *context);
const pf_image *make_plain_image(pf_context *context, int width, int height, pf_color color);

static inline pf_tile tile_of(const rig *with, int id)
{
    return (pf_tile){.tileset = with->tileset, .id = id};
}

/* These assert that they succeed. */
pf_sprite add_sprite(const rig *with, pf_layer layer, int id, double x, double y);
/* A layer with an image of one colour, which lies at `place`. */
pf_layer add_panel(const rig *with, pf_layer_desc desc, pf_rect place, pf_color color);
const pf_frame *render(const rig *with);

static inline pf_pixel pixel_at(const pf_frame *frame, int x, int y)
{
    return frame->pixels[y * frame->pitch + x];
}

int count_pixels(const pf_frame *frame, pf_pixel pixel);
uint64_t hash_pixels(const pf_frame *frame);

/* Asserts that a frame slid by `x`, `y`, and that its changed rectangles, which may not overlap,
 * cover just the pixels of those given. */
#define assert_slid(frame, x, y, ...)                                                              \
    assert_changes_at((frame), (pf_point){(x), (y)}, (const pf_rect[]){__VA_ARGS__},               \
                      COUNT(((const pf_rect[]){__VA_ARGS__})), __FILE__, __LINE__)
#define assert_changed(frame, ...) assert_slid(frame, 0, 0, __VA_ARGS__)
#define assert_unchanged(frame) assert_changed(frame, {0})
#define assert_all_changed(frame) assert_changed(frame, {0, 0, WIDTH, HEIGHT})
void assert_changes_at(const pf_frame *frame, pf_point slide, const pf_rect *rects, int count,
                       const char *file, int line);

#endif
