/* Where input meets the game's states, its ticks and its window. */
#ifndef PFI_GAME_INPUT_H
#define PFI_GAME_INPUT_H

#include "input/actions.h"

pfi_call_fn pfi_game_call_binding;
/* Gives this tick's events to the states. */
void pfi_game_take_input(pf_game *game);
/* Whether input reaches the current state. */
bool pfi_game_hears(const pf_game *game);
/* Whether something that was pressed so many ticks ago, and is still held, repeats now. */
bool pfi_game_repeats(const pf_game *game, int64_t press_age);
/* Has the window send text while a context wants it. */
void pfi_game_follow_typing(pf_game *game);

/* Call it before the heap is put back. The next tick then starts with the events that bring the old
 * keys and pads to where the player has them now. */
void pfi_game_remember_devices(pf_game *game);
/* Puts those events at the front of the queue. */
void pfi_game_catch_up(pf_game *game);

#endif
