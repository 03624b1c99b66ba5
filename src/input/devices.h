/* What the keyboard, the mouse and the pads are doing, as their events have told it. */
#ifndef PFI_INPUT_DEVICES_H
#define PFI_INPUT_DEVICES_H

#include <playfield/event.h>

enum {
    PFI_MAX_KEYS_DOWN = 32,
    PFI_EVENT_STEPS = 65536 /* the fractions in an event are whole numbers of these parts */
};

typedef struct pfi_key_down {
    pf_key key;
    uint32_t symbol;
} pfi_key_down;

typedef struct pfi_pad {
    bool present;
    uint16_t buttons;                      /* a bit for each pf_pad_button */
    float axes[PF_AXIS_RIGHT_TRIGGER + 1]; /* exact, since events come in steps */
} pfi_pad;

/* A value, which starts zeroed. */
typedef struct pfi_devices {
    pfi_key_down keys[PFI_MAX_KEYS_DOWN]; /* in the order of their presses */
    int key_count;
    unsigned modifiers;
    unsigned mouse_buttons; /* a bit for each pf_mouse_button */
    pf_vec2 mouse;
    bool unfocused;
    int focused_window, mouse_window;
    pfi_pad pads[PF_MAX_PADS];
} pfi_devices;

/* Keeps only what a game may depend on, so that a replay holds all of it. The type of an event that
 * is not input becomes PF_EVENT_NONE. Gives NULL, or the name of a field that is out of range.
 * Everything else in this folder takes events that have been through it.
 *
 * `repeat` on any press, or on an axis, says that it began earlier: it holds, but does not press.
 */
const char *pfi_event_clean(pf_event *event);

/* False if the event says nothing new, like a second down of a key. */
bool pfi_devices_apply(pfi_devices *devices, const pf_event *event);
/* Gives the next event on the way from `devices` to `goal`. False once they are the same. */
bool pfi_devices_approach(const pfi_devices *devices, const pfi_devices *goal, pf_event *event);
uint64_t pfi_devices_hash(uint64_t hash, const pfi_devices *devices);

#endif
