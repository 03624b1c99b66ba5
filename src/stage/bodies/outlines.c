#include "stage/bodies/outlines.h"

#include "content/grid.h"
#include <playfield/maths.h>

enum {
    ARC_SIDES = 4, /* to a quarter of an ellipse */
    ROUND_CORNERS = 4 * (ARC_SIDES + 1)
};

static bool keep(pfi_cutter *cutter, pfi_wall wall)
{
    wall.one_way = cutter->one_way;
    return !pfi_areas_meet(pfi_wall_area(&wall), cutter->wanted) ||
           PFI_PUSH(cutter->context, cutter->walls, wall);
}

/* An edge where it crosses an upright slab. */
typedef struct crossing {
    double ends[2];
    size_t edge;
} crossing;

static double height_at(pf_vec2 from, pf_vec2 to, double x)
{
    return x == to.x ? to.y : from.y + (to.y - from.y) * (x - from.x) / (to.x - from.x);
}

static bool above(const crossing *a, const crossing *b)
{
    double lower = (b->ends[0] + b->ends[1]) - (a->ends[0] + a->ends[1]);
    return lower != 0 ? lower > 0 : a->edge < b->edge;
}

/* Moves on to the next edge down, if there is one. */
static bool next_crossing(const pfi_cutter *cutter, double left, double right, crossing *at)
{
    const crossing last = *at;
    bool found = false;
    for (size_t i = 0; i < cutter->corners.count; i++) {
        pf_vec2 from = cutter->corners.items[i];
        pf_vec2 to = cutter->corners.items[(i + 1) % cutter->corners.count];
        if (pfi_lesser(from.x, to.x) > left || pfi_greater(from.x, to.x) < right)
            continue;
        crossing each = {{height_at(from, to, left), height_at(from, to, right)}, i};
        if (above(&last, &each) && (!found || above(&each, at))) {
            *at = each;
            found = true;
        }
    }
    return found;
}

static double next_corner_x(const pfi_cutter *cutter, double after)
{
    double next = INFINITY;
    for (size_t i = 0; i < cutter->corners.count; i++)
        if (cutter->corners.items[i].x > after)
            next = pfi_lesser(next, cutter->corners.items[i].x);
    return next;
}

/* Between each two corners from left to right, the edges pair off from the top down. */
static bool cut_polygon(pfi_cutter *cutter)
{
    double left = next_corner_x(cutter, -INFINITY);
    while (left <= cutter->wanted.right) {
        double right = next_corner_x(cutter, left);
        crossing at = {{-INFINITY, -INFINITY}, 0};
        while (right >= cutter->wanted.left && next_crossing(cutter, left, right, &at)) {
            pfi_wall wall = {.left = left, .right = right, .top = {at.ends[0], at.ends[1]}};
            next_crossing(cutter, left, right, &at);
            for (int end = 0; end < 2; end++) /* the edges of a careless polygon may cross */
                wall.bottom[end] = pfi_greater(at.ends[end], wall.top[end]);
            if (!keep(cutter, wall))
                return false;
        }
        left = right;
    }
    return true;
}

static bool cut_polyline(pfi_cutter *cutter)
{
    for (size_t i = 1; i < cutter->corners.count; i++) {
        const pf_vec2 *pair = &cutter->corners.items[i - 1];
        bool backwards = pair[0].x != pair[1].x ? pair[0].x > pair[1].x : pair[0].y > pair[1].y;
        pf_vec2 from = pair[backwards];
        pf_vec2 to = pair[!backwards];
        pfi_wall wall = {from.x, to.x, {from.y, to.y}, {from.y, to.y}, false, false};
        if (from.x == to.x) {
            wall.top[1] = from.y;
            wall.bottom[0] = to.y;
        }
        if (!keep(cutter, wall))
            return false;
    }
    return true;
}

/* A box with corners that are quarters of an ellipse. */
static size_t round_corners(pf_vec2 *corners, pf_vec2 size, pf_vec2 radius)
{
    for (int quarter = 0; quarter < 4; quarter++) {
        pf_vec2 center = {quarter == 0 || quarter == 3 ? size.x - radius.x : radius.x,
                          quarter < 2 ? size.y - radius.y : radius.y};
        for (int i = 0; i <= ARC_SIDES; i++) {
            double degrees = 90 * (quarter + (double)i / ARC_SIDES);
            *corners++ = (pf_vec2){center.x + radius.x * pf_cos(degrees),
                                   center.y + radius.y * pf_sin(degrees)};
        }
    }
    return ROUND_CORNERS;
}

/* Measured from the object's position. Gives their count. */
static size_t own_corners(pf_vec2 *corners, const pf_object *object)
{
    pf_vec2 size = object->size;
    double least = pfi_lesser(size.x, size.y) / 2;
    switch (object->shape) {
    case PF_SHAPE_RECTANGLE:
        for (int i = 0; i < 4; i++)
            corners[i] = (pf_vec2){i == 1 || i == 2 ? size.x : 0, i >= 2 ? size.y : 0};
        return 4;
    case PF_SHAPE_ELLIPSE:
        return round_corners(corners, size, pfi_scaled(size, 0.5));
    case PF_SHAPE_CAPSULE:
        return round_corners(corners, size, (pf_vec2){least, least});
    case PF_SHAPE_POLYGON:
    case PF_SHAPE_POLYLINE:
        for (int i = 0; i < object->point_count; i++)
            corners[i] = object->points[i];
        return (size_t)object->point_count;
    default:
        return 0;
    }
}

bool pfi_cut_object(pfi_cutter *cutter, const pf_object *object, const pf_grid *grid,
                    const pfi_placing *placing)
{
    if (!PFI_RESERVE(cutter->context, cutter->corners, (size_t)object->point_count + ROUND_CORNERS))
        return false;
    pf_vec2 *corners = cutter->corners.items;
    cutter->corners.count = own_corners(corners, object);
    pf_vec2 pivot = pf_grid_project(grid, object->position);
    pf_vec2 turn = {1, 0};
    if (object->rotation != 0)
        turn = (pf_vec2){pf_cos(object->rotation), pf_sin(object->rotation)};
    pfi_placing turned = {pivot, turn, {-turn.y, turn.x}};
    for (size_t i = 0; i < cutter->corners.count; i++) {
        pf_vec2 at = pf_grid_project(grid, pfi_along(object->position, corners[i], 1));
        if (object->rotation != 0)
            at = pfi_placed(&turned, pfi_along(at, pivot, -1));
        at = pfi_placed(placing, at);
        corners[i] = (pf_vec2){pfi_clamp(at.x, cutter->limit.left, cutter->limit.right),
                               pfi_clamp(at.y, cutter->limit.top, cutter->limit.bottom)};
    }
    return object->shape == PF_SHAPE_POLYLINE ? cut_polyline(cutter) : cut_polygon(cutter);
}

/* A diamond is a hexagon whose level or upright sides have no length. */
static void hexagon_corners(pf_vec2 corners[6], const pf_grid *grid, pf_rect box)
{
    bool level = pfi_grid_staggered(grid) && grid->stagger_x;
    double side = grid->orientation == PF_HEXAGONAL ? grid->hex_side : 0;
    double length = level ? box.width : box.height;
    double breadth = level ? box.height : box.width;
    double slant = (length - side) / 2;
    const double along[6] = {0, slant, slant + side, length, slant + side, slant};
    const double across[6] = {breadth / 2, 0, 0, breadth / 2, breadth, breadth};
    for (int i = 0; i < 6; i++)
        corners[i] =
            (pf_vec2){box.x + (level ? along : across)[i], box.y + (level ? across : along)[i]};
}

bool pfi_cut_cell(pfi_cutter *cutter, const pf_grid *grid, pf_point origin, int column, int row)
{
    if (!PFI_RESERVE(cutter->context, cutter->corners, 6))
        return false;
    pf_vec2 *corners = cutter->corners.items;
    cutter->corners.count = pfi_grid_ordered(grid) ? 4 : 6;
    if (pfi_grid_ordered(grid)) {
        for (int i = 0; i < 4; i++) {
            pf_point foot = pfi_grid_foot(grid, column + (i == 1 || i == 2), row - (i < 2));
            corners[i] = (pf_vec2){foot.x, foot.y};
        }
    } else {
        hexagon_corners(corners, grid, pf_grid_cell_rect(grid, column, row));
    }
    for (size_t i = 0; i < cutter->corners.count; i++)
        corners[i] = pfi_along(corners[i], (pf_vec2){origin.x, origin.y}, 1);
    return cut_polygon(cutter);
}

void pfi_cutter_free(pfi_cutter *cutter)
{
    pfi_free(cutter->context, cutter->corners.items);
    pfi_free(cutter->context, cutter->walls.items);
}
