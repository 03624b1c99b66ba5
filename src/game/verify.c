#include "game/game.h"

#include <playfield/snapshot.h>

#include <stdio.h>

/* Goes through the entities of every state, in order. Starts zeroed. */
typedef struct walk {
    size_t next_state;
    const pfi_entity *entity;
} walk;

static bool step(const pf_game *game, walk *at)
{
    const pfi_states *states = &game->sim->states;
    at->entity = at->entity ? pfi_chain_next(at->entity, PFI_CHAIN_STAGE) : NULL;
    while (!at->entity && at->next_state < states->stack.count)
        at->entity =
            pfi_chain_first(&states->stack.items[at->next_state++]->stage, PFI_CHAIN_STAGE, 0);
    return at->entity;
}

static pfi_entity_print print_of(pf_game *game, const pfi_entity *entity)
{
    game->looking = true;
    pfi_entity_print print = {pfi_entity_hash(entity, 0), entity->id, entity->kind};
    game->looking = false;
    return print;
}

static bool take_prints(pf_game *game, pfi_entity_prints *prints)
{
    prints->count = 0;
    for (walk at = {0}; step(game, &at);)
        if (!PFI_PUSH(game->context, *prints, print_of(game, at.entity)))
            return false;
    return true;
}

static void name_entity(char *text, size_t size, pfi_entity_print print, const char *name,
                        const char *verb)
{
    const char *quote = name[0] ? "\"" : "";
    snprintf(text, size, "entity %lu (%s%s%s%s%s) %s", (unsigned long)print.id,
             print.kind ? print.kind->desc.name : "no class", name[0] ? " " : "", quote, name,
             quote, verb);
}

static void find_difference(pf_game *game, char *text, size_t size)
{
    const pfi_entity_prints *first = &game->verifier.first_run;
    size_t index = 0;
    for (walk at = {0}; step(game, &at); index++) {
        pfi_entity_print now = print_of(game, at.entity);
        if (index == first->count || now.id < first->items[index].id) {
            name_entity(text, size, now, at.entity->name, "is there only the second time");
            return;
        }
        if (now.id != first->items[index].id)
            break;
        if (now.hash != first->items[index].hash) {
            name_entity(text, size, now, at.entity->name, "differs");
            return;
        }
    }
    if (index < first->count)
        name_entity(text, size, first->items[index], "", "is there only the first time");
    else
        snprintf(text, size, "no entity differs, but %s",
                 "the data of the game or a state, the tiles or the random numbers do");
}

static bool run_twice(pf_game *game)
{
    pfi_verifier *verifier = &game->verifier;
    pfi_replay_cursor values = game->replay.values;
    if (!pfi_heap_save(&game->heap, &verifier->before))
        return false;
    game->replay.rehearsing = true;
    pfi_game_simulate(game);
    game->replay.rehearsing = false;
    if (game->sim->failed || !take_prints(game, &verifier->first_run))
        return false;
    uint64_t hash = pf_game_hash(game);
    bool ended = game->sim->ended;

    pfi_heap_restore(&game->heap, &verifier->before);
    game->replay.values = values;
    pfi_game_simulate(game);
    if (hash == pf_game_hash(game) && ended == game->sim->ended)
        return true;
    char difference[PFI_MESSAGE_SIZE / 2] = "the game ended only once";
    if (ended == game->sim->ended)
        find_difference(game, difference, sizeof difference);
    return pfi_fail(game->context, PF_ERROR_ARGUMENT,
                    "verify: tick %lld went two ways from one snapshot: %s. Does the game use a "
                    "global, the clock or rand?",
                    (long long)game->replay.ticks, difference);
}

void pfi_verify_tick(pf_game *game)
{
    if (!run_twice(game))
        game->sim->ended = game->sim->failed = true;
    pfi_replay_forget_rehearsal(game);
}

void pfi_verifier_free(pf_game *game)
{
    pfi_heap_copy_free(&game->heap, &game->verifier.before);
    pfi_free(game->context, game->verifier.first_run.items);
}
