/* One body among tiles. */
#include "level.h"

static void a_body_falls_lands_and_stops_at_walls(void **state)
{
    pf_game *game = level_begin(state, "#####|"
                                       "#   #|"
                                       "#   #|"
                                       "#####|");
    pf_entity hero = thing(game, 40, 35, HERO, .gravity = 900);
    play_ticks(game, 1);
    assert_placed(game, hero, 40, 35.25);
    assert_false(pf_body_on_ground(game, hero));
    run(game, hero, 100, 30);
    assert_vec2(pf_entity_position(game, hero), 59, 48);
    assert_vec2(pf_body_velocity(game, hero), 0, 0);
    assert_int_equal(pf_body_blocked_sides(game, hero), PF_SIDE_RIGHT | PF_SIDE_BOTTOM);
    assert_vec2(pf_body_ground_normal(game, hero), 0, -1);
    pf_body_set_velocity(game, hero, (pf_vec2){-9000, -9000});
    play_ticks(game, 1);
    assert_vec2(pf_entity_position(game, hero), 21, 30);
    assert_int_equal(pf_body_blocked_sides(game, hero), PF_SIDE_LEFT | PF_SIDE_TOP);
    pf_body_set_gravity(game, hero, -900);
    run(game, hero, 60, 5);
    assert_placed(game, hero, 26, 30);
    assert_true(pf_body_on_ground(game, hero));
    pf_game_destroy(game);
}

static void slopes_neither_slow_a_walker_nor_throw_it(void **state)
{
    pf_game *game = level_begin(state, "                                |"
                                       "      ud         12#34          |"
                                       "     u##d   ud 12#####34  ud    |"
                                       "################################|");
    for (int speed = 7; speed < 2000; speed = speed * 3 / 2) {
        for (int round = 0; round < 2; round++) {
            pf_entity hero = round ? thing(game, 20, 43, .radius = 5, .gravity = 900)
                                   : thing(game, 20, 48, HERO, .gravity = 900);
            play_ticks(game, 1);
            int ticks = 450 * 60 / speed;
            for (int tick = 0; tick < 2 * ticks; tick++) {
                double x = pf_entity_position(game, hero).x;
                double step = (tick < ticks ? speed : -speed) / 60.0;
                run(game, hero, step * 60, 1);
                assert_close(pf_entity_position(game, hero).x, x + step);
                assert_true(pf_body_on_ground(game, hero));
                assert_near(pf_body_velocity(game, hero), step * 60, 0);
            }
            assert_placed(game, hero, 20, round ? 43 : 48);
            pf_entity_destroy(game, hero);
        }
    }
    pf_game_destroy(game);
}

static void a_walker_stands_on_a_slope_unless_it_is_steep(void **state)
{
    pf_game *game = level_begin(state, "  u#  U#  DU|"
                                       "############|");
    pf_entity standing = thing(game, 35, -20, HERO, .gravity = 900);
    pf_entity slipping = thing(game, 103, -20, HERO, .gravity = 900);
    pf_entity wedged = thing(game, 176, -20, .box = {-10, -8, 20, 8}, .gravity = 900);
    play_ticks(game, 100);
    assert_placed(game, standing, 35, 8);
    assert_near(pf_body_ground_normal(game, standing), -sqrt(0.5), -sqrt(0.5));
    assert_close(pf_entity_position(game, slipping).y, 16);
    assert_placed(game, wedged, 176, 12);
    assert_true(pf_body_on_ground(game, wedged));
    for (int tick = 0; tick < 60; tick++) {
        run(game, slipping, 90, 1);
        assert_close(pf_entity_position(game, slipping).y, 16);
    }
    assert_placed(game, slipping, 99, 16);
    assert_int_equal(pf_body_blocked_sides(game, slipping), PF_SIDE_RIGHT | PF_SIDE_BOTTOM);

    pf_entity climber = thing(game, 80, 16, HERO, .gravity = 900, .max_slope = PF_SET(70));
    run(game, climber, 60, 35);
    assert_placed(game, climber, 115, 0);
    pf_game_destroy(game);
}

static void a_ledge_is_a_fall_and_a_low_edge_is_a_step(void **state)
{
    pf_game *game = level_begin(state, "##  __  |"
                                       "########|");
    pf_entity hero = thing(game, 30, 0, HERO, .gravity = 900);
    run(game, hero, 60, 6);
    assert_true(pf_body_on_ground(game, hero));
    run(game, hero, 60, 2);
    assert_false(pf_body_on_ground(game, hero));
    run(game, hero, 60, 60);
    assert_placed(game, hero, 59, 16);

    pf_entity strider = thing(game, 50, 16, HERO, .gravity = 900, .step_height = PF_SET(8));
    for (int tick = 1; tick <= 60; tick++) {
        run(game, strider, 60, 1);
        assert_placed(game, strider, 50 + tick, tick > 9 && tick < 51 ? 8 : 16);
        assert_true(pf_body_on_ground(game, strider));
    }
    pf_game_destroy(game);
}

static void one_way_planks_stop_only_what_comes_down(void **state)
{
    pf_game *game = level_begin(state, " --#|"
                                       "    |"
                                       "####|");
    pf_entity hero = thing(game, 24, 32, HERO, .gravity = 900, .velocity = {0, -300});
    play_ticks(game, 60);
    assert_placed(game, hero, 24, 0);
    assert_true(pf_body_blocked_at(game, hero, (pf_vec2){0, 1}));
    assert_true(pf_body_drop(game, hero));
    assert_false(pf_body_blocked_at(game, hero, (pf_vec2){0, 1}));
    play_ticks(game, 60);
    assert_placed(game, hero, 24, 32);
    assert_false(pf_body_drop(game, hero));

    pf_entity_teleport(game, hero, (pf_vec2){46, 0}); /* one foot is on the block */
    assert_false(pf_body_drop(game, hero));
    pf_entity_teleport(game, hero, (pf_vec2){0, 10});
    assert_near(pf_body_move_by(game, hero, (pf_vec2){100, 0}), 43, 0);
    pf_game_destroy(game);
}

static void what_does_not_walk_slides_or_bounces(void **state)
{
    pf_game *game = level_begin(state, "    u#|"
                                       "######|");
    pf_entity puck = thing(game, 56, 8, BOX(8, 8));
    assert_near(pf_body_move_by(game, puck, (pf_vec2){10, 0}), 5, -5);

    pf_entity ball = thing(game, 10, 2, .radius = 4, .velocity = {60, 900}, .bounce = 1);
    play_ticks(game, 1);
    assert_placed(game, ball, 11, 7);
    assert_near(pf_body_velocity(game, ball), 60, -900);

    pf_entity dropped = thing(game, 10, -50, .radius = 4, .gravity = 900, .bounce = 0.7);
    int bounces = 0;
    for (int tick = 0; tick < 300; tick++) {
        double fall = pf_body_velocity(game, dropped).y;
        play_ticks(game, 1);
        bounces += fall > 0 && pf_body_velocity(game, dropped).y < 0;
    }
    assert_in_range(bounces, 4, 12);
    assert_placed(game, dropped, 10, 12);
    assert_vec2(pf_body_velocity(game, dropped), 0, 0);
    pf_game_destroy(game);
}

static void a_circle_slips_round_a_corner_that_stops_a_box(void **state)
{
    pf_game *game = level_begin(state, "  #|");
    pf_entity circle = thing(game, 10, -4, .radius = 6);
    pf_entity box = thing(game, 10, -4, .box = {-6, -6, 12, 12});
    run(game, circle, 60, 60);
    run(game, box, 60, 60);
    assert_true(pf_entity_position(game, circle).x > 60);
    assert_placed(game, box, 26, -4);
    pf_game_destroy(game);
}

static void a_body_in_a_wall_moves_out_or_is_crushed(void **state)
{
    pf_game *game = level_begin(state, "#    ###|"
                                       "########|"
                                       "########|");
    pf_entity sunk = watcher(game, "sunk", 50, 19, HERO, .gravity = 900);
    pf_entity cornered = watcher(game, "cornered", 19, 18, HERO);
    pf_entity buried = watcher(game, "buried", 104, 31, HERO, .gravity = 900);
    play_ticks(game, 10);
    assert_placed(game, sunk, 50, 16);
    assert_placed(game, cornered, 21, 16);
    assert_placed(game, buried, 104, 31);
    assert_trace("buried!");
    pf_game_destroy(game);
}

static void a_body_grows_only_where_there_is_room(void **state)
{
    pf_game *game = level_begin(state, "  ##|"
                                       "    |"
                                       "####|");
    const pf_box tall = {-5, -24, 10, 24};
    pf_entity hero = thing(game, 10, 32, .box = tall, .gravity = 900);
    assert_near(pf_body_move_by(game, hero, (pf_vec2){30, 0}), 17, 0);
    assert_true(pf_body_set_box(game, hero, (pf_box){-5, -16, 10, 16}));
    assert_near(pf_body_move_by(game, hero, (pf_vec2){13, 0}), 13, 0);
    assert_false(pf_body_set_box(game, hero, tall));
    assert_close(pf_body_box(game, hero).height, 16);
    pf_body_move_by(game, hero, (pf_vec2){-20, 0});
    assert_true(pf_body_set_box(game, hero, tall));
    assert_int_equal(((watched *)*state)->errors, 0);
    pf_game_destroy(game);
}

static void take_default_body(pf_game *game, pf_entity self)
{
    assert_true(pf_body_add(game, self, &(pf_body_desc){.gravity = 900}));
}

static void the_valley_can_be_walked(void **state)
{
    pf_game *game = play_begin(state, (pf_game_desc){.assets = ASSETS});
    pf_class_register(
        game, &(pf_class_desc){.name = "player", .spawn = take_default_body, .permanent = true});
    assert_true(pf_stage_load(game, &(pf_stage_desc){.map = "valley.tmx"}));
    pf_entity hero = pf_entity_first(game, "player");
    pf_box box = pf_body_box(game, hero);
    assert_true(box.x == 7 && box.y == -14 && box.width == 10 && box.height == 14);
    /* Down a slope, over a bridge of planks and up a hill, to the top of a cliff. */
    for (int tick = 1; tick <= 340; tick++) {
        run(game, hero, 90, 1);
        assert_true(pf_body_on_ground(game, hero));
        assert_close(pf_entity_position(game, hero).x, 150 + 1.5 * tick);
    }
    assert_close(pf_entity_position(game, hero).y, 304);
    run(game, hero, 90, 400);
    assert_placed(game, hero, 1260, 336);
    pf_game_destroy(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(a_body_falls_lands_and_stops_at_walls),
        folder_test(slopes_neither_slow_a_walker_nor_throw_it),
        folder_test(a_walker_stands_on_a_slope_unless_it_is_steep),
        folder_test(a_ledge_is_a_fall_and_a_low_edge_is_a_step),
        folder_test(one_way_planks_stop_only_what_comes_down),
        folder_test(what_does_not_walk_slides_or_bounces),
        folder_test(a_circle_slips_round_a_corner_that_stops_a_box),
        folder_test(a_body_in_a_wall_moves_out_or_is_crushed),
        folder_test(a_body_grows_only_where_there_is_room),
        folder_test(the_valley_can_be_walked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
