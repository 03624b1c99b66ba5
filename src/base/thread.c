#include "base/thread.h"

#include "base/memory.h"
#include "base/system/threads.h"

struct pfi_worker {
    pf_context *context;
    pfi_thread thread;
    pfi_lock lock; /* over the rest, and over each job's `next` and `done` */
    pfi_condition given, finished;
    pfi_job *first, **end; /* of those that wait */
    const pfi_job *running;
    bool stopping;
};

/* `link` points to the job that leaves the queue. */
static pfi_job *unqueue(pfi_worker *worker, pfi_job **link)
{
    pfi_job *job = *link;
    *link = job->next;
    if (!*link)
        worker->end = link;
    return job;
}

static pfi_thread_result PFI_THREAD_CALL work(void *argument)
{
    pfi_worker *worker = argument;
    pfi_lock_take(&worker->lock);
    while (!worker->stopping) {
        if (!worker->first) {
            pfi_condition_wait(&worker->given, &worker->lock);
            continue;
        }
        pfi_job *job = unqueue(worker, &worker->first);
        worker->running = job;
        pfi_lock_give_up(&worker->lock);
        job->run(job);
        pfi_lock_take(&worker->lock);
        job->done = true;
        worker->running = NULL;
        pfi_condition_signal(&worker->finished);
    }
    pfi_lock_give_up(&worker->lock);
    return 0;
}

static void destroy(pfi_worker *worker)
{
    pfi_condition_destroy(&worker->finished);
    pfi_condition_destroy(&worker->given);
    pfi_lock_destroy(&worker->lock);
    pfi_free(worker->context, worker);
}

pfi_worker *pfi_worker_start(pf_context *context)
{
    const pf_context_desc *settings = &context->settings;
    pfi_worker *worker =
        settings->no_threads ? NULL : settings->allocate(settings->user, NULL, sizeof *worker);
    if (!worker)
        return NULL;
    *worker = (pfi_worker){.context = context,
                           .lock = PFI_LOCK_INIT,
                           .given = PFI_CONDITION_INIT,
                           .finished = PFI_CONDITION_INIT,
                           .end = &worker->first};
    if (pfi_thread_start(&worker->thread, work, worker))
        return worker;
    destroy(worker);
    return NULL;
}

void pfi_worker_stop(pfi_worker *worker)
{
    if (!worker)
        return;
    pfi_lock_take(&worker->lock);
    worker->stopping = true;
    pfi_lock_give_up(&worker->lock);
    pfi_condition_signal(&worker->given);
    pfi_thread_join(worker->thread);
    destroy(worker);
}

void pfi_worker_give(pfi_worker *worker, pfi_job *job)
{
    job->next = NULL;
    job->done = false;
    pfi_lock_take(&worker->lock);
    *worker->end = job;
    worker->end = &job->next;
    pfi_lock_give_up(&worker->lock);
    pfi_condition_signal(&worker->given);
}

bool pfi_worker_has_done(pfi_worker *worker, const pfi_job *job)
{
    pfi_lock_take(&worker->lock);
    bool done = job->done;
    pfi_lock_give_up(&worker->lock);
    return done;
}

bool pfi_worker_take_back(pfi_worker *worker, pfi_job *job)
{
    pfi_lock_take(&worker->lock);
    while (worker->running == job)
        pfi_condition_wait(&worker->finished, &worker->lock);
    bool done = job->done;
    if (!done) {
        pfi_job **link = &worker->first;
        while (*link != job)
            link = &(*link)->next;
        unqueue(worker, link);
    }
    pfi_lock_give_up(&worker->lock);
    return done;
}
