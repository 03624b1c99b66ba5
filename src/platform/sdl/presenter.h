/* A presenter keeps what a window shows, and scales that to the window. Its device does so with
 * OpenGL, with SDL's renderer or on the CPU. */
#ifndef PFI_PLATFORM_SDL_PRESENTER_H
#define PFI_PLATFORM_SDL_PRESENTER_H

#include "base/show.h"
#include "platform/ring.h"
#include "platform/sdl/desktop.h"

typedef struct pfi_presenter pfi_presenter;

/* What is to be sent to the display. */
typedef struct pfi_painting {
    pf_point window_size;
    pf_rect picture; /* where the frame lies in the window */
    bool everything; /* the whole window, bars included; or else at least the ring's damage */
    bool on_thread;
} pfi_painting;

/* Those that fail set the context's error, but for `paint`, which sets SDL's. */
typedef struct pfi_presenter_device {
    /* Says whether there is anything new to paint. */
    bool (*take)(pfi_presenter *presenter, const pfi_show *show, double time, bool *changed);
    /* The window's size in the display's pixels. It comes before each painting. */
    bool (*measure)(pfi_presenter *presenter, pf_point *size);
    bool (*paint)(pfi_presenter *presenter, const pfi_painting *painting);
    void (*destroy)(pfi_presenter *presenter);
    /* Lets go of what only one thread can have. NULL if it cannot paint on another. */
    void (*leave_thread)(pfi_presenter *presenter);
    /* False if it does not compile. NULL if it takes only a frame alone. */
    bool (*try_shader)(pfi_presenter *presenter, const pf_shader *shader);
} pfi_presenter_device;

/* Each device's own struct begins with this. */
struct pfi_presenter {
    const pfi_presenter_device *device;
    const char *name;
    pf_context *context;
    bool waits_for_vsync; /* or so the driver says */
    pfi_ring ring;        /* of one that takes only a frame alone */
    /* Of the last show taken: */
    uint64_t identity;
    int64_t uploaded_pixels;
    bool animated;
};

/* If `optional`, it gives NULL with no error where the CPU would do better. The window must then be
 * made anew, since SDL does not allow both kinds of drawing on one. */
pfi_presenter *pfi_gpu_presenter_create(pf_context *context, SDL_Window *window, bool vsync,
                                        bool optional);
pfi_presenter *pfi_cpu_presenter_create(pf_context *context, SDL_Window *window);

/* Call before making a window for the next function, with SDL_WINDOW_OPENGL. */
void pfi_gl_presenter_ask_for(bool es);
/* With `imitated`, which may be NULL, it declines an OpenGL that the processor imitates: that is
 * set, and the result is NULL with no error. */
pfi_presenter *pfi_gl_presenter_create(pf_context *context, SDL_Window *window, bool es, bool vsync,
                                       bool *imitated);

/* The `take` of a device that uses the ring. */
static inline bool pfi_presenter_take_frame(pfi_presenter *presenter, const pfi_show *show,
                                            double time, bool *changed)
{
    (void)time;
    presenter->ring.holds_frame &= presenter->identity == show->identity;
    presenter->identity = show->identity;
    bool taken = pfi_ring_take(&presenter->ring, show->nodes[show->picture].frame);
    presenter->uploaded_pixels = presenter->ring.uploaded_pixels;
    *changed = presenter->ring.damage_count > 0;
    return taken;
}

static inline SDL_Rect pfi_sdl_rect(pf_rect rect)
{
    return (SDL_Rect){rect.x, rect.y, rect.width, rect.height};
}

#endif
