/* A scene's kernels, its clock, and what can be read back from it. */
#include "render/rig.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#if defined(__arm__) && defined(__linux__) && !defined(__clang__)
#define ASKS_FOR_NEON
#include <sys/auxv.h>
#endif

/* `expected` is "" if the scene is to be refused. */
static void assert_kernels(pf_context *context, const char *variable, const char *field,
                           const char *expected)
{
    assert_int_equal(variable ? setenv("PLAYFIELD_SIMD", variable, 1) : unsetenv("PLAYFIELD_SIMD"),
                     0);
    pf_scene *scene = pf_scene_create(context, &(pf_scene_desc){.simd = field});
    unsetenv("PLAYFIELD_SIMD");
    assert_string_equal(pf_scene_simd(scene), expected);
    pf_scene_destroy(scene);
}

static void the_fastest_kernels_are_used_unless_others_are_named(void **state)
{
    pf_context *context = ((watched *)*state)->context;
    const char *usable[4] = {"scalar"};
    int count = 1;
#if defined(__SSE2__) && defined(__GNUC__)
    usable[count++] = "sse2";
    if (__builtin_cpu_supports("avx2"))
        usable[count++] = "avx2";
    if (__builtin_cpu_supports("avx512vbmi2"))
        usable[count++] = "avx512";
#elif defined(__ARM_NEON)
    usable[count++] = "neon";
#elif defined(ASKS_FOR_NEON)
    if (getauxval(AT_HWCAP) & HWCAP_ARM_NEON)
        usable[count++] = "neon";
#endif
    assert_kernels(context, NULL, NULL, usable[count - 1]);
    assert_kernels(context, "", NULL, usable[count - 1]);
    for (int i = 0; i < count; i++) {
        assert_kernels(context, usable[i], NULL, usable[i]);
        assert_kernels(context, "wrong", usable[i], usable[i]);
    }
}

static void a_wrong_name_of_kernels_is_refused_with_the_right_ones(void **state)
{
    watched *watch = *state;
    assert_kernels(watch->context, "mmx", NULL, "");
    assert_int_equal(pf_context_error(watch->context), PF_ERROR_ARGUMENT);
    assert_contains(watch->log, "PLAYFIELD_SIMD is \"mmx\", but this processor runs only: scalar");
    assert_kernels(watch->context, "scalar", "3dnow", "");
    assert_contains(watch->log, "simd is \"3dnow\"");
}

static double next_change_after(const rig *with, double seconds)
{
    pf_scene_set_time(with->scene, seconds);
    render(with);
    return pf_scene_next_change(with->scene);
}

static void the_next_change_is_the_earliest_step_of_any_animation(void **state)
{
    rig *with = *state;
    assert_true(next_change_after(with, 0) == INFINITY);
    pf_layer_set_tile(with->scene, with->ground, 1, 1, tile_of(with, WATER));
    assert_true(next_change_after(with, 0) == 0.1);
    assert_true(next_change_after(with, 0.1) == 0.25);
    assert_true(next_change_after(with, 1000.26) == 1000.35);
    assert_true(next_change_after(with, -0.01) == 0);

    pf_palette palette = pf_palette_of_image(with->scene, with->tileset->image);
    pf_palette_cycle(with->scene, palette, GRASS, 2, -70);
    assert_true(next_change_after(with, 0) == 0.07);
    assert_true(next_change_after(with, 0.07) == 0.1);
    pf_palette_cycle(with->scene, palette, GRASS, 2, 0);
    assert_true(next_change_after(with, 0.1) == 0.25);
}

static void the_next_change_leaves_out_what_is_not_seen(void **state)
{
    rig *with = *state;
    pf_sprite sprite = add_sprite(with, with->actors, WATER, 0, 0);
    assert_true(next_change_after(with, 0) == 0.1);
    pf_sprite_set_position(with->scene, sprite, (pf_vec2){-TILE, 0});
    pf_layer_set_tile(with->scene, with->ground, WIDTH / TILE, 1, tile_of(with, WATER));
    assert_true(next_change_after(with, 0) == INFINITY);
    pf_view_set_camera(with->view, (pf_vec2){1, 0});
    assert_true(next_change_after(with, 0.1) == 0.25);
    pf_layer_set_visible(with->scene, with->ground, false);
    assert_true(next_change_after(with, 0.1) == INFINITY);

    pf_draw_sprite(pf_layer_canvas(with->scene, with->actors),
                   &(pf_sprite_desc){.layer = with->actors, .tile = tile_of(with, WATER)});
    assert_true(next_change_after(with, 0) == 0.1);
    pf_canvas_clear(pf_layer_canvas(with->scene, with->actors));
    pf_sprite_destroy(with->scene, sprite);
    assert_true(next_change_after(with, 0) == INFINITY);

    pf_palette_cycle(with->scene, pf_palette_of_image(with->scene, with->tileset->image), WATER, 2,
                     30);
    add_sprite(with, with->actors, BRICK, 0, 0);
    assert_true(next_change_after(with, 0) == INFINITY);
    add_sprite(with, with->actors, FOAM, 0, 0);
    assert_true(next_change_after(with, 0) == 0.03);
}

static void a_loop_that_sleeps_until_the_next_change_finds_one(void **state)
{
    rig *with = *state;
    pf_layer_set_tile(with->scene, with->ground, 1, 1, tile_of(with, WATER));
    double seconds = next_change_after(with, 0);
    for (int step = 1; step <= 2000; step++) {
        pf_scene_set_time(with->scene, seconds - 0.0005);
        assert_int_equal(render(with)->changed_count, 0);
        pf_scene_set_time(with->scene, seconds);
        assert_int_equal(pixel_at(render(with), TILE, TILE), step % 2 ? WHITE : BLUE);
        seconds = pf_scene_next_change(with->scene);
    }
}

/* `initials` has the first letter of each layer's name, from the bottom up. */
static void assert_order(const pf_scene *scene, const char *initials)
{
    char found[8] = "";
    assert_int_equal(pf_scene_layer_count(scene), strlen(initials));
    for (int i = 0; initials[i]; i++)
        found[i] = *pf_layer_name(scene, pf_scene_layer_at(scene, i));
    assert_string_equal(found, initials);
}

static void layers_are_listed_in_order_with_overlays_last(void **state)
{
    rig *with = *state;
    pf_scene *scene = with->scene;
    pf_layer hud = pf_layer_create(scene, &(pf_layer_desc){.name = "hud", .overlay = true});
    pf_layer_create(scene, &(pf_layer_desc){.name = "roof"});
    pf_layer sky = pf_layer_create(scene, &(pf_layer_desc){.name = "sky", .below = with->ground});
    assert_order(scene, "sgarh");
    pf_layer_reorder(scene, hud, with->ground);
    pf_layer_reorder(scene, sky, sky);
    assert_order(scene, "sgarh");
    pf_layer_reorder(scene, sky, (pf_layer){0});
    pf_layer_destroy(scene, with->actors);
    assert_order(scene, "grsh");
    assert_int_equal(pf_scene_layer_at(scene, -1).id, 0);
    assert_int_equal(pf_scene_layer_at(scene, 4).id, 0);
}

static void a_layer_is_found_by_its_name_and_tells_of_itself(void **state)
{
    rig *with = *state;
    pf_scene *scene = with->scene;
    char name[] = "ground";
    pf_layer upper = pf_layer_create(scene, &(pf_layer_desc){.name = name, .hidden = true});
    name[0] = 'a';
    assert_string_equal(pf_layer_name(scene, upper), "ground");
    assert_string_equal(pf_layer_name(scene, pf_layer_create(scene, NULL)), "");
    assert_int_equal(pf_scene_find_layer(scene, "ground").id, with->ground.id);
    assert_int_equal(pf_scene_find_layer(scene, "Ground").id, 0);
    assert_int_equal(pf_scene_find_layer(scene, NULL).id, 0);
    assert_null(pf_layer_source(scene, upper));
    assert_false(pf_layer_visible(scene, upper));
    pf_layer_set_visible(scene, upper, true);
    assert_true(pf_layer_visible(scene, upper));
    assert_string_equal(with->watch.log, "");
}

static void a_cell_gives_back_its_tile_from_any_copy(void **state)
{
    rig *with = *state;
    pf_scene *scene = with->scene;
    pf_layer belt = pf_layer_create(
        scene, &(pf_layer_desc){
                   .grid = {.cell_width = 8, .cell_height = 8}, .repeat_x = true, .columns = 5});
    pf_layer_set_tile(scene, belt, -3, -40, (pf_tile){with->tileset, WATER, PF_FLIP_Y});
    pf_tile tile = pf_layer_tile(scene, belt, 1002, -40);
    assert_ptr_equal(tile.tileset, with->tileset);
    assert_int_equal(tile.id, WATER);
    assert_int_equal(tile.flips, PF_FLIP_Y);
    assert_null(pf_layer_tile(scene, belt, 1002, -35).tileset);
    assert_null(pf_layer_tile(scene, with->actors, 0, 0).tileset);
    pf_layer_set_tile(scene, belt, 7, -40, (pf_tile){0});
    assert_null(pf_layer_tile(scene, belt, -3, -40).tileset);
}

static void fields_that_older_descriptors_lack_take_their_defaults(void **state)
{
    rig *with = *state;
    pf_layer layer = pf_layer_create_sized(with->scene, &(pf_layer_desc){.hidden = true},
                                           offsetof(pf_layer_desc, hidden));
    pf_sprite_desc sprite = {.layer = layer, .tile = tile_of(with, BRICK), .hidden = true};
    pf_sprite_create_sized(with->scene, &sprite, offsetof(pf_sprite_desc, hidden));
    sprite.position.x = TILE;
    pf_draw_sprite_sized(pf_layer_canvas(with->scene, layer), &sprite,
                         offsetof(pf_sprite_desc, hidden));
    with->view =
        pf_view_create_sized(with->scene, &(pf_view_desc){.width = 99, .height = 99, .mask = 2},
                             offsetof(pf_view_desc, mask));
    assert_int_equal(count_pixels(render(with), RED), 2 * TILE * TILE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test(the_next_change_is_the_earliest_step_of_any_animation),
        rig_test(the_next_change_leaves_out_what_is_not_seen),
        rig_test(a_loop_that_sleeps_until_the_next_change_finds_one),
        rig_test(layers_are_listed_in_order_with_overlays_last),
        rig_test(a_layer_is_found_by_its_name_and_tells_of_itself),
        rig_test(a_cell_gives_back_its_tile_from_any_copy),
        rig_test(fields_that_older_descriptors_lack_take_their_defaults),
        watched_test(the_fastest_kernels_are_used_unless_others_are_named),
        watched_test(a_wrong_name_of_kernels_is_refused_with_the_right_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
