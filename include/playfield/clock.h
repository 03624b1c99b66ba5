/* Real time, for pacing a loop. It needs no window. */
#ifndef PLAYFIELD_CLOCK_H
#define PLAYFIELD_CLOCK_H

#include "types.h"

PF_BEGIN_API

/* Seconds since some moment in the past. It never goes back, even when the date is set. */
PF_API double pf_clock_now(void);

/* Gives up the processor for about that long, and a day at most. */
PF_API void pf_clock_sleep(double seconds);

PF_END_API

#endif
