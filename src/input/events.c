/* Checking events, and leaving out of them what a game must not depend on. */
#include "base/numbers.h"
#include "input/devices.h"

#include <string.h>

#define ALL_MODIFIERS (PF_MOD_SHIFT | PF_MOD_CTRL | PF_MOD_ALT | PF_MOD_SUPER)

static bool within(int64_t value, int64_t low, int64_t high)
{
    return value >= low && value <= high;
}

static bool take_number(double given, double limit, double *taken)
{
    *taken = floor(given * PFI_EVENT_STEPS + 0.5) / PFI_EVENT_STEPS;
    return fabs(given) <= limit;
}

static bool take_vector(pf_vec2 given, pf_vec2 *taken)
{
    return take_number(given.x, PF_MAX_COORDINATE, &taken->x) &&
           take_number(given.y, PF_MAX_COORDINATE, &taken->y);
}

static const char *clean_key(const pf_event *given, pf_event *event)
{
    if (!within(given->key, 0, PF_KEY_LIMIT - 1))
        return "key";
    if (given->symbol > 0x10ffff)
        return "symbol";
    event->key = given->key;
    event->symbol = given->symbol;
    event->modifiers = given->modifiers & ALL_MODIFIERS;
    event->repeat = given->repeat && given->type == PF_EVENT_KEY_DOWN;
    return NULL;
}

static const char *clean_window(const pf_event *given, pf_event *event)
{
    event->game_window = given->game_window;
    return within(given->game_window, 0, PF_MAX_WINDOWS - 1) ? NULL : "game_window";
}

static const char *clean_mouse(const pf_event *given, pf_event *event)
{
    const char *fault = clean_window(given, event);
    if (fault)
        return fault;
    event->modifiers = given->modifiers & ALL_MODIFIERS;
    if (!take_vector(given->position, &event->position))
        return "position";
    if (given->type == PF_EVENT_MOUSE_MOVE)
        return take_vector(given->motion, &event->motion) ? NULL : "motion";
    if (given->type == PF_EVENT_MOUSE_WHEEL)
        return take_vector(given->wheel, &event->wheel) ? NULL : "wheel";
    event->mouse_button = given->mouse_button;
    event->repeat = given->repeat && given->type == PF_EVENT_MOUSE_DOWN;
    return within(given->mouse_button, PF_MOUSE_LEFT, PF_MOUSE_FORWARD) ? NULL : "mouse_button";
}

static const char *clean_pad(const pf_event *given, pf_event *event)
{
    event->pad = given->pad;
    if (!within(given->pad, 0, PF_MAX_PADS - 1))
        return "pad";
    if (given->type == PF_EVENT_PAD_ADDED || given->type == PF_EVENT_PAD_REMOVED)
        return NULL;
    event->repeat = given->repeat && given->type != PF_EVENT_PAD_UP;
    if (given->type != PF_EVENT_PAD_AXIS) {
        event->pad_button = given->pad_button;
        return within(given->pad_button, PF_PAD_SOUTH, PF_PAD_RIGHT) ? NULL : "pad_button";
    }
    event->axis = given->axis;
    if (!within(given->axis, PF_AXIS_LEFT_X, PF_AXIS_RIGHT_TRIGGER))
        return "axis";
    return take_number(given->value, 1, &event->value) ? NULL : "value";
}

const char *pfi_event_clean(pf_event *event)
{
    const pf_event given = *event;
    *event = (pf_event){.type = given.type};
    switch (given.type) {
    case PF_EVENT_CLOSE: /* that of the main window is the loop's affair */
        event->type = given.game_window ? PF_EVENT_CLOSE : PF_EVENT_NONE;
        return clean_window(&given, event);
    case PF_EVENT_FOCUS_GAINED:
    case PF_EVENT_FOCUS_LOST:
        return clean_window(&given, event);
    case PF_EVENT_KEY_DOWN:
    case PF_EVENT_KEY_UP:
        return clean_key(&given, event);
    case PF_EVENT_TEXT:
        if (!memchr(given.text, 0, sizeof given.text))
            return "text";
        memcpy(event->text, given.text, strlen(given.text));
        return NULL;
    case PF_EVENT_MOUSE_MOVE:
    case PF_EVENT_MOUSE_DOWN:
    case PF_EVENT_MOUSE_UP:
    case PF_EVENT_MOUSE_WHEEL:
        return clean_mouse(&given, event);
    case PF_EVENT_PAD_ADDED:
    case PF_EVENT_PAD_REMOVED:
    case PF_EVENT_PAD_DOWN:
    case PF_EVENT_PAD_UP:
    case PF_EVENT_PAD_AXIS:
        return clean_pad(&given, event);
    default:
        event->type = PF_EVENT_NONE;
        return NULL;
    }
}
