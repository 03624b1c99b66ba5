/* States: a title screen, a level, a pause menu. They lie on a stack, and each has its own data and
 * its own stage. A game that registers none runs in one that does nothing of its own.
 *
 * Calls act on the current state: the one whose callback, or whose entity's callback, is running,
 * and otherwise the top one. What a state creates is freed with it. */
#ifndef PLAYFIELD_STATE_H
#define PLAYFIELD_STATE_H

#include "game.h"

PF_BEGIN_API

/* What an update answers. PF_SWITCH and PF_PUSH come from the calls that name the next state. */
typedef enum pf_answer {
    PF_STAY,
    PF_SWITCH,
    PF_PUSH,
    PF_POP,
    PF_EXIT
} pf_answer;

/* A kind of state: its data and its callbacks, any of which may be NULL. */
typedef struct pf_state_desc {
    const char *name;
    size_t data_size; /* its data starts with the arguments, and is zero after them */

    /* If this returns false, the state is cleaned up and the old one goes on. */
    bool (*init)(pf_game *game);
    pf_answer (*menu)(pf_game *game);   /* see menu.h; it runs before `update` */
    pf_answer (*update)(pf_game *game); /* once a tick, before the entities */
    void (*cleanup)(pf_game *game);     /* once for every init, before its entities go */
    /* The state above it has popped. The result lasts for the call, and may be empty. */
    void (*resume)(pf_game *game, pf_bytes result);
    /* Once a frame, before anything is drawn: the place for pf_stage_set_effect. */
    void (*effects)(const pf_game *game);
    /* Once a frame, over its stage. The canvas has the screen's coordinates. */
    void (*draw)(const pf_game *game, pf_canvas *canvas);
    void (*message)(pf_game *game, const pf_message *message); /* see message.h */
    pf_hash_fn *hash;

    bool ticks_below; /* the state under it goes on ticking */
    bool draws_below; /* the state under it is drawn first */
    /* While it is on top, no ticks run unless there is input or something is under way, such as a
     * fade or a timer. For menus and turn-based games, which then use no power. */
    bool waits_for_input;
} pf_state_desc;

/* Adds a kind of state. The first state registered starts on the first tick, with whatever is on
 * the stage by then. Fails if the name is missing or taken. */
#define pf_state_register(game, ...)                                                               \
    pf_state_register_sized((game), (__VA_ARGS__), sizeof(pf_state_desc))
PF_API bool pf_state_register_sized(pf_game *game, const pf_state_desc *desc, size_t desc_size);

/* What goes with a change of state. */
typedef struct pf_change_desc {
    pf_bytes args; /* for the new state, no larger than its data; or the result of a pop */
    /* Seconds to fade out, and as many to fade in. The old state ticks until it is out of sight. */
    double fade;
    pf_opt_color fade_color; /* default: black */
    /* A switch also ends the states under the current one, as for "Restart" in a pause menu. */
    bool ends_all;
} pf_change_desc;

/* Each asks for a change at the end of the tick, and may be called from any callback. Switch and
 * pop end the current state and any above it, and popping the last ends the game. While one change
 * is waiting, another is ignored. They return the answer for an update to give, or PF_STAY if the
 * state is unknown or the arguments do not fit. */
#define pf_state_switch(game, name, ...)                                                           \
    pf_state_switch_sized((game), (name), (__VA_ARGS__), sizeof(pf_change_desc))
#define pf_state_push(game, name, ...)                                                             \
    pf_state_push_sized((game), (name), (__VA_ARGS__), sizeof(pf_change_desc))
#define pf_state_pop(game, ...) pf_state_pop_sized((game), (__VA_ARGS__), sizeof(pf_change_desc))
PF_API pf_answer pf_state_switch_sized(pf_game *game, const char *name, const pf_change_desc *desc,
                                       size_t desc_size);
PF_API pf_answer pf_state_push_sized(pf_game *game, const char *name, const pf_change_desc *desc,
                                     size_t desc_size);
PF_API pf_answer pf_state_pop_sized(pf_game *game, const pf_change_desc *desc, size_t desc_size);

/* The current state's name, which lasts as long as the game. "" if no registered state is
 * running. */
PF_API const char *pf_state_name(const pf_game *game);

/* Both give the current state's data, which does not move while the state lasts. NULL if its size
 * is 0. */
PF_API void *pf_state_data(pf_game *game);
PF_API const void *pf_state_const_data(const pf_game *game);

PF_END_API

#endif
