#include "import/property_list.h"

#include "content/properties.h"

const char *pfi_keep_string(pfi_arena *arena, const char *string)
{
    const char *copy = string && *string ? pfi_arena_string(arena, string) : NULL;
    return copy ? copy : "";
}

const char *pfi_keep_part(pfi_arena *arena, const char *string, size_t length)
{
    char *copy = pfi_arena_alloc(arena, length + 1, 1);
    for (size_t i = 0; copy && i < length; i++)
        copy[i] = string[i];
    return copy ? copy : "";
}

void pfi_list_add(pfi_property_list *list, pf_property property)
{
    property.name = pfi_keep_string(list->arena, property.name);
    property.type_name = pfi_keep_string(list->arena, property.type_name);
    property.string = pfi_keep_string(list->arena, property.string);
    const pf_property *copy = pfi_arena_copy(list->arena, &property, 1, sizeof property);
    if (copy)
        (void)PFI_PUSH(list->arena->context, list->items, copy);
}

void pfi_list_add_string(pfi_property_list *list, const char *name, const char *string)
{
    pfi_list_add(list, (pf_property){.name = name, .type = PF_PROPERTY_STRING, .string = string});
}

void pfi_list_add_int(pfi_property_list *list, const char *name, double number)
{
    pfi_list_add(list, (pf_property){.name = name, .type = PF_PROPERTY_INT, .number = number});
}

void pfi_list_add_color(pfi_property_list *list, const char *name, pf_color color)
{
    pfi_list_add(list, (pf_property){.name = name, .type = PF_PROPERTY_COLOR, .color = color});
}

static const pf_properties *finish(pfi_property_list *list, bool as_set)
{
    const pf_properties *made = NULL;
    (as_set ? pfi_properties_set : pfi_properties_list)(list->arena, list->items.items,
                                                        list->items.count, &made);
    pfi_free(list->arena->context, list->items.items);
    *list = (pfi_property_list){.arena = list->arena};
    return made;
}

void pfi_list_add_list(pfi_property_list *list, const char *name, pfi_property_list *members)
{
    pfi_list_add(
        list,
        (pf_property){.name = name, .type = PF_PROPERTY_LIST, .members = finish(members, false)});
}

void pfi_list_add_class(pfi_property_list *list, const char *name, const char *type_name,
                        pfi_property_list *members)
{
    pfi_list_add(list, (pf_property){.name = name,
                                     .type = PF_PROPERTY_CLASS,
                                     .type_name = type_name,
                                     .members = finish(members, true)});
}

const pf_properties *pfi_list_to_set(pfi_property_list *list)
{
    return finish(list, true);
}
