#include "import/tiled/node.h"

#include "base/files.h"
#include "import/text.h"

#include <math.h>
#include <playfield/grid.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static bool nests(const pfi_node *node)
{
    return pfi_word_index("group property item", node->name) >= 0;
}

/* Groups count apart from the properties inside them. */
static int depth_of(const pfi_node *node)
{
    if (!node->parent || !nests(node))
        return 0;
    return pfi_node_is(node, "group") == pfi_node_is(node->parent, "group")
               ? node->parent->depth + 1
               : 1;
}

pfi_node *pfi_node_add(pfi_document *document, pfi_node *parent, const char *name, int line)
{
    size_t name_size = strlen(name) + 1;
    pfi_node *node = pfi_arena_alloc(&document->arena, 1, sizeof *node + name_size);
    if (!node)
        return NULL;
    *node = (pfi_node){.document = document,
                       .parent = parent,
                       .name = memcpy(node + 1, name, name_size),
                       .line = line};
    node->depth = depth_of(node);
    int limit = document->load->context->settings.max_nesting;
    if (node->depth > limit) {
        pfi_document_report(document, line, PF_ERROR_LIMIT, "%s are nested past the limit of %d",
                            pfi_node_is(node, "group") ? "groups" : "properties", limit);
        return NULL;
    }
    if (!parent)
        return document->root = node;
    *(parent->last ? &parent->last->next : &parent->first) = node;
    return parent->last = node;
}

bool pfi_node_set(pfi_node *node, const char *name, const char *value, size_t length, int line)
{
    if (!length)
        return true;
    size_t name_size = strlen(name) + 1;
    pfi_attribute *attribute =
        pfi_arena_alloc(&node->document->arena, 1, sizeof *attribute + name_size + length + 1);
    if (!attribute)
        return false;
    char *strings = (char *)(attribute + 1);
    *attribute = (pfi_attribute){.next = node->attributes,
                                 .name = memcpy(strings, name, name_size),
                                 .value = memcpy(strings + name_size, value, length),
                                 .line = line};
    node->attributes = attribute;
    return true;
}

bool pfi_node_is(const pfi_node *node, const char *name)
{
    return node->name[0] == name[0] && strcmp(node->name, name) == 0;
}

pfi_node *pfi_node_find(pfi_node *node, const char *name)
{
    while (node && !pfi_node_is(node, name))
        node = node->next;
    if (!node || !pfi_node_ok(node))
        return NULL;
    node->used = true;
    return node;
}

int pfi_node_count(const pfi_node *parent, const char *name)
{
    int count = 0;
    for (const pfi_node *child = parent->first; child; child = child->next)
        count += pfi_node_is(child, name);
    return count;
}

pfi_node *pfi_node_after(const pfi_node *node, const pfi_node *top, bool enter)
{
    if (enter && node->first)
        return node->first;
    while (node != top && !node->next)
        node = node->parent;
    return node == top ? NULL : node->next;
}

pfi_attribute *pfi_node_attribute(const pfi_node *node, const char *name)
{
    for (pfi_attribute *at = node ? node->attributes : NULL; at; at = at->next)
        if (at->name[0] == name[0] && strcmp(at->name, name) == 0) {
            at->used = true;
            return at;
        }
    return NULL;
}

const char *pfi_node_string(const pfi_node *node, const char *name)
{
    const pfi_attribute *attribute = pfi_node_attribute(node, name);
    return attribute ? attribute->value : "";
}

const char *pfi_node_copy(const pfi_node *node, const char *name, pfi_arena *arena)
{
    const char *copy = pfi_arena_string(arena, pfi_node_string(node, name));
    return copy ? copy : "";
}

const char *pfi_node_path(const pfi_node *node, const char *name, pfi_arena *arena)
{
    const pfi_attribute *attribute = pfi_node_attribute(node, name);
    const char *path =
        attribute ? pfi_path_resolve(arena, node->document->path, attribute->value) : NULL;
    return path ? path : "";
}

static void warn_ignored(const pfi_node *node, const pfi_attribute *attribute, const char *wanted)
{
    pfi_node_warn(node, attribute->name, "the %s \"%.60s\" is not %s, and is ignored",
                  attribute->name, attribute->value, wanted);
}

static bool check_range(const pfi_node *node, const pfi_attribute *attribute, double number,
                        double low, double high)
{
    if (number < low && low >= 0)
        return pfi_document_fail(node->document, attribute->line, PF_ERROR_FORMAT,
                                 "the %s of the %s is %.60s, and cannot be less than %.0f",
                                 attribute->name, node->name, attribute->value, low);
    return (number >= low && number <= high) ||
           pfi_document_fail(node->document, attribute->line, PF_ERROR_LIMIT,
                             "the %s of the %s is %.60s, which is past the limit of %.0f",
                             attribute->name, node->name, attribute->value,
                             number < low ? low : high);
}

static int64_t read_whole(const pfi_node *node, const char *name, int fallback, double low,
                          double high)
{
    const pfi_attribute *attribute = pfi_node_attribute(node, name);
    double number;
    if (!attribute)
        return fallback;
    if (pfi_parse_number(attribute->value, &number) && number == floor(number))
        return check_range(node, attribute, number, low, high) ? (int64_t)number : fallback;
    pfi_document_report(node->document, attribute->line, PF_ERROR_FORMAT,
                        "the %s of the %s is \"%.60s\", which is not a whole number", name,
                        node->name, attribute->value);
    return fallback;
}

int pfi_node_int(const pfi_node *node, const char *name, int fallback, int low, int high)
{
    return (int)read_whole(node, name, fallback, low, high);
}

uint32_t pfi_node_gid(const pfi_node *node, const char *name)
{
    /* Some writers give a flipped tile as a negative number, and some give no tile as -1. */
    int64_t gid = read_whole(node, name, 0, INT32_MIN, UINT32_MAX);
    return gid == -1 ? 0 : (uint32_t)gid;
}

double pfi_node_number(const pfi_node *node, const char *name, double fallback)
{
    const pfi_attribute *attribute = pfi_node_attribute(node, name);
    double number;
    if (!attribute)
        return fallback;
    if (pfi_parse_number(attribute->value, &number))
        return check_range(node, attribute, number, -PF_MAX_COORDINATE, PF_MAX_COORDINATE)
                   ? number
                   : fallback;
    warn_ignored(node, attribute, "a number");
    return fallback;
}

int pfi_node_rounded(const pfi_node *node, const char *name, int fallback)
{
    const pfi_attribute *attribute = pfi_node_attribute(node, name);
    double number;
    if (!attribute)
        return fallback;
    if (pfi_parse_number(attribute->value, &number) && number >= INT32_MIN && number <= INT32_MAX)
        return (int)floor(number + 0.5);
    warn_ignored(node, attribute, "a number of 32 bits");
    return fallback;
}

bool pfi_node_bool(const pfi_node *node, const char *name, bool fallback)
{
    const pfi_attribute *attribute = pfi_node_attribute(node, name);
    if (attribute && !pfi_parse_bool(attribute->value, &fallback))
        warn_ignored(node, attribute, "true or false");
    return fallback;
}

pf_color pfi_node_color(const pfi_node *node, const char *name, pf_color fallback)
{
    const pfi_attribute *attribute = pfi_node_attribute(node, name);
    if (attribute &&
        (*attribute->value != '#' || !pfi_parse_color(attribute->value + 1, &fallback)))
        warn_ignored(node, attribute, "#RRGGBB or #AARRGGBB");
    return fallback;
}

int pfi_node_choice(const pfi_node *node, const char *name, const char *words)
{
    const char *value = pfi_node_string(node, name);
    int index = *value ? pfi_word_index(words, value) : 0;
    if (index < 0)
        pfi_node_warn(node, name, "the %s \"%.60s\" is not supported, so \"%.*s\" is used", name,
                      value, (int)strcspn(words, " "), words);
    return index < 0 ? 0 : index;
}

const char *pfi_node_class(const pfi_node *node, pfi_arena *arena)
{
    bool has_type = pfi_node_attribute(node, "type");
    return pfi_node_copy(node, has_type && !pfi_node_attribute(node, "class") ? "type" : "class",
                         arena);
}

int pfi_node_line(const pfi_node *node, const char *name)
{
    const pfi_attribute *attribute = pfi_node_attribute(node, name);
    return attribute ? attribute->line : node->line;
}

void pfi_document_report(const pfi_document *document, int line, pf_error error, const char *format,
                         ...)
{
    char cause[PFI_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    pfi_report(document->load->context, error, "%s:%d: %s", document->path, line, cause);
}

void pfi_node_blame(const pfi_node *node, const char *name)
{
    pfi_place_error(node->document->load->context, node->document->path, pfi_node_line(node, name));
}

void pfi_node_warn(const pfi_node *node, const char *name, const char *format, ...)
{
    char cause[PFI_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    pfi_load_warn(node->document->load, node->document->path, pfi_node_line(node, name), cause);
}
