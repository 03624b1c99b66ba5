/* Values at and past the limits. Under UBSan these also show that no arithmetic overflows. */
#include "render/rig.h"

#include <float.h>
#include <limits.h>
#include <math.h>

#define FAR ((double)PF_MAX_COORDINATE)

static const pf_frame *look_at(const rig *with, double x, double y)
{
    assert_true(pf_view_set_camera(with->view, (pf_vec2){x, y}));
    return render(with);
}

static void a_sprite_past_the_limit_is_drawn_at_it(void **state)
{
    rig *with = *state;
    pf_sprite sprite = add_sprite(with, with->actors, BRICK, 0, 0);
    const double distances[] = {FAR, FAR + 1, 1e10, DBL_MAX, INFINITY};
    for (int i = 0; i < COUNT(distances); i++) {
        assert_true(
            pf_sprite_set_position(with->scene, sprite, (pf_vec2){distances[i], -distances[i]}));
        const pf_frame *frame = look_at(with, FAR - 30, -DBL_MAX);
        assert_int_equal(count_pixels(frame, RED), TILE * TILE);
        assert_int_equal(pixel_at(frame, 30, 0), RED);
        assert_true(
            pf_sprite_set_position(with->scene, sprite, (pf_vec2){-distances[i], distances[i]}));
        assert_int_equal(count_pixels(render(with), RED), 0);
    }
}

static void the_farthest_cells_are_drawn(void **state)
{
    rig *with = *state;
    int last = PF_MAX_COORDINATE / TILE;
    assert_true(pf_layer_set_tile(with->scene, with->ground, -last, -last, tile_of(with, BRICK)));
    assert_true(
        pf_layer_set_tile(with->scene, with->ground, last - 1, last - 1, tile_of(with, FOAM)));
    assert_int_equal(pixel_at(look_at(with, -FAR, -FAR), 0, 0), RED);
    const pf_frame *frame = look_at(with, FAR - WIDTH, FAR - HEIGHT);
    assert_int_equal(pixel_at(frame, WIDTH - 1, HEIGHT - 1), WHITE);
    assert_int_equal(count_pixels(frame, WHITE), TILE * TILE);
}

static void a_repeating_layer_looks_the_same_far_away(void **state)
{
    rig *with = *state;
    pf_layer_destroy(with->scene, with->ground);
    for (pf_orientation orientation = PF_ORTHOGONAL; orientation <= PF_OBLIQUE; orientation++) {
        pf_layer layer =
            pf_layer_create(with->scene, &(pf_layer_desc){.grid = {.cell_width = 2 * TILE,
                                                                   .cell_height = 2 * TILE,
                                                                   .orientation = orientation,
                                                                   .skew_x = 8},
                                                          .image = with->tileset->image,
                                                          .repeat_x = true,
                                                          .repeat_y = true,
                                                          .columns = 4,
                                                          .rows = 2});
        assert_true(pf_layer_set_tile(with->scene, layer, INT_MIN, INT_MAX, tile_of(with, BRICK)));
        uint64_t picture = hash_pixels(look_at(with, 3, 5));
        double far = FAR - 4096; /* a whole number of repeats on every grid */
        for (int corner = 0; corner < 4; corner++)
            assert_int_equal(hash_pixels(look_at(with, 3 + (corner & 1 ? far : -far),
                                                 5 + (corner & 2 ? far : -far))),
                             picture);
        pf_layer_destroy(with->scene, layer);
    }
}

static void scale_and_origin_stop_at_their_limits(void **state)
{
    rig *with = *state;
    pf_sprite sprite = add_sprite(with, with->actors, BRICK, 0, 0);
    pf_sprite_set_scale(with->scene, sprite, (pf_vec2){1e300, -1e300});
    assert_int_equal(count_pixels(look_at(with, 1024 * TILE - 7, -3), RED), 7 * 3);
    pf_sprite_set_origin(with->scene, sprite, (pf_vec2){-1e300, 0});
    assert_int_equal(count_pixels(look_at(with, 1024.0 * 65536 + 7 - WIDTH, -3), RED), 7 * 3);
    pf_sprite_set_scale(with->scene, sprite, (pf_vec2){1024, nextafter(1.0 / 1024, 0)});
    assert_int_equal(count_pixels(render(with), RED), 0);
}

/* The picture is 1,024 pixels high, so that it comes out as a line one pixel thick. */
static void the_most_stretched_sprite_is_drawn_where_it_lies(void **state)
{
    rig *with = *state;
    const pf_image *image = make_plain_image(with->context, 4, 1024, RED);
    pf_sprite sprite =
        pf_sprite_create(with->scene, &(pf_sprite_desc){.layer = with->actors,
                                                        .image = image,
                                                        .origin = {65536, 65536},
                                                        .scale = PF_SET(1024, 1.0 / 1024)});
    pf_image_release(image);
    for (int degrees = 0; degrees < 360; degrees += 15) {
        pf_sprite_set_rotation(with->scene, sprite, degrees);
        double along = (2 - 65536) * 1024.0;
        double down = -63.5;
        const pf_frame *frame =
            look_at(with, along * pf_cos(degrees) - down * pf_sin(degrees) - WIDTH / 2.0,
                    along * pf_sin(degrees) + down * pf_cos(degrees) - HEIGHT / 2.0);
        assert_in_range(count_pixels(frame, RED), 1, 2 * WIDTH);
    }
}

static void huge_shapes_are_exact_where_they_are_seen(void **state)
{
    rig *with = *state;
    pf_scene *scene = with->scene;
    pf_layer layer = with->actors;
    pf_draw_line(pf_layer_canvas(scene, layer), (pf_vec2){-INFINITY, -1e30}, (pf_vec2){FAR, FAR},
                 RED);
    const pf_frame *frame = render(with);
    assert_int_equal(count_pixels(frame, RED), HEIGHT);
    assert_int_equal(pixel_at(frame, 100, 100), RED);

    pf_canvas_clear(pf_layer_canvas(scene, layer));
    pf_draw_circle(pf_layer_canvas(scene, layer), (pf_vec2){0, FAR}, FAR - 150, RED);
    pf_draw_circle_outline(pf_layer_canvas(scene, layer), (pf_vec2){-FAR + 10, 0}, INFINITY, BLUE);
    frame = render(with);
    assert_int_equal(count_pixels(frame, RED), (WIDTH - 1) * (HEIGHT - 150));
    assert_int_equal(count_pixels(frame, BLUE), HEIGHT);
    assert_int_equal(pixel_at(frame, 10, 0), BLUE);

    pf_canvas_clear(pf_layer_canvas(scene, layer));
    pf_draw_rect(pf_layer_canvas(scene, layer), (pf_vec2){5 - FAR, 7 - FAR}, (pf_vec2){1e30, 1e30},
                 RED);
    pf_draw_rect_outline(pf_layer_canvas(scene, layer), (pf_vec2){WIDTH - 9, HEIGHT - 9},
                         (pf_vec2){FAR, FAR}, BLUE);
    pf_draw_circle(pf_layer_canvas(scene, layer), (pf_vec2){50, 50}, -INFINITY, RED);
    frame = render(with);
    assert_int_equal(count_pixels(frame, RED), 5 * 7);
    assert_int_equal(count_pixels(frame, BLUE), 9 + 8);
}

static double any_extreme(uint64_t *seed)
{
    static const double sizes[] = {0,    0,     1,       1,   DBL_MIN, 1.0 / 1024, 0.5,  45,
                                   1024, 65536, FAR - 1, FAR, 2 * FAR, 4294967296, 1e18, DBL_MAX};
    double size = sizes[random_int(seed, 0, COUNT(sizes) - 1)];
    return random_bits(seed) & 1 ? size : -size;
}

static pf_vec2 any_extremes(uint64_t *seed)
{
    double x = any_extreme(seed);
    return (pf_vec2){x, any_extreme(seed)};
}

static void change_to_an_extreme(const rig *with, pf_layer layer, pf_sprite sprite, uint64_t *seed)
{
    pf_scene *scene = with->scene;
    pf_vec2 a = any_extremes(seed);
    pf_vec2 b = any_extremes(seed);
    int change = random_int(seed, 0, 8);
    if (change == 0) {
        pf_layer_set_offset(scene, layer, a);
    } else if (change == 1) {
        pf_layer_set_parallax(scene, layer, a);
        pf_layer_set_parallax_origin(scene, layer, b);
    } else if (change == 2) {
        pf_sprite_set_position(scene, sprite, a);
        pf_sprite_set_depth(scene, sprite, b.x < 0 ? INT_MIN : INT_MAX);
    } else if (change == 3) {
        pf_sprite_set_origin(scene, sprite, a);
        pf_sprite_set_scale(scene, sprite, (pf_vec2){1, 1});
        pf_sprite_set_rotation(scene, sprite, 0);
    } else if (change == 4) {
        pf_sprite_set_scale(scene, sprite, a);
        pf_sprite_set_rotation(scene, sprite, b.x);
    } else if (change == 5) {
        pf_canvas_clear(pf_layer_canvas(scene, layer));
        pf_draw_line(pf_layer_canvas(scene, layer), a, b, RED);
        pf_draw_rect_outline(pf_layer_canvas(scene, layer), a, b, BLUE);
        pf_draw_circle_outline(pf_layer_canvas(scene, layer), a, b.x, WHITE);
    } else if (change == 6) {
        pf_scene_set_time(scene, a.x);
    } else {
        pf_view_set_camera(with->view, a);
    }
}

static void any_mix_of_extremes_gives_what_a_new_view_sees(void **state)
{
    rig *with = *state;
    pf_scene *scene = with->scene;
    pf_view_resize(with->view, 40, 36);
    pf_palette_cycle(scene, pf_palette_of_image(scene, with->tileset->image), 0, 2, INT_MIN);
    for (uint64_t round = 0; round < 20; round++) {
        uint64_t seed = round;
        pf_layer layer = pf_layer_create(
            scene, &(pf_layer_desc){.grid = {.cell_width = TILE,
                                             .cell_height = TILE,
                                             .orientation = round % 5,
                                             .hex_side = 6,
                                             .skew_y = 5},
                                    .image = with->tileset->image,
                                    .repeat_x = round & 1,
                                    .repeat_y = round & 2,
                                    .columns = 2,
                                    .rows = 2,
                                    .sort = round < 10 ? PF_SORT_Y : PF_SORT_DEPTH});
        pf_layer_set_tile(scene, layer, 1, 1, tile_of(with, WATER));
        pf_sprite sprite = {0};
        for (int i = 0; i < 100; i++) /* enough for the still ones to rest */
            sprite = add_sprite(with, layer, BRICK, i % 2 ? FAR : -FAR, i % 3 ? FAR : -FAR);
        for (int step = 0; step < 150; step++) {
            change_to_an_extreme(with, layer, sprite, &seed);
            pf_view *fresh = pf_view_create(
                scene,
                &(pf_view_desc){.width = 40, .height = 36, .camera = pf_view_camera(with->view)});
            assert_int_equal(hash_pixels(render(with)), hash_pixels(pf_view_render(fresh)));
            pf_view_destroy(fresh);
        }
        pf_layer_destroy(scene, layer);
    }
    assert_string_equal(with->watch.log, "");
}

static void the_longest_and_the_smallest_views_are_drawn(void **state)
{
    rig *with = *state;
    pf_draw_rect(pf_layer_canvas(with->scene, with->actors), (pf_vec2){0, 0}, (pf_vec2){FAR, FAR},
                 RED);
    static const pf_point sizes[] = {{PF_MAX_VIEW_SIDE, 2}, {2, PF_MAX_VIEW_SIDE}, {1, 1}};
    for (int i = 0; i < COUNT(sizes); i++) {
        assert_true(pf_view_resize(with->view, sizes[i].x, sizes[i].y));
        assert_int_equal(count_pixels(look_at(with, 0, 0), RED), sizes[i].x * sizes[i].y);
        assert_int_equal(count_pixels(look_at(with, -1, -1), RED),
                         (sizes[i].x - 1) * (sizes[i].y - 1));
    }
}

static void too_many_cells_near_a_view_are_refused(void **state)
{
    rig *with = *state;
    const pf_image *image = make_plain_image(with->context, 9000, 1, RED);
    const pf_tileset *beams = pf_tileset_create(with->context, &(pf_tileset_desc){.image = image});
    pf_layer layer =
        pf_layer_create(with->scene, &(pf_layer_desc){.grid = {.cell_width = 1, .cell_height = 1}});
    pf_layer_set_tile(with->scene, layer, -10000, -10000, (pf_tile){.tileset = beams});
    pf_layer_set_tile(with->scene, layer, 10000, 10000, (pf_tile){.tileset = beams});
    pf_tileset_release(beams);
    pf_image_release(image);
    assert_null(pf_view_render(with->view));
    assert_int_equal(pf_context_error(with->context), PF_ERROR_LIMIT);
    assert_contains(with->watch.log, "past the limit of 67108864");
    pf_layer_set_visible(with->scene, layer, false);
    assert_int_equal(count_pixels(render(with), GREEN), WIDTH * HEIGHT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test(a_sprite_past_the_limit_is_drawn_at_it),
        rig_test(the_farthest_cells_are_drawn),
        rig_test(a_repeating_layer_looks_the_same_far_away),
        rig_test(scale_and_origin_stop_at_their_limits),
        rig_test(the_most_stretched_sprite_is_drawn_where_it_lies),
        rig_test(huge_shapes_are_exact_where_they_are_seen),
        rig_test(any_mix_of_extremes_gives_what_a_new_view_sees),
        rig_test(the_longest_and_the_smallest_views_are_drawn),
        rig_test(too_many_cells_near_a_view_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
