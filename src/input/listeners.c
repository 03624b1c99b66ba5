/* The stack of listeners, and the stack of contexts that each has. */
#include "input/actions.h"

#include <string.h>

pfi_listener *pfi_input_listener(const pfi_input *input, const void *owner)
{
    for (size_t i = input->listeners.count; i-- > 0;)
        if (input->listeners.items[i].owner == owner)
            return &input->listeners.items[i];
    return NULL;
}

bool pfi_input_enter(pfi_input *input, void *owner)
{
    pfi_listener listener = {.owner = owner};
    if (!PFI_RESERVE(input->memory, input->listeners, input->listeners.count + 1) ||
        !PFI_RESERVE(input->memory, listener.heard, input->actions.count))
        return false;
    while (listener.heard.count < input->actions.count)
        listener.heard.items[listener.heard.count++] = (pfi_heard){.last_pad = PF_NO_PAD};
    input->listeners.items[input->listeners.count++] = listener;
    return true;
}

void pfi_input_hand_over(pfi_input *input, const void *from, void *to)
{
    for (size_t i = 0, count = input->holds.count; i < count; i++) {
        pfi_hold hold = input->holds.items[i];
        if (hold.owner == from && hold.action != PF_NO_ACTION)
            pfi_hold_action(input, pfi_input_listener(input, to), 0, hold.action,
                            &(pfi_press){.source = hold.source, .earlier = true});
    }
}

static bool has_owner(const pfi_hold *hold, const void *owner)
{
    return hold->owner == owner;
}

void pfi_input_let_go(pfi_input *input, const void *owner)
{
    pfi_holds_end(input, has_owner, owner);
}

static void free_context(const pfi_input *input, const pfi_input_context *context)
{
    pfi_free(input->memory, context->rows);
    pfi_free(input->memory, context->actions);
}

void pfi_input_leave(pfi_input *input, const void *owner)
{
    pfi_input_let_go(input, owner);
    if (input->capture_owner == owner) {
        input->capturing = PF_NO_ACTION;
        input->capture_owner = NULL;
    }
    pfi_listener *listener = pfi_input_listener(input, owner);
    for (size_t i = 0; i < listener->contexts.count; i++)
        free_context(input, &listener->contexts.items[i]);
    pfi_free(input->memory, listener->contexts.items);
    pfi_free(input->memory, listener->heard.items);
    size_t above = --input->listeners.count - (size_t)(listener - input->listeners.items);
    memmove(listener, listener + 1, above * sizeof *listener);
}

static pf_binding binding_at(const pf_binding *table, int index, size_t size)
{
    pf_binding binding;
    pfi_read_desc(&binding, sizeof binding,
                  table ? (const char *)table + (size_t)index * size : NULL, size);
    return binding;
}

static bool copy_rows(pfi_input *input, pfi_input_context *context, const pf_binding *table,
                      size_t binding_size)
{
    while (binding_at(table, context->row_count, binding_size).inputs)
        context->row_count++;
    context->rows = pfi_alloc(input->memory, (size_t)context->row_count, sizeof *context->rows);
    for (int i = 0; context->rows && i < context->row_count; i++) {
        pfi_row *row = &context->rows[i];
        row->binding = binding_at(table, i, binding_size);
        if (!pfi_triggers_parse(input->memory, "pf_input_push", pfi_span_of(row->binding.inputs),
                                &row->inputs))
            return false;
        row->binding.inputs = NULL;
    }
    return context->rows;
}

static bool copy_actions(pfi_input *input, pfi_input_context *context, const pf_input_desc *desc)
{
    if (desc->action_count < 0 || !desc->actions != !desc->action_count)
        return pfi_fail(input->memory, PF_ERROR_ARGUMENT,
                        "pf_input_push: give actions and action_count together");
    context->actions = pfi_alloc(input->memory, (size_t)desc->action_count, sizeof(int));
    for (int i = 0; context->actions && i < desc->action_count; i++) {
        if (!pfi_action_make(input, "pf_input_push", desc->actions[i]))
            return false;
        context->actions[context->action_count++] = desc->actions[i];
    }
    return context->actions;
}

bool pfi_input_push(pfi_input *input, const void *owner, const pf_input_desc *desc,
                    size_t binding_size)
{
    if ((unsigned)desc->consume > PF_CONSUME_ALL)
        return pfi_fail(input->memory, PF_ERROR_ARGUMENT, "pf_input_push: consume is unknown");
    pfi_listener *listener = pfi_input_listener(input, owner);
    pfi_input_context context = {.id = input->contexts_made + 1,
                                 .consume = desc->consume,
                                 .shares = desc->shares,
                                 .typing = desc->typing};
    if (!copy_rows(input, &context, desc->bindings, binding_size) ||
        !PFI_RESERVE(input->memory, listener->contexts, listener->contexts.count + 1) ||
        !copy_actions(input, &context, desc)) {
        free_context(input, &context);
        return false;
    }
    listener->contexts.items[listener->contexts.count++] = context;
    input->contexts_made++;
    return true;
}

static bool in_context(const pfi_hold *hold, const void *id)
{
    return hold->context == *(const uint64_t *)id;
}

bool pfi_input_pop(pfi_input *input, const void *owner)
{
    pfi_listener *listener = pfi_input_listener(input, owner);
    if (!listener->contexts.count)
        listener = input->listeners.items;
    if (!listener->contexts.count)
        return pfi_fail(input->memory, PF_ERROR_ARGUMENT,
                        "pf_input_pop: there is no context to pop");
    pfi_input_context context = listener->contexts.items[--listener->contexts.count];
    free_context(input, &context);
    pfi_holds_end(input, in_context, &context.id);
    return true;
}

static bool shares(const pfi_listener *listener)
{
    for (size_t i = 0; i < listener->contexts.count; i++)
        if (listener->contexts.items[i].shares)
            return true;
    return false;
}

pfi_listener *pfi_input_last_reached(const pfi_input *input)
{
    size_t index = input->listeners.count - 1;
    while (index > 1 && shares(&input->listeners.items[index]))
        index--;
    return &input->listeners.items[index];
}

static bool types(const pfi_listener *listener)
{
    for (size_t i = 0; i < listener->contexts.count; i++)
        if (listener->contexts.items[i].typing)
            return true;
    return false;
}

bool pfi_input_typing(const pfi_input *input, const void *owner)
{
    const pfi_listener *game = input->listeners.items;
    for (const pfi_listener *listener = pfi_input_last_reached(input);
         listener < game + input->listeners.count; listener++)
        if ((!owner || listener->owner == owner) && (types(listener) || types(game)))
            return true;
    return false;
}
