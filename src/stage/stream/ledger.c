#include "stage/stream/ledger.h"

#include "stage/stage.h"
#include "stage/stream/script.h"

bool pfi_ledger_set(pf_context *memory, pfi_ledger *ledger, uint64_t key, pfi_standing standing)
{
    pfi_standing old = pfi_ledger_standing(ledger, key);
    if (standing == PFI_AT_HOME)
        pfi_table_remove(&ledger->standings, key);
    else if (!pfi_table_put(memory, &ledger->standings, key, (uint32_t)standing))
        return false;
    /* The hash is a sum over the entries, so it is kept up to date here. */
    ledger->hash += pfi_hash_add(key, (uint32_t)standing) - pfi_hash_add(key, (uint32_t)old);
    return true;
}

bool pfi_ledger_bury(pf_context *memory, pfi_ledger *ledger, pfi_origin origin)
{
    return pfi_ledger_set(memory, ledger, origin.key, PFI_GONE) &&
           PFI_PUSH(memory, ledger->gone, origin);
}

static uint64_t lot_of(uint32_t realm, pf_point sector)
{
    return pfi_hash_add(pfi_hash_number(realm), pfi_pair_key(sector.x, sector.y));
}

/* The list of a lot, which is made if it is new. */
static pfi_parked **list_of(pf_context *memory, pfi_ledger *ledger, uint64_t lot)
{
    size_t place = pfi_table_get(&ledger->lot_places, lot);
    if (place == PFI_NONE) {
        place = ledger->lots.count;
        if (!PFI_RESERVE(memory, ledger->lots, place + 1) ||
            !pfi_table_put(memory, &ledger->lot_places, lot, (uint32_t)place))
            return NULL;
        ledger->lots.items[ledger->lots.count++] = NULL;
    }
    return &ledger->lots.items[place];
}

pfi_parked *pfi_ledger_park(pf_context *memory, pfi_ledger *ledger, const pfi_parked *draft,
                            const void *data)
{
    size_t size = draft->size;
    size_t name_size = strlen(draft->name) + 1;
    size_t layer_size = strlen(draft->layer) + 1;
    size_t fields_size = draft->fields.left;
    uint64_t lot = lot_of(draft->realm, pfi_sector_for(draft->box));
    pfi_parked **list = list_of(memory, ledger, lot);
    pfi_parked *parked =
        list ? pfi_alloc(memory, 1, sizeof *parked + size + name_size + layer_size + fields_size)
             : NULL;
    if (!parked)
        return NULL;
    *parked = *draft;
    parked->next = *list;
    parked->lot = lot;
    parked->hash = pfi_hash_vec2(draft->origin.key + lot, draft->position);
    parked->name = memcpy(parked->data + size, draft->name, name_size);
    parked->layer = memcpy(parked->data + size + name_size, draft->layer, layer_size);
    if (size) {
        memcpy(parked->data, data, size);
        parked->hash = pfi_hash_data(parked->hash, draft->kind->desc.hash, data);
    }
    parked->fields.at = parked->data + size + name_size + layer_size;
    if (fields_size)
        memcpy(parked->data + size + name_size + layer_size, draft->fields.at, fields_size);
    pfi_wire_in fields = parked->fields;
    for (pfi_wire_field field; pfi_wire_next_field(&fields, &field);)
        parked->hash = field.string ? pfi_hash_string(parked->hash, field.string)
                                    : pfi_hash_double(parked->hash, field.number);
    ledger->hash += parked->hash;
    return *list = parked;
}

pfi_parked *pfi_ledger_first_parked(const pfi_ledger *ledger, uint32_t realm, pf_point sector)
{
    uint32_t place = pfi_table_get(&ledger->lot_places, lot_of(realm, sector));
    return place == PFI_NONE ? NULL : ledger->lots.items[place];
}

void pfi_ledger_unpark(pf_context *memory, pfi_ledger *ledger, pfi_parked *parked)
{
    pfi_parked **link = list_of(memory, ledger, parked->lot);
    while (*link != parked)
        link = &(*link)->next;
    *link = parked->next;
    ledger->hash -= parked->hash;
    pfi_free(memory, parked);
}

void pfi_ledger_free(pf_context *memory, pfi_ledger *ledger)
{
    for (size_t i = 0; i < ledger->lots.count; i++)
        while (ledger->lots.items[i])
            pfi_ledger_unpark(memory, ledger, ledger->lots.items[i]);
    pfi_free(memory, ledger->lots.items);
    pfi_free(memory, ledger->gone.items);
    pfi_table_free(memory, &ledger->lot_places);
    pfi_table_free(memory, &ledger->standings);
    *ledger = (pfi_ledger){0};
}
