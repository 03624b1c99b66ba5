#include "import/json_values.h"

#include "import/text.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

pfi_json_reader pfi_json_within(const pfi_json_reader *outer, const char *noun, const char *name)
{
    pfi_json_reader inner = {outer->load, outer->path, ""};
    snprintf(inner.place, sizeof inner.place, "%.160s%.20s \"%.60s\": ", outer->place, noun, name);
    return inner;
}

void pfi_json_report(const pfi_json_reader *in, pf_error error, const char *format, ...)
{
    char cause[PFI_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    pfi_report(in->load->context, error, "%s: %s%s", in->path, in->place, cause);
}

void pfi_json_warn(const pfi_json_reader *in, const char *format, ...)
{
    char cause[PFI_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    pfi_load_warn(in->load, in->path, 0, cause);
}

static bool is_missing(const json_t *value)
{
    return !value || json_is_null(value);
}

static double checked(const pfi_json_reader *in, const json_t *value, const char *key,
                      pfi_range range)
{
    double number = is_missing(value) ? range.fallback : json_number_value(value);
    if (!is_missing(value) && !json_is_number(value))
        pfi_json_report(in, PF_ERROR_FORMAT, "\"%s\" should be a number", key);
    else if (number >= range.low && number <= range.high)
        return number;
    else if (is_missing(value))
        pfi_json_report(in, PF_ERROR_FORMAT, "\"%s\" is missing", key);
    else
        pfi_json_report(in, PF_ERROR_LIMIT, "\"%s\" is %.10g, past the limits of %.10g to %.10g",
                        key, number, range.low, range.high);
    return fmax(range.low, fmin(0, range.high));
}

double pfi_json_number(const pfi_json_reader *in, const json_t *object, const char *key,
                       pfi_range range)
{
    return checked(in, json_object_get(object, key), key, range);
}

int pfi_json_int(const pfi_json_reader *in, const json_t *object, const char *key, pfi_range range)
{
    return (int)floor(pfi_json_number(in, object, key, range) + 0.5);
}

double pfi_json_item(const pfi_json_reader *in, const json_t *object, const char *key, size_t index,
                     pfi_range range)
{
    return checked(in, json_array_get(pfi_json_array(in, object, key), index), key, range);
}

int pfi_json_whole(const json_t *value)
{
    double number = json_is_number(value) ? json_number_value(value) : -1;
    return number >= 0 && number <= INT32_MAX && number == (int)number ? (int)number : -1;
}

static json_t *of_type(const pfi_json_reader *in, const json_t *object, const char *key,
                       json_type type, const char *noun)
{
    json_t *value = json_object_get(object, key);
    if (is_missing(value))
        return NULL;
    if (json_typeof(value) == type || (type == JSON_TRUE && json_is_false(value)))
        return value;
    pfi_json_report(in, PF_ERROR_FORMAT, "\"%s\" should be %s", key, noun);
    return NULL;
}

const char *pfi_json_string(const pfi_json_reader *in, const json_t *object, const char *key)
{
    const json_t *value = of_type(in, object, key, JSON_STRING, "a string");
    return value ? json_string_value(value) : "";
}

bool pfi_json_bool(const pfi_json_reader *in, const json_t *object, const char *key, bool fallback)
{
    const json_t *value = of_type(in, object, key, JSON_TRUE, "true or false");
    return value ? json_is_true(value) : fallback;
}

pf_color pfi_json_color(const pfi_json_reader *in, const json_t *object, const char *key,
                        pf_color fallback)
{
    const char *text = pfi_json_string(in, object, key);
    pf_color color = fallback;
    if (*text && !pfi_parse_color(text + (*text == '#'), &color))
        pfi_json_report(in, PF_ERROR_FORMAT, "\"%s\" is \"%.24s\", which is not a colour", key,
                        text);
    return color;
}

json_t *pfi_json_array(const pfi_json_reader *in, const json_t *object, const char *key)
{
    return of_type(in, object, key, JSON_ARRAY, "an array");
}

json_t *pfi_json_object(const pfi_json_reader *in, const json_t *object, const char *key)
{
    return of_type(in, object, key, JSON_OBJECT, "an object");
}

const pf_image *pfi_json_picture(const pfi_json_reader *in, const char *reference)
{
    pfi_arena arena = {.context = in->load->context};
    const char *path = pfi_json_ok(in) ? pfi_path_resolve(&arena, in->path, reference) : NULL;
    const pf_image *image = path ? pfi_load_picture(in->load, path, 0) : NULL;
    if (path && !image)
        pfi_place_error(arena.context, in->path, 0);
    pfi_arena_free(&arena);
    return image;
}
