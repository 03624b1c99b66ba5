/* Opening and closing windows, and their settings. */
#include "platform/sdl/window.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "platform/window_settings.h"
#include <playfield/clock.h>

#include <stdlib.h>
#include <string.h>

static bool settle_presenter(pf_context *context, pf_window_desc *desc)
{
    if (!desc->presenter)
        desc->presenter = getenv("PLAYFIELD_PRESENTER");
    if (!desc->presenter)
        desc->presenter = "";
    static const char *const presenters[] = {"", "gl", "gles", "gpu", "cpu"};
    for (size_t i = 0; i < PFI_COUNT(presenters); i++)
        if (strcmp(desc->presenter, presenters[i]) == 0)
            return true;
    return pfi_fail(context, PF_ERROR_ARGUMENT,
                    "pf_window_create: there is no presenter \"%s\", only gl, gles, gpu and cpu",
                    desc->presenter);
}

/* Leaves room for the title bar, and for a glimpse of the desktop. */
static int scale_for_desktop(int width, int height)
{
    SDL_Rect room;
    if (SDL_GetDisplayUsableBounds(0, &room) != 0)
        return 1;
    return pfi_max(1, pfi_min(room.w * 9 / 10 / width, room.h * 9 / 10 / height));
}

static bool open_and_show(pf_window *window, const pf_window_desc *desc)
{
    int scale = desc->scale ? desc->scale : scale_for_desktop(desc->width, desc->height);
    pfi_opening how = {
        desc->title,
        {SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, desc->width * scale, desc->height * scale},
        SDL_WINDOW_ALLOW_HIGHDPI | (desc->fixed_size ? 0U : SDL_WINDOW_RESIZABLE)};
    if (desc->position.set) {
        how.place.x = pfi_round(desc->position.x);
        how.place.y = pfi_round(desc->position.y);
    }
    window->logical_size = (pf_point){desc->width, desc->height};
    window->fit = desc->fit;
    window->pacing = desc->pacing;
    window->opened_at = pf_clock_now();
    if (!pfi_window_open(window, &how, desc->presenter))
        return false;
    window->info.id = SDL_GetWindowID(window->native);
    window->info.presenter = window->presenter->name;
    SDL_ShowWindow(window->native);
    return desc->fullscreen ? pf_window_set_fullscreen(window, true) : pfi_window_refresh(window);
}

pf_window *pf_window_create_sized(pf_context *context, const pf_window_desc *given,
                                  size_t desc_size)
{
    pf_window_desc desc;
    if (!context || !pfi_window_read_desc(context, &desc, given, desc_size) ||
        !settle_presenter(context, &desc))
        return NULL;
    pf_window *window = pfi_alloc(context, 1, sizeof *window);
    pfi_desktop *desktop = window ? pfi_desktop_start(context) : NULL;
    if (!desktop) {
        pfi_free(context, window);
        return NULL;
    }
    window->context = context;
    window->next = desktop->windows;
    desktop->windows = window;
    if (open_and_show(window, &desc))
        return window;
    pf_window_destroy(window);
    return NULL;
}

/* SDL has one switch for all windows. */
static void update_typing(const pfi_desktop *desktop)
{
    bool typing = false;
    for (const pf_window *window = desktop->windows; window; window = window->next)
        typing |= window->typing;
    if (typing)
        SDL_StartTextInput();
    else
        SDL_StopTextInput();
}

void pf_window_destroy(pf_window *window)
{
    if (!window)
        return;
    pfi_desktop *desktop = window->context->desktop;
    pf_window **link = &desktop->windows;
    while (*link != window)
        link = &(*link)->next;
    *link = window->next;
    pfi_window_finish(window);
    pfi_worker_stop(window->worker);
    pf_shader_release(window->shader);
    if (window->presenter)
        window->presenter->device->destroy(window->presenter);
    if (window->native)
        SDL_DestroyWindow(window->native);
    if (window->typing)
        update_typing(desktop);
    pfi_free(window->context, window);
    pfi_desktop_stop(desktop);
}

const pf_window_info *pf_window_describe(const pf_window *window)
{
    return window ? &window->info : NULL;
}

void pf_window_set_title(pf_window *window, const char *title)
{
    if (window)
        SDL_SetWindowTitle(window->native, title);
}

bool pf_window_set_fullscreen(pf_window *window, bool fullscreen)
{
    if (!window)
        return false;
    if (SDL_SetWindowFullscreen(window->native, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0))
        return pfi_sdl_fail(window->context, fullscreen ? "go full screen" : "leave full screen");
    return pfi_window_refresh(window);
}

bool pf_window_set_fit(pf_window *window, pf_fit fit)
{
    if (!window || !pfi_window_accept_fit(window->context, __func__, fit))
        return false;
    window->fit = fit;
    return pfi_window_refresh(window);
}

bool pf_window_set_zoom(pf_window *window, int zoom)
{
    if (!window || !pfi_window_accept_scale(window->context, __func__, zoom))
        return false;
    window->zoom = zoom;
    return pfi_window_refresh(window);
}

bool pf_window_set_shader(pf_window *window, pf_shader *shader)
{
    if (!window || !pfi_shader_accept(window->context, shader, __func__))
        return false;
    pfi_shader_retain(shader);
    pf_shader_release(window->shader);
    window->shader = shader;
    pfi_window_finish(window);
    return !pfi_window_shades(window, shader) ||
           window->presenter->device->try_shader(window->presenter, shader);
}

bool pfi_window_unseen(const pf_window *window)
{
    return SDL_GetWindowFlags(window->native) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN);
}

void pfi_window_hide(pf_window *window)
{
    SDL_HideWindow(window->native);
}

void pf_window_set_typing(pf_window *window, bool typing)
{
    if (!window || window->typing == typing)
        return;
    window->typing = typing;
    update_typing(window->context->desktop);
}
