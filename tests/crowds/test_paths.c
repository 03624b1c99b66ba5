/* The rules, bounds and failures of A* and flow fields. */
#include "maze.h"

#include "game/game.h"
#include "stage/paths/paths.h"

static maze it;
static pf_vec2 points[64];

static void begin(void **state, const char *more)
{
    maze_fill(&it, GRASS, NOTHING);
    maze_begin(state, &it, (pf_point){16, 16}, more);
}

static pf_vec2 middle(int x, int y)
{
    return maze_middle(&it, (pf_point){x, y});
}

static pf_path find(pf_vec2 from, pf_vec2 to)
{
    return pf_path_find(it.game, points, COUNT(points), &(pf_path_desc){.from = from, .to = to});
}

static bool is_open(int x, int y)
{
    return find(middle(1, 1), middle(x, y)).arrives;
}

static void a_path_is_the_middles_of_the_cells_entered(void **state)
{
    begin(state, "");
    pf_path path = find((pf_vec2){1, 1}, (pf_vec2){50, 3});
    assert_true(path.arrives && path.count == 3 && path.steps == 3 && path.cost == 3);
    assert_vec2(points[0], 24, 8);
    assert_vec2(points[2], 56, 8);
    path = find((pf_vec2){1, 1}, (pf_vec2){15, 15});
    assert_true(path.arrives && path.steps == 0);

    pf_path_desc far = {.from = middle(0, 5), .to = middle(9, 5)};
    path = pf_path_find(it.game, points, 2, &far);
    assert_true(path.arrives && path.count == 2 && path.steps == 9);
    assert_vec2(points[1], 40, 88);
    assert_vec2(points[2], 56, 8);
    assert_int_equal(pf_path_find(it.game, NULL, 0, &far).steps, 9);
    maze_end(&it);
}

static void with_no_way_it_leads_as_near_as_it_can(void **state)
{
    begin(state, "");
    for (int y = 0; y < ROWS; y++)
        maze_set(&it, 1, (pf_point){10, y}, WALL);
    pf_path path = find(middle(2, 2), middle(20, 7));
    assert_false(path.arrives);
    assert_vec2(points[path.count - 1], middle(9, 7).x, middle(9, 7).y);

    /* The wall can be passed outside the map only over tiles. */
    for (int x = 9; x <= 11; x++)
        maze_set(&it, 0, (pf_point){x, -1}, GRASS);
    assert_true(find(middle(2, 2), middle(20, 7)).arrives);
    maze_end(&it);
}

static void walls_of_any_shape_close_the_cells_that_they_reach(void **state)
{
    begin(state, "<objectgroup><properties><property name='solid' type='bool' value='true'/>"
                 "</properties><object id='1' x='64' y='64' width='160' height='160'><ellipse/>"
                 "</object><object id='2' x='320' y='32'><polyline points='0,0 0,64'/></object>"
                 "<object id='3' x='320' y='320'><polygon points='0,0 64,64 0,64'/></object>"
                 "</objectgroup>");
    assert_true(is_open(4, 4));
    assert_false(is_open(5, 5) || is_open(4, 8));
    assert_true(is_open(19, 3) && is_open(20, 1) && is_open(20, 6));
    assert_false(is_open(20, 2) || is_open(20, 5));
    assert_true(is_open(21, 20) && is_open(23, 22) && is_open(19, 22) && is_open(21, 24));
    assert_false(is_open(21, 21) || is_open(23, 23));
    maze_end(&it);
}

static void a_chaser_goes_straight_in_the_open_and_gets_out_of_a_closed_cell(void **state)
{
    begin(state, "");
    pf_flow_desc desc = {.from = {100, 100}, .to = {220, 260}};
    assert_vec2(pf_flow_direction(it.game, &desc), 0.6, 0.8);
    desc.from = desc.to;
    assert_vec2(pf_flow_direction(it.game, &desc), 0, 0);

    maze_set(&it, 1, (pf_point){5, 16}, POST);
    desc.from = (pf_vec2){94, 264};
    assert_vec2(pf_flow_direction(it.game, &desc), 1, 0);
    assert_true(pf_flow_cost(it.game, &desc) == 8);
    desc.from.x = 82;
    assert_vec2(pf_flow_direction(it.game, &desc), -1, 0);
    maze_end(&it);
}

static uint64_t fields_made_by(pf_vec2 to)
{
    uint64_t before = it.game->paths ? it.game->paths->flows.made : 0;
    for (int x = 0; x < 5; x++)
        pf_flow_direction(it.game, &(pf_flow_desc){.from = middle(x, 3), .to = to, .radius = 80});
    return it.game->paths->flows.made - before;
}

static void a_field_is_worked_out_only_when_it_must_be(void **state)
{
    watched *watch = *state;
    begin(state, "");
    assert_int_equal(fields_made_by(middle(4, 4)), 1);
    assert_int_equal(fields_made_by(middle(8, 8)), 1);
    play_ticks(it.game, 1);
    assert_int_equal(fields_made_by((pf_vec2){65, 79}) + fields_made_by(middle(8, 8)), 0);
    maze_set(&it, 1, (pf_point){39, 35}, WALL);
    assert_int_equal(fields_made_by(middle(4, 4)), 0);
    maze_set(&it, 1, (pf_point){5, 5}, MUD);
    assert_int_equal(fields_made_by(middle(4, 4)), 1);

    long allocations = 0;
    for (int tick = 0; tick < 120; tick++) {
        allocations = tick == 60 ? watch->allocations : allocations;
        play_ticks(it.game, 1);
        assert_int_equal(fields_made_by(middle(tick % 30, 20 + tick / 30)), 1);
        assert_true(find(middle(0, 0), middle(tick % 30, 20)).arrives);
    }
    assert_int_equal(watch->allocations, allocations);
    maze_end(&it);
}

static void a_search_of_an_endless_stage_is_bounded(void **state)
{
    begin(state, "");
    assert_true(pf_stage_load(it.game, NULL));
    assert_true(pf_stage_add_layer(
        it.game,
        &(pf_stage_layer_desc){.name = "high", .grid = {.cell_width = 16, .cell_height = 16}}));
    pf_path_desc desc = {.from = middle(-70000, -9), .to = middle(1000000, -9)};
    pf_path path = pf_path_find(it.game, points, 1, &desc);
    assert_true(!path.arrives && path.steps == 10000);
    assert_vec2(points[0], middle(-69999, -9).x, middle(-69999, -9).y);
    desc.max_cells = 50;
    assert_int_equal(pf_path_find(it.game, NULL, 0, &desc).steps, 50);

    /* This crosses more ground than is kept at once. */
    desc = (pf_path_desc){.to = middle(40000, 0), .max_cells = 40000};
    assert_true(pf_path_find(it.game, NULL, 0, &desc).arrives);
    assert_true(((watched *)*state)->live_bytes < 32 << 20);

    maze_set(&it, 1, (pf_point){3, 3}, WALL);
    assert_false(find(middle(0, 0), middle(3, 3)).arrives);
    pf_vec2 edge = {PF_MAX_COORDINATE, -PF_MAX_COORDINATE};
    assert_true(pf_flow_cost(it.game, &(pf_flow_desc){{edge.x - 40, edge.y}, edge, 0, 0}) == 3);
    maze_end(&it);
}

static void ways_cross_the_maps_of_a_world_that_have_streamed_in(void **state)
{
    begin(state, "");
    write_text("row.world", "{'maps':[{'fileName':'maze.tmx','x':0,'y':0,'width':640,'height':576},"
                            "{'fileName':'maze.tmx','x':640,'y':0,'width':640,'height':576},"
                            "{'fileName':'maze.tmx','x':1280,'y':0,'width':640,'height':576},"
                            "{'fileName':'maze.tmx','x':64000,'y':0,'width':640,'height':576}]}");
    assert_true(pf_stage_load(it.game, &(pf_stage_desc){.map = "row.world"}));
    pf_flow_desc flow = {.from = middle(70, 1), .to = middle(90, 1)};
    assert_true(is_open(45, 1));
    assert_true(!is_open(90, 1) && pf_flow_cost(it.game, &flow) == INFINITY);
    pf_camera_jump_to(it.game, 0, middle(70, 10));
    play_ticks(it.game, 1);
    assert_true(find(flow.from, flow.to).cost == 20 && pf_flow_cost(it.game, &flow) == 20);
    maze_end(&it);
}

static void what_cannot_be_done_is_refused(void **state)
{
    watched *watch = *state;
    begin(state, "");
    assert_false(find((pf_vec2){NAN, 0}, middle(1, 1)).arrives);
    assert_one_error(watch, PF_ERROR_ARGUMENT, "pf_path_find: a position is out of range");
    assert_false(pf_path_find(it.game, NULL, 1, NULL).arrives);
    assert_one_error(watch, PF_ERROR_ARGUMENT, "no array");
    assert_false(pf_path_find(it.game, NULL, 0, &(pf_path_desc){.max_cells = -1}).arrives);
    assert_one_error(watch, PF_ERROR_LIMIT, "`max_cells`");
    assert_true(pf_flow_cost(it.game, &(pf_flow_desc){.radius = 4097}) == INFINITY);
    assert_one_error(watch, PF_ERROR_LIMIT, "`radius` is not from 0 to 4096");
    assert_true(pf_flow_cost(it.game, &(pf_flow_desc){.radius = 4096}) == 0);
    assert_true(pf_flow_cost(NULL, NULL) == INFINITY);

    assert_true(pf_stage_load(it.game, NULL));
    assert_false(is_open(1, 1));
    assert_one_error(watch, PF_ERROR_ARGUMENT, "the stage has no tile layer");
    pf_grid grid = {.cell_width = 16, .cell_height = 8, .orientation = PF_HEXAGONAL};
    assert_true(pf_stage_add_layer(it.game, &(pf_stage_layer_desc){.name = "a", .grid = grid}));
    pf_flow_direction(it.game, NULL);
    assert_one_error(watch, PF_ERROR_ARGUMENT, "the layer \"a\" is hexagonal");
    maze_end(&it);
}

static void a_cost_out_of_range_is_warned_of(void **state)
{
    watched *watch = *state;
    begin(state, "");
    write_text("odd.tsx", "<tileset name='odd' tilewidth='2' tileheight='2' tilecount='8' "
                          "columns='4'><image source='tiles.png'/><tile id='0'><properties>"
                          "<property name='cost' type='float' value='0.5'/></properties></tile>"
                          "</tileset>");
    const pf_tileset *odd = pf_tileset_load(watch->context, "odd.tsx");
    for (int x = 1; x < 3; x++)
        assert_true(pf_stage_set_tile(it.game, "high", middle(x, 0), (pf_tile){.tileset = odd}));
    pf_tileset_release(odd);
    assert_true(find(middle(0, 0), middle(3, 0)).cost == 3);
    assert_int_equal(watch->warnings, 1);
    assert_contains(watch->log, "tile 0 of \"odd\"");
    maze_end(&it);
}

static void any_allocation_may_fail(void **state)
{
    watched *watch = *state;
    pf_flow_desc flow = {.from = {8, 8}, .to = {8, 488}};
    for (long failing = 1;; failing++) {
        begin(state, "");
        maze_set(&it, 1, (pf_point){1, 20}, WALL);
        watch->fail_at = watch->allocations + failing;
        pf_path path = find(flow.from, flow.to);
        double cost = pf_flow_cost(it.game, &flow);
        bool failed = watch->allocations >= watch->fail_at;
        watch->fail_at = 0;
        assert_true(path.arrives ? path.cost == 30 : path.count == 0);
        assert_true(cost == 30 || cost == INFINITY);
        assert_int_equal(failed, !path.arrives || cost == INFINITY);
        assert_true(find(flow.from, flow.to).cost == 30 && pf_flow_cost(it.game, &flow) == 30);
        maze_end(&it);
        if (!failed)
            break;
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(a_path_is_the_middles_of_the_cells_entered),
        folder_test(with_no_way_it_leads_as_near_as_it_can),
        folder_test(walls_of_any_shape_close_the_cells_that_they_reach),
        folder_test(a_chaser_goes_straight_in_the_open_and_gets_out_of_a_closed_cell),
        folder_test(a_field_is_worked_out_only_when_it_must_be),
        folder_test(a_search_of_an_endless_stage_is_bounded),
        folder_test(ways_cross_the_maps_of_a_world_that_have_streamed_in),
        folder_test(what_cannot_be_done_is_refused),
        folder_test(a_cost_out_of_range_is_warned_of),
        folder_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
