#include "base/thread.h"

#include "base/memory.h"

#include <pthread.h>
#include <signal.h>

struct pfi_worker {
    pf_context *context;
    pthread_t thread;
    pthread_mutex_t lock; /* over the rest, and over each job's `next` and `done` */
    pthread_cond_t given, finished;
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

static void *work(void *argument)
{
    pfi_worker *worker = argument;
    pthread_mutex_lock(&worker->lock);
    while (!worker->stopping) {
        if (!worker->first) {
            pthread_cond_wait(&worker->given, &worker->lock);
            continue;
        }
        pfi_job *job = unqueue(worker, &worker->first);
        worker->running = job;
        pthread_mutex_unlock(&worker->lock);
        job->run(job);
        pthread_mutex_lock(&worker->lock);
        job->done = true;
        worker->running = NULL;
        pthread_cond_signal(&worker->finished);
    }
    pthread_mutex_unlock(&worker->lock);
    return NULL;
}

/* The program's signal handlers expect to run on its own threads. */
static bool launch(pfi_worker *worker)
{
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    bool launched = pthread_create(&worker->thread, NULL, work, worker) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return launched;
}

static void destroy(pfi_worker *worker)
{
    pthread_cond_destroy(&worker->finished);
    pthread_cond_destroy(&worker->given);
    pthread_mutex_destroy(&worker->lock);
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
                           .lock = PTHREAD_MUTEX_INITIALIZER,
                           .given = PTHREAD_COND_INITIALIZER,
                           .finished = PTHREAD_COND_INITIALIZER,
                           .end = &worker->first};
    if (launch(worker))
        return worker;
    destroy(worker);
    return NULL;
}

void pfi_worker_stop(pfi_worker *worker)
{
    if (!worker)
        return;
    pthread_mutex_lock(&worker->lock);
    worker->stopping = true;
    pthread_mutex_unlock(&worker->lock);
    pthread_cond_signal(&worker->given);
    pthread_join(worker->thread, NULL);
    destroy(worker);
}

void pfi_worker_give(pfi_worker *worker, pfi_job *job)
{
    job->next = NULL;
    job->done = false;
    pthread_mutex_lock(&worker->lock);
    *worker->end = job;
    worker->end = &job->next;
    pthread_mutex_unlock(&worker->lock);
    pthread_cond_signal(&worker->given);
}

bool pfi_worker_has_done(pfi_worker *worker, const pfi_job *job)
{
    pthread_mutex_lock(&worker->lock);
    bool done = job->done;
    pthread_mutex_unlock(&worker->lock);
    return done;
}

bool pfi_worker_take_back(pfi_worker *worker, pfi_job *job)
{
    pthread_mutex_lock(&worker->lock);
    while (worker->running == job)
        pthread_cond_wait(&worker->finished, &worker->lock);
    bool done = job->done;
    if (!done) {
        pfi_job **link = &worker->first;
        while (*link != job)
            link = &(*link)->next;
        unqueue(worker, link);
    }
    pthread_mutex_unlock(&worker->lock);
    return done;
}
