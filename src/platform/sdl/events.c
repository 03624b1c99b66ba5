/* SDL's events, turned into Playfield's. */
#include "base/numbers.h"
#include "platform/sdl/pads.h"
#include "platform/sdl/window.h"

_Static_assert((int)PF_KEY_RIGHT_SUPER == SDL_SCANCODE_RGUI, "SDL's scancodes are USB usages");
_Static_assert((int)PF_KEY_LIMIT >= SDL_NUM_SCANCODES, "every key is below the limit");
_Static_assert(PF_MOUSE_FORWARD == SDL_BUTTON_X2, "the buttons have SDL's numbers");

static unsigned modifiers_of(Uint16 native)
{
    return (native & KMOD_SHIFT ? PF_MOD_SHIFT : 0) | (native & KMOD_CTRL ? PF_MOD_CTRL : 0) |
           (native & KMOD_ALT ? PF_MOD_ALT : 0) | (native & KMOD_GUI ? PF_MOD_SUPER : 0);
}

static pf_event key_event(const SDL_KeyboardEvent *native)
{
    SDL_Keycode code = native->keysym.sym;
    bool types = code >= ' ' && code != SDLK_DELETE && !(code & SDLK_SCANCODE_MASK);
    return (pf_event){.type = native->type == SDL_KEYDOWN ? PF_EVENT_KEY_DOWN : PF_EVENT_KEY_UP,
                      .key = (pf_key)native->keysym.scancode,
                      .symbol = types ? (uint32_t)code : 0,
                      .modifiers = modifiers_of(native->keysym.mod),
                      .repeat = native->repeat};
}

static pf_event text_event(const pf_window *window, const SDL_TextInputEvent *native)
{
    pf_event event = {.type = window->typing ? PF_EVENT_TEXT : PF_EVENT_NONE};
    SDL_utf8strlcpy(event.text, native->text, sizeof event.text);
    return event;
}

/* From SDL's units, which at high DPI are larger than the display's pixels, to those pixels. */
static pf_vec2 to_display(const pf_window *window, int x, int y)
{
    int width, height;
    SDL_GetWindowSize(window->native, &width, &height);
    return (pf_vec2){(double)x * window->info.width / pfi_max(width, 1),
                     (double)y * window->info.height / pfi_max(height, 1)};
}

static pf_vec2 to_frame(const pf_window *window, pf_vec2 distance)
{
    return (pf_vec2){distance.x * window->logical_size.x / window->info.picture.width,
                     distance.y * window->logical_size.y / window->info.picture.height};
}

static pf_event pointer_event(const pf_window *window, pf_event_type type)
{
    pf_vec2 at = to_display(window, window->pointer.x, window->pointer.y);
    at.x -= window->info.picture.x;
    at.y -= window->info.picture.y;
    return (pf_event){.type = type,
                      .position = to_frame(window, at),
                      .modifiers = window->context->desktop->modifiers};
}

static pf_event move_event(pf_window *window, const SDL_MouseMotionEvent *native)
{
    window->pointer = (pf_point){native->x, native->y};
    pf_event event = pointer_event(window, PF_EVENT_MOUSE_MOVE);
    event.motion = to_frame(window, to_display(window, native->xrel, native->yrel));
    return event;
}

static pf_event button_event(pf_window *window, const SDL_MouseButtonEvent *native)
{
    if (native->button > SDL_BUTTON_X2)
        return (pf_event){0};
    window->pointer = (pf_point){native->x, native->y};
    bool down = native->type == SDL_MOUSEBUTTONDOWN;
    pf_event event = pointer_event(window, down ? PF_EVENT_MOUSE_DOWN : PF_EVENT_MOUSE_UP);
    event.mouse_button = (pf_mouse_button)native->button;
    return event;
}

static pf_event wheel_event(const pf_window *window, const SDL_MouseWheelEvent *native)
{
    pf_event event = pointer_event(window, PF_EVENT_MOUSE_WHEEL);
    event.wheel = (pf_vec2){native->preciseX, native->preciseY};
    return event;
}

static pf_event window_event(pf_window *window, const SDL_WindowEvent *native)
{
    switch (native->event) {
    case SDL_WINDOWEVENT_CLOSE:
        return (pf_event){.type = PF_EVENT_CLOSE};
    case SDL_WINDOWEVENT_FOCUS_GAINED:
        return (pf_event){.type = PF_EVENT_FOCUS_GAINED};
    case SDL_WINDOWEVENT_FOCUS_LOST:
        pfi_desktop_keep_awake(window->context->desktop, false);
        return (pf_event){.type = PF_EVENT_FOCUS_LOST};
    case SDL_WINDOWEVENT_SIZE_CHANGED:
        window->stale = true;
        pfi_window_refresh(window);
        return (pf_event){.type = PF_EVENT_RESIZE,
                          .size = {window->info.width, window->info.height}};
    case SDL_WINDOWEVENT_DISPLAY_CHANGED:
        pfi_window_refresh(window);
        return (pf_event){0};
    case SDL_WINDOWEVENT_EXPOSED:
        window->stale = true;
        return (pf_event){0};
    default:
        return (pf_event){0};
    }
}

static pf_event translate_for_window(pf_window *window, const SDL_Event *native)
{
    switch (native->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return key_event(&native->key);
    case SDL_TEXTINPUT:
        return text_event(window, &native->text);
    case SDL_MOUSEMOTION:
        return move_event(window, &native->motion);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return button_event(window, &native->button);
    case SDL_MOUSEWHEEL:
        return wheel_event(window, &native->wheel);
    default:
        return window_event(window, &native->window);
    }
}

/* Each kind of event that belongs to a window has its id at the same place. */
static pf_event route_to_window(const pfi_desktop *desktop, const SDL_Event *native)
{
    for (pf_window *window = desktop->windows; window; window = window->next)
        if (SDL_GetWindowID(window->native) == native->window.windowID) {
            pf_event event = translate_for_window(window, native);
            event.window = window->info.id;
            return event;
        }
    /* SDL lets go of the keys that were down in a window as it destroys that. */
    return native->type == SDL_KEYUP ? key_event(&native->key) : (pf_event){0};
}

/* SDL does not say whose graphics were reset. */
static void reset_windows(const pfi_desktop *desktop, bool pixels_lost)
{
    for (pf_window *window = desktop->windows; window; window = window->next) {
        window->stale = true;
        if (pixels_lost) {
            pfi_window_finish(window);
            window->presenter->ring.holds_frame = false;
        }
    }
}

/* Gives an event of no type for one that is dealt with here, or is of no interest. */
static pf_event translate(pfi_desktop *desktop, const SDL_Event *native)
{
    switch (native->type) {
    case SDL_QUIT:
        return (pf_event){.type = PF_EVENT_CLOSE};
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET:
        reset_windows(desktop, native->type == SDL_RENDER_DEVICE_RESET);
        return (pf_event){0};
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        desktop->modifiers = modifiers_of(native->key.keysym.mod);
        return route_to_window(desktop, native);
    case SDL_TEXTINPUT:
    case SDL_MOUSEMOTION:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
    case SDL_MOUSEWHEEL:
    case SDL_WINDOWEVENT:
        return route_to_window(desktop, native);
    default:
        return pfi_pads_translate(desktop, native);
    }
}

static bool take_queued(pfi_desktop *desktop, pf_event *event)
{
    SDL_Event native;
    while (SDL_PeepEvents(&native, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0) {
        *event = translate(desktop, &native);
        if (event->type != PF_EVENT_NONE)
            return true;
    }
    return false;
}

/* SDL_PollEvent is not used: after a wait, it can say "none" while events are queued. */
bool pf_event_poll_sized(pf_context *context, pf_event *event, size_t event_size)
{
    if (!context || !context->desktop || !event)
        return false;
    pf_event taken;
    if (!take_queued(context->desktop, &taken)) {
        SDL_PumpEvents();
        if (!take_queued(context->desktop, &taken))
            return false;
    }
    pfi_read_desc(event, event_size, &taken, sizeof taken);
    return true;
}
