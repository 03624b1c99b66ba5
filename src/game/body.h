/* What the public calls on bodies share. */
#ifndef PFI_GAME_BODY_H
#define PFI_GAME_BODY_H

#include "game/game.h"
#include "stage/bodies/owners.h"

/* The entity of a handle, if it has a body. Otherwise NULL, with an error in the caller's name. */
static inline pfi_entity *pfi_game_embodied(const pf_game *game, pf_entity handle,
                                            const char *caller)
{
    pfi_entity *entity = pfi_game_entity(game, handle, caller);
    if (entity && entity->body == PFI_NONE) {
        pfi_report(game->context, PF_ERROR_ARGUMENT, "%s: entity %lu has no body", caller,
                   (unsigned long)entity->id);
        return NULL;
    }
    return entity;
}

/* Passes `in_range` on, and if it is false says that `what` is not. */
static inline bool pfi_game_in_range(const pf_game *game, bool in_range, const char *caller,
                                     const char *what)
{
    return in_range ||
           pfi_fail(game->context, PF_ERROR_ARGUMENT, "%s: %s is out of range", caller, what);
}

#endif
