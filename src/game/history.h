/* The snapshots that rewinding goes back to. They are outside the heap, but which ones there are
 * depends only on the ticks that have run. */
#ifndef PFI_GAME_HISTORY_H
#define PFI_GAME_HISTORY_H

#include "base/heap.h"
#include <playfield/game.h>

typedef struct pfi_moment {
    int64_t ticks;
    pfi_heap_copy copy;
} pfi_moment;

typedef struct pfi_history_plan {
    int ticks, every;
} pfi_history_plan;

/* Starts zeroed. */
typedef struct pfi_history {
    pfi_history_plan plan, next_plan;
    PFI_ARRAY(pfi_moment) ring; /* grows until it is as long as the plan needs */
    size_t oldest, count;
    bool rewind_waits;
    int rewind_ticks;
} pfi_history;

/* These work on the game's history or on the inspector's. Call the first before each tick. */
void pfi_history_keep(pf_game *game, pfi_history *history);
void pfi_history_go_back(pf_game *game, pfi_history *history, int64_t ticks);
int pfi_history_reach(const pf_game *game, const pfi_history *history);
void pfi_history_empty(pf_game *game, pfi_history *history);

/* Makes the rewind that the tick asked for. */
void pfi_history_after_tick(pf_game *game);
void pfi_history_rewind(pf_game *game, int64_t ticks);
/* Empties both. */
void pfi_history_clear(pf_game *game);

#endif
