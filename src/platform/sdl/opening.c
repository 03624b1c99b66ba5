/* Makes SDL's window, with the best presenter that works in it. */
#include "platform/sdl/window.h"

#include <string.h>

/* It stays hidden until it has a presenter, since trying another makes it anew. */
static bool open_native(pf_window *window, const pfi_opening *how, Uint32 flags)
{
    pf_rect at = how->place;
    window->native = SDL_CreateWindow(how->title, at.x, at.y, at.width, at.height,
                                      flags | how->flags | SDL_WINDOW_HIDDEN);
    return window->native || pfi_sdl_fail(window->context, "open a window");
}

static bool keep_if_presented(pf_window *window, pfi_presenter *presenter)
{
    window->presenter = presenter;
    if (!presenter) {
        SDL_DestroyWindow(window->native);
        window->native = NULL;
    }
    return presenter;
}

static bool open_gl(pf_window *window, const pfi_opening *how, bool es, bool *imitated)
{
    pfi_gl_presenter_ask_for(es);
    bool opened = open_native(window, how, SDL_WINDOW_OPENGL) &&
                  keep_if_presented(
                      window, pfi_gl_presenter_create(window->context, window->native, es,
                                                      window->pacing == PF_PACING_VSYNC, imitated));
    SDL_GL_ResetAttributes(); /* SDL's renderer would go by them too */
    return opened;
}

static bool open_gpu(pf_window *window, const pfi_opening *how, bool optional)
{
    return open_native(window, how, 0) &&
           keep_if_presented(window,
                             pfi_gpu_presenter_create(window->context, window->native,
                                                      window->pacing == PF_PACING_VSYNC, optional));
}

static bool open_cpu(pf_window *window, const pfi_opening *how)
{
    return open_native(window, how, 0) &&
           keep_if_presented(window, pfi_cpu_presenter_create(window->context, window->native));
}

/* That there is no OpenGL is no error, so the context's is left as it was unless memory runs out.
 */
static pf_error try_either_gl(pf_window *window, const pfi_opening *how, bool *imitated)
{
    pf_context *context = window->context, before = *context;
    pf_error error = PF_ERROR_PLATFORM;
    context->holding_errors = true;
    for (int es = 0; es < 2 && error == PF_ERROR_PLATFORM && !(imitated && *imitated); es++) {
        context->error_held = false;
        if (open_gl(window, how, es, imitated))
            error = PF_OK;
        else if (context->error_held && context->error == PF_ERROR_MEMORY)
            error = PF_ERROR_MEMORY;
    }
    context->holding_errors = before.holding_errors;
    context->error_held = before.error_held;
    context->error = before.error;
    memcpy(context->message, before.message, sizeof before.message);
    if (error == PF_ERROR_MEMORY)
        pfi_report(context, error, "out of memory");
    window->lacks_gl = error == PF_ERROR_PLATFORM && !(imitated && *imitated);
    return error;
}

bool pfi_window_open(pf_window *window, const pfi_opening *how, const char *presenter)
{
    window->lacks_gl = *presenter;
    if (strcmp(presenter, "cpu") == 0)
        return open_cpu(window, how);
    if (strcmp(presenter, "gpu") == 0)
        return open_gpu(window, how, false);
    if (*presenter)
        return open_gl(window, how, strcmp(presenter, "gles") == 0, NULL);
    /* A program that has made a shader will want even an imitation. */
    bool imitated = false, choosy = !window->context->shader_stamps && pfi_desktop_takes_pixels();
    pf_error error = try_either_gl(window, how, choosy ? &imitated : NULL);
    if (error != PF_ERROR_PLATFORM)
        return error == PF_OK;
    return (!imitated && open_gpu(window, how, true)) || open_cpu(window, how);
}

/* SDL cannot add OpenGL to a window, so another takes its place. */
static void turn_to_gl(pf_window *window)
{
    SDL_Window *old = window->native;
    pfi_presenter *old_presenter = window->presenter;
    const Uint32 kept = SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_RESIZABLE | SDL_WINDOW_MAXIMIZED |
                        SDL_WINDOW_FULLSCREEN_DESKTOP;
    pfi_opening how = {.title = SDL_GetWindowTitle(old), .flags = SDL_GetWindowFlags(old) & kept};
    SDL_GetWindowPosition(old, &how.place.x, &how.place.y);
    SDL_GetWindowSize(old, &how.place.width, &how.place.height);
    if (try_either_gl(window, &how, NULL) != PF_OK) {
        window->native = old;
        window->presenter = old_presenter;
        return;
    }
    SDL_ShowWindow(window->native);
    old_presenter->device->destroy(old_presenter);
    SDL_DestroyWindow(old);
    window->info.presenter = window->presenter->name;
    window->stale = true;
    pfi_window_refresh(window);
}

bool pfi_window_shades(pf_window *window, bool needed)
{
    if (needed && !window->presenter->device->try_shader && !window->lacks_gl)
        turn_to_gl(window);
    if (window->presenter->device->try_shader)
        return true;
    if (needed && !window->context->said_no_shaders) {
        window->context->said_no_shaders = true;
        pfi_log(window->context, PF_LOG_WARNING,
                "running without shaders: they need OpenGL 3.3 or OpenGL ES 3.0, and the "
                "presenter is \"%s\"",
                window->presenter->name);
    }
    return false;
}
