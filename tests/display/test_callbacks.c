/* Draw callbacks, stacks of states, and fades. */
#include "display/viewer.h"

#include <math.h>

static int score;

static void draw_board(const pf_game *game, pf_canvas *canvas)
{
    (void)game;
    pf_draw_text(canvas, (pf_vec2){2, 0}, WHITE, "%d", score);
    pf_draw_circle(pf_canvas_world(canvas), (pf_vec2){60, 50}, 30, GREEN);
}

static void a_game_of_calls_redraws_only_what_changed_and_slides(void **state)
{
    viewer *with = *state;
    pf_state_register(with->game, &(pf_state_desc){.name = "board", .draw = draw_board});
    score = 10;
    assert_int_equal(see_after(with, 1), WIDTH * HEIGHT);
    assert_rect(find_color(with, GREEN), 30, 20, 61, 61);
    assert_int_equal(see_after(with, 1), 0);
    assert_int_equal(see(with, 0.5), 0);
    score = 18;
    assert_int_equal(see_after(with, 1), 5 * 7);
    pf_camera_jump_to(with->game, 0, (pf_vec2){WIDTH / 2.0 + 2, HEIGHT / 2.0});
    assert_in_range(see(with, 1), 2 * HEIGHT, 2 * HEIGHT + 14 * 7);
    assert_int_equal(with->frame->slide.x, -2);
    assert_rect(find_color(with, GREEN), 28, 20, 61, 61);
    assert_rect(find_color(with, WHITE), 3, 3, 10, 7);
    long allocations = with->watch->allocations;
    for (score = 10; score < 99; score++)
        see_after(with, 1);
    assert_int_equal(with->watch->allocations, allocations);
}

static void draw_marks(const pf_game *game, pf_entity self, pf_canvas *canvas)
{
    pf_vec2 at = pf_entity_drawn_position(game, self);
    pf_draw_rect(canvas, (pf_vec2){-2, -2}, (pf_vec2){4, 4}, RED);
    pf_draw_rect(pf_canvas_world(canvas), (pf_vec2){at.x, 60}, (pf_vec2){1, 1}, GREEN);
    pf_draw_rect(pf_canvas_screen(canvas), (pf_vec2){0, 0},
                 (pf_vec2){100 * pf_game_draw_fraction(game), 1}, BLUE);
}

static void a_class_draws_from_its_entity_in_the_world_and_on_the_screen(void **state)
{
    viewer *with = *state;
    pf_class_register(with->game, &(pf_class_desc){.name = "marks", .draw = draw_marks});
    write_text("map.tmx", TMX "<objectgroup name='shifted' offsetx='33' offsety='-7'/></map>");
    pf_stage_load(with->game, &(pf_stage_desc){.map = "map.tmx"});
    pf_entity marks = pf_entity_spawn(
        with->game,
        &(pf_entity_desc){.class_name = "marks", .position = {20, 30}, .layer = "shifted"});
    pf_camera_set_bounds(with->game, 0, (pf_rect){5, 0, WIDTH, HEIGHT});
    see_after(with, 1);
    pf_entity_set_position(with->game, marks, (pf_vec2){40, 30});
    see(with, 0.5);
    assert_rect(find_color(with, RED), 23, 28, 4, 4);
    assert_rect(find_color(with, GREEN), 25, 60, 1, 1);
    assert_rect(find_color(with, BLUE), 0, 0, 50, 1);
    assert_true(pf_game_draw_fraction(with->game) == 1);
    look_of(with, marks)->hidden = true;
    see(with, 1);
    assert_int_equal(count_color(with, BLACK), WIDTH * HEIGHT);
}

static void draw_square(const pf_game *game, pf_entity self, pf_canvas *canvas)
{
    const pf_color *color = pf_entity_const_data(game, self, "square");
    pf_draw_rect(canvas, (pf_vec2){0, 0}, (pf_vec2){10, 10}, *color);
}

static pf_entity add_square(pf_game *game, pf_color color, double y, const char *layer)
{
    return pf_entity_spawn(game, &(pf_entity_desc){.class_name = "square",
                                                   .position = {0, y},
                                                   .args = PF_BYTES(color),
                                                   .layer = layer});
}

static void register_squares(pf_game *game)
{
    pf_class_register(
        game,
        &(pf_class_desc){.name = "square", .data_size = sizeof(pf_color), .draw = draw_square});
}

static void classes_draw_in_their_layers_order(void **state)
{
    viewer *with = *state;
    register_squares(with->game);
    pf_stage_add_layer(with->game, &(pf_stage_layer_desc){.name = "sorted", .sort = PF_SORT_Y});
    add_square(with->game, BLUE, 0, NULL);
    add_square(with->game, RED, 12, "sorted");
    pf_entity green = add_square(with->game, GREEN, 6, "sorted");
    see(with, 1);
    assert_rect(find_color(with, GREEN), 0, 10, 10, 2);
    look_of(with, green)->depth = 1;
    see(with, 1);
    assert_rect(find_color(with, GREEN), 0, 10, 10, 6);
}

static void meddle(const pf_game *game, pf_canvas *canvas)
{
    assert_false(pf_camera_jump_to((pf_game *)game, 0, (pf_vec2){1, 1}));
    assert_null(pf_game_render((pf_game *)game, 1));
    assert_non_null(pf_stage_scene(game));
    pf_draw_rect(canvas, (pf_vec2){0, 0}, (pf_vec2){1, 1}, RED);
}

static void drawing_changes_nothing(void **state)
{
    viewer *with = *state;
    pf_state_register(with->game, &(pf_state_desc){.name = "meddler", .draw = meddle});
    pf_game_tick(with->game);
    uint64_t hash = pf_game_hash(with->game);
    see(with, 0.3);
    assert_int_equal(count_color(with, RED), 1);
    assert_int_equal(pf_game_hash(with->game), hash);
    assert_contains(with->watch->log, "pf_camera_jump_to cannot be called inside a draw");
    assert_null(pf_game_render(with->game, NAN));
    assert_null(pf_game_render(with->game, 1.5));
    assert_null(pf_game_render(NULL, 1));
}

static void walk(pf_game *game, pf_entity self)
{
    pf_vec2 at = pf_entity_position(game, self);
    pf_entity_set_position(game, self, (pf_vec2){at.x + 4, at.y});
}

static void draw_menu(const pf_game *game, pf_canvas *canvas)
{
    assert_string_equal(pf_state_name(game), "menu");
    pf_draw_rect(canvas, (pf_vec2){0, 0}, (pf_vec2){WIDTH, 44}, PF_RGBA(0, 0, 0, 128));
    pf_draw_text(canvas, (pf_vec2){100, 70}, GREEN, "%d", score);
}

static void draw_level(const pf_game *game, pf_canvas *canvas)
{
    (void)canvas;
    assert_string_equal(pf_state_name(game), "level");
}

static void a_state_under_a_menu_stands_still_and_costs_nothing(void **state)
{
    viewer *with = *state;
    pf_game *game = with->game;
    pf_class_register(game, &(pf_class_desc){.name = "walker", .tick = walk});
    pf_state_register(game, &(pf_state_desc){.name = "level", .draw = draw_level});
    pf_state_register(game,
                      &(pf_state_desc){.name = "menu", .draw = draw_menu, .draws_below = true});
    pf_state_register(game, &(pf_state_desc){.name = "blank"});
    add_tile_entity(with, "walker", RED_TILE, 0, 40);
    add_tile_entity(with, "thing", BLUE_TILE, 0, 80);
    score = 0;
    see_after(with, 1);
    pf_state_push(game, "menu", NULL);
    see_after(with, 2);
    assert_rect(find_color(with, RED), 8, 44, TILE, 4);
    assert_rect(find_color(with, PF_RGB(0x7f0000)), 8, 40, TILE, 4);
    assert_int_equal(see_after(with, 7), 0);
    assert_int_equal(see(with, 0.5), 0);
    score = 8;
    assert_int_equal(see_after(with, 1), 5 * 7);
    pf_state_push(game, "blank", NULL);
    see_after(with, 1);
    assert_int_equal(count_color(with, BLACK), WIDTH * HEIGHT);
    for (int i = 0; i < 2; i++) {
        pf_state_pop(game, NULL);
        see_after(with, 1);
    }
    assert_rect(find_color(with, RED), 8, 40, TILE, TILE);
    assert_int_equal(count_color(with, GREEN), 0);
}

static bool start_red(pf_game *game)
{
    return pf_stage_load(game, &(pf_stage_desc){.background = PF_SET(RED)});
}

static bool start_blue(pf_game *game)
{
    return pf_stage_load(game, &(pf_stage_desc){.background = PF_SET(BLUE)});
}

static void a_fade_covers_the_old_state_and_then_bares_the_new(void **state)
{
    viewer *with = *state;
    pf_state_register(with->game, &(pf_state_desc){.name = "red", .init = start_red});
    pf_state_register(with->game, &(pf_state_desc){.name = "blue", .init = start_blue});
    see_after(with, 1);
    pf_state_switch(with->game, "blue",
                    &(pf_change_desc){.fade = 0.1, .fade_color = PF_SET(GREEN)});
    int green = 0;
    bool covered = false;
    for (int half_ticks = 0; half_ticks < 30; half_ticks++) {
        if (half_ticks % 2 == 0)
            pf_game_tick(with->game);
        see(with, half_ticks % 2 ? 1 : 0.5);
        pf_pixel pixel = with->glass[0][0];
        int step = (int)(pixel >> 8 & 255) - green;
        green += step;
        assert_int_equal(count_color(with, pixel), WIDTH * HEIGHT);
        assert_in_range(covered ? -step : step, 0, 22);
        assert_int_equal(pixel & (covered ? 0xff0000 : 0xff), 0);
        covered |= pixel == GREEN;
    }
    assert_true(covered);
    assert_int_equal(with->glass[0][0], BLUE);
    assert_int_equal(see_after(with, 1), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        viewer_test(a_game_of_calls_redraws_only_what_changed_and_slides),
        viewer_test(a_class_draws_from_its_entity_in_the_world_and_on_the_screen),
        viewer_test(classes_draw_in_their_layers_order),
        viewer_test(drawing_changes_nothing),
        viewer_test(a_state_under_a_menu_stands_still_and_costs_nothing),
        viewer_test(a_fade_covers_the_old_state_and_then_bares_the_new),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
