/* Gamepads, and the one that the page draws for fingers. */
#include "base/numbers.h"
#include "platform/web/window.h"

#include <emscripten.h>

/* The Gamepad API's standard layout. The two gaps are the triggers. */
static const pf_pad_button standard_buttons[] = {
    PF_PAD_SOUTH,          PF_PAD_EAST,        PF_PAD_WEST, PF_PAD_NORTH, PF_PAD_LEFT_SHOULDER,
    PF_PAD_RIGHT_SHOULDER, PF_PAD_NONE,        PF_PAD_NONE, PF_PAD_BACK,  PF_PAD_START,
    PF_PAD_LEFT_STICK,     PF_PAD_RIGHT_STICK, PF_PAD_UP,   PF_PAD_DOWN,  PF_PAD_LEFT,
    PF_PAD_RIGHT,          PF_PAD_GUIDE};

enum {
    STICK_AXES = 4,
    FIRST_TRIGGER = 6
};

/* The number of the pad from that source, which is added if it is new. -1 if there is no room. */
static int number_of(pf_window *window, int source)
{
    pfi_pad *pads = window->desktop.pads;
    int vacant = -1;
    for (int number = PF_MAX_PADS - 1; number >= 0; number--) {
        if (!pads[number].present)
            vacant = number;
        else if (pads[number].source == source)
            return number;
    }
    if (vacant >= 0) {
        pads[vacant] = (pfi_pad){.present = true, .source = source};
        pfi_events_add(window, (pf_event){.type = PF_EVENT_PAD_ADDED, .pad = vacant});
    }
    return vacant;
}

static void follow(pf_window *window, pfi_pad now)
{
    int number = number_of(window, now.source);
    if (number < 0)
        return;
    pfi_pad *before = &window->desktop.pads[number];
    for (size_t i = 0; i < PFI_COUNT(standard_buttons); i++)
        if (standard_buttons[i] && (now.buttons ^ before->buttons) >> i & 1)
            pfi_events_add(window, (pf_event){.type = now.buttons >> i & 1 ? PF_EVENT_PAD_DOWN
                                                                           : PF_EVENT_PAD_UP,
                                              .pad = number,
                                              .pad_button = standard_buttons[i]});
    for (size_t i = 0; i < PFI_COUNT(now.axes); i++)
        if (now.axes[i] != before->axes[i])
            pfi_events_add(window, (pf_event){.type = PF_EVENT_PAD_AXIS,
                                              .pad = number,
                                              .axis = (pf_pad_axis)(PF_AXIS_LEFT_X + i),
                                              .value = now.axes[i]});
    *before = now;
}

static pfi_pad read_pad(int source)
{
    EmscriptenGamepadEvent native = {0};
    emscripten_get_gamepad_status(source, &native);
    pfi_pad pad = {.present = native.connected, .source = source};
    for (size_t i = 0; i < PFI_COUNT(standard_buttons); i++)
        pad.buttons |= (uint32_t)(native.digitalButton[i] != 0) << i;
    for (size_t i = 0; i < PFI_COUNT(pad.axes); i++)
        pad.axes[i] = i < STICK_AXES
                          ? pfi_clamp(native.axis[i], -1, 1)
                          : pfi_clamp(native.analogButton[FIRST_TRIGGER + i - STICK_AXES], 0, 1);
    return pad;
}

void pfi_pads_look(pf_window *window)
{
    if (emscripten_sample_gamepad_data() != EMSCRIPTEN_RESULT_SUCCESS)
        return;
    for (int number = 0; number < PF_MAX_PADS; number++) {
        pfi_pad *pad = &window->desktop.pads[number];
        if (pad->present && pad->source != PFI_TOUCH_PAD && !read_pad(pad->source).present) {
            pad->present = false;
            pfi_events_add(window, (pf_event){.type = PF_EVENT_PAD_REMOVED, .pad = number});
        }
    }
    for (int source = 0, count = emscripten_get_num_gamepads(); source < count; source++) {
        pfi_pad pad = read_pad(source);
        if (pad.present)
            follow(window, pad);
    }
}

EMSCRIPTEN_KEEPALIVE void pfi_web_take_touch_pad(pf_window *window, uint32_t buttons,
                                                 double stick_x, double stick_y)
{
    follow(window, (pfi_pad){true, PFI_TOUCH_PAD, buttons, {stick_x, stick_y}});
}

bool pf_pad_rumble(pf_context *context, int pad, double low, double high, double seconds)
{
    if (!context || !context->desktop || pad < 0 || pad >= PF_MAX_PADS ||
        !context->desktop->pads[pad].present)
        return false;
    return pfi_page_rumble(context->desktop->pads[pad].source, pfi_clamp(low, 0, 1),
                           pfi_clamp(high, 0, 1), pfi_clamp(seconds, 0, 60));
}
