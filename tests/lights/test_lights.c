/* What lights cost, what they leave alone, and how they begin and end. */
#include "lights/rays.h"

#include <math.h>
#include <string.h>

static pf_game *dark_room(viewer *with)
{
    pf_stage_load(with->game, &(pf_stage_desc){.background = PF_SET(WHITE)});
    pf_stage_add_layer(with->game,
                       &(pf_stage_layer_desc){.name = "walls",
                                              .grid = {.cell_width = TILE, .cell_height = TILE},
                                              .solid = true});
    pf_stage_set_ambient(with->game, BLACK);
    return with->game;
}

static pf_light light_at(pf_game *game, double x, double y)
{
    return pf_light_create(game, &(pf_light_desc){.position = {x, y}, .radius = PF_SET(16)});
}

static void a_frame_costs_what_changed(void **state)
{
    viewer *with = *state;
    pf_game *game = dark_room(with);
    pf_tile wall = {with->tiles, RED_TILE, 0};
    pf_light light = light_at(game, 40, 40);
    light_at(game, 120, 40);
    pf_light far = light_at(game, 900, 40);
    pf_entity crate = add_tile_entity(with, "thing", GREEN_TILE, 70, 80);
    pf_body_add(game, crate, &(pf_body_desc){.kind = PF_BODY_SENSOR, .casts_shadow = true});
    see_after(with, 1);
    assert_int_equal(see_after(with, 1), 0);
    pf_light_set_position(game, light, (pf_vec2){40.3, 40});
    pf_light_set_direction(game, light, 90);
    pf_light_set_position(game, far, (pf_vec2){800, 40});
    pf_stage_set_ambient(game, BLACK);
    assert_int_equal(see_after(with, 1), 0);
    pf_light_set_position(game, light, (pf_vec2){42, 40});
    assert_int_equal(see_after(with, 1), 34 * 32);
    pf_light_set_brightness(game, light, 0.5);
    assert_int_equal(see_after(with, 1), 32 * 32);
    pf_stage_set_tile(game, "walls", (pf_vec2){80, 0}, wall);
    assert_int_equal(see_after(with, 1), TILE * TILE);
    pf_stage_set_tile(game, "walls", (pf_vec2){48, 40}, wall);
    assert_int_equal(see_after(with, 1), 32 * 32);
    pf_entity_set_position(game, crate, (pf_vec2){71, 80});
    assert_int_equal(see_after(with, 1), 9 * TILE);
    pf_camera_jump_to(game, 0, (pf_vec2){WIDTH / 2.0 + 2, HEIGHT / 2.0});
    assert_int_equal(see_after(with, 1), 2 * HEIGHT);

    long allocations = with->watch->allocations;
    for (int i = 0; i < 10; i++) {
        pf_light_set_position(game, light, (pf_vec2){42 - i, 40});
        see_after(with, 1);
    }
    assert_int_equal(with->watch->allocations, allocations);
}

static void lights_out_of_sight_give_up_their_memory(void **state)
{
    viewer *with = *state;
    pf_game *game = dark_room(with);
    pf_light_create(game, &(pf_light_desc){.position = {80, 48}, .radius = PF_SET(500)});
    see(with, 1);
    pf_pixel lit = with->glass[0][0];
    pf_camera_jump_to(game, 0, (pf_vec2){5000, 0});
    size_t bytes = with->watch->live_bytes;
    for (int i = 0; i < 130; i++)
        see(with, 1);
    assert_true(with->watch->live_bytes + 900000 < bytes);
    pf_camera_jump_to(game, 0, (pf_vec2){WIDTH / 2.0, HEIGHT / 2.0});
    see(with, 1);
    assert_int_equal(with->glass[0][0], lit);
}

static void draw_marks(const pf_game *game, pf_canvas *canvas)
{
    (void)game;
    pf_draw_rect(canvas, (pf_vec2){0, 0}, (pf_vec2){4, 4}, RED);
    pf_draw_rect(pf_canvas_world(canvas), (pf_vec2){10, 0}, (pf_vec2){4, 4}, RED);
}

static void the_screen_and_the_states_below_are_left_alone(void **state)
{
    viewer *with = *state;
    pf_game *game = with->game;
    pf_state_register(game, &(pf_state_desc){.name = "level", .draw = draw_marks});
    pf_state_register(game, &(pf_state_desc){.name = "menu", .draws_below = true});
    pf_game_tick(game);
    dark_room(with);
    pf_stage_set_ambient(game, 0x808080);
    see(with, 1);
    assert_rect(find_color(with, RED), 0, 0, 4, 4);
    assert_rect(find_color(with, PF_RGB(0x800000)), 10, 0, 4, 4);
    pf_state_push(game, "menu", NULL);
    pf_game_tick(game);
    pf_stage_set_ambient(game, BLACK);
    light_at(game, 80, 48);
    see(with, 1);
    assert_int_equal(count_color(with, PF_RGB(0x808080)), WIDTH * HEIGHT - 32);
}

static void white_and_no_lights_is_no_lighting(void **state)
{
    viewer *with = *state;
    pf_game *game = dark_room(with);
    int layers = pf_scene_layer_count(pf_stage_scene(game));
    pf_light light = light_at(game, 40, 40);
    see(with, 1);
    pf_light_destroy(game, light);
    pf_stage_set_ambient(game, WHITE);
    see(with, 1);
    assert_int_equal(count_color(with, WHITE), WIDTH * HEIGHT);
    assert_int_equal(pf_scene_layer_count(pf_stage_scene(game)), layers);
}

static void bands_are_counted(void **state)
{
    viewer *with = *state;
    pf_light_create(dark_room(with), &(pf_light_desc){.position = {40, 40}, .bands = 3});
    see(with, 1);
    int total = 0;
    for (pf_color grey = 0; grey < 4; grey++) {
        assert_true(count_color(with, PF_RGB(grey * 0x555555)) > 100);
        total += count_color(with, PF_RGB(grey * 0x555555));
    }
    assert_int_equal(total, WIDTH * HEIGHT);
}

static void lights_move_between_ticks_and_end_with_their_entities(void **state)
{
    viewer *with = *state;
    pf_game *game = dark_room(with);
    pf_entity bearer = add_tile_entity(with, "thing", WHITE_TILE, 40, 40);
    pf_body_add(game, bearer, &(pf_body_desc){.velocity = {600, 0}, .casts_shadow = true});
    pf_light light = pf_light_create(
        game,
        &(pf_light_desc){.entity = bearer, .position = {4, 4}, .radius = PF_SET(10), .bands = 1});
    pf_game_tick(game);
    see(with, 0.5);
    assert_rect(find_color(with, WHITE), 44, 39, 10, 10);
    pf_entity_destroy(game, bearer);
    see_after(with, 1);
    assert_false(pf_light_alive(game, light));
    assert_int_equal(count_color(with, BLACK), WIDTH * HEIGHT);
    assert_false(pf_light_set_radius(game, light, 5));
    assert_false(pf_light_set_radius(game, light, 5));
    assert_int_equal(with->watch->warnings + with->watch->errors, 1);
    assert_contains(with->watch->log, "pf_light_set_radius: the light is gone");
}

static void a_door_takes_only_the_lights_that_are_carried(void **state)
{
    viewer *with = *state;
    pf_game *game = with->game;
    for (int i = 0; i < 2; i++)
        write_text(i ? "a.tmx" : "b.tmx",
                   TMX "<objectgroup><object id='1' name='door' x='1' y='1'/></objectgroup></map>");
    pf_stage_load(game, &(pf_stage_desc){.map = "a.tmx"});
    pf_stage_set_ambient(game, RED);
    pf_entity bearer = add_tile_entity(with, "thing", RED_TILE, 0, 0);
    pf_light carried = pf_light_create(game, &(pf_light_desc){.entity = bearer});
    pf_light fixed = light_at(game, 0, 0);
    pf_stage_enter(game, &(pf_door_desc){.map = "b.tmx", .object = "door", .entities = &bearer});
    see_after(with, 1);
    assert_true(pf_light_alive(game, carried) && !pf_light_alive(game, fixed));
    assert_int_equal(pf_stage_ambient(game), RED);
    pf_stage_load(game, &(pf_stage_desc){.map = "a.tmx"});
    assert_false(pf_light_alive(game, carried));
    assert_int_equal(pf_stage_ambient(game), WHITE);
}

static void lights_are_in_the_hash(void **state)
{
    pf_game *game = dark_room(*state);
    uint64_t unlit = pf_game_hash(game);
    pf_light light = light_at(game, 1, 2);
    uint64_t lit = pf_game_hash(game);
    pf_light_set_color(game, light, RED);
    assert_true(lit != unlit && pf_game_hash(game) != lit);
    pf_light_set_color(game, light, WHITE);
    assert_true(pf_game_hash(game) == lit);
    pf_stage_set_ambient(game, RED);
    assert_true(pf_game_hash(game) != lit);
}

static void bad_numbers_are_refused(void **state)
{
    viewer *with = *state;
    pf_game *game = dark_room(with);
    const struct {
        pf_light_desc desc;
        const char *message;
    } cases[] = {{{.radius = PF_SET(1025)}, "`radius` is not from 0 to 1024"},
                 {{.brightness = PF_SET(NAN)}, "`brightness`"},
                 {{.direction = INFINITY}, "`direction`"},
                 {{.spread = PF_SET(-1)}, "`spread`"},
                 {{.depth = PF_SET(121)}, "`depth`"},
                 {{.bands = 256}, "`bands`"},
                 {{.position = {NAN, 0}}, "the position"}};
    for (int i = 0; i < COUNT(cases); i++) {
        assert_int_equal(pf_light_create(game, &cases[i].desc).id, 0);
        assert_one_error(with->watch, PF_ERROR_ARGUMENT, cases[i].message);
    }
    pf_light light =
        pf_light_create(game, &(pf_light_desc){.position = {PF_MAX_COORDINATE, -PF_MAX_COORDINATE},
                                               .radius = PF_SET(PF_MAX_LIGHT_RADIUS)});
    assert_false(pf_light_set_radius(game, light, -1));
    assert_one_error(with->watch, PF_ERROR_ARGUMENT, "pf_light_set_radius: `radius`");
    pf_camera_jump_to(game, 0, (pf_vec2){PF_MAX_COORDINATE - 100, 100 - PF_MAX_COORDINATE});
    see(with, 1);
    assert_int_equal(count_color(with, BLACK), 0);
}

static void the_most_lights_at_their_brightest_do_not_overflow(void **state)
{
    viewer *with = *state;
    pf_game *game = dark_room(with);
    pf_stage_set_ambient(game, BLUE);
    pf_light_desc desc = {
        .position = {8, 8}, .radius = PF_SET(3), .color = PF_SET(BLUE), .brightness = PF_SET(16)};
    for (int i = 0; i < PF_MAX_LIGHTS; i++)
        assert_true(pf_light_create(game, &desc).id);
    assert_false(pf_light_create(game, &desc).id);
    assert_one_error(with->watch, PF_ERROR_LIMIT, "4096 lights");
    see(with, 1);
    assert_int_equal(count_color(with, BLUE), WIDTH * HEIGHT);
}

static void any_allocation_may_fail(void **state)
{
    viewer *with = *state;
    shining light = {{40, 40}, 50, 4, WHITE, 1, .spread = 360};
    bool failed = true;
    for (long attempt = 1; failed; attempt++) {
        pf_game *game = with->game;
        pf_stage_load(game, &(pf_stage_desc){.background = PF_SET(WHITE)});
        see(with, 1);
        dark_room(with);
        pf_stage_set_tile(game, "walls", (pf_vec2){48, 48}, (pf_tile){with->tiles, WHITE_TILE, 0});
        pf_body_add(game, add_tile_entity(with, "thing", WHITE_TILE, 20, 20),
                    &(pf_body_desc){.layers = CASTERS, .casts_shadow = true});
        pf_light_desc desc = desc_of(game, &light);
        with->watch->fail_at = with->watch->allocations + attempt;
        bool made = pf_light_create(game, &desc).id;
        pf_game_render(game, 1);
        failed = with->watch->allocations >= with->watch->fail_at;
        with->watch->fail_at = 0;
        const pf_frame *frame = pf_game_render(game, 1);
        for (int y = 0; y < HEIGHT; y++)
            memcpy(with->glass[y], frame->pixels + y * frame->pitch, sizeof with->glass[y]);
        assert_lit(with, (pf_rect){0, 0, WIDTH, HEIGHT}, (pf_point){0, 0}, WHITE, &light, made);
    }
    assert_true(with->watch->errors > 8);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        viewer_test(a_frame_costs_what_changed),
        viewer_test(lights_out_of_sight_give_up_their_memory),
        viewer_test(the_screen_and_the_states_below_are_left_alone),
        viewer_test(white_and_no_lights_is_no_lighting),
        viewer_test(bands_are_counted),
        viewer_test(lights_move_between_ticks_and_end_with_their_entities),
        viewer_test(a_door_takes_only_the_lights_that_are_carried),
        viewer_test(lights_are_in_the_hash),
        viewer_test(bad_numbers_are_refused),
        viewer_test(the_most_lights_at_their_brightest_do_not_overflow),
        viewer_test(any_allocation_may_fail)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
