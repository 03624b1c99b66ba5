#include "stage/arrays.h"

#include "stage/stage.h"

void pfi_array_free(pfi_cast *cast, pfi_array *array)
{
    pfi_free(cast->memory, array->bytes);
    pfi_owned_free(&cast->arrays, &array->owned);
}

void pfi_arrays_free(pfi_cast *cast, pfi_owned **list)
{
    while (*list)
        pfi_array_free(cast, (pfi_array *)*list);
}

uint64_t pfi_arrays_hash(const pfi_owned *list, uint64_t hash)
{
    for (; list; list = list->next) {
        const pfi_array *array = (const pfi_array *)list;
        hash = pfi_hash_add(hash, (uint64_t)list->id << 32 | (uint32_t)array->count);
        for (int i = 0; array->hash && i < array->count; i++)
            hash = pfi_hash_data(hash, array->hash, array->bytes + (size_t)i * array->item_size);
    }
    return hash;
}
