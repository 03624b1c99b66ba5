/* The public calls that bind, name and save actions. */
#include "base/files.h"
#include "game/game.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static pfi_action *action_to_change(pf_game *game, int action, const char *caller)
{
    if (!pfi_game_may_change(game, caller))
        return NULL;
    game->replay.rebound |= !game->ticking;
    return pfi_action_make(game->sim->input, caller, action);
}

static bool parse_inputs(const pf_game *game, const char *text, pfi_triggers *inputs,
                         const char *caller)
{
    if (game && !text)
        return pfi_fail(game->context, PF_ERROR_ARGUMENT, "%s: no inputs were given", caller);
    return game && pfi_triggers_parse(game->context, caller, pfi_span_of(text), inputs);
}

bool pf_action_bind(pf_game *game, int action, const char *inputs)
{
    pfi_triggers usual;
    pfi_action *found = parse_inputs(game, inputs, &usual, __func__)
                            ? action_to_change(game, action, __func__)
                            : NULL;
    return found && pfi_action_bind(game->sim->input, found, &usual);
}

bool pf_action_rebind(pf_game *game, int action, const char *inputs)
{
    pfi_triggers chosen;
    pfi_action *found = !inputs || parse_inputs(game, inputs, &chosen, __func__)
                            ? action_to_change(game, action, __func__)
                            : NULL;
    return found && pfi_action_choose(game->sim->input, found, inputs ? &chosen : NULL);
}

bool pf_action_set_pad(pf_game *game, int action, int pad)
{
    if (game && (pad < PF_NO_PAD || pad >= PF_MAX_PADS))
        return pfi_fail(game->context, PF_ERROR_ARGUMENT, "%s: there can be no pad %d", __func__,
                        pad);
    pfi_action *found = action_to_change(game, action, __func__);
    if (found)
        found->pad = pad;
    return found;
}

bool pf_action_set_name(pf_game *game, int action, const char *name)
{
    pfi_action *found = action_to_change(game, action, __func__);
    return found && pfi_action_set_name(game->sim->input, found, name ? name : "");
}

const char *pf_action_name(const pf_game *game, int action)
{
    const pfi_action *found = game ? pfi_action_find(game->sim->input, action) : NULL;
    return found && found->name ? found->name : "";
}

const char *pf_action_inputs(const pf_game *game, int action)
{
    const pfi_action *found = game ? pfi_action_find(game->sim->input, action) : NULL;
    return found && found->text ? found->text : "";
}

/* Adds "Left shift" for "key:left_shift", and "Pad south" for "pad:south". */
static void spell(char *text, size_t size, pfi_trigger trigger)
{
    char name[PFI_TRIGGERS_TEXT];
    pfi_triggers_format(&(pfi_triggers){{trigger}, 1}, name);
    char *start = trigger.device <= PFI_SYMBOL ? strchr(name, ':') + 1 : name;
    for (char *at = start; *at; at++)
        if (at > start && at[1] && (*at == '_' || *at == ':'))
            *at = ' ';
    if (*start >= 'a' && *start <= 'z')
        *start += 'A' - 'a';
    size_t used = strlen(text);
    snprintf(text + used, size - used, "%s%.*s", used ? ", " : "", PFI_TRIGGER_TEXT, start);
}

const char *pf_action_label(const pf_game *game, int action, char *text, size_t size)
{
    if (!text || !size)
        return "";
    *text = 0;
    const pfi_action *found = game ? pfi_action_find(game->sim->input, action) : NULL;
    bool has_pad = false;
    for (int pad = 0; found && pad < PF_MAX_PADS; pad++)
        has_pad |= pf_input_has_pad(game, pad);
    for (int on_pad = 0; found && on_pad <= (has_pad || !*text); on_pad++)
        for (int i = 0; i < found->inputs.count; i++)
            if (pfi_on_pad(found->inputs.items[i].device) == on_pad) {
                spell(text, size, found->inputs.items[i]);
                break;
            }
    return text;
}

bool pf_action_capture(pf_game *game, int action)
{
    if (!pfi_game_may_change(game, __func__) ||
        (action != PF_NO_ACTION && !action_to_change(game, action, __func__)))
        return false;
    pfi_input *input = game->sim->input;
    input->capturing = action;
    input->capture_owner = pfi_game_state(game);
    input->capture_modifier = PF_KEY_NONE;
    return true;
}

int pf_action_capturing(const pf_game *game)
{
    return game ? game->sim->input->capturing : PF_NO_ACTION;
}

static bool may_use_file(const pf_game *game, const char *path, const char *caller)
{
    return pfi_game_may_change(game, caller) &&
           (path || pfi_fail(game->context, PF_ERROR_ARGUMENT, "%s: no path was given", caller));
}

bool pf_input_save_bindings(pf_game *game, const char *path)
{
    if (!may_use_file(game, path, __func__))
        return false;
    if (!pfi_replay_is_live(game))
        return true;
    char *text = pfi_bindings_write(game->sim->input, game->context);
    if (!text)
        return false;
    const pf_context_desc *hooks = &game->context->settings;
    int error = hooks->file_write(hooks->user, path, text, strlen(text));
    pfi_free(game->context, text);
    return !error || pfi_file_fail(game->context, path, error);
}

static bool read_if_there(pf_context *context, const void *path, pfi_value *value)
{
    const pf_context_desc *hooks = &context->settings;
    pfi_file file;
    int error = pfi_hook_open(context, path, &file.handle, &file.size);
    if (error)
        return error == ENOENT || pfi_file_fail(context, path, error);
    hooks->file_close(hooks->user, file.handle);
    if (!pfi_file_open(context, path, &file))
        return false;
    *value = (pfi_value){pfi_file_read_all(&file), (size_t)file.size};
    pfi_file_close(&file);
    return value->bytes;
}

bool pf_input_load_bindings(pf_game *game, const char *path)
{
    if (!may_use_file(game, path, __func__))
        return false;
    game->replay.rebound |= !game->ticking;
    bool forgives = !game->sim->started && pfi_forgive_begin(game->context);
    pfi_value text;
    bool loaded = pfi_replay_read_value(game, "bindings", read_if_there, path, &text) &&
                  (!text.bytes ||
                   pfi_bindings_read(game->sim->input, path, (pfi_span){text.bytes, text.size}));
    pfi_free(game->context, text.bytes);
    if (forgives)
        pfi_forgive_end(game->context, "the file is not used");
    return loaded;
}
