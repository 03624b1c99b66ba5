/* The inside of a page's one window, which is its canvas. */
#ifndef PFI_PLATFORM_WEB_WINDOW_H
#define PFI_PLATFORM_WEB_WINDOW_H

#include "base/memory.h"
#include "platform/gl/studio.h"
#include "platform/web/page.h"

#include <emscripten/html5.h>

typedef struct pfi_keyboard {
    bool down[PF_KEY_RIGHT_SUPER + 1];
    uint32_t symbols[PF_KEY_RIGHT_SUPER + 1]; /* what each last typed with no modifier */
} pfi_keyboard;

typedef struct pfi_pointer {
    pf_vec2 position;
    bool seen;
    bool down[PF_MOUSE_FORWARD + 1];
    bool touching;
    long finger; /* the one that stands for the mouse */
} pfi_pointer;

/* As the events so far have told of it. */
typedef struct pfi_pad {
    bool present;
    int source; /* the browser's number for it, or PFI_TOUCH_PAD */
    uint32_t buttons;
    double axes[PF_AXIS_RIGHT_TRIGGER];
} pfi_pad;

enum {
    PFI_TOUCH_PAD = -1
};

typedef struct pfi_desktop {
    pf_window *window;
    PFI_ARRAY(pf_event) events;
    size_t events_taken;
    pfi_keyboard keyboard;
    pfi_pointer pointer;
    pfi_pad pads[PF_MAX_PADS];
} pfi_desktop;

struct pf_window {
    pf_window_info info;
    pf_context *context;
    pfi_desktop desktop;
    EMSCRIPTEN_WEBGL_CONTEXT_HANDLE webgl;
    pfi_gl_studio studio; /* zeroed while the browser has taken WebGL away */
    pf_shader *shader;
    pf_point logical_size;
    double density; /* the display's pixels to one of the page's */
    pf_fit fit;
    int zoom;
    double opened_at;
    bool stale; /* it must be painted again */
    bool typing, focused;
};

/* In present.c. Stop it even if starting fails. */
bool pfi_webgl_start(pf_window *window);
void pfi_webgl_stop(pf_window *window);
/* Whether the studio can be used now. */
bool pfi_webgl_ready(const pf_window *window);
/* Reads the size and the mode again, and places the picture. */
void pfi_window_refresh(pf_window *window);
/* Paints it if it is stale. */
void pfi_window_repaint(pf_window *window);

/* In events.c. */
void pfi_events_listen(pf_window *window, bool on);
void pfi_events_add(pf_window *window, pf_event event);

static inline unsigned pfi_modifiers(bool shift, bool ctrl, bool alt, bool meta)
{
    return (shift ? PF_MOD_SHIFT : 0) | (ctrl ? PF_MOD_CTRL : 0) | (alt ? PF_MOD_ALT : 0) |
           (meta ? PF_MOD_SUPER : 0);
}
#define PFI_MODIFIERS_OF(native)                                                                   \
    pfi_modifiers((native)->shiftKey, (native)->ctrlKey, (native)->altKey, (native)->metaKey)

/* In keyboard.c, pointer.c and pads.c. Letting go sends the ups that the page will not hear. */
void pfi_keyboard_listen(pf_window *window, bool on);
void pfi_keyboard_let_go(pf_window *window);
void pfi_pointer_listen(pf_window *window, bool on);
void pfi_pointer_let_go(pf_window *window);
/* A browser has no events for what a pad does, so this looks, and sends what has changed. */
void pfi_pads_look(pf_window *window);

#endif
