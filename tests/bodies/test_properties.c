/* What must hold whatever the level, the size and the speed. */
#include "measure.h"

#include <string.h>

enum {
    SIDE = 20,
    TRIALS = 12
};

#define SLACK 0.002
#define ALL_SHAPES "##-Iudrs1234UD_C                                        "

/* From a crawl to the limit, and often along an axis or a diagonal, where ties are. */
static pf_vec2 random_motion(uint64_t *seed, double most)
{
    double size = pow(most * 1000, random_between(seed, 0, 1)) / 1000;
    int x = random_int(seed, -1, 1);
    pf_vec2 way = {x, random_int(seed, -1, 1)};
    if (random_int(seed, 0, 2))
        way = random_vector(seed, -1, 1);
    return (pf_vec2){way.x * size, way.y * size};
}

/* Half are whole pixels, which fit gaps exactly. */
static pf_vec2 random_measure(uint64_t *seed, double low, double high)
{
    pf_vec2 measure = random_vector(seed, low, high);
    return random_int(seed, 0, 1) ? measure : (pf_vec2){ceil(measure.x), ceil(measure.y)};
}

static pf_entity random_body(uint64_t *seed, pf_game *game, const char *rows, pf_body_kind kind)
{
    while (true) {
        figure shape = {.half = random_measure(seed, 0.1, 9)};
        shape.center = random_measure(seed, 16, 16 * (SIDE - 1));
        shape.round = random_int(seed, 0, 2) == 0;
        shape.half.y = shape.round ? shape.half.x : shape.half.y;
        if (meets_level((figure){shape.center, shape.half, false}, rows))
            continue;
        pf_body_desc desc = {
            .kind = kind,
            .box = {-shape.half.x, -shape.half.y, 2 * shape.half.x, 2 * shape.half.y},
            .radius = shape.round ? shape.half.x : 0};
        desc.gravity = kind == PF_BODY_PLATFORM ? 0 : 900 * random_int(seed, -1, 1);
        desc.bounce = random_int(seed, 0, 2) / 2.0;
        desc.step_height = (pf_opt_number){random_int(seed, 0, 6), true};
        desc.separation = kind == PF_BODY_ACTOR ? random_int(seed, 0, 1) : 0;
        return put_body(game, "watcher", shape.round ? "round" : "box", shape.center, desc);
    }
}

static void jostle(uint64_t *seed, pf_game *game, pf_entity entity, double most)
{
    int choice = random_int(seed, 0, 15);
    if (choice < 3)
        pf_body_set_velocity(game, entity, random_motion(seed, most));
    else if (choice < 5)
        pf_body_move_by(game, entity, random_motion(seed, most / 60));
    else if (choice == 5)
        pf_body_drop(game, entity);
}

static void assert_out_of_walls(const pf_game *game, pf_entity entity, const char *rows, int tick)
{
    figure shape = figure_of(game, entity);
    if (meets_level(shrunk(shape, SLACK), rows) || fabs(shape.center.x - 8 * SIDE) > 8 * SIDE ||
        fabs(shape.center.y - 8 * SIDE) > 8 * SIDE)
        fail_msg("tick %d: entity %u, a %s of %g by %g, is at %.9g, %.9g", tick, entity.id,
                 pf_entity_name(game, entity), 2 * shape.half.x, 2 * shape.half.y, shape.center.x,
                 shape.center.y);
}

static void nothing_ends_in_a_wall_or_is_crushed_by_one(void **state)
{
    for (uint64_t trial = 1, seed = 1; trial <= TRIALS; seed = ++trial) {
        char rows[SIDE * (SIDE + 1) + 1];
        random_level(&seed, rows, SIDE, ALL_SHAPES);
        pf_game *game = level_begin(state, rows);
        pf_entity bodies[30];
        for (int i = 0; i < COUNT(bodies); i++)
            bodies[i] = random_body(&seed, game, rows, PF_BODY_ACTOR);
        for (int tick = 0; tick < 200; tick++) {
            for (int i = 0; i < COUNT(bodies); i++) {
                jostle(&seed, game, bodies[i], PF_MAX_SPEED);
                assert_out_of_walls(game, bodies[i], rows, tick);
            }
            play_ticks(game, 1);
            assert_null(strchr(trace_take(), '!'));
        }
        pf_game_destroy(game);
    }
}

static void platforms_and_solids_push_nothing_into_a_wall(void **state)
{
    for (uint64_t trial = 1, seed = 1; trial <= TRIALS; seed = ++trial) {
        char rows[SIDE * (SIDE + 1) + 1];
        random_level(&seed, rows, SIDE, ALL_SHAPES);
        pf_game *game = level_begin(state, rows);
        pf_entity bodies[60];
        for (int i = 0; i < COUNT(bodies); i++)
            bodies[i] = random_body(&seed, game, rows,
                                    i < 10   ? PF_BODY_PLATFORM
                                    : i < 30 ? PF_BODY_SOLID
                                             : PF_BODY_ACTOR);
        for (int tick = 0; tick < 100; tick++) {
            for (int i = 0; i < COUNT(bodies); i++)
                jostle(&seed, game, bodies[i], i < 10 ? 1000 : 100000);
            play_ticks(game, 1);
            for (int i = 10; i < COUNT(bodies); i++)
                assert_out_of_walls(game, bodies[i], rows, tick);
        }
        pf_game_destroy(game);
    }
}

/* The fences have no thickness, or meet only at corners. */
static void nothing_tunnels(void **state)
{
    static const char *const pens[] = {"#######|#  I  #|#  I  #|#  I  #|#  I  #|#  I  #|#######|",
                                       "#######|#    ##|#   # #|#  #  #|# #   #|##    #|#######|",
                                       "#######|#    u#|#   u #|#  u  #|# u   #|#u    #|#######|"};
    uint64_t seed = 7;
    for (int pen = 0; pen < COUNT(pens); pen++) {
        pf_game *game = level_begin(state, pens[pen]);
        pf_entity bodies[40];
        for (int i = 0; i < COUNT(bodies); i++) {
            double half = i % 5 ? random_between(&seed, 1.0 / 32, 8) : 1.0 / 32;
            bodies[i] =
                thing(game, 24, 24, .box = {-half, -half, 2 * half, 2 * half},
                      .radius = i % 2 * half, .gravity = i % 3 ? 0 : 900, .bounce = i % 4 / 3.0);
        }
        for (int tick = 0; tick < 400; tick++) {
            for (int i = 0; i < COUNT(bodies); i++) {
                jostle(&seed, game, bodies[i], PF_MAX_SPEED);
                pf_vec2 at = pf_entity_position(game, bodies[i]);
                assert_true(at.x > 16 && at.y > 16 && (pen ? at.x + at.y < 112 : at.x < 56));
            }
            play_ticks(game, 1);
        }
        pf_game_destroy(game);
    }
}

/* `start` is on a straight face of many tiles. */
static void slide_along_a_face(uint64_t *seed, pf_game *game, pf_vec2 start, pf_vec2 along,
                               pf_vec2 into)
{
    double half = random_int(seed, 0, 1) ? random_int(seed, 1, 9) : random_between(seed, 0.1, 9);
    pf_entity body =
        thing(game, start.x - 30 * into.x, start.y - 30 * into.y,
              .box = {-half, -half, 2 * half, 2 * half}, .radius = random_int(seed, 0, 1) * half);
    pf_body_move_by(game, body, (pf_vec2){60 * into.x, 60 * into.y});
    for (double gone = 0; gone < 200;) {
        double step =
            random_int(seed, 0, 1) ? random_int(seed, 1, 16) : fabs(random_motion(seed, 40).x);
        double press = random_int(seed, 0, 3) ? fabs(random_motion(seed, 100).x) : 0;
        pf_vec2 moved = pf_body_move_by(
            game, body,
            (pf_vec2){along.x * step + into.x * press, along.y * step + into.y * press});
        if (hypot(moved.x - along.x * step, moved.y - along.y * step) > SLACK)
            fail_msg("a body of %g snagged after %g, on a step of %g", 2 * half, gone, step);
        gone += step;
    }
    pf_entity_destroy(game, body);
}

static void nothing_snags_on_the_join_of_two_tiles(void **state)
{
    static const struct {
        char symbol;
        pf_point step;
        pf_vec2 start, into;
    } faces[] = {{'#', {1, 0}, {0, 0}, {0, 1}},  {'#', {1, 0}, {0, 16}, {0, -1}},
                 {'#', {0, 1}, {0, 0}, {1, 0}},  {'#', {0, 1}, {16, 0}, {-1, 0}},
                 {'-', {1, 0}, {0, 0}, {0, 1}},  {'I', {0, 1}, {8, 0}, {1, 0}},
                 {'d', {1, 1}, {0, 0}, {-1, 1}}, {'u', {1, -1}, {0, 16}, {1, 1}},
                 {'s', {1, 1}, {0, 0}, {1, -1}}, {'r', {1, -1}, {0, 16}, {-1, -1}}};
    uint64_t seed = 11;
    level_write(state, "#|");
    const pf_tileset *tileset = pf_tileset_load(((watched *)*state)->context, "shapes.tsx");
    for (int trial = 0; trial < 4 * COUNT(faces); trial++) {
        int face = trial % COUNT(faces);
        pf_game *game = game_begin(state);
        pf_stage_add_layer(game,
                           &(pf_stage_layer_desc){.name = "ground",
                                                  .grid = {.cell_width = 16, .cell_height = 16}});
        double far = trial < 2 * COUNT(faces) ? 0 : -(PF_MAX_COORDINATE - 4096);
        pf_vec2 along = {faces[face].step.x, faces[face].step.y};
        pf_tile tile = {tileset, (int)(strchr(LEVEL_SYMBOLS, faces[face].symbol) - LEVEL_SYMBOLS),
                        0};
        for (int i = -20; i <= 20; i++)
            pf_stage_set_tile(game, "ground",
                              (pf_vec2){far + 16 * i * along.x, far + 16 * i * along.y}, tile);
        for (int i = 0; i < 40; i++)
            slide_along_a_face(&seed, game,
                               (pf_vec2){far + faces[face].start.x, far + faces[face].start.y},
                               i % 2 ? along : (pf_vec2){-along.x, -along.y}, faces[face].into);
        pf_game_destroy(game);
    }
    pf_tileset_release(tileset);
}

/* One row of hills, over a row of blocks. */
static void random_hills(uint64_t *seed, char *rows, size_t width)
{
    static const char *const ups[] = {"u", "12"};
    static const char *const downs[] = {"d", "34"};
    memset(rows, ' ', width);
    for (size_t at = 2; at + 8 < width; at += (size_t)random_int(seed, 0, 1)) {
        const char *parts[3] = {ups[random_int(seed, 0, 1)]};
        parts[1] = random_int(seed, 0, 1) ? "#" : "";
        parts[2] = downs[random_int(seed, 0, 1)];
        for (int i = 0; i < 3; i++)
            for (const char *symbol = parts[i]; *symbol; symbol++)
                rows[at++] = *symbol;
    }
    memset(rows + width + 1, '#', width);
    rows[width] = rows[2 * width + 1] = '|';
    rows[2 * width + 2] = '\0';
}

static void a_walker_keeps_its_speed_and_its_footing_on_any_hills(void **state)
{
    for (uint64_t trial = 1, seed = 1; trial <= TRIALS; seed = ++trial) {
        char rows[2 * 41 + 1];
        random_hills(&seed, rows, 40);
        pf_game *game = level_begin(state, rows);
        double half = random_measure(&seed, 0.1, 12).x;
        pf_entity walker =
            thing(game, 16, 16, .box = {-half, -2 * half, 2 * half, 2 * half},
                  .radius = trial % 3 ? 0 : half, .gravity = 900, .step_height = PF_SET(0));
        for (int tick = 0; tick < 3000; tick++) {
            double x = pf_entity_position(game, walker).x;
            double step = random_int(&seed, 0, 1) ? random_int(&seed, -2, 4) / 2.0
                                                  : random_motion(&seed, 100).x;
            step =
                random_int(&seed, 0, 9) ? step : round(x / 16) * 16 - half - x; /* on to a join */
            step = x + step < 16 || x + step > 620 ? 0 : step;
            run(game, walker, step * 60, 1);
            assert_true(fabs(pf_entity_position(game, walker).x - x - step) < SLACK);
            assert_true(pf_body_on_ground(game, walker));
        }
        pf_game_destroy(game);
    }
}

static void walls_and_rays_agree_with_the_outlines(void **state)
{
    for (uint64_t trial = 1, seed = 1; trial <= TRIALS; seed = ++trial) {
        char rows[SIDE * (SIDE + 1) + 1];
        random_level(&seed, rows, SIDE, ALL_SHAPES);
        pf_game *game = level_begin(state, rows);
        for (int i = 0; i < 100; i++) {
            figure box = {.center = random_vector(&seed, 0, 16 * SIDE)};
            assert_int_equal(pf_query_wall_at(game, box.center), meets_level(box, rows));
            box.half = random_vector(&seed, 0.1, 12);
            pf_box asked = {box.center.x - box.half.x, box.center.y - box.half.y, 2 * box.half.x,
                            2 * box.half.y};
            assert_true(pf_query_wall_in(game, asked) ? meets_level(box, rows)
                                                      : !meets_level(shrunk(box, SLACK), rows));

            pf_ray_desc ray = {.from = box.center, .through_one_way = true};
            ray.to = random_vector(&seed, 0, 16 * SIDE);
            pf_ray_hit hit = pf_query_ray(game, &ray);
            assert_int_equal(pf_query_line_of_sight(game, ray.from, ray.to), !hit.hit);
            assert_int_equal(meets_level((figure){hit.position, {1e-6, 1e-6}, false}, rows),
                             hit.hit);
            for (int step = 1; step < 200 && hit.distance > 0.1; step++) {
                pf_vec2 on_way = {ray.from.x + (hit.position.x - ray.from.x) * step / 200,
                                  ray.from.y + (hit.position.y - ray.from.y) * step / 200};
                assert_false(meets_level((figure){.center = on_way}, rows));
            }
        }
        pf_game_destroy(game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(nothing_ends_in_a_wall_or_is_crushed_by_one),
        folder_test(platforms_and_solids_push_nothing_into_a_wall),
        folder_test(nothing_tunnels),
        folder_test(nothing_snags_on_the_join_of_two_tiles),
        folder_test(a_walker_keeps_its_speed_and_its_footing_on_any_hills),
        folder_test(walls_and_rays_agree_with_the_outlines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
