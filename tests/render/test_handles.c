/* Every call, given a handle that is stale or another scene's, or given no object. */
#include "render/rig.h"

static const pf_vec2 somewhere = {20, 20};

static void assert_layer_is_unusable(pf_scene *scene, pf_layer layer, pf_tile tile)
{
    pf_sprite_desc sprite = {.layer = layer, .tile = tile};
    assert_false(pf_layer_set_visible(scene, layer, false));
    assert_false(pf_layer_set_offset(scene, layer, somewhere));
    assert_false(pf_layer_set_parallax(scene, layer, somewhere));
    assert_false(pf_layer_set_parallax_origin(scene, layer, somewhere));
    assert_false(pf_layer_set_opacity(scene, layer, 0.5));
    assert_false(pf_layer_set_tint(scene, layer, BLUE));
    assert_false(pf_layer_set_blend(scene, layer, PF_BLEND_ADD));
    assert_false(pf_layer_set_palette(scene, layer, (pf_palette){0}));
    assert_false(pf_layer_set_sort(scene, layer, PF_SORT_Y));
    assert_false(pf_layer_set_mask(scene, layer, 0));
    assert_false(pf_layer_set_image(scene, layer, tile.tileset->image));
    assert_false(pf_layer_set_tile(scene, layer, 0, 0, tile));
    assert_false(pf_layer_reorder(scene, layer, (pf_layer){0}));
    assert_false(pf_layer_visible(scene, layer));
    assert_string_equal(pf_layer_name(scene, layer), "");
    assert_null(pf_layer_source(scene, layer));
    assert_null(pf_layer_tile(scene, layer, 0, 0).tileset);
    assert_false(pf_sprite_create(scene, &sprite).id);
    pf_canvas *canvas = pf_layer_canvas(scene, layer);
    assert_null(canvas);
    assert_null(pf_canvas_world(canvas));
    assert_null(pf_canvas_screen(canvas));
    assert_false(pf_text_set_style(canvas, NULL));
    assert_false(pf_draw_text(canvas, somewhere, RED, "lost"));
    assert_true(pf_text_size(canvas, "lost").x == 0);
    assert_false(pf_draw_tile(canvas, somewhere, tile));
    assert_false(pf_draw_sprite(canvas, &sprite));
    assert_false(pf_draw_rect(canvas, somewhere, somewhere, RED));
    assert_false(pf_draw_rect_outline(canvas, somewhere, somewhere, RED));
    assert_false(pf_draw_line(canvas, somewhere, somewhere, RED));
    assert_false(pf_draw_circle(canvas, somewhere, 5, RED));
    assert_false(pf_draw_circle_outline(canvas, somewhere, 5, RED));
    pf_canvas_clear(canvas);
    pf_layer_destroy(scene, layer);
}

static void assert_sprite_is_unusable(pf_scene *scene, pf_sprite sprite, pf_tile tile)
{
    assert_false(pf_sprite_set_position(scene, sprite, somewhere));
    assert_false(pf_sprite_set_positions(scene, &sprite, &somewhere, 1));
    assert_false(pf_sprite_set_tile(scene, sprite, tile));
    assert_false(pf_sprite_set_image(scene, sprite, tile.tileset->image));
    assert_false(pf_sprite_set_flips(scene, sprite, PF_FLIP_X));
    assert_false(pf_sprite_set_origin(scene, sprite, somewhere));
    assert_false(pf_sprite_set_rotation(scene, sprite, 45));
    assert_false(pf_sprite_set_scale(scene, sprite, somewhere));
    assert_false(pf_sprite_set_opacity(scene, sprite, 0.5));
    assert_false(pf_sprite_set_tint(scene, sprite, BLUE));
    assert_false(pf_sprite_set_flash(scene, sprite, WHITE));
    assert_false(pf_sprite_set_blend(scene, sprite, PF_BLEND_ADD));
    assert_false(pf_sprite_set_palette(scene, sprite, (pf_palette){0}));
    assert_false(pf_sprite_set_depth(scene, sprite, 1));
    assert_false(pf_sprite_set_visible(scene, sprite, false));
    assert_false(pf_sprite_set_layer(scene, sprite, pf_scene_layer_at(scene, 0)));
    pf_sprite_destroy(scene, sprite);
}

static void assert_palette_is_unusable(pf_scene *scene, pf_palette palette)
{
    assert_false(pf_palette_set_colors(scene, palette, BRICK, &(pf_color){BLUE}, 1));
    assert_false(pf_palette_cycle(scene, palette, 0, 2, 10));
    pf_palette_destroy(scene, palette);
}

typedef struct handles {
    pf_layer layer;
    pf_sprite sprite;
    pf_palette palette;
} handles;

static handles add_one_of_each(const rig *with)
{
    handles made = {.layer = pf_layer_create(with->scene, NULL),
                    .palette = pf_palette_create(with->scene, (pf_color[]){WHITE, WHITE}, 2)};
    made.sprite = add_sprite(with, made.layer, BRICK, 50, 50);
    assert_true(pf_sprite_set_palette(with->scene, made.sprite, made.palette));
    return made;
}

/* The `live` things lie in the slots that the `bad` handles name. */
static void assert_each_is_unusable_and_logged_once(const rig *with, handles bad, handles live)
{
    pf_scene *scene = with->scene;
    render(with);
    assert_layer_is_unusable(scene, bad.layer, tile_of(with, FOAM));
    assert_sprite_is_unusable(scene, bad.sprite, tile_of(with, FOAM));
    assert_palette_is_unusable(scene, bad.palette);

    assert_false(pf_layer_create(scene, &(pf_layer_desc){.below = bad.layer}).id);
    assert_false(pf_layer_create(scene, &(pf_layer_desc){.palette = bad.palette}).id);
    assert_false(pf_layer_reorder(scene, with->ground, bad.layer));
    assert_false(pf_layer_set_palette(scene, with->ground, bad.palette));
    assert_false(pf_sprite_set_layer(scene, live.sprite, bad.layer));
    assert_false(pf_sprite_set_palette(scene, live.sprite, bad.palette));
    assert_false(
        pf_sprite_create(scene, &(pf_sprite_desc){.layer = live.layer, .palette = bad.palette}).id);

    assert_int_equal(pf_context_error(with->context), PF_ERROR_ARGUMENT);
    assert_string_equal(
        with->watch.log,
        "pf_layer_set_visible: the layer has been destroyed, or belongs elsewhere\n"
        "pf_sprite_set_position: the sprite has been destroyed, or belongs elsewhere\n"
        "pf_palette_set_colors: the palette has been destroyed, or belongs elsewhere\n");
    assert_unchanged(render(with));
}

static void a_stale_handle_does_nothing(void **state)
{
    rig *with = *state;
    handles stale = add_one_of_each(with);
    pf_layer_destroy(with->scene, stale.layer); /* and so the sprite */
    pf_palette_destroy(with->scene, stale.palette);
    assert_each_is_unusable_and_logged_once(with, stale, add_one_of_each(with));
}

static void a_handle_of_another_scene_does_nothing(void **state)
{
    rig *with = *state;
    rig other = {.tileset = with->tileset, .scene = pf_scene_create(with->context, NULL)};
    for (int i = 0; i < pf_scene_layer_count(with->scene); i++)
        pf_layer_create(other.scene, NULL);
    assert_each_is_unusable_and_logged_once(with, add_one_of_each(&other), add_one_of_each(with));
    pf_scene_destroy(other.scene);
}

static void null_handles_keep_the_error_that_explains_them(void **state)
{
    rig *with = *state;
    pf_layer_destroy(with->scene, (pf_layer){0});
    pf_sprite_destroy(with->scene, (pf_sprite){0});
    pf_palette_destroy(with->scene, (pf_palette){0});
    assert_int_equal(pf_context_error(with->context), PF_OK);

    pf_layer layer = pf_layer_create(with->scene, &(pf_layer_desc){.grid = {.cell_width = 8}});
    assert_layer_is_unusable(with->scene, layer, tile_of(with, FOAM));
    assert_sprite_is_unusable(with->scene, (pf_sprite){0}, tile_of(with, FOAM));
    assert_palette_is_unusable(with->scene, pf_palette_of_image(with->scene, NULL));
    assert_false(pf_scene_add_map(with->scene, NULL));
    assert_contains(pf_context_error_message(with->context), "pf_layer_create: ");
    assert_int_equal(with->watch.errors, 1);
    assert_unchanged(render(with));
}

static void a_call_on_no_scene_fails_quietly(void **state)
{
    rig *with = *state;
    handles live = add_one_of_each(with);
    assert_null(pf_scene_create(NULL, NULL));
    assert_layer_is_unusable(NULL, live.layer, tile_of(with, FOAM));
    assert_sprite_is_unusable(NULL, live.sprite, tile_of(with, FOAM));
    assert_palette_is_unusable(NULL, live.palette);
    assert_false(pf_layer_create(NULL, NULL).id);
    assert_false(pf_palette_create(NULL, NULL, 0).id);
    assert_false(pf_palette_of_image(NULL, with->tileset->image).id);
    assert_false(pf_scene_add_map(NULL, NULL));
    assert_false(pf_scene_find_layer(NULL, "ground").id);
    assert_int_equal(pf_scene_layer_count(NULL), 0);
    assert_true(pf_scene_next_change(NULL) > 1e308);
    pf_scene_set_time(NULL, 1);
    pf_scene_destroy(NULL);
    assert_string_equal(with->watch.log, "");
}

static void a_call_on_no_view_fails_quietly(void **state)
{
    (void)state;
    pf_view *view = pf_view_create(NULL, &(pf_view_desc){.width = 1, .height = 1});
    assert_null(view);
    assert_false(pf_view_set_camera(view, somewhere));
    assert_true(pf_view_camera(view).x == 0);
    assert_false(pf_view_resize(view, 2, 2));
    assert_false(pf_view_show_damage(view, true));
    pf_view_set_background(view, RED);
    pf_view_set_mask(view, 1);
    assert_null(pf_frame_to_image(pf_view_render(view)));
    pf_view_destroy(view);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test(a_stale_handle_does_nothing),
        rig_test(a_handle_of_another_scene_does_nothing),
        rig_test(null_handles_keep_the_error_that_explains_them),
        rig_test(a_call_on_no_scene_fails_quietly),
        cmocka_unit_test(a_call_on_no_view_fails_quietly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
