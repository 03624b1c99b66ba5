/* A scene's time, and how long what follows it stays as it is. */
#ifndef PFI_RENDER_CLOCK_H
#define PFI_RENDER_CLOCK_H

#include <stdbool.h>
#include <stdint.h>

typedef struct pfi_clock {
    int64_t now; /* milliseconds */
    /* No animation or cycle needs looking at while `now` stays within these. */
    int64_t steady_from, steady_until;
} pfi_clock;

static inline bool pfi_clock_steady(const pfi_clock *clock)
{
    return clock->now >= clock->steady_from && clock->now < clock->steady_until;
}

/* Notes that something looks as it does now only between two times. */
static inline void pfi_clock_narrow(pfi_clock *clock, int64_t from, int64_t until)
{
    clock->steady_from = from > clock->steady_from ? from : clock->steady_from;
    clock->steady_until = until < clock->steady_until ? until : clock->steady_until;
}

static inline void pfi_clock_widen(pfi_clock *clock)
{
    clock->steady_from = INT64_MIN;
    clock->steady_until = INT64_MAX;
}

#endif
