#include "content/properties.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static pf_properties *new_properties(pfi_arena *arena, size_t capacity)
{
    return pfi_arena_alloc(arena, 1, sizeof(pf_properties) + capacity * sizeof(pf_property *));
}

bool pfi_properties_list(pfi_arena *arena, const pf_property *const *items, size_t count,
                         const pf_properties **made)
{
    pf_properties *list = count ? new_properties(arena, count) : NULL;
    for (size_t i = 0; list && i < count; i++)
        list->items[list->count++] = items[i];
    *made = list;
    return list || !count;
}

typedef struct numbered {
    const pf_property *property;
    size_t place;
} numbered;

static int by_name_then_place(const void *first, const void *second)
{
    const numbered *a = first;
    const numbered *b = second;
    int order = strcmp(a->property->name, b->property->name);
    return order ? order : (a->place > b->place) - (a->place < b->place);
}

bool pfi_properties_set(pfi_arena *arena, const pf_property *const *items, size_t count,
                        const pf_properties **made)
{
    if (count < 2)
        return pfi_properties_list(arena, items, count, made);
    pf_properties *set = new_properties(arena, count);
    numbered *sorted = set ? pfi_alloc(arena->context, count, sizeof *sorted) : NULL;
    if (!sorted)
        return false;
    for (size_t i = 0; i < count; i++)
        sorted[i] = (numbered){items[i], i};
    qsort(sorted, count, sizeof *sorted, by_name_then_place);
    for (size_t i = 0; i < count; i++)
        if (i + 1 == count || strcmp(sorted[i].property->name, sorted[i + 1].property->name) != 0)
            set->items[set->count++] = sorted[i].property;
    pfi_free(arena->context, sorted);
    *made = set;
    return true;
}

bool pfi_properties_inherit(pfi_arena *arena, const pf_properties *inherited,
                            const pf_properties *own, const pf_properties **made)
{
    if (!inherited || !own) {
        *made = own ? own : inherited;
        return true;
    }
    pf_properties *set = new_properties(arena, (size_t)inherited->count + (size_t)own->count);
    if (!set)
        return false;
    for (int i = 0, j = 0; i < inherited->count || j < own->count;) {
        int order = i == inherited->count ? 1
                    : j == own->count     ? -1
                                          : strcmp(inherited->items[i]->name, own->items[j]->name);
        set->items[set->count++] = order < 0 ? inherited->items[i] : own->items[j];
        i += order <= 0;
        j += order >= 0;
    }
    *made = set;
    return true;
}

int pf_properties_count(const pf_properties *properties)
{
    return properties ? properties->count : 0;
}

const pf_property *pf_properties_at(const pf_properties *properties, int index)
{
    return properties && index >= 0 && index < properties->count ? properties->items[index] : NULL;
}

static int name_against_item(const void *name, const void *item)
{
    return strcmp(name, (*(const pf_property *const *)item)->name);
}

const pf_property *pf_properties_find(const pf_properties *properties, const char *name)
{
    if (!properties || !name)
        return NULL;
    const pf_property *const *found = bsearch(name, properties->items, (size_t)properties->count,
                                              sizeof(pf_property *), name_against_item);
    return found ? *found : NULL;
}

/* `types` has a bit for each type that will do. */
static const pf_property *find_typed(const pf_properties *properties, const char *name,
                                     unsigned types)
{
    const pf_property *property = pf_properties_find(properties, name);
    return property && (types >> property->type & 1) ? property : NULL;
}

double pf_properties_number(const pf_properties *properties, const char *name, double fallback)
{
    const pf_property *property =
        find_typed(properties, name,
                   1U << PF_PROPERTY_INT | 1U << PF_PROPERTY_FLOAT | 1U << PF_PROPERTY_OBJECT);
    return property ? property->number : fallback;
}

bool pf_properties_bool(const pf_properties *properties, const char *name, bool fallback)
{
    const pf_property *property = find_typed(properties, name, 1U << PF_PROPERTY_BOOL);
    return property ? property->number != 0 : fallback;
}

const char *pf_properties_string(const pf_properties *properties, const char *name,
                                 const char *fallback)
{
    const pf_property *property =
        find_typed(properties, name, 1U << PF_PROPERTY_STRING | 1U << PF_PROPERTY_FILE);
    return property ? property->string : fallback;
}

pf_color pf_properties_color(const pf_properties *properties, const char *name, pf_color fallback)
{
    const pf_property *property = find_typed(properties, name, 1U << PF_PROPERTY_COLOR);
    return property ? property->color : fallback;
}

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than max_nesting */
uint64_t pfi_properties_weight(const pf_properties *properties)
{
    uint64_t weight = 0;
    for (int i = 0; properties && i < properties->count; i++) {
        const pf_property *one = properties->items[i];
        weight += sizeof one + strlen(one->name) + strlen(one->type_name) + strlen(one->string) +
                  pfi_properties_weight(one->members);
    }
    return weight;
}
