/* The places to which a context's reads are confined. */
#ifndef PFI_BASE_CONFINEMENT_H
#define PFI_BASE_CONFINEMENT_H

#include "base/arena.h"
#include "base/memory.h"

typedef struct pfi_confinement {
    /* A pointer, so that a game that confines nothing links none of this. */
    bool (*admits)(const pf_context *context, const char *path);
    pfi_arena arena;
    struct pfi_allowed *places;
} pfi_confinement;

static inline bool pfi_may_read(const pf_context *context, const char *path)
{
    return !context->confinement || context->confinement->admits(context, path);
}

static inline void pfi_confinement_free(pf_context *context, pfi_confinement *confinement)
{
    if (confinement)
        pfi_arena_free(&confinement->arena);
    pfi_free(context, confinement);
}

#endif
