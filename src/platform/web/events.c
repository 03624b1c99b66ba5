/* The queue of events, which the browser fills while the program waits for a frame. */
#include "platform/web/window.h"
#include <playfield/clock.h>

void pfi_events_add(pf_window *window, pf_event event)
{
    bool of_pad = event.type >= PF_EVENT_PAD_ADDED && event.type <= PF_EVENT_PAD_AXIS;
    event.window = of_pad ? 0 : window->info.id;
    (void)PFI_PUSH(window->context, window->desktop.events, event); /* a failure is logged */
}

/* A browser may tell of one change twice. */
static void set_focus(pf_window *window, bool focused)
{
    if (window->focused != focused)
        pfi_events_add(window,
                       (pf_event){.type = focused ? PF_EVENT_FOCUS_GAINED : PF_EVENT_FOCUS_LOST});
    window->focused = focused;
}

static EM_BOOL on_focus(int type, const EmscriptenFocusEvent *native, void *window)
{
    (void)native;
    bool lost = type == EMSCRIPTEN_EVENT_BLUR;
    if (lost) {
        pfi_keyboard_let_go(window);
        pfi_pointer_let_go(window);
    }
    set_focus(window, !lost);
    return false;
}

void pfi_events_listen(pf_window *window, bool on)
{
    em_focus_callback_func callback = on ? on_focus : NULL;
    emscripten_set_focus_callback(EMSCRIPTEN_EVENT_TARGET_WINDOW, window, false, callback);
    emscripten_set_blur_callback(EMSCRIPTEN_EVENT_TARGET_WINDOW, window, false, callback);
    pfi_keyboard_listen(window, on);
    pfi_pointer_listen(window, on);
    if (on)
        set_focus(window, pfi_page_has_focus());
}

bool pf_event_poll_sized(pf_context *context, pf_event *event, size_t event_size)
{
    pfi_desktop *desktop = context ? context->desktop : NULL;
    if (!desktop || !event || !desktop->events.count)
        return false;
    pfi_read_desc(event, event_size, &desktop->events.items[desktop->events_taken++],
                  sizeof(pf_event));
    if (desktop->events_taken == desktop->events.count)
        desktop->events_taken = desktop->events.count = 0;
    return true;
}

void pf_event_wait(pf_context *context, double seconds)
{
    if (!context || !context->desktop)
        return;
    double end = pf_clock_now() + seconds;
    while (!context->desktop->events.count && pf_clock_now() < end) {
        pfi_window_repaint(context->desktop->window);
        pfi_window_pace(context->desktop->window);
    }
}
