/* Plays a world in this process. */
#ifndef BENCH_STREAM_FLIGHT_H
#define BENCH_STREAM_FLIGHT_H

#include "stream/world.h"

/* Times are for a tick and its frame, in the main thread's processor time. */
typedef struct flight {
    double mean_ms, p999_ms;
    double stalls;
    double peak_mb;
    double spawned; /* entities, in all */
} flight;

/* False, with the cause on standard error, if the game failed or showed the wrong thing. */
bool fly_through(const world *where, flight *result);

/* Milliseconds by the clock from making a game to its first frame, or -1. */
double time_opening(const world *where);

#endif
