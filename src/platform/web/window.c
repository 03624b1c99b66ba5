/* Opening and closing the window, and its settings. */
#include "platform/web/window.h"

#include "platform/window_settings.h"
#include <playfield/clock.h>

pf_window *pf_window_create_sized(pf_context *context, const pf_window_desc *given,
                                  size_t desc_size)
{
    pf_window_desc desc;
    if (!context || !pfi_window_read_desc(context, &desc, given, desc_size))
        return NULL;
    pf_window *window = pfi_alloc(context, 1, sizeof *window);
    if (!window || !pfi_page_claim(context, window)) {
        pfi_free(context, window);
        return NULL;
    }
    *window = (pf_window){.info = {.id = 1, .refresh_rate = 60, .presenter = "gles"},
                          .context = context,
                          .desktop.window = window,
                          .logical_size = {desc.width, desc.height},
                          .fit = desc.fit,
                          .opened_at = pf_clock_now()};
    context->desktop = &window->desktop;
    if (!pfi_webgl_start(window)) {
        pf_window_destroy(window);
        return NULL;
    }
    pf_window_set_title(window, desc.title);
    if (desc.fullscreen)
        pfi_page_set_fullscreen(true); /* a page that may not still gets its window */
    pfi_window_refresh(window);
    pfi_events_listen(window, true);
    return window;
}

void pf_window_destroy(pf_window *window)
{
    if (!window)
        return;
    pfi_events_listen(window, false);
    pfi_webgl_stop(window);
    pfi_page_release();
    pf_shader_release(window->shader);
    window->context->desktop = NULL;
    pfi_free(window->context, window->desktop.events.items);
    pfi_free(window->context, window);
}

const pf_window_info *pf_window_describe(const pf_window *window)
{
    return window ? &window->info : NULL;
}

void pf_window_set_title(pf_window *window, const char *title)
{
    if (window)
        pfi_page_set_title(title);
}

bool pf_window_set_fullscreen(pf_window *window, bool fullscreen)
{
    return window && (pfi_page_set_fullscreen(fullscreen) ||
                      pfi_fail(window->context, PF_ERROR_PLATFORM,
                               "cannot go full screen: the browser does not let this page"));
}

bool pf_window_set_fit(pf_window *window, pf_fit fit)
{
    if (!window || !pfi_window_accept_fit(window->context, __func__, fit))
        return false;
    window->fit = fit;
    pfi_window_refresh(window);
    return true;
}

bool pf_window_set_zoom(pf_window *window, int zoom)
{
    if (!window || !pfi_window_accept_scale(window->context, __func__, zoom))
        return false;
    window->zoom = zoom;
    pfi_window_refresh(window);
    return true;
}

bool pf_window_set_shader(pf_window *window, pf_shader *shader)
{
    if (!window || !pfi_shader_accept(window->context, shader, __func__))
        return false;
    pfi_shader_retain(shader);
    pf_shader_release(window->shader);
    window->shader = shader;
    return !pfi_webgl_ready(window) || pfi_gl_studio_try_shader(&window->studio, shader);
}

void pf_window_set_typing(pf_window *window, bool typing)
{
    if (!window || window->typing == typing)
        return;
    window->typing = typing;
    pfi_page_set_typing(typing);
}

bool pfi_window_shades(pf_window *window, bool needed)
{
    (void)window, (void)needed;
    return true;
}

bool pfi_window_unseen(const pf_window *window)
{
    return !pfi_webgl_ready(window);
}

/* These are for threads and for further windows, and a page has neither. */

void pfi_window_use_thread(pf_window *window, bool threaded)
{
    (void)window, (void)threaded;
}

bool pfi_window_busy(pf_window *window)
{
    (void)window;
    return false;
}

void pfi_window_hide(pf_window *window)
{
    (void)window;
}
