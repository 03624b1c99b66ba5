/* Reads the terrain for the tolls of cells: the rules of docs/paths.md. */
#include "content/grid.h"
#include "stage/bodies/solidity.h"
#include "stage/paths/board.h"

#include <stdlib.h>

enum {
    HIGHEST_COST = 255
};

bool pfi_plot_is_ground(const pfi_plot *plot)
{
    if (!plot->grid.cell_width || !plot->source || plot->named_solid)
        return plot->grid.cell_width;
    pf_vec2 parallax = pfi_map_layer_looks(&plot->source->record).parallax;
    return parallax.x == 1 && parallax.y == 1;
}

static pfi_area area_of(const pfi_board *board, pfi_box cells)
{
    pf_vec2 size = {board->cell_size.x, board->cell_size.y};
    return (pfi_area){board->origin.x + cells.left * size.x, board->origin.y + cells.top * size.y,
                      board->origin.x + cells.right * size.x,
                      board->origin.y + cells.bottom * size.y};
}

/* A box of a plot's own cells that has all those in an area. */
static pfi_box cells_of_plot(const pfi_plot *plot, pfi_area area)
{
    const pf_grid *grid = &plot->grid;
    int reach = grid->cell_width + grid->cell_height;
    if (grid->orientation == PF_OBLIQUE)
        reach += abs(grid->skew_x) + abs(grid->skew_y);
    return pfi_grid_cells_with_feet_in(grid,
                                       (pfi_box){pfi_floor(area.left - plot->origin.x - reach),
                                                 pfi_floor(area.top - plot->origin.y - reach),
                                                 pfi_ceil(area.right - plot->origin.x + reach),
                                                 pfi_ceil(area.bottom - plot->origin.y + reach)});
}

uint64_t pfi_board_signature(const pfi_board *board, pfi_box cells)
{
    const pfi_terrain *terrain = &board->stage->terrain;
    pfi_area area = area_of(board, cells);
    uint64_t signature = pfi_terrain_signature(terrain, area);
    for (size_t i = 0; terrain->edits.count && i < terrain->plots.count; i++) {
        const pfi_plot *plot = &terrain->plots.items[i];
        if (!pfi_plot_is_ground(plot))
            continue;
        pfi_box own = cells_of_plot(plot, area);
        for (int y = own.top >> PFI_CHUNK_SHIFT; y <= (own.bottom - 1) >> PFI_CHUNK_SHIFT; y++)
            for (int x = own.left >> PFI_CHUNK_SHIFT; x <= (own.right - 1) >> PFI_CHUNK_SHIFT;
                 x++) {
                uint64_t stamp = pfi_terrain_chunk_stamp(terrain, plot, x, y);
                signature = stamp ? pfi_hash_add(signature, stamp) : signature;
            }
    }
    return signature;
}

static pf_vec2 middle_in(const pfi_board *board, const pfi_tract *tract, int x, int y)
{
    pfi_box cells = pfi_tract_cells(tract->place);
    return pfi_board_middle(board, (pf_point){cells.left + x, cells.top + y});
}

/* Opens the cells whose middles lie in an area. */
static void open_area(const pfi_board *board, pfi_tract *tract, pfi_area area)
{
    if (!pfi_areas_meet(area, area_of(board, pfi_tract_cells(tract->place))))
        return;
    for (int y = 0; y < PFI_TRACT_SIDE; y++)
        for (int x = 0; x < PFI_TRACT_SIDE; x++) {
            pf_vec2 at = middle_in(board, tract, x, y);
            if (at.x >= area.left && at.x < area.right && at.y >= area.top && at.y < area.bottom)
                tract->tolls[y][x] = PFI_PLAIN_TOLL;
        }
}

static void open_maps(const pfi_board *board, pfi_tract *tract)
{
    const pfi_terrain *terrain = &board->stage->terrain;
    memset(tract->tolls, PFI_CLOSED, sizeof tract->tolls);
    if (pfi_box_empty(board->stage->bounds))
        open_area(board, tract,
                  (pfi_area){-PF_MAX_COORDINATE, -PF_MAX_COORDINATE, PF_MAX_COORDINATE,
                             PF_MAX_COORDINATE});
    for (size_t i = 0; i < terrain->plots.count; i++) {
        const pfi_plot *plot = &terrain->plots.items[i];
        if (!plot->source || (i && plot[-1].map_number == plot->map_number))
            continue;
        pfi_box map = pfi_box_moved(pfi_box_of_rect(plot->source->map->record.grid_bounds),
                                    plot->map_at.x, plot->map_at.y);
        open_area(board, tract, (pfi_area){map.left, map.top, map.right, map.bottom});
    }
}

/* The toll of a cell in which `tile` lies over others whose toll is `below`. */
static pfi_toll toll_with(pfi_board *board, pf_tile tile, pfi_toll below)
{
    const pf_property *cost =
        pf_properties_find(pf_tileset_find_tile(tile.tileset, tile.id)->properties, "cost");
    if (!cost)
        return below ? below : PFI_PLAIN_TOLL;
    if (!(cost->number >= 1 && cost->number <= HIGHEST_COST) && !board->warned) {
        board->warned = true;
        pfi_log(board->cutter.context, PF_LOG_WARNING,
                "tile %d of \"%s\": its cost is not a number from 1 to %d, so the nearest is used",
                tile.id, tile.tileset->name, HIGHEST_COST);
    }
    return (pfi_toll)pfi_round(pfi_clamp(cost->number, 1, HIGHEST_COST) * PFI_PLAIN_TOLL);
}

static bool has_tiles_in(const pfi_terrain *terrain, const pfi_plot *plot, pfi_area area)
{
    return terrain->edits.count ||
           (plot->source &&
            !pfi_box_empty(pfi_box_overlap(cells_of_plot(plot, area),
                                           pfi_box_of_rect(plot->source->record.cells))));
}

static void take_costs(pfi_board *board, pfi_tract *tract, const pfi_plot *plot)
{
    const pfi_terrain *terrain = &board->stage->terrain;
    if (!has_tiles_in(terrain, plot, area_of(board, pfi_tract_cells(tract->place))))
        return;
    for (int y = 0; y < PFI_TRACT_SIDE; y++)
        for (int x = 0; x < PFI_TRACT_SIDE; x++) {
            pf_vec2 at = middle_in(board, tract, x, y);
            pf_point cell = pf_grid_cell_at(
                &plot->grid, (pf_vec2){at.x - plot->origin.x, at.y - plot->origin.y});
            pf_tile tile = pfi_terrain_tile(terrain, plot, cell.x, cell.y);
            if (tile.tileset)
                tract->tolls[y][x] = toll_with(board, tile, tract->tolls[y][x]);
        }
}

/* Shapes are drawn by hand, so a wall may stray a little into the next cell without closing it.
 * One that is thinner than that closes the cells that its middle lies in. */
static void close_cells(const pfi_board *board, pfi_tract *tract, const pfi_wall *wall)
{
    pf_vec2 half = {board->cell_size.x / 2.0, board->cell_size.y / 2.0};
    double slack = pfi_lesser(1, pfi_lesser(half.x, half.y) / 4);
    pfi_area area = pfi_wall_area(wall);
    pf_vec2 middle = {(area.left + area.right) / 2, (area.top + area.bottom) / 2};
    pf_point first = pfi_board_cell(board, (pf_vec2){pfi_lesser(area.left + slack, middle.x),
                                                     pfi_lesser(area.top + slack, middle.y)});
    pf_point last =
        pfi_board_cell(board, (pf_vec2){pfi_greater(area.right - slack - PFI_SKIN, middle.x),
                                        pfi_greater(area.bottom - slack - PFI_SKIN, middle.y)});
    pfi_box own = pfi_tract_cells(tract->place);
    pfi_box cells = pfi_box_overlap(own, (pfi_box){first.x, first.y, last.x + 1, last.y + 1});
    bool box = !wall->round && wall->top[0] == wall->top[1] && wall->bottom[0] == wall->bottom[1];
    for (pf_point cell = {0, cells.top}; cell.y < cells.bottom; cell.y++)
        for (cell.x = cells.left; cell.x < cells.right; cell.x++) {
            pfi_hull hull = {.center = pfi_board_middle(board, cell), .half = half};
            if (box || pfi_depth(&hull, wall) > PFI_SKIN)
                tract->tolls[cell.y - own.top][cell.x - own.left] = PFI_CLOSED;
        }
}

bool pfi_board_survey(pfi_board *board, pfi_tract *tract)
{
    const pfi_terrain *terrain = &board->stage->terrain;
    pfi_cutter *cutter = &board->cutter;
    cutter->wanted = area_of(board, pfi_tract_cells(tract->place));
    cutter->walls.count = 0;
    if (!pfi_cut_terrain(cutter, terrain))
        return false;
    open_maps(board, tract);
    for (size_t i = 0; i < terrain->strata.count; i++)
        for (size_t k = 0; k < terrain->plots.count; k++) {
            const pfi_plot *plot = &terrain->plots.items[k];
            if (plot->stratum == terrain->strata.items[i].id && pfi_plot_is_ground(plot))
                take_costs(board, tract, plot);
        }
    for (size_t i = 0; i < cutter->walls.count; i++)
        if (!cutter->walls.items[i].one_way)
            close_cells(board, tract, &cutter->walls.items[i]);
    return true;
}
