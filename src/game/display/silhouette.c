#include "game/display/silhouette.h"

#include <string.h>

/* The first pixel whose middle is not before an edge. */
static int pixel_from(double edge)
{
    return pfi_ceil(edge - 0.5);
}

static void mark(pfi_glow *glow, pfi_box pixels)
{
    pfi_box box = pfi_beam_box(&glow->beam);
    pixels = pfi_box_moved(pfi_box_overlap(pixels, box), -box.left, -box.top);
    for (int y = pixels.top; y < pixels.bottom && pixels.left < pixels.right; y++)
        memset(glow->levels + y * (box.right - box.left) + pixels.left, PFI_GLOW_SOLID,
               (size_t)(pixels.right - pixels.left));
}

static double height_at(const pfi_wall *wall, const double *ends, double x)
{
    return ends[0] + (ends[1] - ends[0]) * (x - wall->left) / (wall->right - wall->left);
}

static void draw_disc(pfi_glow *glow, pfi_area area, pfi_box pixels)
{
    double radius = (area.right - area.left) / 2;
    for (int y = pixels.top; y < pixels.bottom; y++) {
        double rise = y + 0.5 - (area.top + radius);
        double half = sqrt(pfi_greater(radius * radius - rise * rise, 0));
        mark(glow, (pfi_box){pixel_from(area.left + radius - half), y,
                             pixel_from(area.left + radius + half), y + 1});
    }
}

static void draw_line(pfi_glow *glow, const pfi_wall *wall, pfi_area area)
{
    pfi_box box = pfi_beam_box(&glow->beam);
    int first = pfi_floor(area.left);
    int end = pfi_min(pfi_max(pfi_ceil(area.right), first + 1), box.right);
    for (int x = pfi_max(first, box.left); x < end; x++) {
        double from = area.top;
        double to = area.bottom;
        if (area.left < area.right) {
            from = height_at(wall, wall->top, pfi_greater(x, area.left));
            to = height_at(wall, wall->top, pfi_lesser(x + 1, area.right));
        }
        int top = pfi_floor(pfi_lesser(from, to));
        mark(glow, (pfi_box){x, top, x + 1, pfi_max(pfi_ceil(pfi_greater(from, to)), top + 1)});
    }
}

void pfi_silhouette_draw(pfi_glow *glow, const pfi_wall *wall)
{
    pfi_area area = pfi_wall_area(wall);
    pfi_box pixels = pfi_box_overlap((pfi_box){pixel_from(area.left), pixel_from(area.top),
                                               pixel_from(area.right), pixel_from(area.bottom)},
                                     pfi_beam_box(&glow->beam));
    if (wall->round)
        draw_disc(glow, area, pixels);
    else if (area.left == area.right ||
             (wall->top[0] == wall->bottom[0] && wall->top[1] == wall->bottom[1]))
        draw_line(glow, wall, area);
    else if (wall->top[0] == wall->top[1] && wall->bottom[0] == wall->bottom[1])
        mark(glow, pixels);
    else
        for (int x = pixels.left; x < pixels.right; x++)
            mark(glow, (pfi_box){x, pixel_from(height_at(wall, wall->top, x + 0.5)), x + 1,
                                 pixel_from(height_at(wall, wall->bottom, x + 0.5))});
}
