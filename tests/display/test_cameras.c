/* Cameras that are moved by hand, zoom, shake and share the screen. */
#include "display/viewer.h"
#include "game/game.h"

static void moving_is_drawn_as_motion_and_jumping_is_not(void **state)
{
    viewer *with = *state;
    add_tile_entity(with, "thing", RED_TILE, 50, 50);
    see_after(with, 1);
    pf_camera_move_to(with->game, 0, (pf_vec2){WIDTH / 2.0 + 20, HEIGHT / 2.0}, 0);
    see(with, 0.5);
    assert_int_equal(find_color(with, RED).x, 40);
    pf_camera_jump_to(with->game, 0, (pf_vec2){WIDTH / 2.0 + 30, HEIGHT / 2.0});
    see(with, 0.5);
    assert_int_equal(find_color(with, RED).x, 20);
    pf_camera_move_to(with->game, 0, (pf_vec2){50, 50}, 1);
    see_after(with, 30);
    assert_true(pf_camera_sliding(with->game, 0));
    assert_vec2(pf_camera_center(with->game, 0), 80, 49);
    see_after(with, 30);
    assert_false(pf_camera_sliding(with->game, 0));
    assert_rect(find_color(with, RED), WIDTH / 2, HEIGHT / 2, TILE, TILE);
}

static void draw_corner(const pf_game *game, pf_canvas *canvas)
{
    (void)game;
    pf_draw_rect(canvas, (pf_vec2){1, 1}, (pf_vec2){3, 3}, WHITE);
}

static void assert_red_is_where_the_camera_says(const viewer *with, int camera, pf_vec2 corner)
{
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++) {
            pf_vec2 pixel = {x + 0.5, y + 0.5};
            pf_vec2 at = pf_camera_to_world(with->game, camera, pixel);
            bool red = at.x >= corner.x && at.x < corner.x + TILE && at.y >= corner.y &&
                       at.y < corner.y + TILE;
            if (pf_camera_at(with->game, pixel) == camera && with->glass[y][x] != WHITE)
                assert_int_equal(with->glass[y][x] == RED, red);
            pf_vec2 back = pf_camera_to_screen(with->game, camera, at);
            assert_true(fabs(back.x - pixel.x) + fabs(back.y - pixel.y) < 1e-9);
        }
}

static void zoom_magnifies_the_world_about_the_middle_and_not_the_screen(void **state)
{
    viewer *with = *state;
    static const double zooms[] = {2, 3, 0.5, 1.5, 0.125, 7.25, 64, 1};
    pf_state_register(with->game, &(pf_state_desc){.name = "hud", .draw = draw_corner});
    pf_entity thing = add_tile_entity(with, "thing", RED_TILE, 1000, -500);
    pf_camera_jump_to(with->game, 0, (pf_vec2){1003, -498});
    for (int i = 0; i < COUNT(zooms); i++) {
        assert_true(pf_camera_set_zoom(with->game, 0, zooms[i], 0.1));
        see_after(with, 6);
        assert_true(pf_camera_zoom(with->game, 0) == zooms[i]);
        assert_true(count_color(with, RED) > 0);
        assert_red_is_where_the_camera_says(with, 0, (pf_vec2){1000, -500});
        assert_rect(find_color(with, WHITE), 1, 1, 3, 3);
        assert_int_equal(see_after(with, 1), 0);
    }
    pf_camera_set_zoom(with->game, 0, 2, 0);
    see(with, 1);
    look_of(with, thing)->tile.id = GREEN_TILE;
    assert_int_equal(see(with, 1), 4 * TILE * TILE);
    assert_rect(find_color(with, GREEN), WIDTH / 2 - 6, HEIGHT / 2 - 4, 2 * TILE, 2 * TILE);
}

static void each_camera_of_a_split_screen_shows_and_pays_for_its_own_part(void **state)
{
    viewer *with = *state;
    pf_game *game = with->game;
    pf_state_register(game, &(pf_state_desc){.name = "hud", .draw = draw_corner});
    pf_camera_set_viewport(game, 0, (pf_rect){0, 0, 79, HEIGHT});
    pf_camera_set_viewport(game, 5, (pf_rect){81, 10, 79, 51});
    pf_stage_load(game, &(pf_stage_desc){.background = PF_SET(BLUE)});
    add_tile_entity(with, "thing", GREEN_TILE, 30, 30);
    pf_camera_follow(game, add_tile_entity(with, "thing", RED_TILE, 7000, 0),
                     &(pf_follow_desc){.camera = 5});
    see_after(with, 1);
    assert_rect(find_color(with, GREEN), 30, 30, TILE, TILE);
    assert_rect(find_color(with, WHITE), 1, 1, 3, 3);
    assert_int_equal(count_color(with, RED), TILE * TILE);
    assert_red_is_where_the_camera_says(with, 5, (pf_vec2){7000, 0});
    assert_int_equal(count_color(with, BLACK), WIDTH * HEIGHT - 79 * (HEIGHT + 51));
    assert_int_equal(pf_camera_at(game, (pf_vec2){80, 20}), -1);
    pfi_box views[PFI_MOST_VIEWS];
    assert_int_equal(pfi_stage_views(pfi_game_stage(game), views), 2);
    assert_rect(pfi_box_to_rect(views[1]), 6961, -25, 79, 51);
    pf_camera_jump_to(game, 5, (pf_vec2){7003, 0});
    assert_int_equal(see(with, 1), 79 * 51);
    pf_camera_set_viewport(game, 5, (pf_rect){0});
    see(with, 1);
    assert_int_equal(count_color(with, BLACK), (WIDTH - 79) * HEIGHT);
}

static void a_shake_dies_away_and_moves_nothing_but_the_picture(void **state)
{
    viewer *with = *state;
    add_tile_entity(with, "thing", RED_TILE, 50, 50);
    uint64_t random = with->game->sim->random;
    pf_camera_shake(with->game, 0, 6, 0.5);
    pf_camera_shake(with->game, 0, 1, 9);
    int sides = 0;
    for (int tick = 0; tick <= 30; tick++) {
        see_after(with, 1);
        pf_rect red = find_color(with, RED);
        assert_true(fmax(fabs(red.x - 50.0), fabs(red.y - 50.0)) <= 6 * (30 - tick) / 30.0 + 0.5);
        sides |= (red.x < 48) | (red.x > 52) << 1 | (red.y < 48) << 2 | (red.y > 52) << 3;
        assert_rect(pf_camera_rect(with->game, 0), 0, 0, WIDTH, HEIGHT);
    }
    assert_int_equal(sides, 15);
    assert_false(pfi_stage_restless(pfi_game_stage(with->game)));
    assert_int_equal(with->game->sim->random, random);
}

static void a_shake_stops_at_the_bounds_unless_they_leave_no_room(void **state)
{
    viewer *with = *state;
    add_tile_entity(with, "thing", RED_TILE, 50, 50);
    pf_camera_set_bounds(with->game, 0, (pf_rect){0, 0, 999, HEIGHT});
    pf_camera_shake(with->game, 0, 6, 9);
    pfi_box around = {0};
    for (int tick = 0; tick < 30; tick++) {
        see_after(with, 1);
        around = pfi_box_union(around, pfi_box_of_rect(find_color(with, RED)));
    }
    assert_int_equal(around.right, 50 + TILE);
    assert_true(around.left < 48 && around.top < 48 && around.bottom > 52 + TILE);
}

static void parallax_keeps_its_place_through_a_zoom(void **state)
{
    viewer *with = *state;
    pf_stage_add_layer(with->game, &(pf_stage_layer_desc){.name = "fixed"});
    pf_scene *scene = pf_stage_scene(with->game);
    pf_layer_set_parallax(scene, pf_scene_find_layer(scene, "fixed"), (pf_vec2){0, 0});
    pf_entity thing =
        pf_entity_spawn(with->game, &(pf_entity_desc){.class_name = "thing",
                                                      .layer = "fixed",
                                                      .position = {WIDTH / 2.0, HEIGHT / 2.0}});
    look_of(with, thing)->tile = (pf_tile){with->tiles, RED_TILE, 0};
    pf_camera_jump_to(with->game, 0, (pf_vec2){9000, 0});
    pf_camera_set_zoom(with->game, 0, 4, 0);
    see(with, 1);
    assert_rect(find_color(with, RED), WIDTH / 2, HEIGHT / 2, 4 * TILE, 4 * TILE);
}

#define assert_refused(call, cause)                                                                \
    do {                                                                                           \
        assert_false(call);                                                                        \
        assert_one_error(with->watch, PF_ERROR_ARGUMENT, cause);                                   \
    } while (0)

static void bad_numbers_are_refused_and_change_nothing(void **state)
{
    viewer *with = *state;
    pf_game *game = with->game;
    pf_entity thing = add_tile_entity(with, "thing", RED_TILE, 50, 50);
    uint64_t hash = pf_game_hash(game);
    assert_refused(pf_camera_jump_to(game, PF_MAX_CAMERAS, (pf_vec2){0, 0}), "no camera 8");
    assert_refused(pf_camera_rect(game, -1).width, "no camera -1");
    assert_refused(pf_camera_jump_to(game, 0, (pf_vec2){0, NAN}), "the centre");
    assert_refused(pf_camera_move_to(game, 0, (pf_vec2){0, 0}, -1), "the seconds");
    assert_refused(pf_camera_shake(game, 0, INFINITY, 1), "the pixels");
    assert_refused(pf_camera_set_zoom(game, 0, 0, 0), "the zoom must be from 0.125 to 64");
    assert_refused(pf_camera_set_bounds(game, 0, (pf_rect){9, 0, INT32_MAX, 1}), "the bounds");
    assert_refused(pf_camera_set_viewport(game, 1, (pf_rect){1, 0, WIDTH, 1}), "within the screen");
    assert_refused(pf_camera_follow(game, thing, &(pf_follow_desc){.dead_zone = PF_SET(-1, 0)}),
                   "the dead zone");
    assert_refused(pf_camera_follow(game, (pf_entity){.id = 99}, NULL), "the entity is gone");
    assert_int_equal(pf_game_hash(game), hash);
    assert_true(pf_camera_shake(game, 0, PF_MAX_COORDINATE, PF_MAX_COORDINATE));
    assert_int_not_equal(pf_game_hash(game), hash);
    assert_true(pf_camera_jump_to(game, 0, (pf_vec2){PF_MAX_COORDINATE, -PF_MAX_COORDINATE}));
    see_after(with, 3);
    pf_state_register(game, &(pf_state_desc){.name = "other"});
    pf_state_push(game, "other", NULL);
    see_after(with, 1);
    assert_refused(pf_camera_follow(game, thing, NULL), "on another stage");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        viewer_test(moving_is_drawn_as_motion_and_jumping_is_not),
        viewer_test(zoom_magnifies_the_world_about_the_middle_and_not_the_screen),
        viewer_test(each_camera_of_a_split_screen_shows_and_pays_for_its_own_part),
        viewer_test(a_shake_dies_away_and_moves_nothing_but_the_picture),
        viewer_test(a_shake_stops_at_the_bounds_unless_they_leave_no_room),
        viewer_test(parallax_keeps_its_place_through_a_zoom),
        viewer_test(bad_numbers_are_refused_and_change_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
