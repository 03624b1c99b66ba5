/* The inside of a game. */
#ifndef PFI_GAME_GAME_H
#define PFI_GAME_GAME_H

#include "base/heap.h"
#include "game/assets.h"
#include "game/display/display.h"
#include "game/history.h"
#include "game/input.h"
#include "game/inspector/inspector.h"
#include "game/launch.h"
#include "game/loop.h"
#include "game/reload.h"
#include "game/replay.h"
#include "game/saves/progress.h"
#include "game/sound/mixer.h"
#include "game/states.h"
#include "game/verify.h"
#include "game/windows.h"

/* All that ticks depend on. It is in the heap, and never moves. */
typedef struct pfi_simulation {
    int64_t ticks;
    uint64_t random;
    void *data;
    pfi_cast cast;
    pfi_states states;
    pfi_assets assets;
    pfi_voices voices;
    pfi_owned *arrays; /* those made before the start */
    pfi_input *input;
    struct pfi_menu_style *menu_style; /* NULL for the default */
    pfi_progress progress;
    pfi_game_window windows[PF_MAX_WINDOWS]; /* the first stays empty */
    bool started, ended;
    bool failed; /* it ended because it could not go on */
} pfi_simulation;

struct pf_game {
    pf_context *context;
    bool owns_context;
    pf_game_desc settings; /* with the defaults filled in, and the strings copied */
    pfi_arena arena;

    pfi_heap heap;
    pfi_simulation *sim;

    /* These only grow, so every snapshot agrees with them. */
    pfi_classes classes;
    pfi_names state_kinds;
    pfi_catalog catalog;
    pfi_table complained;

    PFI_ARRAY(pf_event) events; /* for the next tick, or for this one while it runs */
    struct pf_snapshot *newest_snapshot;
    pfi_loop loop;
    struct pfi_paths *paths; /* NULL until a way is asked for */
    pfi_display *display;
    pfi_mixer *mixer; /* NULL until a sound is asked for */
    pf_stage_info stage_info;
    pfi_launch launch;
    pfi_replay replay;
    pfi_history history;
    pfi_reload reload;
    pfi_inspector inspector;
    pfi_verifier verifier;
    pfi_devices real_devices; /* while `catching_up`: see input.h */
    bool catching_up;

    bool ticking;  /* or being cleaned up */
    bool stepping; /* inside pf_game_step, whose hooks must not start another */
    bool looking;  /* a callback that may change nothing is running */
};

/* Each public call that changes the game starts with one of these. They are false for a NULL game,
 * and otherwise report why not. */
bool pfi_game_refuse(const pf_game *game, const char *caller, const char *when);

static inline bool pfi_game_may_change(const pf_game *game, const char *caller)
{
    return game &&
           (!game->looking || pfi_game_refuse(game, caller, "a draw, hash or keep callback"));
}

/* For calls that run, save or replace whole ticks. */
static inline bool pfi_game_between_ticks(const pf_game *game, const char *caller)
{
    return pfi_game_may_change(game, caller) &&
           ((!game->ticking && !game->sim->cast.acting_stage) ||
            pfi_game_refuse(game, caller, "a tick"));
}

/* The state on which calls act. There always is one. */
static inline pfi_state *pfi_game_state(const pf_game *game)
{
    const pfi_simulation *sim = game->sim;
    return sim->cast.acting_stage ? (pfi_state *)sim->cast.acting_stage
                                  : sim->states.stack.items[sim->states.stack.count - 1];
}

static inline pfi_stage *pfi_game_stage(const pf_game *game)
{
    return &pfi_game_state(game)->stage;
}

/* Who owns what is created now: the id of the current state, or before the start 0, the game. */
static inline uint32_t pfi_game_owner(const pf_game *game)
{
    return game->sim->started ? pfi_game_state(game)->id : 0;
}

/* Sets the error, and logs it only the first time, for a fault that would recur in every tick. */
void pfi_game_report_once(const pf_game *game, const char *format, ...) PFI_PRINTF(2, 3);
/* Reports a handle that is null or stale, and logs each once. */
void pfi_game_complain_of(const pf_game *game, const char *noun, uint32_t id, const char *caller);

static inline void pfi_game_complain(const pf_game *game, pf_entity handle, const char *caller)
{
    pfi_game_complain_of(game, "entity", handle.id, caller);
}

/* The entity of a handle, which may be doomed. Otherwise NULL, with an error in the caller's name.
 */
static inline pfi_entity *pfi_game_entity(const pf_game *game, pf_entity handle, const char *caller)
{
    if (!game)
        return NULL;
    pfi_entity *entity = pfi_entity_resolve(&game->sim->cast, handle);
    if (!entity)
        pfi_game_complain(game, handle, caller);
    return entity;
}

static inline pfi_entity *pfi_game_entity_to_change(pf_game *game, pf_entity handle,
                                                    const char *caller)
{
    return pfi_game_may_change(game, caller) ? pfi_game_entity(game, handle, caller) : NULL;
}

/* The nearest whole number of ticks, up to INT32_MAX; at least 1 for any time above 0. */
int pfi_game_ticks_in(const pf_game *game, double seconds);

/* Where one of the game's paths leads. It is allocated in `arena`. */
const char *pfi_game_path(const pf_game *game, pfi_arena *arena, const char *path);

/* Runs the simulation for one tick on `events`, and leaves them there. */
void pfi_game_simulate(pf_game *game);

/* After a tick that took that long: if there is time to spare, reads ahead and prepares pictures.
 */
void pfi_game_use_spare_time(pf_game *game, double tick_seconds);

void pfi_game_free_snapshots(pf_game *game);
void pfi_game_free_paths(pf_game *game);
/* Leaves the results that the flags ask for, and destroys the game. False if it or they failed. */
bool pfi_game_end(pf_game *game);

#endif
