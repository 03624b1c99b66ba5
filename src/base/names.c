#include "base/names.h"

#include <string.h>

/* The key that a name has in the table, or would get. Names with one hash take keys in a row. */
static uint64_t key_of(const pfi_names *names, const char *name)
{
    for (uint64_t key = pfi_hash_bytes(0, name, strlen(name));; key++) {
        uint32_t place = pfi_table_get(&names->places, key);
        if (place == PFI_NONE || strcmp(names->entries.items[place].name, name) == 0)
            return key;
    }
}

const void *pfi_names_find(const pfi_names *names, const char *name)
{
    uint32_t place = pfi_table_get(&names->places, key_of(names, name));
    return place == PFI_NONE ? NULL : names->entries.items[place].thing;
}

bool pfi_names_add(pfi_names *names, const char *name, const void *thing)
{
    pf_context *context = names->arena.context;
    size_t place = pfi_table_get(&names->places, key_of(names, name));
    if (place != PFI_NONE) {
        names->entries.items[place].thing = thing;
        return true;
    }
    place = names->entries.count;
    const char *copy = pfi_arena_string(&names->arena, name);
    if (!copy || !PFI_RESERVE(context, names->entries, place + 1) ||
        !pfi_table_put(context, &names->places, key_of(names, name), (uint32_t)place))
        return false;
    names->entries.items[names->entries.count++] = (pfi_named){copy, thing};
    return true;
}

void pfi_names_free(pfi_names *names)
{
    pfi_free(names->arena.context, names->entries.items);
    pfi_table_free(names->arena.context, &names->places);
    pfi_arena_free(&names->arena);
}
