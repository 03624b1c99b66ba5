#include "game/game.h"

#include "base/files.h"

#include <playfield/clock.h>
#include <playfield/snapshot.h>

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    MOST_TICK_RATE = 1000,
    MOST_COMPLAINTS = 256
};

static bool fill_in_settings(pf_game *game)
{
    pf_game_desc *settings = &game->settings;
    settings->width = settings->width ? settings->width : 480;
    settings->height = settings->height ? settings->height : 270;
    settings->tick_rate = settings->tick_rate ? settings->tick_rate : 60;
    if (pfi_min(settings->width, settings->height) < 1 ||
        pfi_max(settings->width, settings->height) > PF_MAX_VIEW_SIDE)
        return pfi_fail(game->context, PF_ERROR_ARGUMENT,
                        "pf_game_create: the width and height must be from 1 to %d",
                        PF_MAX_VIEW_SIDE);
    if (settings->tick_rate < 1 || settings->tick_rate > MOST_TICK_RATE)
        return pfi_fail(game->context, PF_ERROR_ARGUMENT,
                        "pf_game_create: the tick rate must be from 1 to %d", MOST_TICK_RATE);
    if (settings->workers < 0 || settings->workers > PF_MAX_WORKERS)
        return pfi_fail(game->context, PF_ERROR_ARGUMENT,
                        "pf_game_create: the workers must be from 0 to %d", PF_MAX_WORKERS);
    if (settings->fresh_seed)
        settings->seed = pfi_hash_double((uintptr_t)game, pf_clock_now());
    settings->title =
        pfi_arena_string(&game->arena, settings->title ? settings->title : "Playfield");
    return settings->title && pfi_launch_set_assets(game, settings->assets);
}

static bool make_simulation(pf_game *game)
{
    pf_context *memory = &game->heap.memory;
    pfi_simulation *sim = pfi_alloc(memory, 1, sizeof *sim);
    if (!sim)
        return false;
    game->sim = sim;
    pfi_cast_init(&sim->cast, memory);
    sim->cast.game = game;
    sim->cast.admit_map = pfi_replay_admit_map;
    sim->cast.classes = &game->classes;
    sim->cast.stopwatch = &game->inspector.stopwatch;
    sim->cast.looking = &game->looking;
    sim->cast.tick_seconds = 1.0 / game->settings.tick_rate;
    sim->cast.tick_rate = game->settings.tick_rate;
    sim->cast.view_size = (pf_point){game->settings.width, game->settings.height};
    if (game->settings.data_size && !(sim->data = pfi_alloc(memory, 1, game->settings.data_size)))
        return false;
    sim->input = pfi_input_create(memory, game, pfi_game_call_binding);
    return sim->input && pfi_states_init(game);
}

static void free_game(pf_game *game)
{
    pf_context *context = game->context;
    bool owns_context = game->owns_context;
    pfi_loop_free(game);
    pfi_display_destroy(game);
    pfi_mixer_destroy(game);
    pfi_game_free_snapshots(game);
    pfi_game_free_paths(game);
    pfi_history_clear(game);
    pfi_inspector_free(game);
    pfi_verifier_free(game);
    pfi_replay_free(game);
    pfi_heap_free(&game->heap);
    pfi_classes_free(&game->classes);
    pfi_names_free(&game->state_kinds);
    pfi_catalog_free(context, &game->catalog);
    pfi_table_free(context, &game->complained);
    pfi_free(context, game->events.items);
    pfi_arena_free(&game->arena);
    pfi_free(context, game);
    if (owns_context)
        pf_context_destroy(context);
}

pf_game *pf_game_create_sized(const pf_game_desc *desc, size_t desc_size)
{
    pf_game_desc given;
    pfi_read_desc(&given, sizeof given, desc, desc_size);
    pf_context *context = given.context ? given.context : pf_context_create(NULL);
    pf_game *game = context ? pfi_alloc(context, 1, sizeof *game) : NULL;
    if (!game) {
        pf_context_destroy(given.context ? NULL : context);
        return NULL;
    }
    pf_context_clear_error(context);
    *game = (pf_game){.context = context,
                      .owns_context = !given.context,
                      .settings = given,
                      .arena.context = context,
                      .state_kinds.arena.context = context,
                      .loop.speed = 1};
    pfi_heap_init(&game->heap, context);
    pfi_classes_init(&game->classes, context);
    if (fill_in_settings(game) && make_simulation(game)) {
        pfi_launch_begin(game);
        return game;
    }
    free_game(game);
    return NULL;
}

bool pfi_game_end(pf_game *game)
{
    bool good = pfi_launch_finish(game) && !game->sim->failed;
    bool tells_hash = game->launch.flags.hash && !game->launch.cancelled;
    uint64_t hash = tells_hash ? pf_game_hash(game) : 0;
    game->ticking = true;
    pfi_input_let_go(game->sim->input, NULL);
    pfi_states_end(game);
    free_game(game);
    /* Only now, so that it comes after whatever the game prints as it is cleaned up. */
    if (tells_hash)
        good &= printf("%016llx\n", (unsigned long long)hash) > 0 && !fflush(stdout);
    return good;
}

void pf_game_destroy(pf_game *game)
{
    if (!pfi_game_between_ticks(game, __func__) ||
        (game->stepping && !pfi_game_refuse(game, __func__, "a step")))
        return;
    pfi_game_end(game);
}

bool pfi_game_refuse(const pf_game *game, const char *caller, const char *when)
{
    /* Functions behind a macro are named as the maker knows them. */
    const char *suffix = strstr(caller, "_sized");
    int length = (int)(suffix ? (size_t)(suffix - caller) : strlen(caller));
    return pfi_fail(game->context, PF_ERROR_ARGUMENT, "%.*s cannot be called inside %s", length,
                    caller, when);
}

static void log_once(const pf_game *game, uint64_t key)
{
    pf_context *context = game->context;
    pfi_table *complained = (pfi_table *)&game->complained;
    context->error = PF_ERROR_ARGUMENT;
    if (complained->count < MOST_COMPLAINTS && pfi_table_get(complained, key) == PFI_NONE &&
        pfi_table_put(context, complained, key, 0))
        pfi_log(context, PF_LOG_ERROR, "%s", context->message);
}

void pfi_game_report_once(const pf_game *game, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(game->context->message, sizeof game->context->message, format, arguments);
    va_end(arguments);
    log_once(game, pfi_hash_string(0, game->context->message));
}

void pfi_game_complain_of(const pf_game *game, const char *noun, uint32_t id, const char *caller)
{
    pf_context *context = game->context;
    /* A null handle after a failure is that failure's result, and must not hide its message. */
    if (!id && context->error != PF_OK)
        return;
    snprintf(context->message, sizeof context->message, "%s: the %s %s", caller, noun,
             id ? "is gone, or belongs to another game" : "handle is null");
    log_once(game, pfi_hash_string(id, noun));
}

int pfi_game_ticks_in(const pf_game *game, double seconds)
{
    return seconds > 0 ? (int)pfi_clamp(seconds * game->settings.tick_rate + 0.5, 1, INT32_MAX) : 0;
}

const char *pfi_game_path(const pf_game *game, pfi_arena *arena, const char *path)
{
    /* A map's file property has been through here already, as part of the map's own path. */
    const char *folder = pfi_path_resolve(arena, game->settings.assets, "x");
    if (!folder)
        return NULL;
    bool resolved = strncmp(path, folder, strlen(folder) - 1) == 0;
    return pfi_path_resolve(arena, resolved ? "" : game->settings.assets, path);
}

pf_context *pf_game_context(const pf_game *game)
{
    return game ? game->context : NULL;
}

void *pf_game_data(pf_game *game)
{
    return pfi_game_may_change(game, __func__) ? game->sim->data : NULL;
}

const void *pf_game_const_data(const pf_game *game)
{
    return game ? game->sim->data : NULL;
}

int64_t pf_game_ticks(const pf_game *game)
{
    return game ? game->sim->ticks : 0;
}

double pf_game_tick_seconds(const pf_game *game)
{
    return game ? game->sim->cast.tick_seconds : 0;
}
