/* Real time: when ticks run and frames are shown. None of it is part of the simulation. */
#ifndef PFI_GAME_LOOP_H
#define PFI_GAME_LOOP_H

#include "game/panes.h"
#include <playfield/shader.h>

typedef struct pfi_loop {
    pf_window *window;
    pfi_panes panes;
    pf_shader *shader; /* of the main window */
    double speed;
    double owed;         /* the part of a tick that has passed since the last one ran: 0 to 1 */
    double frozen;       /* seconds of hit-stop that are left */
    double last_step;    /* by the clock; 0 before the first step, and after a sleep */
    double asleep_since; /* by the clock: up to when an idle game has run its ticks; or 0 */
    double drift;        /* seconds by which the evened-out steps are behind the clock */
    bool settled;        /* the last tick had no input, so the picture has caught up with any */
    bool typing;         /* the window sends text */
} pfi_loop;

/* The game's speed, or 0 while the inspector has paused it. */
double pfi_loop_speed(const pf_game *game);

/* How far the picture is from the tick before the last to the last: 0 to 1. */
double pfi_loop_fraction(const pf_game *game);

/* Evens out a step that the clock measured. Frames reach the glass whole periods apart, whatever
 * delays the process sees, so a step that is nearly such a time is taken to be it. */
double pfi_loop_even_out(pfi_loop *loop, double seconds, double period);

void pfi_loop_free(pf_game *game);

#endif
