/* Bodies among each other: events, platforms and crowds. */
#include "level.h"

#define PLATFORM .kind = PF_BODY_PLATFORM
#define SENSOR .kind = PF_BODY_SENSOR

static void each_enter_has_one_leave(void **state)
{
    pf_game *game = game_begin(state);
    pf_entity a = watcher(game, "a", 0, 0, BOX(10, 10), .velocity = {60, 0});
    pf_entity b = watcher(game, "b", 15, 0, BOX(10, 10), SENSOR);
    play_ticks(game, 5);
    assert_trace(""); /* edges alone do not count */
    play_ticks(game, 1);
    assert_trace("a>b b>a");
    play_ticks(game, 18);
    assert_trace("");
    play_ticks(game, 1);
    assert_trace("a<b b<a");

    pf_entity_teleport(game, a, (pf_vec2){15, 0});
    play_ticks(game, 1);
    assert_trace("a>b b>a");
    pf_entity_destroy(game, b);
    play_ticks(game, 1);
    assert_trace("a<gone");

    pf_entity c = watcher(game, "c", 15, 0, BOX(10, 10));
    play_ticks(game, 1);
    pf_body_remove(game, c);
    watcher(game, "d", 15, 0, BOX(10, 10), .mask = PF_NO_LAYERS);
    play_ticks(game, 1);
    assert_trace("a>c c>a a<c a>d");
    pf_game_destroy(game);
}

static void masks_choose_who_hears_and_who_is_stopped(void **state)
{
    pf_game *game = game_begin(state);
    pf_entity shot = watcher(game, "shot", 0, 0, BOX(4, 4), .layers = 2, .mask = 4);
    watcher(game, "friend", 0, 0, BOX(4, 4), .mask = 1);
    watcher(game, "foe", 0, 0, BOX(4, 4), .layers = 4, .mask = 1);
    play_ticks(game, 1);
    assert_trace("shot>foe foe>friend");
    thing(game, 20, -10, BOX(4, 40), PLATFORM);
    assert_false(pf_body_blocked_at(game, shot, (pf_vec2){20, 0}));
    pf_body_set_layers(game, shot, 2, 1);
    assert_true(pf_body_blocked_at(game, shot, (pf_vec2){20, 0}));
    play_ticks(game, 1);
    assert_trace("shot<foe shot>friend");
    pf_game_destroy(game);
}

static void take_coin(pf_game *game, pf_entity self, pf_entity other)
{
    if (pf_entity_is(game, other, "thing")) {
        trace("%s", pf_entity_name(game, self));
        pf_entity_destroy(game, other);
        for (int i = 0; i < 100; i++) /* so that the arrays move under the events */
            watcher(game, "spark", 1000 + 10 * i, 0, BOX(2, 2));
    }
}

static void a_coin_that_two_reach_at_once_is_taken_once(void **state)
{
    pf_game *game = game_begin(state);
    pf_class_register(game, &(pf_class_desc){.name = "taker", .enter = take_coin});
    put_body(game, "taker", "a", (pf_vec2){0, 0}, (pf_body_desc){BOX(8, 8)});
    put_body(game, "taker", "b", (pf_vec2){0, 0}, (pf_body_desc){BOX(8, 8)});
    thing(game, 2, 2, BOX(4, 4), SENSOR);
    play_ticks(game, 3);
    assert_trace("a");
    pf_game_destroy(game);
}

static void the_fast_and_the_bouncing_are_heard_of(void **state)
{
    pf_game *game = level_begin(state, "          #|");
    watcher(game, "near", 100, 0, BOX(1, 16), SENSOR);
    watcher(game, "beyond", 200, 0, BOX(1, 16), SENSOR);
    put_body(game, "thing", "shot", (pf_vec2){0, 4},
             (pf_body_desc){BOX(2, 2), .velocity = {1e6, 0}});
    play_ticks(game, 2);
    assert_trace("near>shot near<shot");

    watcher(game, "brick", 20, 100, BOX(16, 16), PLATFORM);
    put_body(game, "thing", "ball", (pf_vec2){14, 108},
             (pf_body_desc){.radius = 4, .velocity = {300, 0}, .bounce = 1});
    play_ticks(game, 2);
    assert_trace("brick>ball brick<ball");

    /* Two that meet head on hit, and two that fly one behind the other do not. */
    watcher(game, "east", 0, 200, BOX(2, 2), SENSOR, .velocity = {6000, 0});
    watcher(game, "west", 60, 200, BOX(2, 2), SENSOR, .velocity = {-6000, 0});
    watcher(game, "first", 10, 300, BOX(2, 2), SENSOR, .velocity = {6000, 0});
    watcher(game, "second", 0, 300, BOX(2, 2), SENSOR, .velocity = {6000, 0});
    play_ticks(game, 1);
    assert_trace("east>west west>east");
    pf_game_destroy(game);
}

static void a_platform_carries_its_riders_and_tells_its_speed(void **state)
{
    pf_game *game = game_begin(state);
    pf_entity hero = watcher(game, "hero", 20, 0, HERO, .gravity = 900);
    pf_entity crate = thing(game, 25, -10, BOX(10, 10), .kind = PF_BODY_SOLID, .gravity = 900);
    pf_entity cat = thing(game, 31, -10, .box = {-2, -4, 4, 4}, .gravity = 900);
    pf_entity lift =
        put_body(game, "thing", "lift", (pf_vec2){0, 0}, (pf_body_desc){BOX(48, 8), PLATFORM});
    play_ticks(game, 1);
    assert_trace("hero> hero>lift");
    uint64_t seed = 1;
    for (int tick = 0; tick < 600; tick++) {
        pf_vec2 velocity = random_vector(&seed, -(tick + 1) * 5, (tick + 1) * 5);
        pf_vec2 at = pf_entity_position(game, lift);
        at = (pf_vec2){at.x + velocity.x / 60, at.y + velocity.y / 60};
        pf_body_set_velocity(game, lift, tick % 2 ? velocity : (pf_vec2){0, 0});
        if (tick % 2 == 0)
            pf_entity_set_position(game, lift, at);
        play_ticks(game, 1);
        assert_placed(game, hero, at.x + 20, at.y);
        assert_placed(game, crate, at.x + 25, at.y - 10);
        assert_placed(game, cat, at.x + 31, at.y - 10);
        assert_int_equal(pf_body_ground(game, hero).id, lift.id);
        assert_int_equal(pf_body_ground(game, cat).id, crate.id);
        assert_near(pf_body_ground_velocity(game, hero), velocity.x, velocity.y);
        assert_near(pf_body_ground_velocity(game, cat), velocity.x, velocity.y);
    }
    assert_trace("");
    pf_vec2 left = pf_entity_position(game, hero);
    pf_entity_teleport(game, lift, (pf_vec2){left.x + 500, left.y});
    assert_placed(game, hero, left.x, left.y);
    pf_game_destroy(game);
}

static void a_platform_pushes_and_then_crushes(void **state)
{
    pf_game *game = level_begin(state, "      #|"
                                       "#######|");
    pf_entity ram = thing(game, 0, 0, BOX(10, 16), PLATFORM, .velocity = {60, 0});
    pf_entity crate = thing(game, 20, 6, BOX(10, 10), .kind = PF_BODY_SOLID, .gravity = 900);
    pf_entity hero = watcher(game, "hero", 50, 16, HERO, .gravity = 900);
    play_ticks(game, 66);
    assert_placed(game, crate, 76, 6);
    assert_placed(game, hero, 91, 16);
    assert_trace("hero>");
    play_ticks(game, 1);
    assert_trace("hero!");
    assert_close(pf_entity_position(game, hero).x, 91);

    /* However fast it is, it does not pass through. */
    pf_entity_destroy(game, crate);
    pf_entity_destroy(game, hero);
    pf_entity_teleport(game, ram, (pf_vec2){0, 0});
    pf_body_set_velocity(game, ram, (pf_vec2){60000, 0});
    pf_entity victim = watcher(game, "victim", 50, 16, HERO);
    play_ticks(game, 1);
    assert_placed(game, victim, 91, 16);
    assert_contains(trace_take(), "victim!");
    pf_game_destroy(game);
}

static void a_lift_crushes_against_a_roof_unless_it_is_one_way(void **state)
{
    pf_game *game = level_begin(state, "########|");
    thing(game, 0, 50, BOX(32, 4), PLATFORM, .velocity = {0, -60});
    thing(game, 64, 50, BOX(32, 4), PLATFORM, .velocity = {0, -60}, .one_way = true);
    watcher(game, "a", 16, 45, HERO, .gravity = 900);
    pf_entity b = watcher(game, "b", 80, 45, HERO, .gravity = 900);
    play_ticks(game, 20);
    assert_trace("a> b>");
    assert_placed(game, b, 80, 30);
    play_ticks(game, 3);
    assert_trace("a!");
    assert_true(pf_entity_position(game, b).y > 30);
    pf_game_destroy(game);
}

static void solids_stop_and_are_stopped(void **state)
{
    pf_game *game = level_begin(state, "####|");
    pf_entity hero = thing(game, 10, 0, HERO, .gravity = 900);
    pf_entity crate = thing(game, 5, -60, BOX(10, 10), .kind = PF_BODY_SOLID, .gravity = 900);
    play_ticks(game, 60);
    assert_placed(game, crate, 5, -24);
    run(game, hero, 60, 40);
    assert_placed(game, crate, 5, -10);
    run(game, hero, -60, 60);
    assert_placed(game, hero, 20, 0);
    pf_game_destroy(game);
}

static void children_and_their_bodies_follow(void **state)
{
    pf_game *game = game_begin(state);
    pf_entity knight = thing(game, 0, 0, BOX(8, 8), .velocity = {120, 0}, .layers = 2);
    pf_entity sword = pf_entity_spawn(
        game, &(pf_entity_desc){
                  .class_name = "watcher", .name = "sword", .position = {8, 0}, .parent = knight});
    pf_body_add(game, sword, &(pf_body_desc){BOX(8, 2), SENSOR, .mask = 1});
    put_body(game, "thing", "bat", (pf_vec2){19, 0}, (pf_body_desc){BOX(4, 4)});
    play_ticks(game, 1);
    assert_trace("");
    play_ticks(game, 1);
    assert_trace("sword>bat");
    pf_body_move_by(game, knight, (pf_vec2){0, 30});
    assert_placed(game, sword, 12, 30);
    assert_int_equal(pf_query_nearest(game, (pf_vec2){16, 31}, 1, 0, (pf_entity){0}).id, sword.id);
    pf_game_destroy(game);
}

static void a_heap_spreads_out_inside_its_walls_and_settles(void **state)
{
    pf_game *game = level_begin(state, "#########|"
                                       "#       #|"
                                       "#       #|"
                                       "#       #|"
                                       "#       #|"
                                       "#########|");
    pf_entity crowd[60];
    for (int i = 0; i < COUNT(crowd); i++)
        crowd[i] = thing(game, 21, 21, .radius = 4, .separation = 1);
    pf_entity aloof = thing(game, 30, 30, .radius = 4);
    play_ticks(game, 1000);
    for (int i = 0; i < COUNT(crowd); i++) {
        pf_vec2 at = pf_entity_position(game, crowd[i]);
        assert_true(at.x > 19.99 && at.x < 124.01 && at.y > 19.99 && at.y < 76.01);
        for (int j = 0; j < i; j++) {
            pf_vec2 other = pf_entity_position(game, crowd[j]);
            assert_true(hypot(at.x - other.x, at.y - other.y) > 7.8);
        }
    }
    assert_placed(game, aloof, 30, 30);
    pf_game_destroy(game);
}

static void a_crowd_that_makes_for_one_spot_neither_collapses_nor_trembles(void **state)
{
    pf_game *game = game_begin(state);
    pf_entity crowd[400];
    pf_vec2 before[COUNT(crowd)];
    uint64_t seed = 3;
    for (int i = 0; i < COUNT(crowd); i++)
        crowd[i] = put_body(game, "thing", NULL, random_vector(&seed, -150, 150),
                            (pf_body_desc){.radius = 5, .separation = 1});
    for (int tick = 0; tick < 500; tick++) {
        for (int i = 0; i < COUNT(crowd); i++) {
            pf_vec2 at = before[i] = pf_entity_position(game, crowd[i]);
            double scale = -60 / (hypot(at.x, at.y) + 1);
            pf_body_set_velocity(game, crowd[i], (pf_vec2){at.x * scale, at.y * scale});
        }
        play_ticks(game, 1);
    }
    double moved = 0;
    for (int i = 0; i < COUNT(crowd); i++) {
        pf_vec2 at = pf_entity_position(game, crowd[i]);
        moved += hypot(at.x - before[i].x, at.y - before[i].y);
        assert_true(hypot(at.x, at.y) < 110);
        assert_int_equal(pf_query_nearest(game, at, 5, 0, crowd[i]).id, 0);
    }
    assert_true(moved / COUNT(crowd) < 0.1);
    pf_game_destroy(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(each_enter_has_one_leave),
        folder_test(masks_choose_who_hears_and_who_is_stopped),
        folder_test(a_coin_that_two_reach_at_once_is_taken_once),
        folder_test(the_fast_and_the_bouncing_are_heard_of),
        folder_test(a_platform_carries_its_riders_and_tells_its_speed),
        folder_test(a_platform_pushes_and_then_crushes),
        folder_test(a_lift_crushes_against_a_roof_unless_it_is_one_way),
        folder_test(solids_stop_and_are_stopped),
        folder_test(children_and_their_bodies_follow),
        folder_test(a_heap_spreads_out_inside_its_walls_and_settles),
        folder_test(a_crowd_that_makes_for_one_spot_neither_collapses_nor_trembles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
