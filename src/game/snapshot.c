#include "game/game.h"
#include "stage/arrays.h"

#include <playfield/snapshot.h>

struct pf_snapshot {
    pf_game *game;
    pf_snapshot *older, *newer;
    pfi_heap_copy copy;
};

pf_snapshot *pf_game_snapshot(pf_game *game)
{
    if (!pfi_game_between_ticks(game, __func__))
        return NULL;
    pf_snapshot *snapshot = pfi_alloc(game->context, 1, sizeof *snapshot);
    if (!snapshot)
        return NULL;
    *snapshot = (pf_snapshot){.game = game, .older = game->newest_snapshot};
    if (snapshot->older)
        snapshot->older->newer = snapshot;
    game->newest_snapshot = snapshot;
    if (pfi_heap_save(&game->heap, &snapshot->copy))
        return snapshot;
    pf_snapshot_destroy(snapshot);
    return NULL;
}

bool pf_game_restore(pf_game *game, const pf_snapshot *snapshot)
{
    if (!pfi_game_between_ticks(game, __func__))
        return false;
    if (!snapshot) {
        pfi_report_missing(game->context, __func__, "snapshot");
        return false;
    }
    if (snapshot->game != game)
        return pfi_fail(game->context, PF_ERROR_ARGUMENT,
                        "pf_game_restore: the snapshot is of another game");
    if (game->loop.window)
        pfi_game_remember_devices(game);
    pfi_history_clear(game);
    pfi_heap_restore(&game->heap, &snapshot->copy);
    pfi_mixer_went_back(game);
    pfi_replay_abandon(game, "a snapshot was restored");
    return true;
}

void pf_snapshot_destroy(pf_snapshot *snapshot)
{
    if (!snapshot)
        return;
    pf_game *game = snapshot->game;
    if (snapshot->older)
        snapshot->older->newer = snapshot->newer;
    *(snapshot->newer ? &snapshot->newer->older : &game->newest_snapshot) = snapshot->older;
    pfi_heap_copy_free(&game->heap, &snapshot->copy);
    pfi_free(game->context, snapshot);
}

void pfi_game_free_snapshots(pf_game *game)
{
    while (game->newest_snapshot)
        pf_snapshot_destroy(game->newest_snapshot);
}

uint64_t pf_game_hash(const pf_game *game)
{
    if (!game)
        return 0;
    const pfi_simulation *sim = game->sim;
    bool was_looking = game->looking;
    ((pf_game *)game)->looking = true;
    uint64_t hash = pfi_hash_add(pfi_hash_number((uint64_t)sim->ticks), sim->random);
    hash = pfi_hash_data(pfi_hash_add(hash, sim->cast.births), game->settings.hash, sim->data);
    hash = pfi_input_hash(pfi_states_hash(&sim->states, pfi_arrays_hash(sim->arrays, hash)),
                          sim->input);
    hash = pfi_values_hash(&sim->progress.values, hash);
    hash = pfi_voices_hash(&sim->voices, hash);
    hash = pfi_windows_hash(game, hash);
    ((pf_game *)game)->looking = was_looking;
    return hash;
}
