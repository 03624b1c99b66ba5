#include "platform/sdl/pads.h"

#include "base/numbers.h"

_Static_assert(PF_PAD_RIGHT - PF_PAD_SOUTH == SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
               "the buttons are in SDL's order");
_Static_assert(PF_AXIS_RIGHT_TRIGGER - PF_AXIS_LEFT_X == SDL_CONTROLLER_AXIS_TRIGGERRIGHT,
               "the axes are in SDL's order");

void pfi_pads_start(pfi_desktop *desktop)
{
    desktop->pads_started = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    if (!desktop->pads_started)
        pfi_log(desktop->context, PF_LOG_WARNING, "cannot use gamepads: %s", SDL_GetError());
}

void pfi_pads_stop(pfi_desktop *desktop)
{
    if (!desktop->pads_started)
        return;
    for (int pad = 0; pad < PF_MAX_PADS; pad++)
        if (desktop->pads[pad])
            SDL_GameControllerClose(desktop->pads[pad]);
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

/* The lowest number whose controller is this one, which may be NULL; or -1. */
static int number_of(const pfi_desktop *desktop, const SDL_GameController *controller)
{
    for (int pad = 0; pad < PF_MAX_PADS; pad++)
        if (desktop->pads[pad] == controller)
            return pad;
    return -1;
}

static int number_of_instance(const pfi_desktop *desktop, SDL_JoystickID instance)
{
    const SDL_GameController *controller = SDL_GameControllerFromInstanceID(instance);
    return controller ? number_of(desktop, controller) : -1;
}

static pf_event add_pad(pfi_desktop *desktop, int device)
{
    if (number_of_instance(desktop, SDL_JoystickGetDeviceInstanceID(device)) >= 0)
        return (pf_event){0}; /* SDL can announce a pad twice as it starts */
    int pad = number_of(desktop, NULL);
    SDL_GameController *controller = pad < 0 ? NULL : SDL_GameControllerOpen(device);
    if (!controller) {
        pfi_log(desktop->context, PF_LOG_WARNING, "cannot use a gamepad: %s",
                pad < 0 ? "too many are in use" : SDL_GetError());
        return (pf_event){0};
    }
    desktop->pads[pad] = controller;
    return (pf_event){.type = PF_EVENT_PAD_ADDED, .pad = pad};
}

static pf_event remove_pad(pfi_desktop *desktop, SDL_JoystickID instance)
{
    int pad = number_of_instance(desktop, instance);
    if (pad < 0)
        return (pf_event){0};
    SDL_GameControllerClose(desktop->pads[pad]);
    desktop->pads[pad] = NULL;
    pfi_desktop_keep_awake(desktop, false);
    return (pf_event){.type = PF_EVENT_PAD_REMOVED, .pad = pad};
}

static pf_event button_event(pfi_desktop *desktop, const SDL_ControllerButtonEvent *native)
{
    int pad = number_of_instance(desktop, native->which);
    if (pad < 0 || native->button > SDL_CONTROLLER_BUTTON_DPAD_RIGHT)
        return (pf_event){0};
    if (native->state == SDL_PRESSED) /* desktops do not count a pad as a sign of life */
        pfi_desktop_keep_awake(desktop, true);
    return (pf_event){.type = native->state == SDL_PRESSED ? PF_EVENT_PAD_DOWN : PF_EVENT_PAD_UP,
                      .pad = pad,
                      .pad_button = (pf_pad_button)(PF_PAD_SOUTH + native->button)};
}

static pf_event axis_event(const pfi_desktop *desktop, const SDL_ControllerAxisEvent *native)
{
    int pad = number_of_instance(desktop, native->which);
    if (pad < 0 || native->axis > SDL_CONTROLLER_AXIS_TRIGGERRIGHT)
        return (pf_event){0};
    return (pf_event){.type = PF_EVENT_PAD_AXIS,
                      .pad = pad,
                      .axis = (pf_pad_axis)(PF_AXIS_LEFT_X + native->axis),
                      .value = pfi_clamp(native->value / (double)SDL_JOYSTICK_AXIS_MAX, -1, 1)};
}

pf_event pfi_pads_translate(pfi_desktop *desktop, const SDL_Event *native)
{
    switch (native->type) {
    case SDL_CONTROLLERDEVICEADDED:
        return add_pad(desktop, native->cdevice.which);
    case SDL_CONTROLLERDEVICEREMOVED:
        return remove_pad(desktop, native->cdevice.which);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return button_event(desktop, &native->cbutton);
    case SDL_CONTROLLERAXISMOTION:
        return axis_event(desktop, &native->caxis);
    default:
        return (pf_event){0};
    }
}

static Uint16 motor_speed(double strength)
{
    return (Uint16)pfi_round(pfi_clamp(strength, 0, 1) * UINT16_MAX);
}

bool pf_pad_rumble(pf_context *context, int pad, double low, double high, double seconds)
{
    if (!context || !context->desktop || pad < 0 || pad >= PF_MAX_PADS ||
        !context->desktop->pads[pad])
        return false;
    /* To SDL, no time at all means without end. */
    int milliseconds = pfi_ceil(pfi_clamp(seconds, 0, 60) * 1000);
    if (!milliseconds)
        low = high = 0;
    return SDL_GameControllerRumble(context->desktop->pads[pad], motor_speed(low),
                                    motor_speed(high), (Uint32)milliseconds) == 0;
}
