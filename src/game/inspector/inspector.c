/* The inspector's keys, and what it keeps of each tick. */
#include "game/game.h"
#include "game/tools.h"

#include <playfield/replay.h>

enum {
    SAMPLES_IN_BATCH = 30,
    HISTORY_SECONDS = 10,
    HISTORY_BYTES = 128 << 20
};

typedef enum command {
    TOGGLE,
    NEXT_PAGE,
    PAUSE,
    BACK,
    STEP,
    NO_COMMAND
} command;

static command command_of(const pf_game *game, pf_key key)
{
    pf_key own = game->settings.inspector_key ? game->settings.inspector_key : PF_KEY_F3;
    const pf_key keys[] = {own, PF_KEY_F4, PF_KEY_F5, PF_KEY_F6, PF_KEY_F7};
    command found = TOGGLE;
    while (found < NO_COMMAND && keys[found] != key)
        found++;
    return found;
}

void pfi_inspector_free(pf_game *game)
{
    pfi_inspector *inspector = &game->inspector;
    pfi_history_empty(game, &inspector->history);
    pfi_overlay_free(game);
    pfi_free(game->context, inspector->damage.items);
    *inspector = (pfi_inspector){.page = inspector->page, .keys_taken = inspector->keys_taken};
}

/* The game's own history is one that a replay can repeat, but ticks can see that it is there. */
static bool uses_own_history(const pf_game *game)
{
    return !game->history.plan.ticks;
}

int pfi_inspector_reach(const pf_game *game)
{
    if (game->replay.playing)
        return 0;
    return pfi_history_reach(game,
                             uses_own_history(game) ? &game->inspector.history : &game->history);
}

static void go_back(pf_game *game, int ticks)
{
    if (!pfi_inspector_reach(game))
        return;
    if (!uses_own_history(game)) {
        pf_game_rewind(game, ticks);
        return;
    }
    pfi_replay_abandon(game, "the inspector rewound the game");
    pfi_history_go_back(game, &game->inspector.history, ticks);
}

static void obey(pf_game *game, command order, bool shifted)
{
    pfi_inspector *inspector = &game->inspector;
    int ticks = shifted ? game->settings.tick_rate : 1;
    if (order == TOGGLE && inspector->open) {
        pfi_inspector_free(game);
    } else if (order == TOGGLE) {
        inspector->open = inspector->stopwatch.running = true;
    } else if (order == NEXT_PAGE) {
        inspector->page = (inspector->page + (shifted ? PFI_PAGE_COUNT - 1 : 1)) % PFI_PAGE_COUNT;
    } else {
        inspector->paused = order != PAUSE || !inspector->paused;
        game->loop.owed = 1;
    }
    if (order == BACK)
        go_back(game, ticks);
    while (order == STEP && ticks-- > 0 && pf_game_tick(game))
        continue;
}

bool pfi_inspector_take_event(pf_game *game, const pf_event *event)
{
    pfi_inspector *inspector = &game->inspector;
    bool down = event->type == PF_EVENT_KEY_DOWN;
    command order =
        down || event->type == PF_EVENT_KEY_UP ? command_of(game, event->key) : NO_COMMAND;
    if (!PFI_HAVE_TOOLS || order == NO_COMMAND || game->settings.no_inspector)
        return false;
    unsigned bit = 1U << order;
    bool fresh = down && !event->repeat;
    bool taken = fresh ? order == TOGGLE || inspector->open : inspector->keys_taken & bit;
    inspector->keys_taken =
        taken && down ? inspector->keys_taken | bit : inspector->keys_taken & ~bit;
    if (taken && (fresh || (down && inspector->open && order >= BACK)))
        obey(game, order, event->modifiers & PF_MOD_SHIFT);
    return taken;
}

void pfi_inspector_before_tick(pf_game *game)
{
    pfi_history *history = &game->inspector.history;
    if (!game->inspector.open)
        return;
    if (!uses_own_history(game) || game->replay.playing) {
        pfi_history_empty(game, history);
        return;
    }
    /* It starts again, shorter, if the game outgrows it. */
    double affordable = (double)HISTORY_BYTES / (double)game->heap.byte_count;
    if (!history->plan.ticks || history->plan.ticks > 2 * affordable + 1)
        history->next_plan = (pfi_history_plan){
            (int)pfi_clamp(affordable, 1, HISTORY_SECONDS * game->settings.tick_rate), 1};
    pfi_history_keep(game, history);
}

void pfi_gauge_add(pfi_gauge *gauge, double seconds)
{
    gauge->sum += seconds;
    gauge->peak = fmax(gauge->peak, seconds);
    bool full = ++gauge->count == SAMPLES_IN_BATCH;
    if (full || !gauge->steady) {
        gauge->mean = gauge->sum / gauge->count;
        gauge->most = gauge->peak;
    }
    if (full)
        *gauge = (pfi_gauge){gauge->mean, gauge->most, .steady = true};
}

void pfi_inspector_after_tick(pf_game *game)
{
    pfi_inspector *inspector = &game->inspector;
    if (!inspector->open)
        return;
    double total = 0;
    for (int i = 0; i < PFI_PHASE_COUNT; i++) {
        if (inspector->paused) /* a single step shows its own times */
            inspector->phases[i] = inspector->tick = (pfi_gauge){0};
        pfi_gauge_add(&inspector->phases[i], inspector->stopwatch.seconds[i]);
        total += inspector->stopwatch.seconds[i];
    }
    pfi_gauge_add(&inspector->tick, total);
}
