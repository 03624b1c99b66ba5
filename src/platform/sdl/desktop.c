#include "platform/sdl/desktop.h"

#include "base/memory.h"
#include "platform/sdl/pads.h"

#include <string.h>

bool pfi_sdl_fail(pf_context *context, const char *action)
{
    return pfi_fail(context, PF_ERROR_PLATFORM, "cannot %s: %s", action, SDL_GetError());
}

static bool driver_is(const char *name)
{
    return strcmp(SDL_GetCurrentVideoDriver(), name) == 0;
}

bool pfi_desktop_takes_pixels(void)
{
    return driver_is("x11") || driver_is("windows");
}

bool pfi_desktop_allows_painters(void)
{
    return !driver_is("cocoa");
}

/* The program's own hints, and the environment's, come first. They are spelled out because older
 * versions of SDL lack some of the macros. */
static void suggest(const char *hint, const char *value)
{
    SDL_SetHintWithPriority(hint, value, SDL_HINT_DEFAULT);
}

static void suggest_manners(void)
{
    suggest("SDL_NO_SIGNAL_HANDLERS", "1"); /* Ctrl-C ends even a program that has hung */
    suggest("SDL_VIDEO_ALLOW_SCREENSAVER", "1");
    suggest("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0");
    suggest("SDL_QUIT_ON_LAST_WINDOW_CLOSE", "0"); /* or one click would ask twice */
    suggest("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2");
    suggest("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0");
}

/* With no runtime folder Wayland cannot work, and trying it prints a misleading error. */
static void suggest_all_but_wayland(void)
{
    char names[256] = "";
    for (int i = 0; i < SDL_GetNumVideoDrivers(); i++)
        if (strcmp(SDL_GetVideoDriver(i), "wayland") != 0) {
            SDL_strlcat(names, SDL_GetVideoDriver(i), sizeof names);
            SDL_strlcat(names, ",", sizeof names);
        }
    suggest("SDL_VIDEODRIVER", names);
}

/* With no display, SDL falls back on drivers whose windows nobody can see. */
static bool start_visible_driver(void)
{
    if (!SDL_getenv("XDG_RUNTIME_DIR") && !SDL_getenv("WAYLAND_DISPLAY"))
        suggest_all_but_wayland();
    bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    suggest("SDL_VIDEODRIVER", "");
    if (started && (driver_is("offscreen") || driver_is("dummy") || driver_is("evdev"))) {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        return false;
    }
    return started;
}

static bool start_video(pf_context *context)
{
    suggest_manners();
    const char *asked = SDL_GetHint("SDL_VIDEODRIVER");
    if (asked && *asked) {
        if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
            return pfi_sdl_fail(context, "use the display that SDL_VIDEODRIVER names");
    } else if (!start_visible_driver()) {
        return pfi_fail(context, PF_ERROR_PLATFORM, "cannot open a window: there is no display");
    }
    if (pfi_desktop_takes_pixels())
        suggest("SDL_FRAMEBUFFER_ACCELERATION", "0");
    SDL_StopTextInput();
    return true;
}

pfi_desktop *pfi_desktop_start(pf_context *context)
{
    if (context->desktop)
        return context->desktop;
    pfi_desktop *desktop = pfi_alloc(context, 1, sizeof *desktop);
    if (!desktop || !start_video(context)) {
        pfi_free(context, desktop);
        return NULL;
    }
    desktop->context = context;
    desktop->gl_lock = SDL_CreateMutex(); /* with no threads there is none, and no need of one */
    pfi_pads_start(desktop);
    context->desktop = desktop;
    return desktop;
}

void pfi_desktop_keep_awake(pfi_desktop *desktop, bool awake)
{
    if (awake && SDL_IsScreenSaverEnabled()) {
        SDL_DisableScreenSaver();
        desktop->holds_off_screensaver = true;
    } else if (!awake && desktop->holds_off_screensaver) {
        SDL_EnableScreenSaver();
        desktop->holds_off_screensaver = false;
    }
}

void pfi_desktop_stop(pfi_desktop *desktop)
{
    if (desktop->windows)
        return;
    pfi_desktop_keep_awake(desktop, false);
    pfi_pads_stop(desktop);
    SDL_DestroyMutex(desktop->gl_lock);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    desktop->context->desktop = NULL;
    pfi_free(desktop->context, desktop);
}
