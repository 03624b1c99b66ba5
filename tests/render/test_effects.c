/* What effects cost, what they refuse, and where floors put things. tests/oracle has their pixels.
 */
#include "render/rig.h"

#include <math.h>

#define SET_EFFECT(with, layer, ...)                                                               \
    assert_true(pf_layer_set_effect((with)->scene, (with)->layer, &(pf_effect_desc){__VA_ARGS__}))

static void only_rows_that_come_out_differently_are_redrawn(void **state)
{
    rig *with = *state;
    pf_row_desc rows[20] = {{.scroll = {3, 0}}};
    SET_EFFECT(with, ground, .rows = rows, .row_count = 20, .first_row = 40);
    render(with);
    long allocations = 0;
    for (int i = 0; i < 3; i++) {
        allocations = with->watch.allocations;
        rows[0].scroll.x += 0.1;
        SET_EFFECT(with, ground, .rows = rows, .row_count = 20, .first_row = 40);
        assert_unchanged(render(with));
    }
    assert_int_equal(with->watch.allocations, allocations);
    rows[5].flash = RED;
    SET_EFFECT(with, ground, .rows = rows, .row_count = 20, .first_row = 40);
    const pf_frame *frame = render(with);
    assert_changed(frame, {0, 45, WIDTH, 1});
    assert_int_equal(count_pixels(frame, RED), WIDTH);
}

static void an_effect_in_the_world_slides_with_the_frame(void **state)
{
    rig *with = *state;
    SET_EFFECT(with, ground, .rows = &(pf_row_desc){.flash = RED}, .row_count = 1, .first_row = 50,
               .mosaic = 5, .window = {10, 10, 100, 100}, .in_world = true);
    render(with);
    pf_view_set_camera(with->view, (pf_vec2){0, 3});
    const pf_frame *frame = render(with);
    assert_slid(frame, 0, -3, {0, HEIGHT - 3, WIDTH, 3});
    assert_int_equal(count_pixels(frame, RED), 5 * 100);
    assert_int_equal(pixel_at(frame, 10, 47), RED);
}

static void a_window_clips_sprites_and_costs_its_moving_edges(void **state)
{
    rig *with = *state;
    add_sprite(with, with->actors, BRICK, 16, 16);
    SET_EFFECT(with, actors, .window = {0, 0, 20, 64});
    assert_int_equal(count_pixels(render(with), RED), 4 * TILE);
    SET_EFFECT(with, actors, .window = {0, 0, 22, 64});
    assert_changed(render(with), {20, 0, 2, 64});
}

static void an_animated_tile_costs_about_its_own_place(void **state)
{
    rig *with = *state;
    SET_EFFECT(with, ground, .matrix = pf_matrix_turn((pf_vec2){0, 0}, 0, (pf_vec2){2, 2}));
    render(with);
    assert_true(isinf(pf_scene_next_change(with->scene)));
    pf_layer_set_tile(with->scene, with->ground, 4, 2, tile_of(with, WATER));
    assert_int_equal(count_pixels(render(with), BLUE), 4 * TILE * TILE);
    assert_true(pf_scene_next_change(with->scene) == 0.1);
    pf_scene_set_time(with->scene, 0.1);
    const pf_frame *frame = render(with);
    assert_int_equal(count_pixels(frame, WHITE), 4 * TILE * TILE);
    assert_changed(frame, {64, 64, 128, 32});
}

/* No two squares of this layer are alike, and each pixel of the frame shows another. */
static void memory_is_bounded_however_much_is_in_sight(void **state)
{
    rig *with = *state;
    const pf_image *image = make_plain_image(with->context, 1009, 1013, RED);
    pf_layer_desc desc = {.image = image, .repeat_x = true, .repeat_y = true};
    with->actors = pf_layer_create(with->scene, &desc);
    pf_image_release(image);
    size_t before = with->watch.live_bytes;
    SET_EFFECT(with, actors, .matrix = {.xx = 101, .yy = 103});
    assert_int_equal(count_pixels(render(with), RED), WIDTH * HEIGHT);
    assert_in_range(with->watch.live_bytes - before, 0, 32 << 20);
    assert_true(pf_layer_set_effect(with->scene, with->actors, NULL));
    render(with);
    assert_in_range(with->watch.live_bytes, 0, before + (1 << 20));
}

static void any_finite_numbers_can_be_drawn(void **state)
{
    rig *with = *state;
    static const double values[] = {1e308, -1e308, 5e-324, -PF_MAX_COORDINATE, 1024};
    assert_true(pf_view_resize(with->view, 40, 6));
    for (int i = 0; i < COUNT(values) * COUNT(values); i++) {
        double a = values[i / COUNT(values)];
        double b = values[i % COUNT(values)];
        pf_view_set_camera(with->view, (pf_vec2){a, b});
        SET_EFFECT(with, ground, .matrix = {a, b, a, b, a, b}, .in_world = i % 2,
                   .rows = &(pf_row_desc){.scroll = {b, a}}, .row_count = 1,
                   .first_row = i % 3 ? 0 : INT32_MIN, .columns = &a, .column_count = 1,
                   .column_width = INT32_MAX, .mosaic = i % 4 ? 0 : PF_MAX_MOSAIC,
                   .window = {i % 5 ? 0 : INT32_MAX, INT32_MIN, INT32_MAX, INT32_MAX});
        pf_layer_set_tile(with->scene, with->ground, 0, 0, tile_of(with, i % 2));
        render(with);
        SET_EFFECT(with, ground,
                   .floor = &(pf_floor_desc){.eye = {a, b}, .angle = a, .horizon = {b, a}});
        render(with);
    }
    assert_int_equal(with->watch.errors, 0);
}

static void a_bad_effect_is_refused_and_the_old_one_stays(void **state)
{
    rig *with = *state;
    SET_EFFECT(with, ground, .window = {0, 0, 10, 10});
    render(with);
    const struct {
        pf_effect_desc desc;
        const char *cause;
    } bad[] = {
        {{.row_count = 3}, "both an array and a count"},
        {{.mosaic = -1}, "negative"},
        {{.mosaic = PF_MAX_MOSAIC + 1}, "a mosaic of 256"},
        {{.matrix = pf_matrix_turn((pf_vec2){0, 0}, 0, (pf_vec2){0, 1})}, "matrix is not finite"},
        {{.rows = &(pf_row_desc){.scroll = {NAN, 0}}, .row_count = 1}, "row 0 is not finite"},
        {{.rows = &(pf_row_desc){.palette = {77}}, .row_count = 1}, "palette"},
        {{.columns = (double[]){0, INFINITY}, .column_count = 2}, "column 1 is not finite"},
        {{.floor = &(pf_floor_desc){.height = -1}}, "the floor's height"},
        {{.floor = &(pf_floor_desc){.angle = NAN}}, "the floor's eye"},
        {{.floor = &(pf_floor_desc){.height = 1}, .matrix = {.xx = 1}}, "not both"}};
    for (int i = 0; i < COUNT(bad); i++) {
        assert_false(pf_layer_set_effect(with->scene, with->ground, &bad[i].desc));
        assert_contains(with->watch.log, bad[i].cause);
    }
    assert_unchanged(render(with));
    assert_false(pf_sprite_stand(with->scene, add_sprite(with, with->ground, BRICK, 0, 0),
                                 (pf_vec2){0, 0}, 1));
    assert_contains(with->watch.log, "has no floor");
}

static void sprites_stand_where_the_floor_shows_their_place(void **state)
{
    rig *with = *state;
    pf_floor_desc floor = {.eye = {8, -192}, .angle = 90, .height = 50, .horizon = {160, 40}};
    SET_EFFECT(with, ground, .floor = &floor);
    pf_view_set_camera(with->view, (pf_vec2){33, 77});
    pf_layer_set_tile(with->scene, with->ground, 2, 0, tile_of(with, FOAM));
    pf_vec2 at;
    /* Looking down the map, its right is on the left. */
    assert_true(pf_floor_project(&floor, (pf_vec2){40, 8}, &at) == 1);
    assert_true(at.x == 128 && at.y == 90);
    assert_int_equal(pixel_at(render(with), 128, 90), WHITE);
    assert_int_equal(pixel_at(render(with), 128, 39), pixel_at(render(with), 0, 0));
    assert_true(pf_floor_project(&floor, (pf_vec2){8, -200}, &at) == 0);

    pf_sprite nearer = add_sprite(with, with->ground, BRICK, 0, 0);
    pf_sprite farther = add_sprite(with, with->ground, WATER, 0, 0);
    pf_sprite_set_origin(with->scene, nearer, (pf_vec2){8, 16});
    pf_sprite_set_origin(with->scene, farther, (pf_vec2){8, 16});
    assert_true(pf_sprite_stand(with->scene, farther, (pf_vec2){8, 8}, 1));
    assert_true(pf_sprite_stand(with->scene, nearer, (pf_vec2){8, -92}, 1));
    const pf_frame *frame = render(with);
    assert_int_equal(count_pixels(frame, RED), 4 * TILE * TILE);
    assert_int_equal(count_pixels(frame, BLUE), TILE * TILE);
    assert_int_equal(pixel_at(frame, 144, 139), RED);
    assert_true(pf_sprite_stand(with->scene, nearer, (pf_vec2){8, -92}, 3));
    assert_int_equal(count_pixels(render(with), BLUE), 0);
    assert_true(pf_sprite_stand(with->scene, nearer, (pf_vec2){8, -300}, 3));
    assert_int_equal(count_pixels(render(with), RED), 0);
}

/* Frames in tests/oracle are too narrow for a row to be drawn in several runs. */
static void wide_rows_are_exact_at_any_slope(void **state)
{
    rig *with = *state;
    enum {
        SIDE = 64,
        WIDE = 2500,
        ROWS = 300
    };
    pf_color colors[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++)
        colors[i] = PF_RGB(i);
    const pf_image *image = pf_image_create(
        with->context, &(pf_image_desc){.width = SIDE, .height = SIDE, .colors = colors});
    pf_row_desc *rows = test_calloc(ROWS, sizeof *rows);
    uint64_t seed = 5;
    for (int y = 0; y < ROWS; y++) {
        int most = 1 << random_int(&seed, 8, 20);
        double across = random_int(&seed, -most, most) / 65536.0;
        double down = y % 7 ? random_int(&seed, -most, most) / 65536.0 : across * (y % 3 - 1);
        double start = random_int(&seed, 0, 1 << 20) / 65536.0;
        rows[y].matrix = (pf_matrix){across, 0, start - across / 2, down, 0, y - down / 2};
    }
    rows[0].matrix = (pf_matrix){.xx = 1, .x0 = 5};
    static const char *const kernels[] = {"scalar", "sse2", "avx2", "avx512", "neon"};
    for (int i = 0; i < COUNT(kernels); i++) {
        pf_scene *scene = pf_scene_create(with->context, &(pf_scene_desc){.simd = kernels[i]});
        if (!scene && i)
            continue;
        pf_layer layer = pf_layer_create(
            scene, &(pf_layer_desc){.image = image, .repeat_x = true, .repeat_y = true});
        pf_layer_set_effect(scene, layer, &(pf_effect_desc){.rows = rows, .row_count = ROWS});
        const pf_frame *frame =
            pf_view_render(pf_view_create(scene, &(pf_view_desc){.width = WIDE, .height = ROWS}));
        int wrong = 0;
        for (int y = 0; y < ROWS; y++)
            for (int x = 0; x < WIDE; x++) {
                const pf_matrix *m = &rows[y].matrix;
                int u = (int)floor(m->xx * (x + 0.5) + m->x0) & (SIDE - 1);
                int v = (int)floor(m->yx * (x + 0.5) + m->y0) & (SIDE - 1);
                wrong += pixel_at(frame, x, y) != colors[v * SIDE + u];
            }
        assert_int_equal(wrong, 0);
        pf_scene_destroy(scene);
    }
    test_free(rows);
    pf_image_release(image);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test(only_rows_that_come_out_differently_are_redrawn),
        rig_test(an_effect_in_the_world_slides_with_the_frame),
        rig_test(a_window_clips_sprites_and_costs_its_moving_edges),
        rig_test(an_animated_tile_costs_about_its_own_place),
        rig_test(memory_is_bounded_however_much_is_in_sight),
        rig_test(any_finite_numbers_can_be_drawn),
        rig_test(a_bad_effect_is_refused_and_the_old_one_stays),
        rig_test(sprites_stand_where_the_floor_shows_their_place),
        rig_test(wide_rows_are_exact_at_any_slope),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
