/* What a frame redraws when the camera, layers, tiles and palettes change. */
#include "render/rig.h"
#include "render/scene.h"

static const pf_frame *look_at(const rig *with, double x, double y)
{
    assert_true(pf_view_set_camera(with->view, (pf_vec2){x, y}));
    return render(with);
}

static void set_tile(const rig *with, int column, int row, int id)
{
    assert_true(pf_layer_set_tile(with->scene, with->ground, column, row, tile_of(with, id)));
}

static pf_rect cell(int column, int row)
{
    return (pf_rect){column * TILE, row * TILE, TILE, TILE};
}

static void a_scroll_redraws_only_the_strips_that_it_lays_bare(void **state)
{
    rig *with = *state;
    add_sprite(with, with->actors, BRICK, 100, 100);
    pf_draw_circle(pf_layer_canvas(with->scene, with->actors), (pf_vec2){200, 100}, 20, BLUE);
    render(with);
    assert_slid(look_at(with, 3, 0), -3, 0, {WIDTH - 3, 0, 3, HEIGHT});
    assert_slid(look_at(with, 3, -5), 0, 5, {0, 0, WIDTH, 5});
    assert_slid(look_at(with, -37, 35), 40, -40, {0, 0, 40, HEIGHT}, {0, HEIGHT - 40, WIDTH, 40});
    assert_unchanged(look_at(with, -37.5, 35.49));
    assert_all_changed(look_at(with, WIDTH - 37, 35));
}

static void a_long_scroll_never_costs_more_than_its_strips(void **state)
{
    rig *with = *state;
    look_at(with, -500, -500);
    for (int y = -480; y < 320; y += 20)
        assert_slid(look_at(with, y, y), -20, -20, {WIDTH - 20, 0, 20, HEIGHT},
                    {0, HEIGHT - 20, WIDTH, 20});
}

static void every_kind_of_grid_slides(void **state)
{
    rig *with = *state;
    pf_layer_destroy(with->scene, with->ground);
    for (int orientation = PF_ISOMETRIC; orientation <= PF_OBLIQUE; orientation++) {
        pf_grid grid = {.cell_width = TILE,
                        .cell_height = TILE,
                        .orientation = (pf_orientation)orientation,
                        .hex_side = 8,
                        .skew_x = 4};
        with->ground = pf_layer_create(with->scene, &(pf_layer_desc){.grid = grid});
        for (int i = 0; i < 400; i++)
            set_tile(with, i % 20, i / 20, GRASS);
        look_at(with, 0, 0);
        assert_slid(look_at(with, 0, 2), 0, -2, {0, HEIGHT - 2, WIDTH, 2});
        set_tile(with, 8, 3, BRICK);
        pf_rect box = pf_grid_cell_rect(&grid, 8, 3);
        assert_changed(render(with), {box.x, box.y - 2, TILE, TILE});
        pf_layer_destroy(with->scene, with->ground);
    }
}

static void a_sprite_that_the_camera_follows_adds_its_two_places(void **state)
{
    rig *with = *state;
    pf_sprite hero = add_sprite(with, with->actors, BRICK, 150, 90);
    render(with);
    pf_sprite_set_position(with->scene, hero, (pf_vec2){152, 90});
    assert_slid(look_at(with, 2, 0), -2, 0, {WIDTH - 2, 0, 2, HEIGHT}, {148, 90, TILE + 2, TILE});
}

static void an_overlay_adds_where_it_slid_to_and_where_it_stays(void **state)
{
    rig *with = *state;
    add_panel(with, (pf_layer_desc){.overlay = true}, (pf_rect){40, 10, 60, 12}, BLUE);
    pf_layer icons = pf_layer_create(with->scene, &(pf_layer_desc){.overlay = true});
    add_sprite(with, icons, BRICK, 200, 140);
    render(with);
    const pf_frame *frame = look_at(with, 4, 0);
    assert_slid(frame, -4, 0, {WIDTH - 4, 0, 4, HEIGHT}, {36, 10, 64, 12},
                {196, 140, TILE + 4, TILE});
    assert_int_equal(count_pixels(frame, BLUE), 60 * 12);
    assert_int_equal(pixel_at(frame, 99, 21), BLUE);
}

static void parallax_redraws_only_its_rows(void **state)
{
    rig *with = *state;
    add_panel(with, (pf_layer_desc){.parallax = PF_SET(0.5, 1), .repeat_x = true},
              (pf_rect){0, 20, 50, 30}, BLUE);
    render(with);
    assert_slid(look_at(with, 4, 0), -4, 0, {WIDTH - 4, 0, 4, HEIGHT}, {0, 20, WIDTH, 30});
    assert_slid(look_at(with, 4, 6), 0, -6, {0, HEIGHT - 6, WIDTH, 6});
}

static void a_layer_that_changes_redraws_only_what_it_holds(void **state)
{
    rig *with = *state;
    pf_layer panel = add_panel(with, (pf_layer_desc){0}, (pf_rect){40, 10, 60, 12}, BLUE);
    assert_changed(render(with), {40, 10, 60, 12});
    pf_layer_set_offset(with->scene, panel, (pf_vec2){40, 100});
    assert_changed(render(with), {40, 10, 60, 12}, {40, 100, 60, 12});
    pf_layer_set_tint(with->scene, panel, RED);
    assert_changed(render(with), {40, 100, 60, 12});
    pf_layer_reorder(with->scene, panel, with->ground);
    assert_changed(render(with), {40, 100, 60, 12});
    pf_layer_destroy(with->scene, panel);
    assert_changed(render(with), {40, 100, 60, 12});
}

static void an_edit_redraws_only_its_cell(void **state)
{
    rig *with = *state;
    set_tile(with, 3, 5, BRICK);
    assert_changed(render(with), cell(3, 5));
    pf_layer_set_tile(with->scene, with->ground, 19, 11, (pf_tile){0});
    assert_changed(render(with), cell(19, 11));
    set_tile(with, 20, 0, BRICK);
    set_tile(with, 5000, 5000, BRICK);
    assert_unchanged(render(with));
}

static void an_animation_step_redraws_only_what_is_animated(void **state)
{
    rig *with = *state;
    set_tile(with, 2, 2, WATER);
    set_tile(with, 13, 7, WATER);
    set_tile(with, 7, 7, FOAM);
    add_sprite(with, with->actors, WATER, 100, 10);
    render(with);
    pf_scene_set_time(with->scene, 0.099);
    assert_unchanged(render(with));
    pf_scene_set_time(with->scene, 0.1);
    assert_changed(render(with), cell(2, 2), cell(13, 7), {100, 10, TILE, TILE});
    pf_scene_set_time(with->scene, 0.35); /* the same frame, one loop later */
    assert_unchanged(render(with));
}

static void a_palette_entry_redraws_only_what_uses_it(void **state)
{
    rig *with = *state;
    pf_scene *scene = with->scene;
    pf_palette palette = pf_palette_of_image(scene, with->tileset->image);
    pf_palette other = pf_palette_create(scene, (pf_color[]){RED, RED}, 2);
    set_tile(with, 2, 2, BRICK);
    set_tile(with, 13, 7, FOAM);
    add_sprite(with, with->actors, BRICK, 100, 10);
    pf_sprite_set_palette(scene, add_sprite(with, with->actors, BRICK, 200, 10), other);
    render(with);

    pf_palette_set_colors(scene, palette, BRICK, &(pf_color){BLUE}, 1);
    assert_changed(render(with), cell(2, 2), {100, 10, TILE, TILE});
    pf_palette_set_colors(scene, other, BRICK, &(pf_color){BLUE}, 1);
    assert_changed(render(with), {200, 10, TILE, TILE});
    pf_palette_set_colors(scene, palette, 200, &(pf_color){BLUE}, 1);
    assert_unchanged(render(with));
    pf_palette_cycle(scene, palette, WATER, 2, 40);
    pf_scene_set_time(scene, 0.04);
    assert_changed(render(with), cell(13, 7));
    pf_palette_destroy(scene, other);
    assert_changed(render(with), {200, 10, TILE, TILE});
}

static void setting_what_is_already_set_costs_nothing(void **state)
{
    rig *with = *state;
    pf_scene *scene = with->scene;
    pf_layer ground = with->ground;
    pf_layer_set_image(scene, with->actors, with->tileset->image);
    render(with);
    pf_layer_set_image(scene, with->actors, with->tileset->image);
    pf_layer_set_visible(scene, ground, true);
    pf_layer_set_offset(scene, ground, (pf_vec2){0.25, 0});
    pf_layer_set_parallax(scene, ground, (pf_vec2){1, 1});
    pf_layer_set_parallax_origin(scene, ground, (pf_vec2){50, 50});
    pf_layer_set_opacity(scene, ground, 1);
    pf_layer_set_tint(scene, ground, WHITE);
    pf_layer_set_blend(scene, ground, PF_BLEND_NORMAL);
    pf_layer_set_palette(scene, ground, (pf_palette){0});
    pf_layer_set_sort(scene, ground, PF_SORT_DEPTH);
    pf_layer_set_mask(scene, ground, 1);
    pf_layer_reorder(scene, ground, with->actors);
    set_tile(with, 1, 1, GRASS);
    pf_palette_set_colors(scene, pf_palette_of_image(scene, with->tileset->image), GRASS,
                          &(pf_color){GREEN}, 1);
    pf_view_set_background(with->view, 0);
    pf_view_set_mask(with->view, UINT32_MAX);
    pf_view_resize(with->view, WIDTH, HEIGHT);
    assert_string_equal(with->watch.log, "");
    assert_unchanged(render(with));
}

static void each_view_pays_for_what_it_sees(void **state)
{
    rig *with = *state;
    pf_view *other = pf_view_create(
        with->scene, &(pf_view_desc){.width = 100, .height = 100, .camera = {-100, 0}, .mask = 1});
    pf_layer_set_mask(with->scene, with->actors, 2);
    pf_view_render(other);
    set_tile(with, 1, 1, BRICK);
    set_tile(with, -1, 1, BRICK);
    add_sprite(with, with->actors, BRICK, -80, 70);
    assert_changed(render(with), cell(1, 1));
    assert_unchanged(render(with));
    assert_changed(pf_view_render(other), {100 - TILE, TILE, TILE, TILE});
}

static int copies;

static void count_copy(pf_pixel *to, ptrdiff_t to_pitch, const pf_pixel *from, ptrdiff_t from_pitch,
                       int width, int height)
{
    copies++;
    pfi_scalar_kernels.blit[PFI_OPAQUE](to, to_pitch, from, from_pitch, width, height);
}

static void a_repeating_pixel_is_drawn_in_blocks(void **state)
{
    rig *with = *state;
    pfi_kernels counting = pfi_scalar_kernels;
    counting.blit[PFI_OPAQUE] = count_copy;
    with->scene->kernels = &counting;
    add_panel(with, (pf_layer_desc){.repeat_x = true, .repeat_y = true}, (pf_rect){5, 5, 1, 1},
              BLUE);
    assert_int_equal(count_pixels(render(with), BLUE), WIDTH * HEIGHT);
    assert_in_range(copies, 1, 200);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test(a_scroll_redraws_only_the_strips_that_it_lays_bare),
        rig_test(a_long_scroll_never_costs_more_than_its_strips),
        rig_test(every_kind_of_grid_slides),
        rig_test(a_sprite_that_the_camera_follows_adds_its_two_places),
        rig_test(an_overlay_adds_where_it_slid_to_and_where_it_stays),
        rig_test(parallax_redraws_only_its_rows),
        rig_test(a_layer_that_changes_redraws_only_what_it_holds),
        rig_test(an_edit_redraws_only_its_cell),
        rig_test(an_animation_step_redraws_only_what_is_animated),
        rig_test(a_palette_entry_redraws_only_what_uses_it),
        rig_test(setting_what_is_already_set_costs_nothing),
        rig_test(a_repeating_pixel_is_drawn_in_blocks),
        rig_test(each_view_pays_for_what_it_sees),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
