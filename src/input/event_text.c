#include "input/event_text.h"

#include "input/devices.h"
#include "input/trigger.h"

#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

/* Five decimals tell every two steps apart. They are made by hand, as printf follows the locale. */
#define DECIMALS 100000

static const char *const types[] = {
    [PF_EVENT_CLOSE] = "close",           [PF_EVENT_FOCUS_GAINED] = "focus_gained",
    [PF_EVENT_FOCUS_LOST] = "focus_lost", [PF_EVENT_KEY_DOWN] = "key_down",
    [PF_EVENT_KEY_UP] = "key_up",         [PF_EVENT_TEXT] = "text",
    [PF_EVENT_MOUSE_MOVE] = "mouse_move", [PF_EVENT_MOUSE_DOWN] = "mouse_down",
    [PF_EVENT_MOUSE_UP] = "mouse_up",     [PF_EVENT_MOUSE_WHEEL] = "mouse_wheel",
    [PF_EVENT_PAD_ADDED] = "pad_added",   [PF_EVENT_PAD_REMOVED] = "pad_removed",
    [PF_EVENT_PAD_DOWN] = "pad_down",     [PF_EVENT_PAD_UP] = "pad_up",
    [PF_EVENT_PAD_AXIS] = "pad_axis"};

typedef enum field_kind {
    WHOLE,
    CODE, /* a whole number that may have a name */
    FRACTION,
    FLAG,
    TEXT
} field_kind;

typedef struct event_field {
    const char *name;
    size_t offset;
    field_kind kind;
    pfi_device device;
} event_field;

#define AT(member) .offset = offsetof(pf_event, member)

static const event_field fields[] = {
    {"key", AT(key), CODE, PFI_KEY},
    {"symbol", AT(symbol), .kind = WHOLE},
    {"text", AT(text), .kind = TEXT},
    {"mouse_button", AT(mouse_button), CODE, PFI_MOUSE},
    {"x", AT(position.x), .kind = FRACTION},
    {"y", AT(position.y), .kind = FRACTION},
    {"motion_x", AT(motion.x), .kind = FRACTION},
    {"motion_y", AT(motion.y), .kind = FRACTION},
    {"wheel_x", AT(wheel.x), .kind = FRACTION},
    {"wheel_y", AT(wheel.y), .kind = FRACTION},
    {"pad", AT(pad), .kind = WHOLE},
    {"pad_button", AT(pad_button), CODE, PFI_PAD_BUTTON},
    {"axis", AT(axis), .kind = WHOLE},
    {"value", AT(value), .kind = FRACTION},
    {"modifiers", AT(modifiers), .kind = WHOLE},
    {"game_window", AT(game_window), .kind = WHOLE},
    {"repeat", AT(repeat), .kind = FLAG},
};

_Static_assert(sizeof(pf_mouse_button) == sizeof(uint32_t) && sizeof(int) == sizeof(uint32_t),
               "every whole field has one size");

char *pfi_escape(char *word, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        unsigned char byte = ((const unsigned char *)bytes)[i];
        word += sprintf(word, byte <= ' ' || byte > '~' || byte == '%' ? "%%%02x" : "%c", byte);
    }
    *word = '\0';
    return word;
}

size_t pfi_unescape(pfi_span word, void *bytes, size_t room)
{
    size_t size = 0;
    for (size_t i = 0; i < word.length; i++, size++) {
        uint64_t byte = (unsigned char)word.start[i];
        if (byte == '%') {
            if (i + 2 >= word.length ||
                !pfi_span_number((pfi_span){word.start + i + 1, 2}, 16, &byte))
                return SIZE_MAX;
            i += 2;
        }
        if (size < room)
            ((unsigned char *)bytes)[size] = (unsigned char)byte;
    }
    return size;
}

static char *format_fraction(char *text, double value)
{
    long long parts = (long long)floor(fabs(value) * DECIMALS + 0.5);
    text +=
        sprintf(text, "%s%lld.%05lld", value < 0 ? "-" : "", parts / DECIMALS, parts % DECIMALS);
    while (text[-1] == '0')
        text--;
    return text - (text[-1] == '.');
}

static bool parse_fraction(pfi_span word, double *value)
{
    bool negative = pfi_span_skip(&word, "-");
    pfi_span before;
    uint64_t whole, parts = 0;
    if ((pfi_span_cut(&word, '.', &before) && !pfi_span_number(word, 10, &parts)) ||
        !pfi_span_number(before, 10, &whole))
        return false;
    *value = (double)parts;
    for (size_t i = 0; i < word.length; i++)
        *value /= 10;
    *value = (negative ? -1 : 1) * (*value + (double)whole);
    return true;
}

/* Writes nothing for a zero. */
static char *format_value(char *text, const event_field *field, const char *place)
{
    uint32_t whole;
    double fraction;
    switch (field->kind) {
    case TEXT:
        return pfi_escape(text, place, strlen(place));
    case FLAG:
        return *place ? text + sprintf(text, "1") : text;
    case FRACTION:
        memcpy(&fraction, place, sizeof fraction);
        return fraction != 0 ? format_fraction(text, fraction) : text;
    default:
        memcpy(&whole, place, sizeof whole);
        const char *name = field->kind == CODE ? pfi_code_name(field->device, whole) : NULL;
        if (name)
            return text + sprintf(text, "%s", name);
        return whole ? text + sprintf(text, "%lu", (unsigned long)whole) : text;
    }
}

void pfi_event_format(const pf_event *event, char text[PFI_EVENT_TEXT])
{
    text += sprintf(text, "%s", types[event->type]);
    for (const event_field *field = fields; field < fields + PFI_COUNT(fields); field++) {
        char *value = text + sprintf(text, " %s=", field->name);
        char *end = format_value(value, field, (const char *)event + field->offset);
        text = end > value ? end : text;
    }
    *text = '\0';
}

static bool parse_whole(const event_field *field, pfi_span word, uint32_t *whole)
{
    if (field->kind == CODE && pfi_code_named(field->device, word, whole))
        return true;
    uint64_t number;
    bool good = pfi_span_number(word, 10, &number) && number <= INT_MAX;
    *whole = (uint32_t)number;
    return good;
}

static bool parse_value(const event_field *field, pfi_span word, pf_event *event)
{
    char *place = (char *)event + field->offset;
    uint32_t whole;
    double fraction;
    switch (field->kind) {
    case TEXT:
        return pfi_unescape(word, event->text, sizeof event->text) < sizeof event->text;
    case FLAG:
        return *(bool *)place = pfi_span_is(word, "1");
    case FRACTION:
        return parse_fraction(word, &fraction) && memcpy(place, &fraction, sizeof fraction);
    default:
        return parse_whole(field, word, &whole) && memcpy(place, &whole, sizeof whole);
    }
}

static bool parse_field(pfi_span word, pf_event *event)
{
    pfi_span name;
    pfi_span_cut(&word, '=', &name);
    for (size_t i = 0; i < PFI_COUNT(fields); i++)
        if (pfi_span_is(name, fields[i].name))
            return parse_value(&fields[i], word, event);
    return false;
}

bool pfi_event_parse(pfi_span line, pf_event *event, pfi_span *fault)
{
    *event = (pf_event){0};
    *fault = pfi_span_word(&line);
    for (size_t type = 0; type < PFI_COUNT(types); type++)
        if (types[type] && pfi_span_is(*fault, types[type]))
            event->type = (pf_event_type)type;
    if (!event->type)
        return false;
    while ((*fault = pfi_span_word(&line)).length)
        if (!parse_field(*fault, event))
            return false;
    const char *field = pfi_event_clean(event);
    if (!event->type) /* the main window's closing is no input */
        field = "game_window";
    if (field)
        *fault = pfi_span_of(field);
    return !field;
}
