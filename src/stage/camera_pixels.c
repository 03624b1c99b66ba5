#include "stage/camera_pixels.h"

#include <stdlib.h>

/* Less motion than this is taken to be the noise of arithmetic. */
static const double stillness = 1e-6;

/* `wanted`, or else `start` if going there is not the way that `motion` points. */
static int only_along(int start, int wanted, double motion)
{
    return motion > stillness    ? pfi_max(start, wanted)
           : motion < -stillness ? pfi_min(start, wanted)
                                 : start;
}

int pfi_camera_pixel_after(int pixel, pfi_travel camera, pfi_travel entity)
{
    double motion = camera.to - camera.from;
    int nearest = pfi_round(camera.to);
    int in_step = pixel + pfi_round(entity.to) - pfi_round(entity.from);
    int chosen = only_along(in_step, nearest, motion - (entity.to - entity.from));
    chosen = only_along(pixel, chosen, motion);
    return abs(chosen - nearest) > 2 ? nearest : chosen;
}

int pfi_camera_pixel_between(int from, int to, double fraction, int entity_from, int entity_now,
                             int entity_to)
{
    double scrolled = to - from;
    double on_screen = entity_to - entity_from - scrolled;
    if (entity_to == entity_from || scrolled * (entity_to - entity_from) < 0)
        return from + pfi_round(scrolled * fraction);
    if (scrolled * on_screen < 0) /* the camera is overtaking */
        return from + entity_now - entity_from - pfi_round(on_screen * fraction);
    return from + pfi_round(scrolled * (entity_now - entity_from) / (entity_to - entity_from));
}
