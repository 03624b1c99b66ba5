/* Timers, and tweens: timers that move something smoothly while they run.
 *
 * Each belongs to an entity or else to the current state. It ends with its owner, and stands still
 * while that state does not tick. Times are in seconds, and are rounded to whole ticks. */
#ifndef PLAYFIELD_TIMER_H
#define PLAYFIELD_TIMER_H

#include "entity.h"
#include "maths.h"

PF_BEGIN_API

/* A handle, of a timer or a tween. */
typedef struct pf_timer {
    uint32_t id;
    uint32_t check;
} pf_timer;

/* For `times`. */
#define PF_FOREVER (-1)

/* A timer to start. */
typedef struct pf_timer_desc {
    pf_entity entity; /* its owner; default: the current state */
    double seconds;   /* at least one tick */
    int times;        /* how often it goes off, that far apart; default: once */
    /* When it goes off it calls one, and then gives its owner the other. Either may be NULL. */
    pf_entity_fn *callback; /* `self` is null for a state's timer */
    const char *message;    /* up to 31 bytes */
} pf_timer_desc;

/* Starts a timer. The handle need not be kept. Fails if a number is negative or not finite, or the
 * message is too long. */
#define pf_timer_start(game, ...) pf_timer_start_sized((game), (__VA_ARGS__), sizeof(pf_timer_desc))
PF_API pf_timer pf_timer_start_sized(pf_game *game, const pf_timer_desc *desc, size_t desc_size);

/* A tween to start. */
typedef struct pf_tween_desc {
    pf_entity entity; /* its owner; default: the current state */

    /* Where it takes the entity, from what these are when it begins. Give any of them. */
    pf_opt_vec2 position; /* for a child, from its parent's position */
    pf_opt_vec2 scale;
    pf_opt_number rotation, opacity;
    pf_opt_color tint, flash;
    /* A number to take to `number_to`. It lies in the data of the entity, its state or the game. */
    double *number;
    double number_to;

    double seconds; /* each way; at least one tick */
    double delay;   /* before it begins */
    pf_easing easing;
    bool back_and_forth; /* each time, it returns the way that it came */
    int times;           /* default: once */
    /* As for a timer, but only when the last time is over. */
    pf_entity_fn *callback;
    const char *message;
} pf_tween_desc;

/* Starts a tween. When it begins, it takes what it moves from its owner's other tweens, and cancels
 * those left with nothing. Fails as a timer does, or if it has nothing to move, or `number` lies
 * elsewhere. */
#define pf_tween_start(game, ...) pf_tween_start_sized((game), (__VA_ARGS__), sizeof(pf_tween_desc))
PF_API pf_timer pf_tween_start_sized(pf_game *game, const pf_tween_desc *desc, size_t desc_size);

/* To these two, a timer that is over or null is no error. */

/* Stops it. It does not go off, and a tween leaves things where they are. */
PF_API void pf_timer_cancel(pf_game *game, pf_timer timer);
/* The seconds until it next goes off or ends; infinity for an endless tween. It is above 0 exactly
 * while the timer runs. */
PF_API double pf_timer_left(const pf_game *game, pf_timer timer);

PF_END_API

#endif
