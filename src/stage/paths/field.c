/* One flow field: Dijkstra's search outwards from the target, and what a chaser reads from it. */
#include "stage/paths/flow.h"

static int width_of(const pfi_field *field)
{
    return field->box.right - field->box.left;
}

static pfi_flow_cell *cell_at(const pfi_field *field, pf_point cell)
{
    return &field->cells
                .items[(cell.y - field->box.top) * width_of(field) + cell.x - field->box.left];
}

static bool in_reach(const pfi_field *field, pf_point cell)
{
    return cell.x > field->box.left && cell.x < field->box.right - 1 && cell.y > field->box.top &&
           cell.y < field->box.bottom - 1;
}

static void take_tolls(const pfi_field *field, pfi_board *board)
{
    for (pf_point cell = {0, field->box.top}; cell.y < field->box.bottom; cell.y++)
        for (cell.x = field->box.left; cell.x < field->box.right; cell.x++)
            *cell_at(field, cell) = (pfi_flow_cell){
                .cost = UINT64_MAX,
                .toll = in_reach(field, cell) ? pfi_board_toll(board, cell) : PFI_CLOSED};
}

static bool spread(const pfi_field *field, const pfi_board *board, pfi_frontier *frontier)
{
    pfi_flow_cell *cells = field->cells.items;
    pfi_flow_cell *target = cell_at(field, field->aim.target);
    int width = width_of(field);
    target->cost = 0;
    frontier->count = 0;
    for (pfi_lead lead = {.place = (uint32_t)(target - cells)};;
         lead = pfi_frontier_take(frontier)) {
        if (!PFI_RESERVE(board->cutter.context, *frontier, frontier->count + 8))
            return false;
        pfi_flow_cell *here = &cells[lead.place];
        uint64_t toll = here->toll ? here->toll : PFI_PLAIN_TOLL;
        pfi_toll around[8];
        for (int way = 0; way < field->aim.ways && lead.cost == here->cost; way++) {
            pfi_flow_cell *next = here + (PFI_WAYS[way].y * width + PFI_WAYS[way].x);
            uint64_t cost = lead.cost + toll * board->lengths[way];
            around[way] = next->toll;
            if (cost >= next->cost || !pfi_way_open(around, way))
                continue;
            next->cost = cost;
            next->way = (uint8_t)(way ^ 2);
            pfi_frontier_add(frontier, (pfi_lead){.cost = cost, .place = (uint32_t)(next - cells)});
        }
        if (!frontier->count)
            return true;
    }
}

static bool clear_all_round(const pfi_flow_cell *cell, int width)
{
    for (int way = 0; way < 8; way++)
        if (!cell[PFI_WAYS[way].y * width + PFI_WAYS[way].x].toll)
            return false;
    return true;
}

/* Finds the cells of one quarter from which a straight line is as good as any way. */
static void find_sight(const pfi_field *field, pf_point outwards)
{
    int width = width_of(field);
    ptrdiff_t row_step = (ptrdiff_t)outwards.y * width;
    pfi_flow_cell *row = cell_at(field, field->aim.target);
    for (int y = 0; y <= field->aim.reach.y; y++, row += row_step) {
        pfi_flow_cell *cell = row;
        /* The border ends each row. */
        for (; cell->toll == PFI_PLAIN_TOLL && (!y || cell[-row_step].in_sight);
             cell += outwards.x) {
            cell->in_sight = true;
            cell->straight = clear_all_round(cell, width);
        }
    }
}

bool pfi_field_fill(pfi_field *field, pfi_board *board, pfi_frontier *frontier)
{
    if (!PFI_RESERVE(board->cutter.context, field->cells, (size_t)pfi_box_area(field->box)))
        return false;
    take_tolls(field, board);
    if (board->failed || !spread(field, board, frontier))
        return false;
    for (int way = 4; way < field->aim.ways; way++)
        find_sight(field, PFI_WAYS[way]);
    cell_at(field, field->aim.target)->straight = true;
    return true;
}

/* The way out of a closed cell: to the nearest one beside it that leads on, as that is the
 * likeliest to be on the same side of a thin wall. -1 if there is none. */
static int way_out(const pfi_field *field, const pfi_board *board, pf_point cell, pf_vec2 from)
{
    int best = -1;
    double least = INFINITY;
    for (int way = 0; way < 4; way++) {
        pf_point next = {cell.x + PFI_WAYS[way].x, cell.y + PFI_WAYS[way].y};
        pf_vec2 apart = pfi_along(pfi_board_middle(board, next), from, -1);
        if (cell_at(field, next)->cost != UINT64_MAX && pfi_dot(apart, apart) < least) {
            least = pfi_dot(apart, apart);
            best = way;
        }
    }
    return best;
}

pf_vec2 pfi_field_direction(const pfi_field *field, const pfi_board *board, pf_vec2 from,
                            pf_vec2 to)
{
    pf_point cell = pfi_board_cell(board, from);
    if (!in_reach(field, cell))
        return (pf_vec2){0, 0};
    const pfi_flow_cell *here = cell_at(field, cell);
    int way = here->cost != UINT64_MAX ? here->way
              : here->toll             ? -1
                                       : way_out(field, board, cell, from);
    if (way < 0)
        return (pf_vec2){0, 0};
    /* The middle of the next cell draws a chaser clear of corners. In a crowd the choice is as hard
     * to predict as a coin, so it is made without a branch. */
    pf_vec2 next =
        pfi_board_middle(board, (pf_point){cell.x + PFI_WAYS[way].x, cell.y + PFI_WAYS[way].y});
    const double across[2] = {next.x, to.x};
    const double down[2] = {next.y, to.y};
    double x = across[here->straight] - from.x;
    double y = down[here->straight] - from.y;
    double length = sqrt(x * x + y * y);
    return length > 0 ? (pf_vec2){x / length, y / length} : (pf_vec2){0, 0};
}

double pfi_field_cost(const pfi_field *field, const pfi_board *board, pf_vec2 from)
{
    pf_point cell = pfi_board_cell(board, from);
    if (!in_reach(field, cell))
        return INFINITY;
    const pfi_flow_cell *here = cell_at(field, cell);
    if (here->cost != UINT64_MAX)
        return (double)here->cost / PFI_PLAIN_STEP;
    int way = here->toll ? -1 : way_out(field, board, cell, from);
    if (way < 0)
        return INFINITY;
    const pfi_flow_cell *next = here + (PFI_WAYS[way].y * width_of(field) + PFI_WAYS[way].x);
    uint64_t toll = next->toll ? next->toll : PFI_PLAIN_TOLL;
    return (double)(next->cost + toll * board->lengths[way]) / PFI_PLAIN_STEP;
}
