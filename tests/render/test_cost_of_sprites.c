/* What a frame redraws when sprites and immediate calls change. Damage in one 32-pixel square of
 * the frame is joined into one box, so things that must stay apart here lie in different ones. */
#include "render/rig.h"

static void a_frame_in_which_nothing_changed_has_no_rectangles(void **state)
{
    rig *with = *state;
    add_sprite(with, with->actors, BRICK, 40, 40);
    pf_draw_circle(pf_layer_canvas(with->scene, with->actors), (pf_vec2){200, 100}, 20, BLUE);
    uint64_t picture = hash_pixels(render(with));
    for (int i = 0; i < 20; i++)
        assert_int_equal(render(with)->changed_count, 0);
    assert_int_equal(hash_pixels(render(with)), picture);
}

static void a_sprite_that_moves_redraws_its_old_and_new_places(void **state)
{
    rig *with = *state;
    pf_sprite sprite = add_sprite(with, with->actors, BRICK, 25, 27);
    assert_changed(render(with), {25, 27, TILE, TILE});
    pf_sprite_set_position(with->scene, sprite, (pf_vec2){28, 27});
    assert_changed(render(with), {25, 27, TILE + 3, TILE});
    pf_sprite_set_position(with->scene, sprite, (pf_vec2){100, 100}); /* where no frame sees it */
    pf_sprite_set_position(with->scene, sprite, (pf_vec2){200, 150});
    assert_changed(render(with), {28, 27, TILE, TILE}, {200, 150, TILE, TILE});
    pf_sprite_set_position(with->scene, sprite, (pf_vec2){-10, -12});
    assert_changed(render(with), {200, 150, TILE, TILE}, {0, 0, 6, 4});
    pf_sprite_set_position(with->scene, sprite, (pf_vec2){-TILE, 0});
    assert_changed(render(with), {0, 0, 6, 4});
    pf_sprite_set_position(with->scene, sprite, (pf_vec2){WIDTH, 0});
    assert_unchanged(render(with));
}

static void one_sprite_of_a_resting_crowd_costs_only_itself(void **state)
{
    rig *with = *state;
    pf_sprite sprites[1000];
    for (int i = 0; i < COUNT(sprites); i++) {
        int row = i / 40;
        sprites[i] = add_sprite(with, with->actors, i % 2 ? BRICK : FOAM, i % 40 * 8, row * 8);
    }
    for (int i = 0; i < 40; i++)
        render(with);
    pf_sprite_set_position(with->scene, sprites[5 * 40 + 10], (pf_vec2){80, 42});
    assert_changed(render(with), {80, 40, TILE, TILE + 2});
}

static void a_sprite_that_is_restyled_redraws_only_its_place(void **state)
{
    rig *with = *state;
    pf_sprite sprite = add_sprite(with, with->actors, BRICK, 70, 50);
    render(with);
    pf_sprite_set_flash(with->scene, sprite, WHITE);
    assert_changed(render(with), {70, 50, TILE, TILE});
    pf_sprite_set_depth(with->scene, sprite, 3);
    assert_changed(render(with), {70, 50, TILE, TILE});
    pf_sprite_set_layer(with->scene, sprite, with->ground);
    assert_changed(render(with), {70, 50, TILE, TILE});
    pf_sprite_set_visible(with->scene, sprite, false);
    assert_changed(render(with), {70, 50, TILE, TILE});
    pf_sprite_set_position(with->scene, sprite, (pf_vec2){10, 20});
    assert_unchanged(render(with));
    pf_sprite_set_visible(with->scene, sprite, true);
    assert_changed(render(with), {10, 20, TILE, TILE});
    pf_sprite_destroy(with->scene, sprite);
    assert_changed(render(with), {10, 20, TILE, TILE});
}

static void the_clear_border_of_a_picture_costs_nothing(void **state)
{
    rig *with = *state;
    const pf_color colors[8 * 8] = {[2 * 8 + 3] = RED, [5 * 8 + 4] = RED};
    const pf_image *image =
        pf_image_create(with->context, &(pf_image_desc){.width = 8, .height = 8, .colors = colors});
    pf_sprite_create(with->scene, &(pf_sprite_desc){
                                      .layer = with->actors, .image = image, .position = {10, 10}});
    pf_image_release(image);
    assert_changed(render(with), {13, 12, 2, 4});
}

static void setting_what_a_sprite_already_has_costs_nothing(void **state)
{
    rig *with = *state;
    pf_scene *scene = with->scene;
    pf_sprite_desc desc = {.layer = with->actors,
                           .tile = {with->tileset, BRICK, PF_FLIP_X},
                           .position = {90, 80},
                           .origin = {8, 16},
                           .rotation = 30,
                           .scale = PF_SET(2, 3),
                           .opacity = PF_SET(0.5),
                           .tint = PF_SET(RED),
                           .flash = 0x40ffffff,
                           .blend = PF_BLEND_ADD,
                           .palette = pf_palette_create(scene, (pf_color[]){RED, WHITE}, 2),
                           .depth = 4};
    pf_sprite sprite = pf_sprite_create(scene, &desc);
    assert_true(render(with)->changed_count);
    pf_sprite_set_position(scene, sprite, (pf_vec2){90.4, 79.5});
    pf_sprite_set_tile(scene, sprite, desc.tile);
    pf_sprite_set_flips(scene, sprite, desc.tile.flips);
    pf_sprite_set_origin(scene, sprite, desc.origin);
    pf_sprite_set_rotation(scene, sprite, desc.rotation);
    pf_sprite_set_scale(scene, sprite, (pf_vec2){desc.scale.x, desc.scale.y});
    pf_sprite_set_opacity(scene, sprite, desc.opacity.value);
    pf_sprite_set_tint(scene, sprite, desc.tint.value);
    pf_sprite_set_flash(scene, sprite, desc.flash);
    pf_sprite_set_blend(scene, sprite, desc.blend);
    pf_sprite_set_palette(scene, sprite, desc.palette);
    pf_sprite_set_depth(scene, sprite, desc.depth);
    pf_sprite_set_visible(scene, sprite, true);
    pf_sprite_set_layer(scene, sprite, desc.layer);
    assert_string_equal(with->watch.log, "");
    assert_unchanged(render(with));
}

static void only_an_opaque_overlay_hides_what_moves_under_it(void **state)
{
    rig *with = *state;
    pf_layer panel =
        add_panel(with, (pf_layer_desc){.overlay = true}, (pf_rect){0, 128, WIDTH, 64}, BLUE);
    pf_sprite sprite = add_sprite(with, with->actors, BRICK, 10, 130);
    render(with);
    pf_sprite_set_position(with->scene, sprite, (pf_vec2){200, 170});
    pf_layer_set_tile(with->scene, with->ground, 3, 9, tile_of(with, BRICK));
    assert_unchanged(render(with));

    pf_layer_set_visible(with->scene, panel, false);
    const pf_frame *frame = render(with);
    assert_changed(frame, {0, 128, WIDTH, 64});
    assert_int_equal(pixel_at(frame, 200, 170), RED);
    assert_int_equal(count_pixels(frame, RED), 2 * TILE * TILE);

    pf_layer_set_visible(with->scene, panel, true);
    pf_layer_set_opacity(with->scene, panel, 0.5);
    render(with);
    pf_sprite_set_position(with->scene, sprite, (pf_vec2){201, 170});
    assert_changed(render(with), {200, 170, TILE + 1, TILE});
}

enum {
    CALL_COUNT = 60,
    NO_CALL = -1
};

static pf_rect place_of_call(int index)
{
    return (pf_rect){index % 10 * 32 + 4, index / 10 * 32 + 4, 10, 10};
}

static const pf_frame *draw_calls(const rig *with, int left_out, int recolored)
{
    pf_canvas_clear(pf_layer_canvas(with->scene, with->actors));
    for (int i = 0; i < CALL_COUNT; i++) {
        pf_rect place = place_of_call(i);
        if (i != left_out)
            pf_draw_rect(pf_layer_canvas(with->scene, with->actors), (pf_vec2){place.x, place.y},
                         (pf_vec2){place.width, place.height}, i == recolored ? BLUE : RED);
    }
    return render(with);
}

static void one_call_among_many_costs_only_itself(void **state)
{
    rig *with = *state;
    draw_calls(with, NO_CALL, NO_CALL);
    assert_unchanged(draw_calls(with, NO_CALL, NO_CALL));
    static const int picks[] = {0, 1, 27, CALL_COUNT - 2, CALL_COUNT - 1};
    for (int i = 0; i < COUNT(picks); i++) {
        pf_rect place = place_of_call(picks[i]);
        assert_changed(draw_calls(with, NO_CALL, picks[i]), place); /* changed */
        assert_changed(draw_calls(with, picks[i], NO_CALL), place); /* removed */
        assert_changed(draw_calls(with, NO_CALL, NO_CALL), place);  /* inserted */
    }
    assert_changed(draw_calls(with, 5, 40), place_of_call(5), place_of_call(40));
}

static const pf_frame *draw_calls_from(const rig *with, int first)
{
    pf_canvas_clear(pf_layer_canvas(with->scene, with->actors));
    for (int i = first; i < first + CALL_COUNT; i++) {
        pf_rect place = place_of_call(i % CALL_COUNT);
        pf_draw_rect(pf_layer_canvas(with->scene, with->actors), (pf_vec2){place.x, place.y},
                     (pf_vec2){place.width, place.height}, RED);
    }
    return render(with);
}

static void calls_that_move_in_the_order_cost_only_themselves(void **state)
{
    rig *with = *state;
    draw_calls_from(with, 0);
    assert_changed(draw_calls_from(with, 59), place_of_call(59));
    assert_changed(draw_calls_from(with, 0), place_of_call(59));
    assert_changed(draw_calls_from(with, 57), place_of_call(57), place_of_call(58),
                   place_of_call(59));
    assert_changed(draw_calls_from(with, 0), place_of_call(57), place_of_call(58),
                   place_of_call(59));
}

static void what_is_off_the_screen_does_not_stop_a_slide(void **state)
{
    rig *with = *state;
    pf_layer far = pf_layer_create(with->scene, &(pf_layer_desc){.parallax = PF_SET(0.5, 1)});
    pf_layer hud = pf_layer_create(with->scene, &(pf_layer_desc){.overlay = true});
    for (int i = 0; i < 1000; i++) {
        add_sprite(with, far, BRICK, 2000 + i, 0);
        pf_draw_rect(pf_layer_canvas(with->scene, hud), (pf_vec2){i, -100}, (pf_vec2){50, 50}, RED);
    }
    render(with);
    for (int x = 2; x < 80; x += 2) { /* long enough for the sprites to come to rest */
        pf_view_set_camera(with->view, (pf_vec2){x, 0});
        assert_slid(render(with), -2, 0, {WIDTH - 2, 0, 2, HEIGHT});
    }
}

static void opaque_overlay_tiles_hide_what_moves_under_them(void **state)
{
    rig *with = *state;
    pf_layer bar = pf_layer_create(
        with->scene,
        &(pf_layer_desc){.overlay = true, .grid = {.cell_width = TILE, .cell_height = TILE}});
    for (int i = 0; i < 20 * 4; i++)
        pf_layer_set_tile(with->scene, bar, i % 20, 8 + i / 20, tile_of(with, FOAM));
    pf_layer_set_tile(with->scene, bar, 3, 7, tile_of(with, FOAM));
    pf_sprite sprite = add_sprite(with, with->actors, BRICK, 10, 130);
    render(with);
    pf_sprite_set_position(with->scene, sprite, (pf_vec2){200, 170});
    pf_layer_set_tile(with->scene, with->ground, 3, 9, tile_of(with, BRICK));
    assert_unchanged(render(with));

    pf_sprite_set_position(with->scene, sprite, (pf_vec2){8, 152});
    pf_layer_set_tile(with->scene, bar, 1, 10, (pf_tile){0});
    const pf_frame *frame = render(with);
    assert_changed(frame, {TILE, 10 * TILE, TILE, TILE});
    assert_int_equal(count_pixels(frame, RED), 8 * 8);
}

static void a_list_of_calls_stays_until_it_is_cleared(void **state)
{
    rig *with = *state;
    pf_draw_line(pf_layer_canvas(with->scene, with->actors), (pf_vec2){10, 5}, (pf_vec2){99, 5},
                 RED);
    assert_changed(render(with), {10, 5, 90, 1});
    pf_draw_sprite(pf_layer_canvas(with->scene, with->actors),
                   &(pf_sprite_desc){.tile = tile_of(with, FOAM), .position = {50, 100}});
    assert_changed(render(with), {50, 100, TILE, TILE});
    pf_canvas_clear(pf_layer_canvas(with->scene, with->actors));
    assert_changed(render(with), {10, 5, 90, 1}, {50, 100, TILE, TILE});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test(a_frame_in_which_nothing_changed_has_no_rectangles),
        rig_test(a_sprite_that_moves_redraws_its_old_and_new_places),
        rig_test(one_sprite_of_a_resting_crowd_costs_only_itself),
        rig_test(a_sprite_that_is_restyled_redraws_only_its_place),
        rig_test(the_clear_border_of_a_picture_costs_nothing),
        rig_test(setting_what_a_sprite_already_has_costs_nothing),
        rig_test(only_an_opaque_overlay_hides_what_moves_under_it),
        rig_test(one_call_among_many_costs_only_itself),
        rig_test(calls_that_move_in_the_order_cost_only_themselves),
        rig_test(what_is_off_the_screen_does_not_stop_a_slide),
        rig_test(opaque_overlay_tiles_hide_what_moves_under_them),
        rig_test(a_list_of_calls_stays_until_it_is_cleared),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
