#include "stage/roster.h"

static uint32_t *place_of(const pfi_roster *roster, pfi_entity *entity)
{
    return (uint32_t *)(void *)((char *)entity + roster->place_field);
}

bool pfi_roster_reserve(pf_context *memory, pfi_roster *roster)
{
    return PFI_RESERVE(memory, roster->members, roster->members.count + 1);
}

void pfi_roster_join(pfi_roster *roster, pfi_entity *entity)
{
    uint32_t *place = place_of(roster, entity);
    if (*place != PFI_NONE)
        return;
    *place = (uint32_t)roster->members.count++;
    roster->members.items[*place] = entity;
}

void pfi_roster_leave(pfi_roster *roster, pfi_entity *entity)
{
    uint32_t *place = place_of(roster, entity);
    if (*place == PFI_NONE)
        return;
    roster->members.items[*place] = NULL;
    roster->gaps++;
    *place = PFI_NONE;
}

void pfi_roster_tidy(pfi_roster *roster)
{
    if (roster->gaps * 8 <= roster->members.count)
        return;
    uint32_t kept = 0;
    for (size_t i = 0; i < roster->members.count; i++) {
        pfi_entity *entity = roster->members.items[i];
        if (entity) {
            *place_of(roster, entity) = kept;
            roster->members.items[kept++] = entity;
        }
    }
    roster->members.count = kept;
    roster->gaps = 0;
}
