#include "stage/paths/search.h"

#include <stdlib.h>

typedef struct quest {
    pfi_search *search;
    pfi_board *board;
    pf_point goal;
    int ways;
} quest;

/* What the rest of the way would cost over plain ground, which no way undercuts. */
static uint64_t estimate(const quest *job, pf_point cell)
{
    const uint32_t *lengths = job->board->lengths;
    uint64_t across = (uint64_t)abs(job->goal.x - cell.x);
    uint64_t down = (uint64_t)abs(job->goal.y - cell.y);
    uint64_t both = job->ways == 4 ? 0 : across < down ? across : down;
    return ((across - both) * lengths[0] + (down - both) * lengths[1] + both * lengths[4]) *
           PFI_PLAIN_TOLL;
}

static bool make_room(const quest *job)
{
    pf_context *context = job->board->cutter.context;
    pfi_search *search = job->search;
    return PFI_RESERVE(context, search->visits, search->visits.count + 8) &&
           PFI_RESERVE(context, search->frontier, search->frontier.count + 8) &&
           pfi_table_reserve(context, &search->places, search->visits.count + 8);
}

/* Notes a way to a cell, unless one as cheap is known. */
static void offer(const quest *job, pfi_visit visit)
{
    pfi_search *search = job->search;
    uint64_t key = pfi_pair_key(visit.cell.x, visit.cell.y);
    uint32_t place = pfi_table_get(&search->places, key);
    if (place == PFI_NONE) {
        place = (uint32_t)search->visits.count++;
        pfi_table_put(job->board->cutter.context, &search->places, key, place);
    } else if (search->visits.items[place].cost <= visit.cost) {
        return;
    }
    search->visits.items[place] = visit;
    /* Of leads that promise as much, the one nearest the goal: open ground then costs no detour. */
    uint64_t rest = estimate(job, visit.cell);
    pfi_frontier_add(
        &search->frontier,
        (pfi_lead){visit.cost + rest, rest < UINT32_MAX ? (uint32_t)rest : UINT32_MAX, place});
}

static void expand(const quest *job, uint32_t place)
{
    pfi_visit here = job->search->visits.items[place];
    pfi_toll around[8];
    for (int way = 0; way < job->ways; way++) {
        pf_point cell = {here.cell.x + PFI_WAYS[way].x, here.cell.y + PFI_WAYS[way].y};
        around[way] = pfi_board_toll(job->board, cell);
        if (pfi_way_open(around, way))
            offer(job,
                  (pfi_visit){.cell = cell,
                              .cost = here.cost + (uint64_t)around[way] * job->board->lengths[way],
                              .from = place,
                              .steps = here.steps + 1});
    }
}

/* The visit that came nearest to the goal, or PFI_NONE if memory runs out. */
static uint32_t explore(const quest *job, pf_point start, int max_cells)
{
    pfi_search *search = job->search;
    if (!make_room(job))
        return PFI_NONE;
    offer(job, (pfi_visit){.cell = start});
    uint32_t nearest = 0;
    uint64_t least_rest = UINT64_MAX;
    for (int searched = 0; search->frontier.count;) {
        pfi_lead lead = pfi_frontier_take(&search->frontier);
        pfi_visit *visit = &search->visits.items[lead.place];
        if (visit->settled)
            continue;
        visit->settled = true;
        if (lead.cost - visit->cost < least_rest) {
            least_rest = lead.cost - visit->cost;
            nearest = lead.place;
        }
        if (!least_rest || searched++ == max_cells)
            break;
        if (!make_room(job))
            return PFI_NONE;
        expand(job, lead.place);
    }
    return job->board->failed ? PFI_NONE : nearest;
}

static pf_path trace(const quest *job, const pfi_visit *end, pf_vec2 *points, int capacity)
{
    const pfi_visit *visits = job->search->visits.items;
    for (const pfi_visit *visit = end; visit->steps; visit = &visits[visit->from])
        if (visit->steps <= capacity)
            points[visit->steps - 1] = pfi_board_middle(job->board, visit->cell);
    return (pf_path){.arrives = !estimate(job, end->cell),
                     .count = pfi_min(end->steps, capacity),
                     .steps = end->steps,
                     .cost = (double)end->cost / PFI_PLAIN_STEP};
}

pf_path pfi_search_run(pfi_search *search, pfi_board *board, const pf_path_desc *desc,
                       pf_vec2 *points, int capacity)
{
    quest job = {search, board, pfi_board_cell(board, desc->to), desc->four_ways ? 4 : 8};
    uint32_t end = explore(&job, pfi_board_cell(board, desc->from), desc->max_cells);
    pf_path path = {0};
    if (end != PFI_NONE)
        path = trace(&job, &search->visits.items[end], points, capacity);
    /* One by one, so that a short search does not pay for the room that a long one made. */
    for (size_t i = 0; i < search->visits.count; i++) {
        pf_point cell = search->visits.items[i].cell;
        pfi_table_remove(&search->places, pfi_pair_key(cell.x, cell.y));
    }
    search->visits.count = search->frontier.count = 0;
    return path;
}

void pfi_search_free(pf_context *context, pfi_search *search)
{
    pfi_free(context, search->visits.items);
    pfi_free(context, search->frontier.items);
    pfi_table_free(context, &search->places);
}
