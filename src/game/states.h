/* The stack of states, and changes to it. */
#ifndef PFI_GAME_STATES_H
#define PFI_GAME_STATES_H

#include "game/display/stack_plan.h"
#include "stage/stage.h"
#include <playfield/state.h>

/* It is in the heap, and never moves. */
typedef struct pfi_state {
    pfi_stage stage;           /* first, so that a stage leads to its state */
    const pf_state_desc *kind; /* never NULL: a plain one stands in until a registered one starts */
    uint32_t id;               /* from 1, and never used again */
    void *data;
    struct pfi_menu *menu; /* NULL if its kind has none */
    pfi_held_stack render_stack;
} pfi_state;

typedef struct pfi_change {
    pf_answer answer; /* PF_STAY if none is waiting */
    const pf_state_desc *kind;
    uint32_t asker; /* the id of the state that it ends */
    void *args;
    size_t args_size;
    bool fades;
} pfi_change;

/* It covers the picture by `level` out of `length`, rising while a change or a door waits. */
typedef struct pfi_fade {
    int level, previous_level, length;
    pf_color color;
} pfi_fade;

void pfi_fade_begin(pfi_fade *fade, int length, pf_color color);

typedef struct pfi_states {
    PFI_ARRAY(pfi_state *) stack; /* bottom first; never empty */
    pfi_change change;
    pfi_fade fade;
    uint32_t made;
} pfi_states;

/* Makes the one state that is there before the start. */
bool pfi_states_init(pf_game *game);
/* Gives it the first registered kind, and runs its init. False if that fails. */
bool pfi_states_start(pf_game *game);
/* Cleans up and frees them all, for a game that is being destroyed. */
void pfi_states_end(pf_game *game);

/* The places in the stack of the lowest that ticks, and of the lowest that is drawn. */
size_t pfi_states_lowest_ticking(const pfi_states *states);
size_t pfi_states_lowest_drawn(const pfi_states *states);

/* Runs a state's update, and takes its answer. */
void pfi_states_update(pf_game *game, pfi_state *state);
/* Moves the fade on, and makes the change that waits if its time has come. */
void pfi_states_end_tick(pf_game *game);

uint64_t pfi_states_hash(const pfi_states *states, uint64_t hash);

#endif
