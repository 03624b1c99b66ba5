/* A thread that does jobs in the order in which they are given. One thread owns it, and makes all
 * these calls. */
#ifndef PFI_BASE_THREAD_H
#define PFI_BASE_THREAD_H

#include "base/context.h"

typedef struct pfi_worker pfi_worker;

/* Its owner sets `run`, and leaves the job and all that it works on alone until it is taken back.
 * `run` must not use a context: allocators and loggers expect one thread. */
typedef struct pfi_job pfi_job;
struct pfi_job {
    void (*run)(pfi_job *job);
    pfi_job *next;
    bool done;
};

/* NULL if there are no threads to be had. That is no error: the caller does the work itself. */
pfi_worker *pfi_worker_start(pf_context *context);
/* All jobs have been taken back. `worker` may be NULL. */
void pfi_worker_stop(pfi_worker *worker);

void pfi_worker_give(pfi_worker *worker, pfi_job *job);
bool pfi_worker_has_done(pfi_worker *worker, const pfi_job *job);
/* Waits if the job is being done. False if it was not begun. */
bool pfi_worker_take_back(pfi_worker *worker, pfi_job *job);

#endif
