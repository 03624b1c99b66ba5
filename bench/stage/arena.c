#include "arena.h"

#include "dice.h"
#include "memory.h"

#include <math.h>
#include <stdlib.h>

enum {
    TOP_SPEED = 120
};

arena arena_make(int box_count)
{
    int side = (int)lround(256 * sqrt(box_count / 10000.0));
    arena scene = {side, allocate((size_t)side * (size_t)side * sizeof(bool)), box_count,
                   allocate((size_t)box_count * sizeof(arena_box))};
    dice source = {0x5eed};
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
            scene.walls[y * side + x] =
                x == 0 || y == 0 || x == side - 1 || y == side - 1 || dice_below(&source, 10) == 0;
    for (arena_box *box = scene.boxes; box < scene.boxes + box_count; box++) {
        int cell = 0;
        while (scene.walls[cell])
            cell = dice_below(&source, side * side);
        int column = cell % side;
        int row = cell / side;
        double margin = ARENA_BOX / 2.0;
        box->x = column * ARENA_TILE + dice_between(&source, margin, ARENA_TILE - margin);
        box->y = row * ARENA_TILE + dice_between(&source, margin, ARENA_TILE - margin);
        box->speed_x = dice_between(&source, -TOP_SPEED, TOP_SPEED);
        box->speed_y = dice_between(&source, -TOP_SPEED, TOP_SPEED);
    }
    return scene;
}

void arena_free(arena *scene)
{
    free(scene->walls);
    free(scene->boxes);
}
