/* The loop: the window's events in, ticks, a frame out. */
#include "game/game.h"
#include "game/saves/engine_options.h"

#include <playfield/clock.h>

#include <string.h>

static bool open_window(pf_game *game)
{
    const pf_game_desc *settings = &game->settings;
    pf_context *context = game->context;
    pfi_hold_errors(context);
    game->loop.window = pf_window_create(
        context, &(pf_window_desc){.title = settings->title,
                                   .width = settings->width,
                                   .height = settings->height,
                                   .scale = settings->scale,
                                   .fit = settings->fit,
                                   .pacing = settings->pacing,
                                   .fullscreen = pfi_options_want_fullscreen(game)});
    if (game->loop.window || context->error != PF_ERROR_PLATFORM)
        return pfi_release_errors(context);
    char cause[PFI_MESSAGE_SIZE];
    memcpy(cause, context->message, sizeof cause);
    pfi_drop_errors(context);
    return pfi_launch_without_display(game, cause);
}

static void take_events(pf_game *game)
{
    for (pf_event event; pf_event_poll(game->context, &event);) {
        pfi_panes_address(game, &event);
        if ((game->settings.event && game->settings.event(game, &event)) ||
            pfi_inspector_take_event(game, &event))
            continue;
        if (event.type == PF_EVENT_CLOSE && !event.game_window)
            pf_game_quit(game);
        else if (event.type != PF_EVENT_CLOSE || pfi_panes_dismiss(game, &event))
            pf_game_send_event(game, &event);
    }
}

/* Whether ticks can wait until the player does something. */
static bool idle(const pf_game *game)
{
    const pfi_simulation *sim = game->sim;
    const pfi_states *states = &sim->states;
    if (pfi_loop_speed(game) == 0)
        return true;
    if (game->replay.playing || game->launch.flags.ticks.given || game->catching_up ||
        pfi_input_restless(sim->input))
        return false;
    if (!sim->started || !pfi_game_state(game)->kind->waits_for_input || !game->loop.settled ||
        game->events.count || states->change.answer != PF_STAY || states->fade.previous_level)
        return false;
    for (size_t i = pfi_states_lowest_ticking(states); i < states->stack.count; i++)
        if (pfi_stage_restless(&states->stack.items[i]->stage))
            return false;
    return true;
}

static double seconds_since_last_step(pf_game *game)
{
    pfi_loop *loop = &game->loop;
    double now = pf_clock_now();
    double seconds = loop->last_step > 0 ? now - loop->last_step : game->sim->cast.tick_seconds;
    loop->last_step = now;
    return game->settings.pacing == PF_PACING_NONE
               ? seconds
               : pfi_loop_even_out(loop, seconds,
                                   1 / pf_window_describe(loop->window)->refresh_rate);
}

/* Shows the frame, and waits until the next is due. Gives for how long the picture could be left.
 */
static double show(pf_game *game)
{
    bool unfinished = false;
    if (pfi_panes_show(game, pfi_loop_fraction(game), &unfinished))
        pfi_window_pace(game->loop.window);
    else
        game->sim->ended = game->sim->failed = true;
    return unfinished ? 0 : INFINITY;
}

/* Waits for input, or for the tick in which an animation moves on. Tiles follow ticks, so while
 * any are in sight, the ticks that were slept through are run afterwards. */
static void sleep_until_needed(pf_game *game, double longest)
{
    double rate = game->settings.tick_rate * pfi_loop_speed(game);
    double ticks = rate > 0 ? pfi_display_ticks_until_change(game) : INFINITY;
    double start = game->loop.asleep_since > 0 ? game->loop.asleep_since : pf_clock_now();
    game->loop.last_step = game->loop.asleep_since = 0;
    double patience = fmin(pfi_mixer_patience(game), longest);
    if (isinf(ticks)) {
        pfi_reload_wait(game, patience);
        return;
    }
    ticks = fmin(ticks, ceil(rate));
    pfi_reload_wait(game, pfi_clamp(start + ticks / rate - pf_clock_now(), 0, patience));
    double now = pf_clock_now();
    int due = (int)fmin(floor((now - start) * rate), ticks);
    for (int i = 0; i < due && idle(game); i++)
        pf_game_tick(game);
    game->loop.asleep_since = fmax(start + due / rate, now - 2 / rate);
}

static void step_in_window(pf_game *game)
{
    take_events(game);
    pfi_reload_when_due(game);
    if (!idle(game))
        pf_game_advance(game, seconds_since_last_step(game));
    if (game->settings.frame)
        game->settings.frame(game);
    if (game->sim->ended)
        return;
    pfi_mixer_update(game);
    pfi_game_follow_typing(game);
    bool sleepy = idle(game);
    if (sleepy)
        game->loop.owed = 1;
    double longest = show(game);
    if (sleepy && !game->sim->ended)
        sleep_until_needed(game, longest);
    else
        game->loop.asleep_since = 0;
}

bool pf_game_step(pf_game *game)
{
    if (!pfi_game_between_ticks(game, __func__) || game->sim->ended ||
        (game->stepping && !pfi_game_refuse(game, __func__, "a step")))
        return false;
    if (!game->settings.headless && !game->loop.window && !open_window(game)) {
        game->sim->ended = game->sim->failed = true;
        return false;
    }
    game->stepping = true;
    if (game->loop.window)
        step_in_window(game);
    else if (pf_game_tick(game) && game->settings.frame)
        game->settings.frame(game);
    if (!game->loop.window)
        pfi_mixer_update(game);
    game->stepping = false;
    return !game->sim->ended;
}

int pf_game_run(pf_game *game)
{
    if (!pfi_game_between_ticks(game, __func__) ||
        (game->stepping && !pfi_game_refuse(game, __func__, "a step")))
        return 1;
    bool ready = game->context->error == PF_OK;
    if (!ready && !game->launch.cancelled)
        pfi_log(game->context, PF_LOG_ERROR,
                "the game did not start, because setting it up failed");
    while (ready && pf_game_step(game))
        continue;
    game->launch.cancelled |= !ready;
    return !pfi_game_end(game) || !ready;
}

pf_window *pf_game_window(const pf_game *game)
{
    return game ? game->loop.window : NULL;
}

void pfi_loop_free(pf_game *game)
{
    pfi_panes_free(game);
    pf_window_destroy(game->loop.window);
    pf_shader_release(game->loop.shader);
}
