/* Real windows, kept in step with those that the simulation has open. While there are several, each
 * paints on its own thread, and one that is still painting is left out of a frame. */
#ifndef PFI_GAME_PANES_H
#define PFI_GAME_PANES_H

#include "base/memory.h"
#include <playfield/game.h>

/* One of the windows besides the main one. */
typedef struct pfi_pane {
    pf_window *window; /* NULL if the system refused it */
    int number;
    uint64_t stamp; /* of the plan that it shows */
    pf_point size;
    bool focused;
    bool dismissed; /* the player closed it, which the simulation learns in its next tick */
    bool leaving;   /* it is hidden, and is destroyed once it has done painting */
} pfi_pane;

typedef PFI_ARRAY(pfi_pane) pfi_panes;

/* Says in an event from the system which of the game's windows it came from. */
void pfi_panes_address(pf_game *game, pf_event *event);
/* Hides a window that the player has closed. False if it was gone already. */
bool pfi_panes_dismiss(pf_game *game, const pf_event *event);

/* Opens and closes windows, and shows a frame in each that can take one, the main one included.
 * `*unfinished` is set if the picture will need showing again though the game stands still. */
bool pfi_panes_show(pf_game *game, double fraction, bool *unfinished);

void pfi_panes_free(pf_game *game);

#endif
