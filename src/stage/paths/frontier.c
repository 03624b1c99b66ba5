#include "stage/paths/frontier.h"

static inline bool before(const pfi_lead *a, const pfi_lead *b)
{
    if (a->cost != b->cost)
        return a->cost < b->cost;
    return a->rank != b->rank ? a->rank < b->rank : a->place < b->place;
}

void pfi_frontier_add(pfi_frontier *frontier, pfi_lead lead)
{
    pfi_lead *leads = frontier->items;
    size_t at = frontier->count++;
    for (; at && before(&lead, &leads[(at - 1) / 2]); at = (at - 1) / 2)
        leads[at] = leads[(at - 1) / 2];
    leads[at] = lead;
}

pfi_lead pfi_frontier_take(pfi_frontier *frontier)
{
    pfi_lead *leads = frontier->items;
    pfi_lead first = leads[0];
    size_t count = --frontier->count;
    pfi_lead last = leads[count];
    size_t at = 0;
    for (size_t child = 1; child < count; at = child, child = 2 * at + 1) {
        child += child + 1 < count && before(&leads[child + 1], &leads[child]);
        if (!before(&leads[child], &last))
            break;
        leads[at] = leads[child];
    }
    leads[at] = last;
    return first;
}
