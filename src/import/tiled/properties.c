#include "content/properties.h"
#include "import/text.h"
#include "import/tiled/build.h"

#include <string.h>

/* In the order of pf_property_type. */
static const char type_names[] = "string int float bool color file object class list";

static bool is_property(const pfi_node *node)
{
    return pfi_node_is(node, "property") || pfi_node_is(node, "item");
}

/* The children of that name have been read. */
static const pf_properties *gather(pfi_node *parent, const char *name, pfi_arena *arena)
{
    size_t count = (size_t)pfi_node_count(parent, name);
    const pf_property **items =
        count ? pfi_arena_alloc(&parent->document->arena, count, sizeof *items) : NULL;
    if (!items)
        return NULL;
    count = 0;
    PFI_EACH_CHILD (child, parent, name)
        items[count++] = child->property;
    const pf_properties *made = NULL;
    if (strcmp(name, "item") == 0)
        pfi_properties_list(arena, items, count, &made);
    else
        pfi_properties_set(arena, items, count, &made);
    return made;
}

/* False if the text is not a value of the property's type. */
static bool read_value(pfi_node *node, pfi_arena *arena, pf_property *property)
{
    const char *text = pfi_node_string(node, "value");
    bool truth = false;
    switch (property->type) {
    case PF_PROPERTY_STRING:
        property->string = pfi_node_copy(node, "value", arena);
        return true;
    case PF_PROPERTY_FILE:
        property->string = pfi_node_path(node, "value", arena);
        return true;
    case PF_PROPERTY_CLASS:
    case PF_PROPERTY_LIST:
        property->members =
            gather(node, property->type == PF_PROPERTY_LIST ? "item" : "property", arena);
        return true;
    case PF_PROPERTY_COLOR:
        return !*text || pfi_parse_color(text + (*text == '#'), &property->color);
    case PF_PROPERTY_BOOL:
        if (*text && !pfi_parse_bool(text, &truth))
            return false;
        property->number = truth;
        return true;
    default:
        return !*text || pfi_parse_number(text, &property->number);
    }
}

static void read_property(pfi_node *node, pfi_arena *arena)
{
    pf_property *property = pfi_arena_alloc(arena, 1, sizeof *property);
    if (!property)
        return;
    pf_property plain = {.name = pfi_node_copy(node, "name", arena),
                         .type_name = pfi_node_copy(node, "propertytype", arena),
                         .string = ""};
    *property = plain;
    property->type = (pf_property_type)pfi_node_choice(node, "type", type_names);
    if (!read_value(node, arena, property)) {
        pfi_node_warn(node, "value", "property \"%s\" is not a valid %s, and is kept as a string",
                      plain.name, pfi_node_string(node, "type"));
        *property = plain;
        read_value(node, arena, property);
    }
    node->property = property;
}

static pfi_node *innermost_first(pfi_node *node)
{
    while (node->first && is_property(node))
        node = node->first;
    return node;
}

/* Reads what a property holds before the property itself. */
static void read_nested(pfi_node *top, pfi_arena *arena)
{
    for (pfi_node *node = innermost_first(top); pfi_node_ok(node);
         node = node->next ? innermost_first(node->next) : node->parent) {
        if (is_property(node))
            read_property(node, arena);
        if (node == top)
            break;
    }
}

const pf_properties *pfi_read_properties(pfi_node *owner, pfi_arena *arena,
                                         const pf_properties *inherited)
{
    PFI_EACH_CHILD (child, owner, "property")
        read_nested(child, arena);
    const pf_properties *made = NULL;
    pfi_properties_inherit(arena, inherited, gather(owner, "property", arena), &made);
    return made;
}
