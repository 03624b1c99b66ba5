/* Windows that show frames. The whole loop is: poll events, render, present.
 * Use them on the main thread, and make all that are open at once from the same context. */
#ifndef PLAYFIELD_WINDOW_H
#define PLAYFIELD_WINDOW_H

#include "event.h"
#include "view.h"

PF_BEGIN_API

/* Opaque. A game opens its own, which pf_game_window gives. */
typedef struct pf_window pf_window;

/* How a frame is scaled to the window. It is centred between black bars, and never blurred. */
typedef enum pf_fit {
    PF_FIT_WHOLE,  /* by the largest whole number; in a window too small for 1, as PF_FIT_SHAPE */
    PF_FIT_SHAPE,  /* as large as fits and keeps its shape */
    PF_FIT_STRETCH /* over the whole window */
} pf_fit;

/* What pf_window_present waits for. */
typedef enum pf_pacing {
    PF_PACING_VSYNC, /* the display's refresh, or where the system cannot do that, a timer */
    PF_PACING_TIMER, /* a timer at the display's rate; the picture may tear */
    PF_PACING_NONE   /* nothing */
} pf_pacing;

/* A window to open. */
typedef struct pf_window_desc {
    const char *title; /* default: "Playfield" */
    int width, height; /* the logical size, until a frame brings its own; default: 480, 270 */
    int scale; /* it opens at this many times that; default: the most that suits the desktop */
    pf_fit fit;
    pf_pacing pacing;
    bool fullscreen;
    bool fixed_size; /* the player cannot resize it */
    /* What scales the picture: "gl" or "gles", which can run shaders, or "gpu" or "cpu". Default:
     * the environment's PLAYFIELD_PRESENTER, or else the best that works. */
    const char *presenter;
    pf_opt_vec2 position; /* of its top-left corner, in the desktop's units; default: centred */
} pf_window_desc;

/* A record: a window as it is now. Sizes are in the display's own pixels, also at high DPI. */
typedef struct pf_window_info {
    uint32_t id; /* never 0 */
    int width, height;
    pf_rect picture; /* where the frame lies in the window */
    bool fullscreen;
    double refresh_rate;     /* frames a second; 60 if the display does not say */
    const char *presenter;   /* "gl", "gles", "gpu" or "cpu" */
    int64_t uploaded_pixels; /* taken from the last frame presented */
    uint64_t paints;         /* how often anything has been sent to the display */
    bool animated; /* a shader reads the time, so even a still frame is worth presenting */
} pf_window_info;

/* Opens a window, which the caller destroys. With no display, fails with PF_ERROR_PLATFORM. */
#define pf_window_create(context, ...)                                                             \
    pf_window_create_sized((context), (__VA_ARGS__), sizeof(pf_window_desc))
PF_API pf_window *pf_window_create_sized(pf_context *context, const pf_window_desc *desc,
                                         size_t desc_size);

/* Closes it. NULL does nothing. */
PF_API void pf_window_destroy(pf_window *window);

/* Shows a frame over black, and waits until the next is due, so a loop needs no sleep of its own.
 * Of a frame that follows the last one it takes only what changed, and if nothing did it only
 * waits. The frame is not used after the call. Fails if memory runs out, or the system refuses. */
PF_API bool pf_window_present(pf_window *window, const pf_frame *frame);

/* The window as it is now. The record lasts as long as the window, and polling and presenting keep
 * it up to date. */
PF_API const pf_window_info *pf_window_describe(const pf_window *window);

/* The title is UTF-8, and is copied. */
PF_API void pf_window_set_title(pf_window *window, const char *title);
/* Covers the desktop, whose mode stays as it is. Fails if the system refuses. */
PF_API bool pf_window_set_fullscreen(pf_window *window, bool fullscreen);
/* Sets how frames are scaled. An unknown fit is refused. */
PF_API bool pf_window_set_fit(pf_window *window, pf_fit fit);

/* The largest `scale` or zoom. */
#define PF_MAX_WINDOW_SCALE 256

/* For a view that grows with its window: shows frames at exactly this scale, from the top-left
 * corner, cut off where the window ends. 0 goes back to the fit. Fails if it is out of range. */
PF_API bool pf_window_set_zoom(pf_window *window, int zoom);

/* PF_EVENT_TEXT is sent only while this is on. It starts off, because an input method or an
 * on-screen keyboard may take keys that the game needs. */
PF_API void pf_window_set_typing(pf_window *window, bool typing);

PF_END_API

#endif
