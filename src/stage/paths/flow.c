#include "stage/paths/flow.h"

/* One that nobody has asked of in this tick or the last; or else a new one; or else any. */
static pfi_field *spare_field(pfi_flows *flows, int64_t tick)
{
    for (int i = 0; i < flows->count; i++)
        if (flows->fields[i].used != tick && flows->fields[i].used != tick - 1)
            return &flows->fields[i];
    if (flows->count < PFI_MOST_FIELDS)
        return &flows->fields[flows->count++];
    return &flows->fields[pfi_hash_number(flows->made) % PFI_MOST_FIELDS];
}

static bool same_aim(const pfi_aim *a, const pfi_aim *b)
{
    return a->target.x == b->target.x && a->target.y == b->target.y && a->reach.x == b->reach.x &&
           a->reach.y == b->reach.y && a->ways == b->ways;
}

static pfi_field *field_for(pfi_flows *flows, const pfi_aim *aim, int64_t tick)
{
    for (int i = 0; i < flows->count; i++)
        if (same_aim(&flows->fields[i].aim, aim))
            return &flows->fields[i];
    pfi_field *field = spare_field(flows, tick);
    field->aim = *aim;
    field->box = pfi_box_moved(
        (pfi_box){-aim->reach.x - 1, -aim->reach.y - 1, aim->reach.x + 2, aim->reach.y + 2},
        aim->target.x, aim->target.y);
    field->checked = 0;
    return field;
}

const pfi_field *pfi_flows_field(pfi_flows *flows, pfi_board *board, const pfi_aim *aim,
                                 int64_t tick)
{
    pfi_field *field = field_for(flows, aim, tick);
    field->used = tick;
    if (field->checked == board->version)
        return field;
    uint64_t signature = pfi_board_signature(board, field->box);
    if (!field->checked || field->signature != signature ||
        field->layout_stamp != board->layout_stamp) {
        field->checked = 0;
        flows->made++;
        if (!pfi_field_fill(field, board, &flows->frontier))
            return NULL;
    }
    field->signature = signature;
    field->layout_stamp = board->layout_stamp;
    field->checked = board->version;
    return field;
}

void pfi_flows_free(pf_context *context, pfi_flows *flows)
{
    for (int i = 0; i < flows->count; i++)
        pfi_free(context, flows->fields[i].cells.items);
    pfi_free(context, flows->frontier.items);
}
