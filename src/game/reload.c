#include "base/watch.h"
#include "game/display/layer_styles.h"
#include "game/game.h"
#include "game/tools.h"
#include "stage/stream/succession.h"

#include <playfield/clock.h>

#define WAIT_SLACK 0.002 /* seconds by which a wait that nothing ended may fall short */

/* The first of the game's watches that passes a test, or NULL. */
static const pf_watch *find_watch(const pf_game *game, bool (*test)(const pf_watch *watch))
{
    const pfi_simulation *sim = game->sim;
    for (size_t i = 0; sim->cast.watches_files && i < sim->states.stack.count; i++) {
        const pfi_stream *stream = &sim->states.stack.items[i]->stage.stream;
        for (size_t k = 0; k < stream->realms.count; k++)
            if (test(stream->realms.items[k].script->watch))
                return stream->realms.items[k].script->watch;
    }
    for (size_t i = 0; sim->cast.watches_files && i < sim->assets.count; i++)
        if (test(pfi_asset_watch(&sim->assets.items[i])))
            return pfi_asset_watch(&sim->assets.items[i]);
    return NULL;
}

static bool has_error(const pf_watch *watch)
{
    return *pf_watch_error(watch);
}

const char *pfi_reload_fault(const pf_game *game)
{
    const pf_watch *watch = find_watch(game, has_error);
    return watch ? pf_watch_error(watch) : NULL;
}

static bool is_stale(const pf_game *game, pf_watch *watch, uint64_t edition)
{
    return watch && pfi_watch_edition(watch, game->reload.looks) != edition;
}

/* Neither a replay nor a rewind could cross it. */
static void break_with_the_past(pf_game *game)
{
    pfi_replay_abandon(game, "a file was reloaded");
    pfi_history_clear(game);
    game->loop.settled = false;
}

typedef struct outcome {
    bool tried, reloaded;
} outcome;

static void reload_assets(pf_game *game, outcome *result)
{
    const pfi_simulation *sim = game->sim;
    for (size_t i = 0; i < sim->assets.count; i++) {
        const pfi_asset *asset = &sim->assets.items[i];
        if (is_stale(game, pfi_asset_watch(asset), asset->edition)) {
            result->tried = true;
            result->reloaded |= pfi_asset_reload(game, i);
        }
    }
    if (!result->reloaded)
        return;
    break_with_the_past(game);
    for (size_t i = 0; i < sim->states.stack.count; i++) {
        pfi_stage *stage = &sim->states.stack.items[i]->stage;
        pfi_terrain_redo_edits(&stage->terrain, NULL, NULL);
        pfi_art_renew(stage);
    }
}

static bool reload_realm(pf_game *game, pfi_stage *stage, uint32_t realm)
{
    pfi_succession plan;
    if (!pfi_succession_plan(&plan, stage, realm))
        return false;
    break_with_the_past(game);
    pfi_layer_styles styles = pfi_layer_styles_note(game, stage);
    pfi_succession_enact(&plan);
    pfi_layer_styles_restore(game, stage, &styles);
    pfi_succession_end(&plan);
    return true;
}

static void reload_stage(pf_game *game, pfi_stage *stage, outcome *result)
{
    const pfi_stream *stream = &stage->stream;
    for (uint32_t i = 0; i < stream->realms.count; i++) {
        pfi_script *script = stream->realms.items[i].script;
        if (stream->journey.door || !is_stale(game, script->watch, script->edition))
            continue;
        result->tried = true;
        /* One that is replaced stays stale, in case a snapshot brings it back. */
        if (reload_realm(game, stage, i))
            result->reloaded = true;
        else
            script->edition = script->watch->edition;
    }
}

bool pfi_reload_look(pf_game *game)
{
    outcome result = {0};
    bool had_error = game->context->error != PF_OK;
    game->reload.looks++;
    bool claimed = pfi_assets_claim_error(game);
    game->ticking = true;
    reload_assets(game, &result);
    for (size_t i = 0; i < game->sim->states.stack.count; i++)
        reload_stage(game, &game->sim->states.stack.items[i]->stage, &result);
    game->ticking = false;
    if (!had_error) /* no call of the game's has failed */
        pf_context_clear_error(game->context);
    if (result.reloaded && game->settings.reloaded)
        game->settings.reloaded(game);
    return result.tried || claimed;
}

static bool look_now(pf_game *game)
{
    bool tried = PFI_HAVE_TOOLS && pfi_reload_look(game);
    game->reload.next_look = pf_clock_now() + PF_WATCH_INTERVAL;
    return tried;
}

void pfi_reload_when_due(pf_game *game)
{
    if (game->sim->cast.watches_files && pf_clock_now() >= game->reload.next_look)
        look_now(game);
}

void pfi_reload_wait(pf_game *game, double seconds)
{
    double end = pf_clock_now() + seconds;
    while (game->reload.next_look < end && find_watch(game, pfi_watch_has_files)) {
        pf_event_wait(game->context, fmax(game->reload.next_look - pf_clock_now(), 0));
        bool woken = pf_clock_now() < game->reload.next_look - WAIT_SLACK;
        if (woken || look_now(game))
            return;
    }
    pf_event_wait(game->context, fmax(end - pf_clock_now(), 0));
}
