/* Holds: each begins with a press and ends once, whatever ends it. */
#include "input/input.h"

#include <limits.h>

/* The tick in which the listener will learn of what happens now. */
static int64_t next_heard(const pfi_input *input, const pfi_listener *listener)
{
    return listener->now + !(input->feeding && listener->ticks);
}

static int ticks_since(int64_t now, int64_t since)
{
    return now - since < 1 ? 1 : now - since > INT_MAX ? INT_MAX : (int)(now - since);
}

/* With room for a down now and an up later, so that ending a hold cannot fail. */
static bool add_hold(pfi_input *input, pfi_hold hold)
{
    return PFI_RESERVE(input->memory, input->calls, input->calls.count + input->holds.count + 2) &&
           PFI_PUSH(input->memory, input->holds, hold);
}

static void add_call(pfi_input *input, pfi_binding_call call)
{
    if (call.function)
        input->calls.items[input->calls.count++] = call;
}

void pfi_hold_action(pfi_input *input, pfi_listener *listener, uint64_t context, int action,
                     const pfi_press *press)
{
    pfi_hold hold = {
        .source = press->source, .owner = listener->owner, .context = context, .action = action};
    if (!add_hold(input, hold) || press->source.device == PFI_PAD_LEAN)
        return;
    pfi_heard *heard = &listener->heard.items[action];
    if (!heard->holds++) {
        heard->held_since = next_heard(input, listener);
        heard->unannounced = true;
    }
    if (press->earlier)
        return;
    if (heard->unannounced)
        heard->pressed_at = heard->held_since = next_heard(input, listener);
    heard->unannounced = false;
    heard->last_pad = pfi_on_pad(press->source.device) ? press->source.pad : PF_NO_PAD;
}

void pfi_hold_row(pfi_input *input, const pfi_listener *listener, uint64_t context,
                  const pfi_row *row, const pfi_press *press)
{
    if (press->earlier || press->source.device == PFI_PAD_LEAN)
        return;
    const pf_binding *binding = &row->binding;
    pfi_hold hold = {.source = press->source,
                     .owner = listener->owner,
                     .context = context,
                     .action = PF_NO_ACTION,
                     .since = next_heard(input, listener),
                     .up = binding->up,
                     .up_argument = binding->up_argument};
    if (add_hold(input, hold))
        add_call(input, (pfi_binding_call){hold.owner, binding->down, binding->down_argument, 0});
}

static void end_hold(pfi_input *input, const pfi_hold *hold)
{
    const pfi_listener *listener = pfi_input_listener(input, hold->owner);
    int64_t now = next_heard(input, listener);
    if (hold->action == PF_NO_ACTION) {
        add_call(input, (pfi_binding_call){hold->owner, hold->up, hold->up_argument,
                                           ticks_since(now, hold->since)});
        return;
    }
    pfi_heard *heard = &listener->heard.items[hold->action];
    if (hold->source.device == PFI_PAD_LEAN || --heard->holds || heard->unannounced)
        return;
    heard->released_at = now;
    heard->last_hold_ticks = ticks_since(now, heard->held_since);
}

void pfi_holds_end(pfi_input *input, pfi_hold_test *ends, const void *subject)
{
    size_t kept = 0;
    for (size_t i = 0; i < input->holds.count; i++) {
        if (ends(&input->holds.items[i], subject))
            end_hold(input, &input->holds.items[i]);
        else
            input->holds.items[kept++] = input->holds.items[i];
    }
    input->holds.count = kept;
    pfi_input_make_calls(input);
}

static bool has_source(const pfi_hold *hold, const void *subject)
{
    const pfi_source *source = subject;
    return hold->source.device == source->device && hold->source.code == source->code &&
           hold->source.pad == source->pad;
}

void pfi_input_release(pfi_input *input, pfi_source source)
{
    pfi_holds_end(input, has_source, &source);
}

/* A function may pop a context. The ups that this brings wait their turn, so that none comes before
 * its down has returned. */
void pfi_input_make_calls(pfi_input *input)
{
    if (input->calling)
        return;
    input->calling = true;
    for (size_t i = 0; i < input->calls.count; i++) {
        pfi_binding_call call = input->calls.items[i];
        input->call(input->game, &call);
    }
    input->calls.count = 0;
    input->calling = false;
}
