/* The rules of the whole simulation, as bodies keep them. */
#include "measure.h"

#include "base/hash.h"

enum {
    SIDE = 12,
    CAST = 40
};

static void bad_arguments_are_refused(void **state)
{
    watched *watch = *state;
    pf_game *game = game_begin(state);
    pf_entity bare = pf_entity_spawn(game, &(pf_entity_desc){.class_name = "thing"});
    const struct {
        pf_body_desc desc;
        const char *message;
    } bad[] = {{{.gravity = 9}, "give a box or a radius"},
               {{BOX(4, 0)}, "the box is out of range"},
               {{BOX(4, PF_MAX_BODY_SIDE + 1)}, "the box"},
               {{.box = {NAN, 0, 4, 4}}, "the box"},
               {{.radius = -1}, "the radius"},
               {{.radius = 1, .kind = (pf_body_kind)9}, "the kind"},
               {{.radius = 1, .velocity = {0, INFINITY}}, "the velocity"},
               {{.radius = 1, .gravity = NAN}, "gravity"},
               {{.radius = 1, .max_fall = -1}, "max_fall"},
               {{.radius = 1, .bounce = 2}, "bounce"},
               {{.radius = 1, .max_slope = PF_SET(90)}, "max_slope"},
               {{.radius = 1, .step_height = PF_SET(-1)}, "step_height"},
               {{.radius = 1, .separation = 2}, "separation"},
               {{.radius = 1, .separation = 1, .kind = PF_BODY_SOLID}, "can have separation"},
               {{.radius = 1, .one_way = true}, "can be one_way"}};
    for (int i = 0; i < COUNT(bad); i++) {
        assert_false(pf_body_add(game, bare, &bad[i].desc) || pf_body_exists(game, bare));
        assert_one_error(watch, PF_ERROR_ARGUMENT, bad[i].message);
    }
    assert_false(pf_body_on_ground(game, bare));
    assert_one_error(watch, PF_ERROR_ARGUMENT, "pf_body_on_ground: entity 1 has no body");

    pf_entity body = thing(game, 0, 0, .radius = 1);
    const pf_vec2 nowhere = {NAN, 0};
    const pf_vec2 here = {0, 0};
    uint64_t hash = pf_game_hash(game);
    assert_false(pf_body_set_velocity(game, body, nowhere));
    assert_false(pf_body_set_gravity(game, body, 1e300));
    assert_false(pf_body_set_box(game, body, (pf_box){0}));
    assert_false(pf_body_blocked_at(game, body, nowhere));
    assert_near(pf_body_move_by(game, body, (pf_vec2){1e18, 0}), 0, 0);
    assert_false(pf_query_box(game, (pf_box){0, 0, -1, 1}, 0, NULL, 0));
    assert_false(pf_query_circle(game, here, NAN, 0, NULL, 0));
    assert_false(pf_query_nearest(game, here, NAN, 0, bare).id);
    assert_false(pf_query_wall_at(game, nowhere));
    assert_false(pf_query_wall_in(game, (pf_box){0, 0, 1e9, 1e9}));
    assert_false(pf_query_line_of_sight(game, here, nowhere));
    assert_false(pf_query_ray(game, &(pf_ray_desc){.to = {1e9, 0}}).hit);
    assert_int_equal(watch->errors, 12);
    assert_int_equal(pf_game_hash(game), hash);
    assert_false(pf_body_add(NULL, body, NULL) || pf_query_ray(NULL, NULL).hit ||
                 pf_query_body(NULL, body, 0, NULL, 0));
    pf_game_destroy(game);
}

static void bodies_stop_at_the_edge_of_the_world(void **state)
{
    pf_game *game = level_begin(state, "#|");
    const double edge = PF_MAX_COORDINATE;
    pf_entity wide =
        watcher(game, "wide", edge, -edge, .box = {0, -PF_MAX_MOVE, PF_MAX_MOVE, PF_MAX_MOVE},
                .kind = PF_BODY_SENSOR, .velocity = {PF_MAX_SPEED, 0});
    pf_entity faller = thing(game, edge - 9, 9 - edge, .radius = 0.25, .gravity = -1e9,
                             .velocity = {PF_MAX_SPEED, 0});
    play_ticks(game, 3);
    assert_placed(game, wide, edge, -edge);
    assert_placed(game, faller, edge, -edge);
    assert_trace("wide>");
    assert_int_equal(pf_query_nearest(game, (pf_vec2){-edge, edge}, INFINITY, 0, wide).id,
                     faller.id);
    pf_game_destroy(game);
}

static void queries_give_the_oldest_that_fit(void **state)
{
    pf_game *game = game_begin(state);
    pf_entity a = thing(game, 0, 0, BOX(8, 8));
    pf_entity b = thing(game, 4, 0, BOX(8, 8), .kind = PF_BODY_SENSOR);
    pf_entity floor = thing(game, 0, 8, BOX(80, 8), .kind = PF_BODY_PLATFORM, .layers = 2);
    pf_entity found[2];
    assert_int_equal(pf_query_box(game, (pf_box){0, 0, 99, 99}, 0, NULL, 0), 3);
    assert_int_equal(pf_query_box(game, (pf_box){0, 0, 99, 99}, 0, found, 2), 2);
    assert_true(found[0].id == a.id && found[1].id == b.id);
    assert_int_equal(pf_query_body(game, a, 0, found, 2), 2);
    assert_true(found[0].id == b.id && found[1].id == floor.id);
    assert_int_equal(pf_query_circle(game, (pf_vec2){2, 2}, 0, 0, NULL, 0), 1);
    assert_int_equal(pf_query_nearest(game, (pf_vec2){6, 4}, 2, 0, floor).id, a.id);

    pf_ray_desc ray = {.from = {6, -10}, .to = {6, 50}, .except = a};
    pf_ray_hit hit = pf_query_ray(game, &ray);
    assert_true(hit.entity.id == floor.id && hit.distance == 18 && hit.normal.y == -1);
    ray.sensors = true;
    assert_int_equal(pf_query_ray(game, &ray).entity.id, b.id);
    pf_entity_destroy(game, b);
    assert_int_equal(pf_query_ray(game, &ray).entity.id, floor.id);
    pf_game_destroy(game);
}

/* Every kind of body on every kind of tile. Any call may fail. */
static void fill_stage(pf_game *game, pf_entity cast[CAST])
{
    uint64_t seed = 5;
    for (int i = 0; i < CAST; i++) {
        pf_body_desc desc = {.kind = i < 12 ? (pf_body_kind)(i % 4) : PF_BODY_ACTOR,
                             .box = {-3, -3, 6 + i % 5, 6},
                             .radius = i % 3 ? 0 : 2 + i % 4,
                             .velocity = random_vector(&seed, -400, 400),
                             .gravity = i % 2 ? 0 : 900,
                             .bounce = i % 5 / 4.0,
                             .separation = i > 20};
        pf_vec2 position = random_vector(&seed, 20, 16 * SIDE - 20);
        cast[i] = pf_entity_spawn(
            game,
            &(pf_entity_desc){.class_name = "watcher", .position = position, .permanent = true});
        pf_body_add(game, cast[i], &desc);
    }
}

static pf_game *busy_begin(void **state)
{
    uint64_t seed = 2;
    char rows[SIDE * (SIDE + 1) + 1];
    random_level(&seed, rows, SIDE, "#-Iudrs1234C                                        ");
    return level_begin(state, rows);
}

/* Gives a hash of the events and of where the bodies went. */
static uint64_t play(pf_game *game, const pf_entity cast[CAST], int ticks, bool asking)
{
    uint64_t hash = 0;
    for (int tick = 0; tick < ticks; tick++) {
        for (int i = 0; i < CAST; i++) {
            if (i < 12 && i % 2 && tick % 10 == 9) { /* those that no wall keeps in */
                pf_vec2 velocity = pf_body_velocity(game, cast[i]);
                pf_body_set_velocity(game, cast[i], (pf_vec2){-velocity.x, -velocity.y});
            }
            if (tick % 7 == i % 7 && i >= 12)
                pf_body_move_by(game, cast[i], (pf_vec2){tick % 40 - 20, -15});
            if (asking)
                pf_query_body(game, cast[i], 0, NULL, 0);
            hash = pfi_hash_vec2(hash, pf_entity_position(game, cast[i]));
        }
        pf_game_tick(game);
        hash = pfi_hash_string(hash, trace_take());
    }
    return hash;
}

static void a_play_is_the_same_again_and_on_every_compiler(void **state)
{
    pf_game *game = busy_begin(state);
    pf_entity cast[CAST];
    fill_stage(game, cast);
    play(game, cast, 20, false);
    pf_snapshot *snapshot = pf_game_snapshot(game);
    uint64_t first = play(game, cast, 300, false);
    uint64_t hash = pf_game_hash(game);
    assert_true(pf_game_restore(game, snapshot));
    assert_int_equal(play(game, cast, 300, true), first);
    assert_int_equal(pf_game_hash(game), hash);
    /* A change in this breaks the replays that players have kept. */
    assert_int_equal(first, 0x6aa43e01b1f28c2eU);
    pf_body_set_velocity(game, cast[CAST - 1], (pf_vec2){1, 2});
    assert_int_not_equal(pf_game_hash(game), hash);
    pf_snapshot_destroy(snapshot);
    pf_game_destroy(game);
}

static void a_steady_tick_allocates_nothing(void **state)
{
    watched *watch = *state;
    pf_game *game = busy_begin(state);
    pf_entity cast[CAST];
    fill_stage(game, cast);
    pf_vec2 starts[CAST][2];
    for (int i = 0; i < CAST; i++) {
        starts[i][0] = pf_entity_position(game, cast[i]);
        starts[i][1] = pf_body_velocity(game, cast[i]);
    }
    for (int round = 0; round < 4; round++) {
        long allocations = watch->allocations;
        for (int i = 0; i < CAST; i++) {
            pf_entity_teleport(game, cast[i], starts[i][0]);
            pf_body_set_velocity(game, cast[i], starts[i][1]);
        }
        play(game, cast, 100, true);
        assert_true(round < 2 || watch->allocations == allocations);
    }
    pf_game_destroy(game);
}

static void any_allocation_may_fail(void **state)
{
    watched *watch = *state;
    for (long nth = 1, failed = 1; failed; nth++) {
        pf_game *game = busy_begin(state);
        pf_entity cast[CAST];
        watch->errors = 0;
        watch->fail_at = watch->allocations + nth;
        fill_stage(game, cast);
        play(game, cast, 8, true);
        failed = watch->allocations >= watch->fail_at;
        watch->fail_at = 0;
        assert_int_equal(watch->errors > 0, failed);
        assert_true(failed || nth > 30);
        play(game, cast, 8, true);
        for (int i = 12; i < CAST; i++) {
            pf_vec2 at =
                pf_body_exists(game, cast[i]) ? pf_entity_position(game, cast[i]) : (pf_vec2){8, 8};
            assert_true(at.x > 0 && at.y > 0 && at.x < 16 * SIDE && at.y < 16 * SIDE);
        }
        pf_game_destroy(game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(bad_arguments_are_refused),
        folder_test(bodies_stop_at_the_edge_of_the_world),
        folder_test(queries_give_the_oldest_that_fit),
        folder_test(a_play_is_the_same_again_and_on_every_compiler),
        folder_test(a_steady_tick_allocates_nothing),
        folder_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
