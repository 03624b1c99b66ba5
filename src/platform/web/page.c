#include "platform/web/page.h"

#include "base/context.h"

#include <emscripten.h>

/* clang-format off */
EM_JS(bool, pfi_page_try_claim, (pf_window *owner), { return Module["host"].claim(owner); })
EM_JS(void, pfi_page_release, (void), { Module["host"].release(); })
EM_JS(double, pfi_page_next_frame, (void), {
    return Asyncify.handleSleep((wake) => Module["host"].nextFrame(wake));
})
EM_JS(void, pfi_page_set_title, (const char *title), { document.title = UTF8ToString(title); })
EM_JS(bool, pfi_page_has_focus, (void), { return document.hasFocus(); })
EM_JS(bool, pfi_page_is_fullscreen, (void), { return !!document.fullscreenElement; })
EM_JS(bool, pfi_page_set_fullscreen, (bool on), { return Module["host"].setFullscreen(!!on); })
EM_JS(void, pfi_page_set_typing, (bool on), { Module["host"].setTyping(!!on); })
EM_JS(uint32_t, pfi_page_lower_case, (uint32_t code), {
    return String.fromCodePoint(code).toLowerCase().codePointAt(0);
})
EM_JS(bool, pfi_page_rumble, (int index, double low, double high, double seconds), {
    return Module["host"].rumble(index, low, high, seconds);
})
/* clang-format on */

bool pfi_page_claim(pf_context *context, pf_window *window)
{
    return pfi_page_try_claim(window) ||
           pfi_fail(context, PF_ERROR_PLATFORM, "cannot open a window: a page has only one");
}
