/* The public calls on states. */
#include "game/game.h"

#include <string.h>

bool pf_state_register_sized(pf_game *game, const pf_state_desc *desc, size_t desc_size)
{
    if (!pfi_game_may_change(game, __func__))
        return false;
    pf_state_desc given;
    pfi_read_desc(&given, sizeof given, desc, desc_size);
    if (!given.name || !*given.name)
        return pfi_fail(game->context, PF_ERROR_ARGUMENT, "pf_state_register: it needs a name");
    if (pfi_names_find(&game->state_kinds, given.name))
        return pfi_fail(game->context, PF_ERROR_ARGUMENT,
                        "pf_state_register: \"%s\" is already registered", given.name);
    given.name = pfi_arena_string(&game->arena, given.name);
    const pf_state_desc *kind = pfi_arena_copy(&game->arena, &given, 1, sizeof given);
    return given.name && kind && pfi_names_add(&game->state_kinds, given.name, kind);
}

static pf_answer ask(pf_game *game, pf_answer answer, const char *name, const pf_change_desc *desc,
                     size_t desc_size, const char *caller)
{
    if (!pfi_game_may_change(game, caller))
        return PF_STAY;
    pf_change_desc given;
    pfi_read_desc(&given, sizeof given, desc, desc_size);
    const pf_state_desc *kind = name ? pfi_names_find(&game->state_kinds, name) : NULL;
    if (answer != PF_POP && !kind) {
        pfi_report(game->context, PF_ERROR_ARGUMENT, "%s: the state \"%s\" is not registered",
                   caller, name ? name : "");
        return PF_STAY;
    }
    if ((kind && given.args.size > kind->data_size) || (given.args.size && !given.args.data)) {
        pfi_report(game->context, PF_ERROR_ARGUMENT,
                   "%s: %zu bytes of arguments are missing, or do not fit the state's data", caller,
                   given.args.size);
        return PF_STAY;
    }
    if (given.ends_all && answer != PF_SWITCH) {
        pfi_report(game->context, PF_ERROR_ARGUMENT, "%s: `ends_all` is only for a switch", caller);
        return PF_STAY;
    }
    pfi_states *states = &game->sim->states;
    if (states->change.answer != PF_STAY)
        return answer;
    void *args = given.args.size ? pfi_alloc(&game->heap.memory, 1, given.args.size) : NULL;
    if (args)
        memcpy(args, given.args.data, given.args.size);
    else if (given.args.size)
        return PF_STAY;
    int fade_ticks = pfi_game_ticks_in(game, given.fade);
    if (fade_ticks)
        pfi_fade_begin(&states->fade, fade_ticks, pfi_opt_color(given.fade_color, PF_RGB(0)));
    const pfi_state *lowest = given.ends_all ? states->stack.items[0] : pfi_game_state(game);
    states->change = (pfi_change){.answer = answer,
                                  .kind = kind,
                                  .asker = lowest->id,
                                  .args = args,
                                  .args_size = given.args.size,
                                  .fades = fade_ticks > 0};
    return answer;
}

pf_answer pf_state_switch_sized(pf_game *game, const char *name, const pf_change_desc *desc,
                                size_t desc_size)
{
    return ask(game, PF_SWITCH, name, desc, desc_size, "pf_state_switch");
}

pf_answer pf_state_push_sized(pf_game *game, const char *name, const pf_change_desc *desc,
                              size_t desc_size)
{
    return ask(game, PF_PUSH, name, desc, desc_size, "pf_state_push");
}

pf_answer pf_state_pop_sized(pf_game *game, const pf_change_desc *desc, size_t desc_size)
{
    return ask(game, PF_POP, NULL, desc, desc_size, "pf_state_pop");
}

const char *pf_state_name(const pf_game *game)
{
    return game ? pfi_game_state(game)->kind->name : "";
}

void *pf_state_data(pf_game *game)
{
    return pfi_game_may_change(game, __func__) ? pfi_game_state(game)->data : NULL;
}

const void *pf_state_const_data(const pf_game *game)
{
    return game ? pfi_game_state(game)->data : NULL;
}
