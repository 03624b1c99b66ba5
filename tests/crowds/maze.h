/* A stage of walls and costly ground, and a plain model of it that finds ways by brute force. */
#ifndef TESTS_CROWDS_MAZE_H
#define TESTS_CROWDS_MAZE_H

#include "game/play.h"
#include "import/folder.h"

enum {
    COLUMNS = 40,
    ROWS = 36
};

/* The ids of the tiles of "kinds.tsx". */
enum {
    NOTHING = -1,
    GRASS,
    MUD,    /* costs 2.5 */
    WATER,  /* costs 9 */
    BRIDGE, /* costs 1 */
    WALL,
    POST,  /* a small shape in a corner */
    SPILL, /* a shape half a pixel larger than the tile all round */
    LEDGE  /* one-way */
};

typedef struct maze {
    pf_game *game;
    const pf_tileset *tileset;
    pf_point cell_size;
    int tiles[2][ROWS][COLUMNS]; /* of the layers "low" and "high" */
} maze;

/* Makes a game, and loads `tiles` as its map. `more` is further layers, in TMX. */
void maze_begin(void **state, maze *it, pf_point cell_size, const char *more);
void maze_end(maze *it);

void maze_fill(maze *it, int low, int high);
void maze_set(maze *it, int layer, pf_point cell, int id);

pf_vec2 maze_middle(const maze *it, pf_point cell);
pf_point maze_cell(const maze *it, pf_vec2 position);

/* 0 if it is closed. */
double maze_cost(const maze *it, pf_point cell);
/* What a step to a neighbour costs, or infinity if it cannot be taken. */
double maze_step(const maze *it, pf_point from, pf_point to, bool four_ways);

/* The cost of the cheapest way from each cell to `to`, through the cells of `within`. */
void maze_solve(const maze *it, pf_point to, bool four_ways, pf_rect within,
                double costs[ROWS][COLUMNS]);

#endif
