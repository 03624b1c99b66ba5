/* The timers and tweens of a stage, which run oldest first. */
#ifndef PFI_STAGE_TIMERS_H
#define PFI_STAGE_TIMERS_H

#include "stage/tween.h"
#include <playfield/timer.h>

enum {
    PFI_TIMER_MESSAGE_SIZE = 32
};

/* It never moves. Its times are in ticks, by its stage's clock. */
typedef struct pfi_timer {
    pfi_owned owned;
    pfi_stage *stage;
    pfi_entity *entity; /* NULL if it is the state's */
    size_t place;       /* in the agenda */
    int64_t start;      /* of this time round */
    int64_t length;     /* of each time, there and back */
    int times;          /* that are left, counting this one; or PF_FOREVER */
    bool again;         /* this time is not its first */
    pf_entity_fn *callback;
    char message[PFI_TIMER_MESSAGE_SIZE];
    pfi_tween tween;
} pfi_timer;

/* A tick reads only these, until one is due. */
typedef struct pfi_appointment {
    int64_t due;
    pfi_timer *timer; /* NULL, and never due, once it is over */
} pfi_appointment;

/* Starts zeroed. */
typedef struct pfi_agenda {
    PFI_ARRAY(pfi_appointment) entries;
    size_t gaps;
    pfi_owned *of_state;
} pfi_agenda;

/* Starts a copy of `draft`, which has all but its `owned` and `place`. NULL if memory runs out. */
pfi_timer *pfi_timer_start(const pfi_timer *draft);
void pfi_timer_end(pfi_timer *timer);
/* Ends all that one owner has. */
void pfi_timers_end(pfi_owned **list);

void pfi_timers_tick(pfi_stage *stage);
uint64_t pfi_timers_hash(const pfi_owned *list, uint64_t hash);

static inline bool pfi_agenda_restless(const pfi_agenda *agenda)
{
    return agenda->entries.count > agenda->gaps;
}

#endif
