/* Events: what the player does, and what happens to windows. All the windows of a context share
 * one queue, which exists while any of them does. Use it on the main thread. */
#ifndef PLAYFIELD_EVENT_H
#define PLAYFIELD_EVENT_H

#include "context.h"
#include "key.h"

PF_BEGIN_API

/* What an event is. Each names the fields of pf_event that it sets. Later versions add types: skip
 * those. */
typedef enum pf_event_type {
    PF_EVENT_NONE,
    PF_EVENT_CLOSE,  /* the player asks for it; the window stays until you destroy it */
    PF_EVENT_RESIZE, /* size */
    PF_EVENT_FOCUS_GAINED,
    PF_EVENT_FOCUS_LOST,
    PF_EVENT_KEY_DOWN,    /* key, symbol, modifiers, repeat */
    PF_EVENT_KEY_UP,      /* key, symbol, modifiers */
    PF_EVENT_TEXT,        /* text; see pf_window_set_typing */
    PF_EVENT_MOUSE_MOVE,  /* position, motion, modifiers */
    PF_EVENT_MOUSE_DOWN,  /* position, mouse_button, modifiers */
    PF_EVENT_MOUSE_UP,    /* position, mouse_button, modifiers */
    PF_EVENT_MOUSE_WHEEL, /* position, wheel, modifiers */
    PF_EVENT_PAD_ADDED,   /* pad; also sent for each that was there from the start */
    PF_EVENT_PAD_REMOVED, /* pad */
    PF_EVENT_PAD_DOWN,    /* pad, pad_button */
    PF_EVENT_PAD_UP,      /* pad, pad_button */
    PF_EVENT_PAD_AXIS     /* pad, axis, value */
} pf_event_type;

/* The mouse's buttons. */
typedef enum pf_mouse_button {
    PF_MOUSE_NONE,
    PF_MOUSE_LEFT,
    PF_MOUSE_MIDDLE,
    PF_MOUSE_RIGHT,
    PF_MOUSE_BACK,
    PF_MOUSE_FORWARD
} pf_mouse_button;

/* A gamepad's buttons, by position, whatever is printed on them. */
typedef enum pf_pad_button {
    PF_PAD_NONE,
    PF_PAD_SOUTH,
    PF_PAD_EAST,
    PF_PAD_WEST,
    PF_PAD_NORTH,
    PF_PAD_BACK,
    PF_PAD_GUIDE,
    PF_PAD_START,
    PF_PAD_LEFT_STICK,
    PF_PAD_RIGHT_STICK,
    PF_PAD_LEFT_SHOULDER,
    PF_PAD_RIGHT_SHOULDER,
    PF_PAD_UP,
    PF_PAD_DOWN,
    PF_PAD_LEFT,
    PF_PAD_RIGHT
} pf_pad_button;

/* A gamepad's sticks and triggers. */
typedef enum pf_pad_axis {
    PF_AXIS_NONE,
    PF_AXIS_LEFT_X,
    PF_AXIS_LEFT_Y,
    PF_AXIS_RIGHT_X,
    PF_AXIS_RIGHT_Y,
    PF_AXIS_LEFT_TRIGGER,
    PF_AXIS_RIGHT_TRIGGER
} pf_pad_axis;

/* The most gamepads in use at once. One more is ignored, with a warning. */
#define PF_MAX_PADS 16
/* The most windows that a game has, the main one included. */
#define PF_MAX_WINDOWS 8

/* Plain data that may be copied, kept or made by hand. Like a descriptor, it grows at its end.
 * Fields that its type does not set are zero. */
typedef struct pf_event {
    pf_event_type type;
    uint32_t window; /* the `id` in its pf_window_info; 0 for pads, and to close all windows */

    pf_key key;
    uint32_t symbol;    /* the Unicode code point that the key types unshifted, or 0 if none */
    unsigned modifiers; /* PF_MOD_ bits */
    bool repeat;        /* the key was already down */
    char text[32];      /* UTF-8, terminated */

    pf_vec2 position; /* in the frame's pixels; outside it over the bars, or during a drag */
    pf_vec2 motion;   /* in the frame's pixels */
    pf_vec2 wheel;    /* notches scrolled right and up; a touchpad gives fractions */
    pf_mouse_button mouse_button;

    int pad; /* from 0; a pad takes the lowest free number, and keeps it until it is removed */
    pf_pad_button pad_button;
    pf_pad_axis axis;
    double value; /* sticks: -1 to 1, right and down, with no dead zone; triggers: 0 to 1 */

    pf_point size; /* of the window, in the display's pixels */

    /* In a game, the number of the window that closes, or has the focus or the mouse. */
    int game_window;
} pf_event;

/* Takes the next event. False, at once, if there is none. */
#define pf_event_poll(context, event) pf_event_poll_sized((context), (event), sizeof(pf_event))
PF_API bool pf_event_poll_sized(pf_context *context, pf_event *event, size_t event_size);

/* Sleeps until there may be an event, or for `seconds`, which may be infinite. It takes none, and
 * may return early: poll, render and present after it. Returns at once if no window is open. */
PF_API void pf_event_wait(pf_context *context, double seconds);

/* Runs a pad's two motors, each at 0 to 1, for up to a minute, in place of any earlier rumble.
 * False, with no error, if there is no such pad or it cannot rumble. */
PF_API bool pf_pad_rumble(pf_context *context, int pad, double low, double high, double seconds);

PF_END_API

#endif
