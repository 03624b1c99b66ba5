/* What stands for windows in a build without them: none can be opened, so there is none to act on.
 */
#include "base/context.h"
#include "base/show.h"

#include <playfield/window.h>

pf_window *pf_window_create_sized(pf_context *context, const pf_window_desc *desc, size_t desc_size)
{
    (void)desc, (void)desc_size;
    if (context)
        pfi_report(context, PF_ERROR_PLATFORM, "this build of Playfield has no windows");
    return NULL;
}

void pf_window_destroy(pf_window *window)
{
    (void)window;
}

bool pf_window_present(pf_window *window, const pf_frame *frame)
{
    (void)window, (void)frame;
    return false;
}

const pf_window_info *pf_window_describe(const pf_window *window)
{
    (void)window;
    return NULL;
}

void pf_window_set_title(pf_window *window, const char *title)
{
    (void)window, (void)title;
}

bool pf_window_set_fullscreen(pf_window *window, bool fullscreen)
{
    (void)window, (void)fullscreen;
    return false;
}

bool pf_window_set_fit(pf_window *window, pf_fit fit)
{
    (void)window, (void)fit;
    return false;
}

bool pf_window_set_zoom(pf_window *window, int zoom)
{
    (void)window, (void)zoom;
    return false;
}

void pf_window_set_typing(pf_window *window, bool typing)
{
    (void)window, (void)typing;
}

bool pf_window_set_shader(pf_window *window, pf_shader *shader)
{
    (void)window, (void)shader;
    return false;
}

bool pfi_window_shades(pf_window *window, bool needed)
{
    (void)window, (void)needed;
    return false;
}

bool pfi_window_show(pf_window *window, const pfi_show *show)
{
    (void)window, (void)show;
    return false;
}

void pfi_window_pace(pf_window *window)
{
    (void)window;
}

void pfi_window_use_thread(pf_window *window, bool threaded)
{
    (void)window, (void)threaded;
}

bool pfi_window_busy(pf_window *window)
{
    (void)window;
    return false;
}

bool pfi_window_unseen(const pf_window *window)
{
    (void)window;
    return true;
}

void pfi_window_hide(pf_window *window)
{
    (void)window;
}

bool pf_event_poll_sized(pf_context *context, pf_event *event, size_t event_size)
{
    (void)context, (void)event, (void)event_size;
    return false;
}

void pf_event_wait(pf_context *context, double seconds)
{
    (void)context, (void)seconds;
}

bool pf_pad_rumble(pf_context *context, int pad, double low, double high, double seconds)
{
    (void)context, (void)pad, (void)low, (void)high, (void)seconds;
    return false;
}
