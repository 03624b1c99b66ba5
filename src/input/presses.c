/* Who takes a press. It goes down the contexts of the top state, of the states that this shares
 * with, and of the whole game, and last to every action. No callback runs until that is settled. */
#include "base/numbers.h"
#include "input/actions.h"

enum {
    NO_MATCH = -1
};

/* The listeners from `first` to `last`, which are in the same array. */
typedef struct audience {
    pfi_listener *first, *last;
} audience;

static bool names_source(pfi_trigger trigger, const pfi_press *press)
{
    int device = press->source.device == PFI_PAD_LEAN ? PFI_PAD_TRAVEL : press->source.device;
    if (trigger.device == PFI_SYMBOL)
        return trigger.code == press->symbol;
    return trigger.device == device && trigger.code == press->source.code;
}

static int count_bits(unsigned bits)
{
    int count = 0;
    for (; bits; bits &= bits - 1)
        count++;
    return count;
}

/* How many modifiers the best of the triggers that match has. */
static int match(const pfi_triggers *triggers, const pfi_press *press)
{
    int best = NO_MATCH;
    for (int i = 0; i < triggers->count; i++) {
        pfi_trigger trigger = triggers->items[i];
        if (names_source(trigger, press) && !(trigger.modifiers & ~press->modifiers))
            best = pfi_max(best, count_bits(trigger.modifiers));
    }
    return best;
}

static int match_action(const pfi_input *input, int number, const pfi_press *press)
{
    const pfi_action *action = &input->actions.items[number];
    if (pfi_on_pad(press->source.device) && action->pad != PF_ANY_PAD &&
        action->pad != press->source.pad)
        return NO_MATCH;
    return match(&action->inputs, press);
}

static void hold_for_each(pfi_input *input, audience hearers, uint64_t context, int action,
                          const pfi_press *press)
{
    for (pfi_listener *listener = hearers.first; listener <= hearers.last; listener++)
        pfi_hold_action(input, listener, context, action, press);
}

/* Returns whether the context consumes it. */
static bool offer(pfi_input *input, const pfi_listener *owner, const pfi_input_context *context,
                  audience hearers, const pfi_press *press)
{
    int best = NO_MATCH;
    for (int i = 0; i < context->row_count; i++)
        best = pfi_max(best, match(&context->rows[i].inputs, press));
    for (int i = 0; i < context->action_count; i++)
        best = pfi_max(best, match_action(input, context->actions[i], press));
    if (best == NO_MATCH)
        return context->consume == PF_CONSUME_ALL;
    for (int i = 0; i < context->row_count; i++)
        if (match(&context->rows[i].inputs, press) == best)
            pfi_hold_row(input, owner, context->id, &context->rows[i], press);
    for (int i = 0; i < context->action_count; i++)
        if (match_action(input, context->actions[i], press) == best)
            hold_for_each(input, hearers, context->id, context->actions[i], press);
    return context->consume != PF_CONSUME_NOTHING;
}

static bool offer_to_contexts(pfi_input *input, const pfi_listener *owner, audience hearers,
                              const pfi_press *press)
{
    for (size_t i = owner->contexts.count; i-- > 0;)
        if (offer(input, owner, &owner->contexts.items[i], hearers, press))
            return true;
    return false;
}

static void offer_to_actions(pfi_input *input, audience hearers, const pfi_press *press)
{
    int best = NO_MATCH;
    for (int action = 0; action < (int)input->actions.count; action++)
        best = pfi_max(best, match_action(input, action, press));
    for (int action = 0; action < (int)input->actions.count && best != NO_MATCH; action++)
        if (match_action(input, action, press) == best)
            hold_for_each(input, hearers, 0, action, press);
}

static void route(pfi_input *input, const pfi_press *press)
{
    pfi_listener *game = input->listeners.items;
    audience reached = {pfi_input_last_reached(input), game + input->listeners.count - 1};
    for (pfi_listener *state = reached.last; state > game && state >= reached.first; state--)
        if (offer_to_contexts(input, state, (audience){state, state}, press))
            return;
    if (!offer_to_contexts(input, game, reached, press))
        offer_to_actions(input, reached, press);
}

void pfi_input_press(pfi_input *input, const pfi_press *press)
{
    if (input->capturing != PF_NO_ACTION)
        pfi_capture_press(input, press);
    else
        route(input, press);
    pfi_input_make_calls(input);
}
