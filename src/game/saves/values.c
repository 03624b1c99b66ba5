/* Named values. */
#include "game/game.h"

enum {
    LONGEST_NAME = 255
};

static bool is_option(const char *name)
{
    return strncmp(name, "option.", strlen("option.")) == 0;
}

/* Where it is, or would go. */
static size_t place_of(const pfi_values *values, const char *name)
{
    size_t low = 0;
    for (size_t high = values->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (strcmp(values->items[middle].name, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static pfi_wire_field *find(const pfi_values *values, const char *name)
{
    size_t place = name ? place_of(values, name) : values->count;
    return place < values->count && strcmp(values->items[place].name, name) == 0
               ? &values->items[place]
               : NULL;
}

static bool put(pf_context *memory, pfi_values *values, pfi_wire_field field)
{
    pfi_wire_field *old = find(values, field.name);
    if (old && !old->string == !field.string &&
        (!field.string || strcmp(old->string, field.string) == 0)) {
        old->number = field.number;
        return true;
    }
    size_t name_size = strlen(field.name) + 1;
    size_t string_size = field.string ? strlen(field.string) + 1 : 0;
    char *block = old || PFI_RESERVE(memory, *values, values->count + 1)
                      ? pfi_alloc(memory, name_size + string_size, 1)
                      : NULL;
    if (!block)
        return false;
    field.name = memcpy(block, field.name, name_size);
    field.string = field.string ? memcpy(block + name_size, field.string, string_size) : NULL;
    size_t place = place_of(values, field.name);
    if (old)
        pfi_free(memory, old->name);
    else
        memmove(&values->items[place + 1], &values->items[place],
                (values->count++ - place) * sizeof field);
    values->items[place] = field;
    return true;
}

static bool sound(pfi_wire_field field)
{
    return field.name && *field.name && strlen(field.name) <= LONGEST_NAME &&
           isfinite(field.number);
}

static bool may_set(const pf_game *game, pfi_wire_field field, const char *caller)
{
    return pfi_game_may_change(game, caller) &&
           (sound(field) ||
            pfi_fail(game->context, PF_ERROR_ARGUMENT,
                     "%s: a value needs a name of 1 to %d bytes, and a number must be finite",
                     caller, LONGEST_NAME));
}

bool pf_value_set_number(pf_game *game, const char *name, double number)
{
    pfi_wire_field field = {.name = name, .number = number};
    return may_set(game, field, __func__) &&
           put(&game->heap.memory, &game->sim->progress.values, field);
}

bool pf_value_set_string(pf_game *game, const char *name, const char *string)
{
    pfi_wire_field field = {.name = name, .string = string};
    if (!may_set(game, field, __func__))
        return false;
    pfi_values *values = &game->sim->progress.values;
    if (string)
        return put(&game->heap.memory, values, field);
    pfi_wire_field *old = find(values, name);
    if (old) {
        pfi_free(&game->heap.memory, old->name);
        memmove(old, old + 1, (--values->count - (size_t)(old - values->items)) * sizeof *old);
    }
    return true;
}

double pf_value_number(const pf_game *game, const char *name, double fallback)
{
    const pfi_wire_field *value = game ? find(&game->sim->progress.values, name) : NULL;
    return value && !value->string ? value->number : fallback;
}

const char *pf_value_string(const pf_game *game, const char *name, const char *fallback)
{
    const pfi_wire_field *value = game ? find(&game->sim->progress.values, name) : NULL;
    return value && value->string ? value->string : fallback;
}

void pfi_values_write(const pfi_values *values, bool options, pfi_wire_out *out)
{
    for (size_t i = 0; i < values->count; i++)
        if (is_option(values->items[i].name) == options)
            pfi_wire_put_field(out, values->items[i]);
}

bool pfi_values_check(pfi_wire_in fields, bool options)
{
    const char *last = "";
    for (pfi_wire_field field; pfi_wire_next_field(&fields, &field); last = field.name)
        if (!sound(field) || is_option(field.name) != options || strcmp(last, field.name) >= 0)
            return false;
    return !fields.failed;
}

static void free_values(pf_context *memory, const pfi_values *values)
{
    for (size_t i = 0; i < values->count; i++)
        pfi_free(memory, values->items[i].name);
    pfi_free(memory, values->items);
}

bool pfi_values_replace(pf_context *memory, pfi_values *values, bool options, pfi_wire_in fields)
{
    pfi_values fresh = {0};
    bool whole = true;
    for (pfi_wire_field field; whole && pfi_wire_next_field(&fields, &field);)
        whole = put(memory, &fresh, field);
    for (size_t i = 0; whole && i < values->count; i++)
        whole =
            is_option(values->items[i].name) == options || put(memory, &fresh, values->items[i]);
    free_values(memory, whole ? values : &fresh);
    if (whole)
        *values = fresh;
    return whole;
}

uint64_t pfi_values_hash(const pfi_values *values, uint64_t hash)
{
    for (size_t i = 0; i < values->count; i++) {
        const pfi_wire_field *value = &values->items[i];
        hash = pfi_hash_string(hash, value->name);
        hash = value->string ? pfi_hash_string(hash, value->string)
                             : pfi_hash_double(hash, value->number);
    }
    return hash;
}
