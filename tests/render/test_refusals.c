/* A call that is refused says why, and leaves things as they were. */
#include "render/rig.h"

#include <limits.h>
#include <math.h>

#define VEC(x, y) ((pf_vec2){(x), (y)})

/* Each of these needs a `rig *with`. */
#define assert_refused(result, cause)                                                              \
    assert_refused_at(with, (result), PF_ERROR_ARGUMENT, (cause), __FILE__, __LINE__)
#define assert_past_limit(result, cause)                                                           \
    assert_refused_at(with, (result), PF_ERROR_LIMIT, (cause), __FILE__, __LINE__)
#define assert_layer_refused(cause, ...)                                                           \
    assert_refused(pf_layer_create(with->scene, &(pf_layer_desc){__VA_ARGS__}).id, cause)

static void assert_refused_at(rig *with, bool succeeded, pf_error error, const char *cause,
                              const char *file, int line)
{
    _assert_true(!succeeded, "it is refused", file, line);
    _assert_int_equal(pf_context_error(with->context), error, file, line);
    assert_contains_at(with->watch.log, cause, file, line);
    assert_changes_at(render(with), (pf_point){0, 0}, &(pf_rect){0}, 1, file, line);
    pf_context_clear_error(with->context);
    with->watch.log[0] = '\0';
}

/* A refused setting might lie unseen until the next redraw, so this forces one. */
static void assert_picture_is(const rig *with, uint64_t picture)
{
    assert_true(pf_view_resize(with->view, 1, 1) && pf_view_resize(with->view, WIDTH, HEIGHT));
    assert_int_equal(hash_pixels(render(with)), picture);
}

static const double not_finite[] = {NAN, INFINITY, -INFINITY};

static void a_layer_is_not_made_from_a_bad_descriptor(void **state)
{
    rig *with = *state;
    for (int i = 0; i < COUNT(not_finite); i++) {
        assert_layer_refused("not finite", .offset = {0, not_finite[i]});
        assert_layer_refused("not finite", .parallax = PF_SET(not_finite[i], 1));
        assert_layer_refused("not finite", .opacity = PF_SET(not_finite[i]));
    }
    assert_layer_refused("unknown", .sort = PF_SORT_Y + 1);
    assert_layer_refused("unknown", .tint_mode = (pf_tint_mode)-1);
    assert_layer_refused("no blend mode", .blend = PF_BLEND_EXCLUSION + 1);
    assert_layer_refused("no size", .grid = {.cell_width = 8});
    assert_layer_refused("no size", .grid = {.cell_width = -8, .cell_height = 8});
    assert_layer_refused("unknown",
                         .grid = {.cell_width = 8, .cell_height = 8, .order = PF_LEFT_UP + 1});
    assert_layer_refused("columns or rows", .grid = {.cell_width = 8, .cell_height = 8},
                         .repeat_y = true, .columns = 4);
    assert_layer_refused("even number",
                         .grid = {.cell_width = 8, .cell_height = 8, .orientation = PF_STAGGERED},
                         .repeat_y = true, .rows = 3);
    assert_int_equal(pf_scene_layer_count(with->scene), 2);
}

static void passing_a_stated_limit_has_an_error_of_its_own(void **state)
{
    rig *with = *state;
    enum {
        OVER = PF_MAX_CELL_SIDE + 1
    };
    static const pf_layer_desc layers[] = {
        {.grid = {.cell_width = OVER, .cell_height = 8}},
        {.grid =
             {.cell_width = 8, .cell_height = 8, .orientation = PF_HEXAGONAL, .hex_side = OVER}},
        {.grid = {.cell_width = 8, .cell_height = 8, .orientation = PF_OBLIQUE, .skew_y = -OVER}},
        {.grid = {.cell_width = 8, .cell_height = 8, .origin_x = INT_MIN}},
        {.grid = {.cell_width = 8, .cell_height = 8}, .repeat_x = true, .columns = INT_MAX}};
    for (int i = 0; i < COUNT(layers); i++)
        assert_past_limit(pf_layer_create(with->scene, &layers[i]).id, "past the limit");
    pf_tileset_desc tilesets[] = {
        {.offset = {0, -32769}}, {.margin = 32769}, {.spacing = 32769}, {.tile_height = 32769}};
    for (int i = 0; i < COUNT(tilesets); i++) {
        tilesets[i].image = with->tileset->image;
        assert_past_limit(pf_tileset_create(with->context, &tilesets[i]),
                          "past the limit of 32768");
    }
}

static void a_layer_refuses_bad_settings_and_tiles(void **state)
{
    rig *with = *state;
    pf_scene *scene = with->scene;
    pf_layer layer = with->ground;
    add_sprite(with, layer, BRICK, 40, 40);
    uint64_t picture = hash_pixels(render(with));
    for (int i = 0; i < COUNT(not_finite); i++) {
        assert_refused(pf_layer_set_offset(scene, layer, VEC(5, not_finite[i])), "not finite");
        assert_refused(pf_layer_set_parallax(scene, layer, VEC(not_finite[i], 5)), "not finite");
        assert_refused(pf_layer_set_parallax_origin(scene, layer, VEC(5, not_finite[i])),
                       "not finite");
        assert_refused(pf_layer_set_opacity(scene, layer, not_finite[i]), "not finite");
    }
    assert_refused(pf_layer_set_blend(scene, layer, 0x10000 + PF_BLEND_ADD), "no blend mode");
    assert_refused(pf_layer_set_sort(scene, layer, (pf_sort)-1), "no sort -1");
    assert_refused(pf_layer_set_tile(scene, layer, 1, 1, tile_of(with, TILE_COUNT)),
                   "pf_layer_set_tile: tileset \"plain\" has no tile 4");
    assert_refused(pf_layer_set_tile(scene, layer, 1, 1, tile_of(with, -1)), "no tile -1");
    assert_refused(pf_layer_set_tile(scene, with->actors, 1, 1, tile_of(with, BRICK)),
                   "layer \"actors\" has no grid");
    assert_past_limit(
        pf_layer_set_tile(scene, layer, PF_MAX_COORDINATE / TILE + 1, 0, tile_of(with, BRICK)),
        "past the limit");
    assert_past_limit(pf_layer_set_tile(scene, layer, INT_MIN, INT_MAX, tile_of(with, BRICK)),
                      "past the limit");
    assert_picture_is(with, picture);
}

static void refuse_sprite(rig *with, pf_sprite_desc desc, const char *cause)
{
    desc.layer = with->actors;
    if (!desc.tile.tileset)
        desc.tile = tile_of(with, BRICK);
    assert_refused(pf_sprite_create(with->scene, &desc).id, cause);
    assert_refused(pf_draw_sprite(pf_layer_canvas(with->scene, with->actors), &desc), cause);
}

static void a_sprite_is_neither_made_nor_drawn_from_a_bad_descriptor(void **state)
{
    rig *with = *state;
    for (int i = 0; i < COUNT(not_finite); i++) {
        refuse_sprite(with, (pf_sprite_desc){.origin = {not_finite[i], 0}}, "not finite");
        refuse_sprite(with, (pf_sprite_desc){.rotation = not_finite[i]}, "not finite");
        refuse_sprite(with, (pf_sprite_desc){.scale = PF_SET(1, not_finite[i])}, "not finite");
        refuse_sprite(with, (pf_sprite_desc){.opacity = PF_SET(not_finite[i])}, "not finite");
    }
    refuse_sprite(with, (pf_sprite_desc){.position = {0, NAN}}, "not a number");
    refuse_sprite(with, (pf_sprite_desc){.blend = (pf_blend)-1}, "no blend mode");
    refuse_sprite(with, (pf_sprite_desc){.tile = tile_of(with, INT_MAX)}, "has no tile");
    refuse_sprite(with, (pf_sprite_desc){.image = with->tileset->image}, "not both");
    assert_refused(pf_sprite_create(with->scene, NULL).id, "the layer handle is null");
}

static void a_sprite_refuses_bad_settings(void **state)
{
    rig *with = *state;
    pf_scene *scene = with->scene;
    pf_sprite sprite = add_sprite(with, with->actors, BRICK, 40, 40);
    uint64_t picture = hash_pixels(render(with));
    for (int i = 0; i < COUNT(not_finite); i++) {
        assert_refused(pf_sprite_set_origin(scene, sprite, VEC(5, not_finite[i])), "not finite");
        assert_refused(pf_sprite_set_rotation(scene, sprite, not_finite[i]), "not finite");
        assert_refused(pf_sprite_set_scale(scene, sprite, VEC(not_finite[i], 5)), "not finite");
        assert_refused(pf_sprite_set_opacity(scene, sprite, not_finite[i]), "not finite");
    }
    assert_refused(pf_sprite_set_position(scene, sprite, VEC(5, NAN)), "pf_sprite_set_position: ");
    assert_refused(pf_sprite_set_blend(scene, sprite, 0x10000 + PF_BLEND_ADD), "no blend mode");
    assert_refused(pf_sprite_set_tile(scene, sprite, tile_of(with, TILE_COUNT)), "has no tile");
    assert_refused(pf_sprite_set_positions(scene, &sprite, NULL, 1), "no array was given");
    /* This makes the sprite anew from all its settings. */
    assert_true(pf_sprite_set_flips(scene, sprite, PF_FLIP_X));
    assert_picture_is(with, picture);
}

static void moving_many_sprites_passes_over_the_bad_ones(void **state)
{
    rig *with = *state;
    pf_sprite sprites[] = {add_sprite(with, with->actors, BRICK, 0, 0),
                           {0},
                           add_sprite(with, with->actors, BRICK, 64, 0)};
    render(with);
    const pf_vec2 positions[] = {{NAN, 0}, {1, 1}, {64, 100}};
    assert_false(pf_sprite_set_positions(with->scene, sprites, positions, 3));
    assert_changed(render(with), {64, 0, TILE, TILE}, {64, 100, TILE, TILE});
    assert_true(pf_sprite_set_positions(with->scene, NULL, NULL, 0));
}

static void a_shape_refuses_what_is_not_a_number(void **state)
{
    rig *with = *state;
    pf_scene *scene = with->scene;
    pf_layer layer = with->actors;
    for (int bad = 0; bad < 4; bad++) {
        double numbers[4] = {10, 10, 50, 50};
        numbers[bad] = NAN;
        pf_vec2 a = {numbers[0], numbers[1]};
        pf_vec2 b = {numbers[2], numbers[3]};
        assert_refused(pf_draw_rect(pf_layer_canvas(scene, layer), a, b, RED), "not a number");
        assert_refused(pf_draw_rect_outline(pf_layer_canvas(scene, layer), a, b, RED),
                       "not a number");
        assert_refused(pf_draw_line(pf_layer_canvas(scene, layer), a, b, RED), "not a number");
        assert_refused(pf_draw_circle(pf_layer_canvas(scene, layer), a, b.x + b.y, RED),
                       "not a number");
        assert_refused(pf_draw_circle_outline(pf_layer_canvas(scene, layer), a, b.x + b.y, RED),
                       "not a number");
    }
}

static void a_palette_refuses_entries_that_it_lacks(void **state)
{
    rig *with = *state;
    pf_scene *scene = with->scene;
    pf_palette palette = pf_palette_of_image(scene, with->tileset->image);
    const pf_color colors[257] = {RED};
    static const int ranges[][2] = {{-1, 2}, {0, -1}, {0, 257}, {256, 1}, {INT_MAX, INT_MAX}};
    for (int i = 0; i < COUNT(ranges); i++) {
        assert_refused(pf_palette_set_colors(scene, palette, ranges[i][0], colors, ranges[i][1]),
                       "within 0 to 255");
        assert_refused(pf_palette_cycle(scene, palette, ranges[i][0], ranges[i][1], 10),
                       "within 0 to 255");
    }
    assert_refused(pf_palette_create(scene, colors, 257).id, "within 0 to 255");
    assert_refused(pf_palette_create(scene, NULL, 1).id, "no colours");
    assert_refused(pf_palette_set_colors(scene, palette, 0, NULL, 1), "no colours");
    assert_refused((pf_palette_destroy(scene, palette), false), "belongs to an image");
    const pf_image *image = make_plain_image(with->context, 1, 1, RED);
    assert_refused(pf_palette_of_image(scene, image).id, "not indexed");
    pf_image_release(image);
    assert_true(pf_palette_set_colors(scene, palette, 255, colors, 1));
    assert_true(pf_scene_next_change(scene) == INFINITY);
}

static void a_view_refuses_a_bad_size_camera_or_time(void **state)
{
    rig *with = *state;
    pf_layer_set_tile(with->scene, with->ground, 1, 1, tile_of(with, WATER));
    pf_scene_set_time(with->scene, 0.1);
    uint64_t picture = hash_pixels(render(with));
    for (int i = 0; i < COUNT(not_finite); i++) {
        pf_view_desc desc = {.width = 1, .height = 1, .camera = {5, not_finite[i]}};
        assert_refused(pf_view_create(with->scene, &desc), "not finite");
        assert_refused(pf_view_set_camera(with->view, desc.camera), "not finite");
    }
    assert_refused(pf_view_create(with->scene, NULL), "a view of 0x0");
    assert_refused(pf_view_resize(with->view, 10, -1), "a view of 10x-1");
    assert_refused((pf_scene_set_time(with->scene, NAN), false), "not a number");
    assert_past_limit(pf_view_resize(with->view, PF_MAX_VIEW_SIDE + 1, 1), "16384");
    assert_int_equal(hash_pixels(render(with)), picture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test(a_layer_is_not_made_from_a_bad_descriptor),
        rig_test(passing_a_stated_limit_has_an_error_of_its_own),
        rig_test(a_layer_refuses_bad_settings_and_tiles),
        rig_test(a_sprite_is_neither_made_nor_drawn_from_a_bad_descriptor),
        rig_test(a_sprite_refuses_bad_settings),
        rig_test(moving_many_sprites_passes_over_the_bad_ones),
        rig_test(a_shape_refuses_what_is_not_a_number),
        rig_test(a_palette_refuses_entries_that_it_lacks),
        rig_test(a_view_refuses_a_bad_size_camera_or_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
