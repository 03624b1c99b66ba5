/* The input's part of a game's hash. Names, functions, their arguments and unused actions are left
 * out. */
#include "base/hash.h"
#include "input/input.h"

static uint64_t add(uint64_t hash, int64_t number)
{
    return pfi_hash_add(hash, (uint64_t)number);
}

static uint64_t hash_context(uint64_t hash, const pfi_input_context *context)
{
    hash = pfi_hash_add(hash, context->id);
    hash = add(hash, (int)context->consume << 2 | context->shares << 1 | context->typing);
    for (int i = 0; i < context->row_count; i++)
        hash = pfi_triggers_hash(hash, &context->rows[i].inputs);
    for (int i = 0; i < context->action_count; i++)
        hash = add(hash, context->actions[i]);
    return hash;
}

static uint64_t hash_listener(uint64_t hash, const pfi_listener *listener)
{
    hash = add(hash, listener->now);
    for (size_t i = 0; i < listener->contexts.count; i++)
        hash = hash_context(hash, &listener->contexts.items[i]);
    for (size_t i = 0; i < listener->heard.count; i++) {
        const pfi_heard *heard = &listener->heard.items[i];
        if (!heard->held_since)
            continue;
        hash = pfi_hash_add(hash, i);
        hash = add(add(add(hash, heard->pressed_at), heard->held_since), heard->released_at);
        hash = add(add(hash, heard->holds), heard->last_hold_ticks);
        hash = add(add(hash, heard->last_pad), heard->unannounced);
    }
    return hash;
}

static uint64_t hash_hold(uint64_t hash, const pfi_input *input, const pfi_hold *hold)
{
    hash = add(add(add(hash, hold->source.device), hold->source.code), hold->source.pad);
    hash = add(hash, pfi_input_listener(input, hold->owner) - input->listeners.items);
    return add(add(pfi_hash_add(hash, hold->context), hold->action), hold->since);
}

uint64_t pfi_input_hash(uint64_t hash, const pfi_input *input)
{
    hash = pfi_devices_hash(hash, &input->devices);
    hash = pfi_hash_vec2(hash, (pf_vec2){input->stick_dead_zone, input->trigger_dead_zone});
    for (int pad = 0; pad < PF_MAX_PADS; pad++)
        hash = add(hash, input->leaning[pad] << PFI_TRAVELS | input->pushed[pad]);
    hash = pfi_hash_vec2(hash, input->wheel_rest);
    hash = pfi_hash_vec2(pfi_hash_vec2(hash, input->motion), input->wheel);
    hash = pfi_hash_string(hash, input->text);
    for (size_t i = 0; i < input->actions.count; i++) {
        const pfi_action *action = &input->actions.items[i];
        if (action->inputs.count || action->pad != PF_ANY_PAD)
            hash = add(pfi_triggers_hash(pfi_hash_add(hash, i), &action->inputs), action->pad);
    }
    for (size_t i = 0; i < input->listeners.count; i++)
        hash = hash_listener(hash, &input->listeners.items[i]);
    for (size_t i = 0; i < input->holds.count; i++)
        hash = hash_hold(hash, input, &input->holds.items[i]);
    return add(add(hash, input->capturing), input->capture_modifier);
}
