#include "stage/keeper.h"

#include "stage/stage.h"

#include <playfield/save.h>

#include <limits.h>
#include <stdio.h>

struct pf_keeper {
    pfi_wire_out *out; /* NULL while it fetches */
    pfi_wire_in in;
};

static void run(const pfi_entity *entity, pf_keeper keeper)
{
    if (!entity->kind || !entity->kind->desc.keep)
        return;
    bool was_looking = pfi_cast_set_looking(entity->stage->cast, true);
    entity->kind->desc.keep(&keeper, entity->data);
    pfi_cast_set_looking(entity->stage->cast, was_looking);
}

void pfi_keeper_store(const pfi_entity *entity, pfi_wire_out *fields)
{
    run(entity, (pf_keeper){.out = fields});
}

void pfi_keeper_fetch(pfi_entity *entity, pfi_wire_in fields)
{
    run(entity, (pf_keeper){.in = fields});
}

/* Stores the field, or replaces it with the one that was stored. */
static bool keep(const pf_keeper *keeper, pfi_wire_field *field)
{
    if (!keeper || !field->name)
        return false;
    if (keeper->out) {
        pfi_wire_put_field(keeper->out, *field);
        return true;
    }
    pfi_wire_in in = keeper->in;
    for (pfi_wire_field stored; pfi_wire_next_field(&in, &stored);)
        if (strcmp(stored.name, field->name) == 0 && !stored.string == !field->string) {
            *field = stored;
            return true;
        }
    return false;
}

bool pf_keep_number(pf_keeper *keeper, const char *name, double *field)
{
    pfi_wire_field kept = {.name = name, .number = field ? *field : 0};
    if (!field || !keep(keeper, &kept))
        return false;
    *field = kept.number;
    return true;
}

bool pf_keep_bool(pf_keeper *keeper, const char *name, bool *field)
{
    double number = field && *field;
    if (!field || !pf_keep_number(keeper, name, &number))
        return false;
    *field = number != 0;
    return true;
}

bool pf_keep_int(pf_keeper *keeper, const char *name, int *field)
{
    double number = field ? *field : 0;
    if (!field || !pf_keep_number(keeper, name, &number) || isnan(number))
        return false;
    *field = (int)pfi_clamp(number, INT_MIN, INT_MAX);
    return true;
}

bool pf_keep_text(pf_keeper *keeper, const char *name, char *field, size_t size)
{
    if (!field || !size)
        return false;
    field[size - 1] = '\0';
    pfi_wire_field kept = {.name = name, .string = field};
    if (!keep(keeper, &kept))
        return false;
    if (kept.string != field)
        snprintf(field, size, "%s", kept.string);
    return true;
}
