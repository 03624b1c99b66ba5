/* Threads that share the parts of a frame with the one that renders it. */
#ifndef PFI_RENDER_CREW_H
#define PFI_RENDER_CREW_H

#include "base/memory.h"
#include "base/thread.h"
#include <playfield/scene.h>

/* `hand` is 0 on the calling thread, and from 1 on the workers. */
typedef void pfi_part_fn(void *user, int hand, int part);

typedef struct pfi_share {
    pfi_job job;
    pfi_part_fn *run;
    void *user;
    int hand, part;
} pfi_share;

/* Starts zeroed. */
typedef struct pfi_crew {
    pfi_worker *workers[PF_MAX_WORKERS];
    int count;
    PFI_ARRAY(pfi_share) shares;
} pfi_crew;

/* It ends up smaller if there are no more threads to be had. */
void pfi_crew_resize(pf_context *context, pfi_crew *crew, int count);
void pfi_crew_free(pf_context *context, pfi_crew *crew);

static inline bool pfi_crew_reserve(pf_context *context, pfi_crew *crew, int parts)
{
    return PFI_RESERVE(context, crew->shares, (size_t)parts);
}

/* Does each part once, and returns when all are done. There is a worker, and room for the parts. */
void pfi_crew_run(pfi_crew *crew, int parts, pfi_part_fn *run, void *user);

#endif
