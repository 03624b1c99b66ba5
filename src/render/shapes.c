#include "render/shapes.h"

#include "render/font.h"

#include <stdlib.h>

/* Draws parts of one shape, given from its position. */
typedef struct brush {
    const pfi_canvas *canvas;
    const pfi_paint *paint;
    pf_color color;
    pf_point at;
    pfi_box clip; /* from the position too */
} brush;

static void fill(const brush *with, int left, int top, int right, int bottom)
{
    pfi_box box = pfi_box_overlap((pfi_box){left, top, right, bottom}, with->clip);
    pfi_paint_color(with->canvas, pfi_box_moved(box, with->at.x, with->at.y), with->color,
                    with->paint);
}

static void outline_rect(const brush *with, int width, int height)
{
    fill(with, 0, 0, width, 1);
    fill(with, 0, pfi_max(height - 1, 1), width, height);
    fill(with, 0, 1, 1, height - 1);
    fill(with, pfi_max(width - 1, 1), 1, width, height - 1);
}

/* How far a disc's row reaches to each side of its middle, or -1 if it has no such row. */
static int half_width(int64_t radius, int64_t row)
{
    int64_t room = radius * radius + radius - row * row;
    if (room < 0)
        return -1;
    int64_t root = (int64_t)sqrt((double)room);
    while (root * root > room)
        root--;
    while ((root + 1) * (root + 1) <= room)
        root++;
    return (int)root;
}

static void draw_circle(const brush *with, int radius, bool filled)
{
    for (int y = with->clip.top; y < with->clip.bottom; y++) {
        int outer = half_width(radius, y);
        int hollow = filled ? -1 : pfi_min(half_width(radius, abs(y) + 1), outer - 1);
        if (hollow < 0) {
            fill(with, -outer, y, outer + 1, y + 1);
        } else {
            fill(with, -outer, y, -hollow, y + 1);
            fill(with, hollow + 1, y, outer + 1, y + 1);
        }
    }
}

/* The first step at which a line of `steps` has gone `rows` of its `distance` across. */
static int step_reaching(int64_t rows, int64_t steps, int64_t distance)
{
    if (rows == 0 || rows > distance)
        return rows == 0 ? 0 : (int)steps + 1;
    return (int)-pfi_floor_div(steps - 2 * rows * steps, 2 * distance);
}

static void draw_line(const brush *with, pf_point end)
{
    int64_t across = abs(end.x);
    int64_t down = abs(end.y);
    for (int y = with->clip.top; y < with->clip.bottom; y++) {
        int64_t row = abs(y);
        int first = across >= down ? step_reaching(row, across, down)
                                   : (int)((2 * row * across + down) / (2 * down));
        int last = across >= down ? step_reaching(row + 1, across, down) - 1 : first;
        if (end.x < 0)
            fill(with, -last, y, 1 - first, y + 1);
        else
            fill(with, first, y, last + 1, y + 1);
    }
}

static void draw_dots(const brush *with, const pfi_dots *dots, int scale)
{
    for (int y = 0; y < dots->height; y++) {
        const char *row = dots->rows + y * (dots->width + 1);
        int top = (dots->top + y) * scale;
        for (int x = 0; x < dots->width; x++) {
            int first = x;
            while (row[x] == '#')
                x++;
            if (x > first)
                fill(with, (dots->left + first) * scale, top, (dots->left + x) * scale,
                     top + scale);
        }
    }
}

static void draw_glyph(const brush *with, uint32_t code, int scale)
{
    pfi_glyph glyph = pfi_font_glyph(code);
    draw_dots(with, &glyph.body, scale);
    draw_dots(with, &glyph.accent, scale);
}

void pfi_shape_draw(const pfi_canvas *canvas, pfi_box clip, const pfi_figure *shape, pf_point at,
                    const pfi_paint *paint)
{
    brush with = {canvas, paint, shape->looks.tint, at, pfi_box_moved(clip, -at.x, -at.y)};
    if (shape->form == PFI_FORM_RECT)
        pfi_paint_color(canvas, clip, with.color, paint);
    else if (shape->form == PFI_FORM_RECT_OUTLINE)
        outline_rect(&with, shape->reach.right, shape->reach.bottom);
    else if (shape->form == PFI_FORM_LINE)
        draw_line(&with, shape->point);
    else if (shape->form == PFI_FORM_GLYPH)
        draw_glyph(&with, (uint32_t)shape->point.x, shape->point.y);
    else
        draw_circle(&with, -shape->reach.left, shape->form == PFI_FORM_CIRCLE);
}
