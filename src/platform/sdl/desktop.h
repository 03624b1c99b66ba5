/* What the windows of a context share: their hold on SDL, the keyboard and the gamepads. */
#ifndef PFI_PLATFORM_SDL_DESKTOP_H
#define PFI_PLATFORM_SDL_DESKTOP_H

#include "base/context.h"
#include <playfield/window.h>

#include <SDL.h>

typedef struct pfi_desktop {
    pf_context *context;
    pf_window *windows; /* a list */
    unsigned modifiers; /* as of the last event taken; SDL's own state runs ahead of the queue */
    /* Held to make a context, or make one current: on X11, SDL keeps that work's state in globals.
     */
    SDL_mutex *gl_lock;
    bool pads_started;
    bool holds_off_screensaver;
    SDL_GameController *pads[PF_MAX_PADS];
} pfi_desktop;

/* The context's desktop, which is started if need be. NULL if there is no display. */
pfi_desktop *pfi_desktop_start(pf_context *context);
/* Does nothing while it has a window. */
void pfi_desktop_stop(pfi_desktop *desktop);

/* Holds the screensaver off, or lets go of that hold. */
void pfi_desktop_keep_awake(pfi_desktop *desktop, bool awake);

/* Whether the system takes pixels from memory itself. Elsewhere SDL passes them through a GPU. */
bool pfi_desktop_takes_pixels(void);
/* Not on macOS, where OpenGL waits for the main thread, which may be waiting for the painter. */
bool pfi_desktop_allows_painters(void);

/* Reports SDL's last error, and gives false. `action` completes "cannot ...". */
bool pfi_sdl_fail(pf_context *context, const char *action);

#endif
