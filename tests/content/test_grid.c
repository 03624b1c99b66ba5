#include "support/testing.h"

static const pf_grid grids[] = {
    {.cell_width = 16, .cell_height = 10},
    {32, 16, PF_ISOMETRIC, .origin_x = 48},
    {15, 9, PF_ISOMETRIC, .origin_x = -7},
    {32, 16, PF_STAGGERED, .stagger_even = false},
    {32, 16, PF_STAGGERED, .stagger_x = true, .stagger_even = true},
    {14, 12, PF_HEXAGONAL, .hex_side = 6, .stagger_even = true},
    {31, 27, PF_HEXAGONAL, .hex_side = 14, .stagger_x = true},
    {16, 16, PF_OBLIQUE, .skew_x = 4, .skew_y = -3},
};

static void the_middle_of_a_box_lies_in_its_cell(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT(grids); i++)
        for (int row = -5; row <= 5; row++)
            for (int column = -5; column <= 5; column++) {
                pf_rect box = pf_grid_cell_rect(&grids[i], column, row);
                pf_point cell = pf_grid_cell_at(
                    &grids[i], (pf_vec2){box.x + box.width / 2.0, box.y + box.height / 2.0});
                assert_int_equal(cell.x, column);
                assert_int_equal(cell.y, row);
            }
}

static void the_corner_of_a_box_belongs_to_a_neighbour(void **state)
{
    (void)state;
    const struct {
        int grid;
        pf_point cell;
    } cases[] = {{1, {1, 2}}, {3, {1, 1}}, {4, {1, 2}}, {5, {2, 1}}, {6, {1, 1}}};
    for (int i = 0; i < COUNT(cases); i++) {
        const pf_grid *grid = &grids[cases[i].grid];
        pf_rect box = pf_grid_cell_rect(grid, 2, 2);
        pf_point cell = pf_grid_cell_at(grid, (pf_vec2){box.x + 1, box.y + 1});
        assert_int_equal(cell.x, cases[i].cell.x);
        assert_int_equal(cell.y, cases[i].cell.y);
    }
}

static void objects_are_projected_onto_slanted_grids(void **state)
{
    (void)state;
    pf_vec2 isometric = pf_grid_project(&grids[1], (pf_vec2){16, 0});
    assert_true(isometric.x == 64 && isometric.y == 8);
    pf_vec2 oblique = pf_grid_project(&grids[7], (pf_vec2){16, 32});
    assert_true(oblique.x == 24 && oblique.y == 29);
}

static void a_grid_with_no_size_has_no_cells(void **state)
{
    (void)state;
    assert_int_equal(pf_grid_cell_rect(&(pf_grid){0}, 1, 1).width, 0);
    assert_int_equal(pf_grid_bounds(NULL, (pf_rect){0, 0, 2, 2}).width, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_middle_of_a_box_lies_in_its_cell),
        cmocka_unit_test(the_corner_of_a_box_belongs_to_a_neighbour),
        cmocka_unit_test(objects_are_projected_onto_slanted_grids),
        cmocka_unit_test(a_grid_with_no_size_has_no_cells),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
