/* The inspector, and the overlay that shows it and the errors of hot reloading. It only looks at
 * the simulation, except when it is told to rewind. */
#ifndef PFI_GAME_INSPECTOR_INSPECTOR_H
#define PFI_GAME_INSPECTOR_INSPECTOR_H

#include "game/history.h"
#include "render/collage.h"
#include "stage/stopwatch.h"

typedef enum pfi_page {
    PFI_PAGE_TIME,
    PFI_PAGE_DAMAGE,
    PFI_PAGE_BODIES,
    PFI_PAGE_STREAMING,
    PFI_PAGE_ENTITIES,
    PFI_PAGE_COUNT
} pfi_page;

/* Seconds, over the last batch of samples; or so far, in the first. */
typedef struct pfi_gauge {
    double mean, most;
    double sum, peak; /* of the batch under way */
    int count;
    bool steady;
} pfi_gauge;

/* Starts zeroed. */
typedef struct pfi_inspector {
    bool open, paused;
    pfi_page page;
    unsigned keys_taken; /* a bit for each whose release the game must not see either */
    pfi_history history; /* for a game that keeps none */

    pfi_stopwatch stopwatch;
    pfi_gauge phases[PFI_PHASE_COUNT], tick, draw;
    PFI_ARRAY(pf_rect) damage; /* on the screen */
    pf_point slide;
    unsigned long still_frames; /* since that */

    pf_scene *scene; /* these two while anything is shown */
    pf_view *view;
    struct pfi_walls *walls; /* its own, or NULL */
} pfi_inspector;

/* inspector.c */

/* True if the event is the inspector's, and so not the game's. */
bool pfi_inspector_take_event(pf_game *game, const pf_event *event);
void pfi_inspector_before_tick(pf_game *game);
void pfi_inspector_after_tick(pf_game *game);
/* How many ticks it can go back. */
int pfi_inspector_reach(const pf_game *game);
void pfi_inspector_free(pf_game *game);

void pfi_gauge_add(pfi_gauge *gauge, double seconds);

/* overlay.c */

/* Inside pf_game_step, adds a sheet to those of a frame, if there is anything to show. There is
 * room for it. */
void pfi_overlay_add_sheet(pf_game *game, double fraction, pfi_sheet *sheets, size_t *count);
void pfi_overlay_free(pf_game *game);

#endif
