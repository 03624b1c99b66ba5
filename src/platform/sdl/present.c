/* Where a frame goes in its window, and when. */
#include "base/numbers.h"
#include "platform/sdl/window.h"
#include "platform/window_settings.h"
#include <playfield/clock.h>

#include <string.h>

static bool update_layout(pf_window *window)
{
    pf_window_info *info = &window->info;
    pf_point room;
    if (!window->presenter->device->measure(window->presenter, &room))
        return false;
    room = (pf_point){pfi_max(room.x, 1), pfi_max(room.y, 1)}; /* a minimised one may have none */
    pf_rect picture = pfi_window_place(window->logical_size, room, window->fit, window->zoom);
    window->stale |= room.x != info->width || room.y != info->height ||
                     memcmp(&picture, &info->picture, sizeof picture) != 0;
    info->width = room.x;
    info->height = room.y;
    info->picture = picture;
    return true;
}

bool pfi_window_refresh(pf_window *window)
{
    SDL_DisplayMode mode;
    bool known = SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->native), &mode) == 0 &&
                 mode.refresh_rate > 0;
    window->info.refresh_rate = known ? mode.refresh_rate : 60;
    window->info.fullscreen = SDL_GetWindowFlags(window->native) & SDL_WINDOW_FULLSCREEN;
    return pfi_window_busy(window) || update_layout(window);
}

static bool paint_if(pf_window *window, bool changed)
{
    return update_layout(window) && ((!changed && !window->stale) || pfi_window_paint(window));
}

bool pfi_window_repaint(pf_window *window)
{
    return pfi_window_busy(window) || !window->stale || paint_if(window, false);
}

bool pfi_window_show(pf_window *window, const pfi_show *show)
{
    pfi_presenter *presenter = window->presenter;
    bool changed = false;
    window->logical_size = show->logical_size;
    bool shown =
        presenter->device->take(presenter, show, pf_clock_now() - window->opened_at, &changed) &&
        paint_if(window, changed);
    window->stale |= !shown;
    window->info.uploaded_pixels = presenter->uploaded_pixels;
    window->info.animated = presenter->animated;
    return shown;
}

/* The timer also runs under vsync, which does not hold back an unchanged frame, often not a hidden
 * window, and with some drivers nothing at all. */
void pfi_window_pace(pf_window *window)
{
    if (window->pacing == PF_PACING_NONE)
        return;
    /* SDL's rates are whole numbers. A timer any slower than the true one would miss refreshes. */
    bool held_back = window->presenter->waits_for_vsync && !window->worker;
    double period = 1 / (window->info.refresh_rate + held_back);
    double now = pf_clock_now();
    /* Lateness is made up for, but by one frame at most. */
    window->last_due = fmax(window->last_due + period, now - period);
    if (window->last_due > now)
        pf_clock_sleep(window->last_due - now);
}

bool pf_window_present(pf_window *window, const pf_frame *frame)
{
    if (!window || !pfi_window_accept_frame(window->context, __func__, frame))
        return false;
    pf_point size = {frame->width, frame->height};
    pfi_window_finish(window);
    bool shown = pfi_window_show(window, &(pfi_show){.nodes = &(pfi_node){.frame = frame},
                                                     .node_count = 1,
                                                     .shader = window->shader,
                                                     .logical_size = size});
    pfi_window_pace(window);
    return shown;
}
