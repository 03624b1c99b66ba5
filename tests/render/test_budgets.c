/* Preparing sprites' pictures a little at a time. */
#include "render/rig.h"

static void set_budget(const rig *with, int rows, int wait_ticks)
{
    assert_true(pf_scene_set_budget(with->scene,
                                    &(pf_budget_desc){.rows = rows, .wait_ticks = wait_ticks}));
}

/* Its picture is 10 pixels wide. */
static pf_sprite add_stripe(const rig *with, int rows, pf_color color, double x)
{
    const pf_image *image = make_plain_image(with->context, 10, rows, color);
    pf_sprite sprite = pf_sprite_create(
        with->scene, &(pf_sprite_desc){.layer = with->actors, .image = image, .position = {x, 0}});
    assert_true(sprite.id);
    pf_image_release(image);
    return sprite;
}

/* Checks too that no part of the picture shows before the whole. */
static int ticks_until(const rig *with, pf_color color, int area)
{
    int ticks = 0;
    for (; !count_pixels(render(with), color) && ticks < 1000; ticks++)
        assert_true(pf_scene_prepare(with->scene));
    assert_int_equal(count_pixels(render(with), color), area);
    return ticks;
}

static void with_no_budget_nothing_waits(void **state)
{
    rig *with = *state;
    add_stripe(with, 100, RED, 0);
    assert_int_equal(pf_scene_waiting_count(with->scene), 0);
    assert_int_equal(ticks_until(with, RED, 1000), 0);
}

static void the_rows_and_the_wait_set_the_pace(void **state)
{
    rig *with = *state;
    static const struct {
        int rows, wait_ticks, ticks;
    } paces[] = {{1, 0, 100}, {10, 0, 10}, {33, 0, 4}, {100, 0, 1},
                 {10, 1, 19}, {25, 3, 13}, {0, 5, 1}};
    for (int i = 0; i < COUNT(paces); i++) {
        set_budget(with, paces[i].rows, paces[i].wait_ticks);
        pf_sprite sprite = add_stripe(with, 100, RED, 0);
        assert_int_equal(ticks_until(with, RED, 1000), paces[i].ticks);
        pf_sprite_destroy(with->scene, sprite);
        assert_true(pf_scene_set_budget(with->scene, NULL));
    }
}

static void pictures_come_one_after_another_in_the_order_of_their_sprites(void **state)
{
    rig *with = *state;
    set_budget(with, 10, 0);
    pf_sprite oldest = pf_sprite_create(with->scene, &(pf_sprite_desc){.layer = with->actors});
    add_stripe(with, 34, BLUE, 20);
    add_stripe(with, 5, WHITE, 40);
    pf_sprite_set_tile(with->scene, oldest, tile_of(with, BRICK));
    assert_int_equal(pf_scene_waiting_count(with->scene), 3);
    assert_int_equal(ticks_until(with, RED, TILE * TILE), 2);
    assert_int_equal(ticks_until(with, BLUE, 340), 3); /* it had the 4 rows left over */
    assert_int_equal(ticks_until(with, WHITE, 50), 1);
    assert_int_equal(pf_scene_waiting_count(with->scene), 0);
}

static void with_no_limit_on_rows_each_write_is_one_picture(void **state)
{
    rig *with = *state;
    set_budget(with, 0, 2);
    add_stripe(with, 100, RED, 0);
    add_stripe(with, 1, BLUE, 20);
    assert_int_equal(ticks_until(with, RED, 1000), 1);
    assert_int_equal(ticks_until(with, BLUE, 10), 3);
}

static void a_sprite_keeps_its_last_picture_and_shares_the_next(void **state)
{
    rig *with = *state;
    pf_sprite sprite = add_sprite(with, with->actors, BRICK, 0, 0);
    set_budget(with, 4, 0);
    pf_sprite_set_tile(with->scene, sprite, tile_of(with, FOAM));
    pf_sprite_set_position(with->scene, sprite, (pf_vec2){50, 50});
    add_sprite(with, with->actors, FOAM, 100, 0);
    assert_true(pf_scene_prepare(with->scene));
    assert_int_equal(pixel_at(render(with), 50, 50), RED);
    assert_int_equal(ticks_until(with, WHITE, 2 * TILE * TILE), 3);
    pf_sprite_set_tile(with->scene, sprite, tile_of(with, BRICK));
    assert_int_equal(ticks_until(with, RED, TILE * TILE), 0);
}

static void an_animation_waits_for_all_its_frames_however_small_the_cache(void **state)
{
    rig small = *(rig *)*state;
    small.scene = pf_scene_create(small.context, &(pf_scene_desc){.cache_bytes = 1});
    small.view = pf_view_create(small.scene, &(pf_view_desc){.width = 32, .height = 32});
    set_budget(&small, 8, 0);
    add_sprite(&small, pf_layer_create(small.scene, NULL), WATER, 0, 0);
    assert_int_equal(ticks_until(&small, BLUE, TILE * TILE), 4);
    pf_scene_destroy(small.scene);
}

static void a_sprite_that_changes_faster_than_the_budget_still_appears(void **state)
{
    rig *with = *state;
    set_budget(with, 4, 0);
    pf_sprite sprite = add_sprite(with, with->actors, BRICK, 0, 0);
    for (unsigned tick = 0; tick < 6; tick++) {
        pf_sprite_set_flips(with->scene, sprite, tick % 2 ? PF_FLIP_X : 0);
        pf_scene_prepare(with->scene);
    }
    assert_int_equal(pixel_at(render(with), 0, 0), RED);
}

static void waiting_work_can_be_finished_or_left(void **state)
{
    rig *with = *state;
    set_budget(with, 1, 50);
    add_stripe(with, 100, RED, 0);
    pf_sprite_destroy(with->scene, add_stripe(with, 100, WHITE, 0));
    assert_int_equal(pf_scene_waiting_count(with->scene), 1);
    assert_true(pf_scene_prepare(with->scene) && pf_scene_prepare_all(with->scene));
    assert_int_equal(ticks_until(with, RED, 1000), 0);
    add_stripe(with, 100, BLUE, 20);
    assert_true(pf_scene_set_budget(with->scene, NULL));
    assert_int_equal(ticks_until(with, BLUE, 1000), 0);
    assert_false(pf_scene_set_budget(with->scene, &(pf_budget_desc){.rows = -1}));
    assert_contains(with->watch.log, "cannot be negative");

    set_budget(with, 1, 0); /* the teardown finds any leak of a half-written picture */
    add_stripe(with, 100, WHITE, 40);
    pf_scene_prepare(with->scene);
}

static void a_large_transform_takes_ticks_and_the_last_whole_picture_stays(void **state)
{
    rig *with = *state;
    pf_sprite first = add_stripe(with, 20, RED, 0);
    pf_sprite second = add_stripe(with, 20, BLUE, 100);
    assert_true(pf_scene_set_budget(with->scene, &(pf_budget_desc){.affine_rows = 50}));
    pf_sprite_set_scale(with->scene, first, (pf_vec2){2, 2});
    assert_int_equal(pf_scene_waiting_count(with->scene), 0);
    assert_int_equal(count_pixels(render(with), RED), 800);

    pf_sprite_set_scale(with->scene, first, (pf_vec2){1, 6});
    pf_sprite_set_scale(with->scene, second, (pf_vec2){1, 7});
    for (int tick = 0; tick < 3; tick++) { /* each sprite has its own rows */
        assert_int_equal(pf_scene_waiting_count(with->scene), 2);
        assert_unchanged(render(with));
        assert_true(pf_scene_prepare(with->scene));
    }
    assert_int_equal(count_pixels(render(with), RED), 1200);
    assert_int_equal(count_pixels(render(with), BLUE), 1400);

    pf_sprite_set_scale(with->scene, first, (pf_vec2){2, 6});
    pf_scene_prepare(with->scene);
    pf_sprite_set_scale(with->scene, first, (pf_vec2){3, 6});
    pf_sprite_set_flash(with->scene, first, WHITE); /* looks do not wait */
    assert_int_equal(count_pixels(render(with), WHITE), 1200);
    pf_scene_prepare(with->scene);
    pf_scene_prepare(with->scene);
    assert_int_equal(count_pixels(render(with), WHITE), 2400);
    assert_true(pf_scene_set_budget(with->scene, NULL));
    assert_int_equal(count_pixels(render(with), WHITE), 3600);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test(with_no_budget_nothing_waits),
        rig_test(the_rows_and_the_wait_set_the_pace),
        rig_test(pictures_come_one_after_another_in_the_order_of_their_sprites),
        rig_test(with_no_limit_on_rows_each_write_is_one_picture),
        rig_test(a_sprite_keeps_its_last_picture_and_shares_the_next),
        rig_test(an_animation_waits_for_all_its_frames_however_small_the_cache),
        rig_test(a_sprite_that_changes_faster_than_the_budget_still_appears),
        rig_test(a_large_transform_takes_ticks_and_the_last_whole_picture_stays),
        rig_test(waiting_work_can_be_finished_or_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
