#include "content/grid.h"

enum {
    OUT_OF_SIGHT = 2 * PF_MAX_COORDINATE
};

/* The measures of a staggered or hexagonal grid. Odd sizes round down, as they do in Tiled. */
typedef struct stagger {
    pf_point step;  /* from a cell to its diagonal neighbour */
    pf_point slant; /* the extent of a slanted edge */
} stagger;

static stagger stagger_of(const pf_grid *grid)
{
    int side = grid->orientation == PF_HEXAGONAL ? grid->hex_side : 0;
    pf_point sides = grid->stagger_x ? (pf_point){side, 0} : (pf_point){0, side};
    pf_point slant = {(int)pfi_floor_div(grid->cell_width - sides.x, 2),
                      (int)pfi_floor_div(grid->cell_height - sides.y, 2)};
    return (stagger){{slant.x + sides.x, slant.y + sides.y}, slant};
}

static pf_point box_size(const pf_grid *grid)
{
    if (!pfi_grid_staggered(grid))
        return (pf_point){grid->cell_width, grid->cell_height};
    stagger measures = stagger_of(grid);
    return (pf_point){measures.step.x + measures.slant.x, measures.step.y + measures.slant.y};
}

static pf_point skew_of(const pf_grid *grid)
{
    return grid->orientation == PF_OBLIQUE ? (pf_point){grid->skew_x, grid->skew_y}
                                           : (pf_point){0, 0};
}

static bool within(int64_t value, int limit)
{
    return value >= -limit && value <= limit;
}

const char *pfi_grid_excess(const pf_grid *grid)
{
    if (grid->cell_width > PF_MAX_CELL_SIDE || grid->cell_height > PF_MAX_CELL_SIDE)
        return "the cells of the grid are past the limit of 8192 pixels a side";
    if (!within(grid->origin_x, PF_MAX_COORDINATE))
        return "the origin of the grid is past the limit of coordinates";
    if (grid->orientation == PF_HEXAGONAL && grid->hex_side > PF_MAX_CELL_SIDE)
        return "the side of the grid's hexagons is past the limit of 8192 pixels";
    pf_point skew = skew_of(grid);
    if (!within(skew.x, PF_MAX_CELL_SIDE) || !within(skew.y, PF_MAX_CELL_SIDE))
        return "the skew of the grid is past the limit of 8192 pixels";
    return NULL;
}

const char *pfi_grid_fault(const pf_grid *grid)
{
    const char *excess = pfi_grid_excess(grid);
    if (excess)
        return excess;
    if ((unsigned)grid->orientation > PF_OBLIQUE || (unsigned)grid->order > PF_LEFT_UP)
        return "the orientation or the order of the grid is unknown";
    if (grid->cell_width < 1 || grid->cell_height < 1)
        return "the cells of the grid have no size";
    if (grid->orientation == PF_HEXAGONAL && grid->hex_side < 0)
        return "the side of the grid's hexagons is not between 0 and 8192 pixels";
    if (pfi_grid_staggered(grid) && (grid->cell_width < 2 || grid->cell_height < 2))
        return "the cells of a staggered or hexagonal grid need at least 2 pixels a side";
    pf_point skew = skew_of(grid);
    if (skew.x * skew.y == grid->cell_width * grid->cell_height)
        return "the skew of the grid flattens it to a line";
    return NULL;
}

typedef struct wide_point {
    int64_t x, y;
} wide_point;

static wide_point exact_foot(const pf_grid *grid, int64_t column, int64_t row)
{
    int width = grid->cell_width;
    int height = grid->cell_height;
    if (pfi_grid_ordered(grid)) {
        pf_point skew = skew_of(grid);
        return (wide_point){column * width + (row + 1) * skew.x,
                            (row + 1) * height + column * skew.y};
    }
    if (grid->orientation == PF_ISOMETRIC)
        return (wide_point){grid->origin_x + ((column - row) * width >> 1) - width / 2,
                            (((column + row) * height + 1) >> 1) + height};
    stagger measures = stagger_of(grid);
    pf_point step = measures.step;
    if (grid->stagger_x)
        return (wide_point){column * step.x,
                            (2 * row + 2 + pfi_grid_shifted(grid, (int)column)) * step.y};
    return (wide_point){(2 * column + pfi_grid_shifted(grid, (int)row)) * step.x,
                        (row + 1) * step.y + measures.slant.y};
}

static int narrowed(int64_t value)
{
    return within(value, OUT_OF_SIGHT) ? (int)value : value < 0 ? -OUT_OF_SIGHT : OUT_OF_SIGHT;
}

pf_point pfi_grid_foot(const pf_grid *grid, int column, int row)
{
    wide_point foot = exact_foot(grid, column, row);
    return (pf_point){narrowed(foot.x), narrowed(foot.y)};
}

bool pfi_grid_reaches(const pf_grid *grid, int64_t column, int64_t row, int64_t columns,
                      int64_t rows)
{
    for (int corner = 0; corner < 4; corner++) {
        int64_t x = corner & 1 ? column + columns - 1 : column;
        int64_t y = corner & 2 ? row + rows - 1 : row;
        if (!within(x, PF_MAX_COORDINATE) || !within(y, PF_MAX_COORDINATE))
            return false;
        wide_point foot = exact_foot(grid, x, y);
        if (!within(foot.x, PF_MAX_COORDINATE) || !within(foot.y, PF_MAX_COORDINATE))
            return false;
    }
    return true;
}

/* The column and row, with fractions, of a position on the plane that the cells tile. */
static pf_vec2 unproject(const pf_grid *grid, double x, double y)
{
    double width = grid->cell_width;
    double height = grid->cell_height;
    if (pfi_grid_ordered(grid)) {
        pf_point skew = skew_of(grid);
        double area = width * height - skew.x * skew.y;
        return (pf_vec2){(x * height - y * skew.x) / area, (y * width - x * skew.y) / area};
    }
    if (grid->orientation == PF_ISOMETRIC) {
        x -= grid->origin_x;
        return (pf_vec2){y / height + x / width, y / height - x / width};
    }
    pf_point step = stagger_of(grid).step;
    return grid->stagger_x ? (pf_vec2){x / step.x, y / (2 * step.y)}
                           : (pf_vec2){x / (2 * step.x), y / step.y};
}

pfi_box pfi_grid_cells_with_feet_in(const pf_grid *grid, pfi_box pixels)
{
    /* Measured from the foot of cell 0,0, the feet are linear in column and row, but for a pixel
     * of rounding on isometric grids and the shift of staggered ones. */
    pf_point slack = {0, 0};
    if (grid->orientation == PF_ISOMETRIC)
        slack = (pf_point){1, 1};
    else if (pfi_grid_staggered(grid))
        slack = grid->stagger_x ? (pf_point){0, stagger_of(grid).step.y}
                                : (pf_point){stagger_of(grid).step.x, 0};
    pf_point home = pfi_grid_foot(grid, 0, 0);
    pf_vec2 first = unproject(grid, home.x, home.y);
    pf_vec2 low = {INFINITY, INFINITY};
    pf_vec2 high = {-INFINITY, -INFINITY};
    for (int corner = 0; corner < 4; corner++) {
        pf_vec2 cell =
            unproject(grid, corner & 1 ? pixels.right - 1 + slack.x : pixels.left - slack.x,
                      corner & 2 ? pixels.bottom - 1 + slack.y : pixels.top - slack.y);
        low = (pf_vec2){cell.x < low.x ? cell.x : low.x, cell.y < low.y ? cell.y : low.y};
        high = (pf_vec2){cell.x > high.x ? cell.x : high.x, cell.y > high.y ? cell.y : high.y};
    }
    const double rounding = 1e-5;
    return (pfi_box){pfi_ceil(low.x - first.x - rounding), pfi_ceil(low.y - first.y - rounding),
                     pfi_floor(high.x - first.x + rounding) + 1,
                     pfi_floor(high.y - first.y + rounding) + 1};
}

/* A box of pixels that has the foot of every cell in a box of cells. */
static pfi_box feet_of_cells(const pf_grid *grid, pfi_box cells)
{
    pfi_box feet = {0};
    /* The extremes are at the corners or, where cells are shifted by turns, next to them. */
    int depths = pfi_grid_staggered(grid) ? 2 : 1;
    for (int corner = 0; corner < 4 * depths && !pfi_box_empty(cells); corner++) {
        int inward_x = pfi_min(grid->stagger_x ? corner / 4 : 0, cells.right - cells.left - 1);
        int inward_y = pfi_min(grid->stagger_x ? 0 : corner / 4, cells.bottom - cells.top - 1);
        pf_point foot =
            pfi_grid_foot(grid, corner & 1 ? cells.right - 1 - inward_x : cells.left + inward_x,
                          corner & 2 ? cells.bottom - 1 - inward_y : cells.top + inward_y);
        feet = pfi_box_union(feet, (pfi_box){foot.x, foot.y, foot.x + 1, foot.y + 1});
    }
    return feet;
}

pf_rect pf_grid_cell_rect(const pf_grid *grid, int column, int row)
{
    if (!grid || pfi_grid_fault(grid))
        return (pf_rect){0};
    pf_point foot = pfi_grid_foot(grid, column, row);
    pf_point size = box_size(grid);
    return (pf_rect){foot.x, foot.y - size.y, size.x, size.y};
}

/* 0 at the middle of a staggered or hexagonal cell, 1 on its outline, and more outside. */
static double remoteness(const pf_grid *grid, pf_point cell, pf_vec2 position)
{
    pf_rect box = pf_grid_cell_rect(grid, cell.x, cell.y);
    stagger measures = stagger_of(grid);
    double x = fabs(2 * (position.x - box.x) - box.width);
    double y = fabs(2 * (position.y - box.y) - box.height);
    double across = grid->stagger_x ? y / box.height : x / box.width;
    double slant = 2.0 * (grid->stagger_x ? measures.slant.x : measures.slant.y);
    double along =
        grid->stagger_x ? (x + slant * across) / box.width : (y + slant * across) / box.height;
    return along > across ? along : across;
}

pf_point pf_grid_cell_at(const pf_grid *grid, pf_vec2 position)
{
    if (!grid || pfi_grid_fault(grid))
        return (pf_point){0};
    pf_vec2 exact = unproject(grid, position.x, position.y);
    pf_point guess = {pfi_floor(exact.x), pfi_floor(exact.y)};
    pf_point best = guess;
    for (int other = 1; other < 4 && pfi_grid_staggered(grid); other++) {
        pf_point cell = {guess.x - (other & 1), guess.y - (other >> 1)};
        if (remoteness(grid, cell, position) < remoteness(grid, best, position))
            best = cell;
    }
    return best;
}

pf_rect pf_grid_bounds(const pf_grid *grid, pf_rect cells)
{
    if (!grid || pfi_grid_fault(grid) || cells.width < 1 || cells.height < 1)
        return (pf_rect){0};
    pfi_box box = {pfi_coordinate(cells.x), pfi_coordinate(cells.y),
                   pfi_coordinate((int64_t)cells.x + cells.width),
                   pfi_coordinate((int64_t)cells.y + cells.height)};
    if (pfi_grid_ordered(grid)) { /* the corners of the cells are the feet of one more all round */
        pfi_box corners =
            feet_of_cells(grid, (pfi_box){box.left, box.top - 1, box.right + 1, box.bottom});
        return (pf_rect){corners.left, corners.top, corners.right - corners.left - 1,
                         corners.bottom - corners.top - 1};
    }
    if (grid->orientation == PF_ISOMETRIC) { /* halves round towards zero, as they do in Tiled */
        int64_t span = (int64_t)box.right - box.left + box.bottom - box.top;
        return (pf_rect){
            narrowed(grid->origin_x + (int64_t)(box.left - box.bottom) * grid->cell_width / 2),
            narrowed((int64_t)(box.left + box.top) * grid->cell_height / 2),
            narrowed(span * grid->cell_width / 2), narrowed(span * grid->cell_height / 2)};
    }
    pfi_box feet = feet_of_cells(grid, box);
    pf_point size = box_size(grid);
    return pfi_box_to_rect(
        (pfi_box){feet.left, feet.top - size.y, feet.right - 1 + size.x, feet.bottom - 1});
}

pf_vec2 pf_grid_project(const pf_grid *grid, pf_vec2 position)
{
    if (!grid || pfi_grid_fault(grid))
        return position;
    double width = grid->cell_width;
    double height = grid->cell_height;
    if (grid->orientation == PF_ISOMETRIC)
        return (pf_vec2){grid->origin_x + (position.x - position.y) / height * width / 2,
                         (position.x + position.y) / 2};
    pf_point skew = skew_of(grid);
    return (pf_vec2){position.x + position.y * skew.x / height,
                     position.y + position.x * skew.y / width};
}
