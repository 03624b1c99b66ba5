/* The public calls on arrays. */
#include "game/game.h"
#include "stage/arrays.h"

pf_array pf_array_create_sized(pf_game *game, const pf_array_desc *desc, size_t desc_size)
{
    const char *caller = "pf_array_create";
    if (!pfi_game_may_change(game, caller))
        return (pf_array){0};
    pf_array_desc given;
    pfi_read_desc(&given, sizeof given, desc, desc_size);
    pfi_entity *entity = given.entity.id ? pfi_game_entity(game, given.entity, caller) : NULL;
    if (given.entity.id && !entity)
        return (pf_array){0};
    if (!given.item_size || given.item_size > INT32_MAX) {
        pfi_report(game->context, PF_ERROR_ARGUMENT, "%s: it needs an item_size below 2 GiB",
                   caller);
        return (pf_array){0};
    }
    pfi_cast *cast = &game->sim->cast;
    pfi_owned **list = pfi_game_owner(game) ? &pfi_game_stage(game)->arrays : &game->sim->arrays;
    pfi_array *array = pfi_owned_make(cast->memory, &cast->arrays, entity ? &entity->arrays : list);
    if (!array)
        return (pf_array){0};
    array->item_size = given.item_size;
    array->hash = given.hash;
    return (pf_array){array->owned.id, array->owned.slot ^ cast->salt};
}

static pfi_array *find(const pf_game *game, pf_array handle, const char *caller)
{
    if (!game)
        return NULL;
    const pfi_cast *cast = &game->sim->cast;
    pfi_array *array = pfi_owned_find(&cast->arrays, handle.id, handle.check ^ cast->salt);
    if (!array)
        pfi_game_complain_of(game, "array", handle.id, caller);
    return array;
}

static pfi_array *find_to_change(pf_game *game, pf_array handle, const char *caller)
{
    return pfi_game_may_change(game, caller) ? find(game, handle, caller) : NULL;
}

void pf_array_destroy(pf_game *game, pf_array handle)
{
    pfi_array *array = find_to_change(game, handle, __func__);
    if (array)
        pfi_array_free(&game->sim->cast, array);
}

int pf_array_count(const pf_game *game, pf_array handle)
{
    const pfi_array *array = find(game, handle, __func__);
    return array ? array->count : 0;
}

void *pf_array_items(pf_game *game, pf_array handle)
{
    pfi_array *array = find_to_change(game, handle, __func__);
    return array && array->count ? array->bytes : NULL;
}

const void *pf_array_const_items(const pf_game *game, pf_array handle)
{
    const pfi_array *array = find(game, handle, __func__);
    return array && array->count ? array->bytes : NULL;
}

static size_t size_of(const pfi_array *array, int count)
{
    return (size_t)count * array->item_size;
}

static bool make_room(pf_game *game, pfi_array *array, int64_t count, const char *caller)
{
    if (count > INT32_MAX / (int64_t)array->item_size)
        return pfi_fail(game->context, PF_ERROR_LIMIT,
                        "%s: the array would be past the limit of 2 GiB", caller);
    size_t size = size_of(array, (int)count);
    return size <= array->capacity ||
           pfi_grow(&game->heap.memory, &array->bytes, &array->capacity, size, 1);
}

static bool within(pf_game *game, const pfi_array *array, int index, int highest,
                   const char *caller)
{
    return (index >= 0 && index <= highest) ||
           pfi_fail(game->context, PF_ERROR_ARGUMENT, "%s: %d is out of range for an array of %d",
                    caller, index, array->count);
}

static bool insert(pf_game *game, pfi_array *array, int index, const void *item, const char *caller)
{
    size_t at = size_of(array, index);
    size_t end = size_of(array, array->count);
    /* One of its own items is found again by its place, since they may move. */
    uintptr_t own_at = (uintptr_t)item - (uintptr_t)array->bytes;
    if (!make_room(game, array, (int64_t)array->count + 1, caller))
        return false;
    memmove(array->bytes + at + array->item_size, array->bytes + at, end - at);
    if (item && own_at < end)
        item = array->bytes + own_at + (own_at < at ? 0 : array->item_size);
    if (item)
        memmove(array->bytes + at, item, array->item_size);
    else
        memset(array->bytes + at, 0, array->item_size);
    array->count++;
    return true;
}

bool pf_array_push(pf_game *game, pf_array handle, const void *item)
{
    pfi_array *array = find_to_change(game, handle, __func__);
    return array && insert(game, array, array->count, item, __func__);
}

bool pf_array_insert(pf_game *game, pf_array handle, int index, const void *item)
{
    pfi_array *array = find_to_change(game, handle, __func__);
    return array && within(game, array, index, array->count, __func__) &&
           insert(game, array, index, item, __func__);
}

bool pf_array_remove(pf_game *game, pf_array handle, int index)
{
    pfi_array *array = find_to_change(game, handle, __func__);
    if (!array || !within(game, array, index, array->count - 1, __func__))
        return false;
    char *at = array->bytes + size_of(array, index);
    memmove(at, at + array->item_size, size_of(array, --array->count - index));
    return true;
}

bool pf_array_resize(pf_game *game, pf_array handle, int count)
{
    pfi_array *array = find_to_change(game, handle, __func__);
    if (!array || !within(game, array, count, INT32_MAX, __func__) ||
        !make_room(game, array, count, __func__))
        return false;
    if (count > array->count)
        memset(array->bytes + size_of(array, array->count), 0,
               size_of(array, count - array->count));
    array->count = count;
    return true;
}
