#include "render/motion.h"

#include <stdlib.h>

/* Folds a distance back and forth between the screen's edges. */
static int bounced(int distance, int size)
{
    int along = abs(distance) % (2 * size);
    return along < size ? along : 2 * size - 1 - along;
}

/* It goes out for half the period and comes back the same way. */
void plan_path(sprite_place *places, int stride, dice *source, pf_point screen, int side)
{
    static const int speeds_x[] = {-2, -1, 1, 2};
    int x = dice_below(source, screen.x);
    int y = dice_below(source, screen.y);
    int speed_x = speeds_x[dice_below(source, 4)];
    int speed_y = dice_below(source, 5) - 2;
    int head_start = dice_below(source, MOTION_PERIOD);
    for (int frame = 0; frame < MOTION_PERIOD; frame++) {
        int steps = abs((frame + head_start) % MOTION_PERIOD - MOTION_PERIOD / 2);
        places[frame * stride] =
            (sprite_place){(int16_t)(bounced(x + speed_x * steps, screen.x) - side / 2),
                           (int16_t)(bounced(y + speed_y * steps, screen.y) - side / 2)};
    }
}
