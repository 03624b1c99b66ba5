/* The public calls that find ways. */
#include "game/game.h"
#include "stage/paths/paths.h"

enum {
    USUAL_PATH_CELLS = 10000,
    USUAL_FLOW_CELLS = 32
};

void pfi_game_free_paths(pf_game *game)
{
    if (!game->paths)
        return;
    pfi_board_free(&game->paths->board);
    pfi_search_free(game->context, &game->paths->search);
    pfi_flows_free(game->context, &game->paths->flows);
    pfi_free(game->context, game->paths);
}

/* Ready for the current stage, or NULL with an error. */
static pfi_paths *paths_between(const pf_game *game, pf_vec2 from, pf_vec2 to, const char *caller)
{
    if (!game)
        return NULL;
    if (!pfi_on_stage(from) || !pfi_on_stage(to)) {
        pfi_report(game->context, PF_ERROR_ARGUMENT, "%s: a position is out of range", caller);
        return NULL;
    }
    pfi_paths *paths = game->paths;
    if (!paths) {
        paths = ((pf_game *)game)->paths = pfi_alloc(game->context, 1, sizeof *paths);
        if (!paths)
            return NULL;
        paths->board.cutter.context = game->context;
    }
    return pfi_board_follow(&paths->board, pfi_game_stage(game), caller) ? paths : NULL;
}

pf_path pf_path_find_sized(const pf_game *game, pf_vec2 *points, int capacity,
                           const pf_path_desc *desc, size_t desc_size)
{
    pf_path_desc given;
    pfi_read_desc(&given, sizeof given, desc, desc_size);
    given.max_cells = given.max_cells ? given.max_cells : USUAL_PATH_CELLS;
    pfi_paths *paths = paths_between(game, given.from, given.to, "pf_path_find");
    if (!paths)
        return (pf_path){0};
    if (capacity < 0 || (capacity && !points))
        pfi_report(game->context, PF_ERROR_ARGUMENT,
                   "pf_path_find: there is no array of that capacity");
    else if (given.max_cells < 0 || given.max_cells > PF_MAX_PATH_CELLS)
        pfi_report(game->context, PF_ERROR_LIMIT, "pf_path_find: `max_cells` is not from 0 to %d",
                   PF_MAX_PATH_CELLS);
    else
        return pfi_search_run(&paths->search, &paths->board, &given, points, capacity);
    return (pf_path){0};
}

static const pfi_field *field_of(const pf_game *game, const pf_flow_desc *desc, const char *caller)
{
    pfi_paths *paths = paths_between(game, desc->from, desc->to, caller);
    if (!paths)
        return NULL;
    pfi_board *board = &paths->board;
    pfi_aim aim = {pfi_board_cell(board, desc->to),
                   {USUAL_FLOW_CELLS, USUAL_FLOW_CELLS},
                   desc->four_ways ? 4 : 8};
    int most = PF_MAX_FLOW_CELLS * pfi_min(board->cell_size.x, board->cell_size.y);
    if (!(desc->radius >= 0 && desc->radius <= most)) {
        pfi_report(game->context, PF_ERROR_LIMIT,
                   "%s: `radius` is not from 0 to %d, the size of %d cells", caller, most,
                   PF_MAX_FLOW_CELLS);
        return NULL;
    }
    if (desc->radius > 0)
        aim.reach = (pf_point){pfi_ceil(desc->radius / board->cell_size.x),
                               pfi_ceil(desc->radius / board->cell_size.y)};
    return pfi_flows_field(&paths->flows, board, &aim, game->sim->ticks);
}

pf_vec2 pf_flow_direction_sized(const pf_game *game, const pf_flow_desc *desc, size_t desc_size)
{
    pf_flow_desc given;
    pfi_read_desc(&given, sizeof given, desc, desc_size);
    const pfi_field *field = field_of(game, &given, "pf_flow_direction");
    return field ? pfi_field_direction(field, &game->paths->board, given.from, given.to)
                 : (pf_vec2){0, 0};
}

double pf_flow_cost_sized(const pf_game *game, const pf_flow_desc *desc, size_t desc_size)
{
    pf_flow_desc given;
    pfi_read_desc(&given, sizeof given, desc, desc_size);
    const pfi_field *field = field_of(game, &given, "pf_flow_cost");
    return field ? pfi_field_cost(field, &game->paths->board, given.from) : INFINITY;
}
