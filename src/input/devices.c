#include "input/devices.h"

#include "base/hash.h"
#include "base/numbers.h"

static int find_key(const pfi_devices *devices, pf_key key)
{
    for (int i = 0; i < devices->key_count; i++)
        if (devices->keys[i].key == key)
            return i;
    return -1;
}

static bool apply_key(pfi_devices *devices, const pf_event *event)
{
    devices->modifiers = event->modifiers;
    int index = find_key(devices, event->key);
    if (event->type == PF_EVENT_KEY_DOWN) {
        if (index >= 0 || devices->key_count == PFI_MAX_KEYS_DOWN)
            return false;
        devices->keys[devices->key_count++] = (pfi_key_down){event->key, event->symbol};
        return true;
    }
    if (index < 0)
        return false;
    devices->key_count--;
    memmove(devices->keys + index, devices->keys + index + 1,
            (size_t)(devices->key_count - index) * sizeof *devices->keys);
    return true;
}

static unsigned with_bit(unsigned bits, unsigned index, bool set)
{
    return set ? bits | 1U << index : bits & ~(1U << index);
}

static bool apply_mouse(pfi_devices *devices, const pf_event *event)
{
    devices->mouse = event->position;
    devices->mouse_window = event->game_window;
    if (!event->mouse_button)
        return true;
    unsigned before = devices->mouse_buttons;
    devices->mouse_buttons =
        with_bit(before, event->mouse_button, event->type == PF_EVENT_MOUSE_DOWN);
    return devices->mouse_buttons != before;
}

static bool apply_pad(pfi_pad *pad, const pf_event *event)
{
    uint16_t before = pad->buttons;
    if (event->type == PF_EVENT_PAD_REMOVED)
        *pad = (pfi_pad){0};
    else if (event->type == PF_EVENT_PAD_ADDED)
        pad->present = true;
    else if (event->type == PF_EVENT_PAD_AXIS)
        pad->axes[event->axis] = (float)event->value;
    else
        pad->buttons =
            (uint16_t)with_bit(before, event->pad_button, event->type == PF_EVENT_PAD_DOWN);
    return !event->pad_button || pad->buttons != before;
}

/* No ups will come for what is let go from now on. */
static void lose_focus(pfi_devices *devices)
{
    devices->key_count = 0;
    devices->modifiers = devices->mouse_buttons = 0;
    for (int pad = 0; pad < PF_MAX_PADS; pad++)
        devices->pads[pad] = (pfi_pad){.present = devices->pads[pad].present};
}

bool pfi_devices_apply(pfi_devices *devices, const pf_event *event)
{
    switch (event->type) {
    case PF_EVENT_FOCUS_GAINED:
    case PF_EVENT_FOCUS_LOST:
        devices->unfocused = event->type == PF_EVENT_FOCUS_LOST;
        devices->focused_window = event->game_window;
        if (devices->unfocused)
            lose_focus(devices);
        return true;
    case PF_EVENT_KEY_DOWN:
    case PF_EVENT_KEY_UP:
        return apply_key(devices, event);
    case PF_EVENT_MOUSE_MOVE:
    case PF_EVENT_MOUSE_DOWN:
    case PF_EVENT_MOUSE_UP:
    case PF_EVENT_MOUSE_WHEEL:
        return apply_mouse(devices, event);
    case PF_EVENT_PAD_ADDED:
    case PF_EVENT_PAD_REMOVED:
    case PF_EVENT_PAD_DOWN:
    case PF_EVENT_PAD_UP:
    case PF_EVENT_PAD_AXIS:
        return apply_pad(&devices->pads[event->pad], event);
    default:
        return event->type == PF_EVENT_TEXT;
    }
}

/* The first key of `these` that is not down in `those`. */
static pf_event key_missing(const pfi_devices *these, const pfi_devices *those, pf_event_type type)
{
    for (int i = 0; i < these->key_count; i++)
        if (find_key(those, these->keys[i].key) < 0)
            return (pf_event){
                .type = type, .key = these->keys[i].key, .symbol = these->keys[i].symbol};
    return (pf_event){0};
}

static pf_event approach_mouse(const pfi_devices *devices, const pfi_devices *goal)
{
    pf_event event = {.position = goal->mouse, .game_window = goal->mouse_window};
    unsigned differing = devices->mouse_buttons ^ goal->mouse_buttons;
    if (differing) {
        event.mouse_button = (pf_mouse_button)pfi_lowest_bit(differing);
        bool down = goal->mouse_buttons >> event.mouse_button & 1;
        event.type = down ? PF_EVENT_MOUSE_DOWN : PF_EVENT_MOUSE_UP;
    } else if (devices->mouse.x != goal->mouse.x || devices->mouse.y != goal->mouse.y ||
               devices->mouse_window != goal->mouse_window) {
        event.type = PF_EVENT_MOUSE_MOVE;
    }
    return event;
}

static pf_event approach_pad(const pfi_pad *pad, const pfi_pad *goal)
{
    if (pad->present != goal->present)
        return (pf_event){.type = goal->present ? PF_EVENT_PAD_ADDED : PF_EVENT_PAD_REMOVED};
    if (pad->buttons != goal->buttons) {
        int button = pfi_lowest_bit(pad->buttons ^ goal->buttons);
        return (pf_event){.type = goal->buttons >> button & 1 ? PF_EVENT_PAD_DOWN : PF_EVENT_PAD_UP,
                          .pad_button = (pf_pad_button)button};
    }
    for (pf_pad_axis axis = PF_AXIS_LEFT_X; axis <= PF_AXIS_RIGHT_TRIGGER; axis++)
        if (pad->axes[axis] != goal->axes[axis])
            return (pf_event){.type = PF_EVENT_PAD_AXIS, .axis = axis, .value = goal->axes[axis]};
    return (pf_event){0};
}

bool pfi_devices_approach(const pfi_devices *devices, const pfi_devices *goal, pf_event *event)
{
    if (devices->unfocused != goal->unfocused || devices->focused_window != goal->focused_window) {
        *event = (pf_event){.type = goal->unfocused ? PF_EVENT_FOCUS_LOST : PF_EVENT_FOCUS_GAINED,
                            .game_window = goal->focused_window};
        return true;
    }
    *event = key_missing(devices, goal, PF_EVENT_KEY_UP);
    if (!event->type)
        *event = key_missing(goal, devices, PF_EVENT_KEY_DOWN);
    if (!event->type)
        *event = approach_mouse(devices, goal);
    for (int pad = 0; pad < PF_MAX_PADS && !event->type; pad++) {
        *event = approach_pad(&devices->pads[pad], &goal->pads[pad]);
        event->pad = pad;
    }
    event->modifiers = goal->modifiers;
    event->repeat = true;
    pfi_event_clean(event);
    return event->type != PF_EVENT_NONE;
}

uint64_t pfi_devices_hash(uint64_t hash, const pfi_devices *devices)
{
    for (int i = 0; i < devices->key_count; i++)
        hash = pfi_hash_add(hash, (uint64_t)devices->keys[i].key << 32 | devices->keys[i].symbol);
    uint64_t windows = (uint64_t)devices->focused_window << 16 | (uint64_t)devices->mouse_window;
    hash = pfi_hash_add(hash, windows << 32 | (uint64_t)devices->modifiers << 16 |
                                  devices->mouse_buttons << 1 | devices->unfocused);
    hash = pfi_hash_vec2(hash, devices->mouse);
    for (const pfi_pad *pad = devices->pads; pad < devices->pads + PF_MAX_PADS; pad++) {
        hash = pfi_hash_add(hash, (uint64_t)pad->buttons << 1 | pad->present);
        for (int axis = PF_AXIS_LEFT_X; axis <= PF_AXIS_RIGHT_TRIGGER; axis++)
            hash = pfi_hash_double(hash, pad->axes[axis]);
    }
    return hash;
}
