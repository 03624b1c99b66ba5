#include "habits.h"
#include "support/testing.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

typedef struct member {
    const char *name;
    json_t *value;
} member;

static bool is_default(member one, habit way)
{
    char number[32];
    snprintf(number, sizeof number, "%lld",
             json_integer_value(one.value) + json_is_true(one.value));
    if (json_is_string(one.value))
        return is_left_out((field){one.name, json_string_value(one.value)}, way);
    if (json_is_integer(one.value) || json_is_boolean(one.value))
        return is_left_out((field){one.name, number}, way);
    return way == NO_DEFAULTS && json_is_null(one.value);
}

/* Its members are not fields, but the frames of a sheet or those of a property's class. */
static bool has_own_keys(const char *name)
{
    return strcmp(name, "frames") == 0 || strcmp(name, "value") == 0;
}

/* Fills an object again, with the same values. */
static void refill(member outer, habit way)
{
    json_t *old = json_copy(outer.value);
    member members[128];
    size_t count = 0;
    assert_true(json_object_size(old) <= COUNT(members));
    for (void *at = json_object_iter(old); at; at = json_object_iter_next(old, at))
        members[count++] = (member){json_object_iter_key(at), json_object_iter_value(at)};
    order_fields(members, count, sizeof *members, way);
    json_object_clear(outer.value);
    if (way == UNKNOWN_FIELDS && count && !has_own_keys(outer.name))
        json_object_set_new(outer.value, "novelty",
                            json_pack("{s[i{sn}]so}", "layers", 1, "x", "text",
                                      json_sprintf("%*s", *outer.name ? 0 : 5000, "}")));
    for (size_t i = 0; i < count; i++)
        if (!is_default(members[i], way))
            json_object_set(outer.value, members[i].name, members[i].value);
    json_decref(old);
}

static json_t *as_real(const json_t *integer)
{
    return json_real(json_number_value(integer));
}

/* Changes the numbers inside, and queues the objects and arrays, each as its name and itself. */
static void visit_inside(member outer, habit way, json_t *queue)
{
    for (void *at = json_object_iter(outer.value); at;
         at = json_object_iter_next(outer.value, at)) {
        json_t *value = json_object_iter_value(at);
        if (way == POINT_ZERO && json_is_integer(value))
            json_object_iter_set_new(outer.value, at, as_real(value));
        else if (json_is_object(value) || json_is_array(value))
            json_array_append_new(queue, json_pack("[sO]", json_object_iter_key(at), value));
    }
    for (size_t i = 0; i < json_array_size(outer.value); i++) {
        json_t *value = json_array_get(outer.value, i);
        if (way == POINT_ZERO && json_is_integer(value))
            json_array_set_new(outer.value, i, as_real(value));
        else if (json_is_object(value) || json_is_array(value))
            json_array_append_new(queue, json_pack("[sO]", "item", value));
    }
}

void resave_json(FILE *out, const char *text, habit way)
{
    json_t *root = json_loads(text, 0, NULL);
    assert_non_null(root);
    json_t *queue = json_pack("[[sO]]", "", root);
    for (size_t i = 0; i < json_array_size(queue); i++) {
        const json_t *entry = json_array_get(queue, i);
        member next = {json_string_value(json_array_get(entry, 0)), json_array_get(entry, 1)};
        visit_inside(next, way, queue);
        refill(next, way);
    }
    char *saved = json_dumps(root, way == ONE_LINE  ? JSON_COMPACT
                                   : way == ESCAPES ? JSON_ENSURE_ASCII | JSON_ESCAPE_SLASH
                                                    : JSON_INDENT(1));
    assert_non_null(saved);
    bool at_margin = false;
    for (const char *at = saved; *at; at++) {
        at_margin = *at == '\n' || (at_margin && *at == ' ');
        fputc(way == TABS && at_margin && *at == ' ' ? '\t' : *at, out);
    }
    free(saved);
    json_decref(queue);
    json_decref(root);
}
