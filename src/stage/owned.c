#include "stage/owned.h"

void *pfi_owned_make(pf_context *memory, pfi_owned_pool *kind, pfi_owned **list)
{
    uint32_t slot = pfi_pool_take(memory, &kind->pool);
    if (slot == PFI_NONE)
        return NULL;
    pfi_owned *thing = pfi_pool_at(&kind->pool, slot);
    kind->births += kind->births == UINT32_MAX ? 2 : 1;
    *thing = (pfi_owned){.slot = slot, .id = kind->births, .next = *list, .link = list};
    if (thing->next)
        thing->next->link = &thing->next;
    *list = thing;
    return thing;
}

void pfi_owned_free(pfi_owned_pool *kind, pfi_owned *thing)
{
    *thing->link = thing->next;
    if (thing->next)
        thing->next->link = thing->link;
    pfi_pool_give_back(&kind->pool, thing->slot);
}

void *pfi_owned_find(const pfi_owned_pool *kind, uint32_t id, uint32_t slot)
{
    pfi_owned *thing = id && slot < kind->pool.count ? pfi_pool_at(&kind->pool, slot) : NULL;
    return thing && thing->id == id ? thing : NULL;
}
