/* Has a window painted, at once or on its thread. While that thread is busy it alone uses the
 * presenter, and reads nothing else of the window but the job. */
#include "platform/sdl/window.h"

/* A painting fails if the window is resized under it, and is simply done again. */
#define MOST_FAILURES_IN_A_ROW 100

static void paint_on_thread(pfi_job *given)
{
    pfi_paint_job *job = (pfi_paint_job *)given;
    job->painted = job->presenter->device->paint(job->presenter, &job->painting);
    if (!job->painted)
        SDL_strlcpy(job->error, SDL_GetError(), sizeof job->error);
    job->presenter->device->leave_thread(job->presenter);
}

static void note_painting(pf_window *window, bool painted)
{
    window->stale |= !painted;
    window->info.paints += painted;
    window->failures = painted ? 0 : window->failures + 1;
}

bool pfi_window_paint(pf_window *window)
{
    pfi_presenter *presenter = window->presenter;
    pfi_painting painting = {{window->info.width, window->info.height},
                             window->info.picture,
                             window->stale,
                             window->worker && presenter->device->leave_thread};
    window->stale = false;
    if (!painting.on_thread) {
        note_painting(window, presenter->device->paint(presenter, &painting));
        return !window->stale || pfi_sdl_fail(window->context, "draw in the window");
    }
    if (window->failures >= MOST_FAILURES_IN_A_ROW)
        return pfi_fail(window->context, PF_ERROR_PLATFORM, "cannot draw in the window: %s",
                        window->job.error);
    presenter->device->leave_thread(presenter);
    window->job =
        (pfi_paint_job){.job.run = paint_on_thread, .presenter = presenter, .painting = painting};
    window->busy = true;
    pfi_worker_give(window->worker, &window->job.job);
    return true;
}

void pfi_window_finish(pf_window *window)
{
    if (!window->busy)
        return;
    pfi_worker_take_back(window->worker, &window->job.job);
    window->busy = false;
    note_painting(window, window->job.painted);
}

bool pfi_window_busy(pf_window *window)
{
    if (window->busy && pfi_worker_has_done(window->worker, &window->job.job))
        pfi_window_finish(window);
    return window->busy;
}

void pfi_window_use_thread(pf_window *window, bool threaded)
{
    if (threaded && !window->worker && pfi_desktop_allows_painters()) {
        window->worker = pfi_worker_start(window->context);
    } else if (!threaded && window->worker) {
        pfi_worker_stop(window->worker);
        window->worker = NULL;
    }
}
