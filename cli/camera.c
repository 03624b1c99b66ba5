#include "camera.h"

#include <math.h>

#define SPEED 720.0 /* of the display's pixels a second */
#define HURRY 4.0

static double clamp(double value, double low, double high)
{
    return fmax(low, fmin(value, high));
}

static int frame_side(int window_side, int zoom)
{
    return (int)fmin(ceil((double)window_side / zoom), PF_MAX_VIEW_SIDE);
}

pf_point camera_frame_size(const camera *eye)
{
    const pf_window_info *window = pf_window_describe(eye->window);
    return (pf_point){frame_side(window->width, eye->zoom), frame_side(window->height, eye->zoom)};
}

/* An edge comes no farther in than the middle of the frame, and a small map stays whole. */
static double keep_in_sight(double position, int frame_size, int start, int length)
{
    double kept = fmin(length, ceil(frame_size / 2.0));
    return clamp(position, start + kept - frame_size, start + length - kept);
}

static void scroll(camera *eye, double x, double y)
{
    pf_point size = camera_frame_size(eye);
    pf_rect bounds = eye->bounds;
    eye->position.x = keep_in_sight(eye->position.x + x, size.x, bounds.x, bounds.width);
    eye->position.y = keep_in_sight(eye->position.y + y, size.y, bounds.y, bounds.height);
}

void camera_go_home(camera *eye)
{
    eye->position = (pf_vec2){eye->bounds.x, eye->bounds.y};
}

void camera_zoom_to(camera *eye, int zoom, pf_vec2 anchor)
{
    zoom = (int)clamp(zoom, 1, MOST_ZOOM);
    double change = 1.0 / eye->zoom - 1.0 / zoom;
    eye->zoom = zoom;
    pf_window_set_zoom(eye->window, zoom);
    scroll(eye, anchor.x * change, anchor.y * change);
}

static unsigned arrow_bit(pf_key key)
{
    return key >= PF_KEY_RIGHT && key <= PF_KEY_UP ? 1U << (key - PF_KEY_RIGHT) : 0;
}

static void handle_mouse(camera *eye, const pf_event *event)
{
    pf_vec2 last = eye->pointer;
    eye->pointer = (pf_vec2){event->position.x * eye->zoom, event->position.y * eye->zoom};
    if (eye->buttons)
        scroll(eye, (last.x - eye->pointer.x) / eye->zoom, (last.y - eye->pointer.y) / eye->zoom);
    if (event->type == PF_EVENT_MOUSE_DOWN)
        eye->buttons |= 1U << event->mouse_button;
    if (event->type == PF_EVENT_MOUSE_UP)
        eye->buttons &= ~(1U << event->mouse_button);
    if (event->type == PF_EVENT_MOUSE_WHEEL) {
        double notches;
        eye->wheel_left = modf(eye->wheel_left + event->wheel.y, &notches);
        camera_zoom_to(eye, eye->zoom + (int)clamp(notches, -MOST_ZOOM, MOST_ZOOM), eye->pointer);
    }
}

void camera_handle(camera *eye, const pf_event *event)
{
    switch (event->type) {
    case PF_EVENT_KEY_DOWN:
        eye->held |= arrow_bit(event->key);
        eye->tapped |= arrow_bit(event->key);
        eye->hurried = event->modifiers & PF_MOD_SHIFT;
        break;
    case PF_EVENT_KEY_UP:
        eye->held &= ~arrow_bit(event->key);
        eye->hurried = event->modifiers & PF_MOD_SHIFT;
        break;
    case PF_EVENT_FOCUS_LOST:
        eye->held = eye->buttons = 0;
        break;
    case PF_EVENT_MOUSE_MOVE:
    case PF_EVENT_MOUSE_DOWN:
    case PF_EVENT_MOUSE_UP:
    case PF_EVENT_MOUSE_WHEEL:
        handle_mouse(eye, event);
        break;
    default:
        break;
    }
}

void camera_step(camera *eye, double seconds)
{
    unsigned arrows = eye->held | eye->tapped;
    eye->tapped = 0;
    /* The same whole number of pixels each frame looks smoother than the exact speed. */
    double distance = fmax(1, round(SPEED * (eye->hurried ? HURRY : 1) * seconds / eye->zoom));
    int x = !!(arrows & arrow_bit(PF_KEY_RIGHT)) - !!(arrows & arrow_bit(PF_KEY_LEFT));
    int y = !!(arrows & arrow_bit(PF_KEY_DOWN)) - !!(arrows & arrow_bit(PF_KEY_UP));
    scroll(eye, x * distance, y * distance);
}
