/* From a tick's events to presses and releases. */
#include "base/hash.h"
#include "base/numbers.h"
#include "input/actions.h"

/* A stick or a trigger presses at the first, and lets go below the second, so it cannot flutter. */
#define PUSH_TRAVEL 0.4
#define RELEASE_TRAVEL 0.3

enum {
    USUAL_HOLDS = 16,
    MOST_NOTCHES = 16 /* that one event turns into presses */
};

pfi_input *pfi_input_create(pf_context *memory, pf_game *game, pfi_call_fn *call)
{
    pfi_input *input = pfi_alloc(memory, 1, sizeof *input);
    if (!input)
        return NULL;
    *input = (pfi_input){.memory = memory,
                         .game = game,
                         .call = call,
                         .stick_dead_zone = 0.2,
                         .trigger_dead_zone = 0.1,
                         .capturing = PF_NO_ACTION};
    bool made = PFI_RESERVE(memory, input->holds, USUAL_HOLDS) &&
                PFI_RESERVE(memory, input->calls, USUAL_HOLDS) && pfi_input_enter(input, NULL);
    return made ? input : NULL;
}

void pfi_input_begin_tick(pfi_input *input)
{
    input->motion = input->wheel = (pf_vec2){0, 0};
    input->text[0] = '\0';
    for (size_t i = 0; i < input->listeners.count; i++)
        input->listeners.items[i].ticks = false;
    pfi_input_wake(input, NULL);
}

void pfi_input_wake(pfi_input *input, const void *owner)
{
    pfi_listener *listener = pfi_input_listener(input, owner);
    listener->now += !listener->ticks;
    listener->ticks = true;
}

static double past(double distance, double dead_zone)
{
    return pfi_clamp((distance - dead_zone) / (1 - dead_zone), 0, 1);
}

double pfi_input_travel(const pfi_input *input, int pad, pfi_travel travel)
{
    const float *axes = input->devices.pads[pad].axes;
    if (travel >= PFI_LEFT_TRIGGER)
        return past(axes[travel == PFI_LEFT_TRIGGER ? PF_AXIS_LEFT_TRIGGER : PF_AXIS_RIGHT_TRIGGER],
                    input->trigger_dead_zone);
    const float *stick = axes + (travel < PFI_RIGHT_STICK ? PF_AXIS_LEFT_X : PF_AXIS_RIGHT_X);
    double x = stick[0], y = stick[1];
    double ways[] = {
        [PFI_WAY_LEFT] = -x, [PFI_WAY_RIGHT] = x, [PFI_WAY_UP] = -y, [PFI_WAY_DOWN] = y};
    double along = ways[travel % PFI_COUNT(ways)];
    double length = sqrt(x * x + y * y);
    return along > 0 ? past(length, input->stick_dead_zone) * along / length : 0;
}

static void set_down(pfi_input *input, pfi_source source, bool down, const pf_event *event)
{
    if (down)
        pfi_input_press(input,
                        &(pfi_press){source, event->symbol, event->modifiers, event->repeat});
    else
        pfi_input_release(input, source);
}

static void set_travel(pfi_input *input, pfi_source source, bool down, const pf_event *event)
{
    uint16_t *bits = &(source.device == PFI_PAD_LEAN ? input->leaning : input->pushed)[source.pad];
    if ((*bits >> source.code & 1) == down)
        return;
    *bits ^= (uint16_t)(1U << source.code);
    set_down(input, source, down, event);
}

/* One axis of a stick changes how far it has gone along the other too. */
static void move_axis(pfi_input *input, const pf_event *event)
{
    uint8_t pad = (uint8_t)event->pad;
    for (pfi_travel travel = 0; travel < PFI_TRAVELS; travel++) {
        double value = pfi_input_travel(input, pad, travel);
        double needed = input->pushed[pad] >> travel & 1 ? RELEASE_TRAVEL : PUSH_TRAVEL;
        set_travel(input, (pfi_source){travel, PFI_PAD_LEAN, pad}, value > 0, event);
        set_travel(input, (pfi_source){travel, PFI_PAD_TRAVEL, pad}, value >= needed, event);
    }
}

/* Each whole notch is a tap. */
static void turn_wheel(pfi_input *input, double *rest, double turn, pfi_way less, pfi_way more,
                       const pf_event *event)
{
    double total = *rest * turn < 0 ? turn : *rest + turn;
    *rest = fmod(total, 1);
    pfi_source source = {.code = total < 0 ? less : more, .device = PFI_WHEEL};
    for (int notch = 1; notch <= MOST_NOTCHES && notch <= fabs(total); notch++) {
        set_down(input, source, true, event);
        set_down(input, source, false, event);
    }
}

static void take_wheel(pfi_input *input, const pf_event *event)
{
    input->wheel = (pf_vec2){input->wheel.x + event->wheel.x, input->wheel.y + event->wheel.y};
    turn_wheel(input, &input->wheel_rest.x, event->wheel.x, PFI_WAY_LEFT, PFI_WAY_RIGHT, event);
    turn_wheel(input, &input->wheel_rest.y, event->wheel.y, PFI_WAY_DOWN, PFI_WAY_UP, event);
}

static void take_text(pfi_input *input, const char *text)
{
    size_t used = strlen(input->text), length = strlen(text);
    if (pfi_input_typing(input, NULL) && used + length < sizeof input->text)
        memcpy(input->text + used, text, length + 1);
}

static bool on_pad(const pfi_hold *hold, const void *pad)
{
    return pfi_on_pad(hold->source.device) && hold->source.pad == *(const int *)pad;
}

static bool any(const pfi_hold *hold, const void *subject)
{
    (void)hold;
    (void)subject;
    return true;
}

static void take_event(pfi_input *input, const pf_event *event)
{
    switch (event->type) {
    case PF_EVENT_FOCUS_LOST:
        memset(input->leaning, 0, sizeof input->leaning);
        memset(input->pushed, 0, sizeof input->pushed);
        input->capture_modifier = PF_KEY_NONE;
        pfi_holds_end(input, any, NULL);
        break;
    case PF_EVENT_KEY_DOWN:
    case PF_EVENT_KEY_UP:
        if (event->type == PF_EVENT_KEY_UP)
            pfi_capture_key_up(input, event->key);
        set_down(input, (pfi_source){event->key, PFI_KEY, 0}, event->type == PF_EVENT_KEY_DOWN,
                 event);
        break;
    case PF_EVENT_TEXT:
        take_text(input, event->text);
        break;
    case PF_EVENT_MOUSE_MOVE:
        input->motion.x += event->motion.x;
        input->motion.y += event->motion.y;
        break;
    case PF_EVENT_MOUSE_DOWN:
    case PF_EVENT_MOUSE_UP:
        set_down(input, (pfi_source){event->mouse_button, PFI_MOUSE, 0},
                 event->type == PF_EVENT_MOUSE_DOWN, event);
        break;
    case PF_EVENT_MOUSE_WHEEL:
        take_wheel(input, event);
        break;
    case PF_EVENT_PAD_REMOVED:
        input->leaning[event->pad] = input->pushed[event->pad] = 0;
        pfi_holds_end(input, on_pad, &event->pad);
        break;
    case PF_EVENT_PAD_DOWN:
    case PF_EVENT_PAD_UP:
        set_down(input, (pfi_source){event->pad_button, PFI_PAD_BUTTON, (uint8_t)event->pad},
                 event->type == PF_EVENT_PAD_DOWN, event);
        break;
    case PF_EVENT_PAD_AXIS:
        move_axis(input, event);
        break;
    default:
        break;
    }
}

void pfi_input_feed(pfi_input *input, const pf_event *events, size_t count)
{
    input->feeding = true;
    for (size_t i = 0; i < count; i++)
        if (pfi_devices_apply(&input->devices, &events[i]))
            take_event(input, &events[i]);
    input->feeding = false;
}

bool pfi_input_restless(const pfi_input *input)
{
    return input->holds.count;
}
