/* What the command line does to a game's start and to its end. */
#ifndef PFI_GAME_LAUNCH_H
#define PFI_GAME_LAUNCH_H

#include "game/flags.h"
#include <playfield/game.h>

/* Starts zeroed. */
typedef struct pfi_launch {
    pfi_flags flags;
    bool no_display;
    bool cancelled; /* the game will not run, and leaves no results */
} pfi_launch;

/* Copies the path, which may be NULL, into the settings. False if memory runs out. */
bool pfi_launch_set_assets(pf_game *game, const char *path);
/* Takes the flags into the settings, and opens the replay files. If that fails, or only help was
 * asked for, the game has ended: it can still be set up, so its maker needs no check. */
void pfi_launch_begin(pf_game *game);
/* Makes the run a short headless one that leaves a picture. False if memory runs out. */
bool pfi_launch_without_display(pf_game *game, const char *cause);
/* Ends the game if it has run as many ticks as were asked for. */
void pfi_launch_after_tick(pf_game *game);
/* Finishes the files that were asked for. False if one cannot be written, or the game is not in the
 * state that was expected. */
bool pfi_launch_finish(pf_game *game);

#endif
