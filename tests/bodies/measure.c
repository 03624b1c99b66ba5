#include "measure.h"

#include <string.h>

figure figure_of(const pf_game *game, pf_entity entity)
{
    pf_vec2 at = pf_entity_position(game, entity);
    pf_box box = pf_body_box(game, entity);
    return (figure){{at.x + box.x + box.width / 2, at.y + box.y + box.height / 2},
                    {box.width / 2, box.height / 2},
                    strcmp(pf_entity_name(game, entity), "round") == 0};
}

figure shrunk(figure shape, double by)
{
    shape.half = (pf_vec2){shape.half.x - by, shape.half.y - by};
    return shape;
}

double gap_between(figure a, figure b)
{
    double x = fabs(a.center.x - b.center.x) - (a.round ? 0 : a.half.x) - (b.round ? 0 : b.half.x);
    double y = fabs(a.center.y - b.center.y) - (a.round ? 0 : a.half.y) - (b.round ? 0 : b.half.y);
    double cores = x < 0 && y < 0 ? fmax(x, y) : hypot(fmax(x, 0), fmax(y, 0));
    return cores - (a.round ? a.half.x : 0) - (b.round ? b.half.x : 0);
}

/* Narrows [low, high] to the part of an edge that lies within `half` of 0 on one axis. */
static void clip(double from, double by, double half, double *low, double *high)
{
    if (by == 0) {
        *high = fabs(from) <= half ? *high : -1;
        return;
    }
    *low = fmax(*low, fmin((-half - from) / by, (half - from) / by));
    *high = fmin(*high, fmax((-half - from) / by, (half - from) / by));
}

/* The edge is measured from the figure's middle. */
static bool meets_edge(figure shape, pf_vec2 from, pf_vec2 by)
{
    double low = 0;
    double high = 1;
    if (shape.round) {
        double t = fmin(fmax(-(from.x * by.x + from.y * by.y) / (by.x * by.x + by.y * by.y), 0), 1);
        return hypot(from.x + by.x * t, from.y + by.y * t) <= shape.half.x;
    }
    clip(from.x, by.x, shape.half.x, &low, &high);
    clip(from.y, by.y, shape.half.y, &low, &high);
    return low <= high;
}

static bool meets_cell(figure shape, char symbol, int column, int row)
{
    const double *corners = NULL;
    int count = symbol == '-' ? 0 : level_outline(symbol, &corners);
    bool inside = false;
    for (int i = 0; i < count; i++) {
        int next = (i + 1) % count;
        pf_vec2 from = {column * 16 + corners[2 * i] - shape.center.x,
                        row * 16 + corners[2 * i + 1] - shape.center.y};
        pf_vec2 by = {corners[2 * next] - corners[2 * i],
                      corners[2 * next + 1] - corners[2 * i + 1]};
        if (meets_edge(shape, from, by))
            return true;
        if ((from.y > 0) != (from.y + by.y > 0) && from.x - from.y / by.y * by.x > 0)
            inside = !inside;
    }
    return inside;
}

bool meets_level(figure shape, const char *rows)
{
    int width = (int)strcspn(rows, "|");
    int height = (int)strlen(rows) / (width + 1);
    for (int row = (int)fmax((shape.center.y - shape.half.y) / 16 - 1, 0);
         row < height && row * 16 <= shape.center.y + shape.half.y; row++)
        for (int column = (int)fmax((shape.center.x - shape.half.x) / 16 - 1, 0);
             column < width && column * 16 <= shape.center.x + shape.half.x; column++)
            if (meets_cell(shape, rows[row * (width + 1) + column], column, row))
                return true;
    return false;
}

void random_level(uint64_t *seed, char *rows, int side, const char *symbols)
{
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++) {
            bool ring = row == 0 || column == 0 || row == side - 1 || column == side - 1;
            *rows++ = symbols[ring ? 0 : random_int(seed, 0, (int)strlen(symbols) - 1)];
        }
        *rows++ = '|';
    }
    *rows = '\0';
}
