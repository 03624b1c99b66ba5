#include "timing.h"

#include "memory.h"

#include <math.h>
#include <stdlib.h>
#include <time.h>

enum {
    ROUNDS = 15,
    WARM_UP_STEPS = 4, /* refill the caches that another job has used */
    LEAST_SPAN = 300,  /* the steps between rounds, so that they sample different parts of a job */
    BRIEF_BATCHES = 3,
    BRIEF_MICROSECONDS = 1500,
    BATCH_MICROSECONDS = 7000
};

static double microseconds_on(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

double thread_microseconds(void)
{
    return microseconds_on(CLOCK_THREAD_CPUTIME_ID);
}

double wall_microseconds(void)
{
    return microseconds_on(CLOCK_MONOTONIC);
}

static double time_steps(timed_job *job, int first, int count)
{
    double (*now)(void) = job->by_wall ? wall_microseconds : thread_microseconds;
    double start = now();
    for (int number = first; number < first + count; number++)
        job->step(job->state, number);
    double elapsed = now() - start;
    job->last_step = first + count - 1;
    return elapsed / count;
}

static int steps_within(double microseconds, double each)
{
    return (int)ceil(microseconds / fmax(each, 0.1));
}

void time_briefly(timed_job *job)
{
    time_steps(job, 0, 1);
    job->microseconds = time_steps(job, 1, 1);
    for (int i = 0; i < BRIEF_BATCHES; i++) {
        int count = steps_within(BRIEF_MICROSECONDS, job->microseconds);
        double each = time_steps(job, job->last_step + 1, count);
        job->microseconds = i ? fmin(job->microseconds, each) : each;
    }
    job->batch = steps_within(BATCH_MICROSECONDS, job->microseconds);
}

static int compare_times(const void *left, const void *right)
{
    double a = *(const double *)left;
    double b = *(const double *)right;
    return (a > b) - (a < b);
}

double percentile(double *values, int count, double share)
{
    qsort(values, (size_t)count, sizeof *values, compare_times);
    return values[(int)ceil(share * count) - 1];
}

void time_in_rounds(timed_job *const *jobs, int count)
{
    int longest = LEAST_SPAN;
    for (int i = 0; i < count; i++)
        longest = jobs[i]->batch > longest ? jobs[i]->batch : longest;

    double(*times)[ROUNDS] = allocate((size_t)count * sizeof *times);
    for (int round = 0; round < ROUNDS; round++)
        for (int turn = 0; turn < count; turn++) {
            int i = round % 2 ? count - 1 - turn : turn;
            int first = round * (WARM_UP_STEPS + longest);
            time_steps(jobs[i], first, WARM_UP_STEPS);
            times[i][round] = time_steps(jobs[i], first + WARM_UP_STEPS, jobs[i]->batch);
        }
    for (int i = 0; i < count; i++)
        jobs[i]->microseconds = percentile(times[i], ROUNDS, 0.5);
    free(times);
}
