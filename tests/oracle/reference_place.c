#include "reference_place.h"

#include <stdlib.h>

static int64_t scroll(const model_layer *layer, double camera, double parallax, double origin,
                      int view_size)
{
    if (layer->overlay || layer->effect.has_floor)
        return 0;
    int64_t shift =
        layer->has_parallax_origin ? nearest((origin - view_size / 2.0) * (1 - parallax)) : 0;
    return nearest(camera * parallax) + shift;
}

area area_in_view(const model_layer *layer, const model_view *view)
{
    spot first = {
        scroll(layer, view->camera.x, layer->parallax.x, layer->parallax_origin.x, view->width) -
            nearest(layer->offset.x),
        scroll(layer, view->camera.y, layer->parallax.y, layer->parallax_origin.y, view->height) -
            nearest(layer->offset.y)};
    return (area){first, {first.x + view->width - 1, first.y + view->height - 1}};
}

area area_grown(area pixels, int64_t margin)
{
    return (area){{pixels.first.x - margin, pixels.first.y - margin},
                  {pixels.last.x + margin, pixels.last.y + margin}};
}

static spot staggered_corner(const pf_grid *grid, int64_t c, int64_t r)
{
    int w = grid->cell_width;
    int h = grid->cell_height;
    int side = grid->orientation == PF_HEXAGONAL ? grid->hex_side : 0;
    bool shifted = (modulo(grid->stagger_x ? c : r, 2) == 0) == grid->stagger_even;
    if (grid->stagger_x) {
        int a = (w - side) / 2 + side;
        int b = h / 2;
        return (spot){c * a, (r + 1) * 2 * b + (shifted ? b : 0)};
    }
    int a = w / 2;
    int b = (h - side) / 2 + side;
    return (spot){c * 2 * a + (shifted ? a : 0), r * b + 2 * b - side};
}

spot cell_corner(const pf_grid *grid, int64_t column, int64_t row)
{
    int w = grid->cell_width;
    int h = grid->cell_height;
    switch (grid->orientation) {
    case PF_ORTHOGONAL:
        return (spot){column * w, (row + 1) * h};
    case PF_OBLIQUE:
        return (spot){column * w + (row + 1) * grid->skew_x, (row + 1) * h + column * grid->skew_y};
    case PF_ISOMETRIC:
        return (spot){grid->origin_x + divide_down((column - row) * w, 2) - w / 2,
                      divide_down((column + row) * h + 1, 2) + h};
    default:
        return staggered_corner(grid, column, row);
    }
}

/* Every grid is regular in steps of two columns and of two rows, so solve for those steps. */
static spot cell_near(const pf_grid *grid, spot pixel)
{
    spot zero = cell_corner(grid, 0, 0);
    spot across = cell_corner(grid, 2, 0);
    spot down = cell_corner(grid, 0, 2);
    across = (spot){across.x - zero.x, across.y - zero.y};
    down = (spot){down.x - zero.x, down.y - zero.y};
    pixel = (spot){pixel.x - zero.x, pixel.y - zero.y};
    int64_t determinant = across.x * down.y - across.y * down.x;
    return (spot){divide_down(2 * (pixel.x * down.y - pixel.y * down.x), determinant),
                  divide_down(2 * (pixel.y * across.x - pixel.x * across.y), determinant)};
}

area cells_around(const pf_grid *grid, area pixels)
{
    spot corners[] = {
        {pixels.first.x, pixels.last.y}, {pixels.last.x, pixels.first.y}, pixels.last};
    spot cell = cell_near(grid, pixels.first);
    area cells = {cell, cell};
    for (int i = 0; i < COUNT(corners); i++) {
        cell = cell_near(grid, corners[i]);
        cells.first = (spot){lesser(cells.first.x, cell.x), lesser(cells.first.y, cell.y)};
        cells.last = (spot){greater(cells.last.x, cell.x), greater(cells.last.y, cell.y)};
    }
    return area_grown(cells, 2);
}

bool follows_cell_order(const pf_grid *grid)
{
    return grid->orientation == PF_ORTHOGONAL || grid->orientation == PF_OBLIQUE;
}

/* `end` and `pixel` are measured from the line's start, with the longer axis as x. */
static bool line_holds(spot end, spot pixel)
{
    int64_t steps = llabs(end.x);
    int64_t step = end.x < 0 ? -pixel.x : pixel.x;
    if (step < 0 || step > steps)
        return false;
    int64_t moved = steps ? (2 * step * llabs(end.y) + steps) / (2 * steps) : 0;
    return pixel.y == (end.y < 0 ? -moved : moved);
}

static bool filled_holds(call_kind kind, spot extent, int64_t x, int64_t y)
{
    if (kind == CALL_RECT || kind == CALL_RECT_OUTLINE)
        return x >= 0 && y >= 0 && x < extent.x && y < extent.y;
    return extent.x >= 0 && x * x + y * y <= extent.x * extent.x + extent.x;
}

bool shape_holds(const model_call *shape, spot pixel)
{
    call_kind kind = shape->kind;
    spot start = nearest_spot(shape->position);
    spot extent = nearest_spot(shape->extent);
    int64_t x = pixel.x - start.x;
    int64_t y = pixel.y - start.y;
    if (kind == CALL_LINE) {
        spot end = {extent.x - start.x, extent.y - start.y};
        return llabs(end.x) >= llabs(end.y) ? line_holds(end, (spot){x, y})
                                            : line_holds((spot){end.y, end.x}, (spot){y, x});
    }
    if (!filled_holds(kind, extent, x, y))
        return false;
    return kind == CALL_RECT || kind == CALL_CIRCLE || !filled_holds(kind, extent, x - 1, y) ||
           !filled_holds(kind, extent, x + 1, y) || !filled_holds(kind, extent, x, y - 1) ||
           !filled_holds(kind, extent, x, y + 1);
}
