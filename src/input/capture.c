/* Rebinding an action to the next thing that is pressed. */
#include "input/actions.h"

static void choose(pfi_input *input, pfi_trigger chosen)
{
    pfi_action *action = &input->actions.items[input->capturing];
    pfi_triggers inputs = {{chosen}, 1};
    for (int i = 0; i < action->inputs.count && inputs.count < PF_MAX_INPUTS; i++)
        if (pfi_on_pad(action->inputs.items[i].device) != pfi_on_pad(chosen.device))
            inputs.items[inputs.count++] = action->inputs.items[i];
    pfi_action_choose(input, action, &inputs);
    input->capturing = PF_NO_ACTION;
}

void pfi_capture_press(pfi_input *input, const pfi_press *press)
{
    pfi_source source = press->source;
    int pad = input->actions.items[input->capturing].pad;
    bool is_key = source.device == PFI_KEY;
    if (press->earlier || source.device == PFI_PAD_LEAN || (is_key && source.code == PF_KEY_NONE) ||
        (pfi_on_pad(source.device) && pad != PF_ANY_PAD && pad != source.pad))
        return;
    if (is_key && source.code == PF_KEY_ESCAPE)
        input->capturing = PF_NO_ACTION;
    else if (is_key && source.code >= PF_KEY_LEFT_CTRL && source.code <= PF_KEY_RIGHT_SUPER)
        input->capture_modifier = (pf_key)source.code;
    else
        choose(input, (pfi_trigger){source.code, source.device, (uint8_t)press->modifiers});
}

void pfi_capture_key_up(pfi_input *input, pf_key key)
{
    if (input->capturing != PF_NO_ACTION && key != PF_KEY_NONE && key == input->capture_modifier)
        choose(input, (pfi_trigger){.code = key, .device = PFI_KEY});
}
