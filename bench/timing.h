/* Times jobs that go step by step, in microseconds of this thread's processor time. */
#ifndef BENCH_TIMING_H
#define BENCH_TIMING_H

#include <stdbool.h>

double thread_microseconds(void);
double wall_microseconds(void);

/* The least of the values that `share` of them do not exceed. It sorts them. */
double percentile(double *values, int count, double share);

typedef struct timed_job {
    void (*step)(void *state, int number);
    void *state;
    int batch;           /* the steps timed in one go */
    double microseconds; /* for one step */
    int last_step;       /* the number of the latest that was run */
    bool by_wall;        /* count the time that passes, since other threads take part */
} timed_job;

/* Sets `microseconds` roughly, in a few milliseconds, and `batch` to suit it. */
void time_briefly(timed_job *job);

/* Sets each job's `microseconds` to its median over rounds in which the jobs take turns. All start
 * a round from the same step, and the longest batch, if it is over 300, never skips a step. */
void time_in_rounds(timed_job *const *jobs, int count);

#endif
