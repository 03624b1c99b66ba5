/* Frames, their copies, and the debug view. */
#include "render/rig.h"

#define OUTLINE PF_RGB(0xff00ff)

static void frames_are_numbered_for_each_view(void **state)
{
    rig *with = *state;
    pf_view *other = pf_view_create(with->scene, &(pf_view_desc){.width = 7, .height = 5});
    const pf_frame *frame = pf_view_render(other);
    assert_changed(frame, {0, 0, 7, 5});
    assert_ptr_equal(frame->view, other);
    assert_int_equal(frame->number, 1);
    assert_int_equal(render(with)->number, 2);
    pf_view_destroy(other);

    assert_true(pf_view_resize(with->view, 33, 17));
    frame = render(with);
    assert_changed(frame, {0, 0, 33, 17});
    assert_int_equal(count_pixels(frame, GREEN), 33 * 17);
    assert_int_equal(frame->number, 3);
}

static void the_camera_keeps_its_fraction(void **state)
{
    rig *with = *state;
    pf_view_set_camera(with->view, (pf_vec2){1.25, -7.5});
    render(with);
    assert_true(pf_view_camera(with->view).x == 1.25 && pf_view_camera(with->view).y == -7.5);
}

static void a_view_of_no_layers_shows_its_background(void **state)
{
    rig *with = *state;
    pf_view_set_mask(with->view, 0);
    assert_int_equal(count_pixels(render(with), 0), WIDTH * HEIGHT);
    pf_view_set_background(with->view, 0x80ff0000);
    assert_int_equal(count_pixels(render(with), 0x80800000), WIDTH * HEIGHT);
}

static void a_frame_holds_until_its_own_view_is_rendered(void **state)
{
    rig *with = *state;
    const pf_frame *frame = render(with);
    pf_view_set_camera(with->view, (pf_vec2){9, 9});
    pf_view_set_background(with->view, RED);
    pf_layer_destroy(with->scene, with->ground);
    pf_view_render(pf_view_create(with->scene, &(pf_view_desc){.width = 50, .height = 50}));
    assert_int_equal(count_pixels(frame, GREEN), WIDTH * HEIGHT);
}

static void an_image_of_a_frame_is_a_copy_that_outlives_the_view(void **state)
{
    rig *with = *state;
    pf_layer_set_opacity(with->scene, with->ground, 0.5);
    pf_draw_circle(pf_layer_canvas(with->scene, with->actors), (pf_vec2){300, 170}, 40, RED);
    render(with);
    pf_view_set_camera(with->view, (pf_vec2){5, 3});
    const pf_frame *frame = render(with);
    uint64_t picture = hash_pixels(frame);
    const pf_image *image = pf_frame_to_image(frame);
    pf_view_destroy(with->view);

    assert_int_equal(image->width, WIDTH);
    assert_int_equal(image->height, HEIGHT);
    pf_frame copy = {.pixels = image->pixels, .width = WIDTH, .height = HEIGHT, .pitch = WIDTH};
    assert_int_equal(hash_pixels(&copy), picture);
    pf_image_release(image);
}

static void the_debug_view_outlines_what_was_redrawn_and_leaves_no_trace(void **state)
{
    rig *with = *state;
    assert_true(pf_view_show_damage(with->view, true));
    assert_unchanged(render(with));
    add_sprite(with, with->actors, BRICK, 25, 27);
    const pf_frame *frame = render(with);
    assert_all_changed(frame);
    assert_int_equal(count_pixels(frame, OUTLINE), 4 * (TILE - 1));
    assert_int_equal(count_pixels(frame, RED), (TILE - 2) * (TILE - 2));
    assert_int_equal(pixel_at(frame, 25, 27), OUTLINE);
    assert_int_equal(pixel_at(frame, 25 + TILE - 1, 27 + TILE - 1), OUTLINE);

    frame = render(with);
    assert_all_changed(frame);
    assert_int_equal(count_pixels(frame, OUTLINE), 0);
    assert_int_equal(count_pixels(frame, RED), TILE * TILE);
    assert_unchanged(render(with));
}

static void the_debug_view_follows_a_scroll_and_a_resize(void **state)
{
    rig *with = *state;
    pf_view_show_damage(with->view, true);
    pf_view_set_camera(with->view, (pf_vec2){5, 0});
    const pf_frame *frame = render(with);
    assert_all_changed(frame);
    assert_int_equal(count_pixels(frame, OUTLINE), 2 * HEIGHT + 2 * 3);
    assert_int_equal(pixel_at(frame, WIDTH - 5, 100), OUTLINE);

    pf_view_resize(with->view, 400, 300);
    assert_int_equal(count_pixels(render(with), OUTLINE), 2 * 400 + 2 * 298);
}

static void turning_the_debug_view_off_gives_its_memory_back(void **state)
{
    rig *with = *state;
    pf_view_show_damage(with->view, true);
    add_sprite(with, with->actors, BRICK, 25, 27);
    const pf_frame *frame = render(with);
    size_t bytes = with->watch.live_bytes;
    assert_true(pf_view_show_damage(with->view, false));
    assert_int_equal(pixel_at(frame, 25, 27), OUTLINE);

    frame = render(with);
    assert_all_changed(frame);
    assert_int_equal(pixel_at(frame, 25, 27), RED);
    assert_in_range(with->watch.live_bytes, 0, bytes - sizeof(pf_pixel) * WIDTH * HEIGHT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test(frames_are_numbered_for_each_view),
        rig_test(the_camera_keeps_its_fraction),
        rig_test(a_view_of_no_layers_shows_its_background),
        rig_test(a_frame_holds_until_its_own_view_is_rendered),
        rig_test(an_image_of_a_frame_is_a_copy_that_outlives_the_view),
        rig_test(the_debug_view_outlines_what_was_redrawn_and_leaves_no_trace),
        rig_test(the_debug_view_follows_a_scroll_and_a_resize),
        rig_test(turning_the_debug_view_off_gives_its_memory_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
