#include "game/game.h"

#include <playfield/replay.h>

#include <limits.h>

/* From 0 for the oldest, up to once round the ring. */
static pfi_moment *moment_at(const pfi_history *history, size_t index)
{
    size_t place = history->oldest + index;
    return &history->ring.items[place < history->ring.count ? place : place - history->ring.count];
}

void pfi_history_empty(pf_game *game, pfi_history *history)
{
    for (size_t i = 0; i < history->ring.count; i++)
        pfi_heap_copy_free(&game->heap, &history->ring.items[i].copy);
    pfi_free(game->context, history->ring.items);
    *history = (pfi_history){.plan = history->plan, .next_plan = history->next_plan};
}

void pfi_history_clear(pf_game *game)
{
    pfi_history_empty(game, &game->history);
    pfi_history_empty(game, &game->inspector.history);
}

void pfi_history_keep(pf_game *game, pfi_history *history)
{
    pfi_history_plan plan = history->next_plan;
    if (plan.ticks != history->plan.ticks || plan.every != history->plan.every)
        pfi_history_empty(game, history);
    history->plan = plan;
    int64_t now = game->sim->ticks;
    if (!plan.ticks ||
        (history->count && now - moment_at(history, history->count - 1)->ticks < plan.every))
        return;
    size_t most = (size_t)(plan.ticks - 1) / (size_t)plan.every + 2;
    if (history->count == history->ring.count && history->count < most &&
        !PFI_PUSH(game->context, history->ring, (pfi_moment){0}))
        return;
    pfi_moment *moment = moment_at(history, history->count);
    if (!pfi_heap_save(&game->heap, &moment->copy))
        return;
    moment->ticks = now;
    if (history->count < history->ring.count)
        history->count++;
    else
        history->oldest = (size_t)(moment_at(history, 1) - history->ring.items);
}

void pfi_history_go_back(pf_game *game, pfi_history *history, int64_t ticks)
{
    if (!history->count || !ticks)
        return;
    int64_t goal = game->sim->ticks - ticks;
    while (history->count > 1 && moment_at(history, history->count - 1)->ticks > goal)
        history->count--;
    pfi_game_remember_devices(game);
    pfi_heap_restore(&game->heap, &moment_at(history, history->count - 1)->copy);
    pfi_mixer_went_back(game);
}

void pfi_history_rewind(pf_game *game, int64_t ticks)
{
    pfi_history_go_back(game, &game->history, ticks);
}

void pfi_history_after_tick(pf_game *game)
{
    pfi_history *history = &game->history;
    if (history->rewind_waits && !game->sim->ended)
        pfi_history_rewind(game, (int64_t)history->rewind_ticks + 1);
    history->rewind_waits = false;
}

bool pf_game_keep_history(pf_game *game, int ticks, int every)
{
    if (!pfi_game_may_change(game, __func__))
        return false;
    if (ticks < 0 || every < 1)
        return pfi_fail(game->context, PF_ERROR_ARGUMENT,
                        "%s: ticks must be 0 or more, and every 1 or more", __func__);
    game->history.next_plan = (pfi_history_plan){ticks, every};
    return true;
}

int pfi_history_reach(const pf_game *game, const pfi_history *history)
{
    if (!history->count)
        return 0;
    int64_t ticks = game->sim->ticks - moment_at(history, 0)->ticks;
    return ticks < INT_MAX ? (int)ticks : INT_MAX;
}

int pf_game_history(const pf_game *game)
{
    return game ? pfi_history_reach(game, &game->history) : 0;
}

bool pf_game_rewind(pf_game *game, int ticks)
{
    if (!pfi_game_may_change(game, __func__))
        return false;
    if (ticks < 0)
        return pfi_fail(game->context, PF_ERROR_ARGUMENT, "%s: ticks must be 0 or more", __func__);
    pfi_history *history = &game->history;
    if (!history->count)
        return false;
    if (game->ticking) {
        history->rewind_waits = true;
        history->rewind_ticks = ticks;
    } else if (!pfi_game_between_ticks(game, __func__)) {
        return false;
    } else if (!game->replay.playing) { /* the replay has its own */
        pfi_replay_rewind(game, ticks);
    }
    return true;
}
