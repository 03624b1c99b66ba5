/* Times the phases of ticks, for the inspector. It is outside the heap, and no tick reads it. */
#ifndef PFI_STAGE_STOPWATCH_H
#define PFI_STAGE_STOPWATCH_H

#include <playfield/clock.h>

typedef enum pfi_phase {
    PFI_PHASE_INPUT,
    PFI_PHASE_STATES,
    PFI_PHASE_ENTITIES,
    PFI_PHASE_BODIES,
    PFI_PHASE_TIMERS, /* with animations and messages */
    PFI_PHASE_EFFECTS,
    PFI_PHASE_STREAMING,
    PFI_PHASE_COUNT
} pfi_phase;

typedef struct pfi_stopwatch {
    bool running;
    double last; /* by the clock */
    double seconds[PFI_PHASE_COUNT];
} pfi_stopwatch;

static inline void pfi_stopwatch_start(pfi_stopwatch *watch)
{
    if (watch->running)
        *watch = (pfi_stopwatch){.running = true, .last = pf_clock_now()};
}

/* Adds the time since the last lap to a phase. */
static inline void pfi_stopwatch_lap(pfi_stopwatch *watch, pfi_phase phase)
{
    if (!watch->running)
        return;
    double now = pf_clock_now();
    watch->seconds[phase] += now - watch->last;
    watch->last = now;
}

#endif
