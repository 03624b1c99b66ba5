/* Shows frames on the canvas, with WebGL 2. */
#include "base/numbers.h"
#include "platform/web/window.h"
#include "platform/window_settings.h"
#include <playfield/clock.h>

#include <string.h>

/* To look them up by name would link all of Emscripten's OpenGL. */
#define DECLARE(result, name, ...) result gl##name(__VA_ARGS__);
#define ADDRESS(result, name, ...) .name = gl##name,
PFI_GL_FUNCTIONS(DECLARE)

static bool open_studio(pf_window *window)
{
    window->studio = (pfi_gl_studio){.gl = {PFI_GL_FUNCTIONS(ADDRESS)}};
    pfi_gl_start(&window->studio.gl, window->context, true);
    return pfi_gl_studio_init(&window->studio);
}

static void close_studio(pf_window *window)
{
    if (window->studio.gl.context)
        pfi_gl_studio_free(&window->studio);
    window->studio = (pfi_gl_studio){0};
}

/* A phone takes the GPU away from a page that is in the background, and later gives it back. */
static EM_BOOL on_context(int type, const void *unused, void *user)
{
    (void)unused;
    close_studio(user);
    if (type == EMSCRIPTEN_EVENT_WEBGLCONTEXTRESTORED) {
        open_studio(user);
        /* This wakes a program that sleeps, to present again. */
        pf_window *window = user;
        pfi_events_add(window, (pf_event){.type = PF_EVENT_RESIZE,
                                          .size = {window->info.width, window->info.height}});
    }
    return true;
}

static void listen(pf_window *window, em_webgl_context_callback callback)
{
    emscripten_set_webglcontextlost_callback(PFI_CANVAS, window, false, callback);
    emscripten_set_webglcontextrestored_callback(PFI_CANVAS, window, false, callback);
}

bool pfi_webgl_start(pf_window *window)
{
    EmscriptenWebGLContextAttributes wanted;
    emscripten_webgl_init_context_attributes(&wanted);
    wanted.majorVersion = 2;
    wanted.alpha = wanted.depth = wanted.antialias = wanted.enableExtensionsByDefault = false;
    window->webgl = emscripten_webgl_create_context(PFI_CANVAS, &wanted);
    if (!window->webgl)
        return pfi_fail(window->context, PF_ERROR_PLATFORM, "cannot start WebGL 2");
    emscripten_webgl_make_context_current(window->webgl);
    listen(window, on_context);
    return open_studio(window);
}

void pfi_webgl_stop(pf_window *window)
{
    if (!window->webgl)
        return;
    listen(window, NULL);
    close_studio(window);
    emscripten_webgl_destroy_context(window->webgl);
}

bool pfi_webgl_ready(const pf_window *window)
{
    return window->studio.gl.context && !emscripten_is_webgl_context_lost(window->webgl);
}

static void resize(pf_window *window, pf_point room)
{
    if (window->info.width)
        pfi_events_add(window, (pf_event){.type = PF_EVENT_RESIZE, .size = room});
    emscripten_set_canvas_element_size(PFI_CANVAS, room.x, room.y);
    window->info.width = room.x;
    window->info.height = room.y;
    window->stale = true;
}

void pfi_window_refresh(pf_window *window)
{
    pf_window_info *info = &window->info;
    double width, height, ratio = emscripten_get_device_pixel_ratio();
    emscripten_get_element_css_size(PFI_CANVAS, &width, &height);
    pf_point room = {pfi_max(pfi_round(width * ratio), 1), pfi_max(pfi_round(height * ratio), 1)};
    if (room.x != info->width || room.y != info->height)
        resize(window, room);
    pf_rect picture = pfi_window_place(window->logical_size, room, window->fit, window->zoom);
    window->stale |= memcmp(&picture, &info->picture, sizeof picture) != 0;
    window->density = ratio;
    info->picture = picture;
    info->fullscreen = pfi_page_is_fullscreen();
}

void pfi_window_repaint(pf_window *window)
{
    pf_window_info *info = &window->info;
    if (!window->stale || !pfi_webgl_ready(window))
        return;
    pfi_gl_studio_paint(&window->studio, (pf_point){info->width, info->height}, info->picture);
    window->stale = false;
    info->paints++;
}

bool pfi_window_show(pf_window *window, const pfi_show *show)
{
    pfi_gl_studio *studio = &window->studio;
    window->logical_size = show->logical_size;
    pfi_window_refresh(window);
    if (!pfi_webgl_ready(window) ||
        !pfi_gl_studio_take(studio, show, pf_clock_now() - window->opened_at))
        return !pfi_webgl_ready(window);
    window->info.uploaded_pixels = studio->uploaded_pixels;
    window->info.animated = studio->animated;
    window->stale |= studio->stale;
    pfi_window_repaint(window);
    return true;
}

/* Whatever the pacing: a browser shows nothing and sends no event until it has its thread back. */
void pfi_window_pace(pf_window *window)
{
    window->info.refresh_rate = pfi_page_next_frame();
    pfi_window_refresh(window);
    pfi_pads_look(window);
}

bool pf_window_present(pf_window *window, const pf_frame *frame)
{
    if (!window || !pfi_window_accept_frame(window->context, __func__, frame))
        return false;
    bool shown =
        pfi_window_show(window, &(pfi_show){.nodes = &(pfi_node){.frame = frame},
                                            .node_count = 1,
                                            .shader = window->shader,
                                            .logical_size = {frame->width, frame->height}});
    pfi_window_pace(window);
    return shown;
}
