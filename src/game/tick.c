/* One tick, and the one point through which input reaches it. */
#include "game/game.h"

#include <playfield/clock.h>

void pfi_game_simulate(pf_game *game)
{
    pfi_simulation *sim = game->sim;
    pfi_states *states = &sim->states;
    pfi_stopwatch *stopwatch = &game->inspector.stopwatch;
    pfi_stopwatch_start(stopwatch);
    game->ticking = game->context->in_loop = true;
    if (!sim->started) {
        sim->started = true;
        sim->failed = !pfi_states_start(game);
        sim->ended |= sim->failed;
    }
    if (!sim->failed) {
        for (size_t i = 0; i < states->stack.count; i++)
            pfi_stage_begin_tick(&states->stack.items[i]->stage);
        size_t lowest = pfi_states_lowest_ticking(states);
        for (size_t i = lowest; i < states->stack.count; i++)
            states->stack.items[i]->stage.clock++;
        pfi_stopwatch_lap(stopwatch, PFI_PHASE_ENTITIES);
        pfi_game_take_input(game);
        pfi_stopwatch_lap(stopwatch, PFI_PHASE_INPUT);
        for (size_t i = states->stack.count; i-- > lowest;)
            pfi_states_update(game, states->stack.items[i]);
        pfi_stopwatch_lap(stopwatch, PFI_PHASE_STATES);
        for (size_t i = lowest; i < states->stack.count; i++)
            pfi_stage_tick(&states->stack.items[i]->stage);
        for (size_t i = 0; i < states->stack.count; i++)
            pfi_stage_end_tick(&states->stack.items[i]->stage);
        if (!sim->ended)
            pfi_states_end_tick(game);
        pfi_voices_end_tick(game);
        pfi_stopwatch_lap(stopwatch, PFI_PHASE_STATES);
        sim->ticks++;
    }
    game->ticking = game->context->in_loop = false;
}

bool pf_game_tick(pf_game *game)
{
    if (!pfi_game_between_ticks(game, __func__) || game->sim->ended)
        return false;
    double start = pf_clock_now();
    pfi_game_catch_up(game);
    pfi_replay_before_tick(game);
    pfi_history_keep(game, &game->history);
    pfi_inspector_before_tick(game);
    if (game->settings.verify)
        pfi_verify_tick(game);
    else
        pfi_game_simulate(game);
    game->events.count = 0;
    pfi_inspector_after_tick(game);
    pfi_history_after_tick(game);
    pfi_replay_after_tick(game);
    pfi_launch_after_tick(game);
    if (!game->stepping)
        pfi_mixer_update(game);
    pfi_game_use_spare_time(game, pf_clock_now() - start);
    return !game->sim->ended;
}

bool pf_game_send_event_sized(pf_game *game, const pf_event *event, size_t event_size)
{
    if (!pfi_game_between_ticks(game, __func__))
        return false;
    pf_event given;
    pfi_read_desc(&given, sizeof given, event, event_size);
    const char *fault = pfi_event_clean(&given);
    if (fault)
        return pfi_fail(game->context, PF_ERROR_ARGUMENT,
                        "pf_game_send_event: the event's %s is out of range", fault);
    return !given.type || game->replay.playing || PFI_PUSH(game->context, game->events, given);
}

void pf_game_quit(pf_game *game)
{
    if (pfi_game_may_change(game, __func__))
        game->sim->ended = true;
}
