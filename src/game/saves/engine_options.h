/* The options that the engine acts on by itself. They are values, and menus have rows for them. */
#ifndef PFI_GAME_SAVES_ENGINE_OPTIONS_H
#define PFI_GAME_SAVES_ENGINE_OPTIONS_H

#include <playfield/game.h>

void pfi_options_apply(pf_game *game);
bool pfi_options_want_fullscreen(const pf_game *game);

#endif
