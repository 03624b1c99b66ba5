#include "import/json_cursor.h"

#include "base/memory.h"
#include "base/table.h"
#include "import/text.h"

#include <string.h>

static bool is_between_values(char c)
{
    return c == ',' || c == ':' || c == ']' || c == '}' || pfi_is_space(c);
}

static void settle(pfi_json_cursor *cursor)
{
    for (; is_between_values(*cursor->at); cursor->at++)
        cursor->line += *cursor->at == '\n';
}

pfi_json_cursor pfi_json_start(const char *text)
{
    pfi_json_cursor cursor = {text, 1};
    settle(&cursor);
    return cursor;
}

void pfi_json_enter(pfi_json_cursor *cursor)
{
    cursor->at++;
    settle(cursor);
}

/* The closing quote of the string that starts here, or the last character of the text. */
static const char *string_end(const char *at)
{
    for (bool escaped = false; at[1]; escaped = !escaped && *at == '\\')
        if (*++at == '"' && !escaped)
            break;
    return at;
}

size_t pfi_json_skip(pfi_json_cursor *cursor)
{
    const char *at = cursor->at;
    for (int depth = 0; *at && (depth || !is_between_values(*at)); at++) {
        if (*at == '"')
            at = string_end(at);
        depth += (*at == '{' || *at == '[') - (*at == '}' || *at == ']');
        cursor->line += *at == '\n';
    }
    size_t length = (size_t)(at - cursor->at);
    cursor->at = at;
    settle(cursor);
    return length;
}

pfi_json_cursor pfi_json_find(pfi_json_cursor object, const char *key)
{
    size_t length = strlen(key);
    for (pfi_json_enter(&object); *object.at == '"'; pfi_json_skip(&object)) {
        const char *start = object.at;
        if (pfi_json_skip(&object) == length + 2 && memcmp(start + 1, key, length) == 0)
            return object;
    }
    return (pfi_json_cursor){0};
}

/* Another key follows, so the comma goes too. */
static void blank_member(char *key)
{
    pfi_json_cursor next = {key, 0};
    pfi_json_skip(&next);
    pfi_json_skip(&next);
    for (; key < next.at; key++)
        *key = *key == '\n' ? '\n' : ' ';
}

bool pfi_json_drop_repeated_keys(pf_context *context, char *text, size_t size)
{
    PFI_ARRAY(size_t) objects = {0}; /* where each that is open starts */
    PFI_ARRAY(char *) keys = {0};
    pfi_table places = {0}; /* in `keys`, by object and key */
    bool ok = true;
    for (char *at = text; ok && at < text + size; at++) {
        if (*at == '{')
            ok = PFI_PUSH(context, objects, (size_t)(at - text));
        else if (*at == '}' && objects.count)
            objects.count--;
        if (*at != '"')
            continue;
        char *key = at;
        at += string_end(at) - at;
        if (!objects.count || *pfi_skip_spaces(at + 1) != ':')
            continue;
        uint64_t hash = pfi_hash_bytes(pfi_hash_number(objects.items[objects.count - 1]), key,
                                       (size_t)(at - key));
        uint32_t earlier = pfi_table_get(&places, hash);
        if (earlier < keys.count && memcmp(keys.items[earlier], key, (size_t)(at + 1 - key)) == 0)
            blank_member(keys.items[earlier]);
        ok = pfi_table_put(context, &places, hash, (uint32_t)keys.count) &&
             PFI_PUSH(context, keys, key);
    }
    pfi_free(context, objects.items);
    pfi_free(context, keys.items);
    pfi_table_free(context, &places);
    return ok;
}
