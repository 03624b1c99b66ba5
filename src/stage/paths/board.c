#include "stage/paths/board.h"

enum {
    IN_TRACT = PFI_TRACT_SIDE - 1,
    MOST_TRACTS = 2048
};

static void forget_tracts(pfi_board *board)
{
    board->tracts.count = 0;
    pfi_table_clear(&board->places);
}

/* Of two as fine, a layer that is in line with its map: one that is not is only decoration. */
static int coarseness(const pfi_plot *plot)
{
    bool shifted = plot->origin.x != plot->map_at.x || plot->origin.y != plot->map_at.y;
    return 2 * plot->grid.cell_width * plot->grid.cell_height + (shifted && !plot->named_solid);
}

static const pfi_plot *finest_plot(const pfi_terrain *terrain)
{
    const pfi_plot *finest = NULL;
    for (size_t i = 0; i < terrain->plots.count; i++) {
        const pfi_plot *plot = &terrain->plots.items[i];
        if (pfi_plot_is_ground(plot) && (!finest || coarseness(plot) < coarseness(finest)))
            finest = plot;
    }
    return finest;
}

static bool take_grid(pfi_board *board, const pfi_terrain *terrain, const char *caller)
{
    static const char *const names[] = {"", "isometric", "staggered", "hexagonal", "oblique"};
    pf_context *context = board->cutter.context;
    const pfi_plot *plot = finest_plot(terrain);
    if (!plot)
        return pfi_fail(context, PF_ERROR_ARGUMENT, "%s: the stage has no tile layer", caller);
    if (plot->grid.orientation != PF_ORTHOGONAL)
        return pfi_fail(context, PF_ERROR_ARGUMENT,
                        "%s: the layer \"%s\" is %s, and ways are found only on orthogonal grids",
                        caller, plot->name, names[plot->grid.orientation]);
    pf_point size = board->cell_size = (pf_point){plot->grid.cell_width, plot->grid.cell_height};
    board->origin =
        (pf_point){pfi_floor_mod(plot->origin.x, size.x), pfi_floor_mod(plot->origin.y, size.y)};
    double longer = pfi_max(size.x, size.y);
    int across = pfi_max(pfi_round(PFI_SIDE_LENGTH * size.x / longer), 1);
    int down = pfi_max(pfi_round(PFI_SIDE_LENGTH * size.y / longer), 1);
    int diagonal = pfi_round(sqrt(across * across + down * down));
    for (int way = 0; way < 8; way++)
        board->lengths[way] = (uint32_t)(way >= 4 ? diagonal : way & 1 ? down : across);
    forget_tracts(board);
    return true;
}

bool pfi_board_follow(pfi_board *board, const pfi_stage *stage, const char *caller)
{
    const pfi_terrain *terrain = &stage->terrain;
    bool laid_anew = !board->stage || board->layout_stamp != terrain->layout_stamp;
    if (laid_anew && !take_grid(board, terrain, caller))
        return false;
    board->version += laid_anew || board->edits_stamp != terrain->edits_stamp;
    board->stage = stage;
    board->layout_stamp = terrain->layout_stamp;
    board->edits_stamp = terrain->edits_stamp;
    board->failed = false;
    return true;
}

/* Makes the tract of a place the latest, adding one that is yet to be surveyed if there is none. */
static bool turn_to(pfi_board *board, pf_point place)
{
    pf_context *context = board->cutter.context;
    uint64_t key = pfi_pair_key(place.x, place.y);
    if (board->latest < board->tracts.count && board->latest_key == key)
        return true;
    board->latest_key = key;
    board->latest = pfi_table_get(&board->places, key);
    if (board->latest != PFI_NONE)
        return true;
    if (board->tracts.count == MOST_TRACTS)
        forget_tracts(board);
    size_t index = board->tracts.count;
    if (!PFI_RESERVE(context, board->tracts, index + 1) ||
        !pfi_table_put(context, &board->places, key, (uint32_t)index))
        return false;
    board->tracts.items[board->tracts.count++] = (pfi_tract){.place = place};
    board->latest = index;
    return true;
}

static const pfi_tract *tract_at(pfi_board *board, pf_point place)
{
    if (!turn_to(board, place))
        return NULL;
    pfi_tract *tract = &board->tracts.items[board->latest];
    if (tract->checked == board->version)
        return tract;
    uint64_t signature = pfi_board_signature(board, pfi_tract_cells(place));
    if (!tract->checked || tract->signature != signature) {
        tract->checked = 0;
        if (!pfi_board_survey(board, tract))
            return NULL;
    }
    tract->signature = signature;
    tract->checked = board->version;
    return tract;
}

pfi_toll pfi_board_toll(pfi_board *board, pf_point cell)
{
    pf_point place = {cell.x >> PFI_TRACT_SHIFT, cell.y >> PFI_TRACT_SHIFT};
    const pfi_tract *tract = board->failed ? NULL : tract_at(board, place);
    board->failed = !tract;
    return tract ? tract->tolls[cell.y & IN_TRACT][cell.x & IN_TRACT] : PFI_CLOSED;
}

void pfi_board_free(pfi_board *board)
{
    pfi_free(board->cutter.context, board->tracts.items);
    pfi_table_free(board->cutter.context, &board->places);
    pfi_cutter_free(&board->cutter);
}
