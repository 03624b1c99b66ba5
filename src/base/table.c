#include "base/table.h"

#include "base/memory.h"

void pfi_table_clear(pfi_table *table)
{
    for (size_t i = 0; i < table->capacity; i++)
        table->slots[i] = (pfi_table_slot){0, PFI_NONE};
    table->count = 0;
}

bool pfi_table_reserve(pf_context *context, pfi_table *table, size_t count)
{
    if (count <= table->capacity / 2)
        return true;
    pfi_table grown = {.capacity = 16};
    while (grown.capacity / 2 < count && grown.capacity < SIZE_MAX / 4)
        grown.capacity *= 2;
    grown.slots = pfi_resize(context, NULL, grown.capacity, sizeof *grown.slots);
    if (!grown.slots)
        return false;
    pfi_table_clear(&grown);
    for (size_t i = 0; i < table->capacity; i++)
        if (table->slots[i].value != PFI_NONE)
            *pfi_table_probe(&grown, table->slots[i].key) = table->slots[i];
    grown.count = table->count;
    pfi_free(context, table->slots);
    *table = grown;
    return true;
}

bool pfi_table_put(pf_context *context, pfi_table *table, uint64_t key, uint32_t value)
{
    if (pfi_table_get(table, key) == PFI_NONE) {
        if (!pfi_table_reserve(context, table, table->count + 1))
            return false;
        table->count++;
    }
    *pfi_table_probe(table, key) = (pfi_table_slot){key, value};
    return true;
}

void pfi_table_remove(pfi_table *table, uint64_t key)
{
    if (pfi_table_get(table, key) == PFI_NONE)
        return;
    size_t wrap = table->capacity - 1;
    size_t gap = (size_t)(pfi_table_probe(table, key) - table->slots);
    /* Later keys of the run move back, so that no probe stops early at the gap. */
    for (size_t at = (gap + 1) & wrap; table->slots[at].value != PFI_NONE; at = (at + 1) & wrap) {
        size_t home = pfi_table_home(table, table->slots[at].key);
        if (((at - home) & wrap) >= ((at - gap) & wrap)) {
            table->slots[gap] = table->slots[at];
            gap = at;
        }
    }
    table->slots[gap].value = PFI_NONE;
    table->count--;
}

void pfi_table_free(pf_context *context, pfi_table *table)
{
    pfi_free(context, table->slots);
    *table = (pfi_table){0};
}
