#include "input/actions.h"

#include <limits.h>
#include <math.h>
#include <string.h>

pfi_action *pfi_action_find(const pfi_input *input, int action)
{
    return action >= 0 && (size_t)action < input->actions.count ? &input->actions.items[action]
                                                                : NULL;
}

pfi_action *pfi_action_make(pfi_input *input, const char *caller, int action)
{
    if (action < 0 || action >= PF_MAX_ACTIONS) {
        pfi_report(input->memory, PF_ERROR_ARGUMENT,
                   "%s: action %d is not from 0 to %d (PF_MAX_ACTIONS)", caller, action,
                   PF_MAX_ACTIONS - 1);
        return NULL;
    }
    size_t needed = (size_t)action + 1;
    pfi_listener *listeners = input->listeners.items;
    if (!PFI_RESERVE(input->memory, input->actions, needed))
        return NULL;
    for (size_t i = 0; i < input->listeners.count; i++)
        if (!PFI_RESERVE(input->memory, listeners[i].heard, needed))
            return NULL;
    while (input->actions.count < needed) {
        input->actions.items[input->actions.count++] = (pfi_action){.pad = PF_ANY_PAD};
        for (size_t i = 0; i < input->listeners.count; i++)
            listeners[i].heard.items[listeners[i].heard.count++] =
                (pfi_heard){.last_pad = PF_NO_PAD};
    }
    return &input->actions.items[action];
}

pfi_action *pfi_action_named(const pfi_input *input, pfi_span name)
{
    for (size_t i = 0; i < input->actions.count; i++)
        if (input->actions.items[i].name && pfi_span_is(name, input->actions.items[i].name))
            return &input->actions.items[i];
    return NULL;
}

static const char *fault_in_name(const pfi_input *input, const pfi_action *action, const char *name)
{
    pfi_span span = pfi_span_of(name);
    const pfi_action *other = pfi_action_named(input, span);
    if (other && other != action)
        return "another action has it";
    if (!span.length || span.length >= PFI_ACTION_NAME)
        return "it must be 1 to 63 bytes long";
    if (name[0] == '#' || strpbrk(name, "=\r\n") || pfi_span_trim(span).length != span.length)
        return "it starts with #, holds = or a line break, or has a space at an end";
    return NULL;
}

static bool replace_string(const pfi_input *input, char **string, const char *with)
{
    char *copy = pfi_copy_string(input->memory, with);
    if (!copy)
        return false;
    pfi_free(input->memory, *string);
    *string = copy;
    return true;
}

bool pfi_action_set_name(pfi_input *input, pfi_action *action, const char *name)
{
    const char *fault = fault_in_name(input, action, name);
    if (fault)
        return pfi_fail(input->memory, PF_ERROR_ARGUMENT,
                        "pf_action_set_name: \"%s\" cannot be the name: %s", name, fault);
    return replace_string(input, &action->name, name);
}

static bool put_in_force(const pfi_input *input, pfi_action *action, const pfi_triggers *inputs)
{
    char text[PFI_TRIGGERS_TEXT];
    pfi_triggers_format(inputs, text);
    if (!replace_string(input, &action->text, text))
        return false;
    action->inputs = *inputs;
    return true;
}

bool pfi_action_bind(pfi_input *input, pfi_action *action, const pfi_triggers *usual)
{
    if (!action->chosen && !put_in_force(input, action, usual))
        return false;
    action->usual = *usual;
    return true;
}

bool pfi_action_choose(pfi_input *input, pfi_action *action, const pfi_triggers *inputs)
{
    if (!put_in_force(input, action, inputs ? inputs : &action->usual))
        return false;
    action->chosen = inputs;
    return true;
}

pfi_reading pfi_action_read(const pfi_input *input, const void *owner, int action)
{
    pfi_reading reading = {.press_age = INT64_MAX, .last_pad = PF_NO_PAD};
    if (!pfi_action_find(input, action))
        return reading;
    const pfi_listener *listener = pfi_input_listener(input, owner);
    const pfi_heard *heard = &listener->heard.items[action];
    if (heard->pressed_at && heard->pressed_at <= listener->now)
        reading.press_age = listener->now - heard->pressed_at;
    reading.pressed = listener->ticks && !reading.press_age;
    reading.released = listener->ticks && heard->released_at == listener->now;
    reading.held = heard->holds || (reading.released && heard->held_since == listener->now);
    reading.last_pad = heard->last_pad;
    int64_t ticks = listener->now - heard->held_since + 1;
    if (reading.released)
        reading.held_ticks = heard->last_hold_ticks;
    else if (reading.held)
        reading.held_ticks = ticks < INT_MAX ? (int)ticks : INT_MAX;
    return reading;
}

double pfi_action_value(const pfi_input *input, const void *owner, int action)
{
    if (!pfi_action_find(input, action))
        return 0;
    bool tapped = pfi_action_read(input, owner, action).held &&
                  !pfi_input_listener(input, owner)->heard.items[action].holds;
    double value = tapped;
    for (size_t i = 0; i < input->holds.count; i++) {
        const pfi_hold *hold = &input->holds.items[i];
        if (hold->owner != owner || hold->action != action)
            continue;
        bool analogue = hold->source.device >= PFI_PAD_TRAVEL;
        value = fmax(value,
                     analogue ? pfi_input_travel(input, hold->source.pad, hold->source.code) : 1);
    }
    return value;
}

void pfi_action_use_press(pfi_input *input, const void *owner, int action)
{
    if (pfi_action_find(input, action))
        pfi_input_listener(input, owner)->heard.items[action].pressed_at = 0;
}
