#include "maze.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define PROPERTY(id, name, type, value)                                                            \
    "<tile id='" id "'><properties><property name='" name "' type='" type "' value='" value        \
    "'/></properties></tile>"

static void write_tileset(pf_context *context, pf_point size)
{
    pf_color *colors = calloc((size_t)size.x * (size_t)size.y * 8, sizeof *colors);
    write_picture(context, "kinds.png", 8 * size.x, size.y, colors);
    free(colors);
    /* clang-format off */
    write_text("kinds.tsx",
        "<tileset name='kinds' tilewidth='%d' tileheight='%d' tilecount='8' columns='8'>"
        "<image source='kinds.png'/>"
        PROPERTY("1", "cost", "float", "2.5")
        PROPERTY("2", "cost", "int", "9")
        PROPERTY("3", "cost", "int", "1")
        PROPERTY("4", "solid", "bool", "true")
        "<tile id='5'><objectgroup><object x='0' y='0' width='3' height='3'/></objectgroup></tile>"
        "<tile id='6'><objectgroup><object x='-0.5' y='-0.5' width='%d' height='%d'/>"
        "</objectgroup></tile>"
        PROPERTY("7", "one_way", "bool", "true")
        "</tileset>", size.x, size.y, size.x + 1, size.y + 1);
    /* clang-format on */
}

void maze_begin(void **state, maze *it, pf_point cell_size, const char *more)
{
    static char cells[2][ROWS * COLUMNS * 2 + 1];
    for (int layer = 0; layer < 2; layer++)
        for (size_t i = 0; i < (size_t)ROWS * COLUMNS; i++) {
            cells[layer][2 * i] = (char)('1' + it->tiles[layer][i / COLUMNS][i % COLUMNS]);
            cells[layer][2 * i + 1] = i + 1 < (size_t)ROWS * COLUMNS ? ',' : '\0';
        }
    it->cell_size = cell_size;
    it->game = play_begin(state, (pf_game_desc){0});
    write_tileset(pf_game_context(it->game), cell_size);
    write_text("maze.tmx",
               "<map orientation='orthogonal' width='%d' height='%d' tilewidth='%d' "
               "tileheight='%d'><tileset firstgid='1' source='kinds.tsx'/>"
               "<layer name='low' width='%d' height='%d'><data encoding='csv'>%s</data></layer>"
               "<layer name='high' width='%d' height='%d'><data encoding='csv'>%s</data></layer>"
               "%s</map>",
               COLUMNS, ROWS, cell_size.x, cell_size.y, COLUMNS, ROWS, cells[0], COLUMNS, ROWS,
               cells[1], more);
    it->tileset = pf_tileset_load(pf_game_context(it->game), "kinds.tsx");
    assert_true(pf_stage_load(it->game, &(pf_stage_desc){.map = "maze.tmx"}));
}

void maze_end(maze *it)
{
    pf_tileset_release(it->tileset);
    pf_game_destroy(it->game);
}

void maze_fill(maze *it, int low, int high)
{
    for (int y = 0; y < ROWS; y++)
        for (int x = 0; x < COLUMNS; x++) {
            it->tiles[0][y][x] = low;
            it->tiles[1][y][x] = high;
        }
}

static bool inside(pf_rect box, pf_point cell)
{
    return cell.x >= box.x && cell.x < box.x + box.width && cell.y >= box.y &&
           cell.y < box.y + box.height;
}

static bool on_map(pf_point cell)
{
    return inside((pf_rect){0, 0, COLUMNS, ROWS}, cell);
}

void maze_set(maze *it, int layer, pf_point cell, int id)
{
    if (on_map(cell))
        it->tiles[layer][cell.y][cell.x] = id;
    pf_tile tile = id == NOTHING ? (pf_tile){0} : (pf_tile){.tileset = it->tileset, .id = id};
    assert_true(pf_stage_set_tile(it->game, layer ? "high" : "low", maze_middle(it, cell), tile));
}

pf_vec2 maze_middle(const maze *it, pf_point cell)
{
    return (pf_vec2){(cell.x + 0.5) * it->cell_size.x, (cell.y + 0.5) * it->cell_size.y};
}

pf_point maze_cell(const maze *it, pf_vec2 position)
{
    return (pf_point){(int)floor(position.x / it->cell_size.x),
                      (int)floor(position.y / it->cell_size.y)};
}

double maze_cost(const maze *it, pf_point cell)
{
    if (!on_map(cell))
        return 0;
    double cost = 1;
    for (int layer = 0; layer < 2; layer++) {
        int id = it->tiles[layer][cell.y][cell.x];
        if (id == WALL || id == POST || id == SPILL)
            return 0;
        cost = id == MUD ? 2.5 : id == WATER ? 9 : id == BRIDGE ? 1 : cost;
    }
    return cost;
}

/* Infinity if it cuts a corner, or is no step. Lengths are in 70ths of a cell's longer side. */
static double length_of(const maze *it, pf_point from, pf_point to, bool four_ways)
{
    int across = abs(to.x - from.x);
    int down = abs(to.y - from.y);
    if (across > 1 || down > 1 || across + down == 0)
        return INFINITY;
    if (across && down &&
        (four_ways || maze_cost(it, (pf_point){from.x, to.y}) == 0 ||
         maze_cost(it, (pf_point){to.x, from.y}) == 0))
        return INFINITY;
    double longer = fmax(it->cell_size.x, it->cell_size.y);
    double x = across * it->cell_size.x / longer;
    double y = down * it->cell_size.y / longer;
    return round(70 * sqrt(x * x + y * y)) / 70;
}

double maze_step(const maze *it, pf_point from, pf_point to, bool four_ways)
{
    double cost = maze_cost(it, to);
    return cost == 0 ? INFINITY : cost * length_of(it, from, to, four_ways);
}

void maze_solve(const maze *it, pf_point to, bool four_ways, pf_rect within,
                double costs[ROWS][COLUMNS])
{
    bool settled[ROWS][COLUMNS] = {{false}};
    for (int y = 0; y < ROWS; y++)
        for (int x = 0; x < COLUMNS; x++)
            costs[y][x] = x == to.x && y == to.y ? 0 : INFINITY;
    for (;;) {
        pf_point here = {0, 0};
        double least = INFINITY;
        for (int y = 0; y < ROWS; y++)
            for (int x = 0; x < COLUMNS; x++)
                if (costs[y][x] < least && !settled[y][x]) {
                    least = costs[y][x];
                    here = (pf_point){x, y};
                }
        if (least == INFINITY)
            return;
        settled[here.y][here.x] = true;
        /* A closed cell is never passed through, and as a target it is plain. */
        double cost = maze_cost(it, here);
        for (int i = 0; i < 9 && (cost > 0 || least == 0); i++) {
            pf_point next = {here.x + i % 3 - 1, here.y + i / 3 - 1};
            if (on_map(next) && inside(within, next))
                costs[next.y][next.x] =
                    fmin(costs[next.y][next.x],
                         least + fmax(cost, 1) * length_of(it, next, here, four_ways));
        }
    }
}
