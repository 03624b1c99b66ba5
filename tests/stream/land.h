/* Maps and worlds for the streaming tests, written into the test's folder. */
#ifndef TESTS_STREAM_LAND_H
#define TESTS_STREAM_LAND_H

#include "game/play.h"
#include "import/folder.h"

enum {
    VIEW_WIDTH = 200,
    VIEW_HEIGHT = 100
};

/* A map of 16 px cells. Its layer "ground" has the first tile in its top-left cell, and its layer
 * "things" has `objects`, which is XML. */
void write_map(const char *path, int columns, int rows, const char *objects);

/* A game of that view, with the traced classes "thing" and "hero", which is permanent. */
pf_game *land_begin(void **state);

/* Puts the view's top-left corner there, also outside the maps, and runs a tick. */
void look_from(pf_game *game, double x, double y);

bool is_alive(const pf_game *game, const char *name);

#endif
