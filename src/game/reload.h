/* Hot reloading: when to look at the game's files, and what follows when one has been saved. */
#ifndef PFI_GAME_RELOAD_H
#define PFI_GAME_RELOAD_H

#include <playfield/game.h>

/* Starts zeroed. */
typedef struct pfi_reload {
    double next_look; /* by the clock */
    uint64_t looks;
} pfi_reload;

/* Between ticks: polls the files, and reloads what has changed. True if the picture may differ. */
bool pfi_reload_look(pf_game *game);
/* The same, if it is time to. */
void pfi_reload_when_due(pf_game *game);
/* As pf_event_wait, but it looks at the files meanwhile, and a change ends it. */
void pfi_reload_wait(pf_game *game, double seconds);

/* Why a file is not in use as it was last saved, or NULL. */
const char *pfi_reload_fault(const pf_game *game);

#endif
