/* The inside of a window. */
#ifndef PFI_PLATFORM_SDL_WINDOW_H
#define PFI_PLATFORM_SDL_WINDOW_H

#include "base/thread.h"
#include "platform/sdl/presenter.h"

typedef struct pfi_paint_job {
    pfi_job job;
    pfi_presenter *presenter;
    pfi_painting painting;
    bool painted;
    char error[256];
} pfi_paint_job;

struct pf_window {
    pf_window_info info;
    pf_context *context;
    pf_window *next;    /* on its desktop */
    SDL_Window *native; /* it is replaced if the window turns to OpenGL */
    pfi_presenter *presenter;
    bool lacks_gl; /* it cannot turn to it, or was told not to */
    pf_shader *shader;
    pf_point logical_size;
    pf_fit fit;
    int zoom;
    pf_pacing pacing;
    double opened_at;
    double last_due; /* when the last present was due to return */
    bool stale;      /* all of it must be painted again */
    bool typing;
    pf_point pointer; /* as of the last event taken, in SDL's units */

    pfi_worker *worker; /* or NULL */
    pfi_paint_job job;
    bool busy; /* the worker has the job */
    int failures;
};

/* What SDL_CreateWindow is given. */
typedef struct pfi_opening {
    const char *title;
    pf_rect place;
    Uint32 flags;
} pfi_opening;

/* Gives it a hidden native window and the presenter of that name, or with "" the best. */
bool pfi_window_open(pf_window *window, const pfi_opening *how, const char *presenter);

/* Reads the size, the mode and the display's rate again, and places the picture. While it is busy,
 * the size waits for the next painting. */
bool pfi_window_refresh(pf_window *window);

/* Paints the window if it is stale, and not busy. */
bool pfi_window_repaint(pf_window *window);

/* Paints what the presenter has taken, or has that begun. It has just been measured. */
bool pfi_window_paint(pf_window *window);
/* Waits until it is not busy. */
void pfi_window_finish(pf_window *window);

#endif
