/* The windows besides the main one, as the simulation has them. panes.h makes them real. */
#ifndef PFI_GAME_WINDOWS_H
#define PFI_GAME_WINDOWS_H

#include "game/display/stack_plan.h"

typedef struct pfi_game_window {
    pfi_held_stack stack; /* it is open while it has one */
    uint32_t owner;
} pfi_game_window;

/* Closes those that the tick's events ask to. */
void pfi_windows_take_events(pf_game *game);
/* Closes those that a state opened. */
void pfi_windows_release(pf_game *game, uint32_t owner);
uint64_t pfi_windows_hash(const pf_game *game, uint64_t hash);

#endif
