/* Sleeping until there is an event. SDL's own wait is avoided in two cases. On X11 it sends the
 * window a message over a second connection, and if the window is closed before that arrives, Xlib
 * ends the program. And with a pad, which cannot wake a sleeper, it wakes every millisecond. */
#include "base/numbers.h"
#include "platform/sdl/window.h"
#include <playfield/clock.h>

#define BETWEEN_LOOKS_AT_PADS 0.008
#define BETWEEN_LOOKS 0.25 /* for what comes by another way, such as a new pad */

#ifdef SDL_VIDEO_DRIVER_X11

#include <SDL_syswm.h>
#include <poll.h>

/* The descriptor of the connection to the X server, or -1. */
static int x11_connection(SDL_Window *window)
{
    SDL_SysWMinfo info;
    SDL_VERSION(&info.version);
    bool on_x11 = SDL_GetWindowWMInfo(window, &info) && info.subsystem == SDL_SYSWM_X11;
    return on_x11 ? ConnectionNumber(info.info.x11.display) : -1;
}

static void sleep_on(int connection, double seconds)
{
    poll(&(struct pollfd){.fd = connection, .events = POLLIN}, 1, pfi_ceil(seconds * 1000));
}

#else

static int x11_connection(SDL_Window *window)
{
    (void)window;
    return -1;
}

static void sleep_on(int connection, double seconds)
{
    (void)connection;
    pf_clock_sleep(seconds);
}

#endif

static void look_and_sleep(int connection, double seconds)
{
    double end = pf_clock_now() + seconds;
    for (;;) {
        SDL_PumpEvents();
        double left = end - pf_clock_now();
        if (left <= 0 || SDL_HasEvents(SDL_FIRSTEVENT, SDL_LASTEVENT))
            return;
        sleep_on(connection,
                 fmin(left, SDL_NumJoysticks() > 0 ? BETWEEN_LOOKS_AT_PADS : BETWEEN_LOOKS));
    }
}

void pf_event_wait(pf_context *context, double seconds)
{
    if (!context || !context->desktop)
        return;
    int connection = x11_connection(context->desktop->windows->native);
    seconds = pfi_clamp(seconds, 0, 86400);
    for (pf_window *window = context->desktop->windows; window; window = window->next) {
        pfi_window_repaint(window);
        /* A painter may read events off the connection, and they would then wake nobody. */
        if (window->busy)
            seconds = fmin(seconds, BETWEEN_LOOKS_AT_PADS);
    }
    if (connection >= 0 || SDL_NumJoysticks() > 0)
        look_and_sleep(connection, seconds);
    else if (seconds > 0)
        SDL_WaitEventTimeout(NULL, pfi_ceil(seconds * 1000));
}
