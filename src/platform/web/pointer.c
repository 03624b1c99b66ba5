/* The mouse, and the finger that stands for it. The canvas lies at the page's corner. */
#include "platform/web/window.h"

/* What browsers give for one notch of a wheel. */
#define PIXELS_TO_A_NOTCH 100.0
#define LINES_TO_A_NOTCH 3.0

static pf_vec2 to_frame(const pf_window *window, long x, long y)
{
    pf_rect picture = window->info.picture;
    return (pf_vec2){
        ((double)x * window->density - picture.x) * window->logical_size.x / picture.width,
        ((double)y * window->density - picture.y) * window->logical_size.y / picture.height};
}

static void move(pf_window *window, long x, long y, unsigned modifiers)
{
    pfi_pointer *pointer = &window->desktop.pointer;
    pf_vec2 to = to_frame(window, x, y), from = pointer->seen ? pointer->position : to;
    if (!pointer->seen || to.x != from.x || to.y != from.y)
        pfi_events_add(window, (pf_event){.type = PF_EVENT_MOUSE_MOVE,
                                          .position = to,
                                          .motion = {to.x - from.x, to.y - from.y},
                                          .modifiers = modifiers});
    pointer->position = to;
    pointer->seen = true;
}

static void set_button(pf_window *window, pf_mouse_button button, bool down, unsigned modifiers)
{
    pfi_pointer *pointer = &window->desktop.pointer;
    if (button > PF_MOUSE_FORWARD || pointer->down[button] == down)
        return;
    pointer->down[button] = down;
    pfi_events_add(window, (pf_event){.type = down ? PF_EVENT_MOUSE_DOWN : PF_EVENT_MOUSE_UP,
                                      .position = pointer->position,
                                      .mouse_button = button,
                                      .modifiers = modifiers});
}

void pfi_pointer_let_go(pf_window *window)
{
    for (pf_mouse_button button = PF_MOUSE_LEFT; button <= PF_MOUSE_FORWARD; button++)
        set_button(window, button, false, 0);
    window->desktop.pointer.touching = false;
}

static EM_BOOL on_mouse(int type, const EmscriptenMouseEvent *native, void *window)
{
    unsigned modifiers = PFI_MODIFIERS_OF(native);
    move(window, native->clientX, native->clientY, modifiers);
    if (type != EMSCRIPTEN_EVENT_MOUSEMOVE)
        set_button(window, (pf_mouse_button)(PF_MOUSE_LEFT + native->button),
                   type == EMSCRIPTEN_EVENT_MOUSEDOWN, modifiers);
    /* The left button is left to give the focus, and to follow a drag out of an iframe. */
    return native->button > 0;
}

static EM_BOOL on_wheel(int type, const EmscriptenWheelEvent *native, void *user)
{
    (void)type;
    pf_window *window = user;
    double notch = native->deltaMode == DOM_DELTA_PIXEL  ? PIXELS_TO_A_NOTCH
                   : native->deltaMode == DOM_DELTA_LINE ? LINES_TO_A_NOTCH
                                                         : 1;
    unsigned modifiers = PFI_MODIFIERS_OF(&native->mouse);
    move(window, native->mouse.clientX, native->mouse.clientY, modifiers);
    pfi_events_add(window, (pf_event){.type = PF_EVENT_MOUSE_WHEEL,
                                      .position = window->desktop.pointer.position,
                                      .wheel = {native->deltaX / notch, 0 - native->deltaY / notch},
                                      .modifiers = modifiers});
    return true;
}

static EM_BOOL on_touch(int type, const EmscriptenTouchEvent *native, void *user)
{
    pf_window *window = user;
    pfi_pointer *pointer = &window->desktop.pointer;
    for (int i = 0; i < native->numTouches; i++) {
        const EmscriptenTouchPoint *touch = &native->touches[i];
        bool followed = pointer->touching ? touch->identifier == pointer->finger
                                          : type == EMSCRIPTEN_EVENT_TOUCHSTART && touch->onTarget;
        if (!touch->isChanged || !followed)
            continue;
        pointer->finger = touch->identifier;
        pointer->touching =
            type == EMSCRIPTEN_EVENT_TOUCHSTART || type == EMSCRIPTEN_EVENT_TOUCHMOVE;
        move(window, touch->clientX, touch->clientY, PFI_MODIFIERS_OF(native));
        set_button(window, PF_MOUSE_LEFT, pointer->touching, PFI_MODIFIERS_OF(native));
    }
    return true; /* or the browser would click too */
}

void pfi_pointer_listen(pf_window *window, bool on)
{
    em_mouse_callback_func mouse = on ? on_mouse : NULL;
    em_touch_callback_func touch = on ? on_touch : NULL;
    emscripten_set_mousedown_callback(PFI_CANVAS, window, false, mouse);
    emscripten_set_mousemove_callback(EMSCRIPTEN_EVENT_TARGET_WINDOW, window, false, mouse);
    emscripten_set_mouseup_callback(EMSCRIPTEN_EVENT_TARGET_WINDOW, window, false, mouse);
    emscripten_set_wheel_callback(PFI_CANVAS, window, false, on ? on_wheel : NULL);
    emscripten_set_touchstart_callback(PFI_CANVAS, window, false, touch);
    emscripten_set_touchmove_callback(PFI_CANVAS, window, false, touch);
    emscripten_set_touchend_callback(PFI_CANVAS, window, false, touch);
    emscripten_set_touchcancel_callback(PFI_CANVAS, window, false, touch);
}
