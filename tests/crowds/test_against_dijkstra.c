/* A* and flow fields on seeded maps that are edited and rewound, against brute force. */
#include "maze.h"

#include <math.h>
#include <string.h>

enum {
    MOST_STEPS = ROWS * COLUMNS
};

static maze it;
static uint64_t seed;
static int arrived, cut_off, followed;

static int any_tile(int crowding)
{
    int roll = random_int(&seed, 0, 99);
    if (roll < crowding)
        return random_int(&seed, WALL, SPILL);
    return roll < 2 * crowding ? random_int(&seed, GRASS, BRIDGE) : roll < 98 ? NOTHING : LEDGE;
}

static pf_point any_cell(void)
{
    int x = random_int(&seed, 0, COLUMNS - 1);
    return (pf_point){x, random_int(&seed, 0, ROWS - 1)};
}

static pf_vec2 anywhere_in(pf_point cell)
{
    double x = (cell.x + random_int(&seed, 0, 63) / 64.0) * it.cell_size.x;
    return (pf_vec2){x, (cell.y + random_int(&seed, 0, 63) / 64.0) * it.cell_size.y};
}

static void assert_same_cost(double found, double wanted)
{
    if (found != wanted && !(fabs(found - wanted) < 1e-6))
        fail_msg("the cost is %f, and should be %f", found, wanted);
}

static void check_paths(pf_point to, bool four_ways)
{
    static double costs[ROWS][COLUMNS];
    static pf_vec2 points[MOST_STEPS];
    maze_solve(&it, to, four_ways, (pf_rect){0, 0, COLUMNS, ROWS}, costs);
    for (int i = 0; i < 6; i++) {
        pf_point at = any_cell();
        pf_path_desc desc = {.from = anywhere_in(at), .four_ways = four_ways};
        desc.to = anywhere_in(to);
        pf_path path = pf_path_find(it.game, points, MOST_STEPS, &desc);
        double best = costs[at.y][at.x];
        assert_int_equal(path.arrives, best == 0 || (best < INFINITY && maze_cost(&it, to) > 0));
        assert_int_equal(path.count, path.steps);
        double walked = 0;
        for (int k = 0; k < path.count; k++) {
            pf_point next = maze_cell(&it, points[k]);
            assert_vec2(points[k], maze_middle(&it, next).x, maze_middle(&it, next).y);
            walked += maze_step(&it, at, next, four_ways);
            at = next;
        }
        assert_same_cost(path.cost, walked);
        assert_int_equal(path.arrives, at.x == to.x && at.y == to.y);
        if (path.arrives)
            assert_same_cost(path.cost, best);
        arrived += path.arrives;
        cut_off += !path.arrives;
    }
}

/* A chaser that does as the field says gets there, and is never in a wall on the way. */
static void follow(pf_flow_desc desc, double cost)
{
    pf_point goal = maze_cell(&it, desc.to);
    double stride = 0.5;
    int strides = (int)((cost * 1.5 + 3) * fmax(it.cell_size.x, it.cell_size.y) / stride);
    for (pf_point at; at = maze_cell(&it, desc.from), at.x != goal.x || at.y != goal.y;) {
        assert_true(maze_cost(&it, at) > 0);
        assert_true(strides-- > 0);
        pf_vec2 way = pf_flow_direction(it.game, &desc);
        assert_true(fabs(way.x * way.x + way.y * way.y - 1) < 1e-12);
        desc.from = (pf_vec2){desc.from.x + way.x * stride, desc.from.y + way.y * stride};
    }
    followed++;
}

static bool points_at(pf_vec2 way, pf_vec2 from, pf_vec2 to)
{
    double length = hypot(to.x - from.x, to.y - from.y);
    return hypot(from.x + way.x * length - to.x, from.y + way.y * length - to.y) < 1e-9;
}

static bool plain_between(pf_point a, pf_point b)
{
    for (int y = a.y < b.y ? a.y : b.y; y <= a.y || y <= b.y; y++)
        for (int x = a.x < b.x ? a.x : b.x; x <= a.x || x <= b.x; x++)
            if (maze_cost(&it, (pf_point){x, y}) != 1)
                return false;
    return true;
}

/* Straight at the target over plain ground, or else to the next cell of a cheapest way. */
static bool leads_well(const pf_flow_desc *desc, double costs[ROWS][COLUMNS])
{
    pf_vec2 way = pf_flow_direction(it.game, desc);
    pf_point at = maze_cell(&it, desc->from);
    pf_point goal = maze_cell(&it, desc->to);
    if (points_at(way, desc->from, desc->to) &&
        (costs[at.y][at.x] == 0 || (!desc->four_ways && plain_between(at, goal))))
        return true;
    for (int i = 0; i < 9; i++) {
        pf_point next = {at.x + i % 3 - 1, at.y + i / 3 - 1};
        double step = maze_step(&it, at, next, desc->four_ways);
        bool cheapest = step < INFINITY
                            ? fabs(costs[next.y][next.x] + step - costs[at.y][at.x]) < 1e-6
                            : next.x == goal.x && next.y == goal.y;
        if (cheapest && points_at(way, desc->from, maze_middle(&it, next)))
            return true;
    }
    return false;
}

static void check_flow(pf_point to, bool four_ways, int radius)
{
    static double costs[ROWS][COLUMNS];
    pf_point reach = {32, 32};
    if (radius)
        reach = (pf_point){(radius - 1) / it.cell_size.x + 1, (radius - 1) / it.cell_size.y + 1};
    maze_solve(&it, to, four_ways,
               (pf_rect){to.x - reach.x, to.y - reach.y, 2 * reach.x + 1, 2 * reach.y + 1}, costs);
    pf_flow_desc desc = {.to = anywhere_in(to), .four_ways = four_ways, .radius = radius};
    for (pf_point at = {0, 0}; at.y < ROWS; at.y++)
        for (at.x = 0; at.x < COLUMNS; at.x++) {
            if (maze_cost(&it, at) == 0)
                continue;
            desc.from = anywhere_in(at);
            assert_same_cost(pf_flow_cost(it.game, &desc), costs[at.y][at.x]);
            if (costs[at.y][at.x] == INFINITY)
                assert_vec2(pf_flow_direction(it.game, &desc), 0, 0);
            else
                assert_true(leads_well(&desc, costs));
            if (costs[at.y][at.x] < INFINITY && random_int(&seed, 0, 199) == 0)
                follow(desc, costs[at.y][at.x]);
        }
}

static void play_one_map(void **state, int crowding, pf_point cell_size)
{
    for (int i = 0; i < 2 * ROWS * COLUMNS; i++)
        it.tiles[i % 2][i / 2 / COLUMNS][i / 2 % COLUMNS] = any_tile(crowding);
    maze_begin(state, &it, cell_size, "");
    static maze saved;
    saved = it;
    pf_snapshot *snapshot = pf_game_snapshot(it.game);
    pf_point to = {0, 0};
    bool four_ways = false;
    int radius = 0;
    for (int round = 0; round < 12; round++) {
        /* The same question is asked again, so that an answer that was kept too long shows. */
        if (round % 4 == 0) {
            to = any_cell();
            four_ways = random_int(&seed, 0, 2) == 0;
            radius = random_int(&seed, 0, 1) ? random_int(&seed, 1, 400) : 0;
        }
        if (round % 5 == 4) {
            assert_true(pf_game_restore(it.game, snapshot));
            it = saved;
        }
        for (int i = random_int(&seed, 0, 1) * random_int(&seed, 1, 30); i > 0; i--) {
            pf_point cell = any_cell();
            maze_set(&it, i % 2, cell, any_tile(25));
        }
        if (round == 6) {
            snapshot = pf_game_snapshot(it.game);
            saved = it;
        }
        play_ticks(it.game, round % 2);
        check_paths(to, four_ways);
        check_flow(to, four_ways, radius);
    }
    maze_end(&it);
}

static void ways_are_the_cheapest(void **state)
{
    static const pf_point cell_sizes[] = {{16, 16}, {8, 16}, {24, 24}, {20, 10}};
    seed = 7;
    for (int map = 0; map < 12; map++)
        play_one_map(state, map * 2, cell_sizes[map % COUNT(cell_sizes)]);
    assert_true(arrived > 300 && cut_off > 100 && followed > 200);
    assert_int_equal(((watched *)*state)->errors + ((watched *)*state)->warnings, 0);
}

static uint64_t answers(pf_point to)
{
    uint64_t sum = 0;
    for (pf_point at = {0, 0}; at.y < ROWS; at.y += 3)
        for (at.x = 0; at.x < COLUMNS; at.x += 3) {
            pf_vec2 from = maze_middle(&it, at);
            pf_vec2 points[4] = {
                pf_flow_direction(it.game, &(pf_flow_desc){from, maze_middle(&it, to), 0, 0})};
            pf_path_find(it.game, points + 1, 3, &(pf_path_desc){from, maze_middle(&it, to), 0, 0});
            for (int i = 0; i < 4; i++)
                sum = sum * 1000003 + (uint64_t)(int64_t)(points[i].x * 4096 + points[i].y * 4e6);
        }
    return sum;
}

/* Open ground is full of ties. */
static void answers_do_not_depend_on_what_was_asked_before(void **state)
{
    seed = 11;
    for (int i = 0; i < 2 * ROWS * COLUMNS; i++)
        it.tiles[i % 2][i / 2 / COLUMNS][i / 2 % COLUMNS] = any_tile(3);
    maze_begin(state, &it, (pf_point){16, 16}, "");
    pf_snapshot *snapshot = pf_game_snapshot(it.game);
    uint64_t hash = pf_game_hash(it.game);
    uint64_t first = answers((pf_point){20, 20});
    assert_true(pf_game_hash(it.game) == hash);
    for (int i = 0; i < 50; i++) {
        maze_set(&it, 1, any_cell(), WALL);
        pf_flow_cost(it.game, &(pf_flow_desc){.to = maze_middle(&it, any_cell())});
    }
    assert_true(answers((pf_point){20, 20}) != first);
    assert_true(pf_game_restore(it.game, snapshot));
    assert_true(answers((pf_point){20, 20}) == first);
    maze_end(&it);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(ways_are_the_cheapest),
        folder_test(answers_do_not_depend_on_what_was_asked_before),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
